import random

import pytest

from dicebeast.battle.build_setup import with_creatures
from dicebeast.battle.dice import RollNeeded, ScriptedDice
from dicebeast.battle.rulings import Arrive, SetHp
from dicebeast.battle.state import ACTIVE, AWAY, HOME, PROCEED, Outcome
from dicebeast.content.records import Species
from dicebeast.dice.rolls import Read, Request, Roll
from helpers.battles.starters import random_step, starter_battle, starter_content


def until_dice(battle):
    """Stops just before the first step that rolls."""
    rng = random.Random(1)
    while not random_step(battle, rng).rolls:
        pass
    step = battle.step
    battle.go_to(battle.cursor - 1)
    return step


def test_doing_the_same_again_rolls_the_same():
    battle = starter_battle("same")
    step = until_dice(battle)
    assert battle.take(step.action).rolls == step.rolls


def test_real_dice_are_asked_for_one_roll_at_a_time():
    battle = starter_battle("same")
    until_dice(battle)
    battle.set_controls(real_dice=(True, True))
    cursor, given = battle.cursor, []
    while battle.cursor == cursor:
        try:
            battle.take(PROCEED, given=given)
        except RollNeeded as need:
            given.append(Roll(need.request, (need.request.sides - len(given) % 2,) * need.request.dice))
    assert given
    assert battle.step.rolls == given


def test_a_new_step_after_an_undo_drops_the_old_future():
    battle = starter_battle("same")
    until_dice(battle)
    battle.go_to(0)
    battle.take(SetHp(0, hp=1), by_person=True)
    assert (battle.cursor, battle.length) == (1, 2)


def test_reviving_the_last_to_fall_carries_the_fight_on():
    battle = starter_battle("same")
    for fighter in (3, 4, 5):
        battle.take(SetHp(fighter, hp=0))
    assert battle.state.outcome == Outcome(HOME, "knockout")
    battle.take(SetHp(5, hp=2))
    battle.take(PROCEED)
    assert [fighter.id for fighter in battle.state.active(AWAY)] == [5]


def test_an_undone_arrival_stays_out_when_another_comes():
    battle, content = starter_battle("same"), starter_content("same")
    for newcomer in (6, 7):
        battle.go_to(0)
        creature = battle.system.make_creature(content, content.all(Species)[newcomer])
        setup = with_creatures(battle.setup, content, 1, [creature])
        battle.take(Arrive(newcomer, onto_field=True), setup=setup)
    assert [f.id for f in battle.state.fighters if f.place == ACTIVE] == [0, 3, 7]
    assert not battle.rules.able(battle.state.fighters[6])


@pytest.mark.parametrize(
    ("read", "faces", "dropped"),
    [(Read.BEST, (4, 4), {1}), (Read.WORST, (5, 2), {0}), (Read.POOL, (6, 1, 6), {0, 2}), (Read.TOTAL, (6, 1), set())],
)
def test_dropped_dice(read, faces, dropped):
    assert Roll(Request(0, "Test", 6, len(faces), read), faces).dropped() == dropped


def test_a_script_fails_on_a_missing_or_left_over_roll():
    with pytest.raises(AssertionError, match="gives"):
        ScriptedDice(3).total(0, "Test", 6, 2)
    with pytest.raises(AssertionError, match="left over"):
        ScriptedDice(3).finish()
