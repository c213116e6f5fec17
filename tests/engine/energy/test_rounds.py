import pytest

from dicebeast.battle.events import Kind
from dicebeast.battle.menu import choices, stances
from dicebeast.battle.rulings import GoNext, Remove, SetMeter, SetSwitch, SkipTurn
from dicebeast.battle.state import AWAY, HOME, NOBODY, Action, Outcome
from dicebeast.content.records import Trainer
from dicebeast.errors import IllegalAction
from dicebeast.systems.energy.sheets import EnergyItem
from dicebeast.videogame import effects as fx
from helpers.rules.energy import beast, chips, energy, fight, move
from helpers.rules.same import idle, use

HIT, BACK = use(), use("Hit", 1, 0)
STAND, REACT = Action("stand", 1), Action("react", 1)
AWAY_REACTS = {"home reactions": False}


def duel(home=None, away=None, **setup):
    """Home is faster, with the same guard."""
    return fight(beast(move(), **{"speed": 14} | (home or {})), beast(move(), **away or {}), **setup)


def left(amount):
    return {"sheet": {"spent": {"energy": 100 - amount}}}


def hp(table):
    return [fighter.hp for fighter in table.state.fighters]


def actors(table):
    return [event.actor for event in table.events if event.kind is Kind.ACT]


@pytest.mark.parametrize(
    ("stance", "die", "lost", "cost"),
    [("Defensive", 9, 0, 3), ("Defensive", 10, 9, 3), ("All out", 1, 9, 4), ("", 7, 0, 2)],
)
def test_a_stance_changes_guard_even_against_a_faster_foe(stance, die, lost, cost):
    table = duel()
    table.play(HIT, BACK._replace(stance=stance), dice=(die, 1))
    assert (100 - table[1].hp, 100 - energy(table)[1], chips(table, 1)) == (lost, cost, [])


def test_a_sealed_order_shows_nowhere():
    table = duel()
    before = table.view.cards
    table.play(HIT._replace(stance="All out"))
    assert (table.view.cards, table.events) == (before, [])


def test_the_menu_prices_each_move_in_its_stance():
    table = duel()
    menu = choices(table.rules, table.state, table.turn, "All out")
    assert list(stances(table.rules, table.state, table.turn)) == ["", "Defensive", "All out"]
    assert [chip.label for chip in menu[0].label.chips] == ["Normal", "4 energy"]
    assert [choice.label.menu for choice in menu] == ["", "Dodge", "Wait", "Flee"]


def test_a_dodge_lasts_from_its_turn_until_the_next():
    table = duel()
    table.play(HIT, Action("dodge", 1), dice=(8,))
    assert (hp(table), energy(table), chips(table, 1)) == ([100, 91], [98, 96], ["Dodging"])
    table.play(HIT, BACK, dice=(11, 1))
    assert (hp(table), chips(table, 1)) == ([100, 91], [])


@pytest.mark.parametrize(("answer", "dice", "after"), [(REACT, (11,), [100, 100]), (STAND, (11, 8), [91, 91])])
def test_a_reaction_comes_before_the_roll_and_costs_the_turn_to_come(answer, dice, after):
    table = duel(switches=AWAY_REACTS)
    table.play(HIT, BACK)
    assert table.rules.offered(table.state, table.turn) == [STAND, REACT]
    table.play(answer, dice=dice)
    assert (hp(table), energy(table)[1], chips(table, 1)) == (after, 96 if answer == REACT else 98, [])


def test_a_reaction_after_its_turn_costs_next_rounds():
    table = duel({"speed": 5}, switches=AWAY_REACTS)
    table.play(HIT, BACK, REACT, dice=(1, 11))
    assert (chips(table, 1), energy(table)) == (["Dodging"], [98, 94])
    table.play(HIT, STAND, dice=(8,))
    assert (hp(table), table.state.round) == ([100, 91], 3)


@pytest.mark.parametrize(("away", "dice"), [(left(5), (1, 1)), ({"sheet": {"conditions": {"sleep": 3}}}, (1,))])
def test_the_weary_and_the_sleeping_are_not_asked(away, dice):
    table = duel(away=away, switches=AWAY_REACTS)
    table.play(HIT, BACK, dice=dice)
    assert table.state.round == 2


def test_every_target_of_a_spread_move_answers():
    table = fight(beast(move(aim="all foes"), speed=14), [beast(), beast(speed=11)], active=(1, 2), switches={})
    table.play(HIT, idle(1), idle(2), REACT, Action("stand", 2), dice=(8, 8))
    assert hp(table) == [100, 100, 91]


@pytest.mark.parametrize(
    ("ruling", "dice", "outcome"),
    [
        (SetSwitch("away reactions", on=False), (1, 1), None),
        (Remove(0), (), Outcome(AWAY, "knockout")),
        (SetMeter(1, "energy", value=0), (), Outcome(HOME, "knockout")),
    ],
)
def test_the_gm_may_rule_while_the_question_stands(ruling, dice, outcome):
    table = duel(switches=AWAY_REACTS)
    table.play(HIT, BACK, ruling, dice=dice)
    assert (table.state.outcome, table.state.round) == (outcome, 1 if outcome else 2)


def test_one_that_waits_chooses_after_the_other_has_acted():
    table = duel()
    table.play(Action("wait", 0, target=1), BACK._replace(stance="All out"), dice=(4,))
    assert (hp(table), energy(table), table.turn.actor) == ([91, 100], [100, 96], 0)
    assert (chips(table, 0), chips(table, 1)) == (["Waiting"], ["All out"])
    table.play(HIT._replace(stance="Defensive"), dice=(4,))
    assert (hp(table), energy(table), table.state.round) == ([91, 91], [97, 96], 2)


def test_two_that_wait_for_each_other_both_act():
    table = duel()
    table.play(Action("wait", 0, target=1), Action("wait", 1, target=0), BACK, HIT, dice=(1, 1))
    assert actors(table) == [1, 0]


def test_waiting_for_one_that_waits():
    table = fight(beast(speed=30), [beast(speed=20), beast(move())], active=(1, 2))
    orders = Action("wait", 0, target=1), Action("wait", 1, target=2), use("Hit", 2, 0)
    table.play(*orders, idle(1), idle(0), dice=(1,))
    assert actors(table) == [2, 1, 0]


@pytest.mark.parametrize(("dice", "order"), [((5, 8), [1, 0]), ((5, 6), [0, 1]), ((5, 7, 2, 3), [1, 0])])
def test_rolled_initiative_adds_half_of_speed(dice, order):
    table = duel(options={"initiative": "rolled"})
    table.play(HIT, BACK, dice=(*dice, 1, 1))
    assert actors(table) == order


def test_the_gm_reorders_and_skips_turns():
    table = duel()
    table.play(GoNext(1), SkipTurn(0, skip=True), HIT, BACK, dice=(1,))
    assert (table.log[-2], energy(table)) == ("Beast misses this turn", [100, 98])


def test_a_stance_that_it_cannot_pay_for_is_refused():
    with pytest.raises(IllegalAction, match="4 energy, and it has 3"):
        duel(left(3)).play(HIT._replace(stance="All out"))


def test_one_that_can_pay_for_no_move_is_too_tired():
    table = duel(left(3))
    table.play(HIT, BACK, dice=(8,))
    assert (hp(table), table.state.outcome, chips(table, 0)) == ([100, 91], Outcome(AWAY, "knockout"), ["Too tired"])
    assert table.rules.carried(table[0])["spent"] == {}


def test_struggle_is_free_power_50_with_a_quarter_as_recoil():
    table = duel(left(1), {"types": ["Ghost"]}, options={"out_of_energy": "struggle"})
    table.play(table.rules.legal(table.state, table.turn)[0], BACK, dice=(8, 1, 1, 1, 1, 1, 1))
    assert (hp(table), energy(table), chips(table, 0)) == ([87, 45], [1, 98], ["Struggling"])


def test_a_two_turn_move_is_paid_once_out_of_reach_and_finished_on_no_energy():
    table = fight(beast(move("Dig", effects=[fx.TwoTurn(out_of_reach=True)]), speed=14, **left(4)), beast(move()))
    table.play(use("Dig")._replace(stance="All out"), BACK)
    assert (hp(table), energy(table), chips(table, 0)) == ([100, 100], [0, 98], ["Out of reach", "All out"])
    table.play(BACK, dice=(4,))
    assert (hp(table), table.state.outcome) == ([100, 91], Outcome(AWAY, "knockout"))


def test_a_pp_item_restores_20_and_brings_the_tired_back():
    tonic = EnergyItem(id="tonic", name="Tonic", energy=20)
    trainers = (Trainer(name="T", bag={"tonic": 1}), None)
    table = fight([beast(move()), beast(move(), **left(0))], beast(), items=[tonic], trainers=trainers)
    assert not table.view.cards[1].able
    table.play(Action("item", 0, "tonic", 1), idle(2))
    assert (energy(table)[1], table.view.cards[1].able) == (20, True)


@pytest.mark.parametrize(
    ("condition", "hp_stat", "dice", "lost"),
    [
        ("burn", 40, (1,), 12),
        ("poison", 40, (1,), 12),
        ("bad poison", 40, (1,), 6),
        ("bad poison", 4, (1,), 1),
        ("confusion", 40, (3,), 18),
    ],
)
def test_conditions_cost_sixteenths(condition, hp_stat, dice, lost):
    table = duel({"hp": hp_stat, "sheet": {"conditions": {condition: 1}}})
    table.play(HIT, BACK, dice=(*dice, 1))
    assert table[0].max_hp - table[0].hp == lost


@pytest.mark.parametrize(("defense", "outcome"), [(26, Outcome(NOBODY, "stalemate")), (25, None)])
def test_a_fight_is_drawn_when_even_a_critical_does_nothing(defense, outcome):
    table = duel({"defense": defense}, {"defense": 26})
    table.play(HIT, BACK, dice=(1, 1))
    assert table.state.outcome == outcome


@pytest.mark.parametrize(
    ("rule", "spent"), [("refills after a fight", {}), ("stays spent until a rest", {"energy": 30})]
)
def test_spent_energy_carries_over_only_by_the_house_rule(rule, spent):
    table = duel(left(70), options={"spent_energy": rule})
    assert table.rules.carried(table[0])["spent"] == spent
