"""Energy's decisions: moves in each stance, dodging and waiting, and the questions asked in the middle of a round."""

from collections.abc import Container
from functools import lru_cache

from dicebeast.battle.state import ORDERS, Action, Fighter, State, Turn
from dicebeast.systems.energy import reaction
from dicebeast.systems.energy.roster import EnergyRoster
from dicebeast.systems.energy.stances import DODGE, ENERGY, STANCE_NAMED
from dicebeast.systems.energy.statuses import AttackPending
from dicebeast.systems.energy.waiting import WAIT, has_a_say
from dicebeast.videogame.decisions import VideoDecisions
from dicebeast.videogame.moves import MOVE
from dicebeast.videogame.roster import STRUGGLE
from dicebeast.videogame.round import CREATURES

_action = lru_cache(1024)(Action)  # the same few are offered every round, and are quicker to find than to make


class EnergyDecisions(VideoDecisions):
    _roster: EnergyRoster

    def next_turn(self, state: State, answered: Container[int]) -> Turn | None:
        if state.phase != CREATURES:
            return super().next_turn(state, answered)
        if AttackPending in state.statuses:
            return reaction.question(self._roster, state)
        if state.queue and state.queue[0] not in answered:
            waiter = state.fighters[state.queue[0]]
            if has_a_say(self._roster.effects, waiter) and not self._roster.is_busy(waiter):
                return Turn(waiter.team, waiter.id, "{actor} has waited. What will it do?")
        return None

    def offered(self, state: State, actor: Fighter) -> list[Action]:
        if AttackPending in state.statuses:
            return [_action(reaction.STAND, actor.id), _action(reaction.REACT, actor.id)]
        return super().offered(state, actor)

    def options(self, state: State, actor: Fighter) -> list[Action]:
        own = [*self.own_options(state, actor), _action(DODGE, actor.id)]
        if state.phase != ORDERS:
            # It has waited, and the time for switches and items is past.
            return own
        foes_first = sorted(state.others_on_field(actor), key=lambda other: other.side == actor.side)
        waits = [_action(WAIT, actor.id, "", other.id) for other in foes_first]
        return own + waits + self._trainers.options(state, actor)

    def move_options(self, state: State, actor: Fighter, moves: tuple[str, ...]) -> list[Action]:
        return super().move_options(state, actor, (STRUGGLE.id,) if self._roster.must_struggle(actor) else moves)

    def _aim(self, actor: int, moves: tuple[str, ...], foes: tuple[int, ...], allies: tuple[int, ...]) -> list[Action]:
        plain = super()._aim(actor, moves, foes, allies)
        return [Action(MOVE, actor, a.what, a.target, 0, stance) for stance in STANCE_NAMED for a in plain]

    def refusal(self, state: State, action: Action) -> str | None:
        cost, energy = self._roster.cost(action), state.fighters[action.actor].meters[ENERGY]
        return f"It takes {cost} energy, and it has {energy}." if cost > energy else super().refusal(state, action)

    def allowed(self, state: State, actions: list[Action]) -> list[Action]:
        cost, fighters = self._roster.cost, state.fighters
        if actions and fighters[actions[0].actor].meters[ENERGY] < self._roster.highest_cost:
            actions = [a for a in actions if cost(a) <= fighters[a.actor].meters[ENERGY]]
        return super().allowed(state, actions)
