"""What is printed on the faces: numerals, pips, and the designs of coins and tokens."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from dicebeast_desktop.widgets import theme

_PIPS = {
    1: [(0, 0)],
    2: [(1, -1), (-1, 1)],
    3: [(1, -1), (0, 0), (-1, 1)],
    4: [(x, y) for x in (-1, 1) for y in (-1, 1)],
    5: [(0, 0)] + [(x, y) for x in (-1, 1) for y in (-1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}
_UNIT = QRectF(-1, -1, 2, 2)


def mixed(colour: QColor, other: QColor, share: float) -> QColor:
    return QColor(
        round(colour.red() + (other.red() - colour.red()) * share),
        round(colour.green() + (other.green() - colour.green()) * share),
        round(colour.blue() + (other.blue() - colour.blue()) * share),
    )


def shade(colour: QColor, light: float) -> QColor:
    """The colour lightened or darkened, from -1 (deep shadow) to 1 (white). Shadows gain saturation."""
    if light >= 0:
        return mixed(colour, QColor(Qt.GlobalColor.white), light)
    hue, saturation, value = colour.hsvHueF(), colour.hsvSaturationF(), colour.valueF()
    return QColor.fromHsvF(hue, min(1, saturation * (1 - light * 0.55)), value * (1 + light))


def text_colour_on(colour: QColor) -> QColor:
    """White or near black, whichever has a contrast of at least 3 to 1 on this colour."""
    luminance = 0.2126 * colour.redF() ** 2.2 + 0.7152 * colour.greenF() ** 2.2 + 0.0722 * colour.blueF() ** 2.2
    return QColor(theme.INK) if luminance > 0.29 else QColor(Qt.GlobalColor.white)


def canvas(pixels: int, reach: float = 1) -> tuple[QImage, QPainter]:
    """A clear square, and a painter for which it runs from -reach to reach."""
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    painter = QPainter(image)
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.translate(pixels / 2, pixels / 2)
    painter.scale(pixels / 2 / reach, pixels / 2 / reach)
    return image, painter


def _lettering(text: str, height: float, widest: float) -> QPainterPath:
    path = QPainterPath()
    path.addText(0, 0, theme.font(100, bold=True), text)
    box = path.boundingRect()
    if box.isEmpty():
        return path
    scale = min(height / box.height(), widest / box.width())
    return QTransform.fromScale(scale, scale).map(path.translated(-box.center()))


def _numeral(number: int, sides: int, height: float, widest: float) -> QPainterPath:
    if number not in (6, 9) or sides < 8:
        return _lettering(str(number), height, widest)
    path = _lettering(str(number), height * 0.92, widest).translated(0, -height * 0.09)
    path.addRoundedRect(QRectF(-height * 0.32, height * 0.47, height * 0.64, height * 0.13), 0.05, 0.05)
    return path


def _engrave(painter: QPainter, path: QPainterPath, colour: QColor, depth: float) -> None:
    text_colour = text_colour_on(colour)
    painter.fillPath(path.translated(depth / 2, depth), shade(colour, -0.55 if text_colour.lightness() > 128 else 0.55))
    painter.fillPath(path, text_colour)


@lru_cache(maxsize=128)
def face_marking(number: int, sides: int, rgb: int, pixels: int) -> QImage:
    """A numeral, or a d6's pips. A numeral is two thirds of the picture high."""
    image, painter = canvas(pixels)
    if sides == 6:
        path = QPainterPath()
        for x, y in _PIPS[number]:
            radius = 0.38 if number == 1 else 0.245
            path.addEllipse(QPointF(x * 0.6, y * 0.6), radius, radius)
    else:
        path = _numeral(number, sides, 4 / 3, 1.86)
    _engrave(painter, path, QColor(rgb), 0.06)
    painter.end()
    return image


def _beast_head() -> QPainterPath:
    half = [(0, -0.3), (0.16, -0.3), (0.42, -0.58), (0.44, -0.14), (0.52, 0.06), (0.2, 0.27), (0, 0.33)]
    head = QPainterPath()
    head.addPolygon(QPolygonF([QPointF(x, y) for x, y in half] + [QPointF(-x, y) for x, y in reversed(half)]))
    for x in (-0.19, 0.19):
        head.addEllipse(QPointF(x, -0.05), 0.06, 0.085)
    head.addEllipse(QPointF(0, 0.16), 0.06, 0.04)
    return head


def _beast_tail() -> QPainterPath:
    tail = QPainterPath(QPointF(-0.42, 0.28))
    tail.cubicTo(-0.05, 0.2, -0.42, -0.42, 0.36, -0.6)
    tail.cubicTo(0.18, -0.38, 0.5, -0.22, 0.36, 0.05)
    tail.cubicTo(0.22, 0.32, -0.15, 0.36, -0.42, 0.28)
    return tail


@lru_cache(maxsize=128)
def disc_marking(number: int, sides: int, coin: bool, rgb: int, pixels: int) -> QImage:
    """The whole face of a coin or a token. Heads is bright and tails is dark, and each says which it is."""
    image, painter = canvas(pixels)
    colour = QColor(rgb)
    field = colour
    if coin:
        field = shade(colour, 0.72) if number == 1 else shade(colour, -0.68)
    for radius, top, bottom in (
        (1, shade(colour, 0.55), shade(colour, -0.2)),
        (0.87, shade(colour, -0.45), shade(colour, 0.35)),
        (0.83, shade(field, 0.1), shade(field, -0.12)),
    ):
        sheen = QLinearGradient(-0.6, -0.8, 0.6, 0.8)
        sheen.setColorAt(0, top)
        sheen.setColorAt(1, bottom)
        painter.setBrush(sheen)
        painter.drawEllipse(QPointF(), radius, radius)
    if coin:
        design = _beast_head() if number == 1 else _beast_tail()
        design.addPath(_lettering("HEADS" if number == 1 else "TAILS", 0.19, 0.95).translated(0, 0.5))
    else:
        design = _numeral(number, sides, 0.72, 1.25).translated(0, -0.12)
        design.addPath(_lettering(f"d{sides}", 0.2, 0.8).translated(0, 0.54))
        notches = min(sides, 12)
        painter.setPen(QPen(text_colour_on(colour), 0.09, c=Qt.PenCapStyle.FlatCap))
        for notch in range(notches):
            start = 90 - 7 + 360 * notch / notches
            painter.drawArc(_UNIT.adjusted(0.07, 0.07, -0.07, -0.07), math.floor(start * 16), 14 * 16)
    _engrave(painter, design, field, 0.03)
    painter.end()
    return image
