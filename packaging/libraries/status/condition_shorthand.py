"""Short ways to write the conditions on one creature. All of them end when it leaves the field."""

from typing import Any

from dicebeast.effects.outcomes.modifiers import Trait
from dicebeast.effects.outcomes.turns import Prevent
from dicebeast.effects.parts import Outcome, RuleTest
from dicebeast.effects.records import Condition
from dicebeast.effects.rule import Rule
from dicebeast.effects.tests.creature import Fact
from dicebeast.effects.tests.move import MoveFact, MoveType
from libraries.rules import when

PASSED_ON, MENTAL = "passed on", "mental"
FLOATS = (
    when("always", Trait(trait="floats")),
    when("is struck", MoveType(types=("Ground",)), MoveFact(), Fact(fact="is on the ground", negated=True), Prevent()),
)


def bad(id: str, name: str, begins: str, *rules: Rule, **fields: Any) -> Condition:
    usual = {"ends_on_leaving": True, "lasting": False, "counted_in": "rounds"}
    return Condition(id=id, name=name, begins=begins, rules=rules, **usual | fields)


def good(id: str, name: str, begins: str, *rules: Rule, **fields: Any) -> Condition:
    return bad(id, name, begins, *rules, tone="good", **fields)


def always(*outcomes: Outcome) -> Rule:
    return when("always", *outcomes)


def forbids(*tests: RuleTest) -> Rule:
    return when("chooses a move", *tests, Prevent())


def each_round(outcome: Outcome, *tests: RuleTest, order: int) -> Rule:
    """Healing comes before poison, which stands at order 0, and curses after it."""
    return when("ends the round", *tests, outcome, order=order)
