"""The least and the most that a formula can come to, without rolling it."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from dicebeast import limits
from dicebeast.dice.formula.compiler import COMPARISONS
from dicebeast.dice.formula.tree import Brackets, Call, Chain, DiceTerm, FormulaError, Name, Node, Number, Prefix, walk
from dicebeast.dice.sources import EXPLOSIONS

# Each name's value, or its least and most.
Ranges = Mapping[str, int | tuple[int, int]]


class Bounds(NamedTuple):
    least: int
    most: int


def bounds_of(node: Node, ranges: Ranges) -> Bounds:
    match node:
        case Number():
            return Bounds(node.value, node.value)
        case Name():
            known = ranges.get(node.name, (-limits.FORMULA_NUMBER, limits.FORMULA_NUMBER))
            return Bounds(known, known) if isinstance(known, int) else Bounds(*known)
        case Brackets():
            return bounds_of(node.inside, ranges)
        case Prefix():
            operand = bounds_of(node.operand, ranges)
            if node.operator == "not":
                return _around(not truth for truth in _truths(operand))
            return operand if node.operator == "+" else Bounds(-operand.most, -operand.least)
        case Chain():
            bounds = bounds_of(node.first, ranges)
            for symbol, right in node.rest:
                bounds = _operation(symbol, bounds, bounds_of(right, ranges))
            return bounds
        case Call():
            return _call(node.function, [bounds_of(argument, ranges) for argument in node.arguments])
        case DiceTerm():
            number = bounds_of(node.number, ranges) if node.number else Bounds(0, 0)
            return _dice(bounds_of(node.count, ranges), bounds_of(node.sides, ranges), node.suffix, number)


def check_limits(tree: Node, ranges: Ranges) -> None:
    """Raises FormulaError at the first part that might pass a limit."""
    for node in walk(tree):
        if isinstance(node, DiceTerm):
            if bounds_of(node.count, ranges).most > limits.DICE_IN_A_ROLL:
                raise FormulaError(f"This could take more than {limits.DICE_IN_A_ROLL:,} dice.", node.place)
            if bounds_of(node.sides, ranges).most > limits.SIDES_OF_A_DIE:
                raise FormulaError(f"This die could have more than {limits.SIDES_OF_A_DIE:,} sides.", node.place)
        elif isinstance(node, Chain):
            bounds = bounds_of(node.first, ranges)
            for symbol, right in node.rest:
                bounds = _operation(symbol, bounds, bounds_of(right, ranges))
                if symbol == "*" and max(map(abs, bounds)) >= limits.FORMULA_NUMBER:
                    raise FormulaError(f"This could multiply to more than {limits.FORMULA_NUMBER:,}.", node.place)


def _around(values: Iterable[int]) -> Bounds:
    ordered = sorted(map(int, values))
    return Bounds(ordered[0], ordered[-1])


def _extremes(bounds: Bounds) -> list[int]:
    """The values at which a test, a quotient or a size can be at its least or most: the ends, and those around 0."""
    return [*bounds, *(value for value in (-1, 0, 1) if bounds.least < value < bounds.most)]


def _within(bounds: Bounds, least: int, most: int) -> Bounds:
    return _around(min(max(value, least), most) for value in bounds)


def _truths(bounds: Bounds) -> set[bool]:
    return {bool(value) for value in _extremes(bounds)}


def _operation(symbol: str, left: Bounds, right: Bounds) -> Bounds:
    if symbol == "+":
        return Bounds(left.least + right.least, left.most + right.most)
    if symbol == "-":
        return Bounds(left.least - right.most, left.most - right.least)
    if symbol == "*":
        return _within(_around(a * b for a in left for b in right), -limits.FORMULA_NUMBER, limits.FORMULA_NUMBER)
    if symbol == "/":
        return _around(a // b if b else 0 for a in left for b in _extremes(right))
    if compare := COMPARISONS.get(symbol):
        return _around(compare(difference, 0) for difference in _extremes(_operation("-", left, right)))
    join = all if symbol == "and" else any
    return _around(join((a, b)) for a in _truths(left) for b in _truths(right))


def _call(function: str, arguments: list[Bounds]) -> Bounds:
    if function == "abs":
        return _around(map(abs, _extremes(arguments[0])))
    if function == "if":
        test, then, otherwise = arguments
        return _around(value for truth in _truths(test) for value in (then if truth else otherwise))
    choose = min if function == "min" else max
    return Bounds(choose(bounds.least for bounds in arguments), choose(bounds.most for bounds in arguments))


def _dice(count: Bounds, sides: Bounds, suffix: str, number: Bounds) -> Bounds:
    count, sides = _within(count, 0, limits.DICE_IN_A_ROLL), _within(sides, 0, limits.SIDES_OF_A_DIE)
    die = Bounds(min(sides.least, 1), sides.most)  # what one die adds
    if suffix == "!":
        die = Bounds(die.least, die.most * (EXPLOSIONS + 1))
    elif suffix == "cs>=":
        die = Bounds(int(die.least >= max(number.most, 1)), int(die.most >= max(number.least, 1)))
    elif suffix:
        count = _call("min", [count, _within(number, 0, limits.DICE_IN_A_ROLL)])
    return Bounds(count.least * die.least, count.most * die.most)
