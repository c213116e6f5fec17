"""Short ways to write the rules that many damaging moves have."""

from collections.abc import Iterator
from typing import Any

from dicebeast.effects.outcomes.modifiers import Multiply
from dicebeast.effects.outcomes.turns import Prevent
from dicebeast.effects.parts import Outcome, RuleTest
from dicebeast.effects.rule import Rule
from dicebeast.effects.terms import Role
from dicebeast.effects.tests.creature import Fact, HasCondition
from dicebeast.effects.triggers import Trigger
from dicebeast.videogame.effects import Effect, GmDecides

Part = Rule | Effect | dict[str, Any]  # a dict holds fields that take the place of the source's
Entries = Iterator[
    tuple[str, *tuple[Part, ...]]
]  # the ids of moves, with spaces between, and the parts that they share


def rule(when: Trigger, *parts: RuleTest | Outcome, order: int = 0) -> Rule:
    tests = tuple(part for part in parts if isinstance(part, RuleTest))
    return Rule(when=when, tests=tests, then=tuple(part for part in parts if isinstance(part, Outcome)), order=order)


def unless(test: RuleTest) -> RuleTest:
    return test.changed(negated=True)


def under(*conditions: str, who: Role = "it", tag: str = "") -> HasCondition:
    return HasCondition(conditions=conditions, who=who, tag=tag)


def user(fact: str) -> Fact:
    return Fact(who="user", fact=fact)


def target(fact: str) -> Fact:
    return Fact(who="target", fact=fact)


def power_times(by: float, *tests: RuleTest) -> Rule:
    return rule("attacks", *tests, Multiply(what="power", by=by))


def fails_if(*tests: RuleTest, says: str = "") -> Rule:
    return rule("uses a move", *tests, Prevent(says=says))


def spares_if(*tests: RuleTest) -> Rule:
    """The move does nothing to a target for which these are so."""
    return rule("attacks", *tests, Prevent())


def reminder(what: str) -> GmDecides:
    """A part of the move that is left to the GM, for whom play does not wait."""
    return GmDecides(what=what, optional=True)
