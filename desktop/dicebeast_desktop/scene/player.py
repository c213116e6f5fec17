"""Plays a script with QPainter: it rasterises each drawing once, and repaints only what moves."""

from collections.abc import Hashable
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

_rasters: PictureCache[QPixmap] = PictureCache(48_000_000)  # beyond those on show
# Painting through a ragged clip costs more than the pixels that it spares, so whole tiles are repainted.
_TILE, _MOST_RECTANGLES = 32, 40
_TINT_STEPS = 16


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
    tiles: QRect  # the reach, rounded out


class Player:
    """Holds one frame of a script, centred in a widget. The browser's twin is web/board/player.js."""

    def __init__(self, pictures: Pictures | None) -> None:
        self._pictures = pictures
        self.scale = 1.0  # the widget's pixels to a board unit
        self._fit = (1.0, 1.0, 0, 0)  # the scale, the device's pixel ratio, and the board's corner
        self._frame: dict[_Blit, _Placed] = {}
        self._in_use: dict[Hashable, QPixmap] = {}
        self._script: Script | None = None
        self._held: dict[int, tuple[Key, _Blit, _Placed]] = {}  # by track, to be used again while it keeps still

    def show(self, script: Script, seconds: float, size: QSize, ratio: float, picture_seconds: float = 0) -> QRegion:
        """Goes to a frame, and returns what has changed. `picture_seconds` is the time into animated pictures."""
        self.scale = scale = min(size.width() / script.width, size.height() / script.height)
        corner = round((size.width() - script.width * scale) / 2), round((size.height() - script.height * scale) / 2)
        old, fit = self._frame, (scale, ratio, *corner)
        known, self._fit, self._frame = old if fit == self._fit else {}, fit, {}
        held = self._held if known and script is self._script else {}
        self._script, self._held = script, {}
        for index, track in enumerate(script.tracks):
            if (pose := pose_at(track, seconds)) and pose.opacity > 0 and pose.scale_x and pose.scale_y:
                if (same := held.get(index)) and same[0] is pose:
                    _, blit, placed = same
                else:
                    blit = self._blit(track, pose, picture_seconds)
                    placed = known[blit]._replace(track=track) if blit in known else self._place(track, pose)
                self._frame[blit] = placed
                if not blit.picture_frames:
                    self._held[index] = pose, blit, placed
        changed = QRegion()
        for frame, other in ((self._frame, known), (old, self._frame if known else {})):
            for blit in frame.keys() - other.keys():
                changed += frame[blit].tiles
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
            name = blit.drawing, blit.size, self._fit, blit.picture_frames, blit.tint, blit.colour
            picture = self._in_use.get(name) or kept.get(name)
            if region.intersects(placed.reach):
                picture = picture or self._picture(blit)
                painter.setTransform(placed.transform * base)
                painter.setOpacity(min(1, blit.pose[2]))
                painter.drawPixmap(0, 0, picture)
            if picture:
                self._in_use[name] = picture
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

    def _blit(self, track: Track, pose: Key, picture_seconds: float) -> _Blit:
        drawing, tint = track.drawings[pose.frame], round(max(0, min(1, pose.tint)) * _TINT_STEPS) / _TINT_STEPS
        decoded = [decoded_picture(name, self._pictures) for name in drawing.pictures]
        frames = tuple([picture.frame_at(picture_seconds) if picture else -1 for picture in decoded])
        return _Blit(drawing, track.size, pose[1:7], tint, pose.colour if tint else "", frames)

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
        reach = transform.mapRect(QRectF(-1, -1, box.w * density + 3, box.h * density + 3)).toAlignedRect()
        left, top, right, bottom = (
            side // _TILE * _TILE for side in (reach.left(), reach.top(), reach.right(), reach.bottom())
        )
        return _Placed(track, transform, reach, QRect(left, top, right - left + _TILE, bottom - top + _TILE))

    def _picture(self, blit: _Blit) -> QPixmap:
        def image(name: str) -> QImage | None:
            decoded = decoded_picture(name, self._pictures)
            return decoded.frames[dict(zip(drawing.pictures, frames, strict=True))[name]] if decoded else None

        name = drawing, scale, frames = (
            blit.drawing,
            round(blit.size * self.scale * self._fit[1], 4),
            blit.picture_frames,
        )
        if not (picture := _rasters.get(name)):
            picture = QPixmap.fromImage(rasterise(drawing, scale, image))
            _rasters.put(name, picture, picture.width() * picture.height())
        if blit.tint:
            picture = picture.copy()
            with QPainter(picture) as painter:
                if picture.hasAlphaChannel():
                    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
                painter.fillRect(picture.rect(), QColor(faded(blit.colour, blit.tint)))
        return picture
