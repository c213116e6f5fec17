"""Which triggers, tests and outcomes are worth offering for one kind of record in one system."""

from typing import Any, TypeVar

from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.fields import Sheet
from dicebeast.content.records import TypeChart
from dicebeast.content.shapes import shapes
from dicebeast.effects import triggers
from dicebeast.effects.outcomes.conditions import Count, EndThis, Flinch, Inflict, RememberAmount, RememberMove
from dicebeast.effects.outcomes.hp import Absorb
from dicebeast.effects.parts import Outcome, RuleTest
from dicebeast.effects.rule import Rule
from dicebeast.effects.tests.event import CausedBy, NewCondition, StageChange
from dicebeast.effects.tests.move import MoveTest, Natural
from dicebeast.words import capitalised

S = TypeVar("S", bound=Sheet)

# Parts that only some kinds of record can have.
_KINDS: dict[type[Sheet], tuple[str, ...]] = {
    **dict.fromkeys((Count, RememberAmount, RememberMove, Absorb), ("condition",)),
    EndThis: ("condition", "item"),
}
_OF_A_CONDITION = frozenset({triggers.BEGINS, triggers.RUNS_OUT})
# At these moments nobody is doing anything to anyone, so there is no move, user or target.
_ALONE = frozenset(
    {
        triggers.ENTERS,
        triggers.LEAVES,
        triggers.EXERTS_ITSELF,
        triggers.ENDS_TURN,
        triggers.ENDS_ROUND,
        triggers.FIELD_CHANGES,
        triggers.RUNS_OUT,
    }
)
_GAINING = frozenset({triggers.WOULD_GAIN, triggers.GAINS})
_STAGES = frozenset({triggers.WOULD_CHANGE_STAGES, triggers.HAS_CHANGED_STAGES})
_BEFORE_THE_DIE = triggers.BEFORE_ROLL | {
    triggers.ALWAYS, triggers.CHOOSES_MOVE, triggers.STARTS_ROUND, triggers.STARTS_TURN, triggers.GETS_READY
}  # fmt: skip
# Where the parts that read what is happening have anything to read.
_NEEDS: dict[type[Sheet], frozenset[str]] = {
    Natural: triggers.ALL - _ALONE - _BEFORE_THE_DIE,
    MoveTest: triggers.ALL - _ALONE,
    Flinch: triggers.ALL - _ALONE,
    CausedBy: triggers.ALL - _ALONE,
    NewCondition: _GAINING,
    StageChange: _STAGES,
}


class Vocabulary:
    """What an editor offers for the rules of one model, such as a system's conditions. A record may hold more."""

    def __init__(self, system: System, model: type[Sheet]) -> None:
        self.kind: str = getattr(model, "kind", "")
        self._support = support = system.effect_support
        self.die = support.die
        own = triggers.OF_A_MOVE if self.kind == "move" else triggers.ALL
        own = own if self.kind == "condition" else own - _OF_A_CONDITION
        self.triggers = [each for each in triggers.OPENINGS if each in own & (support.triggers or own)]
        self.usual_trigger = triggers.HITS if self.kind == "move" else triggers.ENDS_ROUND
        if self.usual_trigger not in self.triggers:
            self.usual_trigger = self.triggers[0]
        # A house rule is for everyone, and a move's rule for its user.
        self.has_carrier = self.kind not in ("house rule", "move")

    def has(self, model: type[Sheet]) -> bool:
        """Whether a test or outcome can do anything here."""
        if model in self._support.lacks or model not in (self._support.parts or {model}):
            return False
        if issubclass(model, Outcome) and model.triggers.isdisjoint(self.triggers):
            return False
        return self.kind in _KINDS.get(model, (self.kind,))

    def choices(self, model: type[Sheet], field: str) -> tuple[Any, ...]:
        """Those of a field's choices that mean something in this system."""
        choices = self._support.choices.get((model, field)) or shapes(model)[field].item.choices
        return tuple(choice for choice in choices if choice not in self._support.lacks)

    def suits(self, model: type[Sheet], trigger: str) -> bool:
        """Whether a test or outcome can make sense at that moment."""
        if issubclass(model, Outcome) and not self._started(model, trigger).fits(trigger):
            return False
        return all(trigger in where for base, where in _NEEDS.items() if issubclass(model, base))

    def allows(self, rule: Rule) -> bool:
        """Whether all of a rule is on offer."""
        parts: tuple[Sheet, ...] = (*rule.tests, *rule.then)
        return rule.when in self.triggers and all(self.has(type(part)) and not self._unoffered(part) for part in parts)

    def new(self, model: type[S], trigger: str, content: Content) -> S:
        """A test or outcome to start from, with choices that fit the trigger and the campaign where any do."""
        part, changes = self._started(model, trigger), dict[str, Any]()
        types = content.one(TypeChart).types
        for name, shape in shapes(model).items():
            value = getattr(part, name)
            if name == "who" and value in ("user", "target") and trigger in _ALONE:
                changes[name] = "it"
            elif "type" in shape.item.hints and value and types and (value[0] if shape.parts else value) not in types:
                changes[name] = types[:1] if shape.parts else types[0]
            elif shape.ref and value and value not in content.of_kind(shape.ref):
                changes[name] = next(iter(content.of_kind(shape.ref)), "")
        return part.changed(**changes, **({"least": self.die, "most": self.die} if model is Natural else {}))

    def doubt_about(self, rule: Rule) -> str:
        """Why a rule that is valid is unlikely to do what its author means, or nothing."""
        moment = triggers.OPENINGS[rule.when].format(rule.whose)
        if not rule.then:
            return "It does nothing yet. Choose “+ Then”."
        if not self.allows(rule):
            return "⚠ Part of this rule has no effect here."
        parts: tuple[RuleTest | Outcome, ...] = (*rule.tests, *rule.then)
        for part in parts:
            if isinstance(part, Inflict) and not part.condition:
                return "⚠ Choose the condition to give. They are made on the Conditions page."
            if isinstance(part, RuleTest) and not self.suits(type(part), rule.when):
                return f"⚠ “{capitalised(part.phrase())}” is never so {moment}. Choose another moment."
            if rule.when in _ALONE and (who := getattr(part, "who", "")) in ("user", "target"):
                return f"⚠ Nobody is the {who} {moment}. Choose “it”, or another moment."
        return ""

    def _unoffered(self, part: Sheet) -> list[str]:
        """The fields of a part that hold a choice which this system lacks."""
        held = {n: getattr(part, n) for n, shape in shapes(type(part)).items() if shape.choices and getattr(part, n)}
        return [name for name, value in held.items() if value not in self.choices(type(part), name)]

    def _started(self, model: type[S], trigger: str) -> S:
        part = model()
        for name in self._unoffered(part):
            part = part.changed(**{name: self.choices(model, name)[0]})
        if isinstance(part, Outcome) and "what" in model.model_fields:
            variants = (part, *(part.changed(what=what) for what in self.choices(model, "what")))
            return next((each for each in variants if each.fits(trigger)), part)
        return part
