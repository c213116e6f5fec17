"""One ability of each mechanism at the table, in SAME. An attack's dice are accuracy, soak, and then any chances."""

import pytest

from dicebeast.battle.state import FIELD, Action
from dicebeast.content.library import load_library
from dicebeast.effects.records import Ability
from dicebeast.systems import load_system
from helpers.rules.effects import fight, idle, lost, mon, use

GLANCING = [10, 20]  # a hit that costs the least, 1 HP


def duel(move, ability, own="", defender="snorlax", **sheet):
    """The attacker is the faster, and the defender has the `ability`."""
    return fight(mon("tauros", *move.split(), ability=own), mon(defender, ability=ability, **sheet))


def form(table, fighter):
    return table.rules.roster.species_of(table[fighter]).name


@pytest.mark.parametrize(("die", "conditions"), [(6, ["paralysis"]), (7, [])])
def test_static_answers_contact_on_6_or_less(die, conditions):
    table = duel("tackle", "Static")
    table.play(use("tackle"), idle(), dice=[*GLANCING, die])
    assert list(table[0].conditions) == conditions


def test_long_reach_makes_no_contact():
    table = duel("tackle", "Rough Skin", "Long Reach")
    table.play(use("tackle"), idle(), dice=GLANCING)
    assert lost(table, 0) == 0


def test_an_absorber_heals_a_quarter():
    table = duel("watergun", "Water Absorb", damage=10)
    table.play(use("watergun"), idle(), dice=[10])
    assert lost(table, 1) == 10 - 18 // 4
    assert "Snorlax is not affected: Water Absorb" in table.log


@pytest.mark.parametrize(
    ("ability", "ours", "theirs"),
    [
        ("Clear Body", {}, {}),
        ("Contrary", {}, {"attack": 1}),
        ("Competitive", {}, {"attack": -1, "sp_attack": 2}),
        ("Mirror Armor", {"attack": -1}, {}),
        ("Inner Focus", {}, {}),
        ("Rattled", {}, {"attack": -1, "speed": 1}),
        ("Trace", {"attack": -1}, {"attack": -1}),
        ("Neutralizing Gas", {}, {}),
    ],
)
def test_answers_to_intimidate(ability, ours, theirs):
    table = duel("", ability, "Intimidate")
    assert (table[0].buffs, table[1].buffs) == (ours, theirs)


def test_clear_body_lets_its_holder_lower_its_own_stats():
    table = duel("closecombat", "", "Clear Body")
    table.play(use("closecombat"), idle(), dice=GLANCING)
    assert table[0].buffs == {"defense": -1, "sp_defense": -1}


def test_two_opportunists_copy_a_rise_once():
    table = duel("swordsdance", "Opportunist", "Opportunist")
    table.play(use("swordsdance", 0, 0), idle())
    assert table[0].buffs == table[1].buffs == {"attack": 2}


def test_beast_boost_raises_the_best_stat():
    table = duel("tackle", "", "Beast Boost", damage=17)
    table.play(use("tackle"), idle(), dice=GLANCING)
    assert table[0].buffs == {"speed": 1}


def test_shield_dust_stops_side_effects_only_on_its_holder():
    table = fight(mon("tauros", "nuzzle", "chargebeam"), mon("snorlax", ability="Shield Dust"))
    table.play(use("nuzzle"), idle(), dice=GLANCING)
    table.play(use("chargebeam"), idle(), dice=[*GLANCING, 1])
    assert (table[0].buffs, table[1].conditions) == ({"sp_attack": 1}, {})


@pytest.mark.parametrize(("move", "buffs"), [("flamecharge", {}), ("hammerarm", {"speed": -1})])
def test_sheer_force_drops_side_effects_but_not_costs(move, buffs):
    table = duel(move, "", "Sheer Force")
    table.play(use(move), idle(), dice=GLANCING)
    assert table[0].buffs == buffs


@pytest.mark.parametrize(("own", "flinches"), [("", False), ("Mold Breaker", True)])
def test_only_mold_breaker_makes_inner_focus_flinch(own, flinches):
    table = fight(mon("tauros", "bite", ability=own), mon("snorlax", "harden", ability="Inner Focus"))
    table.play(use("bite"), use("harden", 1, 1), dice=[*GLANCING, *[1] * flinches])
    assert ("Snorlax flinches" in table.log) == flinches


def test_steadfast_speeds_up_after_a_flinch():
    table = fight(mon("tauros", "bite"), mon("snorlax", "harden", ability="Steadfast"))
    table.play(use("bite"), use("harden", 1, 1), dice=[*GLANCING, 1])
    assert table[1].buffs == {"speed": 1}


@pytest.mark.parametrize(("ability", "hp"), [("", 7), ("Magic Guard", 5), ("Poison Heal", 3)])
def test_poison_at_the_end_of_a_round(ability, hp):
    table = duel("", ability, damage=5, conditions={"poison": 1})
    table.play(idle(0), idle())
    assert lost(table, 1) == hp


def test_liquid_ooze_turns_a_drain_against_its_user():
    table = duel("gigadrain", "Liquid Ooze")
    table.play(use("gigadrain"), idle(), dice=[18, 1])
    assert lost(table, 0) == lost(table, 1) // 2 > 0


def test_synchronize_passes_paralysis_back():
    table = duel("thunderwave", "Synchronize")
    table.play(use("thunderwave"), idle(), dice=[10, 1])
    assert "paralysis" in table[0].conditions


def test_corrosion_poisons_steel():
    table = duel("poisongas", "", "Corrosion", defender="steelix")
    table.play(use("poisongas"), idle(), dice=[10])
    assert "poison" in table[1].conditions


def test_truant_acts_every_other_turn():
    table = duel("harden", "", "Truant")
    for expected in (1, 1, 2, 2):
        table.play(use("harden", 0, 0), idle())
        assert table[0].buffs == {"defense": expected}


def test_magic_bounce_turns_a_move_back_only_once():
    table = duel("leer", "Magic Bounce", "Magic Bounce")
    table.play(use("leer"), idle(), dice=[10])
    assert (table[0].buffs, table[1].buffs) == ({"defense": -1}, {})


def test_dancers_do_not_copy_each_others_copies():
    table = duel("swordsdance", "Dancer", "Dancer")
    table.play(use("swordsdance", 0, 0), idle())
    assert table[0].buffs == table[1].buffs == {"attack": 2}


def test_dazzling_stops_a_pranksters_move():
    table = duel("charm", "Dazzling", "Prankster")
    table.play(use("charm"), idle())
    assert table[1].buffs == {}


def test_cursed_body_disables_the_move_that_hit():
    table = fight(mon("tauros", "tackle", "harden"), mon("snorlax", ability="Cursed Body"))
    table.play(use("tackle"), idle(), dice=[*GLANCING, 6])
    assert table[0].details["disable"].move == "tackle"


def test_wimp_out_leaves_on_falling_to_half():
    table = fight(mon("tauros", "tackle"), [mon("snorlax", ability="Wimp Out", damage=8), mon("pikachu")])
    table.play(use("tackle"), idle(), dice=GLANCING)
    assert [fighter.id for fighter in table.state.active(1)] == [2]


def test_forecast_follows_the_weather_as_it_comes_and_goes():
    table = duel("", "Forecast", "Drizzle", defender="castform")
    assert form(table, 1) == "Castform-Rainy"
    for _ in range(5):
        table.play(idle(0), idle())
    assert FIELD not in table.state.areas and form(table, 1) == "Castform"


def test_disguise_takes_the_first_hit():
    table = duel("bite", "Disguise", defender="mimikyu")
    table.play(use("bite"), idle(), dice=[18, 1, 20])
    assert (form(table, 1), lost(table, 1)) == ("Mimikyu-Busted", 1)


def test_hunger_switch_turns_each_round():
    table = duel("", "Hunger Switch", defender="morpeko")
    for expected in ("Morpeko-Hangry", "Morpeko", "Morpeko-Hangry"):
        table.play(idle(0), idle())
        assert form(table, 1) == expected


def test_primal_weather_holds_until_its_bringer_leaves():
    table = fight(mon("tauros", ability="Drought"), [mon("kyogre", ability="Primordial Sea"), mon("pikachu")])
    assert list(table.state.areas[FIELD].conditions) == ["rain"]
    table.play(idle(0), Action("switch", 1, target=2))
    assert FIELD not in table.state.areas


def test_unburden_and_cheek_pouch_answer_a_berry():
    for ability, conditions, hp in (("Unburden", ["unburdened"], 9 - 4), ("Cheek Pouch", [], 0)):
        table = duel("tackle", ability, held_item="Sitrus Berry", damage=8)
        table.play(use("tackle"), idle(), dice=GLANCING)
        assert (list(table[1].conditions), lost(table, 1)) == (conditions, hp)


def test_forewarn_reveals_the_strongest_move():
    table = fight(mon("tauros", "tackle", "earthquake", "bite"), mon("drowzee", ability="Forewarn"))
    assert table[0].seen == ("Earthquake",)


@pytest.mark.parametrize(("item", "energised"), [("", False), ("Booster Energy", True)])
def test_protosynthesis_outlasts_the_sun_only_on_a_booster_energy(item, energised):
    table = duel("", "Protosynthesis", "Drought", held_item=item)
    assert "energised" in table[1].conditions
    for _ in range(6):
        table.play(idle(0), idle())
    assert ("energised" in table[1].conditions) == energised


@pytest.mark.parametrize(("ability", "buffs"), [("", {}), ("Gluttony", {"speed": 1})])
def test_gluttony_eats_at_half(ability, buffs):
    table = duel("tackle", ability, held_item="Salac Berry", damage=8)
    table.play(use("tackle"), idle(), dice=GLANCING)
    assert table[1].buffs == buffs


def test_the_old_magic_guard_ignores_paralysis_only_while_it_is_held():
    old = load_library(load_system("same"), "gen4").get(Ability, "magicguard")
    home, away = mon("tauros", "harden", ability="Magic Guard"), mon("snorlax", "harden")
    table = fight(*(each.changed(conditions={"paralysis": 1}) for each in (home, away)), old)
    table.play(use("harden", 0, 0), use("harden", 1, 1), dice=[2])
    assert (table[0].buffs, table[1].buffs) == ({"defense": 1}, {})


def test_pressure_costs_a_second_use_in_energy():
    home, away = mon("tauros", "growl", rules="energy"), mon("snorlax", "harden", rules="energy", ability="Pressure")
    table = fight(home, away, rules="energy")
    table.play(use("growl"), use("harden", 1, 1), dice=[15])
    assert table[0].meters == {"energy": 98}


def test_magician_takes_the_item_of_whom_it_hits():
    table = duel("tackle", "", "Magician", held_item="Charcoal")
    table.play(use("tackle"), idle(), dice=GLANCING)
    assert [table.rules.roster.item_of(table[fighter]) for fighter in (0, 1)] == ["charcoal", ""]
