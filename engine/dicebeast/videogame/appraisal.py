"""What the computer and the odds need to know of the video games' moves and items."""

from dicebeast.battle.appraisal import Appraisal
from dicebeast.battle.play import Play
from dicebeast.battle.state import Action, Fighter, State
from dicebeast.effects import moments, triggers
from dicebeast.effects.scene import Scene
from dicebeast.videogame.arithmetic import Arithmetic
from dicebeast.videogame.moves import MOVE, targets_of
from dicebeast.videogame.roster import VideoRoster
from dicebeast.videogame.trainers import ITEM


class VideoAppraisal(Appraisal):
    """Reads a move's reach, length and type from its sheet."""

    _roster: VideoRoster

    def __init__(self, roster: VideoRoster, arithmetic: Arithmetic) -> None:
        super().__init__(roster)
        self._moves, self._arithmetic = roster.moves, arithmetic

    def needs_gm(self, action: Action) -> bool:
        if action.verb == ITEM:
            return not self._roster.item(action.what).phrases()
        return action.verb == MOVE and self._moves[action.what].gm_decides

    def reach(self, state: State, action: Action) -> list[int]:
        if action.verb != MOVE:
            return super().reach(state, action)
        user = state.fighters[action.actor]
        reached = targets_of(state, user, self._moves[action.what], action.target)
        return [target.id for target in reached if target is not user or len(reached) == 1]

    def type_factor(self, state: State, action: Action, target: Fighter) -> float:
        if action.verb != MOVE:
            return 1
        move, effects = self._moves[action.what], self._roster.effects
        if effects.remembers and move.damaging:
            # Effects may change the move's type, or make the target immune.
            play, move = effects.glance(state.copy()), move.begun()
            user, target = play.state.fighters[action.actor], play.state.fighters[target.id]
            effects.fire(triggers.USES_MOVE, Scene(effects, play, user, user, target, move))
            moments.before_roll(effects, play, user, target, move)
            if not moments.before_damage(effects, play, user, target, move):
                return 0
        steps = self._arithmetic.type_steps(target, move)
        return 0 if steps is None else 2.0**steps

    def turns_taken(self, action: Action) -> int:
        move = self._moves[action.what] if action.verb == MOVE else None
        return 1 + bool(move.two_turn) + move.recharges if move else 1

    def is_open(self, action: Action, seen: tuple[str, ...]) -> bool:
        return action.verb != MOVE or self._moves[action.what].name in seen

    def take_condition_damage(self, play: Play, fighter: Fighter) -> None:
        effects = self._roster.effects
        for trigger in (triggers.EXERTS_ITSELF, triggers.ENDS_ROUND):
            moments.happen(effects, effects.glance(play.state), trigger, fighter)
