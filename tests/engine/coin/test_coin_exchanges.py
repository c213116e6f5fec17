from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from dicebeast.battle.menu import choices
from dicebeast.battle.odds import odds_of
from dicebeast.battle.state import NOBODY, Outcome
from dicebeast.lab.forecast import forecast_of, odds_by_target
from dicebeast.systems import load_system
from helpers.rules.coin import EXCHANGE, coins, duel, fighter


def wounds(battle, side):
    return {part.name: part.wounds for part in battle.view.cards[side].body if part.wounds}


def test_the_corrected_example():
    battle = duel(fighter(4, conditions={"disadvantage": 1}), fighter(2))
    battle.play(EXCHANGE, dice=coins("T TT H HTH THH"))
    assert (wounds(battle, 0), wounds(battle, 1)) == ({"abdomen": ("heavy",)}, {"upper left leg": ("light",)})
    assert (battle[0].hp, battle[1].hp) == (3, 4)


def test_a_light_and_two_heavy_wounds_collapse_the_wolf():
    battle = duel(fighter(), fighter())
    battle.play(EXCHANGE, EXCHANGE, EXCHANGE, dice=coins("H TT H HHT  H HT H HTH  H TH H HHH"))
    assert battle.state.outcome == Outcome(0, "knockout") and "Fighter 2 collapses" in battle.log


def test_the_man_stands_with_a_useless_arm():
    battle = duel(fighter(1), fighter())
    # The arm costs him his edge, so the two light wounds are unmoved.
    battle.play(EXCHANGE, EXCHANGE, EXCHANGE, dice=coins("T TT T HTT T  T HH T HHT  T HH T TTT"))
    assert battle[0].hp == 1 and not battle.state.outcome
    assert [part.name for part in battle.view.cards[0].body if part.useless] == ["right arm"]


@pytest.mark.parametrize(
    ("flips", "part"),
    [
        ("HHH", "head"),
        ("HHT", "chest"),
        ("HTH", "abdomen"),
        ("HTT H", "left arm"),
        ("HTT T", "right arm"),
        ("THH", "upper left leg"),
        ("THT", "upper right leg"),
        ("TTH", "lower left leg"),
        ("TTT", "lower right leg"),
    ],
)
def test_a_deadly_wound_kills_or_maims_by_where_it_lands(flips, part):
    battle = duel(fighter(), fighter())
    battle.play(EXCHANGE, dice=coins(f"H HH H {flips}"))
    vital = part in ("head", "chest", "abdomen")
    assert wounds(battle, 1) == {part: ("deadly",)}
    assert (battle[1].hp, "dead" in battle[1].conditions) == (0 if vital else 2, vital)


def test_two_wounds_to_one_leg_cost_one_point():
    battle = duel(fighter(), fighter())
    battle.play(EXCHANGE, EXCHANGE, dice=coins("H HT H THH  H TT H TTH"))
    assert dict(battle.view.cards[1].stats)["Rating"] == "−1"


def test_the_counter_lands_even_as_its_striker_dies():
    battle = duel(fighter(damage=4), fighter())
    battle.play(EXCHANGE, dice=coins("H HH T HHH TTT"))
    assert battle.state.outcome == Outcome(NOBODY, "knockout")


def test_there_is_one_button_and_it_is_the_home_sides():
    battle = duel(fighter(), fighter())
    cards = [c.label.name for c in choices(battle.rules, battle.state, battle.turn) if not c.label.menu]
    battle.play(EXCHANGE, dice=coins("H TT H HHH"))
    assert (cards, battle.turn.actor, battle.state.round) == (["Exchange blows"], 0, 2)


@pytest.mark.parametrize("hindered", [None, 0, 1])
@pytest.mark.parametrize("ratings", [(0, 0), (1, 0), (4, 2), (3, 2), (3, 0), (-1, 0), (-3, 2), (0, 6)])
def test_odds_match_a_count_of_every_flip(ratings, hindered):
    home, away = ratings
    if hindered is not None and ratings[hindered] > ratings[1 - hindered]:
        home, away = home // 2, away // 2
    edge, holder = abs(home - away), int(away > home)
    expected = Counter()
    for first, second, one, two, counter, place in product(*[(0, 1)] * 5, range(8)):
        winner = second if edge >= 2 and first != holder else first
        blow = 1 + (one == winner) + (two == winner)
        if edge not in (0, 2):
            blow = min(3, blow + 1) if winner == holder else max(1, blow - 1)
        lost = (5 if blow == 3 and place < 3 else blow) if winner == 0 else counter
        expected[lost] += Fraction(1, 256)
    battle = duel(*(fighter(r, conditions={"disadvantage": int(i == hindered)}) for i, r in enumerate(ratings)))
    assert odds_of(battle.rules.round, battle.state, EXCHANGE, lambda play: 5 - play.state.fighters[1].hp) == expected


@pytest.mark.parametrize(("edge", "killed"), [(0, "3/64"), (1, None), (2, "3/128"), (3, None)])
def test_the_button_gives_the_risk_to_both_and_only_a_softened_blow_cannot_kill(edge, killed):
    """The foe wins the upper hand (1 in 2, or 1 in 4), deals a deadly blow (1 in 4), in a vital part (3 in 8)."""
    battle = duel(fighter(edge), fighter())
    aims = [(battle.view.names[odds.target], odds) for odds in odds_by_target(battle.rules, battle.state, EXCHANGE)]
    assert [odds.target for _, odds in aims] == [1, 0] and aims[1][1].knockout == Fraction(killed or 0)
    forecast = forecast_of(load_system("coin"), battle.rules, battle.state, EXCHANGE, aims)
    assert [line.text.split(":")[0] for line in forecast.lines] == ["Fighter 2", "Fighter"]
    assert ("can still kill" in forecast.details) == (edge == 2)
