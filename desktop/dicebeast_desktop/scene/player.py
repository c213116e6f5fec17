"""Plays a script with QPainter: it rasterises each drawing once, and repaints only what moves."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QRegion, QTransform

from dicebeast_desktop.scene.portraits import Pictures, decoded_picture
from dicebeast_desktop.scene.rasterise import rasterise
from dicebeast_desktop.show.colours import faded
from dicebeast_desktop.show.drawing import Drawing
from dicebeast_desktop.show.script import Script
from dicebeast_desktop.show.tracks import Key, Track, pose_at
from dicebeast_desktop.widgets.picture_cache import PictureCache

_rasters: PictureCache[QPixmap] = PictureCache(48_000_000)
_TILE, _MOST_RECTANGLES = 32, 200
_TINT_STEPS = 10


class _Picture(NamedTuple):
    """What a track shows in one frame, wherever it is put."""

    drawing: Drawing
    scale: float  # device pixels to one of its units
    frames: tuple[int, ...]  # of the users' animated pictures in it
    tint: str  # a colour with an opacity, or nothing


@dataclass(slots=True)
class _Sprite:
    """One track in one frame, in the widget's pixels."""

    track: Track
    pose: Key
    picture: _Picture
    transform: QTransform
    reach: QRect
    pixmap: QPixmap | None = None  # made when it is first painted

    @property
    def look(self) -> Hashable:
        """Equal for sprites that paint the same pixels."""
        return self.picture, self.pose[1:7]


class Player:
    """Holds one frame of a script, centred in a widget. The browser's twin is web/board/player.js."""

    def __init__(self, pictures: Pictures | None) -> None:
        self._pictures = pictures
        self._fit = (1.0, 1.0, 0, 0)  # pixels to a board unit, the device's pixel ratio, and the board's corner
        self._script: Script | None = None
        self._sprites: dict[int, _Sprite] = {}  # by track

    def show(self, script: Script, seconds: float, size: QSize, ratio: float, picture_seconds: float = 0) -> QRegion:
        """Goes to a frame, and returns what has changed. `picture_seconds` is the time into animated pictures."""
        scale = min(size.width() / script.width, size.height() / script.height)
        left, top = round((size.width() - script.width * scale) / 2), round((size.height() - script.height * scale) / 2)
        refitted, self._fit = self._fit != (scale, ratio, left, top), (scale, ratio, left, top)
        old, self._sprites = self._sprites, {}
        known, self._script = old if script is self._script and not refitted else {}, script
        fresh = []
        for index, track in enumerate(script.tracks):
            if (pose := pose_at(track, seconds)) and pose.opacity > 0 and pose.scale_x and pose.scale_y:
                if index in known and known[index].pose is pose and not known[index].picture.frames:
                    self._sprites[index] = known.pop(index)  # so that `old` is left with only what has changed
                else:
                    self._sprites[index] = sprite = self._sprite(track, pose, picture_seconds)
                    fresh.append(sprite)
        pixmaps = {sprite.picture: sprite.pixmap for sprite in old.values() if sprite.pixmap}
        for sprite in fresh:
            sprite.pixmap = pixmaps.get(sprite.picture)
        if refitted:
            return QRegion(0, 0, size.width(), size.height())
        before, after = ({sprite.look: sprite.reach for sprite in sprites} for sprites in (old.values(), fresh))
        return _tiles([before.get(look) or after[look] for look in before.keys() ^ after.keys()])

    @property
    def has_animated_pictures(self) -> bool:
        names = {name for sprite in self._sprites.values() for name in sprite.picture.drawing.pictures}
        return any((decoded := decoded_picture(name, self._pictures)) and len(decoded.frames) > 1 for name in names)

    def under(self, point: QPointF) -> list[tuple[Track, QRect]]:
        """The tracks at a point with the rectangles that they cover, topmost first."""
        sprites = reversed(self._sprites.values())
        return [(sprite.track, sprite.reach) for sprite in sprites if sprite.reach.contains(point.toPoint())]

    def paint(self, painter: QPainter, region: QRegion) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        base = painter.transform()
        for sprite in self._sprites.values():
            if region.intersects(sprite.reach):
                sprite.pixmap = sprite.pixmap or self._pixmap(sprite.picture)
                painter.setTransform(sprite.transform * base)
                painter.setOpacity(min(1, sprite.pose.opacity))
                painter.drawPixmap(0, 0, sprite.pixmap)
        painter.setTransform(base)
        painter.setOpacity(1)

    def paint_keyed(self, painter: QPainter, region: QRegion, key: QColor) -> None:
        """Paints on a chroma key. Each pixel is wholly scene or wholly key, since a blend leaves a fringe."""
        ratio, area = self._fit[1], QRectF(region.boundingRect())
        pixels = QRectF(area.topLeft() * ratio, area.size() * ratio).toAlignedRect()
        corner = QPointF(pixels.topLeft()) / ratio
        layer = QImage(pixels.size(), QImage.Format.Format_ARGB32_Premultiplied)
        layer.setDevicePixelRatio(ratio)
        layer.fill(0)
        with QPainter(layer) as scene:
            scene.translate(-corner)
            scene.setClipRegion(region)
            self.paint(scene, region)
        holes = layer.convertToFormat(QImage.Format.Format_Alpha8)
        holes.reinterpretAsFormat(QImage.Format.Format_Indexed8)  # each pixel's opacity picks the key or nothing
        holes.setColorTable([key.rgb()] * 128 + [0] * 128)
        layer.convertTo(QImage.Format.Format_RGB32)  # undoes the premultiplying, so that edges keep their colour
        painter.drawImage(corner, layer)
        painter.drawImage(corner, holes.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))

    def _sprite(self, track: Track, pose: Key, picture_seconds: float) -> _Sprite:
        scale, ratio, left, top = self._fit
        drawing, density = track.drawings[pose.frame], track.size * scale * ratio
        box, tint = drawing.box, round(pose.tint * _TINT_STEPS) / _TINT_STEPS
        decoded = [decoded_picture(name, self._pictures) for name in drawing.pictures]
        frames = tuple([each.frame_at(picture_seconds) if each else -1 for each in decoded])
        picture = _Picture(drawing, round(density, 4), frames, faded(pose.colour, tint) if tint > 0 else "")
        x, y = (left + pose.x * scale) * ratio, (top + pose.y * scale) * ratio
        transform = QTransform.fromScale(1 / ratio, 1 / ratio)
        if pose.turn or pose.scale_x != 1 or pose.scale_y != 1:
            transform.translate(x, y).rotate(pose.turn).scale(pose.scale_x, pose.scale_y)
            transform.translate(box.x * density, box.y * density)
        else:  # whole pixels keep text sharp and the copy quick
            transform.translate(round(x + box.x * density), round(y + box.y * density))
        reach = transform.mapRect(QRectF(-1, -1, box.w * density + 3, box.h * density + 3)).toAlignedRect()
        return _Sprite(track, pose, picture, transform, reach)

    def _pixmap(self, picture: _Picture) -> QPixmap:
        drawing, scale, frames, tint = picture

        def image(name: str) -> QImage | None:
            decoded = decoded_picture(name, self._pictures)
            return decoded.frames[dict(zip(drawing.pictures, frames, strict=True))[name]] if decoded else None

        if not (pixmap := _rasters.get(picture[:3])):
            pixmap = QPixmap.fromImage(rasterise(drawing, scale, image))
            _rasters.put(picture[:3], pixmap, pixmap.width() * pixmap.height())
        if tint:
            pixmap = pixmap.copy()
            with QPainter(pixmap) as painter:
                if pixmap.hasAlphaChannel():
                    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
                painter.fillRect(pixmap.rect(), QColor(tint))
        return pixmap


def _tiles(rects: list[QRect]) -> QRegion:
    """The tiles that the rectangles touch. Painting through a more ragged clip costs more than the pixels it spares."""
    region = QRegion()
    for rect in rects:
        left, top, right, bottom = (
            side // _TILE * _TILE for side in (rect.left(), rect.top(), rect.right(), rect.bottom())
        )
        region += QRect(left, top, right - left + _TILE, bottom - top + _TILE)
    return QRegion(region.boundingRect()) if region.rectCount() > _MOST_RECTANGLES else region
