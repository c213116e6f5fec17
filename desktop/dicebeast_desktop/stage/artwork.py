"""The board's own drawings, as picture files for the overlay page."""

from collections.abc import Callable
from functools import lru_cache
from hashlib import sha256
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

from dicebeast.battle.view_model import BodyPart, Look
from dicebeast_desktop.scene.board.painting import SMOOTH
from dicebeast_desktop.scene.dice import ROLL_SECONDS
from dicebeast_desktop.scene.dice.drawing import REACH, Die, draw_die, resting_picture
from dicebeast_desktop.scene.dice.motion import Flight
from dicebeast_desktop.scene.dice.solids import solid
from dicebeast_desktop.scene.portraits import Pictures, is_animated, portrait
from dicebeast_desktop.scene.rasterise import rasterise
from dicebeast_desktop.show import body
from dicebeast_desktop.show.pieces import drawn

_PORTRAIT, _LANDED, _TUMBLING = 256, 176, 112  # pixels
_FRAMES = 12  # overlay.css steps through this many


class ImageFile(NamedTuple):
    name: str  # a digest, which tells nothing of what it shows
    data: bytes


def png_of(image: QImage) -> ImageFile:
    buffer = QBuffer()
    image.save(buffer, "PNG", 80)  # type: ignore[call-overload]
    return _file(bytes(buffer.data().data()), "png")


def _file(data: bytes, suffix: str) -> ImageFile:
    return ImageFile(f"{sha256(data).hexdigest()[:20]}.{suffix}", data)


def _drawn(width: int, height: int, draw: Callable[[QPainter], None]) -> ImageFile:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        painter.setPen(Qt.PenStyle.NoPen)
        draw(painter)
    return png_of(image)


@lru_cache(maxsize=128)
def portrait_png(look: Look, pictures: Pictures, mirrored: bool) -> ImageFile:
    return png_of(portrait(look, _PORTRAIT, 1.0, pictures, mirrored).toImage())


@lru_cache(maxsize=24)
def moving_portrait(look: Look, pictures: Pictures) -> ImageFile | None:
    """The user's own GIF or WebP, which the browser plays. None if the portrait is a still."""
    data = pictures(look.picture) if is_animated(look, pictures) else None
    if data is None:
        return None
    buffer = QBuffer()
    buffer.setData(data)
    buffer.open(QBuffer.OpenModeFlag.ReadOnly)
    return _file(data, QImageReader.imageFormat(buffer).toStdString())


@lru_cache(maxsize=16)
def body_png(parts: tuple[BodyPart, ...]) -> ImageFile:
    return png_of(rasterise(drawn(body.WIDTH, body.HEIGHT, body.outline, parts), 2))


@lru_cache(maxsize=160)
def landed_png(die: Die, dropped: bool) -> ImageFile:
    return png_of(resting_picture(die, _LANDED, dropped))


@lru_cache(maxsize=32)
def tumbling_png(sides: int, rgb: int, coin: bool) -> ImageFile:
    """A strip of frames from early in a throw. It is the same whatever the die will show."""

    def draw(painter: QPainter) -> None:
        flight, radius = Flight(Random(sides), solid(sides).is_disc), _TUMBLING / 2 / REACH
        for frame in range(_FRAMES):
            pose = flight.pose(ROLL_SECONDS * 0.45 * frame / _FRAMES)
            painter.resetTransform()
            painter.translate((frame + 0.5) * _TUMBLING, _TUMBLING / 2)
            painter.scale(radius, radius)
            draw_die(painter, Die(sides, pose.flips % sides + 1, rgb, coin), pose.rotation, radius, 0)

    return _drawn(_FRAMES * _TUMBLING, _TUMBLING, draw)
