"""A frame is a list of sprites. They compare by value, so two frames differ in just what must be repainted."""

from collections.abc import Callable, Hashable, Iterable
from math import ceil, hypot
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QRegion

from dicebeast.battle.state import NOBODY

SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


class Box(NamedTuple):
    """A rectangle in board units, which the canvas scales to pixels."""

    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, x: float, y: float, w: float, h: float) -> "Box":
        return cls(x - w / 2, y - h / 2, w, h)

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.w + 2 * by, self.h + 2 * by)

    def scaled(self, scale: float) -> QRectF:
        return QRectF(self.x * scale, self.y * scale, self.w * scale, self.h * scale)


class Sprite(NamedTuple):
    """One thing to draw: its box, the function that draws it, and that function's arguments."""

    box: Box
    draw: Callable[..., None]  # draw(painter, rect, *args), where rect is the box moved to the origin
    args: tuple[Hashable, ...] = ()
    opacity: float = 1.0
    zoom: float = 1.0  # about the centre, as is the angle
    angle: float = 0.0
    live: bool = False  # different in every frame, so not worth keeping as a pixmap
    tip: str = ""
    fighter: int = NOBODY  # whom a click on it picks

    def reach(self, scale: float) -> QRect:
        """The pixels that it may touch."""
        box = self.box
        w, h = (hypot(box.w, box.h),) * 2 if self.angle else (box.w, box.h)
        reach = Box.around(box.cx, box.cy, w * self.zoom, h * self.zoom)
        return reach.scaled(scale).toAlignedRect().adjusted(-2, -2, 2, 2)


def faded(sprites: Iterable[Sprite], opacity: float) -> list[Sprite]:
    return list(sprites) if opacity == 1 else [s._replace(opacity=s.opacity * opacity) for s in sprites]


def blank_pixmap(w: float, h: float) -> QPixmap:
    pixmap = QPixmap(max(1, ceil(w)), max(1, ceil(h)))
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


class Canvas:
    """Paints the present frame, and keeps a pixmap of each still sprite for as long as it is in the frame."""

    def __init__(self) -> None:
        self.scale = 1.0
        self._frame: dict[Sprite, QRect] = {}
        self._pixmaps: dict[Hashable, QPixmap] = {}
        self._density = 0.0

    def show(self, sprites: Iterable[Sprite], scale: float) -> QRegion:
        """Takes the next frame, and returns what has changed."""
        old = self._frame
        known = old if scale == self.scale else {}
        self.scale = scale
        self._frame = new = {s: known.get(s) or s.reach(scale) for s in sprites if s.opacity > 0 and s.zoom > 0}
        changed = QRegion()
        for frame, other in ((new, known), (old, new if known else {})):
            for sprite in frame.keys() - other.keys():
                changed += frame[sprite]
        self._pixmaps = {key: self._pixmaps[key] for key in map(_cache_key, new) if key in self._pixmaps}
        # Painting through a ragged clip costs more than the pixels that it spares.
        return QRegion(changed.boundingRect()) if changed.rectCount() > 24 else changed

    def under(self, point: QPointF) -> list[Sprite]:
        """The sprites at a point, topmost first."""
        return [sprite for sprite in reversed(self._frame) if sprite.box.scaled(self.scale).contains(point)]

    def paint(self, painter: QPainter, region: QRegion, ratio: float) -> None:
        scale = self.scale
        if self._density != scale * ratio:
            self._density, self._pixmaps = scale * ratio, {}
        painter.setRenderHints(SMOOTH)
        for sprite, reach in self._frame.items():
            if not region.intersects(reach):
                continue
            box = sprite.box
            painter.save()
            painter.setOpacity(sprite.opacity)
            if sprite.zoom != 1 or sprite.angle:
                painter.translate(box.cx * scale, box.cy * scale)
                painter.rotate(sprite.angle)
                painter.scale(sprite.zoom, sprite.zoom)
                painter.translate(-box.w * scale / 2, -box.h * scale / 2)
            elif sprite.live:
                painter.translate(box.x * scale, box.y * scale)
            else:  # whole pixels keep text sharp and the copy quick
                painter.translate(round(box.x * self._density) / ratio, round(box.y * self._density) / ratio)
            if sprite.live:
                painter.scale(scale, scale)
                _draw(painter, sprite)
            else:
                painter.drawPixmap(0, 0, self._pixmap_of(sprite, ratio))
            painter.restore()

    def paint_keyed(self, painter: QPainter, region: QRegion, ratio: float, key: QColor) -> None:
        """Paints on a chroma key. Each pixel is wholly scene or wholly key, since a blend leaves a fringe."""
        area = region.boundingRect()
        pixels = Box(area.x(), area.y(), area.width(), area.height()).scaled(ratio).toAlignedRect()
        corner = QPointF(pixels.topLeft()) / ratio
        layer = QImage(pixels.size(), QImage.Format.Format_ARGB32_Premultiplied)
        layer.setDevicePixelRatio(ratio)
        layer.fill(0)
        with QPainter(layer) as scene:
            scene.translate(-corner)
            self.paint(scene, region, ratio)
        holes = layer.createAlphaMask(Qt.ImageConversionFlag.ThresholdAlphaDither)
        holes.setColorTable([key.rgb(), 0])
        layer.convertTo(QImage.Format.Format_ARGB32)  # undoes the premultiplying, so that edges keep their colour
        layer.convertTo(QImage.Format.Format_RGB32)
        painter.drawImage(corner, layer)
        painter.drawImage(corner, holes)

    def _pixmap_of(self, sprite: Sprite, ratio: float) -> QPixmap:
        key = _cache_key(sprite)
        if key not in self._pixmaps:
            self._pixmaps[key] = pixmap = blank_pixmap(sprite.box.w * self._density, sprite.box.h * self._density)
            with QPainter(pixmap) as painter:
                painter.setRenderHints(SMOOTH)
                painter.scale(self._density, self._density)
                _draw(painter, sprite)
            pixmap.setDevicePixelRatio(ratio)
        return self._pixmaps[key]


def _cache_key(sprite: Sprite) -> Hashable:
    return sprite.draw, sprite.args, sprite.box.w, sprite.box.h


def _draw(painter: QPainter, sprite: Sprite) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    sprite.draw(painter, QRectF(0, 0, sprite.box.w, sprite.box.h), *sprite.args)
