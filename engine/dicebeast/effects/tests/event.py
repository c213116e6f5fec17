"""Tests about what is happening, and those that need no creature: chance, a formula, the campaign's options."""

from typing import Literal

from pydantic import ConfigDict, Field

from dicebeast.effects.formula_words import in_words
from dicebeast.effects.formulas import Formula, value_of
from dicebeast.effects.parts import RuleTest
from dicebeast.effects.scene import Scene
from dicebeast.effects.terms import (
    STAT_NAMES,
    UNNAMED,
    Chance,
    ConditionId,
    InWords,
    Names,
    OptionalTag,
    Stat,
    any_tagged,
)
from dicebeast.words import listed


class ByChance(RuleTest):
    model_config = ConfigDict(title="By chance")
    test: Literal["chance"] = "chance"
    chance: Chance = 30

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"a {self.chance // 5 * 5}% chance comes up"

    def is_so(self, scene: Scene) -> bool:
        return scene.happens(scene.purpose, self.chance)


class NewCondition(RuleTest):
    model_config = ConfigDict(title="The condition being gained is…")
    test: Literal["new condition"] = "new condition"
    conditions: tuple[ConditionId, ...] = Field((), title="Conditions", description="Any one of these.")
    tag: OptionalTag = Field("", title="Or tagged", description="Any condition with this tag, or in this group.")

    def phrase(self, names: Names = UNNAMED) -> str:
        which = [names("condition", each) for each in self.conditions] + [any_tagged(self.tag)] * bool(self.tag)
        return f"the condition is {listed(which, 'or') or 'nothing'}"

    def is_so(self, scene: Scene) -> bool:
        return scene.condition in self.conditions or self.tag in scene.effects.tags_of("condition", scene.condition)


class StageChange(RuleTest):
    model_config = ConfigDict(title="The stat is being raised or lowered")
    test: Literal["stage change"] = "stage change"
    way: Literal["lowered", "raised"] = Field("lowered", title="It is", description="Which way the stat goes.")
    stats: tuple[Stat, ...] = Field((), title="Stats", description="Any one of these. Empty: any stat.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"{listed((STAT_NAMES[stat] for stat in self.stats), 'or') or 'the stat'} is {self.way}"

    def is_so(self, scene: Scene) -> bool:
        right_stat = scene.stat in self.stats if self.stats else bool(scene.stat)
        return right_stat and (scene.amount > 0) == (self.way == "raised")


class CausedBy(RuleTest):
    model_config = ConfigDict(title="It is caused by…")
    test: Literal["cause"] = "cause"
    cause: Literal[
        "a hit", "a move's effect", "an ability", "an item", "a condition", "not its own doing", "anything"
    ] = Field("a hit", title="Cause", description="What is taking the HP, giving the condition or changing the stat.")
    conditions: tuple[ConditionId, ...] = Field((), title="Conditions", description="Any one of these. Empty: any.")
    tag: OptionalTag = Field("", title="Tagged", description="A tag that the cause must have, such as recoil.")

    def phrase(self, names: Names = UNNAMED) -> str:
        which = listed((names("condition", each) for each in self.conditions), "or")
        return f"the cause is {which or self.cause}" + (f" tagged {self.tag}" if self.tag else "")

    def is_so(self, scene: Scene) -> bool:
        if (because := scene.because) is None:
            tags, kind = scene.move.flags if scene.move else frozenset(), "a hit"
        else:
            kinds = {"move": "a move's effect", "ability": "an ability", "item": "an item", "condition": "a condition"}
            tags, kind = because.tags, kinds.get(because.kind, "")
        if self.conditions and not (because and kind == "a condition" and because.id in self.conditions):
            return False
        foreign = self.cause == "not its own doing" and (scene.user is not scene.it or kind == "a condition")
        return (foreign or self.cause in (kind, "anything")) and (not self.tag or self.tag in tags)


class GameImmunities(RuleTest):
    model_config = ConfigDict(title="The games' immunities are on")
    test: Literal["game immunities"] = "game immunities"

    def phrase(self, names: Names = UNNAMED) -> str:
        return "the games' immunities are on"

    def is_so(self, scene: Scene) -> bool:
        return scene.effects.roster.game_immunities


class FormulaTest(RuleTest):
    model_config = ConfigDict(title="A formula is true")
    test: Literal["formula"] = "formula"
    formula: Formula = Field("1", title="Formula", description="Such as user.speed > target.speed.")
    words: InWords = ""

    def phrase(self, names: Names = UNNAMED) -> str:
        return self.words or in_words(self.formula)

    def is_so(self, scene: Scene) -> bool:
        return bool(value_of(self.formula, scene))
