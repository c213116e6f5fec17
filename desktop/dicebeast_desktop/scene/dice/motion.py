"""A die's flight, worked backwards from where it rests. It never depends on the number rolled."""

import math
from random import Random
from typing import NamedTuple

from PySide6.QtGui import QQuaternion

ROLL_SECONDS = 0.9

# Each hop as (start, end, height). The first begins in mid-air.
_HOPS = ((-0.16, 0.3, 1.0), (0.3, 0.58, 0.37), (0.58, 0.75, 0.13), (0.75, 0.84, 0.035))
_TOSS = ((-0.04, 0.62, 1.0), (0.62, 0.82, 0.14))


class Pose(NamedTuple):
    """Where a die is in its flight, and how it is rotated."""

    to_go: float  # the share of its way across the table that is left
    height: float  # as a share of its highest
    rotation: QQuaternion  # from the way it will rest
    flips: int  # half turns left, counted from edge on


class Flight:
    """One die's random bounces and tumble, as a function of time."""

    def __init__(self, rng: Random, disc: bool) -> None:
        self._hops = _TOSS if disc else _HOPS
        heading = rng.uniform(-0.25, 0.25) + (0 if disc else rng.uniform(0.9, 1.7))
        self._axis = (math.cos(heading), math.sin(heading), 0.0)
        self._tumble = math.pi * (rng.uniform(5, 7) if disc else rng.uniform(3.2, 4.6))
        self._twist = rng.choice((-1, 1)) * (rng.uniform(0.3, 0.9) if disc else rng.uniform(2, 4))
        self._share = rng.uniform(0.86, 1)  # a handful does not land as one

    def pose(self, seconds: float) -> Pose:
        done = min(1, seconds / (ROLL_SECONDS * self._share))
        height = 0.0
        for start, end, top in self._hops:
            if start <= done < end:
                height = top * 4 * (done - start) * (end - done) / (end - start) ** 2
        rolling = max(0, 1 - done / 0.86)
        rocking = max(0, (done - 0.72) / 0.28)
        angle = self._tumble * rolling**1.45 - 0.5 * math.sin(rocking * math.pi) ** 2 * (1 - rocking)
        twist = QQuaternion.fromAxisAndAngle(0, 0, 1, math.degrees(self._twist * (1 - done) ** 2))
        tumble = QQuaternion.fromAxisAndAngle(*self._axis, math.degrees(-angle))
        return Pose(rolling**1.8, height, tumble * twist, round(angle / math.pi))
