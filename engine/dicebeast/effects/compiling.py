"""Turns a record's rules into handlers, once for a setup."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from dicebeast.content.fields import Named
from dicebeast.effects import triggers
from dicebeast.effects.carrying import count_this_turn
from dicebeast.effects.handlers import Cause, Handler
from dicebeast.effects.outcomes.turns import LoseTurn
from dicebeast.effects.parts import Outcome
from dicebeast.effects.records import Condition, HasRules
from dicebeast.effects.rule import Rule
from dicebeast.effects.scene import Scene


class Compiled:
    """A record's handlers, not yet placed on any carrier."""

    cause: Cause
    handlers: list[tuple[str, str, Handler[Scene]]]
    harms: bool
    reads_natural: bool
    disables: bool

    def __init__(self, record: Named) -> None:
        assert isinstance(record, HasRules)
        rules, condition = record.all_rules(), record if isinstance(record, Condition) else None
        tone = condition.tone if condition and condition.tone not in ("good", "bad", "neutral") else ""
        self.cause = Cause(record.kind, record.id, record.name, record.all_tags(), tone)
        # Each with the trigger or question that it answers, and whose.
        self.handlers = [(key, rule.whose, handler) for rule in rules for key, handler in _handlers(self.cause, rule)]
        if condition and condition.timed and not condition.counts_rounds:
            last = max((rule.order for rule in rules), default=0)
            self.handlers.append((triggers.ENDS_TURN, "it", Handler(self.cause, last, (), (count_this_turn,))))
        self.harms = may_harm(rules)
        self.reads_natural = reads_natural(rules)
        # Its bearer is sure to lose its turns.
        self.disables = any(
            rule.whose == "it" and not rule.tests and any(isinstance(outcome, LoseTurn) for outcome in rule.then)
            for rule in rules
        )


def own_handlers(cause: Cause, rules: Iterable[Rule]) -> dict[str, tuple[Handler[Scene], ...]]:
    """A move's own rules, by trigger."""
    found: defaultdict[str, list[Handler[Scene]]] = defaultdict(list)
    for rule in sorted(rules, key=lambda rule: rule.order):
        for key, handler in _handlers(cause, rule):
            found[key].append(handler)
    return {key: tuple(handlers) for key, handlers in found.items()}


def may_harm(rules: Iterable[Rule]) -> bool:
    return any(outcome.may_harm() for rule in rules for outcome in rule.then)


def reads_natural(rules: Iterable[Rule]) -> bool:
    """Whether a test or a formula may look at the die of the roll to hit. In doubt, it may."""
    return any("natural" in repr(rule).lower() for rule in rules)


def _handlers(cause: Cause, rule: Rule) -> Iterator[tuple[str, Handler[Scene]]]:
    """A rule's handlers. An "always" rule is split into one for each question that its outcomes answer."""
    tests = tuple(test.fails if test.negated else test.is_so for test in rule.tests)
    groups: defaultdict[str, list[Outcome]] = defaultdict(list)
    for outcome in rule.then:
        groups[outcome.question() if rule.when == triggers.ALWAYS else rule.when].append(outcome)
    for key, outcomes in groups.items():
        yield key, Handler(cause, rule.order, tests, tuple(outcome.apply for outcome in outcomes))
