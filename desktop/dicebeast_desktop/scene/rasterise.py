"""Paints a Drawing with QPainter. The browser's twin is web/board/rasterise.js."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
    QTransform,
)

from dicebeast_desktop.show.drawing import Drawing, Fill, Group, Linear, Paint, Picture, Shape, Stroke, Text
from dicebeast_desktop.show.geometry import Path
from dicebeast_desktop.widgets import theme

Images = Callable[[str], QImage | None]  # a user's picture by its id
_MODES = {
    "over": QPainter.CompositionMode.CompositionMode_SourceOver,
    "atop": QPainter.CompositionMode.CompositionMode_SourceAtop,
    "under": QPainter.CompositionMode.CompositionMode_DestinationOver,
    "erase": QPainter.CompositionMode.CompositionMode_DestinationOut,
}
_TEXT_SIZE = 64  # text is set at one size, and scaled
_CAPITALS = 0.7  # their height, as a share of the size of the type
_SPRITE_SIDE = 200  # anything smaller is taken for pixel art


def rasterise(drawing: Drawing, scale: float, images: Images | None = None) -> QImage:
    """The drawing's box as a transparent image, with `scale` pixels to a unit."""
    box = drawing.box
    width, height = (max(1, ceil(side * scale - 0.01)) for side in (box.w, box.h))
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(QTransform(scale, 0, 0, scale, -box.x * scale, -box.y * scale))
        paint_shapes(painter, drawing.shapes, images)
    return image


def paint_shapes(painter: QPainter, shapes: tuple[Shape, ...], images: Images | None = None) -> None:
    for shape in shapes:
        painter.setCompositionMode(_MODES[shape.mode if isinstance(shape, Fill | Stroke) else "over"])
        if isinstance(shape, Fill):
            painter.fillPath(qt_path(shape.path, shape.even_odd), _brush(shape.paint))
        elif isinstance(shape, Stroke):
            painter.strokePath(qt_path(shape.path, False), _pen(shape.paint, shape.width))
        elif isinstance(shape, Text):
            _write(painter, shape)
        elif isinstance(shape, Group):
            painter.save()
            painter.setTransform(QTransform(*shape.matrix), combine=True)
            painter.setOpacity(painter.opacity() * shape.opacity)
            if shape.clip:
                painter.setClipPath(qt_path(shape.clip, False), Qt.ClipOperation.IntersectClip)
            paint_shapes(painter, shape.shapes, images)
            painter.restore()
        elif images and (image := images(shape.id)):
            _place(painter, shape, image)


@lru_cache(maxsize=512)
def qt_path(path: Path, even_odd: bool = False) -> QPainterPath:
    made = QPainterPath()
    made.setFillRule(Qt.FillRule.OddEvenFill if even_odd else Qt.FillRule.WindingFill)
    for command, points in path.segments():
        if command == "C":
            made.cubicTo(*points[0], *points[1], *points[2])
        elif command == "L":
            made.lineTo(*points[0])
        elif command == "M":
            made.moveTo(*points[0])
        elif command == "Q":
            made.quadTo(*points[0], *points[1])
        else:
            made.closeSubpath()
    return made


@lru_cache(maxsize=1024)
def _brush(paint: Paint) -> QBrush:
    if isinstance(paint, str):
        return QBrush(QColor(paint))
    gradient = QLinearGradient(*paint[:4]) if isinstance(paint, Linear) else QRadialGradient(*paint[:3])
    gradient.setStops([(place, QColor(colour)) for place, colour in paint.stops])
    return QBrush(gradient)


def _pen(paint: Paint, width: float) -> QPen:
    return QPen(_brush(paint), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def _font(bold: bool, family: str) -> QFont:
    font = theme.font(_TEXT_SIZE, bold)
    if family:
        font.setFamilies([family, *font.families()])
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def _write(painter: QPainter, text: Text) -> None:
    font = _font(text.bold, text.font)
    width = QFontMetricsF(font).horizontalAdvance(text.text)
    scale = text.size / _TEXT_SIZE
    if text.room and width * scale > text.room:
        scale = text.room / width
    left = text.x - width * scale * {"left": 0, "center": 0.5, "right": 1}[text.align]
    baseline = QPointF(0, _TEXT_SIZE * _CAPITALS / 2)
    painter.save()
    painter.setTransform(QTransform(scale, 0, 0, scale, left, text.y), combine=True)
    if text.outline:
        path = QPainterPath()
        path.addText(baseline, font, text.text)
        painter.strokePath(path, _pen(text.outline, text.outline_width / scale))
    painter.setFont(font)
    painter.setPen(QColor(text.colour))
    painter.drawText(baseline, text.text)
    painter.restore()


def _place(painter: QPainter, picture: Picture, image: QImage) -> None:
    box = picture.box
    scale = (max if picture.cover else min)(box.w / image.width(), box.h / image.height())
    width, height = image.width() * scale, image.height() * scale
    target = QRectF(box.cx - width / 2, box.cy - height / 2 if picture.cover else box.bottom - height, width, height)
    pixels = painter.transform().mapRect(target).size().toSize().expandedTo(QSize(1, 1))
    if max(image.width(), image.height()) <= _SPRITE_SIDE:
        # Enlarging by a whole number first keeps the pixels square and even, whatever the final size.
        image = image.scaled(image.size() * ceil(pixels.width() / image.width()))
    painter.drawImage(target, image.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation))
