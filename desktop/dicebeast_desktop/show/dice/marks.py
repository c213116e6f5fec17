"""What shows how a die counted. Each mark has a shape of its own, so that none rests on colour."""

import math
from enum import Enum, auto
from functools import cache

from dicebeast.battle.events import Verdict
from dicebeast.dice.rolls import Read, Roll, Successes
from dicebeast_desktop.show.colours import faded
from dicebeast_desktop.show.drawing import Drawing, Fill, Group, Radial, Shape, Stroke
from dicebeast_desktop.show.geometry import Box, Matrix, Path, ellipse, joined, line, polygon
from dicebeast_desktop.show.palette import BOARD, INK

TICK = line((-6.5, 0.5), (-2, 5.5), (7, -5.5))
CROSS = joined([line((-5.5, -5.5), (5.5, 5.5)), line((-5.5, 5.5), (5.5, -5.5))])
_FEWEST_SIDES = 8  # of a die whose best and worst faces are rare enough to be an event
_FLAME = "#ff8a3c"


class Mark(Enum):
    """How one die of a roll counted."""

    NONE = auto()
    DROPPED = auto()
    SUCCESS = auto()
    NO_SUCCESS = auto()
    EXPLODES = auto()
    BEST = auto()
    WORST = auto()

    @property
    def counts(self) -> bool:
        return self not in (Mark.DROPPED, Mark.NO_SUCCESS)


def marks_of(roll: Roll, verdict: Verdict | None = None) -> list[Mark]:
    """The mark of each of a roll's dice."""
    read, dropped = roll.request.read, roll.dropped()
    if isinstance(read, Successes):
        return [Mark.NO_SUCCESS if die in dropped else Mark.SUCCESS for die in range(len(roll.faces))]
    if read is Read.EXPLODING:
        return [Mark.EXPLODES if face == roll.request.sides else Mark.NONE for face in roll.faces]
    kept = _extreme(roll, verdict) if len(roll.faces) - len(dropped) == 1 else Mark.NONE
    return [Mark.DROPPED if die in dropped else kept for die in range(len(roll.faces))]


def _extreme(roll: Roll, verdict: Verdict | None) -> Mark:
    """Whether a lone die shows its best or worst face. One that is not judged must be a d20, where high is good."""
    sides, face = roll.request.sides, roll.result()
    if sides < _FEWEST_SIDES or (not verdict and sides != 20):
        return Mark.NONE
    best, worst = (1, sides) if verdict and verdict.at_most else (sides, 1)
    if face == best and (not verdict or verdict.succeeded):
        return Mark.BEST
    return Mark.WORST if face == worst and not (verdict and verdict.succeeded) else Mark.NONE


def star(points: int, outer: float, inner: float) -> Path:
    reaches = ((math.pi * step / points, inner if step % 2 else outer) for step in range(2 * points))
    return polygon(*((round(far * math.sin(angle), 1), round(-far * math.cos(angle), 1)) for angle, far in reaches))


@cache
def badge(mark: Mark) -> Drawing | None:
    """The small sign that sits on a die's corner, where its number stays readable."""
    skull = joined([ellipse(0, -1.5, 8, 7.5), polygon((-4.5, 3), (4.5, 3), (4.5, 9), (-4.5, 9))])
    signs: dict[Mark, tuple[str, tuple[Shape, ...]]] = {
        Mark.DROPPED: ("#c3c9d9", (Stroke(CROSS, INK, 4),)),
        Mark.SUCCESS: (BOARD.good, (Stroke(TICK, INK, 4),)),
        Mark.EXPLODES: (BOARD.accent, (Stroke(joined([line((-7, 0), (7, 0)), line((0, -7), (0, 7))]), INK, 4),)),
        Mark.BEST: (BOARD.accent, (Fill(star(5, 11.5, 5), INK),)),
        Mark.WORST: (
            BOARD.bad,
            (Fill(skull, INK), Fill(joined(ellipse(x, -0.5, 2.4) for x in (-3.4, 3.4)), BOARD.bad)),
        ),
    }
    if mark not in signs:
        return None
    colour, sign = signs[mark]
    disc = ellipse(0, 0, 14.5)
    return Drawing(Box.around(0, 0, 34, 34), (Stroke(disc, INK, 4), Fill(disc, colour), *sign))


@cache
def halo(mark: Mark) -> Drawing | None:
    """What lies behind a die whose face is an event."""
    shapes: tuple[Shape, ...]
    if mark is Mark.BEST:
        rays = Radial(0, 0, 84, ((0.4, "#fff6d0"), (0.72, BOARD.accent), (1, faded(BOARD.accent, 0.5))))
        shapes = Group((Fill(star(12, 70, 44), rays),), Matrix().turned(15)), Fill(star(12, 84, 40), rays)
    elif mark is Mark.EXPLODES:
        shapes = Fill(star(9, 76, 50), _FLAME), Fill(star(9, 66, 44), "#ffe9a3")
    elif mark is Mark.WORST:
        gloom = Radial(0, 0, 74, ((0.55, "#c81e3a"), (1, "#3a0712")))
        shapes = Stroke(star(7, 72, 50), "#ff5468", 4), Fill(star(7, 72, 50), gloom)
    else:
        return None
    return Drawing(Box.around(0, 0, 170, 170), shapes)


@cache
def shadow() -> Drawing:
    """A die's shadow, about the point where it touches the table."""
    stops = tuple((step / 4, faded("#04060e", 0.3 + 0.3 * math.cos(step / 4 * math.pi))) for step in range(5))
    blot = Fill(ellipse(0, 0, 62), Radial(0, 0, 62, stops))
    return Drawing(Box.around(0, 0, 124, 50), (Group((blot,), Matrix().scaled(1, 0.4)),))
