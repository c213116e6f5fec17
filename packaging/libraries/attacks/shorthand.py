"""Short ways to write the rules that many damaging moves have."""

from collections.abc import Iterator
from typing import Any

from dicebeast.effects.outcomes.modifiers import Multiply
from dicebeast.effects.parts import RuleTest
from dicebeast.effects.rule import Rule
from dicebeast.effects.tests.creature import Fact
from dicebeast.videogame.effects import Effect
from libraries.rules import when

Part = Rule | Effect | dict[str, Any]  # a dict holds fields that take the place of the source's
Entries = Iterator[
    tuple[str, *tuple[Part, ...]]
]  # the ids of moves, with spaces between, and the parts that they share


def user(fact: str) -> Fact:
    return Fact(who="user", fact=fact)


def target(fact: str) -> Fact:
    return Fact(who="target", fact=fact)


def power_times(by: float, *tests: RuleTest) -> Rule:
    return when("attacks", *tests, Multiply(what="power", by=by))
