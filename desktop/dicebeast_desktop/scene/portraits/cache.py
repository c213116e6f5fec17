"""Gives the portrait for a Look, and caches the recent ones."""

from collections.abc import Callable

from PySide6.QtGui import QPixmap, QTransform

from dicebeast.battle.view_model import Look
from dicebeast.errors import DicebeastError
from dicebeast_desktop.scene.portraits.pictures import DecodedPicture, decode, fitted
from dicebeast_desktop.scene.rasterise import rasterise
from dicebeast_desktop.show.portraits import Face, drawn_portrait
from dicebeast_desktop.widgets.picture_cache import PictureCache

Pictures = Callable[[str], bytes | None]

_THUMBNAIL = 48  # device pixels, below which shading and fine lines only muddy the figure
_portraits: PictureCache[QPixmap] = PictureCache(64_000_000)
_decoded_pictures: PictureCache[DecodedPicture] = PictureCache(96_000_000)


def portrait(
    look: Look,
    size: int,
    ratio: float = 1.0,
    pictures: Pictures | None = None,
    faces_left: bool | None = None,
    seconds: float = 0.0,
    face: Face = "calm",
) -> QPixmap:
    """A transparent square, `size` logical pixels wide, with the feet at 94% of its height.

    With no `faces_left`, a drawing faces right and a picture is as it was made. `seconds` picks a picture's frame.
    """
    side = max(1, round(size * ratio))
    decoded = decoded_picture(look.picture, pictures)
    frame = decoded.frame_at(seconds) if decoded else 0
    made_facing_left = bool(decoded) and not look.flip_picture
    mirrored = faces_left is not None and faces_left != made_facing_left
    key = (look.picture, frame, mirrored, side, ratio) if decoded else (look, face, mirrored, side, ratio)
    pixmap = _portraits.get(key)
    if pixmap is None:
        if decoded:
            image = fitted(decoded, frame, side)
        else:
            image = rasterise(drawn_portrait(look, face, thumbnail=side <= _THUMBNAIL), side / 100)
        pixmap = QPixmap.fromImage(image.transformed(QTransform.fromScale(-1, 1)) if mirrored else image)
        pixmap.setDevicePixelRatio(ratio)
        _portraits.put(key, pixmap, side * side)
    return QPixmap(pixmap)  # shares the pixels, until a caller paints on it


def is_animated(look: Look, pictures: Pictures | None) -> bool:
    decoded = decoded_picture(look.picture, pictures)
    return decoded is not None and len(decoded.frames) > 1


def decoded_picture(name: str, pictures: Pictures | None) -> DecodedPicture | None:
    """A user's picture by its id, or None if it is missing or damaged."""
    if not name or pictures is None:
        return None
    decoded = _decoded_pictures.get(name)  # a picture's id is a digest of its bytes, so this is never stale
    if decoded is None:
        data = pictures(name)
        if data is None:
            return None
        try:
            decoded = decode(data)
        except DicebeastError:
            decoded = DecodedPicture([], [])
        _decoded_pictures.put(name, decoded, sum(frame.width() * frame.height() for frame in decoded.frames))
    return decoded if decoded.frames else None
