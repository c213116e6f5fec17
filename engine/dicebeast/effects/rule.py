"""A rule: when something happens, if its tests pass, then its outcomes follow."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from dicebeast.content.fields import Hint, Sheet
from dicebeast.effects import roll_table, triggers
from dicebeast.effects.outcomes import FAMILIES
from dicebeast.effects.parts import Outcome, choice_of
from dicebeast.effects.terms import UNNAMED, Names
from dicebeast.effects.tests import AnyTest
from dicebeast.effects.triggers import Trigger
from dicebeast.words import capitalised, listed

if TYPE_CHECKING:
    AnyOutcome = Outcome
else:
    AnyOutcome = choice_of(Outcome, "effect", *FAMILIES, roll_table)

Whose = Literal["it", "an ally", "it or an ally", "a foe", "anyone else", "anyone"]


class Rule(Sheet):
    when: Trigger = Field("ends the round", title="When", description="The moment at which it acts.")
    whose: Whose = Field(
        "it",
        title="Who",
        description="Whose moment, seen from the carrier. On a side, “it” is any of that side; on the field, anyone.",
    )
    tests: tuple[AnyTest, ...] = Field((), max_length=20, title="If", description="All of these must be so.")
    then: tuple[AnyOutcome, ...] = Field((), max_length=20, title="Then", description="What happens, in order.")
    order: int = Field(0, ge=-99, le=99, title="Order", description="Among rules for one moment, the lowest is first.")

    @model_validator(mode="after")
    def _outcomes_fit(self) -> Self:
        for outcome in self.then:
            if not outcome.fits(self.when):
                raise ValueError(f"“{capitalised(outcome.phrase())}” cannot happen {self._opening()}.")
        return self

    def stands_with(self, changes: Mapping[str, Any]) -> bool:
        """Whether the rule is still of use. It is not once it loses its last outcome, or a test could never pass."""
        needed = [sum(not test.negated for test in tests) for tests in (self.tests, changes.get("tests", self.tests))]
        return needed[0] == needed[1] and changes.get("then") != ()

    def _opening(self) -> str:
        if (self.when, self.whose) == (triggers.ALWAYS, "it"):
            return "at all times"
        return triggers.OPENINGS[self.when].format(self.whose)

    def conditions(self, names: Names = UNNAMED) -> list[str]:
        """The rule's "if" clause and its "unless" clause, where it has them."""
        clauses = []
        for word, negated, joiner in (("if", False, "and"), ("unless", True, "or")):
            if tests := [test.phrase(names) for test in self.tests if test.negated == negated]:
                clauses.append(f"{word} {listed(tests, joiner)}")
        return clauses

    def _after_opening(self, names: Names) -> str:
        tests = "".join(f", {clause}" for clause in self.conditions(names))
        outcomes = listed(self._outcome_phrase(outcome, names) for outcome in self.then)
        return f"{tests}: {outcomes or 'nothing happens'}"

    def _outcome_phrase(self, outcome: Outcome, names: Names) -> str:
        """Where "it" is the move's target, a reader would take "the user" for the carrier."""
        phrase = outcome.phrase_under(self.when, names)
        if self.when in triggers.AS_TARGET and getattr(outcome, "who", "") == "user":
            return phrase.replace("the user", "the attacker", 1)
        return phrase

    def phrase(self, names: Names = UNNAMED) -> str:
        return names.say(self._opening()) + self._after_opening(names)

    def sentence(self, names: Names = UNNAMED) -> str:
        return capitalised(self.phrase(names)) + "."


# Built once here, or else each kind of record that holds rules would build all their parts again.
Rule.model_rebuild()

Rules = Annotated[tuple[Rule, ...], Field(max_length=40), Hint("rules"), Hint("appended")]


def sentences(rules: Iterable[Rule], names: Names) -> str:
    """Neighbouring rules that differ only in their moment share a sentence."""
    alike = groupby(rules, lambda rule: rule._after_opening(names))
    return " ".join(
        f"{capitalised(' or '.join(names.say(rule._opening()) for rule in group))}{rest}." for rest, group in alike
    )
