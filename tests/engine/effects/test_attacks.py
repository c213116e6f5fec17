"""What the libraries' damaging moves do, with scripted dice.

Unless a test says otherwise it is SAME on `adventure`, where a 4 misses and a 5 hits with no bonus. The dice of an
attack are its accuracy and then the soak. Jolteon is faster than Blissey (28 HP), and Blissey than Snorlax (18 HP).
"""

import pytest

from dicebeast.battle.state import ACTIVE, BENCH, Action
from dicebeast.videogame.sheets import VideoMove
from helpers.rules.attacks import dawdle, duel, library, losses, put
from helpers.rules.effects import lost, use

GRAZE, MISS = (10, 20), (1,)  # a graze is soaked down to 1 HP, unless the move is strong


def reply(move, target=0):
    return use(move, 1, target)


def damage_line(table):
    return next(line for line in table.log if line.startswith("Damage"))


def switch(actor, to):
    return Action("switch", actor, target=to)


@pytest.mark.parametrize(
    ("hiding", "move", "doubled"),
    [("dig", "earthquake", True), ("fly", "gust", True), ("dive", "surf", True), ("bounce", "skyuppercut", False)],
)
def test_some_moves_reach_a_hidden_target(hiding, move, doubled):
    table = duel(f"snorlax {move}", f"blissey {hiding}")
    table.play(use(move), reply(hiding), dice=GRAZE)
    assert lost(table, 1)
    assert ("+ 4 " + library("same", "gen4").get(VideoMove, move).name in damage_line(table)) == doubled


def test_earthquake_does_not_reach_the_sky():
    table = duel("snorlax earthquake", "blissey fly")
    table.play(use("earthquake"), reply("fly"))
    assert "Blissey is out of reach" in table.log and not lost(table, 1)


def test_smack_down_brings_a_flier_down_and_ends_its_flight():
    table = duel("snorlax smackdown", "pidgeot fly", edition="modern")
    table.play(use("smackdown"), reply("fly"), dice=GRAZE)
    assert "smackdown" in table[1].conditions and table.rules.turns(table.state)[1].actor == 1


@pytest.mark.parametrize(("edition", "hits_the_unprotected"), [("gen4", False), ("modern", True)])
def test_feint_gets_through_protection_and_lifts_it(edition, hits_the_unprotected):
    table = duel("snorlax feint", "blissey protect", edition=edition)
    table.play(use("feint"), reply("protect", 1), dice=GRAZE)
    assert lost(table, 1) and "Blissey's protection is broken" in table.log
    assert (losses(table, "feint") != {0: 1}) == hits_the_unprotected


def test_flame_wheel_thaws_its_user_and_any_fire_move_its_target():
    table = duel("jolteon flamewheel ember", "blissey")
    put(table, "freeze", 0)
    put(table, "freeze", 1)
    table.play(use("ember"), dawdle())
    assert "Jolteon is frozen solid" in table.log
    table.play(use("flamewheel"), dawdle(), dice=(*GRAZE, 20))
    assert not table[0].conditions and not table[1].conditions


@pytest.mark.parametrize(
    ("dice", "gained"), [((5,), []), ((4, 2), ["burn"]), ((4, 3), ["paralysis"]), ((1, 6, 1, 1), ["freeze"])]
)
def test_tri_attack_has_one_chance_in_five_of_one_of_three_conditions(dice, gained):
    table = duel("snorlax triattack", "blissey")
    table.play(use("triattack"), dawdle(), dice=(*GRAZE, *dice))
    assert list(table[1].conditions) == gained


def test_snore_works_only_asleep():
    table = duel("snorlax snore", "blissey")
    table.play(use("snore"), dawdle())
    assert "Snorlax's move fails" in table.log
    put(table, "sleep", 0)
    table.play(use("snore"), dawdle(), dice=GRAZE)
    assert lost(table, 1) == 1 and table[0].conditions == {"sleep": 4}


@pytest.mark.parametrize(("move", "returned"), [("counter", 6), ("metalburst", 4), ("mirrorcoat", 0)])
def test_damage_is_returned(move, returned):
    table = duel(f"snorlax {move}", "jolteon tackle")
    # Tackle: 5 base − 2 Atk + 3 bonus, against 3 − 2 Def, is 3 HP.
    table.play(use(move), reply("tackle"), dice=(10, 3, *(5,) * bool(returned)))
    assert (lost(table, 0), lost(table, 1)) == (3, returned)


def test_counter_answers_the_physical_hit_though_a_special_one_came_after_it():
    table = duel("snorlax counter, onix", "jolteon tackle, blissey watergun", active=2)
    orders = use("counter", 0, 3), dawdle(1), use("tackle", 2, 0), use("watergun", 3, 0)
    table.play(*orders, dice=(10, 3, *GRAZE, 5))
    assert (lost(table, 2), lost(table, 3)) == (6, 0)


def test_bide_returns_twice_all_that_it_took_in_two_turns():
    table = duel("snorlax bide", "blissey swift")
    table.play(use("bide"), reply("swift"), dice=GRAZE)
    table.play(reply("swift"), dice=GRAZE)
    assert (lost(table, 0), lost(table, 1)) == (2, 0)
    table.play(dawdle(), dice=(5,))
    assert lost(table, 1) == 4 and not table[0].conditions


def test_a_rampage_takes_no_orders_and_ends_in_confusion():
    table = duel("snorlax thrash", "blissey")
    table.play(use("thrash"), dawdle(), dice=(*GRAZE, 2))
    assert [turn.actor for turn in table.rules.turns(table.state)] == [1]
    table.play(dawdle(), dice=GRAZE)
    table.play(dawdle(), dice=(*GRAZE, 1, 1))
    assert table[0].conditions == {"confusion": 2}


def test_a_die_aims_a_rampage():
    table = duel("snorlax thrash, onix", "jolteon, blissey", active=2)
    table.try_out(use("thrash", 0, 2), dice=(2, *GRAZE, 1))
    assert not lost(table, 2) and lost(table, 3)


def test_a_miss_ends_a_rampage_early_with_no_confusion():
    table = duel("snorlax thrash", "blissey")
    table.play(use("thrash"), dawdle(), dice=(*GRAZE, 2))
    table.play(dawdle(), dice=MISS)
    assert not table[0].conditions


def test_in_energy_a_rampage_outlasts_a_pause_for_reactions():
    table = duel("blissey thrash", "snorlax", "energy", reactions=True)
    stand = Action("stand", 1)
    table.play(use("thrash"), dawdle(), stand, dice=(15, 2))
    table.play(dawdle(), stand, dice=(15,))
    assert table[0].conditions == {"rampage": 1}
    table.play(dawdle(), stand, dice=(15, 1, 1))
    assert table[0].conditions == {"confusion": 2} and lost(table, 1) == 3


def test_rollout_doubles_for_five_turns():
    table = duel("blissey rollout", "steelix")
    table.play(use("rollout"), dawdle(), dice=(*GRAZE,))
    for bonus in (4, 8, 12, 16):
        table.play(dawdle(), dice=GRAZE)
        assert f"+ {bonus} Rolling" in damage_line(table)
    assert not table[0].conditions


def test_fury_cutter_builds_until_another_move_is_used():
    table = duel("blissey furycutter", "steelix")
    for _ in range(3):
        table.play(use("furycutter"), dawdle(), dice=GRAZE)
    assert "+ 8 Fury Cutter" in damage_line(table)
    table.play(dawdle(0), dawdle())
    assert not table[0].conditions


def test_trump_card_is_strongest_on_every_fifth_use():
    table, bases = duel("shuckle trumpcard", "blissey"), []
    for _ in range(6):
        table.play(use("trumpcard"), dawdle(), dice=GRAZE)
        bases.append(int(damage_line(table).split()[1]))
    assert bases == [power // 10 + 2 for power in (40, 50, 60, 80, 200, 40)]


def test_an_uproar_wakes_everyone_and_keeps_them_awake():
    table = duel("jolteon uproar", "blissey spore", edition="modern")
    put(table, "sleep", 1)
    table.play(use("uproar"), reply("spore"), dice=(*GRAZE, 10))
    assert (table[0].conditions, table[1].conditions) == ({"uproar": 2}, {})


def test_wrap_holds_and_hurts_until_rapid_spin():
    table = duel("jolteon wrap", "blissey rapidspin, onix")
    table.play(use("wrap"), dawdle(), dice=(*GRAZE, 4))
    assert lost(table, 1) == 1 + 28 // 16 and table.rules.why_not(table.state, switch(1, 2))
    table.play(dawdle(0), reply("rapidspin"), dice=GRAZE)
    assert not table[1].conditions


def test_future_sight_strikes_whoever_stands_there_two_rounds_later():
    table = duel("jolteon futuresight, onix", "blissey, snorlax protect")
    table.play(use("futuresight", 0, 2), dawdle(2))
    table.play(switch(0, 1), switch(2, 3), dice=(2, 1))
    assert not lost(table, 2) and not lost(table, 3)
    # 10 base + 3 SAt + 3 bonus, against 5 + 3 SDf.
    table.play(dawdle(1), use("protect", 3, 3), dice=(10, 5))
    assert lost(table, 3) == 4 and not table.state.areas


def test_future_sight_fails_while_one_is_on_its_way():
    table = duel("jolteon futuresight", "blissey")
    table.play(use("futuresight"), dawdle())
    table.play(use("futuresight"), dawdle())
    assert table.state.areas[1].conditions == {"futureattack": 1}


def test_pursuit_catches_a_foe_that_is_called_back():
    table = duel("snorlax pursuit", "blissey, onix")
    table.play(use("pursuit"), switch(1, 2), dice=(1, 20))
    assert "+ 4 Pursuit" in damage_line(table)
    assert (lost(table, 1), lost(table, 2), table[2].place) == (1, 0, ACTIVE)


def test_in_energy_a_foe_that_is_called_back_cannot_dodge_a_pursuit():
    table = duel("blissey pursuit", "snorlax, onix", "energy", reactions=True)
    table.play(use("pursuit"), switch(1, 2), dice=(15,))
    assert (lost(table, 1), lost(table, 2), table[2].place) == (1, 0, ACTIVE)


def test_pursuit_catches_a_faster_u_turn():
    table = duel("snorlax pursuit", "jolteon uturn, onix")
    table.play(use("pursuit"), reply("uturn"), dice=(*GRAZE, *GRAZE))
    assert (lost(table, 1), lost(table, 2), table[1].place) == (1, 0, BENCH)


def test_dragon_tail_forces_the_target_out():
    table = duel("snorlax dragontail", "blissey, onix", edition="modern")
    table.play(use("dragontail"), dawdle(), dice=GRAZE)
    assert table[2].place == ACTIVE


def test_sucker_punch_needs_an_attack_and_focus_punch_needs_peace():
    table = duel("snorlax suckerpunch focuspunch", "blissey tackle")
    table.play(use("suckerpunch"), dawdle())
    table.play(use("focuspunch"), reply("tackle"), dice=GRAZE)
    assert "Snorlax loses its focus" in table.log and not lost(table, 1)
    table.play(use("suckerpunch"), reply("tackle"), dice=(*GRAZE, *MISS))
    assert lost(table, 1)


def test_fake_out_is_for_the_first_round_and_last_resort_for_after_all_the_rest():
    table = duel("snorlax fakeout lastresort", "blissey")

    def usable():
        return [move for move in ("fakeout", "lastresort") if not table.rules.why_not(table.state, use(move))]

    assert usable() == ["fakeout"]
    table.play(use("fakeout"), dawdle(), dice=GRAZE)
    assert "Blissey flinches" in table.log and usable() == []
    table.play(dawdle(0), dawdle())
    assert usable() == ["lastresort"]


@pytest.mark.parametrize(
    ("move", "answer", "dice"),
    [
        ("revenge", "tackle", GRAZE),
        ("payback", "tackle", MISS),
        ("assurance", "steelbeam", MISS),
        ("lashout", "growl", (10,)),
    ],
)
def test_some_moves_double_by_what_has_happened_this_round(move, answer, dice):
    table = duel(f"shuckle {move}", f"tauros {answer}", edition="modern")
    name = library("same", "modern").get(VideoMove, move).name
    table.play(use(move), reply(answer), dice=(*dice, *GRAZE))
    assert any(f"+ 4 {name}" in line for line in table.log)


def test_a_move_with_rules_that_cannot_touch_its_target_leaves_a_stalemate():
    table = duel("pidgeot earthquake", "fearow earthquake")
    assert not table.rules.round.anyone_can_hurt(table.state)


def test_retaliate_doubles_in_the_round_after_an_ally_faints():
    table = duel("diglett, shuckle retaliate", "jolteon swift", edition="modern")
    table.play(dawdle(0), use("swift", 2, 0), dice=(20, 1))
    for doubled in (True, False):
        table.play(use("retaliate", 1, 2), dawdle(2), dice=GRAZE)
        assert ("Retaliate" in damage_line(table)) == doubled


def test_a_crash_costs_half_the_users_hp():
    table = duel("snorlax highjumpkick", "blissey", edition="modern")
    table.play(use("highjumpkick"), dawdle(), dice=MISS)
    assert lost(table, 0) == 9


def test_weather_changes_moves():
    table = duel("snorlax solarbeam weatherball thunder", "blissey")
    put(table, "sun")
    table.play(use("solarbeam"), dawdle(), dice=GRAZE)
    table.play(use("weatherball"), dawdle(), dice=GRAZE)
    assert "+ 4 Weather Ball + 2 Harsh sunlight" in damage_line(table)
    table.state.areas.clear()
    put(table, "rain")
    assert 0 not in losses(table, "thunder")


def test_brick_break_is_not_weakened_by_the_screen_that_it_breaks():
    table = duel("snorlax brickbreak", "blissey")
    put(table, "reflect", 1)
    table.play(use("brickbreak"), dawdle(), dice=GRAZE)
    assert "Reflect" not in damage_line(table) and not table.state.areas


def held(table):
    return [table.rules.roster.item_of(fighter) for fighter in table.state.fighters]


def test_thief_steals_even_from_a_target_that_it_knocks_out():
    table = duel("snorlax thief", "diglett @Leftovers, onix")
    table.play(use("thief"), dawdle(), dice=(20, 1))
    assert not table[1].hp and held(table) == ["leftovers", "", ""]


def test_bug_bite_eats_the_berry_and_gains_what_it_gives():
    table = duel("snorlax bugbite", "blissey @Sitrus Berry")
    table[0].hp = 10
    table.play(use("bugbite"), dawdle(), dice=GRAZE)
    assert table[0].hp == 10 + 18 // 4 and held(table) == ["", ""]


def test_stuff_cheeks_eats_the_berry_that_belch_needs():
    table = duel("snorlax stuffcheeks belch @Liechi Berry", "blissey", edition="modern")
    assert table.rules.why_not(table.state, use("belch"))
    table.play(use("stuffcheeks", 0, 0), dawdle())
    assert table[0].buffs == {"attack": 1, "defense": 2} and not table.rules.why_not(table.state, use("belch"))


def test_present_may_heal():
    table = duel("snorlax present", "blissey")
    table[1].hp = 10
    table.play(use("present"), dawdle(), dice=(10, 2))
    assert table[1].hp == 10 + 28 // 4


def test_psywave_takes_half_to_one_and_a_half_times_a_third_of_the_users_hp():
    assert set(losses(duel("snorlax psywave", "blissey"), "psywave")) == {0, 3, 4, 5, 6, 7, 9}


def test_expanding_force_spreads_on_its_terrain():
    table = duel("jolteon expandingforce, onix", "blissey, snorlax", edition="modern", active=2)
    put(table, "psychicterrain")
    table.try_out(use("expandingforce", 0, 2), dice=GRAZE * 2)
    assert lost(table, 2) and lost(table, 3)


@pytest.mark.parametrize(("die", "left"), [(6, 0), (7, 200)])
def test_in_energy_a_one_hit_knockout_also_rolls_its_accuracy(die, left):
    table = duel("blissey fissure", "snorlax, onix", "energy")
    table.play(use("fissure"), dawdle(), dice=(15, die))
    assert table[1].hp == left


@pytest.mark.parametrize(
    ("move", "card"),
    [
        ("brine", "Special attack, power 65. If the target has at most 1/2 of its HP: power is doubled."),
        ("dreameater", "It does nothing unless the target is asleep."),
        ("solarbeam", "It needs no turn to get ready if the user is under Harsh sunlight."),
        ("lowkick", "Physical attack. The power is 20 to 120, more against a heavier target."),
        ("triattack", "On a hit, if a 20% chance comes up: roll a d6"),
        ("chatter", "confuses the target 30% of the time"),
    ],
)
def test_a_card_says_what_the_move_does(move, card):
    content = library("same", "gen4")
    assert card in content.get(VideoMove, move).sentence(content)
