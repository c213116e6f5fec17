"""A spread: the results that a roll can have, each with its number of ways."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import Generic, TypeVar

from dicebeast.errors import DicebeastError

T = TypeVar("T")
U = TypeVar("U")
V = TypeVar("V")

_MOST_PAIRS = 3_000_000  # beyond this, exact odds would take more than a moment


class TooManyWays(DicebeastError):
    def __init__(self, why: str = "The dice can fall in too many ways to work out the exact odds.") -> None:
        super().__init__(why)


class TooManyPaths(TooManyWays):
    """No one roll is too large, but there are too many in a row. A sample of them is still quick."""


@dataclass(eq=False, slots=True)  # never changed, but a frozen one is slow to make
class Spread(Generic[T]):
    """The results of a roll, each with its number of ways.

    Whole numbers add much faster than fractions. Its methods raise TooManyPaths.
    """

    results: tuple[tuple[T, int], ...]
    ways: int  # of all the results together

    def map(self, meaning: Callable[[T], U]) -> "Spread[U]":
        """What the results mean. Those that mean the same become one."""
        merged: dict[U, int] = {}
        for result, ways in self.results:
            meant = meaning(result)
            merged[meant] = merged.get(meant, 0) + ways
        return Spread(tuple(merged.items()), self.ways)

    def combined(self, other: "Spread[U]", meaning: Callable[[T, U], V]) -> "Spread[V]":
        """What this roll and an independent one mean together."""
        if len(self.results) * len(other.results) > _MOST_PAIRS:
            raise TooManyPaths
        merged: dict[V, int] = {}
        for second, second_ways in other.results:
            for first, ways in self.results:
                meant = meaning(first, second)
                merged[meant] = merged.get(meant, 0) + ways * second_ways
        return Spread(tuple(merged.items()), self.ways * other.ways)

    def then(self, next_roll: "Callable[[T], Spread[U]]") -> "Spread[U]":
        """The results of a second roll, which depends on how this one fell."""
        if len(self.results) == 1:
            return next_roll(self.results[0][0])
        branches, pairs = [], 0
        for result, ways in self.results:
            branches.append((branch := next_roll(result), ways))
            if (pairs := pairs + len(branch.results)) > _MOST_PAIRS:
                raise TooManyPaths
        common = lcm(*{branch.ways for branch, _ in branches})
        merged: dict[U, int] = {}
        for branch, ways in branches:
            weight = ways * (common // branch.ways)
            for meant, count in branch.results:
                merged[meant] = merged.get(meant, 0) + count * weight
        return Spread(tuple(merged.items()), self.ways * common)

    def chances(self) -> dict[T, Fraction]:
        chance_of = {ways: Fraction(ways, self.ways) for ways in {ways for _, ways in self.results}}  # slow to make
        return {result: chance_of[ways] for result, ways in self.results}


def certain(result: T) -> Spread[T]:
    return Spread(((result, 1),), 1)


def possible(results: Iterable[tuple[T, int]]) -> Spread[T]:
    """The spread of those results that have any ways."""
    kept = tuple([result for result in results if result[1]])
    return Spread(kept, sum([ways for _, ways in kept]))
