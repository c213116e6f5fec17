"""The still parts of the board, such as text and panels, and the tracks that show them for a while."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from math import inf
from typing import Literal, NamedTuple

from dicebeast.battle.state import NOBODY
from dicebeast_desktop.show.colours import faded
from dicebeast_desktop.show.drawing import Drawing, Fill, Shape, Stroke, Text
from dicebeast_desktop.show.geometry import Box, joined, line, rectangle
from dicebeast_desktop.show.lettering import elided
from dicebeast_desktop.show.palette import BOARD, INK
from dicebeast_desktop.show.tracks import Key, Layer, Track

Draw = Callable[..., Iterable[Shape]]  # draw(box, *arguments), where the box is centred on (0, 0)
STAR = (10, 0), (3, 3), (0, 10), (-3, 3), (-10, 0), (-3, -3), (0, -10), (3, -3)
_FADE = 0.25


class Piece(NamedTuple):
    """A drawing in its place."""

    box: Box
    drawing: Drawing
    tip: str = ""
    fighter: int = NOBODY  # whom a click on it picks
    opacity: float = 1
    is_hp_bar: bool = False

    def track(self, layer: Layer, *keys: Key, stays: bool = False) -> Track:
        return Track((self.drawing,), keys, layer, stays=stays, tip=self.tip, fighter=self.fighter)

    def key(self, at: float, opacity: float = 1) -> Key:
        return Key(at, self.box.cx, self.box.cy, opacity * self.opacity)


def piece(box: Box, draw: Draw, *arguments: Hashable, tip: str = "", fighter: int = NOBODY) -> Piece:
    return Piece(box, drawn(round(box.w, 2), round(box.h, 2), draw, *arguments), tip, fighter)


@lru_cache(maxsize=1024)
def drawn(width: float, height: float, draw: Draw, *arguments: Hashable) -> Drawing:
    box = Box.around(0, 0, width, height)
    return Drawing(box, tuple(draw(box, *arguments)))


def held(changes: Sequence[tuple[float, Iterable[Piece]]], layer: Layer, fading: bool = False) -> list[Track]:
    """Tracks for pieces that change at the given times. The last stay.

    They fade in and out where there are none before or after them, or always if `fading`.
    """
    spans: list[tuple[int, Track]] = []
    showing: dict[Piece, tuple[int, float, bool]] = {}  # each one's depth, start and whether it fades in
    for number, (at, pieces) in enumerate([*changes, (inf, ())]):
        now = {each: showing.get(each) for each in pieces}
        for each, (depth, start, fades_in) in showing.items():
            if each not in now and at > start:
                spans.append((depth, _span(each, layer, start, at, fades_in, fading or not now)))
        fades_in = number > 0 and (fading or not showing)
        # A piece that is kept lies as deep as it ever needs to, so that a panel that is replaced stays under it.
        showing = {
            each: (max(depth, known[0]), *known[1:]) if known else (depth, at, fades_in)
            for depth, (each, known) in enumerate(now.items())
        }
    return [track for _, track in sorted(spans, key=lambda span: span[0])]


def _span(each: Piece, layer: Layer, start: float, end: float, fades_in: bool, fades_out: bool) -> Track:
    fade = min(_FADE, (end - start) / 2)
    keys = [each.key(start, 0), each.key(start + fade)] if fades_in else [each.key(start)]
    if end != inf:
        keys += [each.key(end - fade), each.key(end, 0)] if fades_out else [each.key(end)]
    return each.track(layer, *keys, stays=end == inf)


def words(
    box: Box,
    text: str,
    size: float,
    colour: str = BOARD.text,
    bold: bool = False,
    align: Literal["left", "center", "right"] = "center",
) -> list[Shape]:
    x = {"left": box.x, "center": box.cx, "right": box.right}[align]
    return [Text(elided(text, size, bold, box.w), x, box.cy, size, colour, bold, align, max(1, box.w))]


def outlined_words(box: Box, text: str, size: float, colour: str) -> list[Shape]:
    """Text with a dark outline, which reads on any backdrop."""
    room = box.w - size / 3
    return [
        Text(elided(text, size, True, room), box.cx, box.cy, size, colour, True, "center", room, INK, 2.5 + size / 9)
    ]


def rounded(box: Box, colour: str, radius: float = 99) -> list[Shape]:
    return [Fill(rectangle(box, radius), colour)]


def cross(box: Box, colour: str, width: float) -> list[Shape]:
    strokes = line((box.x, box.y), (box.right, box.bottom)), line((box.right, box.y), (box.x, box.bottom))
    return [Stroke(joined(strokes), colour, width)]


def panel(box: Box, radius: float = 99, outline: str = "") -> list[Shape]:
    path = rectangle(box.grown(-1), radius)
    return [Fill(path, faded(BOARD.window, 0.93)), Stroke(path, outline or BOARD.line, 2 if outline else 1)]


def pill(box: Box, text: str, size: float, bold: bool = False, outline: str = "") -> list[Shape]:
    inner = Box.around(box.cx, box.cy, box.w - size, box.h)
    return [*panel(box, outline=outline), *words(inner, text, size, BOARD.text, bold)]
