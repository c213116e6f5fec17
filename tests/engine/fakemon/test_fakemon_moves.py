from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from dicebeast.battle.events import Kind
from dicebeast.battle.menu import choices
from dicebeast.battle.odds import odds_of
from dicebeast.systems.fakemon.sheets import FakemonMove
from helpers.rules.fakemon import NORMAL, SPECIAL, beast, fight, use

# Each type, with what it is vulnerable to and what it resists.
CHART = {
    "Rock": ("City Water Venom", "Grass Sky"),
    "Grass": ("Rock Venom", "Wood"),
    "Wood": ("Grass Venom", "Shore"),
    "Shore": ("Wood Sky Venom", "City Water"),
    "City": ("Shore Venom", "Rock Sky"),
    "Sky": ("City", ""),
    "Water": ("City", ""),
    "Venom": ("Sky Water", "Venom"),
}


def lost(battle, fighter=1):
    return battle[fighter].max_hp - battle[fighter].hp


def test_hp_and_dice_come_from_the_stats():
    battle = fight(beast(attack=3, defense=2, speed=4, special=3), beast(attack=5, special=1))
    assert battle[0].max_hp == 16
    assert [(m.value, m.maximum, m.pips) for m in battle.view.cards[1].meters] == [(5, 5, True), (1, 1, True)]


@pytest.mark.parametrize(("sixes_count", "damage"), [(False, 16), (True, 28)])
def test_rock_rolls_two_five_six_at_grass(sixes_count, damage):
    target = beast("Grass", attack=5, defense=5, speed=5, special=2)
    battle = fight(beast("Rock"), target, sixes_count=sixes_count)
    battle.try_out(use(SPECIAL, 3), dice=[2, 5, 6])
    assert lost(battle) == min(damage, 27)
    assert any(line.endswith(f"doubled is {damage}") for line in battle.log)
    assert battle[0].meters == {"normal": 3, "special": 2}


@pytest.mark.parametrize(
    ("biome", "switches", "damage"),
    [("Sky", {}, 3), ("Sky", {"room_to_fly": False}, 7), ("Water", {}, 7), ("Water", {"water": True}, 3)],
)
def test_flying_and_swimming_halve_normal_moves(biome, switches, damage):
    battle = fight(beast(), beast(biome, defense=1), **switches)
    battle.try_out(use(NORMAL, 2), dice=[4, 4])
    assert lost(battle) == damage


@pytest.mark.parametrize(
    ("biome", "switches", "reason"),
    [("Sky", {"room_to_fly": False}, "There is no room to fly."), ("Water", {}, "There is no water to swim in.")],
)
def test_the_battlefield_disables_special_moves_with_a_reason(biome, switches, reason):
    battle = fight(beast(biome), beast(), **switches)
    normal, special = choices(battle.rules, battle.state, battle.turn)[:2]
    assert (normal.refusal(), special.refusal()) == (None, reason)


@pytest.mark.parametrize("sixes_count", [False, True])
@pytest.mark.parametrize(("attacker", "defender"), list(product(CHART, CHART)))
def test_odds_match_a_count_of_every_roll(attacker, defender, sixes_count):
    battle = fight(beast(attacker, special=2), beast(defender), sixes_count=sixes_count, water=True)
    vulnerable, resists = CHART[defender]
    expected = Counter()
    for faces in product(range(1, 7), repeat=2):
        damage = max(0, sum(face for face in faces if sixes_count or face < 6) + 2 - 3)
        damage = damage * 2 if attacker in vulnerable else damage // 2 if attacker in resists else damage
        expected[min(damage, 16)] += Fraction(1, 36)
    assert odds_of(battle.rules.round, battle.state, use(SPECIAL, 2), lambda p: 16 - p.state.fighters[1].hp) == expected


def test_a_move_of_another_type_adds_nothing_for_its_dice():
    battle = fight(beast("Rock", [FakemonMove(id="m", name="M", category="special", type="Wood")]), beast("City"))
    battle.try_out(use("m", 2), dice=[4, 4])
    assert lost(battle) == 5


def test_a_move_may_have_a_bonus_and_a_cap_and_the_most_dice_come_first():
    battle = fight(beast(moves=[FakemonMove(id="m", name="M", bonus=3, most_dice=2)]), beast())
    assert [action.amount for action in choices(battle.rules, battle.state, battle.turn)[0].actions] == [2, 1]
    battle.try_out(use("m", 2), dice=[1, 2])
    assert lost(battle) == 4


def test_a_gm_decides_move_rolls_and_waits():
    battle = fight(beast(moves=[FakemonMove(id="m", name="M", gm_decides=True)]), beast())
    battle.try_out(use("m", 2), dice=[5, 6])
    assert (lost(battle), battle[0].meters["normal"], battle.events[-1].kind) == (0, 2, Kind.GM_DECIDES)
    assert battle.rules.needs_gm(use("m"))
