"""Weapons as they are swung: each points right, with its grip at (0, 0)."""

from dicebeast_desktop.show.drawing import Drawing, Fill, Stroke
from dicebeast_desktop.show.geometry import Box, ellipse, joined, line, polygon, rectangle, smooth
from dicebeast_desktop.show.moves.props import outlined
from dicebeast_desktop.show.palette import BOARD, INK

_STEEL, _WOOD, _GRAIN = "#c9d4e2", "#96633a", "#5e3b20"


def _blade(length: float) -> Drawing:
    return Drawing(
        Box(-16, -16, length + 20, 32),
        (
            *outlined(rectangle(Box(-13, -3, 22, 6), 3), _GRAIN, INK, 2.5),
            *outlined(polygon((10, -5), (length - 12, -5), (length, 0), (length - 12, 5), (10, 5)), _STEEL, INK, 2.5),
            Fill(polygon((10, -5), (length - 12, -5), (length, 0), (10, 0)), "#f6f9ff"),
            *outlined(rectangle(Box(7, -13, 5, 26), 2), BOARD.accent, INK, 2.5),
        ),
    )


SWORD, DAGGER = _blade(92), _blade(52)
CLUB = Drawing(
    Box(-14, -22, 110, 44),
    (
        *outlined(
            smooth((-12, -5), (30, -4), (66, -19), (94, -15), (94, 15), (66, 19), (30, 4), (-12, 5)), _WOOD, INK, 3
        ),
        Fill(joined(ellipse(x, y, 3.4, 2.4) for x, y in ((60, -5), (76, 7), (81, -7), (48, 3))), _GRAIN),
    ),
)
ARROW = Drawing(
    Box(-84, -10, 88, 20),
    (
        Stroke(line((-78, 0), (-8, 0)), INK, 4.5),
        Stroke(line((-78, 0), (-8, 0)), "#d9b27c", 2.4),
        *outlined(polygon((0, 0), (-15, -6), (-11, 0), (-15, 6)), _STEEL, INK, 2),
        *outlined(polygon((-60, 0), (-68, -7), (-81, -7), (-74, 0), (-81, 7), (-68, 7)), "#e2543f", INK, 2),
    ),
)
