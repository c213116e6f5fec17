"""The computer gives up a fight that it cannot win, and no other."""

import pytest

from dicebeast.battle.battle import Battle, Controls
from dicebeast.battle.computer import choose
from dicebeast.battle.state import HOME
from dicebeast.effects.outcomes.conditions import Inflict
from dicebeast.effects.outcomes.stages import StatStages
from dicebeast.systems.same.sheets import SameItem, SameTrainer
from helpers.rules import energy, same

PREEN = {"category": "status", "power": 0, "aim": "the user", "effects": (StatStages(who="user", stats=("speed",)),)}


def toothless(round=8, **more):
    """A hurt creature that has preened all that it can has the turn, against one that can hit it."""
    table = same.fight(same.beast(same.move()), same.beast(same.move("Preen", **PREEN)), "table", **more)
    table[1].hp, table[1].buffs["speed"], table.state.round = 9, table.rules.buffs["speed"].limit, round
    return table


def away_choice(table, level="greedy"):
    return choose(table.rules, table.state, table.rules.turns(table.state)[1], level, may_concede=True).verb


@pytest.mark.parametrize(("round", "verb"), [(7, "move"), (8, "concede")])
def test_one_that_can_hurt_nobody_concedes_once_it_has_tried_for_a_while(round, verb):
    assert away_choice(toothless(round)) == verb


@pytest.mark.parametrize(("player", "outcome"), [("careful", (HOME, "concession")), ("person", None)])
def test_a_concession_ends_the_battle_but_is_never_made_for_a_person(player, outcome):
    table = toothless()
    battle = Battle(same.SAME, table.rules.setup, Controls(players=("person", player)))
    battle.state.round, battle.state.fighters = 8, table.state.fighters
    step = battle.take(battle.suggestion(battle.turns[1]))
    assert (step.state.outcome, any("concedes" in event.text for event in step.events)) == (outcome, bool(outcome))


def test_a_wild_one_stays_while_it_could_be_caught():
    ball, trainer = SameItem(id="ball", name="Ball", ball_power=1), SameTrainer(name="Wren", bag={"ball": 1})
    assert away_choice(toothless(items=(ball,), trainers=(trainer, None))) == "move"


def test_one_fights_on_while_it_is_ahead_or_its_foe_is_poisoned():
    ahead, poisoned = toothless(), toothless()
    ahead[0].hp = 5
    poisoned[0].conditions["poison"] = 1
    assert (away_choice(ahead), away_choice(poisoned)) == ("move", "move")


def test_one_that_could_still_poison_its_foe_fights_on():
    moves = same.status("Venom", Inflict(condition="poison")), same.move("Preen", **PREEN)
    for known in (moves, moves[:1]):
        table = same.fight(same.beast(same.move()), same.beast(*known), "table")
        table[1].hp, table.state.round = 9, 8
        assert away_choice(table) == "move"


@pytest.mark.parametrize(("round", "verb"), [(149, "move"), (150, "concede")])
def test_whoever_is_behind_ends_an_endless_fight(round, verb):
    table = same.fight(same.beast(same.move()), same.beast(same.move()), "table")
    table[1].hp, table.state.round = 9, round
    assert away_choice(table, "random") == verb


def test_in_energy_it_does_not_dodge_for_time_that_it_cannot_use():
    table = energy.fight(energy.beast(energy.move()), energy.beast(energy.move("Preen", **PREEN)))
    table[0].seen, turn = ("Hit",), table.rules.turns(table.state)[1]
    assert "dodge" not in {choose(table.rules, table.state, turn, "careful", str(seed)).verb for seed in range(20)}
