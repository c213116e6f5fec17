import pytest

from dicebeast.battle.events import Kind
from dicebeast.systems.abs12.sheets import Description
from helpers.rules.abs12 import STARTER, attack, character, fight, ruling, special, wait


def kinds(battle):
    return {event.kind for event in battle.events}


def test_the_recorded_fight_with_the_orc():
    battle = fight(["Fighter"], [character("Fighter", 0)], damage_rounding="down", damage_dealt="margin")
    assert battle.view.cards[1].hp_text == "½ / ½"
    battle.play(dice=[1, 12])
    battle.play(ruling("gm condition", 1, "advantage once"), ruling("gm condition", 0, "disadvantage once"))
    battle.play(attack(1, 0), dice=[5, 6, 3, 4, 11])
    assert "7 against 10" in "".join(battle.log)
    battle.play(attack(), dice=[9, 3, 9])
    assert "12 against 13" in "".join(battle.log)
    battle.play(wait(1))
    battle.play(attack(), dice=[11, 8, 6])
    assert "15 against 10" in "".join(battle.log)
    assert {"Spectacular!", "The blow deals 5 damage", "Fighter 2 is dead"} <= set(battle.log)
    assert (battle[0].hp, battle.state.outcome.winner, battle.rules.earned(battle[0])) == (4, 0, 0)


def test_the_orcs_tie_goes_to_the_defender():
    battle = fight(["Fighter"], [character("Fighter", 0)])
    battle.try_out(attack(1, 0), [5, 8, 2])
    assert "8 against 8" in "".join(battle.log)
    assert battle[0].hp == 4


def test_the_recorded_fight_of_two_fighters():
    armoured = STARTER.named(Description, "Fighter").changed(id="armoured", armour=6)
    battle = fight([character(armoured, name="A")], [character(armoured, name="B")], [armoured])
    battle.play(attack(), dice=[9, 2, 9, 6, 4])
    assert "13 against 12" in "".join(battle.log)
    assert battle[1].hp == 2
    battle.play(wait(1), attack(), dice=[1])
    assert battle.view.cards[0].pose == "fallen"
    battle.play(attack(1, 0), dice=[1, 11, 9, 8, 4])
    assert "16 against 12" in "".join(battle.log)
    assert {"Spectacular!", "A gets up"} <= set(battle.log)
    assert battle[0].hp == 1
    battle.play(attack(1, 0), dice=[2, 7])
    battle.play(attack(), dice=[2, 2])
    assert (battle[0].hp, battle[1].hp) == (1, 2)
    battle.play(attack(1, 0), dice=[9, 9, 2])
    assert "14 against 10" in "".join(battle.log)
    assert {"Spectacular!", "A is dead"} <= set(battle.log)
    assert battle.rules.earned(battle[1]) == 1


@pytest.mark.parametrize(("guard", "lost"), [(11, 1), (12, 0)])
def test_only_a_natural_12_stops_a_natural_12(guard, lost):
    battle = fight(["Fighter"], [character("Fighter", 12)], damage_dealt="margin")
    battle.try_out(attack(), [12, 1, guard])
    assert battle[1].max_hp - battle[1].hp == lost


def test_a_defenders_12_is_only_a_number_against_other_attacks():
    battle = fight([character("Fighter", 12)], ["Fighter"])
    battle.try_out(attack(), [6, 1, 12])
    assert battle[1].hp == 3


def test_winning_by_3_is_not_spectacular():
    battle = fight(["Fighter"], ["Fighter"])
    battle.try_out(attack(), [9, 1, 3])
    assert Kind.HURT in kinds(battle)
    assert Kind.SPECTACULAR not in kinds(battle)


def test_a_magic_user_rolls_no_damage_die():
    battle = fight(["Magic User"], ["Fighter"])
    battle.try_out(attack(), [9, 1])
    assert battle[1].hp == 3


def test_advantage_and_disadvantage_cancel_out():
    battle = fight(["Fighter"], ["Fighter"])
    battle[0].conditions.update({"advantage": 1, "disadvantage once": 1})
    battle.try_out(attack(), [2, 2])
    assert battle[0].conditions == {"advantage": 1}


def test_the_gms_modifier_lasts_one_roll():
    battle = fight(["Fighter"], ["Fighter"])
    battle.play(ruling("gm modifier", 0, amount=5), attack(), dice=[9, 2, 2, 1, 3])
    battle.play(wait(1), attack(), dice=[2, 1])
    assert battle[1].hp == 3


def test_rescue_lasts_until_the_rescuers_next_turn():
    battle = fight(["Fighter", "Healer"], ["Fighter"])
    battle.play(special("rescue"), dice=[12, 1, 6])
    battle.play(attack(2, 1), wait(1), dice=[2, 1])  # 5 is no greater than Defence 3 + 2
    battle.play(wait(0), attack(2, 1), dice=[2, 1, 1])
    assert battle[1].hp == 2


def test_a_strike_from_hiding_has_advantage_and_one_more_to_hit_and_damage():
    battle = fight(["Thief"], ["Fighter"])
    battle.try_out(special("covert", 0, 0), [4])
    assert not battle[0].conditions
    battle.try_out(special("covert", 0, 0), [5])
    assert battle.view.cards[0].pose == "hidden"
    battle.try_out(attack(), [1, 6, 4, 3])  # 6 + 2 + 1 + 1 against 3 + 6
    assert (battle[1].hp, battle[0].conditions) == (2, {})


def test_a_power_is_a_step_harder_for_each_further_ten_feet():
    battle = fight(["Magic User"], ["Healer"])
    battle.play(ruling("gm buff", 1, "range", 2), dice=[12, 1])
    assert "30 feet" in [chip.label for chip in battle.view.cards[1].chips]
    assert not battle.try_out(special("fireball"), [4]).landed
    battle.try_out(special("fireball"), [5, 6, 5])  # 5 + 2 + 2 against 5 + 3
    assert battle[1].hp == 1


def test_a_power_needs_its_target_in_sight():
    battle = fight(["Magic User"], ["Healer"])
    battle[1].conditions["out of sight"] = 1
    assert "in sight" in battle.rules.why_not(battle.state, special("fireball"))
    assert battle.rules.why_not(battle.state, attack()) is None


def test_heal_restores_a_third_of_a_d12_unless_it_is_fumbled():
    battle = fight(["Healer", character("Fighter", damage=3)], ["Fighter"])
    battle.try_out(special("heal"), [1])
    assert (battle[1].hp, battle[0].conditions) == (1, {})
    battle.try_out(special("heal"), [2, 4])
    assert battle[1].hp == 3
    assert battle.rules.why_not(battle.state, special("heal", 0, 0))
