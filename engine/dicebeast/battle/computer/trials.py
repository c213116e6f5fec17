"""The dice on which the computer tries an action out: every way that they can fall, or an even sample of the ways."""

import random
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import count, islice
from typing import TypeVar

from dicebeast.dice.exact import TooManyWays, TypicalRolls
from dicebeast.dice.sources import Dice, StreamDice

T = TypeVar("T")

_SAMPLES = 20  # so that each d20 shows every face once
_FEW_WAYS = 2  # a hit and a miss


def every_way(run: Callable[[Dice], T]) -> list[tuple[T, float]]:
    """Each result with its chance, or none if there are too many."""
    try:
        return [(result, ways / out_of) for result, ways, out_of in TypicalRolls().every_way(run)]
    except TooManyWays:
        return []


def sampled_ways(run: Callable[[Dice], T]) -> list[tuple[T, float]]:
    """As `every_way` if there are very few, and otherwise the same few rolls each time, whatever is being tried."""
    try:
        first = list(islice(TypicalRolls().every_way(run), _FEW_WAYS + 1))
        if len(first) <= _FEW_WAYS:
            return [(result, ways / out_of) for result, ways, out_of in first]
    except TooManyWays:
        pass
    try:
        return [(run(StreamDice(iter(_luck_of(sample)).__next__)), 1 / _SAMPLES) for sample in range(_SAMPLES)]
    except TooManyWays:  # a formula is past a limit
        return []


def _luck_of(sample: int) -> Iterable[float]:
    return (_spread(die)[sample] for die in count())


@lru_cache(256)
def _spread(die: int) -> list[float]:
    """The luck of one die in each sample: evenly spaced from 0 to 1, in an order of its own."""
    luck = random.Random(die).random
    return sorted([(sample + 0.5) / _SAMPLES for sample in range(_SAMPLES)], key=lambda _: luck())
