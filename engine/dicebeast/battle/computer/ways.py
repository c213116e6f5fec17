"""The dice on which the computer tries an action out: every way that they can fall, or an even sample of the ways."""

import random
from collections.abc import Callable
from functools import lru_cache
from math import floor
from typing import Any, TypeVar

from dicebeast.dice.exact import TooManyWays, TypicalRolls, typical_totals
from dicebeast.dice.rolls import Read
from dicebeast.dice.sources import Dice, StreamDice

T = TypeVar("T")
# How much more HP the target may lose than it did in a run, each with its share of that run's chance.
Extras = tuple[tuple[int, float], ...]
NO_EXTRAS: Extras = ((0, 1.0),)

_TOTAL = Read.TOTAL  # an enum's members are slow to look up
SAMPLES = 20  # so that each d20 shows every face once


def every_way(run: Callable[[Dice], T], purpose: str, fatal: float) -> list[tuple[T, float, Extras]]:
    """Each result of `run` with its chance, or none if there are too many.

    A roll for `purpose` is a loss of HP that nothing later depends on. One run therefore serves for all of that roll's
    results, unless one of them is `fatal` or more.
    """
    dice = _LossRolls(purpose, fatal)
    try:
        return [(result, ways / out_of, dice.take_extras()) for result, ways, out_of in dice.every_way(run)]
    except TooManyWays:
        return []


class _LossRolls(TypicalRolls):
    def __init__(self, purpose: str, fatal: float) -> None:
        super().__init__()
        self._purpose, self._fatal, self._extras = purpose, fatal, NO_EXTRAS

    def decide(
        self,
        roller: int,
        purpose: str,
        sides: int,
        meaning: Callable[[int], Any],
        dice: int = 1,
        read: Read = Read.TOTAL,
    ) -> Any:
        if purpose == self._purpose and self._extras is NO_EXTRAS:
            losses = self.rolls(sides, dice, read).map(meaning)
            if max(losses.results)[0] < self._fatal:
                first = losses.results[0][0]
                self._extras = tuple([(lost - first, ways / losses.ways) for lost, ways in losses.results])
                return first
        return super().decide(roller, purpose, sides, meaning, dice, read)

    def take_extras(self) -> Extras:
        extras, self._extras = self._extras, NO_EXTRAS
        return extras


def sampled_ways(run: Callable[[Dice], T], samples: int) -> list[tuple[T, float, Extras]]:
    """As `every_way`, but over the same few rolls each time, whatever is being tried."""
    waiting, ways = [list(range(samples))], []
    try:
        while waiting:
            dice = _Samples(samples, waiting.pop(), waiting)
            ways.append((run(dice), len(dice.together) / samples, NO_EXTRAS))
    except TooManyWays:  # a formula is past a limit
        return []
    return ways


class _Samples(StreamDice):
    """Dice that play several samples in one run, for as long as their rolls agree.

    A sample that differs gets a later run.
    """

    def __init__(self, samples: int, together: list[int], waiting: list[list[int]]) -> None:
        self._samples, self.together, self._waiting, self._rolled = samples, together, waiting, 0

    def luck(self) -> float:
        if len(self.together) > 1:
            self._waiting += [[sample] for sample in self.together[1:]]
            del self.together[1:]
        self._rolled += 1
        return _spread(self._samples, self._rolled - 1)[self.together[0]]

    def decide(
        self, roller: int, purpose: str, sides: int, meaning: Callable[[int], T], dice: int = 1, read: Read = Read.TOTAL
    ) -> T:
        if read is not _TOTAL:
            return super().decide(roller, purpose, sides, meaning, dice, read)
        totals = _totals(self._samples, self._rolled, sides, dice)
        self._rolled += 1
        if len(self.together) == 1:
            return meaning(totals[self.together[0]])
        groups: dict[T, list[int]] = {}
        for sample in self.together:
            groups.setdefault(meaning(totals[sample]), []).append(sample)
        meant, self.together = groups.popitem()
        self._waiting += groups.values()
        return meant

    def at_most(self, roller: int, purpose: str, sides: int, most: int) -> bool:
        return self.decide(roller, purpose, sides, most.__ge__)


@lru_cache(1024)
def _totals(samples: int, die: int, sides: int, dice: int) -> list[int]:
    """What one roll comes to in each sample."""
    totals = range(1, sides + 1) if dice == 1 else typical_totals(sides, dice)
    return [totals[floor(luck * len(totals))] for luck in _spread(samples, die)]


@lru_cache(256)
def _spread(samples: int, die: int) -> list[float]:
    """The luck of one die in each sample: evenly spaced from 0 to 1, in an order of its own."""
    luck = random.Random(die).random
    return sorted([(sample + 0.5) / samples for sample in range(samples)], key=lambda _: luck())
