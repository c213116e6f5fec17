"""Fakemon's battle, put together from its parts."""

from dicebeast.battle.appraisal import Appraisal
from dicebeast.battle.play import Play
from dicebeast.battle.rules import Rules
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import Action, Fighter, State
from dicebeast.effects.referee import EffectReferee
from dicebeast.systems.fakemon import moves
from dicebeast.systems.fakemon.antidote import fit_maximum_hp
from dicebeast.systems.fakemon.decisions import ITEM, MOVE, FakemonDecisions
from dicebeast.systems.fakemon.presenter import FakemonPresenter
from dicebeast.systems.fakemon.roster import FakemonRoster
from dicebeast.systems.fakemon.round import FakemonRound


class FakemonRules(Rules):
    duel = True
    wild = "Wild"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.roster = roster = FakemonRoster(setup)
        self.referee = FakemonReferee(roster)
        self.decisions = FakemonDecisions(roster)
        self.round = FakemonRound(roster, self.referee)
        self.presenter = FakemonPresenter(roster)
        self.appraisal = FakemonAppraisal(roster)


class FakemonReferee(EffectReferee):
    _roster: FakemonRoster

    def settle(self, play: Play) -> None:
        for fighter in play.state.fighters:
            fit_maximum_hp(play, fighter, self._roster.species[fighter.id])
        super().settle(play)


class FakemonAppraisal(Appraisal):
    _roster: FakemonRoster

    def needs_gm(self, action: Action) -> bool:
        if action.verb == ITEM:
            return self._roster.items[action.what].effect == "GM decides"
        return action.verb == MOVE and self._roster.move_sheets[action.what].gm_decides

    def type_factor(self, state: State, action: Action, target: Fighter) -> float:
        if action.verb != MOVE:
            return 1
        biome = moves.type_of(self._roster, state.fighters[action.actor], self._roster.move_sheets[action.what])
        return moves.factor(self._roster, state, biome, target)

    def catches(self, action: Action) -> bool:
        return action.verb == ITEM and self._roster.items[action.what].effect == "ball"
