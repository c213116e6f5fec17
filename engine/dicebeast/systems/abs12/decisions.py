"""ABS12's decisions: each character chooses when its initiative comes up, and those who tie choose together."""

from collections.abc import Container

from dicebeast.battle.decisions import Decisions
from dicebeast.battle.state import BENCH, Action, Fighter, State, Turn
from dicebeast.battle.status import SkipsTurn
from dicebeast.systems.abs12.conditions import FALLEN, HASTED, HIDDEN
from dicebeast.systems.abs12.initiative import next_to_act
from dicebeast.systems.abs12.roster import Abs12Roster
from dicebeast.systems.abs12.specials import in_sight

ATTACK, RESCUE, COVERT, HEAL, FIREBALL = "attack", "rescue", "covert", "heal", "fireball"
HASTE, WAIT, SWITCH = "haste", "wait", "switch"


class Abs12Decisions(Decisions):
    _roster: Abs12Roster

    def next_turn(self, state: State, answered: Container[int]) -> Turn | None:
        for fighter in next_to_act(state):
            if fighter.id in answered or SkipsTurn in fighter.statuses:
                continue
            if not (fighter.conditions and (FALLEN in fighter.conditions or self._roster.effects.is_helpless(fighter))):
                return self._turns[fighter.id]
        return None

    def takes_sealed_orders(self, state: State) -> bool:
        return len(next_to_act(state)) > 1

    def options(self, state: State, actor: Fighter) -> list[Action]:
        me, special = actor.id, self._roster.descriptions[actor.id].special
        foes = state.foes(actor)
        actions = [Action(ATTACK, me, "", foe.id) for foe in foes]
        if special == FIREBALL:
            actions += [Action(FIREBALL, me, "", foe.id) for foe in foes]
        elif special == COVERT:
            actions.append(Action(COVERT, me, "", me))
        elif special in (HEAL, RESCUE):
            allies = (ally for ally in state.active(actor.side) if special == HEAL or ally is not actor)
            actions += [Action(special, me, "", ally.id) for ally in allies]
        if self._roster.fast_attacks and special in (HEAL, FIREBALL):
            actions += [Action(HASTE, me, "", ally.id) for ally in state.active(actor.side)]
        actions.append(Action(WAIT, me))
        bench = (f for f in state.fighters if f.place == BENCH and f.hp and f.team == actor.team)
        return actions + [Action(SWITCH, me, "", reserve.id) for reserve in bench]

    def refusal(self, state: State, action: Action) -> str | None:
        verb = action.verb
        if verb in (ATTACK, RESCUE, WAIT):
            return None
        actor, target = state.fighters[action.actor], state.fighters[action.target]
        if verb == COVERT:
            return "It is hidden already." if HIDDEN in actor.conditions else None
        if verb == SWITCH:
            taken = any(order.verb == SWITCH and order.target == target.id for order in state.others_orders(actor.id))
            return "It is already going in." if taken else None
        if not in_sight(actor, target):
            return "The target of a power must be in sight."
        if verb == HASTE:
            return "It is hasted already." if HASTED in target.conditions else None
        return "There is no wound to heal." if verb == HEAL and target.hp == target.max_hp else None
