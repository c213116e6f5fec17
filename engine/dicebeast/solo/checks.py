"""Checks outside combat, as the journal records them."""

from fractions import Fraction

from dicebeast.battle.checks import Check, Checks
from dicebeast.content.collection import Content
from dicebeast.content.journal import Entry
from dicebeast.dice.exact import distribution
from dicebeast.dice.sources import Dice


def chance_of_passing(checks: Checks, content: Content, check: Check) -> Fraction:
    return distribution(lambda dice: checks.roll(content, check, dice).passed).get(True, Fraction(0))


def make_check(checks: Checks, content: Content, check: Check, task: str, dice: Dice) -> Entry:
    result = checks.roll(content, check, dice)
    manner = check.kind if check.edge == checks.edges[0] else f"{check.kind}, {check.edge.lower()}"
    return Entry(
        topic="check",
        question=f"{check.creature.name}: {task}" if task else check.creature.name,
        result=result.verdict,
        tone="good" if result.passed else "bad",
        working=f"{manner}: {result.working}",
    )
