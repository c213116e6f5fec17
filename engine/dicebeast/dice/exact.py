"""Exact odds, by running a function again over every way that its dice can fall."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import accumulate
from math import lcm
from typing import Any, TypeVar

from dicebeast.dice import handfuls
from dicebeast.dice.rolls import Read
from dicebeast.dice.sources import Dice
from dicebeast.dice.spread import Spread, possible
from dicebeast.dice.spread import TooManyPaths as TooManyPaths
from dicebeast.dice.spread import TooManyWays as TooManyWays

T = TypeVar("T")

MOST_PATHS = 30_000  # beyond this, exact odds would take more than a moment


class _Fork:
    """One roll on the path: the result that is being followed, and the path's number of ways up to this roll."""

    __slots__ = ("before", "followed_at", "others", "out_of", "result", "ways")

    def __init__(self, spread: Spread[Any], last: "_Fork | None") -> None:
        self.before: int = last.ways if last else 1
        self.out_of: int = spread.ways * last.out_of if last else spread.ways
        self.followed_at: int | None = None  # how deep inside calls of `follow`, if it is all that one of them rolled
        self.others = iter(spread.results)
        self.result, ways = next(self.others)
        self.ways: int = self.before * ways


class EveryRoll(Dice):
    """Follows one path through the tree of rolls, and then the next, like an odometer."""

    def __init__(self) -> None:
        self._path: list[_Fork] = []
        self._depth = self._nesting = 0

    def every_way(self, run: Callable[[Dice], T]) -> Iterator[tuple[T, int, int]]:
        """Each result of `run`, with its ways and what they are out of. Raises TooManyWays."""
        path = self._path
        for _ in range(MOST_PATHS):
            self._depth = 0
            result = run(self)
            yield (result, path[-1].ways, path[-1].out_of) if path else (result, 1, 1)
            while path and not (following := next(path[-1].others, None)):
                path.pop()
            if not path or not following:
                return
            fork = path[-1]
            fork.result, fork.ways = following[0], fork.before * following[1]
        raise TooManyPaths

    def _take(self, spread: Spread[Any]) -> Any:
        depth, path = self._depth, self._path
        if depth == len(path):
            path.append(_Fork(spread, path[-1] if path else None))
        self._depth = depth + 1
        return path[depth].result

    def follow(self, spread: Callable[[], Spread[T]]) -> T:
        """One result of a spread. It is not worked out again on a later path, unless that took rolls of its own."""
        depth, path = self._depth, self._path
        followed: T
        if depth < len(path) and path[depth].followed_at == self._nesting:
            followed, self._depth = path[depth].result, depth + 1
            return followed
        self._nesting += 1
        results = spread()
        self._nesting -= 1
        followed = self._take(results)
        if self._depth == depth + 1:
            path[depth].followed_at = self._nesting
        return followed

    def follow_number(self, spread: Callable[[], Spread[int]]) -> int:
        """As `follow`, for results of which a few could stand for all."""
        return self.follow(spread)

    def total(self, roller: int, purpose: str, sides: int, dice: int = 1) -> int:
        return int(self._take(self._totals(sides, dice)))

    def decide(
        self, roller: int, purpose: str, sides: int, meaning: Callable[[int], T], dice: int = 1, read: Read = Read.TOTAL
    ) -> T:
        decided: T
        if self._depth < len(self._path):
            decided = self._path[self._depth].result
            self._depth += 1
            return decided
        decided = self._take(self.rolls(sides, dice, read).map(meaning))
        return decided

    def rolls(self, sides: int, dice: int, read: Read) -> Spread[int]:
        """What the dice of a `decide` can come to."""
        return self._totals(sides, dice) if read is Read.TOTAL else handfuls.one_of_two(sides, read is Read.BEST)

    def _totals(self, sides: int, dice: int) -> Spread[int]:
        return handfuls.totals(sides, dice)

    def best(self, roller: int, purpose: str, sides: int) -> int:
        return int(self._take(handfuls.one_of_two(sides, True)))

    def worst(self, roller: int, purpose: str, sides: int) -> int:
        return int(self._take(handfuls.one_of_two(sides, False)))

    def pool(self, roller: int, purpose: str, dice: int) -> tuple[int, int]:
        total, sixes = self._take(handfuls.pools(dice))
        return total, sixes

    def heads(self, roller: int, purpose: str, coins: int = 1) -> int:
        return int(self._take(handfuls.heads(coins)))

    def keep(self, roller: int, purpose: str, sides: int, dice: int, kept: int, highest: bool) -> int:
        return self.follow_number(lambda: handfuls.keep(sides, dice, kept, highest))

    def successes(self, roller: int, purpose: str, sides: int, dice: int, least: int) -> int:
        return self.follow_number(lambda: handfuls.successes(sides, dice, least))

    def exploding(self, roller: int, purpose: str, sides: int, dice: int) -> int:
        return self.follow_number(lambda: handfuls.exploded(sides, dice))

    def at_most(self, roller: int, purpose: str, sides: int, most: int) -> bool:
        if not 0 < most < sides:
            return most > 0
        return bool(self._take(handfuls.at_most(sides, most)))


class TypicalRolls(EveryRoll):
    """Approximate odds for the computer: many dice roll only low, middling or high, and a pick takes the first."""

    def _totals(self, sides: int, dice: int) -> Spread[int]:
        if dice < 2:
            return handfuls.totals(sides, dice)
        return Spread(tuple([(total, 1) for total in typical_totals(sides, dice)]), 3)

    def follow_number(self, spread: Callable[[], Spread[int]]) -> int:
        return self.follow(lambda: _low_middling_high(spread()))

    def pick(self, roller: int, purpose: str, things: int) -> int:
        return 1


def typical_totals(sides: int, dice: int) -> tuple[int, int, int]:
    """Three even chances with the mean and the variance of the real roll."""
    mean, step = dice * (sides + 1) // 2, round((dice * (sides**2 - 1) / 8) ** 0.5)
    return mean - step, mean, mean + step


def _low_middling_high(spread: Spread[int]) -> Spread[int]:
    """Three even chances: the results that lie one, three and five sixths of the way through the ways."""
    if len(spread.results) <= 3:
        return spread
    results = sorted(spread.results)
    sixths = [6 * ways for ways in accumulate(ways for _, ways in results)]
    return Spread(tuple((results[bisect_left(sixths, n * spread.ways)][0], 1) for n in (1, 3, 5)), 3)


def spread_of(run: Callable[[Dice], T]) -> Spread[T]:
    """Every result of `run`. Raises TooManyWays."""
    paths = list(EveryRoll().every_way(run))
    common = lcm(*{out_of for _, _, out_of in paths})
    merged: dict[T, int] = {}
    for result, ways, out_of in paths:
        merged[result] = merged.get(result, 0) + ways * (common // out_of)
    return possible(merged.items())


def distribution(run: Callable[[Dice], T]) -> dict[T, Fraction]:
    return spread_of(run).chances()
