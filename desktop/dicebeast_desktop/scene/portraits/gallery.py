"""Hands out portraits, and remembers the recent ones."""

from collections.abc import Callable

from PySide6.QtGui import QPixmap

from dicebeast.battle.view_model import Look
from dicebeast.errors import DicebeastError
from dicebeast_desktop.scene.portraits.drawing import draw
from dicebeast_desktop.scene.portraits.pictures import Reel, decode, fitted
from dicebeast_desktop.widgets.recent import Recent

Pictures = Callable[[str], bytes | None]


_portraits: Recent[QPixmap] = Recent(64_000_000)
_reels: Recent[Reel] = Recent(96_000_000)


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
    reel = _reel(look, pictures)
    frame = reel.frame_at(seconds) if reel else 0
    key = (look.picture, frame, side, ratio) if reel else (look, mirrored, side, ratio)
    pixmap = _portraits.get(key)
    if pixmap is None:
        pixmap = QPixmap.fromImage(fitted(reel, frame, side) if reel else draw(look, side, mirrored, ratio))
        pixmap.setDevicePixelRatio(ratio)
        _portraits.keep(key, pixmap, side * side)
    return QPixmap(pixmap)  # shares the pixels, until a caller paints on it


def is_animated(look: Look, pictures: Pictures | None) -> bool:
    reel = _reel(look, pictures)
    return reel is not None and len(reel.frames) > 1


def _reel(look: Look, pictures: Pictures | None) -> Reel | None:
    if not look.picture or pictures is None:
        return None
    reel = _reels.get(look.picture)  # a picture's id is a digest of its bytes, so this is never stale
    if reel is None:
        data = pictures(look.picture)
        if data is None:
            return None
        try:
            reel = decode(data)
        except DicebeastError:
            reel = Reel([], [])
        _reels.keep(look.picture, reel, sum(frame.width() * frame.height() for frame in reel.frames))
    return reel if reel.frames else None
