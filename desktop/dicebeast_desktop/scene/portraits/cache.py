"""Gives the portrait for a Look, and caches the recent ones."""

from collections.abc import Callable

from PySide6.QtGui import QPixmap

from dicebeast.battle.view_model import Look
from dicebeast.errors import DicebeastError
from dicebeast_desktop.scene.portraits.drawing import draw
from dicebeast_desktop.scene.portraits.pictures import DecodedPicture, decode, fitted
from dicebeast_desktop.widgets.picture_cache import PictureCache

Pictures = Callable[[str], bytes | None]


_portraits: PictureCache[QPixmap] = PictureCache(64_000_000)
_decoded_pictures: PictureCache[DecodedPicture] = PictureCache(96_000_000)


def portrait(
    look: Look,
    size: int,
    ratio: float = 1.0,
    pictures: Pictures | None = None,
    mirrored: bool = False,
    seconds: float = 0.0,
) -> QPixmap:
    """A transparent square, `size` logical pixels wide, with the feet at 94% of its height.

    A drawing faces right unless `mirrored`. A picture is never mirrored; `seconds` picks its frame.
    """
    side = max(1, round(size * ratio))
    decoded = _decode(look, pictures)
    frame = decoded.frame_at(seconds) if decoded else 0
    key = (look.picture, frame, side, ratio) if decoded else (look, mirrored, side, ratio)
    pixmap = _portraits.get(key)
    if pixmap is None:
        pixmap = QPixmap.fromImage(fitted(decoded, frame, side) if decoded else draw(look, side, mirrored, ratio))
        pixmap.setDevicePixelRatio(ratio)
        _portraits.put(key, pixmap, side * side)
    return QPixmap(pixmap)  # shares the pixels, until a caller paints on it


def is_animated(look: Look, pictures: Pictures | None) -> bool:
    decoded = _decode(look, pictures)
    return decoded is not None and len(decoded.frames) > 1


def _decode(look: Look, pictures: Pictures | None) -> DecodedPicture | None:
    if not look.picture or pictures is None:
        return None
    decoded = _decoded_pictures.get(look.picture)  # a picture's id is a digest of its bytes, so this is never stale
    if decoded is None:
        data = pictures(look.picture)
        if data is None:
            return None
        try:
            decoded = decode(data)
        except DicebeastError:
            decoded = DecodedPicture([], [])
        _decoded_pictures.put(look.picture, decoded, sum(frame.width() * frame.height() for frame in decoded.frames))
    return decoded if decoded.frames else None
