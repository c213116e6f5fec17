"""A move's own rules as its card says them: from the user's side, and without the openings that go without saying."""

from collections.abc import Iterable
from typing import TypeVar

from dicebeast.effects import triggers
from dicebeast.effects.outcomes.turns import Prevent, Say
from dicebeast.effects.parts import Outcome, RuleTest
from dicebeast.effects.rule import Rule
from dicebeast.effects.terms import Names
from dicebeast.words import capitalised, listed

Part = TypeVar("Part", RuleTest, Outcome)

_OPENINGS = {
    triggers.GETS_READY: "as the user gets ready",
    triggers.STARTS_ROUND: "as the round starts",
    triggers.WOULD_LOSE_HP: "when the target would lose HP",
    triggers.HAS_USED_MOVE: "afterwards",
}
_PREVENTED = {
    triggers.CHOOSES_MOVE: "it cannot be chosen",
    triggers.GETS_READY: "it needs no turn to get ready",
    triggers.USES_MOVE: "it fails",
}


def move_sentences(rules: Iterable[Rule], names: Names, damaging: bool) -> list[str]:
    """An attack's card leaves out the rules that only write in the log. What a move does comes before when it fails."""
    said = (rule for rule in rules if not (damaging and all(isinstance(outcome, Say) for outcome in rule.then)))
    ordered = sorted(said, key=lambda rule: all(isinstance(outcome, Prevent) for outcome in rule.then))
    return [capitalised(_phrase(rule, names, damaging)) + "." for rule in ordered]


def _phrase(rule: Rule, names: Names, damaging: bool) -> str:
    it = "target" if rule.when == triggers.WOULD_LOSE_HP else "user"
    tests = rule.model_copy(update={"tests": tuple(_with_role(test, it) for test in rule.tests)}).conditions(names)
    outcomes = [_with_role(outcome, it).phrase(names) for outcome in rule.then if not isinstance(outcome, Prevent)]
    if len(outcomes) < len(rule.then):
        if not outcomes:
            return f"{_PREVENTED.get(rule.when, 'it does nothing')} {', '.join(tests)}".rstrip()
        outcomes[-1] += " instead"
    opening = "on a hit" if damaging and rule.when in (triggers.STRIKES, triggers.HITS) else _OPENINGS.get(rule.when)
    clauses = ", ".join([opening, *tests] if opening else tests)
    then = listed(outcomes).replace("the holder", "the user") or "nothing happens"
    return f"{clauses}: {then}" if clauses else then


def _with_role(part: Part, it: str) -> Part:
    """On a move's card "it" would be read as the move."""
    return part.model_copy(update={"who": it}) if getattr(part, "who", "") in ("it", "holder") else part
