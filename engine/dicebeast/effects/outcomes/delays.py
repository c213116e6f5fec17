"""Outcomes for an attack that strikes some rounds after it is used, such as Future Sight."""

from typing import Literal

from pydantic import ConfigDict, Field

from dicebeast.battle.events import Kind
from dicebeast.battle.state import NOBODY, Action, Detail
from dicebeast.effects import triggers
from dicebeast.effects.carrying import carrier_for, give
from dicebeast.effects.parts import Outcome
from dicebeast.effects.scene import Scene
from dicebeast.effects.terms import UNNAMED, ConditionId, Names

ARRIVE = "arrive"  # the verb of a called move that was used in an earlier round


class Delay(Outcome):
    """Odds and the computer weigh the attack as if it struck at once, as they do a two-turn move."""

    model_config = ConfigDict(title="Strike later")
    triggers = frozenset({triggers.USES_MOVE})
    harms = True
    effect: Literal["delay"] = "delay"
    condition: ConditionId = Field(
        "", title="Waits in", description="A condition for the target's side, which lands the attack as it runs out."
    )

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"it strikes later, when {names('condition', self.condition)} runs out"

    def apply(self, scene: Scene) -> None:
        condition, target, state = scene.effects.conditions.get(self.condition), scene.target, scene.play.state
        if not (condition and target and scene.move):
            return
        if condition.id in carrier_for(state, target, condition).conditions:
            scene.prevented = True
            scene.tell(Kind.NOTE, scene.it, "{target}'s move fails: one is on its way already")
        elif not scene.play.alone:
            scene.prevented = True
            give(scene, target, condition)
            if condition.id in (carrier := carrier_for(state, target, condition)).conditions:
                carrier.details = {**carrier.details, condition.id: Detail(scene.it.id, scene.move.id, target.slot)}


class LandDelayed(Outcome):
    model_config = ConfigDict(title="Land the attack that was delayed")
    triggers = frozenset({triggers.RUNS_OUT})
    harms = True
    effect: Literal["land delayed"] = "land delayed"

    def phrase(self, names: Names = UNNAMED) -> str:
        return "the delayed attack strikes whoever stands where it was aimed"

    def apply(self, scene: Scene) -> None:
        play, (user, move, slot, _) = scene.play, scene.detail
        for target in play.state.active(scene.it.side):
            if target.slot == slot and target.hp and user != NOBODY and move in scene.effects.roster.moves:
                play.called += (Action(ARRIVE, user, move, target.id),)
