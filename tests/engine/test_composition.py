"""A new system can keep the video games' round, and bring only its own numbers."""

from fractions import Fraction

from dicebeast.battle.rules import Rules
from dicebeast.effects.outcomes.conditions import Inflict
from dicebeast.effects.referee import EffectReferee
from dicebeast.lab.chances import action_odds
from dicebeast.videogame.appraisal import VideoAppraisal
from dicebeast.videogame.arithmetic import Arithmetic
from dicebeast.videogame.decisions import VideoDecisions
from dicebeast.videogame.presenter import VideoPresenter
from dicebeast.videogame.roster import VideoRoster
from dicebeast.videogame.round import VideoRound
from dicebeast.videogame.trainers import Trainers
from helpers.rules.same import SAME, beast, fight, move, use


class D6Roster(VideoRoster):
    def max_hp(self, fighter):
        return 30

    def condition_damage(self, fighter, hp):
        return 2 * hp


class D6Arithmetic(Arithmetic):
    """A d6 misses on a 1, and otherwise deals its face. Conditions cost twice what they do in SAME."""

    def roll_to_hit(self, play, user, target, move, natural):
        die = play.dice.total(user.id, "Attack", 6)
        return (die, False, die) if die > 1 else None

    def roll_damage(self, play, user, target, move, hit, steps):
        return hit[0]

    def initiative(self, play, fighter):
        return -fighter.id

    def type_steps(self, target, move):
        return 0

    def could_wound(self, play, user, target, move):
        return True


class D6Rules(Rules):
    def __init__(self, setup):
        super().__init__(setup)
        self.roster = roster = D6Roster(setup)
        self.referee = EffectReferee(roster)
        arithmetic, trainers = D6Arithmetic(), Trainers(roster, self.referee)
        self.decisions = VideoDecisions(roster, trainers)
        self.round = VideoRound(roster, self.referee, arithmetic, trainers)
        self.presenter = VideoPresenter(roster, arithmetic)
        self.appraisal = VideoAppraisal(roster, arithmetic)


def test_a_roster_and_an_arithmetic_get_the_round_conditions_cards_and_odds(monkeypatch):
    monkeypatch.setattr(SAME, "rules", D6Rules)
    scorch = move(effects=(Inflict(condition="burn"),))
    table = fight(beast(scorch), beast(scorch))
    odds = action_odds(table.rules, table.state, use())
    assert (odds.hit, odds.mean_damage) == (Fraction(5, 6), Fraction(2 + 3 + 4 + 5 + 6, 6))
    table.play(use(), use(actor=1, target=0), dice=[5, 1])
    assert [card.hp_text for card in table.view.cards] == ["30 / 30", f"{30 - 5 - 4} / 30"]
    assert ([chip.label for chip in table.view.cards[1].chips], table.state.round) == (["Burned"], 2)
