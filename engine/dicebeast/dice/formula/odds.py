"""A formula's exact odds. Each part's spread is worked out once, so the ways of its terms never multiply."""

import operator
from collections.abc import Callable
from functools import lru_cache, partial

from dicebeast.dice.exact import spread_of
from dicebeast.dice.formula.compiler import COMPARISONS, Lookup, compile_quick, multiply, roll_term
from dicebeast.dice.formula.tree import Brackets, Call, Chain, DiceTerm, Node, Place, Prefix, walk
from dicebeast.dice.spread import Spread, certain

# A value, and the sum of the dice terms that went into it.
Rolled = tuple[int, int]
Odds = Callable[[Lookup], Spread[Rolled]]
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
    evaluate = compile_quick(node)
    return lambda names: certain((evaluate(names, None, 0, ""), 0))


def _changed(operand: Odds, change: Callable[[int], int]) -> Odds:
    return lambda names: operand(names).map(lambda rolled: (change(rolled[0]), rolled[1]))


def _joined(left: Odds, right: Odds, join: Callable[[int, int], int]) -> Odds:
    return lambda names: left(names).combined(right(names), lambda a, b: (join(a[0], b[0]), a[1] + b[1]))


def _choice(test: Odds, then: Odds, otherwise: Odds) -> Odds:
    """A branch that is never taken is never worked out."""
    truth = _changed(test, bool)

    def odds(names: Lookup) -> Spread[Rolled]:
        def branch(tested: Rolled) -> Spread[Rolled]:
            return (then if tested[0] else otherwise)(names).map(lambda rolled: (rolled[0], rolled[1] + tested[1]))

        return truth(names).then(branch)

    return odds


def _operation(symbol: str, left: Odds, right: Odds, place: Place) -> Odds:
    if symbol in ("and", "or"):
        truth = _changed(right, lambda value: int(bool(value)))
        if symbol == "and":
            return _choice(left, truth, lambda names: _NOTHING)
        return _choice(left, lambda names: certain((1, 0)), truth)
    if compare := COMPARISONS.get(symbol):
        return _joined(left, right, lambda a, b: 1 if compare(a, b) else 0)
    joins: dict[str, Callable[[int, int], int]] = {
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
