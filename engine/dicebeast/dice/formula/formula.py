"""A parsed formula, and all that can be asked of it."""

import re
from collections.abc import Collection, Mapping
from fractions import Fraction
from functools import cache, cached_property, lru_cache, partial
from operator import itemgetter
from types import MappingProxyType
from typing import NamedTuple

from dicebeast.dice.exact import EveryRoll
from dicebeast.dice.formula.bounds import Bounds, Ranges, bounds_of, check_limits
from dicebeast.dice.formula.compiler import Evaluate, Lookup, Tally, compile_quick, compile_recording, compile_tallying
from dicebeast.dice.formula.odds import Rolled, compile_odds
from dicebeast.dice.formula.tree import Chain, DiceTerm, FormulaError, Name, Node, Number, Place, Prefix, walk
from dicebeast.dice.formula.working import write_working
from dicebeast.dice.sources import Dice
from dicebeast.dice.spread import Spread

# The value of each name, in lower case. A function raises KeyError for a name that it does not know.
Names = Mapping[str, int] | Lookup
_NOTHING: Mapping[str, int] = MappingProxyType({})
_NOBODY = -1  # the roller outside a battle
_SMALL_HANDFUL = re.compile("([1-9]?)d([2-9])")  # all that most battles roll, so it is read without the parser


class Worked(NamedTuple):
    value: int
    working: str  # "d20 6 + 6 attack ÷ 2"
    natural: int  # the sum of the dice terms


class Formula:
    """Made by `parse`. Working it out raises FormulaError for a name with no value, or past a limit."""

    def __init__(self, text: str, tree: Node) -> None:
        self.text = text
        self.tree = tree
        self.names = frozenset(node.name for node in walk(tree) if isinstance(node, Name))
        self._terms = [node for node in walk(tree) if isinstance(node, DiceTerm)]
        self.rolls_dice = bool(self._terms)
        self._odds = cache(partial(compile_odds, tree))
        self.evaluate = compile_quick(tree)  # `value` without its conveniences, for a tight loop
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
        if len(self._terms) > 1 and isinstance(dice, EveryRoll):
            return dice.follow_number(lambda: self.spread(names))
        return self.evaluate(names if callable(names) else names.__getitem__, dice, roller, purpose)

    def value_with_natural(self, names: Names, dice: Dice, roller: int, purpose: str) -> Rolled:
        """The formula's value, and the sum of its dice terms."""
        tally = Tally(names if callable(names) else names.__getitem__)
        return self._tallying(tally, dice, roller, purpose), tally.natural

    @cached_property
    def _tallying(self) -> Evaluate:
        return compile_tallying(self.tree)

    def work_out(
        self, names: Names = _NOTHING, dice: Dice | None = None, roller: int = _NOBODY, purpose: str = ""
    ) -> Worked:
        """Rolls just as `value` does, and also writes the working. It is much slower."""
        values: dict[Node, int] = {}
        evaluate = compile_recording(self.tree, values)
        value = evaluate(names if callable(names) else names.__getitem__, dice, roller, purpose)
        return Worked(value, write_working(self.tree, values), sum([values.get(term, 0) for term in self._terms]))

    def spread(self, names: Names = _NOTHING) -> Spread[int]:
        """The exact odds of its value. Raises TooManyWays."""
        return self.spread_with_natural(names, False).map(itemgetter(0))

    def spread_with_natural(self, names: Names, natural: bool = True) -> Spread[Rolled]:
        """The exact odds of its value together with the sum of its dice terms, which is 0 unless `natural`."""
        return self._odds(natural)(names if callable(names) else names.__getitem__)

    def distribution(self, names: Names = _NOTHING) -> dict[int, Fraction]:
        """The chance of each value, in rising order. Raises TooManyWays."""
        return dict(sorted(self.spread(names).chances().items()))

    @property
    def is_one_term(self) -> bool:
        """Whether the formula's working already starts or ends with its value."""
        return isinstance(self.tree, DiceTerm | Name)

    @property
    def is_test(self) -> bool:
        """Whether the formula is a test, which must go in brackets before anything is added to it."""
        if isinstance(self.tree, Prefix):
            return self.tree.operator == "not"
        return isinstance(self.tree, Chain) and self.tree.rest[0][0] not in "+-*/"

    @property
    def adds_to_one_roll(self) -> bool:
        """Whether the formula is one dice term plus numbers, so that each pip on the dice counts 1."""
        parts = [("+", self.tree)]
        if isinstance(self.tree, Chain) and self.tree.rest[0][0] in "+-":
            parts = [("+", self.tree.first), *self.tree.rest]
        return len(self._terms) == 1 and ("+", self._terms[0]) in parts

    def bounds(self, ranges: Ranges = _NOTHING) -> Bounds:
        """No value lies outside these, though the ends may be out of reach. A name left out may be anything."""
        return bounds_of(self.tree, ranges)

    def check_limits(self, ranges: Ranges) -> None:
        """Raises FormulaError if names within these ranges might take it past a limit."""
        check_limits(self.tree, ranges)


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
    if handful := _SMALL_HANDFUL.fullmatch(text):
        count, sides = (Number(Place(*handful.span(part)), int(handful[part] or 1)) for part in (1, 2))
        return Formula(text, DiceTerm(Place(0, len(text)), count, sides, "", None))
    from dicebeast.dice.formula.parser import parse_tree  # lark is slow to load

    return Formula(text, parse_tree(text))
