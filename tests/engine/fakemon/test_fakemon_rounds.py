from copy import copy
from itertools import product

import pytest

from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.dice import ScriptedDice
from dicebeast.battle.events import Kind
from dicebeast.battle.rulings import Arrive, GoNext, SetModifier, SetSwitch, SkipTurn
from dicebeast.battle.state import NOBODY, PROCEED, Action, Outcome
from dicebeast.battle.step import take_step
from dicebeast.content.encounter import Encounter
from dicebeast.content.library import load_library
from dicebeast.systems.fakemon.initiative import FIRST_ON
from helpers.rules.fakemon import FAKEMON, NORMAL, SPECIAL, beast, fight, item, reply, use

NO_DICE = {"spent": {"normal": 3, "special": 3}}


def on_the_brink():
    return fight(beast(sheet={"damage": 15}), beast(sheet={"damage": 15}))


def test_each_row_comes_up_speed_times_in_twelve():
    totals = [a + b for a, b in product(range(1, 7), repeat=2)]
    for rows in FIRST_ON:
        assert [sum(total in row for total in totals) for row in rows.values()] == [3, 6, 9, 12, 15]


def test_the_field_shows_the_winning_totals_and_the_switches():
    labels = [chip.label for chip in fight(beast(speed=4), beast(speed=3)).view.field]
    assert labels == ["Rock first on 2, 3, 5, 6", "Rock 2 first on 9, 10, 11", "Room to fly", "No water"]


def test_a_choice_shows_nowhere_until_both_are_revealed_together():
    one = fight(beast(), beast())
    other = copy(one)
    one.play(use(NORMAL, 1))
    other.play(use(SPECIAL, 3))
    assert one.turn.secret and one.view == other.view and one.events == other.events == []
    sealed = take_step(one.rules, one.state, reply(SPECIAL, 2), ScriptedDice())
    reveal = take_step(one.rules, sealed.state, PROCEED, ScriptedDice())
    assert [event.what for event in sealed.events + reveal.events] == ["Strike", "Biome Burst"]


@pytest.mark.parametrize(("initiative", "winner"), [([2, 3], 0), ([4, 4], 1)])
def test_a_knockout_stops_the_slower_move(initiative, winner):
    battle = on_the_brink()
    battle.play(use(), reply(), dice=[*initiative, 5])
    assert battle.state.outcome == Outcome(winner, "knockout")


@pytest.mark.parametrize("initiative", [[3, 4], [2, 2], [5, 5]])
def test_simultaneous_moves_can_fell_both(initiative):
    battle = on_the_brink()
    battle.play(use(), reply(), dice=[*initiative, 5, 5])
    assert battle.state.outcome == Outcome(NOBODY, "knockout")


def test_a_switch_comes_before_the_move_and_needs_no_initiative():
    battle = fight([beast(), beast()], beast())
    battle.play(Action("switch", 0, target=1), use(actor=2, target=0), dice=[5])
    assert (battle[0].hp, battle[1].hp) == (16, 13)


def test_with_no_dice_left_it_passes_and_two_such_draw():
    battle = fight(beast(sheet=NO_DICE), beast(sheet={"spent": {"normal": 2, "special": 3}}))
    assert [action.verb for action in battle.rules.legal(battle.state, battle.turn)] == ["pass", "flee"]
    battle.play(Action("pass", 0), reply(), dice=[1])
    assert not battle.state.outcome
    battle.play(Action("pass", 0), reply(), dice=[6])
    assert battle.state.outcome == Outcome(NOBODY, "stalemate")


def test_an_elixir_in_the_bag_keeps_the_fight_alive():
    battle = fight(beast(sheet=NO_DICE), beast(sheet=NO_DICE), bag={"elixir": 1})
    battle.play(Action("pass", 0), Action("pass", 1))
    battle.play(item("elixir"), Action("pass", 1))
    assert not battle.state.outcome and battle[0].meters == {"normal": 3, "special": 3}


def test_the_gm_puts_one_first_and_modifies_its_roll():
    battle = on_the_brink()
    battle.play(GoNext(1), SetModifier(1, modifier=2), use(), reply(), dice=[1])
    assert battle.state.outcome == Outcome(1, "knockout")


def test_the_gm_skips_a_turn():
    battle = on_the_brink()
    battle.play(SkipTurn(0, skip=True), use(), reply(), dice=[1, 1, 5])
    assert battle.state.outcome == Outcome(1, "knockout")


def test_a_sealed_move_fails_if_the_gm_takes_the_sky_away():
    battle = fight(beast("Sky"), beast())
    battle.play(use(SPECIAL, 3), SetSwitch("room_to_fly", on=False), reply(), dice=[1, 1, 5])
    assert (battle[0].hp, battle[1].hp) == (13, 16)
    assert [event.what for event in battle.events if event.kind == Kind.MISS] == ["Fails"]


def test_an_arrival_takes_the_one_place():
    battle = fight([beast(), beast()], beast())
    battle.play(Arrive(1, onto_field=True))
    assert [fighter.id for fighter in battle.state.active(0)] == [1] and battle.state.places == [1, 1]


@pytest.mark.parametrize(
    ("backdrop", "switches", "water"), [("shore", {}, True), ("shore", {"water": False}, False), ("cave", {}, False)]
)
def test_a_shore_has_water_unless_the_encounter_says_otherwise(backdrop, switches, water):
    starter = load_library(FAKEMON, "starter")
    encounter = starter.get(Encounter, "first-battle").changed(backdrop=backdrop, switches=switches)
    assert build_setup(FAKEMON, starter, encounter).switches["water"] is water
