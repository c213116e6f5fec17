"""Plays a script with QPainter: it rasterises each drawing once, and repaints only what moves."""

from collections.abc import Hashable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QRegion, QTransform

from dicebeast_desktop.scene.portraits import Pictures, decoded_picture
from dicebeast_desktop.scene.rasterise import rasterise
from dicebeast_desktop.show.drawing import Drawing
from dicebeast_desktop.show.script import Script
from dicebeast_desktop.show.tracks import Key, Track, pose_at
from dicebeast_desktop.widgets.picture_cache import PictureCache

_rasters: PictureCache[QPixmap] = PictureCache(48_000_000)  # beyond those on show
_MOST_RECTANGLES = 24  # painting through a more ragged clip costs more than the pixels that it spares


class _Blit(NamedTuple):
    """One track in one frame. Blits compare by value, so two frames differ in just what must be repainted."""

    drawing: Drawing
    size: float
    pose: tuple[float, ...]  # x, y, opacity, scale_x, scale_y, turn
    tint: float
    colour: str
    picture_frames: tuple[int, ...]  # of the users' animated pictures in it


class _Placed(NamedTuple):
    """Where a blit goes, in the widget's pixels."""

    track: Track
    transform: QTransform
    reach: QRect


class Player:
    """Holds one frame of a script, centred in a widget. The browser's twin is web/board/player.js."""

    def __init__(self, pictures: Pictures | None) -> None:
        self._pictures = pictures
        self.scale = 1.0  # the widget's pixels to a board unit
        self._fit = (1.0, 1.0, 0, 0)  # the scale, the device's pixel ratio, and the board's corner
        self._frame: dict[_Blit, _Placed] = {}
        self._in_use: dict[Hashable, QPixmap] = {}

    def show(self, script: Script, seconds: float, size: QSize, ratio: float, picture_seconds: float = 0) -> QRegion:
        """Goes to a frame, and returns what has changed. `picture_seconds` is the time into animated pictures."""
        self.scale = scale = min(size.width() / script.width, size.height() / script.height)
        corner = round((size.width() - script.width * scale) / 2), round((size.height() - script.height * scale) / 2)
        old, fit = self._frame, (scale, ratio, *corner)
        known, self._fit, self._frame = old if fit == self._fit else {}, fit, {}
        for track in script.tracks:
            if (pose := pose_at(track, seconds)) and pose.opacity > 0 and pose.scale_x and pose.scale_y:
                drawing = track.drawings[pose.frame]
                frames = self._picture_frames(drawing, picture_seconds) if drawing.pictures else ()
                blit = _Blit(drawing, track.size, pose[1:7], pose.tint, pose.colour, frames)
                placed = known.get(blit)
                self._frame[blit] = placed._replace(track=track) if placed else self._place(track, pose)
        changed = QRegion()
        for frame, other in ((self._frame, known), (old, self._frame if known else {})):
            for blit in frame.keys() - other.keys():
                changed += frame[blit].reach
        return QRegion(changed.boundingRect()) if changed.rectCount() > _MOST_RECTANGLES else changed

    @property
    def has_animated_pictures(self) -> bool:
        decoded = (decoded_picture(name, self._pictures) for blit in self._frame for name in blit.drawing.pictures)
        return any(picture and len(picture.frames) > 1 for picture in decoded)

    def under(self, point: QPointF) -> list[tuple[Track, QRect]]:
        """The tracks at a point with the rectangles that they cover, topmost first."""
        frame = reversed(self._frame.values())
        return [(placed.track, placed.reach) for placed in frame if placed.reach.contains(point.toPoint())]

    def paint(self, painter: QPainter, region: QRegion) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        base, kept, self._in_use = painter.transform(), self._in_use, {}
        for blit, placed in self._frame.items():
            name = blit.drawing, round(blit.size * self.scale * self._fit[1], 4), blit.picture_frames
            if not region.intersects(placed.reach):
                if name in kept:
                    self._in_use[name] = kept[name]
                continue
            opacity = min(1, blit.pose[2])
            painter.setTransform(placed.transform * base)
            painter.setOpacity(opacity)
            self._in_use[name] = picture = kept.get(name) or _rasters.get(name) or self._rasterised(*name)
            painter.drawPixmap(0, 0, picture)
            if blit.tint > 0:
                painter.setOpacity(opacity * min(1, blit.tint))
                painter.drawPixmap(0, 0, _silhouette(picture, blit.colour))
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
        painter.drawImage(corner, holes)

    def _place(self, track: Track, pose: Key) -> _Placed:
        scale, ratio, left, top = self._fit
        box, density = track.drawings[pose.frame].box, track.size * scale * ratio
        x, y = (left + pose.x * scale) * ratio, (top + pose.y * scale) * ratio
        transform = QTransform.fromScale(1 / ratio, 1 / ratio)
        if pose.turn or pose.scale_x != 1 or pose.scale_y != 1:
            transform.translate(x, y).rotate(pose.turn).scale(pose.scale_x, pose.scale_y)
            transform.translate(box.x * density, box.y * density)
        else:  # whole pixels keep text sharp and the copy quick
            transform.translate(round(x + box.x * density), round(y + box.y * density))
        reach = transform.mapRect(QRectF(-1, -1, box.w * density + 3, box.h * density + 3))
        return _Placed(track, transform, reach.toAlignedRect())

    def _picture_frames(self, drawing: Drawing, seconds: float) -> tuple[int, ...]:
        decoded = (decoded_picture(name, self._pictures) for name in drawing.pictures)
        return tuple(picture.frame_at(seconds) if picture else -1 for picture in decoded)

    def _rasterised(self, drawing: Drawing, scale: float, frames: tuple[int, ...]) -> QPixmap:
        def image(name: str) -> QImage | None:
            picture = decoded_picture(name, self._pictures)
            return picture.frames[dict(zip(drawing.pictures, frames, strict=True))[name]] if picture else None

        made = QPixmap.fromImage(rasterise(drawing, scale, image))
        return _rasters.put((drawing, scale, frames), made, made.width() * made.height())


def _silhouette(picture: QPixmap, colour: str) -> QPixmap:
    name = picture.cacheKey(), colour
    if kept := _rasters.get(name):
        return kept
    made = QPixmap(picture)
    with QPainter(made) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(made.rect(), QColor(colour))
    return _rasters.put(name, made, made.width() * made.height())
