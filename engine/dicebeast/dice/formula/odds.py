"""A formula's exact odds. Each part's spread is worked out once, so the ways of its terms never multiply."""

import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import repeat

from dicebeast.dice.exact import spread_of
from dicebeast.dice.formula.compiler import COMPARISONS, Evaluate, Lookup, compile_quick, multiply, roll_term
from dicebeast.dice.formula.tree import Brackets, Call, Chain, DiceTerm, Node, Place, Prefix, walk
from dicebeast.dice.spread import Spread, certain

# A value, and the sum of the dice terms that went into it.
Rolled = tuple[int, int]
Odds = Callable[[Lookup], Spread[Rolled]]
Join = Callable[[int, int], int]
_NOTHING = certain((0, 0))
_PREFIXES: dict[str, Callable[[int], int]] = {"+": operator.pos, "-": operator.neg, "not": lambda value: int(not value)}


def compile_odds(node: Node, natural: bool) -> Odds:
    """Unless `natural`, the sum of the dice is left at 0, so that more results merge."""
    if any(isinstance(part, DiceTerm) for part in walk(node)):
        match node:
            case Brackets():
                return compile_odds(node.inside, natural)
            case Prefix():
                return _changed(compile_odds(node.operand, natural), _PREFIXES[node.operator])
            case Chain():
                odds = compile_odds(node.first, natural)
                for symbol, operand in node.rest:
                    odds = _operation(symbol, odds, compile_odds(operand, natural), node.place)
                return odds
            case Call():
                return _call(node.function, [compile_odds(argument, natural) for argument in node.arguments])
            case DiceTerm():
                return _dice(node, natural)
    return _NoDice(compile_quick(node))


@dataclass(frozen=True)
class _NoDice:
    """The odds of a part that has one value."""

    evaluate: Evaluate

    def __call__(self, names: Lookup) -> Spread[Rolled]:
        return certain((self.evaluate(names, None, 0, ""), 0))


@dataclass(frozen=True)
class _Sums:
    """The odds of a roll with plain numbers worked into it. Its results are merged once, after the last of them."""

    roll: Odds
    steps: tuple[tuple[Join, _NoDice, bool], ...]  # each with whether the number goes on the left

    def __call__(self, names: Lookup) -> Spread[Rolled]:
        rolled = self.roll(names)
        values: Iterable[int] = [value for (value, _), _ in rolled.results]
        for join, number, on_the_left in self.steps:
            numbers = repeat(number.evaluate(names, None, 0, ""))
            values = map(join, numbers, values) if on_the_left else map(join, values, numbers)
        merged: dict[Rolled, int] = {}
        for value, ((_, natural), ways) in zip(values, rolled.results, strict=True):
            merged[value, natural] = merged.get((value, natural), 0) + ways
        return Spread(tuple(merged.items()), rolled.ways)


def _changed(operand: Odds, change: Callable[[int], int]) -> Odds:
    return lambda names: operand(names).map(lambda rolled: (change(rolled[0]), rolled[1]))


def _joined(left: Odds, right: Odds, join: Join) -> Odds:
    for roll, number, on_the_left in ((left, right, False), (right, left, True)):
        if isinstance(number, _NoDice):
            before = roll if isinstance(roll, _Sums) else _Sums(roll, ())
            return _Sums(before.roll, (*before.steps, (join, number, on_the_left)))
    return lambda names: left(names).combined(right(names), lambda a, b: (join(a[0], b[0]), a[1] + b[1]))


def _choice(test: Odds, then: Odds, otherwise: Odds) -> Odds:
    """A branch that is never taken is never worked out."""
    truth = _changed(test, bool)

    def odds(names: Lookup) -> Spread[Rolled]:
        tests = truth(names)
        taken = {value for (value, _), _ in tests.results}
        branches = {value: (then if value else otherwise)(names) for value in taken}
        return tests.then(lambda test: branches[test[0]].map(lambda rolled: (rolled[0], rolled[1] + test[1])))

    return odds


def _operation(symbol: str, left: Odds, right: Odds, place: Place) -> Odds:
    if symbol in ("and", "or"):
        truth = _changed(right, lambda value: int(bool(value)))
        if symbol == "and":
            return _choice(left, truth, lambda names: _NOTHING)
        return _choice(left, lambda names: certain((1, 0)), truth)
    if compare := COMPARISONS.get(symbol):
        return _joined(left, right, lambda a, b: 1 if compare(a, b) else 0)
    joins: dict[str, Join] = {
        "+": operator.add,
        "-": operator.sub,
        "*": partial(multiply, place),
        "/": lambda a, b: a // b if b else 0,
    }
    return _joined(left, right, joins[symbol])


def _call(function: str, arguments: list[Odds]) -> Odds:
    odds, *others = arguments
    if function == "abs":
        return _changed(odds, abs)
    if function == "if":
        return _choice(*arguments)
    for other in others:
        odds = _joined(odds, other, min if function == "min" else max)
    return odds


def _dice(term: DiceTerm, natural: bool) -> Odds:
    count_of, sides_of = compile_odds(term.count, natural), compile_odds(term.sides, natural)
    number_of = compile_odds(term.number, natural) if term.number else lambda names: _NOTHING

    def odds(names: Lookup) -> Spread[Rolled]:
        shapes = count_of(names).combined(sides_of(names), lambda count, sides: (count, sides))
        handfuls = shapes.combined(number_of(names), lambda shape, number: (*shape, number))
        return handfuls.then(lambda handful: _handful(term, natural, *handful))

    return odds


@lru_cache(maxsize=256)
def _handful(term: DiceTerm, natural: bool, count: Rolled, sides: Rolled, number: Rolled) -> Spread[Rolled]:
    before = count[1] + sides[1] + number[1]
    spread = spread_of(lambda dice: roll_term(term, count[0], sides[0], number[0], dice, 0, ""))
    return spread.map(lambda value: (value, before + value if natural else 0))
