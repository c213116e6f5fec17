"""Outcomes that give and end conditions, and change what a condition counts and remembers."""

from typing import Literal

from pydantic import ConfigDict, Field

from dicebeast.battle.state import FIELD
from dicebeast.effects.carrying import FOR_EVER, Carrier, end, end_this, give, remember, set_count
from dicebeast.effects.formula_words import in_words
from dicebeast.effects.formulas import Formula, value_of
from dicebeast.effects.parts import Outcome
from dicebeast.effects.scene import Scene
from dicebeast.effects.statuses import Flinched, LastMove
from dicebeast.effects.terms import (
    UNNAMED,
    Chance,
    ConditionId,
    InWords,
    Names,
    OptionalTag,
    Who,
    any_tagged,
    anyones,
    person,
    sometimes,
)
from dicebeast.words import listed

_INFLICTS = {
    "burn": "burns {}",
    "freeze": "freezes {}",
    "paralysis": "paralyses {}",
    "poison": "poisons {}",
    "bad poison": "badly poisons {}",
    "sleep": "puts {} to sleep",
    "confusion": "confuses {}",
}


class Inflict(Outcome):
    model_config = ConfigDict(title="Give a condition")
    harms = True
    effect: Literal["condition"] = "condition"
    condition: ConditionId = Field(
        "poison", title="Condition", description="It goes on the creature, its side or the field, as its record says."
    )
    who: Who = "target"
    chance: Chance = 100
    turns: Formula = Field("", title="Lasts", description="In place of its usual duration. 9999 is for ever.")

    def phrase(self, names: Names = UNNAMED) -> str:
        if self.condition in _INFLICTS:
            gives = _INFLICTS[self.condition].format(person(self.who))
        elif names.is_unseen(self.condition):
            gives = f"marks {person(self.who)} as {names('condition', self.condition)}"
        elif (carrier := names.carrier(self.condition)) == "a creature":
            gives = f"brings {names('condition', self.condition)} on {person(self.who)}"
        else:
            side = f" on {anyones(self.who)} side" if carrier == "a side" else ""
            gives = f"sets up {names('condition', self.condition)}{side}"
        lasts = (
            " for good" if self.turns == str(FOR_EVER) else f", lasting {in_words(self.turns)}" if self.turns else ""
        )
        return sometimes(gives + lasts, self.chance)

    def apply(self, scene: Scene) -> None:
        if condition := scene.effects.conditions.get(self.condition):
            # A hazard can be left for the side of one who has just fainted.
            personal = condition.carrier == "a creature"
            for fighter in scene.affected(self.who) if personal else scene.everyone(self.who)[:1]:
                if scene.happens(condition.name, self.chance, self.who):
                    give(scene, fighter, condition, self.turns, willing=self.who == "user")


class PassOn(Outcome):
    model_config = ConfigDict(title="Pass a condition on")
    harms = True
    effect: Literal["pass on"] = "pass on"
    who: Who = "user"
    tag: OptionalTag = Field("", title="Tagged", description="The holder's own. Empty: the one just gained.")

    def phrase(self, names: Names = UNNAMED) -> str:
        what = f"the holder's condition tagged {self.tag}" if self.tag else "the same condition"
        return f"{person(self.who)} gains {what}"

    def apply(self, scene: Scene) -> None:
        effects = scene.effects
        tagged = [key for key in scene.holder.conditions if self.tag in effects.tags_of("condition", key)]
        for key in tagged if self.tag else [scene.condition] * bool(scene.condition):
            for fighter in scene.affected(self.who):
                give(scene, fighter, effects.conditions[key])


class EndCondition(Outcome):
    model_config = ConfigDict(title="End conditions")
    effect: Literal["end"] = "end"
    conditions: tuple[ConditionId, ...] = Field(
        (), title="Conditions", description="These end, on the creature, its side or the field."
    )
    tag: OptionalTag = Field("", title="And all tagged", description="Such as hazard, weather or major.")
    who: Who = "it"

    def phrase(self, names: Names = UNNAMED) -> str:
        which = [names("condition", each) for each in self.conditions] + [any_tagged(self.tag)] * bool(self.tag)
        return f"ends {listed(which) or 'nothing'} for {person(self.who)}"

    def apply(self, scene: Scene) -> None:
        effects, areas = scene.effects, scene.play.state.areas
        for fighter in scene.affected(self.who):
            carriers: list[Carrier] = [fighter, *(areas[key] for key in (fighter.side, FIELD) if key in areas)]
            for carrier in carriers:
                for key in list(carrier.conditions):
                    if key in self.conditions or self.tag in effects.tags_of("condition", key):
                        end(effects, scene.play, carrier, key, scene.credit())


class EndThis(Outcome):
    model_config = ConfigDict(title="End or use up this")
    effect: Literal["end this"] = "end this"

    def phrase(self, names: Names = UNNAMED) -> str:
        return "this is used up" if names.owner == "item" else "this ends"

    def apply(self, scene: Scene) -> None:
        end_this(scene)


class Count(Outcome):
    model_config = ConfigDict(title="Change this condition's counter")
    effect: Literal["count"] = "count"
    by: int = Field(1, ge=-99, le=99, title="By", description="It starts at 1. At 0 the condition ends.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"the count goes {'up' if self.by > 0 else 'down'} by {abs(self.by)}"

    def apply(self, scene: Scene) -> None:
        cause, carrier = scene.handler.cause, scene.carrier
        if cause.kind == "condition" and carrier and cause.id in carrier.conditions:
            if (count := scene.effects.count_of(carrier, cause.id) + self.by) > 0:
                set_count(scene.effects.conditions[cause.id], carrier, count)
            else:
                end_this(scene)


class RememberAmount(Outcome):
    model_config = ConfigDict(title="Remember an amount")
    effect: Literal["remember amount"] = "remember amount"
    amount: Formula = Field("amount", title="Amount", description="Such as it.max_hp / 4, or remembered + amount.")
    words: InWords = ""

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"this remembers {self.words or in_words(self.amount)}"

    def apply(self, scene: Scene) -> None:
        remember(scene, amount=value_of(self.amount, scene))


class RememberMove(Outcome):
    model_config = ConfigDict(title="Remember a move")
    effect: Literal["remember move"] = "remember move"
    which: Literal["the move being used", "its last move"] = Field(
        "its last move", title="Move", description="Which move this condition keeps in mind."
    )

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"this remembers {self.which}"

    def apply(self, scene: Scene) -> None:
        if self.which == "the move being used":
            remember(scene, move=scene.move.id if scene.move else "")
        elif last := scene.it.statuses.get(LastMove):
            remember(scene, move=last.move)


class Flinch(Outcome):
    model_config = ConfigDict(title="Flinch")
    effect: Literal["flinch"] = "flinch"
    chance: Chance = 30

    def phrase(self, names: Names = UNNAMED) -> str:
        return sometimes("makes the target flinch", self.chance)

    def apply(self, scene: Scene) -> None:
        for target in scene.affected("target"):
            if target.id not in scene.play.state.queue or scene.has_trait(target, "cannot flinch"):
                continue
            if scene.happens("Flinch", self.chance, "target"):
                target.statuses.add(Flinched())
