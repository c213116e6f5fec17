from fractions import Fraction

import pytest

from dicebeast.battle.events import Kind
from dicebeast.battle.odds import odds_of
from dicebeast.battle.state import AWAY, HOME, NOBODY, Action, Outcome
from dicebeast.errors import IllegalAction
from dicebeast.systems.same.sheets import SameItem, SameTrainer
from dicebeast.videogame import effects as fx
from helpers.rules.same import beast, fight, idle, move, status, use

BALL = SameItem(id="ball", name="Ball", ball_power=15)
THIEF = SameItem(id="thief", name="Thief Ball", ball_power=15, thief=True)
POTION = SameItem(id="potion", name="Potion", heals=4)
STRONG = move(power=250)


def actors(table):
    return [event.actor for event in table.events if event.kind is Kind.ACT]


def trainer(**points):
    return SameTrainer(name="T", points=points, bag={"ball": 1, "thief": 1, "potion": 1})


def catching(rival=None):
    """Acc 2 against 3 HP, SAt +1, Spd -4 and SDf -2."""
    wild = beast(attack=-1, sp_attack=1, speed=-4, defense=-4, sp_defense=-2, sheet={"damage": 7})
    return fight(beast(STRONG), wild, items=[BALL, THIEF, POTION], trainers=(trainer(accuracy=2), rival))


@pytest.mark.parametrize(
    ("speed", "priority", "roll_off", "order"),
    [(1, 0, (), [0, 1]), (-1, 0, (), [1, 0]), (-1, 1, (), [0, 1]), (0, 0, (7, 7, 3, 12), [1, 0])],
)
def test_priority_then_speed_then_a_roll_off(speed, priority, roll_off, order):
    table = fight(beast(move("A", priority=priority), speed=speed), beast(STRONG))
    table.play(use("A"), use("Hit", 1, 0), dice=(*roll_off, 1, 1))
    assert actors(table) == order


def test_the_faster_trainer_acts_first():
    hurt = {"damage": 5}
    table = fight(
        beast(STRONG, speed=5, sheet=hurt),
        beast(sheet=hurt),
        items=[BALL, THIEF, POTION],
        trainers=(trainer(), trainer(evasion=1)),
    )
    table.play(Action("item", 0, "potion", 0), Action("item", 1, "potion", 1))
    assert (actors(table), table[0].hp, table.state.bags[0]["potion"]) == ([1, 0], 9, 0)


def test_capture_example_is_847_in_5000():
    table = catching()
    chances = odds_of(table.rules.round, table.state, Action("ball", 0, "ball", 1), lambda play: play.landed)
    assert chances[True] == Fraction(847, 5000)


@pytest.mark.parametrize(
    ("dice", "caught"),
    [((9,), False), ((10, 12), False), ((10, 11, 17), False), ((10, 11, 16, 15), False), ((10, 11, 16, 14), True)],
)
def test_capture_example_die_by_die(dice, caught):
    table = catching()
    table.play(Action("ball", 0, "ball", 1), idle(), dice=dice)
    assert table.state.outcome == (Outcome(HOME, "capture") if caught else None)
    assert table.state.bags[0]["ball"] == 0


def test_only_a_thief_ball_works_on_a_trainers_creature_and_adds_their_eva():
    table = catching(SameTrainer(name="R", points={"evasion": 3}))
    with pytest.raises(IllegalAction, match="Thief Ball"):
        table.play(Action("ball", 0, "ball", 1))
    assert not table.try_out(Action("ball", 0, "thief", 1), (12,)).landed
    assert table.try_out(Action("ball", 0, "thief", 1), (13, 1, 1, 1)).landed


def test_a_disobedient_creature_uses_a_random_move():
    proud = beast(move("A"), move("B", power=120), sheet={"points": {"attack": 6, "speed": 5}})
    table = fight(proud, beast(), trainers=(SameTrainer(name="T"), None))
    table.play(use("A"), idle(), dice=(2, 1))
    assert "Beast uses B" in table.log


def test_switching_takes_the_action_ends_buffs_and_the_newcomer_takes_the_hit():
    table = fight([beast(STRONG), beast(STRONG)], beast(move("A", power=120)))
    table[0].buffs["attack"] = 2
    table.play(Action("switch", 0, target=1), use("A", 2, 0), dice=(9, 2))
    assert (table[0].buffs, table[0].hp, table[1].hp, table.turn.actor) == ({}, 10, 9, 1)


def test_replacing_a_fainted_creature_is_free():
    table = fight(beast(STRONG, speed=1), [beast(), beast(), beast()])
    table.play(use(), idle(), dice=(20, 1))
    table.play(Action("send", 3))
    assert (table.state.round, [f.id for f in table.state.active(AWAY)]) == (2, [3])


def test_two_against_two_with_a_move_on_all_foes():
    quake = move("Quake", power=120, aim="all foes")
    table = fight([beast(quake, speed=3), beast(speed=2)], [beast(speed=1), beast()], active=(2, 2))
    table.play(use("Quake", 0, 2), idle(1), idle(2), idle(3), dice=(9, 2, 13, 2))
    assert [fighter.hp for fighter in table.state.fighters] == [10, 10, 9, 8]


def test_both_out_at_once_is_a_draw():
    table = fight(beast(move(power=250, effects=[fx.SelfKnockout()]), speed=1), beast())
    table.play(use(), idle(), dice=(20, 1))
    assert table.state.outcome == Outcome(NOBODY, "knockout")


def test_fleeing_loses():
    table = fight(beast(STRONG), beast())
    table.play(Action("flee", 0))
    assert table.state.outcome == Outcome(AWAY, "flight")


@pytest.mark.parametrize(
    ("other_move", "outcome"),
    [
        (status("Growl", fx.StatStages(stats=["attack"])), Outcome(NOBODY, "stalemate")),
        (status("Leer", fx.StatStages(stats=["defense"])), None),
    ],
)
def test_a_fight_that_nobody_can_win_is_a_draw(other_move, outcome):
    """As written, Tackle with Atk -4 reaches -3 at best, and Def -4 soaks -3 at worst."""
    table = fight(beast(move(power=35), other_move, attack=-4, speed=1), beast(defense=-4))
    table.play(use(), idle(), dice=(20, 1))
    assert table.state.outcome == outcome


def test_poison_ticks_once_in_a_round_that_the_gm_carries_on():
    table = fight(beast(sheet={"conditions": {"poison": 1}}, speed=1), beast(sheet={"conditions": {"poison": 1}}))
    table[1].hp = 1
    table.play(idle(0), idle(1))
    table.play(Action("gm hp", target=1, amount=5))
    assert (table[0].hp, table.state.round) == (8, 2)


def test_a_disobedient_creature_told_to_do_nothing_uses_a_move():
    proud = beast(status("Odd"), sheet={"points": {"attack": 6, "speed": 5}})
    table = fight(proud, beast(), trainers=(SameTrainer(name="T"), None))
    table.play(idle(0), idle(), dice=(1,))
    assert "Beast uses Odd" in table.log


@pytest.mark.parametrize(("revives", "outcome"), [(0, Outcome(NOBODY, "stalemate")), (1, None)])
def test_it_is_no_draw_while_a_revive_could_bring_back_a_hard_hitter(revives, outcome):
    home = [beast(speed=1), beast(STRONG, sheet={"damage": 10})]
    revive, owner = SameItem(id="revive", name="Revive", revives=True), SameTrainer(name="T", bag={"revive": revives})
    table = fight(home, beast(), items=[revive], trainers=(owner, None))
    table.play(idle(0), idle(2))
    assert table.state.outcome == outcome
