"""A battle under a GM's own rules, put together from its parts. The three that add little are here too."""

from dataclasses import replace

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.referee import Referee
from dicebeast.battle.rules import Rules
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import Action, Fighter, State
from dicebeast.battle.view_model import Card
from dicebeast.effects.referee import EffectReferee
from dicebeast.systems.custom.arithmetic import CustomArithmetic
from dicebeast.systems.custom.names import LABELS
from dicebeast.systems.custom.rolls import HouseFormula
from dicebeast.systems.custom.roster import CustomRoster
from dicebeast.videogame.appraisal import VideoAppraisal
from dicebeast.videogame.balls import BallItem, BallThrowers
from dicebeast.videogame.decisions import VideoDecisions
from dicebeast.videogame.presenter import VideoPresenter
from dicebeast.videogame.round import VideoRound
from dicebeast.words import number


class CustomRules(Rules):
    wild = "Wild"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.roster = roster = CustomRoster(setup)
        self.referee = EffectReferee(roster)
        arithmetic, trainers = CustomArithmetic(roster), CustomTrainers(roster, self.referee)
        self.decisions = VideoDecisions(roster, trainers)
        self.round = VideoRound(roster, self.referee, arithmetic, trainers)
        self.presenter = CustomPresenter(roster, arithmetic)
        self.appraisal = CustomAppraisal(roster, arithmetic)


class CustomTrainers(BallThrowers):
    _roster: CustomRoster

    def __init__(self, roster: CustomRoster, referee: Referee) -> None:
        super().__init__(roster, referee)
        self._capture = HouseFormula(roster.house_rules, "capture")

    def throw(self, play: Play, fighter: Fighter, ball: BallItem, target: Fighter) -> None:
        """A throw bonus and the GM's modifier add to the ball's power."""
        names = self._roster.creature_names(play, target, self._capture.names)
        names["ball"] = (ball.ball_power or 0) + ball.throw_bonus + play.modifier(fighter)
        told, worked = len(play.events), self._capture.roll(play, fighter, names)
        if play.narrating:
            if any(event.roll for event in play.events[told:]):
                play.judge_roll(bool(worked.value))
            play.show_working(f"Capture? {worked.working}: {'yes' if worked.value else 'no'}", fighter.id, target.id)
        if worked.value:
            self._referee.capture(play, target, fighter.team)
        else:
            play.tell(Kind.BREAK_FREE, "{target} breaks free", target=target.id)


class CustomPresenter(VideoPresenter):
    _roster: CustomRoster

    def decorate_card(self, state: State, fighter: Fighter, card: Card) -> Card:
        roster, play = self._roster, self._roster.effects.glance(state)
        stats = tuple((label, number(roster.stat(play, fighter, stat))) for stat, label in LABELS.items())
        card = super().decorate_card(state, fighter, card)
        return replace(card, rank=f"Lv {roster.strength(fighter.id)}", stats=stats)


class CustomAppraisal(VideoAppraisal):
    def relevance(self, action: Action, hp_only: bool) -> None:
        """A formula may read any stat of either creature."""
