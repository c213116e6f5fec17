"""The records that are nothing but a lasting effect: abilities, conditions and house rules."""

from typing import Annotated, ClassVar

from pydantic import Field

from dicebeast.content.collection import Content
from dicebeast.content.fields import Hint, Line, Named, Sheet
from dicebeast.effects.condition_settings import ConditionSettings
from dicebeast.effects.formula_words import in_words
from dicebeast.effects.formulas import Formula
from dicebeast.effects.rule import Rule, Rules, sentences
from dicebeast.effects.terms import Names, Tag
from dicebeast.words import counted, listed

PINNED_NOTE = "pinned note"  # the tag of a condition that only reminds the GM, and that nobody else sees
Tags = Annotated[tuple[Tag, ...], Field(max_length=40), Hint("appended")]


class HasRules(Sheet):
    """What the interpreter needs of any record that acts: an ability, a condition, a house rule or a held item."""

    rules: Rules = Field((), title="Rules", description="What it does: when, if, then.")
    tags: Tags = Field((), title="Tags", description="Words by which other effects pick it out, such as hazard.")
    reminder: Annotated[Line, Hint("appended")] = Field(
        "", title="Left to the GM", description="Whatever its rules do not do. The battle reminds you of it."
    )

    def all_rules(self) -> tuple[Rule, ...]:
        """The record's rules, with any that a simpler field stands for."""
        return self.rules

    def all_tags(self) -> frozenset[str]:
        return frozenset(self.tags)

    def rules_in_words(self, content: Content | None) -> str:
        """The record's rules and then its reminder, as sentences. Empty if it has neither."""
        left = f" Left to the GM: {self.reminder.rstrip('.')}." if self.reminder else ""
        return (sentences(self.all_rules(), Names(content, getattr(self, "kind", ""))) + left).strip()


class Ability(HasRules, Named):
    kind: ClassVar[str] = "ability"

    def sentence(self, content: Content | None = None) -> str:
        return self.rules_in_words(content) or "It does nothing in battle."


class HouseRule(HasRules, Named):
    """An effect that is always on the field."""

    kind: ClassVar[str] = "house rule"
    active: bool = Field(True, title="In use", description="Off: new battles are played without it.")

    def sentence(self, content: Content | None = None) -> str:
        return self.rules_in_words(content) or "It does nothing yet."


class Condition(ConditionSettings, HasRules, Named):
    """An effect that comes and goes: on a creature, on a side, or on the field."""

    kind: ClassVar[str] = "condition"
    duration_roll: Formula = Field("", title="Rolled duration", description="Such as 2d3, in place of the duration.")

    @property
    def is_note(self) -> bool:
        return PINNED_NOTE in self.tags

    def all_tags(self) -> frozenset[str]:
        return frozenset(self.tags) | {self.group} - {""}

    def sentence(self, content: Content | None = None) -> str:
        idle = "It only marks its bearer for other effects." if self.unseen else "The GM says what it does."
        said = [self.rules_in_words(content) or idle]
        unit = "round" if self.counts_rounds else "turn"
        if self.timed:
            rolled = in_words(self.duration_roll)
            said.append(f"Lasts {f'{rolled} {unit}s' if rolled else counted(self.duration or 0, unit)}.")
        if self.takes_over:
            said.append("It takes no orders meanwhile.")
        if self.immune_types:
            said.append(f"In the games, {listed(self.immune_types)} types are immune.")
        return " ".join(said)
