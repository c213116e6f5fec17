"""The board's own drawings, as picture files for the overlay page."""

from functools import cache, lru_cache
from hashlib import sha256
from typing import NamedTuple

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageReader

from dicebeast.battle.view_model import BodyPart, Look
from dicebeast_desktop.scene.portraits import Pictures, is_animated, portrait
from dicebeast_desktop.scene.rasterise import rasterise
from dicebeast_desktop.show import body
from dicebeast_desktop.show.ball import BALL
from dicebeast_desktop.show.pieces import drawn

_PORTRAIT = 256  # pixels


class ImageFile(NamedTuple):
    name: str  # a digest, which tells nothing of what it shows
    data: bytes


def png_of(image: QImage) -> ImageFile:
    buffer = QBuffer()
    image.save(buffer, "PNG", 80)  # type: ignore[call-overload]
    return _file(bytes(buffer.data().data()), "png")


def _file(data: bytes, suffix: str) -> ImageFile:
    return ImageFile(f"{sha256(data).hexdigest()[:20]}.{suffix}", data)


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


@cache
def ball_png() -> ImageFile:
    return png_of(rasterise(BALL, 6))


@lru_cache(maxsize=16)
def body_png(parts: tuple[BodyPart, ...]) -> ImageFile:
    return png_of(rasterise(drawn(body.WIDTH, body.HEIGHT, body.outline, parts), 2))
