"""A die's flight, worked backwards from where it rests. It never depends on the number rolled."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from dicebeast_desktop.show.dice.pictures import POSES

ROLL_SECONDS = 0.9

# Each hop as (start, end, height), in shares of the flight. The first begins in mid-air.
_HOPS = ((-0.16, 0.3, 1.0), (0.3, 0.58, 0.37), (0.58, 0.76, 0.13), (0.76, 0.86, 0.035))
BOUNCE_SECONDS = tuple(0.9 * end * ROLL_SECONDS for _, end, _ in _HOPS)  # of an early die; they differ a little
_TOSS = ((-0.04, 0.62, 1.0), (0.62, 0.82, 0.14))
_FACE_UP = 0.74  # the share of the flight after which the die only rocks
_ROCKING = ((0.81, 1.0), (0.87, 0.5), (0.93, -0.3), (1.0, 0.0))  # when, and how far it leans
_SLOWING = 1.3


class Moment(NamedTuple):
    """Where a die is at one point of its flight."""

    done: float  # the share of the flight's time that has passed
    to_go: float  # the share of its way across the table that is left
    height: float  # as a share of its highest
    pose: int | None  # of its tumble; None once its result is up
    lean: float = 0  # in degrees


def flight(rng: Random, disc: bool, direction: int, stride: int = 1) -> Iterator[Moment]:
    """One die's bounces and tumble, rightwards for a `direction` of 1. It shows every `stride`th pose."""
    hops, share = _TOSS if disc else _HOPS, rng.uniform(0.86, 1)  # a handful does not land as one

    def moment(done: float, pose: int | None, lean: float = 0) -> Moment:
        heights = (top * 4 * (done - start) * (end - done) / (end - start) ** 2 for start, end, top in hops)
        return Moment(done * share, max(0, 1 - done / 0.9) ** 1.8, max(0, *heights), pose, lean)

    poses = rng.randint(2 * POSES, 2 * POSES + 6) if disc else rng.randint(POSES + 5, POSES + 13)
    for left in range(poses - poses % stride, 0, -stride):
        yield moment(_FACE_UP * (1 - (left / poses) ** (1 / _SLOWING)), -left * direction % POSES)
    yield moment(_FACE_UP, None)
    furthest = direction * rng.uniform(7, 13)
    for done, lean in _ROCKING:
        yield moment(done, None, furthest * lean)
