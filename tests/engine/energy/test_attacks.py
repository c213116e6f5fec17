from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from dicebeast.battle.events import Kind
from dicebeast.battle.odds import odds_of
from dicebeast.battle.status import Modifier
from dicebeast.videogame import effects as fx
from helpers.rules.energy import beast, chips, fight, move
from helpers.rules.same import status, use

TACKLE = move(power=35, type="Fire")


def lost(table, *dice, action=None):
    table.try_out(action or use(), dice)
    return 100 - table[1].hp


@pytest.mark.parametrize(
    ("types", "die", "options", "damage"),
    [
        (["Normal"], 10, {}, 34),
        (["Grass"], 10, {}, 54),
        (["Grass"], 20, {}, 75),
        (["Grass"], 20, {"crit_stacking": "multiply"}, 85),
        (["Grass", "Bug"], 10, {}, 54),
        (["Grass", "Water"], 10, {}, 34),
        (["Water"], 10, {}, 13),
        (["Water"], 20, {}, 34),
        (["Water"], 20, {"crit_stacking": "multiply"}, 23),
        (["Normal"], 10, {"defense_share": 25}, 38),
    ],
)
def test_the_tackle_example(types, die, options, damage):
    assert lost(fight(beast(TACKLE), beast(defense=15, types=types), options=options), die, 1, 2, 3) == damage


def test_the_explosion_example_is_250_and_25d3():
    table = fight(beast(move(power=250)), beast(hp=400, defense=10))
    table.try_out(use(), (10, *[2] * 25))
    assert table[1].hp == 1000 - (250 + 50 - 5)


@pytest.mark.parametrize(
    ("die", "stance", "options", "hits"),
    [
        (7, "", {}, False),
        (8, "", {}, True),
        (7, "", {"ties_hit": True}, True),
        (6, "", {"ties_hit": True}, False),
        (10, "Defensive", {}, False),
        (11, "Defensive", {}, True),
        (3, "All out", {}, False),
        (4, "All out", {}, True),
    ],
)
def test_the_roll_must_be_greater_than_the_guard_whatever_the_moves_accuracy(die, stance, options, hits):
    table = fight(beast(move(accuracy=30)), beast(), options=options)
    assert table.try_out(use()._replace(stance=stance), (die,)).landed is hits


@pytest.mark.parametrize(
    ("fields", "speed", "die", "damage"),
    [
        ({}, 500, 20, 13),
        ({}, 10, 19, 9),
        ({"high_critical": True}, 10, 19, 13),
        ({"high_critical": True}, 500, 19, 0),
        ({"accuracy": None}, 500, 1, 9),
        ({"accuracy": None}, 500, 20, 13),
        ({"accuracy": None, "high_critical": True}, 500, 19, 13),
    ],
)
def test_criticals_and_moves_that_never_miss(fields, speed, die, damage):
    assert lost(fight(beast(move(**fields)), beast(speed=speed)), die) == damage


@pytest.mark.parametrize(("strikes", "dice", "damage"), [("double", (3,), 21), ("barrage", (3, 1), 31)])
def test_several_strikes_are_one_attack(strikes, dice, damage):
    assert lost(fight(beast(move(strikes=strikes)), beast()), 10, *dice) == damage


def test_special_moves_use_the_special_stats():
    assert lost(fight(beast(move(category="special"), attack=1), beast(defense=99, sp_defense=4)), 10) == 7


@pytest.mark.parametrize(
    ("preset", "types", "damage"), [("as-written", "Normal", 0), ("table", "Normal", 1), ("table", "Ghost", 0)]
)
def test_minimum_damage_immunity_aside(preset, types, damage):
    assert lost(fight(beast(move()), beast(defense=99, types=[types]), preset), 10) == damage


@pytest.mark.parametrize(("stages", "burned", "attack"), [(1, 0, 37), (6, 0, 100), (-1, 0, 16), (-6, 0, 6), (1, 1, 18)])
def test_stages_multiply_and_a_burn_halves(stages, burned, attack):
    table = fight(beast(attack=25, sheet={"conditions": {"burn": 1} if burned else {}}), beast())
    table[0].buffs["attack"] = stages
    assert dict(table.view.cards[0].stats)["Attack"] == str(attack)


def test_paralysis_halves_speed_and_so_lowers_guard():
    table = fight(beast(speed=50, sheet={"conditions": {"paralysis": 1}}), beast())
    assert dict(table.view.cards[0].stats)["Guard"] == "12"


def test_evasion_gives_two_guard_a_use_up_to_six_uses():
    blur = status("Blur", fx.StatStages(stats=["evasion"], stages=2, who="user"), aim="the user")
    table, guards = fight(beast(blur), beast()), []
    for _ in range(7):
        table.try_out(use("Blur", 0, 0))
        guards.append(int(dict(table.view.cards[0].stats)["Guard"]))
    assert (guards, chips(table, 0)) == ([11, 13, 15, 17, 19, 21, 21], ["Guard +12"])


@pytest.mark.parametrize(("die", "damage"), [(9, 0), (10, 9)])
def test_lowered_accuracy_is_two_off_the_roll(die, damage):
    table = fight(beast(move()), beast(status("Sand", fx.StatStages(stats=["accuracy"]))))
    table.try_out(use("Sand", 1, 0), (8,))
    assert lost(table, die) == damage


def test_the_gms_modifier_lasts_one_roll():
    table = fight(beast(move()), beast())
    table[0].statuses.add(Modifier(3))
    assert (lost(table, 5), lost(table, 5)) == (9, 9)


def test_a_one_hit_knockout_is_left_to_the_gm():
    table = fight(beast(status("Hit", fx.OneHitKnockout())), beast())
    assert (lost(table, 10), table.events[-1].kind, table.rules.needs_gm(use())) == (0, Kind.GM_DECIDES, True)


def test_exact_odds_equal_a_count_of_every_face():
    table = fight(beast(TACKLE), beast(defense=15, types=["Grass"]))
    ways = Counter()
    for die, *handful in product(range(1, 21), *[(1, 2, 3)] * 3):
        ways[int((35 + sum(handful)) * (2 if die == 20 else 1.5)) - 7 if die >= 8 else 0] += 1
    chances = odds_of(table.rules.round, table.state, use(), lambda play: 100 - play.state.fighters[1].hp)
    assert chances == {damage: Fraction(count, 20 * 27) for damage, count in ways.items()}


def test_the_log_gives_the_parts_of_a_changed_guard():
    table = fight(beast(move()), beast())
    table[1].buffs["evasion"] = 1
    table.try_out(use(), dice=[1])
    assert "against guard 11 (9 + 2 buff): miss" in table.log[2]


def test_the_cost_is_told_before_the_blow():
    table = fight(beast(move()), beast())
    table.try_out(use(), dice=[10])
    assert (table.log[1], table.log[-1]) == ("Beast spends 2 energy on its move: 98 left", "Beast 2 loses 9 HP")
