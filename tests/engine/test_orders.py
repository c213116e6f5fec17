"""Where the rules take all orders first, they may come in any order, and may be changed until the round starts."""

import random

import pytest

from dicebeast.battle.battle import Battle, Controls
from dicebeast.battle.dice import PlayDice
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import FLEE, PROCEED, WITHDRAW, Action
from dicebeast.battle.step import objection, take_step
from dicebeast.errors import IllegalAction
from dicebeast.systems import load_system
from dicebeast.systems.same.sheets import SameItem, SameTrainer
from helpers.battles.starters import starter_battle
from helpers.rules.same import beast, fight, move, use
from scripts.recordings import setups

POTION = SameItem(id="potion", name="Potion", heals=3)


def any_action(battle, turn, rng):
    """A verb first, so that switches and items are as common as moves."""
    legal = [action for action in battle.rules.legal(battle.state, turn) if action.verb != FLEE]
    verb = rng.choice(sorted({action.verb for action in legal}))
    return rng.choice([action for action in legal if action.verb == verb])


@pytest.mark.parametrize("system_id", ["same", "energy", "fakemon", "abs12"])
def test_a_round_plays_the_same_however_its_orders_came_in(system_id):
    system, rng, shuffled = load_system(system_id), random.Random(1), 0
    for sheets in setups()[system_id]:
        setup = Setup.from_json(sheets, system.models)
        tidy, muddled = (Battle(system, setup, Controls(seed="1")) for _ in range(2))
        while not tidy.state.outcome and tidy.cursor < 50:
            if len(tidy.turns) < 2:
                action = any_action(tidy, tidy.turn, rng) if tidy.turn else PROCEED
                assert tidy.take(action).events == muddled.take(action).events
                assert tidy.state.fighters == muddled.state.fighters
                continue
            orders = [tidy.take(any_action(tidy, turn, rng)).action for turn in tidy.turns]
            first = rng.choice(muddled.turns)
            for _ in range(2):
                assert not muddled.take(any_action(muddled, first, rng)).events
            muddled.take(Action(WITHDRAW, first.actor))
            for order in reversed(orders):
                muddled.take(order)
            shuffled += 1
    assert shuffled >= 3


def test_the_computer_chooses_the_same_whoever_has_answered_first():
    for seed in range(10):
        battle = starter_battle("energy", str(seed), players=("person", "random"))
        home, away = battle.turns
        early = battle.suggestion(away)
        for action in battle.rules.legal(battle.state, home)[:2]:
            battle.take(action)
            assert battle.suggestion(away) == early


def doubles():
    """Fighters 0 and 1 are on the field and hurt, 2 is on the bench, and 3 is the foe. There is one Potion."""
    home = [beast(move(), sheet={"damage": 4}) for _ in range(3)]
    trainer = SameTrainer(name="Wren", level=20, bag={"potion": 1})
    return fight(home, beast(move()), items=[POTION], trainers=(trainer, None), active=(2, None))


def give(table, action):
    table.state = take_step(table.rules, table.state, action, PlayDice("1")).state


def actors(turns):
    return [turn.actor for turn in turns]


def test_everyone_on_the_field_owes_an_order_until_it_is_sealed():
    table = doubles()
    assert actors(table.rules.turns(table.state)) == [0, 1, 3]
    give(table, use(actor=3, target=0))
    assert (actors(table.rules.turns(table.state)), actors(table.rules.sealed_turns(table.state))) == ([0, 1], [3])
    give(table, Action(WITHDRAW, 3))
    assert (actors(table.rules.turns(table.state)), table.state.orders) == ([0, 1, 3], {})


@pytest.mark.parametrize(
    ("order", "refusal"),
    [(Action("item", 1, "potion", 0), "There are none left."), (Action("switch", 1, "", 2), "It is already going in.")],
)
def test_what_an_order_reserves_is_free_to_its_giver_alone_until_it_is_changed(order, refusal):
    table, rival = doubles(), order._replace(actor=0)
    give(table, order)
    assert objection(table.rules, table.state, rival) == refusal
    assert objection(table.rules, table.state, order) is None
    give(table, use(actor=1, target=3))
    assert objection(table.rules, table.state, rival) is None


def test_the_last_order_can_be_changed_until_the_round_starts():
    table = doubles()
    for actor, target in ((3, 0), (1, 3), (0, 3), (3, 1)):
        give(table, use(actor=actor, target=target))
    assert (table.turn, table.state.orders[3].target) == (None, 1)
    give(table, PROCEED)
    for late in (use(actor=3, target=0), Action(WITHDRAW, 3)):
        with pytest.raises(IllegalAction):
            give(table, late)


def test_the_coin_duel_has_one_decision_and_seals_none():
    battle = starter_battle("coin")
    assert (battle.turns, battle.sealed_turns) == ([battle.turn], [])
