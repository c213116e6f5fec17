from fractions import Fraction

import pytest

from dicebeast.battle.odds import odds_of
from dicebeast.battle.rulings import SetCondition
from dicebeast.battle.state import Outcome
from helpers.rules.fakemon import FAKEMON, SPECIAL, beast, fight, item, reply


@pytest.mark.parametrize(("hp", "chance"), [(6, Fraction(7, 12)), (12, 0), (1, 1)])
def test_a_ball_must_beat_the_remaining_hp(hp, chance):
    battle = fight(beast(), beast(sheet={"damage": 16 - hp}), bag={"fake-ball": 1})
    assert (
        odds_of(battle.rules.round, battle.state, item("fake-ball", 1), lambda play: play.landed).get(True, 0) == chance
    )


def test_a_catch_comes_before_the_move():
    battle = fight(beast(), beast(sheet={"damage": 10}), bag={"fake-ball": 1})
    battle.play(item("fake-ball", 1), reply(), dice=[3, 4])
    assert (battle.state.outcome, battle.state.bags[0]) == (Outcome(0, "capture"), {"fake-ball": 0})


def test_a_trainers_creature_cannot_be_caught():
    battle = fight(beast(), beast(), bag={"fake-ball": 1}, wild=False)
    assert battle.rules.why_not(battle.state, item("fake-ball", 1)) == "Only a wild creature can be caught."


def test_a_potion_heals_the_standing_and_a_revive_the_fainted():
    party = [beast(sheet={"damage": 9}), beast(speed=5, sheet={"damage": 17})]
    battle = fight(party, beast(), bag={"potion": 2, "revive": 1})
    assert battle.rules.why_not(battle.state, item("potion", 1)) == "It has fainted."
    assert battle.rules.why_not(battle.state, item("revive", 0)) == "It has not fainted."
    battle.try_out(item("potion", 0))
    battle.try_out(item("revive", 1))
    assert (battle[0].hp, battle[1].hp) == (16, 8)


def test_an_antidote_replaces_a_vulnerability():
    battle = fight(beast("Rock"), beast("Venom"), bag={"antidote": 1})
    battle.play(item("antidote"), reply(SPECIAL, 2), dice=[4, 4])
    assert (battle[0].hp, battle[0].max_hp) == (16 - (8 + 2 - 3) // 2, 16)


@pytest.mark.parametrize(("days", "last", "max_hp", "days_after"), [(2, 4, 14, 3), (2, 5, 15, 2), (30, 4, 1, 31)])
def test_earlier_antidote_days_cost_maximum_hp_until_a_rest(days, last, max_hp, days_after):
    creature, records = beast(sheet={"antidote_days": days, "last_antidote_day": last})
    battle = fight((creature, records), beast(), bag={"antidote": 1}, day=5)
    battle.try_out(item("antidote"))
    assert (battle[0].hp, battle[0].max_hp) == (max_hp, max_hp)
    after = creature.changed(**battle.rules.carried(battle[0]))
    assert (after.antidote_days, after.last_antidote_day) == (days_after, 5)
    assert fight((after, records), beast(), day=6)[0].max_hp == max_hp
    assert fight((FAKEMON.builder.rest(after), records), beast(), day=6)[0].hp == 16


def test_clearing_an_antidote_gives_the_maximum_back():
    battle = fight(beast(sheet={"antidote_days": 2}), beast(), bag={"antidote": 1})
    battle.try_out(item("antidote"))
    battle.play(SetCondition(0, "antidote", turns=0))
    assert (battle[0].hp, battle[0].max_hp) == (14, 16)
