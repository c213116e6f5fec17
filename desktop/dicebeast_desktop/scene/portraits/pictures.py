"""Users' own pictures: checking, decoding and fitting them."""

from bisect import bisect_right
from itertools import accumulate
from math import ceil, sqrt
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QRect, Qt
from PySide6.QtGui import QBitmap, QImage, QImageReader, QPainter, QRegion

from dicebeast import limits
from dicebeast.errors import DicebeastError
from dicebeast_desktop.show.portraits import BASELINE

_FORMATS = (b"png", b"jpeg", b"webp", b"gif")
_LONGEST_SIDE = 1_200
_ANIMATION_PIXELS = 4_000_000  # a long animation is shrunk to fit, so that a full board of them stays in memory
_MOST_FRAMES = 1_000
_SPRITE_SIDE = 200  # anything smaller is taken for pixel art
_KEEP_SHAPE = Qt.AspectRatioMode.KeepAspectRatio
_SMOOTH = Qt.TransformationMode.SmoothTransformation


class DecodedPicture(NamedTuple):
    """A user's picture as frames; a still picture has one."""

    frames: list[QImage]
    ends: list[int]  # the millisecond at which each frame gives way
    pixel_art: bool = False

    def frame_at(self, seconds: float) -> int:
        return bisect_right(self.ends, round(seconds * 1000) % self.ends[-1])


def read_picture(path: Path) -> bytes:
    """The bytes of a picture file that is known to show."""
    try:
        with path.open("rb") as file:
            data = file.read(limits.PICTURE_BYTES + 1)
    except OSError as error:
        raise DicebeastError(f"{path.name} cannot be read: {error.strerror}.") from error
    if len(data) > limits.PICTURE_BYTES:
        raise DicebeastError(f"{path.name} is too large: a picture may be up to {limits.PICTURE_BYTES // 10**6} MB.")
    decode(data, path.name)
    return data


def decode(data: bytes, name: str = "The picture") -> DecodedPicture:
    buffer = QBuffer()
    buffer.setData(data)
    buffer.open(QBuffer.OpenModeFlag.ReadOnly)
    if QImageReader.imageFormat(buffer).data() not in _FORMATS:
        raise DicebeastError(f"{name} is not a PNG, JPEG, WebP or GIF picture.")
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)  # phones store photographs on their side
    width, height = reader.size().width(), reader.size().height()
    if width * height > limits.PICTURE_PIXELS:
        most = limits.PICTURE_PIXELS // 10**6
        raise DicebeastError(f"{name} is too large at {width} × {height}: a picture may have up to {most} megapixels.")
    area = max(1, width * height)
    count = max(1, min(reader.imageCount(), _MOST_FRAMES, 5 * limits.PICTURE_PIXELS // area))
    shrink = min(_LONGEST_SIDE / max(1, width, height), sqrt(_ANIMATION_PIXELS / (area * count)))
    frames: list[QImage] = []
    delays = []
    while len(frames) < count and not (frame := reader.read()).isNull():
        if shrink < 1:
            frame = frame.scaled(ceil(frame.width() * shrink), ceil(frame.height() * shrink), mode=_SMOOTH)
        frames.append(frame.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))
        delay = reader.nextImageDelay()
        delays.append(delay if delay > 10 else 100)  # as browsers treat a GIF that names no speed
    if not frames:
        raise DicebeastError(f"{name} is damaged, and cannot be shown.")
    return DecodedPicture(_trimmed(frames), list(accumulate(delays)), max(width, height) <= _SPRITE_SIDE)


def _trimmed(frames: list[QImage]) -> list[QImage]:
    """The frames without their transparent margins, which would leave a sprite small and floating."""
    used = QRect()
    for frame in frames:
        used = used.united(QRegion(QBitmap.fromImage(frame.createAlphaMask())).boundingRect())
    return frames if used.isEmpty() else [frame.copy(used) for frame in frames]


def fitted(decoded: DecodedPicture, frame: int, side: int) -> QImage:
    picture = decoded.frames[frame]
    floor = max(1, round(side * BASELINE))
    if decoded.pixel_art:
        # Enlarging by a whole number first keeps the pixels square and even, whatever the final size.
        zoom = ceil(floor / max(picture.width(), picture.height()))
        picture = picture.scaled(picture.size() * zoom)
    picture = picture.scaled(floor, floor, _KEEP_SHAPE, _SMOOTH)
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.drawImage((side - picture.width()) // 2, floor - picture.height(), picture)
    return image
