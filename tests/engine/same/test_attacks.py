from fractions import Fraction

import pytest

from dicebeast.battle.events import Kind
from dicebeast.battle.odds import odds_of
from dicebeast.videogame import effects as fx
from helpers.rules.same import beast, fight, idle, move, status, use


def example():
    """Base damage +4, SAt +3, penalty 0, against SDf -2."""
    return fight(beast(move(power=120, category="special"), sp_attack=3), beast(sp_defense=-2))


@pytest.mark.parametrize(
    ("dice", "lost"),
    [((17, 6), 4), ((17, 12), 1), ((17, 13), 0), ((8,), 0), ((9, 1), 4), ((9, 8), 1), ((9, 9), 0)],
)
def test_rulebook_attack(dice, lost):
    table = example()
    table.try_out(use(), dice)
    assert table[1].hp == 10 - lost


def test_the_log_shows_the_arithmetic():
    table = example()
    table.try_out(use(), (17, 6))
    assert table.log[1:4] == [
        "Accuracy d20 17, over 8: hit, bonus +4",
        "Damage 4 base + 3 SAt + 4 bonus = 11",
        "Soak d20 6 − 2 SDf = 4",
    ]


def test_twelve_faces_in_twenty_hit():
    table = example()
    assert odds_of(table.rules.round, table.state, use(), lambda play: play.landed)[True] == Fraction(3, 5)


@pytest.mark.parametrize(("types", "lost"), [(("Normal",), 5), (("Grass",), 7), (("Grass", "Bug"), 9), (("Water",), 3)])
def test_table_preset_adds_ten_and_four_a_step(types, lost):
    table = fight(beast(move(type="Fire")), beast(types=types), "table")
    table.try_out(use(), (9, 1))
    assert table[1].hp == 10 - lost


def test_immunity_counts_only_with_a_type_step():
    burning = move(power=200, effects=[fx.Inflict(condition="burn")])
    table = fight(beast(burning), beast(types=("Ghost",)), "table")
    table.try_out(use(), (20,))
    assert (table[1].hp, table[1].conditions) == (10, {})
    table = fight(beast(burning), beast(types=("Ghost",)))
    table.try_out(use(), (9, 10))
    assert table[1].hp == 9


def test_never_miss_hits_with_bonus_zero():
    table = fight(beast(move(power=120, accuracy=None)), beast())
    table.try_out(use(), (1, 2))
    assert table[1].hp == 9


def test_barrage_adds_two_with_better_accuracy_and_worse_soak():
    table = fight(beast(move(strikes="barrage")), beast())
    table.try_out(use(), (3, 20, 15, 2))
    assert table[1].hp == 7  # 0 + 2 + 6 against 2


def test_double_move_has_better_accuracy_only():
    table = fight(beast(move(strikes="double")), beast())
    table.try_out(use(), (20, 3, 2))
    assert table[1].hp == 8


@pytest.mark.parametrize(("die", "hp"), [(13, 10), (14, 0)])
def test_one_hit_knockout_has_penalty_five(die, hp):
    table = fight(beast(move(power=0, effects=[fx.OneHitKnockout()])), beast())
    table.try_out(use(), (die,))
    assert table[1].hp == hp


def test_ability_bonus_adds_to_accuracy():
    table = fight(beast(move(), sheet={"ability_bonus": 2}), beast())
    assert table.try_out(use(), (7, 20)).landed


def test_stat_buffs_are_two_a_stage_up_to_twelve():
    table = fight(beast(status("Screech", fx.StatStages(stats=["defense"], stages=-2))), beast())
    seen = []
    for _ in range(4):
        table.try_out(use("Screech"), (9,))
        seen.append(table.rules.roster.stat(table.rules.roster.effects.glance(table.state), table[1], "defense"))
    assert seen == [-4, -8, -12, -12]


@pytest.mark.parametrize(("uses", "evasion"), [(1, 11), (2, 13), (3, 14), (4, 14)])
def test_evasion_moves_by_three_two_one(uses, evasion):
    blur = status("Blur", fx.StatStages(stats=["evasion"], stages=1, who="user"), aim="the user")
    table = fight(beast(move()), beast(blur))
    for _ in range(uses):
        table.try_out(use("Blur", 1, 1))
    assert not table.try_out(use(), (evasion,)).landed
    assert table.try_out(use(), (evasion + 1, 20)).landed


@pytest.mark.parametrize(("die", "conditions"), [(2, {"burn": 1}), (3, {})])
def test_a_ten_percent_side_effect_needs_two_or_less(die, conditions):
    table = fight(beast(move(effects=[fx.Inflict(condition="burn", chance=10)])), beast())
    table.try_out(use(), (9, 20, die))
    assert table[1].conditions == conditions


@pytest.mark.parametrize(("effect", "hp"), [(fx.Drain(), 6), (fx.Recoil(), 3), (fx.SelfKnockout(), 0)])
def test_what_five_hp_lost_does_to_the_user(effect, hp):
    table = fight(beast(move(power=190, effects=[effect]), sheet={"damage": 6}), beast())
    table.try_out(use(), (9, 1))
    assert (table[0].hp, table[1].hp) == (hp, 5)


def test_healing_is_a_share_of_maximum_hp_rounded_down():
    table = fight(beast(status("Mend", fx.Heal(), aim="the user"), hp=1, sheet={"damage": 9}), beast())
    table.try_out(use("Mend", 0, 0))
    assert table[0].hp == 7


def test_two_turn_move_is_out_of_reach_then_strikes_unasked():
    fly = move("Fly", power=120, effects=[fx.TwoTurn(out_of_reach=True)])
    table = fight(beast(fly, speed=1), beast(move()))
    table.play(use("Fly"), use("Hit", 1, 0))
    assert table.turn.actor == 1
    table.play(use("Hit", 1, 0), dice=(9, 2, 1))
    assert table[1].hp == 9


def test_recharge_costs_the_next_turn():
    table = fight(beast(move(power=120, effects=[fx.Recharge()]), speed=1), beast())
    table.play(use(), idle(), dice=(9, 20))
    table.play(idle())
    assert "Beast must recharge" in table.log
    assert table.turn.actor == 0


def test_protect_blocks_but_not_twice_running():
    table = fight(beast(status("Guard", fx.Protect(), aim="the user", priority=3)), beast(move(power=120)))
    table.play(use("Guard", 0, 0), use("Hit", 1, 0))
    table.play(use("Guard", 0, 0), use("Hit", 1, 0), dice=(9, 2))
    assert table[0].hp == 9


def test_flinch_takes_the_slower_creatures_turn():
    table = fight(beast(move("Bite", effects=[fx.Flinch()]), speed=1), beast(move()))
    table.play(use("Bite"), use("Hit", 1, 0), dice=(9, 20, 6))
    assert "Beast 2 flinches" in table.log


def test_gm_decides_rolls_accuracy_and_calls_the_gm():
    table = fight(beast(status("Odd")), beast())
    table.try_out(use("Odd"), (9,))
    assert table.events[-1].kind is Kind.GM_DECIDES
