"""Reads a sound file that the GM has chosen, and checks that it plays."""

from pathlib import Path
from typing import NamedTuple

from dicebeast import limits
from dicebeast.errors import DicebeastError
from dicebeast.exchange.files import megabytes
from dicebeast_desktop.scene.sound.mixer import CHANNELS, MOST_FRAMES, RATE, decoded

KINDS = "Sounds (*.wav *.mp3 *.ogg *.flac)"


class Limit(NamedTuple):
    """How large a file for one purpose may be."""

    purpose: str
    size: int
    seconds: int | None = None

    def __str__(self) -> str:
        length = f" and {self.seconds} seconds" if self.seconds else ""
        return f"WAV, MP3, Ogg Vorbis or FLAC, up to {megabytes(self.size)}{length}"


SHORT = Limit("a sound", limits.SOUND_BYTES, limits.SOUND_SECONDS)
MUSIC = Limit("music", limits.MUSIC_BYTES)


def read_sound(path: Path, limit: Limit) -> bytes:
    with path.open("rb") as file:
        data = file.read(limit.size + 1)
    if len(data) > limit.size:
        raise DicebeastError(f"{path.name} is too large: {limit.purpose} may be up to {megabytes(limit.size)}.")
    seconds = seconds_in(data, limit.seconds or 0)
    if not seconds:
        raise DicebeastError(f"{path.name} cannot be played. Save it as WAV, MP3, Ogg Vorbis or FLAC.")
    if limit.seconds and seconds > limit.seconds:
        raise DicebeastError(f"{path.name} is too long: {limit.purpose} may last up to {limit.seconds} seconds.")
    return data


def seconds_in(data: bytes, enough: float) -> float:
    """How long a file plays. It stops counting once past `enough`."""
    stream, seconds = decoded(data), 0.0
    try:
        while seconds <= enough:
            seconds += len(stream.send(MOST_FRAMES)) / CHANNELS / RATE
    except StopIteration:
        pass
    return seconds
