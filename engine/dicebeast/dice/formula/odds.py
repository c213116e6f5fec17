"""A formula's exact odds. Each part's spread is worked out once, so no list of all the dice's ways is made."""

import operator
from collections.abc import Callable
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
JoinAll = Callable[[list[int], int], list[int]]  # joins one number to each of many
_NOTHING = certain((0, 0))
_PREFIXES: dict[str, Callable[[int], int]] = {"+": operator.pos, "-": operator.neg, "not": lambda value: int(not value)}


def compile_odds(node: Node, natural: bool) -> Odds:
    """Compiles a tree's exact odds. Unless `natural`, the sum of the dice is left at 0, so that more results merge."""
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
    steps: tuple[tuple[JoinAll, _NoDice], ...]

    def __call__(self, names: Lookup) -> Spread[Rolled]:
        rolled = self.roll(names)
        values = [value for (value, _), _ in rolled.results]
        for join_all, number in self.steps:
            values = join_all(values, number.evaluate(names, None, 0, ""))
        merged: dict[Rolled, int] = {}
        for value, ((_, natural), ways) in zip(values, rolled.results, strict=True):
            result = value, natural
            merged[result] = merged.get(result, 0) + ways
        return Spread(tuple(merged.items()), rolled.ways)


def _changed(operand: Odds, change: Callable[[int], int]) -> Odds:
    return lambda names: operand(names).map(lambda rolled: (change(rolled[0]), rolled[1]))


def _multiply_all(place: Place, values: list[int], number: int) -> list[int]:
    multiply(place, max(max(values), -min(values)), number)  # which checks the limit for all
    return values if number == 1 else [value * number for value in values]


def _divide_all(values: list[int], number: int) -> list[int]:
    return [value // number for value in values] if number else [0] * len(values)


def _joined(left: Odds, right: Odds, join: Join, join_all: JoinAll | None = None) -> Odds:
    """`join_all` is a quicker way than `join` for a plain number on the right."""
    if isinstance(right, _NoDice):
        return _with_step(left, join_all or (lambda values, number: [*map(join, values, repeat(number))]), right)
    if isinstance(left, _NoDice):
        return _with_step(right, lambda values, number: [*map(join, repeat(number), values)], left)
    return lambda names: left(names).combined(right(names), lambda a, b: (join(a[0], b[0]), a[1] + b[1]))


def _with_step(roll: Odds, join_all: JoinAll, number: _NoDice) -> Odds:
    before = roll if isinstance(roll, _Sums) else _Sums(roll, ())
    return _Sums(before.roll, (*before.steps, (join_all, number)))


def _choice(test: Odds, then: Odds, otherwise: Odds) -> Odds:
    """The odds of an `if`. A branch that is never taken is never worked out."""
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
    if symbol == "*":
        left, right = (right, left) if isinstance(left, _NoDice) else (left, right)
        return _joined(left, right, partial(multiply, place), partial(_multiply_all, place))
    if symbol == "/":
        return _joined(left, right, lambda a, b: a // b if b else 0, _divide_all)
    return _joined(left, right, operator.add if symbol == "+" else operator.sub)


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
    number_of = compile_odds(term.number, natural) if term.number else _NoDice(lambda *_: 0)

    if isinstance(count_of, _NoDice) and isinstance(sides_of, _NoDice) and isinstance(number_of, _NoDice):
        parts = count_of.evaluate, sides_of.evaluate, number_of.evaluate
        return lambda names: _handful(term, natural, *[(part(names, None, 0, ""), 0) for part in parts])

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
