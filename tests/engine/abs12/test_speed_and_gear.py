"""Our additions to ABS12: fast attacks, haste, gear and surprise."""

from fractions import Fraction

from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.setup import Setup
from dicebeast.battle.status import SkipsTurn
from dicebeast.battle.step import opening_step
from dicebeast.content.encounter import Encounter
from dicebeast.lab.chances import action_odds
from dicebeast.systems.abs12.sheets import Gear
from helpers.rules.abs12 import ABS12, STARTER, attack, character, fight, special, wait

FIRST = [12, 1]  # initiative
HIT = [11, 3, 1]  # for 1 damage


def test_a_lead_of_three_in_speed_gives_a_second_attack_only_with_the_option():
    for options, victim, blows in (
        ({}, "Healer", 1),  # Speed 6 against 3
        ({"fast_attacks": True}, "Healer", 2),
        ({"fast_attacks": True}, character("Healer", 2), 1),  # against 4
    ):
        battle = fight(["Thief"], [victim], **options)
        battle.play(attack(), dice=FIRST + HIT * blows)
        assert battle[1].max_hp - battle[1].hp == blows


def test_a_fumble_or_a_kill_ends_the_turn():
    battle = fight(["Thief"], ["Healer"], fast_attacks=True)
    battle.play(attack(), dice=[*FIRST, 1])
    assert "fallen" in battle[0].conditions
    battle = fight(["Thief"], [character("Fighter", 0)], fast_attacks=True)
    battle.play(attack(), dice=FIRST + HIT)
    assert battle.state.outcome


def test_the_odds_count_both_attacks():
    def kills(**options):
        battle = fight(["Thief"], [character("Fighter", 0)], **options)
        battle.play(dice=FIRST)
        return action_odds(battle.rules, battle.state, attack()).knockout

    once = kills()
    assert kills(fast_attacks=True) == once + (1 - once - Fraction(1, 12)) * once


def test_the_hasted_attack_twice_until_the_fight_ends():
    battle = fight(["Magic User"], ["Fighter"], fast_attacks=True)
    battle.play(special("haste", 0, 0), wait(1), dice=[*FIRST, 5])
    battle.play(attack(), dice=[11, 1, 11, 1])  # its damage is always 1
    assert battle[1].hp == 2 and battle.rules.carried(battle[0])["conditions"] == {}


def test_there_is_no_haste_without_the_option():
    battle = fight(["Magic User"], ["Fighter"])
    battle.play(dice=FIRST)
    assert "haste" not in {action.verb for action in battle.rules.offered(battle.state, battle.turn)}


def test_the_best_weapon_is_used_and_armour_adds_up():
    gear = Gear(name="Knife", divisor=6), Gear(name="Axe", divisor=2, armour=-1), Gear(name="Mail", armour=3)
    battle = fight([character("Thief", gear=gear)], ["Fighter"])
    battle.play(attack(), dice=[*FIRST, 11, 6, 1])
    assert battle[1].hp == 4 - 6 // 2
    assert dict(battle.view.cards[0].stats)["Defence"] == str(1 + 1 + 2 - 1 + 3)


def test_the_surprised_side_loses_its_first_turn_in_a_saved_battle_too():
    setup = build_setup(ABS12, STARTER, STARTER.get(Encounter, "first-battle").changed(surprised=1))
    state = opening_step(ABS12.rules(Setup.from_json(setup.to_json(), ABS12.models))).state
    assert [SkipsTurn in fighter.statuses for fighter in state.fighters] == [False] * 4 + [True] * 3
