"""All of a condition but its rules: where it goes, how long it lasts, and how it is shown."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from dicebeast.content.fields import Line, Named, TypeName
from dicebeast.effects.terms import OptionalTag

Tone = Literal["bad", "good", "neutral", "burn", "freeze", "paralysis", "poison", "sleep", "confusion"]


class ConditionSettings(Named):
    """The part of a `Condition` that outcomes need in order to give, count down and end it."""

    icon: Annotated[str, StringConstraints(strip_whitespace=True, max_length=12)] = Field(
        "", title="Icon", description="A symbol or emoji, shown before its name on the board."
    )
    carrier: Literal["a creature", "a side", "the field"] = Field(
        "a creature", title="Goes on", description="A screen or hazard is on a side; weather is on the field."
    )
    duration: int | None = Field(None, ge=1, le=99, title="Duration", description="Empty: until something ends it.")
    duration_roll: str = ""  # `Condition` checks that it is a formula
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
        """The turns that the condition lasts when the GM gives it or, if it is not timed, its first layer."""
        return self.duration or (3 if self.timed else 1)

    @property
    def counts_rounds(self) -> bool:
        return self.counted_in == "rounds" or self.carrier != "a creature"

    @property
    def is_note(self) -> bool:
        """Whether the condition only reminds the GM, and nobody else sees it."""
        raise NotImplementedError

    def colour(self) -> str:
        return "gm" if self.is_note else self.tone
