import pytest

from dicebeast.battle.computer import choose
from dicebeast.battle.state import Action
from dicebeast.effects.outcomes.conditions import Inflict
from dicebeast.effects.outcomes.hp import Heal
from dicebeast.lab.trial import UNFINISHED, Plan, Simulator, Trial
from dicebeast.systems.same.sheets import SameItem, SameTrainer
from dicebeast.videogame.effects import GmDecides, SelfKnockout
from helpers.battles.starters import starter_battle
from helpers.rules import abs12, energy, fakemon
from helpers.rules.same import beast, fight, move, status, use

LEVELS = ("random", "greedy", "careful")


def choice(table, level, seed=""):
    return choose(table.rules, table.state, table.turn, level, seed)


def played(system_id, setup, levels, battles):
    return Simulator(Trial(system_id, setup, Plan(levels=levels))).tally(range(battles))


def test_greedy_strikes_hardest_and_careful_poisons_a_wall():
    moves = move("Tap", power=20), move("Thump", power=50), status("Venom", Inflict(condition="poison"))
    table = fight(beast(*moves, hp=10), beast(move(), hp=10, defense=3), "table")
    assert (choice(table, "greedy").what, choice(table, "careful").what) == ("Thump", "Venom")
    table[1].conditions["poison"] = 1
    assert choice(table, "careful").what == "Thump"


@pytest.mark.parametrize("level", LEVELS)
def test_it_never_flees_throws_a_ball_or_asks_the_gm(level):
    items = SameItem(id="ball", name="Ball", ball_power=99, thief=True), SameItem(id="charm", name="Charm")
    trainer = SameTrainer(name="Thief", bag={"ball": 9, "charm": 9})
    odd = move("Odd", power=250, effects=(GmDecides(),))
    table = fight(beast(odd, move(power=10)), beast(move(), defense=17), items=items, trainers=(trainer, None))
    table[1].hp = 1
    assert {choice(table, level, str(seed)) for seed in range(20)} == {use()}


@pytest.mark.parametrize("level", ["greedy", "careful"])
def test_it_does_not_blow_up_its_last_creature(level):
    table = fight(beast(move("Boom", power=250, effects=(SelfKnockout(),)), move()), beast(move()), "table")
    assert choice(table, level).what == "Hit"


@pytest.mark.parametrize("level", ["greedy", "careful"])
def test_without_dice_it_takes_an_elixir_or_switches(level):
    def spent():
        return fakemon.beast(sheet={"spent": {"normal": 3, "special": 3}})

    table = fakemon.fight(spent(), fakemon.beast(), bag={"elixir": 1})
    assert choice(table, level) == fakemon.item("elixir")
    table = fakemon.fight([spent(), spent(), fakemon.beast()], fakemon.beast())
    assert choice(table, level) == Action("switch", 0, target=2)


def test_careful_heals_only_when_it_is_in_danger():
    table = fakemon.fight(fakemon.beast(), fakemon.beast(), bag={"potion": 1})
    table[0].hp = 14
    assert choice(table, "careful").verb == "move"
    table[0].hp = 3
    assert choice(table, "careful") == fakemon.item("potion")


def test_careful_risks_no_more_dice_than_a_sure_knockout_needs():
    table = fakemon.fight(fakemon.beast(special=5), fakemon.beast("Grass", special=1))
    table[1].hp = 1
    assert choice(table, "careful").amount < 5


@pytest.mark.parametrize("level", ["greedy", "careful"])
def test_it_finishes_off_the_wounded(level):
    table = abs12.fight([abs12.character("Fighter", 6)], ["Fighter", "Fighter"])
    table.play(dice=[12, 2, 3])
    table[2].hp = 1
    assert choice(table, level) == abs12.attack(0, 2)


def test_careful_goes_all_out_only_against_one_who_would_hit_anyway():
    def stance(their_accuracy):
        hit = energy.move(power=30)
        table = energy.fight(energy.beast(hit, speed=35), energy.beast(hit, accuracy=their_accuracy, speed=35))
        table[1].seen = ("Hit",)
        return choice(table, "careful").stance

    assert stance(100) == "All out" != stance(10)


@pytest.mark.parametrize("level", ["greedy", "careful"])
def test_it_uses_a_move_that_it_can_pay_for_and_does_not_dodge_its_turns_away(level):
    dear, cheap = energy.move("Dear", power=40, pp=5), energy.move("Cheap")
    table = energy.fight(energy.beast(dear, cheap), energy.beast(cheap, speed=20), switches={})
    assert choice(table, level).what == "Dear"
    table[0].meters["energy"] = 9
    assert choice(table, level).what == "Cheap"
    table.play(use("Cheap"), use("Cheap", 1, 0))
    assert choice(table, level).verb == "stand"


def test_it_reads_no_sealed_order_and_no_unshown_move():
    def careful(their_power, shown=False):
        ours = beast(move(), status("Mend", Heal(), aim="the user"), hp=10)
        table = fight(beast(move("Bite", power=their_power), hp=10), ours, "table")
        table[1].hp, table[0].seen = 12, ("Bite",) if shown else ()
        table.play(use("Bite"))
        return choice(table, "careful").what

    assert careful(10) == careful(999)
    assert (careful(10, shown=True), careful(999, shown=True)) == ("Hit", "Mend")


def test_two_careful_healers_still_finish():
    healers = [beast(move(power=50), status("Mend", Heal(), aim="the user"), hp=10) for _ in range(2)]
    assert not played("same", fight(*healers, "table").rules.setup, ("careful", "careful"), 5).endings[UNFINISHED]


@pytest.mark.parametrize("level", LEVELS)
def test_fakemon_who_run_out_of_dice_do_not_switch_for_ever(level):
    home, away = ([fakemon.beast(b, attack=1, special=1, defense=5) for b in ("Rock", "City")] for _ in range(2))
    setup = fakemon.fight(home, away, bag={"elixir": 1}, wild=False).rules.setup
    assert not played("fakemon", setup, (level, level), 10).endings[UNFINISHED]


@pytest.mark.parametrize("system_id", ["same", "energy", "fakemon", "abs12"])
def test_greedy_beats_random_from_either_side(system_id):
    setup = starter_battle(system_id).setup
    home, away = played(system_id, setup, ("greedy", "random"), 15), played(system_id, setup, ("random", "greedy"), 15)
    assert home.endings[0] + away.endings[1] >= 20
