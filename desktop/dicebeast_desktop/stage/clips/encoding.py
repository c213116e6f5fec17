"""Turns a film into a GIF or a WebP file, as large a picture as fits a limit of bytes."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from math import ceil, sqrt

from PIL import GifImagePlugin, Image, ImageChops, WebPImagePlugin
from PySide6.QtCore import QSize

from dicebeast.lab.workers import Cancelled, Work
from dicebeast_desktop.stage.clips.film import Film
from dicebeast_desktop.widgets.background import in_window_thread

GIF, WEBP = GifImagePlugin.GifImageFile.format, WebPImagePlugin.WebPImageFile.format
MOST_BYTES = 10_000_000  # Discord's limit, whichever way a megabyte is counted
_WIDEST = {GIF: 800, WEBP: 960}
_MOST_PIXELS = {GIF: 130_000_000, WEBP: 400_000_000}  # of all frames: Pillow holds a GIF's in memory
_SMOOTH_SECONDS = 30  # a longer film has half the frames in a second
_PALETTE_FRAMES = 24
_DITHER = bytes((0, 4, 1, 5, 6, 2, 7, 3, 1, 5, 0, 4, 7, 3, 6, 2))  # 4 × 4

Frame = Callable[[float], Image.Image]


def encode_clip(film: Film, kind: str, work: Work, most_bytes: int = MOST_BYTES) -> bytes:
    """Encodes a film. A file that turns out too large is made again, smaller, and progress then starts over."""
    frame_ms = 50 if film.seconds <= _SMOOTH_SECONDS else 100
    times = [number * frame_ms / 1000 for number in range(ceil(film.seconds * 1000 / frame_ms))]
    width = min(_WIDEST[kind], sqrt(_MOST_PIXELS[kind] / len(times) * 16 / 9))
    while True:
        size = QSize(16, 9) * int(width // 16)
        frame, file = partial(_frame, film, size, work), BytesIO()
        if kind == GIF:
            frames = _Frames(_in_one_palette(frame, times, size), times, work)
            frames.save(file, GIF, save_all=True, duration=frame_ms, loop=0, optimize=True)
        else:
            # A key frame wipes the traces that moving things leave. Pillow's one in five would triple the size.
            _Frames(frame, times, work).save(
                file, WEBP, save_all=True, duration=frame_ms, quality=80, method=2, kmin=25, kmax=40
            )
        if len(data := file.getvalue()) <= most_bytes:
            return data
        width = 0.95 * size.width() * (most_bytes / len(data)) ** 0.7


def _frame(film: Film, size: QSize, work: Work, seconds: float) -> Image.Image:
    if work.cancel.is_set():
        raise Cancelled
    image = in_window_thread(work, partial(film.paint, *film.script_at(seconds), size))
    return Image.frombytes("RGB", (size.width(), size.height()), bytes(image.constBits()), "raw", "BGRX")


def _in_one_palette(frame: Frame, times: list[float], size: QSize) -> Frame:
    """Gives all frames one palette and a fixed dither, so that what keeps still neither flickers nor costs bytes."""
    width, height = size.width(), size.height()
    samples = times[:: ceil(len(times) / _PALETTE_FRAMES)]
    sheet = Image.new("RGB", (width // 2, height // 2 * len(samples)))
    for place, seconds in enumerate(samples):
        sheet.paste(
            frame(seconds).resize((width // 2, height // 2), Image.Resampling.NEAREST), (0, place * (height // 2))
        )
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2000)  # the last is left for transparency
    rows = b"".join(_DITHER[4 * (y % 4) : 4 * (y % 4) + 4] * (width // 4) for y in range(height))
    dither = Image.frombytes("L", (width, height), rows).convert("RGB")

    def indexed(seconds: float) -> Image.Image:
        return ImageChops.add(frame(seconds), dither, offset=-3).quantize(palette=palette, dither=Image.Dither.NONE)

    return indexed


class _Frames(Image.Image):
    """An animation that makes each frame as Pillow seeks to it, so that they are never all held at once."""

    def __init__(self, frame: Frame, times: list[float], work: Work) -> None:
        super().__init__()
        self._make, self._times, self._work = frame, times, work
        self.n_frames, self._number = len(times), -1
        self.seek(0)

    def tell(self) -> int:
        return self._number

    def seek(self, frame: int) -> None:
        if frame >= self.n_frames:
            raise EOFError
        if frame > self._number:  # Pillow goes back to the first when it has finished
            made = self._make(self._times[frame])
            self.im, self._mode, self._size, self.palette = made.im, made.mode, made.size, made.palette
            self._number = frame
            if self._work.progress:
                self._work.progress(frame, self.n_frames)
