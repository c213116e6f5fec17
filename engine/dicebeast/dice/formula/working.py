"""Writes a formula for the log with its numbers put in: "d20 6 + 6 attack ÷ 2"."""

from collections.abc import Mapping

from dicebeast.dice.formula.tree import Brackets, Call, Chain, DiceTerm, Name, Node, Number, Prefix
from dicebeast.words import counted, number

_PRINTED = {"-": "−", "*": "×", "/": "÷", ">=": "≥", "<=": "≤", "!=": "≠", "not": "not "}


def write_working(node: Node, values: Mapping[Node, int]) -> str:
    """`values` has what each part came to. A part that was never worked out is written as "…"."""
    if node not in values:
        return "…"
    match node:
        case Number():
            return number(node.value)
        case Name():
            return f"{number(values[node])} {_in_words(node.name)}"
        case Brackets():
            return f"({write_working(node.inside, values)})"
        case Prefix():
            return _printed(node.operator) + _operand(node.operand, values)
        case Chain():
            rest = (f"{_printed(symbol)} {_operand(operand, values)}" for symbol, operand in node.rest)
            return " ".join([write_working(node.first, values), *rest])
        case Call():
            return f"{node.function}({', '.join(write_working(argument, values) for argument in node.arguments)})"
        case DiceTerm():
            return _dice(node, values)


def _dice(term: DiceTerm, values: Mapping[Node, int]) -> str:
    """Plain dice come before their roll: "2d6 7". Others follow it: "7 on 2d6 (40 power ÷ 20)"."""
    if isinstance(term.count, Number):
        count, why = number(term.count.value), ""
    else:
        inside = term.count.inside if isinstance(term.count, Brackets) else term.count
        count, why = str(max(0, values[term.count])), f" ({write_working(inside, values)})"
    dice = f"{'' if count == '1' and not why else count}d{_part_of_dice(term.sides, values)}"
    after = _part_of_dice(term.number, values) if term.number else ""
    if term.suffix == "cs>=":
        return f"{counted(values[term], 'success', 'successes')} on {dice}{why} at {after}+"
    dice += term.suffix + after
    return f"{values[term]} on {dice}{why}" if why else f"{dice} {values[term]}"


def _in_words(name: str) -> str:
    """The log's line is about the user already, so only other owners are named."""
    return name.removeprefix("user.").replace(".", "'s ").replace("_", " ")


def _printed(symbol: str) -> str:
    return _PRINTED.get(symbol, symbol)


def _operand(node: Node, values: Mapping[Node, int]) -> str:
    """Brackets keep a minus sign apart from the operator before it."""
    text = write_working(node, values)
    return f"({text})" if isinstance(node, Name) and text.startswith("−") else text


def _part_of_dice(node: Node, values: Mapping[Node, int]) -> str:
    """A number of sides or a suffix's number, with what it came to if that took any working."""
    if isinstance(node, Number):
        return number(node.value)
    inside = node.inside if isinstance(node, Brackets) else node
    text = write_working(inside, values)
    return f"({text})" if isinstance(inside, Name | Number) else f"({text} → {number(values[node])})"
