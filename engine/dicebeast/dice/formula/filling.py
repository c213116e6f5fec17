"""A formula with the numbers that are known already written in, for a printed sheet."""

from collections.abc import Mapping

from dicebeast.dice.formula.compiler import compile_quick
from dicebeast.dice.formula.formula import parse
from dicebeast.dice.formula.tree import DiceTerm, FormulaError, Name, Node, Number, children, walk


def filled_in(text: str, known: Mapping[str, int]) -> str:
    """Works out each part that needs no dice and only these names: "d20 + attack / 2" becomes "d20 + 3"."""
    formula = parse(text)

    def write(node: Node) -> str:
        at, end = node.place
        if isinstance(node, Number):
            return text[at:end]
        if (value := _value(node, known)) is not None:
            return str(value) if value >= 0 or node is formula.tree else f"({value})"
        written = ""
        for child in children(node):
            written += text[at : child.place.start] + write(child)
            at = child.place.end
        return written + text[at:end]

    return write(formula.tree)


def _value(node: Node, known: Mapping[str, int]) -> int | None:
    if any(isinstance(part, DiceTerm) or (isinstance(part, Name) and part.name not in known) for part in walk(node)):
        return None
    try:
        return compile_quick(node)(known.__getitem__, None, -1, "")
    except FormulaError:  # past a limit, which the GM is told of in play
        return None
