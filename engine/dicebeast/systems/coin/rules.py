"""The coin duel's battle: one exchange a round, each on the home side's word."""

from collections.abc import Container

from dicebeast.battle.appraisal import Appraisal
from dicebeast.battle.decisions import Decisions
from dicebeast.battle.play import Play
from dicebeast.battle.round import Round
from dicebeast.battle.rules import Rules
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import Action, Fighter, Outcome, State, Turn
from dicebeast.effects import moments, triggers
from dicebeast.effects.referee import EffectReferee
from dicebeast.systems.coin.body import DEAD
from dicebeast.systems.coin.exchange import duellists, exchange
from dicebeast.systems.coin.presenter import CoinPresenter
from dicebeast.systems.coin.roster import CoinRoster
from dicebeast.systems.coin.wounds import flip_for_venom, follow_rulings

EXCHANGE = "exchange"


class CoinRules(Rules):
    duel = True
    felled = "Last one standing"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.roster = roster = CoinRoster(setup)
        self.referee = CoinReferee(roster)
        self.decisions = CoinDecisions(roster)
        self.round = CoinRound(roster, self.referee)
        self.presenter = CoinPresenter(roster)
        self.appraisal = CoinAppraisal(roster)


class CoinAppraisal(Appraisal):
    both_strike = True


class CoinDecisions(Decisions):
    def next_turn(self, state: State, answered: Container[int]) -> Turn | None:
        home, _ = duellists(state)
        return Turn(home.team, home.id, "Will {actor} fight on?" if state.round > 1 else "Will {actor} fight?")

    def takes_sealed_orders(self, state: State) -> bool:
        return False

    def options(self, state: State, actor: Fighter) -> list[Action]:
        return [Action(EXCHANGE, actor.id, target=state.foes(actor)[0].id)]


class CoinRound(Round):
    _roster: CoinRoster

    def accept(self, play: Play, action: Action) -> None:
        self.take_turn(play, action)
        moments.end_round(self._roster.effects, play)
        self.next_round(play)

    def proceed(self, play: Play) -> None:
        raise AssertionError("The home side always has a decision to make.")

    def take_turn(self, play: Play, order: Action) -> None:
        """The exchange lands if the foe is wounded, by the blow or by the counter."""
        home, away = duellists(play.state)
        foe = away if order.actor == home.id else home
        before, effects = foe.hp, self._roster.effects
        counting = [(fighter, tuple(fighter.conditions)) for fighter in (home, away)] if effects.listening else []
        exchange(self._roster, play, home, away)
        play.landed = foe.hp < before
        for fighter, conditions in counting:
            moments.happen(effects, play, triggers.EXERTS_ITSELF, fighter)
            moments.end_turn(effects, play, fighter, conditions)


class CoinReferee(EffectReferee):
    def defeat_text(self, fighter: Fighter) -> str:
        return "{target} is killed" if DEAD in fighter.conditions else "{target} collapses"

    def settle(self, play: Play) -> None:
        for fighter in play.state.fighters:
            follow_rulings(play, fighter)
        super().settle(play)

    def finish(self, play: Play, outcome: Outcome) -> None:
        for fighter in play.state.fighters:
            flip_for_venom(play, fighter)
        super().finish(play, outcome)
