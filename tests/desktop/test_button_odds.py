import threading
from fractions import Fraction
from itertools import product

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from dicebeast import LateArrival
from dicebeast.battle.rulings import SetCondition, SetHp
from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import FIRST_BATTLE, Encounter, Lineup, Team
from dicebeast.content.records import Creature, Move, Species
from dicebeast.systems import SYSTEMS
from dicebeast.words import percent
from dicebeast_desktop.pages.battle import button_odds
from dicebeast_desktop.pages.battle.card_row import CardRow
from dicebeast_desktop.pages.battle.decision_buttons import DecisionButtons
from helpers.window.battle_page import cards_on, play_one_click, press, side, table_of
from helpers.window.clicks import click, control, find_button, trigger, type_into, words_on


def wild(*species, active=None):
    return side(*species, player="greedy", active=active)


@pytest.fixture
def open_controller(window, make_campaign):
    return lambda *args: window.show_campaign(make_campaign(*args)).controller


@pytest.fixture
def first_battle(open_controller, window):
    def start(rules="same"):
        controller = open_controller(rules)
        controller.show_battle(
            controller.campaign.battles.start(controller.campaign.get(Encounter, FIRST_BATTLE), seed="odds")
        )
        return table_of(window).battle

    return start


@pytest.fixture
def cards(window, qtbot):
    """By name, once their odds are in."""

    def wait():
        qtbot.waitUntil(lambda: not table_of(window).prompts.decision_buttons.odds.background.busy, timeout=20_000)
        return {card.label.name: card for card in cards_on(window)}

    return wait


def says(card):
    return [line.text for line in card.forecast.lines]


@pytest.mark.parametrize(("chance", "said"), [(0, "0%"), (0.001, "<1%"), (0.55, "55%"), (0.999, ">99%"), (1, "100%")])
def test_only_the_certain_is_rounded_to_certainty(chance, said):
    assert percent(chance) == said


def test_exactly_one_in_a_hundred_is_not_less():
    assert (percent(Fraction(1, 100)), percent(Fraction(99, 100))) == ("1%", "99%")


@pytest.mark.parametrize("rules", SYSTEMS)
def test_every_system_shows_odds_and_the_board_keeps_its_height(rules, window, first_battle, cards):
    first_battle(rules)
    attack = next(iter(cards().values()))
    assert "%" in says(attack)[0] and {"abs12": "Kill", "coin": "falls"}.get(rules, "KO") in says(attack)[1]
    heights = {table_of(window).board.height()}
    trigger(window, "The table rolls everything")
    for _ in range(5):
        play_one_click(window)
        heights.add(table_of(window).board.height())
    assert len(heights) == 1


def test_the_tooltip_has_the_sentence_and_the_fractions(first_battle, cards):
    first_battle()
    lash = cards()["Vine Lash"]
    assert "Resisted" in says(lash)
    assert "Hits: 60% (3/5)" in lash.toolTip()  # a d20 over 8
    assert "Physical attack, power 70." in lash.toolTip()
    assert says(cards()["Harden Bark"]) == []


def test_an_attack_that_cannot_hurt_says_so(open_controller, cards):
    controller = open_controller("same", "gen4")
    controller.apply(Edit("As written", [controller.system.options("as-written")]))
    controller.start_battle(Encounter(name="Duel", home=side("bulbasaur"), away=wild("charmander")))
    assert says(cards()["Tackle"])[0].endswith("no damage")


def test_the_odds_use_the_systems_own_words(open_controller, window, cards):
    open_controller("abs12").start_battle(Encounter(name="Duel", home=side("thief"), away=side("thief")))
    assert says(cards()["Attack"])[0].endswith(" Life") and "HP" not in cards()["Attack"].toolTip()
    assert says(cards()["Covert"])[0].endswith("% to succeed")


def test_the_users_own_burn_reads_as_a_cost(window, first_battle, cards):
    first_battle()
    client = table_of(window).client
    client.rule(SetCondition(0, "burn", turns=1))
    assert says(cards()["Harden Bark"]) == ["Loses 2 HP"]
    client.rule(SetHp(0, hp=2))
    forecast = cards()["Harden Bark"].forecast
    assert (forecast.lines, forecast.hp_lost, forecast.mean_damage) == ((("Loses 2 HP · it faints", "bad"),), None, 0)


def test_a_hit_that_may_do_nothing_gives_the_chance_to_hurt(first_battle, cards):
    battle = first_battle("fakemon")
    defense = battle.setup.species(battle.state.active(1)[0].id).defense
    hurts = sum(sum(roll) > defense for roll in product((1, 2, 3, 4, 5, 0), repeat=2)) / 36
    assert says(cards()["Tumble"])[0] == f"{hurts:.0%} to hurt · 1–{10 - defense} HP"


def test_a_wound_that_always_ends_it_has_no_number(window, open_controller, cards):
    open_controller("abs12").start_battle(Encounter(name="Duel", home=side("thief"), away=side("thief")))
    table_of(window).client.rule(SetHp(1, hp=1))
    table_of(window).client.rule(SetHp(0, hp=1))
    attack = cards()["Attack"]
    assert says(attack)[0].endswith("% hit · kills") and "Life" not in attack.toolTip()


def test_a_stance_changes_the_odds(window, first_battle, cards):
    first_battle("energy")
    assert says(cards()["Vine Lash"])[0].startswith("55% hit")
    click(window, "All out")  # +4 on a d20
    assert says(cards()["Vine Lash"])[0].startswith("75% hit")


def test_dodge_and_stand_firm_show_the_chance_of_being_hit(window, open_controller, cards):
    controller = open_controller("energy")
    mirror = Encounter(name="Mirror", home=side("mosslet"), away=wild("mosslet"))
    controller.show_battle(controller.campaign.battles.start(mirror, seed="odds"))
    for _ in range(10):
        if "Stand firm" not in cards():
            play_one_click(window)
    stand, dodge = (says(cards()[name])[0] for name in ("Stand firm", "Dodge"))
    assert dodge == f"{int(stand.removesuffix('% to be hit')) - 20}% to be hit"  # 4 more guard, on a d20


def test_the_dice_picker_sets_damage_against_risk(window, first_battle, cards):
    battle = first_battle("fakemon")
    assert "31% to lose a die" in says(cards()["Tumble"])  # 1 - (5/6)²
    defense = battle.setup.species(battle.state.active(1)[0].id).defense
    for name, dice, risk in (("1", 1, "17%"), ("All", 2, "31%")):
        rolls = product((1, 2, 3, 4, 5, 0), repeat=dice)
        mean = sum(max(0, sum(roll) - defense) for roll in rolls) / 6**dice
        assert find_button(window, name).text() == f"{name}: deals {mean:.1f} HP, {risk} to lose a die"
    cards()["Grit Spray"].noticed.emit()
    assert "with Grit Spray" in words_on(window)


def test_a_ball_shows_its_chance(window, open_controller, cards):
    controller = open_controller("fakemon")
    first = controller.campaign.get(Encounter, FIRST_BATTLE)
    kind = controller.campaign.all(Species)[0]
    prey = controller.system.make_creature(controller.campaign, kind)
    prey = prey.changed(damage=3 * kind.defense + kind.attack + kind.speed + kind.special - 6)
    controller.apply(Edit("Prey", [prey]))
    controller.start_battle(first.changed(away=Lineup(teams=(Team(creatures=(prey.id,), player="greedy"),))))
    table_of(window)
    click(window, "Throw a ball")
    (ball,) = cards().values()
    assert says(ball) == ["58% to catch"] and "7/12" in ball.toolTip()


def test_each_target_has_its_own_odds(window, open_controller, cards):
    controller = open_controller()
    controller.start_battle(Encounter(name="Two", home=side("mosslet"), away=wild("cinderkit", "puddlefin", active=2)))
    lash = cards()["Vine Lash"]
    assert says(lash)[2:] == ["Super effective", "On Puddlefin"] and "On Cinderkit: " in lash.toolTip()
    click(window, "Vine Lash")
    assert {name: says(card)[2] for name, card in cards().items()} == {
        "Cinderkit": "Resisted",
        "Puddlefin": "Super effective",
    }


def test_the_gm_can_hide_them(window, settings, first_battle, cards):
    first_battle()
    assert cards()["Vine Lash"].forecast
    settings.show_odds = False
    assert not cards()["Vine Lash"].forecast and "Hits" not in cards()["Vine Lash"].toolTip()
    settings.show_odds = True
    assert cards()["Vine Lash"].forecast.hp_lost[0] > Fraction(2, 5)


def test_slow_odds_neither_block_nor_land_late(window, first_battle, cards, monkeypatch):
    asked, gate, real = threading.Event(), threading.Event(), button_odds.odds_by_target

    def slowly(*question):
        asked.set()
        gate.wait(20)
        return real(*question)

    monkeypatch.setattr(button_odds, "odds_by_target", slowly)
    battle = first_battle()
    assert asked.wait(20) and cards_on(window)[0].forecast is None
    foe = battle.state.active(1)[0]
    foe.hp = 1
    table_of(window).prompts.refresh()
    gate.set()
    assert says(cards()["Vine Lash"])[0].endswith("% for a KO")


@pytest.fixture
def fifty_moves(open_controller, window):
    controller = open_controller("energy")
    first = controller.campaign.get(Encounter, FIRST_BATTLE)
    lead = controller.campaign.named(Creature, "Mosslet")
    controller.apply(Edit("Teach", [lead.changed(moves=[move.id for move in controller.campaign.all(Move)[:50]])]))
    controller.start_battle(first)
    return table_of(window).findChild(CardRow)


def test_nothing_runs_once_the_campaign_is_closed(window, fifty_moves):
    window.close_campaign()
    assert "Dicebeast background" not in [thread.name for thread in threading.enumerate()]


def test_a_long_list_turns_by_rows_and_the_keys_follow(window, fifty_moves):
    shelf, battle = fifty_moves, table_of(window).battle
    click(window, "More choices")
    assert "5–8 of 50" in words_on(window)
    QTest.wheelEvent(window.windowHandle(), shelf.mapTo(window, QPoint(20, 20)), QPoint(0, -120))
    click(window, "Defensive")
    assert "9–12 of 50" in words_on(window)
    press(window, Qt.Key.Key_Right)
    press(window, Qt.Key.Key_Down)
    assert window.focusWidget() is shelf.cards[12] and shelf.rect().contains(shelf.cards[12].geometry())
    wanted = shelf.cards[13].aims[0]
    press(window, "2")
    assert wanted in [step.action for step in battle.store.steps(0, battle.length)]


def test_a_long_list_can_be_sorted_and_says_when_nothing_matches(window, fifty_moves, cards):
    click(window, "Strongest first")
    cards()
    damage = [card.forecast.mean_damage if card.forecast else 0 for card in fifty_moves.cards]
    assert damage == sorted(damage, reverse=True) and damage[0] > damage[-1]
    type_into(window, "Find a move", "zzz")
    assert "Nothing matches" in words_on(window) and window.focusWidget() is control(window, "Find a move")


def test_odds_that_arrive_after_their_target_was_undone_still_read(window, first_battle, cards):
    battle = first_battle("same")
    table = table_of(window)
    table.client.live.bring_in(LateArrival(battle.setup.species(0), side=1))
    buttons = table.findChild(DecisionButtons)
    buttons.ask(battle.turn)
    card = cards()["Vine Lash"]
    battle.undo()
    assert buttons.odds.forecast(card.aims) == card.forecast
