"""Keyframes over drawings. `pose_at` is all the arithmetic that a player does; its twin is web/board/keys.js."""

from bisect import bisect_right
from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from dicebeast.battle.state import NOBODY
from dicebeast_desktop.show.drawing import Drawing
from dicebeast_desktop.show.geometry import Box, Matrix, rectangle


class Ease(IntEnum):
    """How a track travels from the key before to this one."""

    LINEAR = 0
    IN = 1  # gathers speed
    OUT = 2  # slows down
    SMOOTH = 3  # does both
    POP = 4  # goes a little too far, and comes back
    JUMP = 5  # stays as it was until the key's time


class Layer(IntEnum):
    """What lies over what. Within a layer, later tracks lie over earlier ones."""

    BACKDROP = 0
    GROUND = 1
    FIGURES = 2
    EFFECTS = 3
    CARDS = 4
    DICE = 5
    WORDS = 6


class Key(NamedTuple):
    """A drawing's pose at one time: scaled, then turned, about its (0, 0), which is then put at (x, y)."""

    at: float  # seconds at normal speed
    x: float
    y: float
    opacity: float = 1  # more counts as 1, so that a fade can start late
    scale_x: float = 1
    scale_y: float = 1
    turn: float = 0
    ease: Ease = Ease.LINEAR
    arc: float = 0  # how high it is lobbed on the way to this key
    frame: int = 0  # which of the track's drawings shows from now on
    tint: float = 0  # how far its silhouette is filled with `colour`
    colour: str = "#ffffff"


class Track(NamedTuple):
    """One thing on the board. It shows from its first key until its last, or for good if it `stays`."""

    drawings: tuple[Drawing, ...]
    keys: tuple[Key, ...]
    layer: Layer = Layer.EFFECTS
    size: float = 1  # board units to one of the drawing's. It is rasterised at this size, which the keys then scale
    stays: bool = False
    loop: float = 0  # its last so many seconds repeat for ever
    tip: str = ""  # the GM's tooltip, which is never sent
    fighter: int = NOBODY  # whom a click on it picks

    def reach(self, pose: Key) -> Box:
        """The box that the drawing covers in a pose."""
        placing = (
            Matrix().moved(pose.x, pose.y).turned(pose.turn).scaled(pose.scale_x * self.size, pose.scale_y * self.size)
        )
        return rectangle(self.drawings[pose.frame].box).mapped(placing).bounds()


_CURVES: dict[Ease, Callable[[float], float]] = {
    Ease.LINEAR: lambda t: t,
    Ease.IN: lambda t: t * t,
    Ease.OUT: lambda t: 1 - (1 - t) ** 3,
    Ease.SMOOTH: lambda t: t * t * (3 - 2 * t),
    Ease.POP: lambda t: 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2,
    Ease.JUMP: lambda t: 0,
}


def pose_at(track: Track, seconds: float) -> Key | None:
    """The track's pose at a time, or None while it does not show."""
    keys = track.keys
    last = keys[-1]
    if seconds >= last.at:
        if not track.loop:
            return last if track.stays else None
        seconds = last.at - track.loop + (seconds - last.at) % track.loop
    index = bisect_right(keys, seconds, key=lambda key: key.at)
    return between(keys[index - 1], keys[min(index, len(keys) - 1)], seconds) if index else None


def between(start: Key, end: Key, seconds: float) -> Key:
    if (
        end.ease is Ease.JUMP
        or end.at <= start.at
        or (start[1:7] == end[1:7] and start.tint == end.tint and not end.arc)
    ):
        return start
    t = _CURVES[end.ease]((seconds - start.at) / (end.at - start.at))
    return Key(
        seconds,
        start.x + (end.x - start.x) * t,
        start.y + (end.y - start.y) * t - end.arc * 4 * t * (1 - t),
        min(1, start.opacity + (end.opacity - start.opacity) * t),
        start.scale_x + (end.scale_x - start.scale_x) * t,
        start.scale_y + (end.scale_y - start.scale_y) * t,
        start.turn + (end.turn - start.turn) * t,
        frame=start.frame,
        tint=start.tint + (end.tint - start.tint) * t,
        colour=end.colour if end.tint else start.colour,
    )
