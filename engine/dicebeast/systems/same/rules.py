"""SAME's battle: the video games' round with a d20, plus trainers' speed, obedience and balls."""

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.rules import Rules
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import Action, Fighter
from dicebeast.effects.referee import EffectReferee
from dicebeast.systems.same.arithmetic import SameArithmetic
from dicebeast.systems.same.presenter import SamePresenter
from dicebeast.systems.same.roster import SameRoster
from dicebeast.systems.same.trainers import SameTrainers
from dicebeast.videogame.appraisal import VideoAppraisal
from dicebeast.videogame.decisions import VideoDecisions
from dicebeast.videogame.round import VideoRound


class SameRules(Rules):
    wild = "Wild"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.roster = roster = SameRoster(setup)
        self.referee = EffectReferee(roster)
        arithmetic, trainers = SameArithmetic(roster), SameTrainers(roster, self.referee)
        self.decisions = VideoDecisions(roster, trainers)
        self.round = SameRound(roster, self.referee, arithmetic, trainers)
        self.presenter = SamePresenter(roster, arithmetic)
        self.appraisal = VideoAppraisal(roster, arithmetic)


class SameRound(VideoRound):
    _roster: SameRoster

    def obey(self, play: Play, fighter: Fighter, order: Action) -> Action:
        """A creature that does not obey uses one of its moves at random, whatever it was told."""
        if fighter.id not in self._roster.disobedient or not self._roster.known[fighter.id]:
            return order
        play.tell(Kind.NOTE, "{actor} does not obey", fighter.id)
        return self._runner.random_move(play, fighter, play.state.foes(fighter))
