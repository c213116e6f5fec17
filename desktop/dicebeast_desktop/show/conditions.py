"""The marks that stay on a creature while it has a condition, in its portrait's own space."""

from collections.abc import Iterator
from functools import lru_cache

from dicebeast_desktop.show.colours import faded
from dicebeast_desktop.show.drawing import Drawing, Fill, Group, Linear, Shape, Stroke, Text
from dicebeast_desktop.show.elements import element_of, particle_shapes
from dicebeast_desktop.show.geometry import Box, Matrix, ellipse, line, polygon
from dicebeast_desktop.show.palette import INK, tone

# Each condition has places of its own, so that several can be seen at once: x, y, size and turn.
_PARTICLES = {
    "burn": ((-30, -9, 0.95, 0), (-13, -4, 0.6, 0), (27, -8, 0.85, 0), (-34, -36, 0.5, 0), (35, -30, 0.45, 0)),
    "poison": ((-27, -52, 0.62, 0), (-35, -66, 0.42, 0), (-26, -77, 0.3, 0), (33, -44, 0.5, 0), (39, -57, 0.33, 0)),
    "paralysis": ((-37, -46, 0.85, 65), (38, -55, 0.8, -60), (-28, -18, 0.65, -40), (33, -20, 0.7, 50)),
    "confusion": ((-17, -83, 0.45, 10), (4, -78, 0.55, 40), (19, -86, 0.4, 70)),
}  # fmt: skip


@lru_cache(maxsize=64)
def condition_marks(tones: frozenset[str]) -> Drawing:
    """The marks drawn on a creature for the tones of its chips. Most tones have no mark."""
    return Drawing(Box(-50, -94, 100, 100), tuple(shape for name in sorted(tones) for shape in _marks(name)))


def _marks(name: str) -> Iterator[Shape]:
    if name == "freeze":
        block = polygon((-42, 2), (-46, -44), (-30, -76), (-8, -70), (10, -88), (36, -68), (46, -32), (40, 2))
        yield Fill(block, Linear(-30, -80, 30, 0, ((0, faded("#e8fcff", 0.6)), (1, faded("#58bdf0", 0.55)))))
        yield Stroke(block, "#e8fcff", 1.4)
        yield Stroke(line((-30, -76), (-24, -40), (-42, 2)), faded("#ffffff", 0.6), 1)
        yield Stroke(line((10, -88), (24, -46), (46, -32)), faded("#ffffff", 0.6), 1)
    elif name == "sleep":
        for x, y, height in ((20, -62, 8), (29, -72, 11), (39, -84, 14)):
            yield Text("Z", x, y, height, tone("sleep"), outline=INK, outline_width=2.2)
    elif name == "confusion":
        yield Stroke(ellipse(0, -84, 23, 6), faded(tone("confusion"), 0.9), 1.4)
    for x, y, size, turn in _PARTICLES.get(name, ()):
        yield Group(particle_shapes(element_of(name)), Matrix().moved(x, y).scaled(size, size).turned(turn))
