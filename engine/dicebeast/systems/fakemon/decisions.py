"""Fakemon's decisions: both sides choose in secret a move and its dice, a switch or an item."""

from collections.abc import Container

from dicebeast.battle.decisions import Decisions
from dicebeast.battle.state import ACTIVE, BENCH, ORDERS, Action, Fighter, State, Turn
from dicebeast.systems.fakemon import items, moves
from dicebeast.systems.fakemon.roster import FakemonRoster

MOVE, SWITCH, ITEM, PASS = "move", "switch", "item", "pass"


class FakemonDecisions(Decisions):
    secret = True
    _roster: FakemonRoster

    def next_turn(self, state: State, answered: Container[int]) -> Turn | None:
        if state.phase == ORDERS:
            for fighter in state.fighters:
                if fighter.place == ACTIVE and fighter.id not in answered:
                    return self._turns[fighter.id]
        return None

    def options(self, state: State, actor: Fighter) -> list[Action]:
        foe = state.foes(actor)[0].id
        known = self._roster.known[actor.id]
        actions = [
            Action(MOVE, actor.id, move.id, foe, dice)
            for move in known
            for dice in range(moves.most_dice(move, actor.meters) or 1, 0, -1)
        ]
        allies = [f for f in state.fighters if f.side == actor.side and f.place in (ACTIVE, BENCH)]
        actions += [Action(SWITCH, actor.id, target=ally.id) for ally in allies if ally is not actor]
        for item in state.bags[actor.team]:
            targets = [foe] if self._roster.items[item].effect == "ball" else [ally.id for ally in allies]
            actions += [Action(ITEM, actor.id, item, target) for target in targets]
        if all(move.gm_decides or moves.obstacle(self._roster, state, actor, move) for move in known):
            actions.append(Action(PASS, actor.id))
        return actions

    def refusal(self, state: State, action: Action) -> str | None:
        actor = state.fighters[action.actor]
        if action.verb == MOVE:
            return moves.obstacle(self._roster, state, actor, self._roster.move_sheets[action.what])
        if action.verb == ITEM:
            if not state.bags[actor.team][action.what]:
                return "There are none left."
            return items.objection(self._roster, self._roster.items[action.what], state.fighters[action.target])
        if action.verb == SWITCH and not state.fighters[action.target].hp:
            return "It has fainted."
        return None
