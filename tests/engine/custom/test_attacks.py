"""The rulebook's example and rulings, with scripted dice."""

import pytest

from dicebeast.battle.events import Kind, Verdict
from dicebeast.battle.state import CAUGHT, Action
from dicebeast.content.records import Trainer
from dicebeast.dice.exact import distribution
from dicebeast.dice.formula import parse
from dicebeast.effects.amounts import Points
from dicebeast.effects.outcomes.attacks import FixedDamage
from dicebeast.effects.outcomes.modifiers import Add, Multiply, Trait
from dicebeast.effects.records import HouseRule
from dicebeast.effects.rule import Rule
from dicebeast.lab.chances import action_odds
from dicebeast.videogame.balls import BallItem
from dicebeast.videogame.effects import OneHitKnockout
from helpers.rules.custom import beast, fight, move
from helpers.rules.same import idle, use

EMBER = move(type="Fire", category="special")


def example(**formulas):
    bulbasaur = beast(EMBER, types=("Grass",), hp=45, speed=45, sp_defense=65)
    return fight(beast(EMBER, types=("Fire",), sp_attack=60), bulbasaur, **formulas)


def always(*outcomes):
    return [HouseRule(name="Fervour", rules=(Rule(when="always", then=outcomes),))]


def odds(table):
    return action_odds(table.rules, table.state, use())


def test_the_example_with_its_working_and_verdict():
    table = example()
    table.try_out(use(), dice=[6, 1, 2, 3])
    assert table.log[1:] == [
        "To hit: 7 + 4 target's speed ÷ 2 = 9",
        "Attack roll: d20 6 + 6 attack ÷ 2 = 9 against 9: hit",
        "Damage: max(1, 6 on 3d6 (40 power ÷ 20 + 1 effectiveness + 2 × 0 critical) + 6 attack − 6 defense) = 6",
        "Super effective",
        "Beast 2 loses 6 HP",
    ]
    assert [event.verdict for event in table.events if event.roll] == [Verdict(True, 6), None]
    assert (table[1].hp, table[1].max_hp) == (15, 21)


@pytest.mark.parametrize(("dice", "lost"), [([5], 0), ([19, 1, 1, 1], 3), ([20, 1, 1, 1, 1, 1], 5)])
def test_a_miss_and_a_natural_20(dice, lost):
    table = example()
    table.try_out(use(), dice=dice)
    assert 21 - table[1].hp == lost


def test_the_target_rolls_to_hit_once_and_first():
    table = example(to_hit="d8", critical="margin > 9", damage="margin + critical")
    table.try_out(use(), dice=[4, 12])
    rolls = [
        (event.roll.request.roller, event.roll.request.sides, event.verdict) for event in table.events if event.roll
    ]
    assert (rolls, table[1].hp) == ([(1, 8, None), (0, 20, Verdict(True, 1))], 21 - 12)


def test_a_roll_under_has_a_verdict_and_no_number_to_reach():
    table = example(attack_roll="100 - d100", to_hit="50", damage="1")
    table.try_out(use(), dice=[51])
    assert [event.verdict for event in table.events if event.roll] == [Verdict(False, None)]


def test_initiative_is_rolled_once_each_and_the_highest_goes_first():
    table = example(attack_roll="99", critical="0", damage="1")
    table.play(use(), use(actor=1, target=0), dice=[3, 5])
    assert [event.actor for event in table.events if event.kind is Kind.ACT] == [1, 0]
    assert "Beast's initiative: d20 3 + 5 speed = 8" in table.log


def test_a_multiplier_takes_the_result_and_rounds_down():
    table = example(damage="7", records=always(Multiply(what="damage", by=1.5)))
    assert odds(table).hp_lost == {0: 0.25, 10: 0.75}
    table.try_out(use(), dice=[10])
    assert "7 × 1.5 (Fervour) = 10" in table.log


def test_a_burn_halves_attack_and_costs_two_sixteenths():
    table = fight(beast(move(), hp=200), beast(), stat="7", damage="attack", initiative="1 - user.hp")
    table[0].conditions["burn"] = 1
    table.play(use(), idle(), dice=[10])
    assert (table[0].hp, table[1].hp) == (52 - 6, 22 - 3)


def test_advantage_makes_the_whole_attack_roll_twice():
    table = example(attack_roll="d4", to_hit="4", damage="natural", records=always(Trait(trait="rolls with advantage")))
    assert odds(table).hp_lost == {0: 9 / 16, 4: 7 / 16}
    table.try_out(use(), dice=[4, 1])
    assert table[1].hp == 21 - 4


@pytest.mark.parametrize(
    ("critical", "hits", "criticals"), [("natural = 20", 15, 3), ("natural <= 6", 15, 3), ("margin >= 14", 17, 3)]
)
def test_two_critical_stages_widen_the_range_or_else_add_to_the_roll(critical, hits, criticals):
    table = example(critical=critical, damage="1 + critical", records=always(Add(what="critical stages", amount="2")))
    assert (20 * odds(table).hit, 20 * odds(table).hp_lost[2]) == (hits, criticals)


@pytest.mark.parametrize(("to_hit", "in_400"), [("11", 10 * 6), ("21 - accuracy / 5", 6 * 20)])
def test_a_knockout_pays_for_its_poor_accuracy_once(to_hit, in_400):
    fissure = move(power=0, accuracy=30, effects=(OneHitKnockout(chance=30),))
    assert 400 * odds(fight(beast(fissure), beast(), attack_roll="d20", to_hit=to_hit)).knockout == in_400


def test_a_ball_holds_by_the_capture_formula():
    ball, throw = BallItem(id="ball", name="Ball", ball_power=18), Action("ball", 0, "ball", 1)
    table = fight(beast(move()), beast(), records=[ball], trainers=(Trainer(name="Ash", bag={"ball": 2}), None))
    table[1].hp = 11  # d20 + 18 must pass 15 + 10
    assert 20 * action_odds(table.rules, table.state, throw).capture == 13
    table.try_out(throw, dice=[7])
    assert table.log[-1] == "Beast 2 breaks free"
    table.try_out(throw, dice=[8])
    assert table[1].place == CAUGHT


@pytest.mark.parametrize("formulas", [{"damage": "attack - defense"}, {"attack_roll": "d6", "to_hit": "7"}])
def test_formulas_that_can_never_hurt_make_a_draw(formulas):
    table = fight(beast(move()), beast(move()), **formulas)
    assert not table.rules.round.anyone_can_hurt(table.state)
    assert (usual := example()).rules.round.anyone_can_hurt(usual.state)


def test_a_spread_that_takes_rolls_of_its_own_is_still_exact():
    def run(dice):
        first = dice.follow(lambda: parse("x + d2").spread({"x": parse("d2 + d2").value({}, dice)}))
        return first + dice.total(0, "", 2)

    assert distribution(run) == {4: 1 / 16, 5: 4 / 16, 6: 6 / 16, 7: 4 / 16, 8: 1 / 16}


def test_fixed_damage_is_a_tenth_of_the_games_and_its_card_says_so():
    rule = Rule(when="attacks", then=(FixedDamage(amount=Points(points="40", scale="video-game HP")),))
    table = fight(beast(move(power=0, rules=(rule,))), beast(), to_hit="0")
    assert odds(table).hp_lost == {4: 1}
    assert " 4 HP" in table.rules.label(table.state, use()).help
