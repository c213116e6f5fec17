"""One die, lit and projected."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QQuaternion,
    QRadialGradient,
    QTransform,
)

from dicebeast_desktop.scene.dice import geometry
from dicebeast_desktop.scene.dice.geometry import Matrix, Point
from dicebeast_desktop.scene.dice.markings import canvas, disc_marking, face_marking, mixed, shade
from dicebeast_desktop.scene.dice.solids import Face, Solid, solid
from dicebeast_desktop.widgets import theme

REACH = 1.2  # no corner is ever further from a die's centre, in radii
_LIGHT = geometry.unit((-0.42, -0.62, 0.66))
_SHADES = 48
_BEVEL = 0.022


class Die(NamedTuple):
    """A die to draw: its sides, the number that it shows and its colour."""

    sides: int
    number: int
    rgb: int
    coin: bool = False


def _rounded(corners: Sequence[Point], rounding: float) -> QPainterPath:
    path = QPainterPath()
    for place, (x, y) in enumerate(corners):
        (ax, ay), (bx, by) = corners[place - 1], corners[(place + 1) % len(corners)]
        before = min(0.5, rounding / math.hypot(ax - x, ay - y))
        after = min(0.5, rounding / math.hypot(bx - x, by - y))
        (path.lineTo if place else path.moveTo)(x + (ax - x) * before, y + (ay - y) * before)
        path.quadTo(x, y, x + (bx - x) * after, y + (by - y) * after)
    return path


@cache
def _panel(sides: int) -> QPolygonF:
    """A face, drawn a little small so that the body shows round it as a bevel. All of a die's faces are alike."""
    shape = solid(sides)
    corners = shape.faces[0].corners
    inradius = min(
        abs(x * by - y * bx) / math.hypot(bx - x, by - y)
        for (x, y), (bx, by) in zip(corners, corners[1:] + corners[:1], strict=True)
    )
    inset = 1 - (_BEVEL + shape.rounding**2 * 0.5) / inradius
    if len(shape.faces) > 6:  # too fine a curve to see, and it doubles the cost of a face
        return QPolygonF([QPointF(x * inset, y * inset) for x, y in corners])
    # Qt flattens curves to the nearest pixel, so flatten it large.
    large = _rounded([(x * inset * 40, y * inset * 40) for x, y in corners], shape.rounding * 40).toFillPolygon()
    return QTransform.fromScale(1 / 40, 1 / 40).map(large)


@lru_cache(maxsize=32)
def _paints(rgb: int) -> tuple[QBrush, list[QColor]]:
    """The brush for a die's edges, and the colours of its faces from unlit to fully lit."""
    colour = QColor(rgb)
    body = QLinearGradient(-0.6, -0.85, 0.6, 0.85)
    for place, light in ((0, 0.7), (0.45, 0.38), (0.75, -0.05), (1, -0.42)):
        body.setColorAt(place, shade(colour, light))
    lights = []
    for step in range(_SHADES + 1):
        beyond = step / _SHADES * 1.5 - 0.5 - _LIGHT[2]  # a face that is square on has the die's own colour
        lights.append(shade(colour, beyond * 0.56 if beyond < 0 else beyond * 0.3 + beyond**3 * 6))
    return QBrush(body), [QColor(light) for light in lights]


def _light_on(normal: geometry.Vector) -> int:
    return max(0, round((geometry.dot(normal, _LIGHT) + 0.5) / 1.5 * _SHADES))


def _onto(face: Face, matrix: Matrix) -> QTransform:
    across, down, _ = matrix
    dot = geometry.dot
    return QTransform(
        dot(across, face.right), dot(down, face.right),
        dot(across, face.down), dot(down, face.down),
        dot(across, face.centre), dot(down, face.centre),
    )  # fmt: skip


def _silhouette(shape: Solid, matrix: Matrix) -> QPainterPath:
    (a, b, c), (d, e, f), _ = matrix
    corners = geometry.outline([(a * x + b * y + c * z, d * x + e * y + f * z) for x, y, z in shape.vertices])
    if shape.rounding:
        return _rounded(corners, shape.rounding)
    path = QPainterPath()
    path.addPolygon([QPointF(x, y) for x, y in corners])
    return path


def draw_die(painter: QPainter, die: Die, rotation: QQuaternion, pixels: float, focus: float) -> None:
    """Draws about the origin with a radius of 1, which is `pixels` on the device. The painter has no pen.

    As `focus` goes from 0 to 1 the numbers that face away fade, and leave the result to be read.
    """
    shape, matrix = solid(die.sides), geometry.matrix_of(rotation)
    body, lights = _paints(die.rgb)
    base, opacity = painter.transform(), painter.opacity()
    painter.fillPath(_silhouette(shape, matrix), lights[_SHADES // 4] if shape.is_disc else body)
    half = shape.numeral * 0.75
    for face in shape.faces:
        facing = geometry.dot(matrix[2], face.normal)
        if facing < 0.06:
            continue
        painter.setTransform(_onto(face, matrix) * base)
        if shape.is_disc:
            half = math.hypot(*face.corners[0])
            number = face.number if die.sides == 2 else die.number
            marking = disc_marking(number, die.sides, die.coin, die.rgb, math.ceil(pixels * half * 2.6))
        else:
            painter.setBrush(lights[_light_on(geometry.rotated(matrix, face.normal))])
            painter.drawConvexPolygon(_panel(die.sides))
            if facing < 0.4:
                continue
            aside = min(1, max(0, (0.83 - facing) * 14))
            painter.setOpacity(opacity * min(1, (facing - 0.4) * 5) * (1 - focus * aside * 0.7))
            marking = face_marking(face.number, die.sides, die.rgb, math.ceil(pixels * half * 2.6))
        # A marking's own edges are transparent, so antialiasing them costs time and shows nothing.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawImage(QRectF(-half, -half, 2 * half, 2 * half), marking)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(opacity)
    painter.setTransform(base)


@lru_cache(maxsize=96)
def resting_picture(die: Die, pixels: int, dropped: bool = False) -> QImage:
    """A die at rest, in a picture `pixels` wide that reaches REACH from its centre."""
    if dropped:
        die = die._replace(rgb=mixed(QColor(die.rgb), QColor(theme.BOARD.line), 0.85).rgb())
    shape = solid(die.sides)
    rotation = shape.resting(die.number)
    image, painter = canvas(pixels * 2, REACH)
    draw_die(painter, die, rotation, pixels / REACH, 1)
    gloss = QRadialGradient(-0.45, -0.6, 1.7)
    gloss.setStops([(0, QColor(255, 255, 255, 60)), (0.42, QColor(255, 255, 255, 0)), (1, QColor(0, 0, 20, 70))])
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
    painter.fillRect(QRectF(-REACH, -REACH, 2 * REACH, 2 * REACH), gloss)
    if dropped:
        painter.fillRect(QRectF(-REACH, -REACH, 2 * REACH, 2 * REACH), QColor(20, 24, 36, 90))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        _cross_off(painter)
    painter.end()
    return image.scaled(pixels, pixels, mode=Qt.TransformationMode.SmoothTransformation)


def _cross_off(painter: QPainter) -> None:
    """Marks a dropped die with a cross in its corner, where the number stays readable."""
    painter.translate(0.64, -0.64)
    painter.setBrush(QColor(theme.BOARD.bad))
    painter.setPen(QPen(QColor(theme.INK), 0.05))
    painter.drawEllipse(QPointF(), 0.31, 0.31)
    painter.setPen(QPen(QColor(theme.INK), 0.085, c=Qt.PenCapStyle.RoundCap))
    for side in (-0.12, 0.12):
        painter.drawLine(QPointF(side, -0.12), QPointF(-side, 0.12))


@lru_cache(maxsize=64)
def shadow(pixels: int, ratio: float) -> QImage:
    """The shadow of a die with this radius in device pixels. Scaling one picture every frame would be slow."""
    image, painter = canvas(96)
    fading = QRadialGradient(0, 0, 1)
    fading.setStops([(step / 8, QColor(4, 6, 14, round(75 + 75 * math.cos(step / 8 * math.pi)))) for step in range(9)])
    painter.fillRect(QRectF(-1, -1, 2, 2), fading)
    painter.end()
    image = image.scaled(max(1, round(pixels * 2.5)), max(1, pixels), mode=Qt.TransformationMode.SmoothTransformation)
    image.setDevicePixelRatio(ratio)
    return image


def die_picture(sides: int, size: int, colour: QColor, ratio: float = 1.0) -> QPixmap:
    """One settled die for an icon, showing its highest number; with two sides, a coin showing heads."""
    pixels = max(1, round(size * ratio))
    margin = round(pixels * 0.06)  # at rest a die needs less room than it does to tumble
    die = Die(2, 1, colour.rgb(), coin=True) if sides == 2 else Die(sides, sides, colour.rgb())
    image = resting_picture(die, pixels + 2 * margin)
    picture = QPixmap.fromImage(image.copy(margin, margin, pixels, pixels))
    picture.setDevicePixelRatio(ratio)
    return picture
