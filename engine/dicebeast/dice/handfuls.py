"""The exact spread of each kind of roll, counted without listing the ways that its dice can fall."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate
from math import comb

from dicebeast.dice.sources import EXPLOSIONS
from dicebeast.dice.spread import Spread, TooManyWays, possible

# Beyond these, exact odds would take more than a moment.
MOST_DICE = 2_500
_MOST_STEPS = 5_000_000  # of arithmetic, for one roll


def _check_effort(dice: int, steps: int) -> None:
    if dice > MOST_DICE or steps > _MOST_STEPS:
        raise TooManyWays


def _sum_of(dice: int, die: Sequence[int], lowest: int) -> Spread[int]:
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
    return possible(enumerate(ways, dice * lowest))


@lru_cache(maxsize=64)
def totals(sides: int, dice: int) -> Spread[int]:
    """The spread of the sum of plain dice, for which the recurrence of `_sum_of` shortens to three terms."""
    _check_effort(dice, dice * sides * sides if dice > 1 else 0)
    ways = [0] * sides + [1]  # the zeros are for the totals below the least
    for n in range(1, dice * (sides - 1) + 1):
        near, far = (n - 1 + dice) * ways[-1], (n - sides - dice * sides) * ways[-sides]
        ways.append((near + far + (dice * (sides - 1) - n + sides + 1) * ways[-sides - 1]) // n)
    return possible(enumerate(ways[sides:], dice))


@lru_cache(maxsize=64)
def exploded(sides: int, dice: int) -> Spread[int]:
    if sides == 1:
        return possible([(dice * (EXPLOSIONS + 1), 1)])
    # A die never stops on its top face, except at its last roll.
    die = [ways for left in range(EXPLOSIONS, 0, -1) for ways in [sides**left] * (sides - 1) + [0]]
    return _sum_of(dice, die + [1] * sides, 1)


@lru_cache(maxsize=64)
def keep(sides: int, dice: int, kept: int, highest: bool) -> Spread[int]:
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
    return possible((total if highest else kept * (sides + 1) - total, count) for total, count in enumerate(ways))


def _with_another_die(ways: list[int], sides: int) -> list[int]:
    """The ways of each total, counting from 0, once one more die is added."""
    below = [0, *accumulate(ways + [0] * sides)]
    return [below[total] - below[max(0, total - sides)] for total in range(len(ways) + sides)]


@lru_cache(maxsize=64)
def successes(sides: int, dice: int, least: int) -> Spread[int]:
    _check_effort(dice, dice)
    bad = min(max(least - 1, 0), sides)
    return possible((n, comb(dice, n) * (sides - bad) ** n * bad ** (dice - n)) for n in range(dice + 1))


@cache
def one_of_two(sides: int, better: bool) -> Spread[int]:
    faces = range(1, sides + 1)
    return Spread(tuple((f if better else sides + 1 - f, 2 * f - 1) for f in faces), sides**2)


@cache
def pools(dice: int) -> Spread[tuple[int, int]]:
    results = (
        ((total, sixes), comb(dice, sixes) * ways)
        for sixes in range(dice + 1)
        for total, ways in totals(5, dice - sixes).results
    )
    return Spread(tuple(results), 6**dice)


@cache
def at_most(sides: int, most: int) -> Spread[bool]:
    return Spread(((True, most), (False, sides - most)), sides)


@cache
def heads(coins: int) -> Spread[int]:
    return Spread(tuple((count, comb(coins, count)) for count in range(coins + 1)), 2**coins)
