"""Turns a formula's tree into nested functions that work out its value. This is the one copy of what it means."""

import operator
from collections.abc import Callable

from dicebeast import limits
from dicebeast.dice.formula.tree import (
    Brackets,
    Call,
    Chain,
    DiceTerm,
    FormulaError,
    Name,
    Node,
    Number,
    Place,
    Prefix,
    is_constant,
)
from dicebeast.dice.sources import Dice
from dicebeast.words import quoted

Lookup = Callable[[str], int]
# Takes the names, dice, roller and purpose (n, d, r, p below). Passing them singly is quicker than building an object.
Evaluate = Callable[[Lookup, Dice | None, int, str], int]
Compile = Callable[[Node], Evaluate]

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip
_NO_NAMES: Lookup = dict[str, int]().__getitem__


def compile_quick(node: Node) -> Evaluate:
    """Compiles a tree. Parts with no names or dice are worked out now."""
    evaluate = _compile(node, compile_quick)
    if not is_constant(node):
        return evaluate
    value = evaluate(_NO_NAMES, None, 0, "")
    return lambda n, d, r, p: value


def compile_recording(node: Node, values: dict[Node, int]) -> Evaluate:
    """Compiles a tree so that each part that is worked out leaves its value in `values`."""
    evaluate = _compile(node, lambda child: compile_recording(child, values))

    def record(names: Lookup, dice: Dice | None, roller: int, purpose: str) -> int:
        values[node] = evaluate(names, dice, roller, purpose)
        return values[node]

    return record


class Tally:
    """The names for one roll of a formula, with the sum of its dice terms so far."""

    __slots__ = ("names", "natural")

    def __init__(self, names: Lookup) -> None:
        self.names, self.natural = names, 0

    def __call__(self, name: str) -> int:
        return self.names(name)


def compile_tallying(node: Node) -> Evaluate:
    """Compiles a tree whose names will be given as a `Tally`, to which each dice term adds itself."""
    evaluate = _compile(node, compile_tallying)

    def tally(names: Lookup, dice: Dice | None, roller: int, purpose: str) -> int:
        assert isinstance(names, Tally)
        value = evaluate(names, dice, roller, purpose)
        names.natural += value
        return value

    return tally if isinstance(node, DiceTerm) else evaluate


def _compile(node: Node, compile_child: Compile) -> Evaluate:
    match node:
        case Number(_, value):
            return lambda n, d, r, p: value
        case Name():
            return _name(node)
        case Brackets():
            return compile_child(node.inside)
        case Prefix():
            return _prefix(node.operator, compile_child(node.operand))
        case Chain():
            evaluate = compile_child(node.first)
            for symbol, operand in node.rest:
                evaluate = _operation(symbol, evaluate, compile_child(operand), node.place)
            return evaluate
        case Call():
            return _call(node.function, [compile_child(argument) for argument in node.arguments])
        case DiceTerm():
            return _dice(node, compile_child)


def _name(node: Name) -> Evaluate:
    name = node.name

    def look_up(names: Lookup, dice: Dice | None, roller: int, purpose: str) -> int:
        try:
            return +names(name)  # the plus makes a number of True
        except KeyError:
            raise FormulaError(f"{quoted(name)} has no value here.", node.place) from None

    return look_up


def _prefix(symbol: str, operand: Evaluate) -> Evaluate:
    if symbol == "not":
        return lambda n, d, r, p: 0 if operand(n, d, r, p) else 1
    return operand if symbol == "+" else lambda n, d, r, p: -operand(n, d, r, p)


def _operation(symbol: str, left: Evaluate, right: Evaluate, place: Place) -> Evaluate:
    def divide(n: Lookup, d: Dice | None, r: int, p: str) -> int:
        dividend, divisor = left(n, d, r, p), right(n, d, r, p)
        return dividend // divisor if divisor else 0

    if compare := COMPARISONS.get(symbol):
        return lambda n, d, r, p: 1 if compare(left(n, d, r, p), right(n, d, r, p)) else 0
    operations: dict[str, Evaluate] = {
        "+": lambda n, d, r, p: left(n, d, r, p) + right(n, d, r, p),
        "-": lambda n, d, r, p: left(n, d, r, p) - right(n, d, r, p),
        "*": lambda n, d, r, p: multiply(place, left(n, d, r, p), right(n, d, r, p)),
        "/": divide,
        "and": lambda n, d, r, p: 1 if left(n, d, r, p) and right(n, d, r, p) else 0,
        "or": lambda n, d, r, p: 1 if left(n, d, r, p) or right(n, d, r, p) else 0,
    }
    return operations[symbol]


def multiply(place: Place, left: int, right: int) -> int:
    if abs(product := left * right) > limits.FORMULA_NUMBER:
        raise FormulaError(f"This multiplies to more than {limits.FORMULA_NUMBER:,}.", place)
    return product


def _call(function: str, arguments: list[Evaluate]) -> Evaluate:
    first = arguments[0]
    if function == "abs":
        return lambda n, d, r, p: abs(first(n, d, r, p))
    if function == "if":
        _, then, otherwise = arguments
        return lambda n, d, r, p: then(n, d, r, p) if first(n, d, r, p) else otherwise(n, d, r, p)
    choose = min if function == "min" else max
    if len(arguments) == 2:
        second = arguments[1]
        return lambda n, d, r, p: choose(first(n, d, r, p), second(n, d, r, p))
    return lambda n, d, r, p: choose([argument(n, d, r, p) for argument in arguments])


def _dice(term: DiceTerm, compile_child: Compile) -> Evaluate:
    count_of, sides_of = compile_child(term.count), compile_child(term.sides)
    number_of = compile_child(term.number) if term.number else None

    def roll(names: Lookup, dice: Dice | None, roller: int, purpose: str) -> int:
        if dice is None:
            raise FormulaError("Dice cannot be rolled here.", term.place)
        count, sides = count_of(names, dice, roller, purpose), sides_of(names, dice, roller, purpose)
        number = number_of(names, dice, roller, purpose) if number_of else 0
        return roll_term(term, count, sides, number, dice, roller, purpose)

    return roll


def roll_term(term: DiceTerm, count: int, sides: int, number: int, dice: Dice, roller: int, purpose: str) -> int:
    """Rolls a term whose parts have been worked out."""
    if count < 1 or sides < 1:
        return 0
    if count > limits.DICE_IN_A_ROLL:
        raise FormulaError(f"That takes {count:,} dice; the most is {limits.DICE_IN_A_ROLL:,}.", term.place)
    if sides > limits.SIDES_OF_A_DIE:
        raise FormulaError(f"That die has {sides:,} sides; the most is {limits.SIDES_OF_A_DIE:,}.", term.place)
    if not (suffix := term.suffix):
        return dice.total(roller, purpose, sides, count)
    if suffix == "!":
        return dice.exploding(roller, purpose, sides, count)
    if suffix == "cs>=":
        return dice.successes(roller, purpose, sides, count, number)
    return _keep(dice, roller, purpose, sides, count, number, suffix == "kh")


def _keep(dice: Dice, roller: int, purpose: str, sides: int, count: int, kept: int, highest: bool) -> int:
    """Asks for the simplest roll that gives the answer."""
    if kept < 1:
        return 0
    if kept >= count:
        return dice.total(roller, purpose, sides, count)
    if count == 2:
        return (dice.best if highest else dice.worst)(roller, purpose, sides)
    return dice.keep(roller, purpose, sides, count, kept, highest)
