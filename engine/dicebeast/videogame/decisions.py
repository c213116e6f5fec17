"""The video games' decisions: as a round starts, every creature on the field is given a move, a switch or an item."""

from collections.abc import Container

from dicebeast.battle.decisions import Decisions
from dicebeast.battle.state import ACTIVE, ORDERS, Action, Fighter, State, Turn
from dicebeast.videogame.moves import MOVE, PASS
from dicebeast.videogame.roster import VideoRoster
from dicebeast.videogame.trainers import Trainers


class VideoDecisions(Decisions):
    """Offers each creature's moves, and asks `Trainers` for the rest."""

    _roster: VideoRoster

    def __init__(self, roster: VideoRoster, trainers: Trainers) -> None:
        super().__init__(roster)
        self._trainers = trainers

    def next_turn(self, state: State, answered: Container[int]) -> Turn | None:
        if state.phase == ORDERS:
            for fighter in state.fighters:
                if fighter.place != ACTIVE or fighter.id in answered:
                    continue
                if not (fighter.statuses and self._roster.is_busy(fighter)):
                    return self._turns[fighter.id]
        return None

    def options(self, state: State, actor: Fighter) -> list[Action]:
        return self.own_options(state, actor) + self._trainers.options(state, actor)

    def own_options(self, state: State, actor: Fighter) -> list[Action]:
        """Its moves and, if it can use none without the GM, doing nothing."""
        moves = self.move_options(state, actor, self._roster.known[actor.id])
        if all(self._roster.moves[action.what].gm_decides or self.refusal(state, action) for action in moves):
            moves.append(Action(PASS, actor.id))
        return moves

    def move_options(self, state: State, actor: Fighter, moves: tuple[str, ...]) -> list[Action]:
        """Each of these moves at each target that can be picked for it."""
        foes = [foe.id for foe in state.foes(actor)]
        actions = []
        for move in moves:
            aim = self._roster.moves[move].aim
            targets = foes if aim == "one foe" else [actor.id] if aim == "the user" else foes[:1]
            actions += [Action(MOVE, actor.id, move, target) for target in targets]
        return actions

    def refusal(self, state: State, action: Action) -> str | None:
        return self._trainers.refusal(state, action) if action.verb in self._trainers.verbs else None
