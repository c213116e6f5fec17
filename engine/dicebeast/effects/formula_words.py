"""Says an effect's formula in the table's words: `it.hp < 3` is "its HP is less than 3"."""

from functools import lru_cache

from dicebeast.dice.formula import parse
from dicebeast.dice.formula.tree import Brackets, Call, Chain, DiceTerm, Name, Node, Number, Prefix, children
from dicebeast.effects.formulas import NAMES, OF_A_CREATURE, OF_THE_SCENE
from dicebeast.effects.terms import whose
from dicebeast.words import listed, number

_OPERATORS = {
    "=": "is", "!=": "is not", "<": "is less than", "<=": "is at most", ">": "is more than", ">=": "is at least",
    "-": "−", "*": "×", "/": "÷", "not": "it is not so that ",
}  # fmt: skip


@lru_cache(maxsize=1024)
def in_words(formula: str) -> str:
    """Numbers and dice stay as they are written."""
    # The parser is slow to load, and the usual formulas need none.
    if not formula or formula.replace("d", "", 1).isdecimal():
        return formula
    if formula in NAMES:
        return _name(formula)
    return _said(parse(formula).tree, formula)


def _said(node: Node, text: str) -> str:
    parts = [_said(child, text) for child in children(node)]
    match node:
        case Number():
            return number(node.value)
        case Name():
            return _name(node.name)
        case Brackets():
            return f"({parts[0]})"
        case Prefix():
            return _OPERATORS.get(node.operator, node.operator) + parts[0]
        case Chain():
            rest = (f"{_OPERATORS.get(symbol, symbol)} {_said(operand, text)}" for symbol, operand in node.rest)
            return " ".join([parts[0], *rest])
        case Call(function="if"):
            return f"({parts[1]} if {parts[0]}, or else {parts[2]})"
        case Call(function="abs"):
            return f"({parts[0]}, without its sign)"
        case Call():
            return f"(the {'lowest' if node.function == 'min' else 'highest'} of {listed(parts)})"
        case DiceTerm():
            return text[node.place.start : node.place.end]


def _name(name: str) -> str:
    role, _, fact = name.rpartition(".")
    if not role:
        return OF_THE_SCENE[name].words
    owner = "the foes' total" if role == "foes" else whose(role)
    return f"{owner} {OF_A_CREATURE[fact].words}"
