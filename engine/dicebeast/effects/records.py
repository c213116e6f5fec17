"""The records that are nothing but a lasting effect: abilities, conditions and house rules."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field, StringConstraints

from dicebeast.content.collection import Content
from dicebeast.content.fields import Hint, Line, Named, Sheet, TypeName
from dicebeast.effects.formulas import Formula
from dicebeast.effects.rule import Rule, Rules, sentences
from dicebeast.effects.terms import Names, OptionalTag, Tag
from dicebeast.words import counted, listed

PINNED_NOTE = "pinned note"  # the tag of a condition that only reminds the GM, and that nobody else sees
Tone = Literal["bad", "good", "neutral", "burn", "freeze", "paralysis", "poison", "sleep", "confusion"]
Tags = Annotated[tuple[Tag, ...], Field(max_length=40), Hint("appended")]


class HasRules(Sheet):
    """What the interpreter needs of any record that acts: an ability, a condition, a house rule or a held item."""

    rules: Rules = Field((), title="Rules", description="What it does: when, if, then.")
    tags: Tags = Field((), title="Tags", description="Words by which other effects pick it out, such as hazard.")
    reminder: Annotated[Line, Hint("appended")] = Field(
        "", title="Left to the GM", description="Whatever its rules do not do. The battle reminds you of it."
    )

    def all_rules(self) -> tuple[Rule, ...]:
        """With any that a simpler field stands for."""
        return self.rules

    def all_tags(self) -> frozenset[str]:
        return frozenset(self.tags)

    def rules_in_words(self, content: Content | None) -> str:
        """Its rules and then its reminder. Empty if it has neither."""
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


class Condition(HasRules, Named):
    """An effect that comes and goes: on a creature, on a side, or on the field."""

    kind: ClassVar[str] = "condition"
    icon: Annotated[str, StringConstraints(strip_whitespace=True, max_length=12)] = Field(
        "", title="Icon", description="A symbol or emoji, shown before its name on the board."
    )
    carrier: Literal["a creature", "a side", "the field"] = Field(
        "a creature", title="Goes on", description="A screen or hazard is on a side; weather is on the field."
    )
    duration: int | None = Field(None, ge=1, le=99, title="Duration", description="Empty: until something ends it.")
    duration_roll: Formula = Field("", title="Rolled duration", description="Such as 2d3, in place of the duration.")
    counted_in: Literal["its turns", "rounds"] = Field(
        "its turns",
        title="Counted in",
        description="Turns start with the creature's next; rounds, with this one. A side and the field count rounds.",
    )
    group: OptionalTag = Field(
        "", title="Group", description="Only one of a group at a time, such as major or weather."
    )
    replaces: Literal["never", "always", "when self-inflicted"] = Field(
        "never", title="Replaces its group", description="Whether it ends the one in its way, or is kept out by it."
    )
    again: Literal["does nothing", "starts it afresh", "ends it"] = Field(
        "does nothing", title="Giving it again", description="For a condition of one layer."
    )
    layers: int = Field(1, ge=1, le=99, title="Layers", description="Giving it again adds one, up to so many.")
    ends_on_leaving: bool = Field(False, title="Ends on leaving", description="It ends when its bearer is called back.")
    ends_with_source: bool = Field(
        False, title="Ends with its source", description="It ends when whoever gave it leaves the field."
    )
    takes_over: bool = Field(
        False, title="Takes no orders", description="Its bearer is given no orders, and does what the rules say."
    )
    lasting: bool = Field(True, title="Outlasts the battle", description="It stays on the sheet until a rest.")
    immune_types: tuple[TypeName, ...] = Field(
        (), title="Immune types", description="They cannot get it, when the games' immunities are on."
    )
    label: Line = Field("", title="Shown as", description="On the board, such as Burned. Empty: its name.")
    tone: Tone = Field("bad", title="Colour", description="How its chip looks.")
    begins: Line = Field("", title="As it begins", description="What the log says, such as “{it} is burned”.")
    ends: Line = Field("", title="As it ends", description="What the log says, such as “{it} wakes up”.")
    ends_quietly: bool = Field(False, title="Ends quietly", description="The log says nothing as it ends.")
    unseen: bool = Field(False, title="Unseen", description="Only bookkeeping: it has no chip, and no line in the log.")

    @property
    def timed(self) -> bool:
        return bool(self.duration or self.duration_roll)

    @property
    def usual_value(self) -> int:
        """Its turns when the GM gives it, or its first layer if it is not timed."""
        return self.duration or (3 if self.timed else 1)

    @property
    def is_note(self) -> bool:
        return PINNED_NOTE in self.tags

    @property
    def counts_rounds(self) -> bool:
        return self.counted_in == "rounds" or self.carrier != "a creature"

    def all_tags(self) -> frozenset[str]:
        return frozenset(self.tags) | {self.group} - {""}

    def colour(self) -> str:
        return "gm" if self.is_note else self.tone

    def sentence(self, content: Content | None = None) -> str:
        idle = "It only marks its bearer for other effects." if self.unseen else "The GM says what it does."
        said = [self.rules_in_words(content) or idle]
        unit = "round" if self.counts_rounds else "turn"
        if self.timed:
            said.append(
                f"Lasts {f'{self.duration_roll} {unit}s' if self.duration_roll else counted(self.duration or 0, unit)}."
            )
        if self.takes_over:
            said.append("It takes no orders meanwhile.")
        if self.immune_types:
            said.append(f"In the games, {listed(self.immune_types)} types are immune.")
        return " ".join(said)
