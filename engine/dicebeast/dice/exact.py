"""Exact odds, by running a function again over every way that its dice can fall."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate
from math import comb, lcm
from typing import Any, NamedTuple, TypeVar

from dicebeast.dice.rolls import Read
from dicebeast.dice.sources import EXPLOSIONS, Dice
from dicebeast.errors import DicebeastError

T = TypeVar("T")

# Beyond these, exact odds would take more than a moment.
MOST_DICE, MOST_PATHS = 2_500, 30_000
_MOST_STEPS = 5_000_000  # of arithmetic, for one roll


class TooManyWays(DicebeastError):
    def __init__(self) -> None:
        super().__init__("The dice can fall in too many ways to work out the exact odds.")


class TooManyPaths(TooManyWays):
    """No one roll is too large, but there are too many in a row. A sample of them is still quick."""


class _Spread(NamedTuple):
    """The results of one roll, each with its number of ways."""

    results: tuple[tuple[Any, int], ...]
    ways: int


def _check_effort(dice: int, steps: int) -> None:
    if dice > MOST_DICE or steps > _MOST_STEPS:
        raise TooManyWays


def _sum_of(dice: int, die: Sequence[int], lowest: int) -> _Spread:
    """The totals of like dice. `die` has the ways of each of one die's results, counting up from `lowest`.

    By J. C. P. Miller's recurrence for a power of a polynomial, which takes one step a total.
    """
    ways = die
    if dice != 1:
        size = len(die)
        _check_effort(dice, dice * size * size)
        ways = [die[0] ** dice]
        for n in range(1, dice * (size - 1) + 1):
            terms = ((k * (dice + 1) - n) * die[k] * ways[n - k] for k in range(1, min(n + 1, size)))
            ways.append(sum(terms) // (n * die[0]))
    return _possible(enumerate(ways, dice * lowest))


def _possible(results: Iterable[tuple[int, int]]) -> _Spread:
    possible = tuple(result for result in results if result[1])
    return _Spread(possible, sum(ways for _, ways in possible))


@lru_cache(maxsize=64)
def _totals(sides: int, dice: int) -> _Spread:
    return _sum_of(dice, [1] * sides, 1)


@lru_cache(maxsize=64)
def _exploded(sides: int, dice: int) -> _Spread:
    if sides == 1:
        return _possible([(dice * (EXPLOSIONS + 1), 1)])
    # A die never stops on its top face, except at its last roll.
    die = [ways for left in range(EXPLOSIONS, 0, -1) for ways in [sides**left] * (sides - 1) + [0]]
    return _sum_of(dice, die + [1] * sides, 1)


@lru_cache(maxsize=64)
def _kept(sides: int, dice: int, kept: int, highest: bool) -> _Spread:
    """Counts by the lowest face that is kept and how many dice beat it, so the dropped dice are never listed."""
    _check_effort(dice, kept * (kept - 1) * sides * sides)
    ways = [0] * (kept * sides + 1)
    for face in range(1, sides + 1):
        margins = [1]  # the ways for the dice that beat `face` to beat it by 0, 1, 2... in all
        for above in range(kept if face < sides else 1):
            if above:
                margins = _with_another_die(margins, sides - face)
            rest = dice - above
            too_few_on_face = sum(comb(rest, on) * (face - 1) ** (rest - on) for on in range(kept - above))
            others = comb(dice, above) * (face**rest - too_few_on_face)
            for total, count in enumerate(margins, kept * face):
                ways[total] += count * others
    return _possible((total if highest else kept * (sides + 1) - total, count) for total, count in enumerate(ways))


def _with_another_die(ways: list[int], sides: int) -> list[int]:
    """The ways of each total, counting from 0, once one more die is added."""
    below = [0, *accumulate(ways + [0] * sides)]
    return [below[total] - below[max(0, total - sides)] for total in range(len(ways) + sides)]


@lru_cache(maxsize=64)
def _successes(sides: int, dice: int, least: int) -> _Spread:
    _check_effort(dice, dice)
    bad = min(max(least - 1, 0), sides)
    return _possible((n, comb(dice, n) * (sides - bad) ** n * bad ** (dice - n)) for n in range(dice + 1))


@cache
def _one_of_two(sides: int, better: bool) -> _Spread:
    faces = range(1, sides + 1)
    return _Spread(tuple((f if better else sides + 1 - f, 2 * f - 1) for f in faces), sides**2)


@cache
def _pools(dice: int) -> _Spread:
    results = (
        ((total, sixes), comb(dice, sixes) * ways)
        for sixes in range(dice + 1)
        for total, ways in _totals(5, dice - sixes).results
    )
    return _Spread(tuple(results), 6**dice)


@cache
def _at_most(sides: int, most: int) -> _Spread:
    return _Spread(((True, most), (False, sides - most)), sides)


@cache
def _heads(coins: int) -> _Spread:
    return _Spread(tuple((heads, comb(coins, heads)) for heads in range(coins + 1)), 2**coins)


class _Fork:
    """One roll on the path, the result that is being followed, and the ways of the path as far as this."""

    __slots__ = ("before", "others", "out_of", "result", "ways")

    def __init__(self, spread: _Spread, last: "_Fork | None") -> None:
        self.before: int = last.ways if last else 1
        self.out_of: int = spread.ways * last.out_of if last else spread.ways
        self.others = iter(spread.results)
        self.result, ways = next(self.others)
        self.ways: int = self.before * ways


class EveryRoll(Dice):
    """Follows one path through the tree of rolls, and then the next, like an odometer."""

    def __init__(self) -> None:
        self._path: list[_Fork] = []
        self._depth = 0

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

    def _take(self, spread: _Spread) -> Any:
        depth, path = self._depth, self._path
        if depth == len(path):
            path.append(_Fork(spread, path[-1] if path else None))
        self._depth = depth + 1
        return path[depth].result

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
        rolls = self._totals(sides, dice) if read is Read.TOTAL else _one_of_two(sides, read is Read.BEST)
        meanings: dict[T, int] = {}
        for roll, ways in rolls.results:
            meant = meaning(roll)
            meanings[meant] = meanings.get(meant, 0) + ways
        decided = self._take(_Spread(tuple(meanings.items()), rolls.ways))
        return decided

    def _totals(self, sides: int, dice: int) -> _Spread:
        return _totals(sides, dice)

    def best(self, roller: int, purpose: str, sides: int) -> int:
        return int(self._take(_one_of_two(sides, True)))

    def worst(self, roller: int, purpose: str, sides: int) -> int:
        return int(self._take(_one_of_two(sides, False)))

    def pool(self, roller: int, purpose: str, dice: int) -> tuple[int, int]:
        total, sixes = self._take(_pools(dice))
        return total, sixes

    def heads(self, roller: int, purpose: str, coins: int = 1) -> int:
        return int(self._take(_heads(coins)))

    def keep(self, roller: int, purpose: str, sides: int, dice: int, kept: int, highest: bool) -> int:
        return self._take_handful(_kept(sides, dice, kept, highest))

    def successes(self, roller: int, purpose: str, sides: int, dice: int, least: int) -> int:
        return self._take_handful(_successes(sides, dice, least))

    def exploding(self, roller: int, purpose: str, sides: int, dice: int) -> int:
        return self._take_handful(_exploded(sides, dice))

    def _take_handful(self, spread: _Spread) -> int:
        return int(self._take(spread))

    def at_most(self, roller: int, purpose: str, sides: int, most: int) -> bool:
        if not 0 < most < sides:
            return most > 0
        return bool(self._take(_at_most(sides, most)))


class TypicalRolls(EveryRoll):
    """Good enough for a quick judgement: a handful rolls low, middling or high, and a pick takes the first thing."""

    def _totals(self, sides: int, dice: int) -> _Spread:
        if dice < 2:
            return _totals(sides, dice)
        # Three even chances with the mean and the variance of the real roll.
        mean, step = dice * (sides + 1) // 2, round((dice * (sides**2 - 1) / 8) ** 0.5)
        return _Spread(((mean - step, 1), (mean, 1), (mean + step, 1)), 3)

    def _take_handful(self, spread: _Spread) -> int:
        return int(self._take(_low_middling_high(spread)))

    def pick(self, roller: int, purpose: str, things: int) -> int:
        return 1


@lru_cache(maxsize=64)
def _low_middling_high(spread: _Spread) -> _Spread:
    """Three even chances: the results that lie one, three and five sixths of the way through the ways."""
    if len(spread.results) <= 3:
        return spread
    results = sorted(spread.results)
    sixths = [6 * ways for ways in accumulate(ways for _, ways in results)]
    return _Spread(tuple((results[bisect_left(sixths, n * spread.ways)][0], 1) for n in (1, 3, 5)), 3)


def distribution(run: Callable[[Dice], T]) -> dict[T, Fraction]:
    # Whole numbers are summed first, because adding fractions is slow.
    ways: defaultdict[tuple[T, int], int] = defaultdict(int)
    for result, count, out_of in EveryRoll().every_way(run):
        ways[result, out_of] += count
    common = lcm(*{out_of for _, out_of in ways})
    chances: defaultdict[T, int] = defaultdict(int)
    for (result, out_of), count in ways.items():
        chances[result] += count * (common // out_of)
    return {result: Fraction(count, common) for result, count in chances.items()}
