"""Collects a figure's shapes, back to front, then fits, outlines and shades them."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter, QPainterPath, QPen, QTransform

from dicebeast_desktop.scene.portraits.curves import curve
from dicebeast_desktop.scene.portraits.palettes import INK, mix

BASELINE = 0.94  # where the feet are, as a share of a portrait's height
THUMBNAIL = 48  # device pixels, below which shading and fine lines only muddy the figure

Outline = QPainterPath | str
_Mode = QPainter.CompositionMode
_SHADE = QBrush(QColor(84, 24, 110, 44))
_SHEEN = QBrush(QColor(255, 252, 235, 70))
_NO_BRUSH = QBrush()


class Stroke(NamedTuple):
    """One shape or line of a figure."""

    path: QPainterPath
    colour: str
    marks: list[tuple[QPainterPath, str]] | None = None  # only a solid has them
    width: float = 0  # only a line has one
    casts: bool = False


def blank(side: int) -> QImage:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image


@lru_cache(maxsize=1024)
def _brush(colour: str) -> QBrush:
    return QBrush(QColor(colour))


class FigurePainter:
    """Takes the shapes of one figure, which is about 100 units tall and faces right, and paints them."""

    def __init__(self, side: int) -> None:
        self._side = side
        self._detailed = side > THUMBNAIL
        self._strokes: list[Stroke] = []
        self._marks: list[tuple[QPainterPath, str]] = []
        self._place = QTransform()
        self._bounds = QRectF()

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0, wide: float = 1) -> Iterator[None]:
        """Draws a part in its own coordinates. `turn` is in degrees clockwise; a negative `wide` flips it."""
        outer = self._place
        self._place = QTransform(outer).translate(x, y).rotate(turn).scale(scale * wide, scale)
        yield
        self._place = outer

    def solid(self, outline: Outline, colour: str, casts: bool = False) -> None:
        """Adds an outlined and shaded part, which may cast a shadow on those behind."""
        path = self._placed(outline)
        self._marks = []
        self._strokes.append(Stroke(path, colour, self._marks, casts=casts))
        self._bounds = self._bounds.united(path.boundingRect())

    def mark(self, outline: Outline, colour: str) -> None:
        """A patch of colour that stays within the last solid."""
        self._marks.append((self._placed(outline), colour))

    def flat(self, outline: Outline, colour: str) -> None:
        self._strokes.append(Stroke(self._placed(outline), colour))

    def line(self, points: str, colour: str = INK, width: float = 1.1) -> None:
        if self._detailed or width > 1:
            self._strokes.append(Stroke(self._place.map(curve(points, False)), colour, width=width))

    def _placed(self, outline: Outline) -> QPainterPath:
        return self._place.map(curve(outline) if isinstance(outline, str) else outline)

    def finish(self, stature: float, mirrored: bool) -> QImage:
        """Paints the figure. `stature` is the share of the square that it fills."""
        side, bounds = self._side, self._bounds
        rim = max(1.2, side * 0.02)  # the silhouette's pen, half of which shows
        scale = stature * max(0.1, side * 0.92 - rim) / max(bounds.width() / 1.06, bounds.height())
        image = blank(side)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(side / 2, side * BASELINE - rim / 2)
            painter.scale(-scale if mirrored else scale, scale)
            painter.translate(-bounds.center().x(), -bounds.bottom())
            pen = QPen(_NO_BRUSH, 1, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
            outline_width = max(0.7, side * 0.0085) / scale
            for stroke in self._strokes:
                if not stroke.width:
                    self._fill(painter, stroke)
                if stroke.width or stroke.marks is not None:
                    pen.setWidthF(stroke.width or outline_width)
                    pen.setBrush(_brush(stroke.colour if stroke.width else mix(stroke.colour, INK, 0.74)))
                    painter.strokePath(stroke.path, pen)
            if self._detailed:
                self._light(painter)
                painter.setCompositionMode(_Mode.CompositionMode_DestinationOver)
                pen.setWidthF(rim / scale)
                for stroke in self._strokes:
                    if stroke.marks is not None:
                        pen.setBrush(_brush(mix(stroke.colour, INK, 0.82)))
                        painter.strokePath(stroke.path, pen)
        return image

    def _fill(self, painter: QPainter, stroke: Stroke) -> None:
        path = stroke.path
        if stroke.casts and self._detailed:
            painter.setCompositionMode(_Mode.CompositionMode_SourceAtop)
            painter.fillPath(path.translated(-1, 3.5), _SHADE)
            painter.setCompositionMode(_Mode.CompositionMode_SourceOver)
        painter.fillPath(path, _brush(stroke.colour))
        if stroke.marks is None or not (stroke.marks or self._detailed):
            return
        painter.setClipPath(path)  # a clip's edge is jagged, but the outline covers it
        for mark, colour in stroke.marks:
            painter.fillPath(mark, _brush(colour))
        if self._detailed:
            box = path.boundingRect()
            depth = min(box.width(), box.height(), 40) * 0.13
            # Filled odd-even with a shifted copy of itself, a shape leaves a crescent along one edge.
            whole = path.elementAt(0).x == path.currentPosition().x()
            crescents = [(depth * 0.8, -depth, _SHADE), (-depth * 0.25, depth * 0.42, _SHEEN)]
            for dx, dy, brush in crescents if whole else [(depth, 0, _SHADE)]:
                crescent = path.translated(dx, dy)
                crescent.addPath(path)
                painter.fillPath(crescent, brush)
        painter.setClipping(False)

    def _light(self, painter: QPainter) -> None:
        """Tints the figure warm from above and cool from below, which ties its parts together."""
        light = QLinearGradient(self._bounds.topRight(), self._bounds.bottomLeft())
        light.setColorAt(0.1, QColor(255, 244, 205, 26))
        light.setColorAt(0.5, QColor(255, 244, 205, 0))
        light.setColorAt(1, QColor(70, 25, 120, 30))
        painter.setCompositionMode(_Mode.CompositionMode_SourceAtop)
        painter.fillRect(self._bounds.adjusted(-3, -3, 3, 3), light)
