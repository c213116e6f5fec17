"""Whether a video-game fight can still come to anything. In doubt, it can."""

from functools import cache

from dicebeast.battle.state import ACTIVE, BENCH, Fighter, State
from dicebeast.effects.outcomes.conditions import Inflict
from dicebeast.effects.outcomes.stages import StatStages
from dicebeast.effects.terms import STANDARD_CONDITIONS
from dicebeast.videogame.arithmetic import Arithmetic
from dicebeast.videogame.battle_move import BattleMove
from dicebeast.videogame.roster import VideoRoster

# Attacks grow stronger when the first of these rise or the second fall.
_RISING = frozenset({"attack", "sp_attack", "accuracy"})
_FALLING = frozenset({"defense", "sp_defense", "evasion"})


class Stalemate:
    """Looks for any move that could still cost anybody HP."""

    def __init__(self, roster: VideoRoster, arithmetic: Arithmetic) -> None:
        self._roster, self._arithmetic = roster, arithmetic
        effects = roster.effects
        self._harmful = frozenset(key for key in effects.conditions if effects.compiled["condition", key].harms)
        self._hurts_unaided = cache(self._work_out_unaided)

    def anyone_can_hurt(self, state: State) -> bool:
        # Usually two who stand unchanged settle it, and that answer keeps.
        for user in state.fighters:
            if user.place == ACTIVE and not (user.buffs or user.conditions or user.statuses):
                for foe in state.fighters:
                    unchanged = foe.place == ACTIVE and not (foe.buffs or foe.conditions)
                    if foe.side != user.side and unchanged and self._hurts_unaided(user.id, foe.id):
                        return True
        return self._roster.effects.harm_is_in_force(state) or self._try_every_pair(state)

    def _try_every_pair(self, state: State) -> bool:
        able = [f for f in state.fighters if self._roster.able(f) or self._can_return(state, f)]
        return any(
            not self._harmful.isdisjoint(user.conditions)
            or any(self._may_hurt(state, user, target) for target in able if target.side != user.side)
            for user in able
        )

    def _can_return(self, state: State, fighter: Fighter) -> bool:
        """Whether the fighter's side has an item that would bring it back into the fight."""
        roster = self._roster
        bags = (bag for team, bag in enumerate(state.bags) if roster.setup.teams[team].side == fighter.side)
        items = (roster.item(item) for bag in bags for item, count in bag.items() if count)
        return fighter.place == BENCH and any(roster.would_help(item, fighter) for item in items)

    def _work_out_unaided(self, user: int, target: int) -> bool:
        """Whether one may hurt the other with no buff or condition on either."""
        state = self._roster.opening()
        for fighter in state.fighters:
            fighter.conditions.clear()
        return self._may_hurt(state, state.fighters[user], state.fighters[target])

    def _may_hurt(self, state: State, user: Fighter, target: Fighter) -> bool:
        moves = (self._roster.moves[move] for move in self._roster.repertoire(user.id))
        return any(self._move_may_hurt(state, user, target, move) for move in moves)

    def _move_may_hurt(self, state: State, user: Fighter, target: Fighter, move: BattleMove) -> bool:
        if move.gm_decides or move.self_knockout or move.rules_harm_the_immune:
            return True
        if any(isinstance(e, Inflict) and e.condition not in STANDARD_CONDITIONS for e in move.effects):
            return True
        if self._arithmetic.type_steps(target, move) is None:
            return False
        if move.rules_harm or move.inflicts & self._harmful:
            return True
        if any(self._strengthens_attacks(user, target, e) for e in move.effects if isinstance(e, StatStages)):
            return True
        play = self._roster.effects.glance(state)
        return self._arithmetic.could_wound(play, self._unhindered(state, user), self._unhindered(state, target), move)

    def _strengthens_attacks(self, user: Fighter, target: Fighter, effect: StatStages) -> bool:
        whom, way = user if effect.who == "user" else target, 1 if effect.stages > 0 else -1
        stats = (_RISING if way > 0 else _FALLING).intersection(effect.stats)
        return any(way * whom.buffs.get(stat, 0) < self._roster.buffs[stat].limit for stat in stats)

    def _unhindered(self, state: State, fighter: Fighter) -> Fighter:
        """A copy without the buffs that stand in the way of damage, if it could end them by switching out."""
        copy = fighter.copy()
        if sum(other.team == fighter.team and self._roster.able(other) for other in state.fighters) > 1:
            copy.buffs = {stat: n for stat, n in fighter.buffs.items() if (n > 0) == (stat in _RISING)}
        return copy
