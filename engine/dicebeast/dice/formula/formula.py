"""A parsed formula, and all that can be asked of it."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from dicebeast.dice.formula.bounds import Bounds, Ranges, bounds_of
from dicebeast.dice.formula.compiler import Lookup, compile_quick, compile_recording
from dicebeast.dice.formula.tree import DiceTerm, FormulaError, Name, Node, walk
from dicebeast.dice.formula.working import write_working
from dicebeast.dice.sources import Dice

# The value of each name, in lower case. A function raises KeyError for a name that it does not know.
Names = Mapping[str, int] | Lookup
_NOTHING: Mapping[str, int] = MappingProxyType({})
_NOBODY = -1  # the roller outside a battle


class Worked(NamedTuple):
    value: int
    working: str  # "d20 6 + 6 attack ÷ 2"


class Formula:
    """Made by `parse`. Working it out raises FormulaError for a name with no value, or past a limit."""

    def __init__(self, text: str, tree: Node) -> None:
        self.text = text
        self.tree = tree
        self.names = frozenset(node.name for node in walk(tree) if isinstance(node, Name))
        self.rolls_dice = any(isinstance(node, DiceTerm) for node in walk(tree))
        self._evaluate = compile_quick(tree)
        self.constant: int | None = None  # the value, if it has no names or dice
        if not self.names and not self.rolls_dice:
            self.constant = self.value()

    def __repr__(self) -> str:
        return f"parse({self.text!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return parse, (self.text,)  # its functions cannot be pickled for a worker process

    def value(self, names: Names = _NOTHING, dice: Dice | None = None, roller: int = _NOBODY, purpose: str = "") -> int:
        if self.constant is not None:
            return self.constant
        return self._evaluate(names if callable(names) else names.__getitem__, dice, roller, purpose)

    def work_out(
        self, names: Names = _NOTHING, dice: Dice | None = None, roller: int = _NOBODY, purpose: str = ""
    ) -> Worked:
        """Rolls just as `value` does, and also writes the working. It is much slower."""
        values: dict[Node, int] = {}
        evaluate = compile_recording(self.tree, values)
        value = evaluate(names if callable(names) else names.__getitem__, dice, roller, purpose)
        return Worked(value, write_working(self.tree, values))

    def bounds(self, ranges: Ranges = _NOTHING) -> Bounds:
        """No value lies outside these, though the ends may be out of reach. A name left out may be anything."""
        return bounds_of(self.tree, ranges)


def parse(text: str, allowed: Collection[str] | None = None, dice: bool = True) -> Formula:
    """Raises FormulaError at the first mistake, which includes a name that is not `allowed`, or unwanted dice."""
    formula = _parse(text)
    if allowed is not None and not formula.names.issubset(allowed):
        from dicebeast.dice.formula.parser import unknown_name

        stranger = next(node for node in walk(formula.tree) if isinstance(node, Name) and node.name not in allowed)
        raise unknown_name(stranger.name, allowed, stranger.place)
    if formula.rolls_dice and not dice:
        term = next(node for node in walk(formula.tree) if isinstance(node, DiceTerm))
        raise FormulaError("Dice cannot be rolled here.", term.place)
    return formula


@lru_cache(maxsize=4096)
def _parse(text: str) -> Formula:
    from dicebeast.dice.formula.parser import parse_tree  # lark is slow to load

    return Formula(text, parse_tree(text))
