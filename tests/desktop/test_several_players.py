"""The Battle page with several people playing."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dicebeast import Edit, Encounter, Lineup, LiveStatus, Recruit, Team, Trainer
from helpers.window.battle_page import side, table_of
from helpers.window.clicks import click, find_button, trigger, words_on

OWNERS = {"Wren": "bulbasaur", "Hazel": "charmander", "R&D <b>": "squirtle", "Juniper": "rattata"}


@pytest.fixture
def doubles(window, make_campaign):
    campaign = make_campaign("same", "gen4")
    trainers = [Trainer(name=name) for name in OWNERS]
    campaign.apply(Edit("Add", trainers))
    teams = [Team(trainer=each.id, recruits=[Recruit(species=OWNERS[each.name])]) for each in trainers]
    window.show_campaign(campaign).controller.start_battle(
        Encounter(name="Doubles", home=Lineup(teams=teams[:2]), away=Lineup(teams=teams[2:]))
    )
    return table_of(window).battle


def play(window, *buttons):
    for text in buttons:
        click(window, text)
        table_of(window)


def click_creature(window, fighter):
    board = table_of(window).board
    QTest.mouseClick(board, Qt.MouseButton.LeftButton, pos=board.fighter_rect(fighter).center())


def test_orders_are_taken_in_any_order_and_changed_until_the_last_is_given(window, doubles):
    row = table_of(window).choosers
    assert all(name in words_on(row) for name in OWNERS) and words_on(row).count("to choose") == 4
    play(window, "Choose for Rattata")
    assert "Juniper: What will Rattata do?" in words_on(window)
    play(window, "Tail Whip")
    assert "Wren: What will Bulbasaur do?" in words_on(window)
    assert (words_on(row).count("to choose"), words_on(row).count("ready")) == (3, 1)
    play(window, "Change the choice for Rattata", "Tackle", "Charmander")
    assert {actor: (order.what, order.target) for actor, order in doubles.state.orders.items()} == {3: ("tackle", 1)}
    click_creature(window, 1)
    play(window, "Growl", "Growl")
    assert (sorted(doubles.state.orders), doubles.state.round) == ([0, 1, 3], 1)
    play(window, "Tail Whip")
    assert doubles.state.round == 2 and "Rattata uses Tackle" in table_of(window).log.toPlainText()


def test_an_order_is_spelled_out_only_while_its_own_side_is_choosing(window, doubles):
    play(window, "Growl")
    assert "Growl" in find_button(window, "Change the choice for Bulbasaur").toolTip()
    play(window, "Choose for Squirtle")
    assert "Growl" not in find_button(window, "Change the choice for Bulbasaur").toolTip()


def test_real_dice_are_set_for_one_trainer_and_are_saved(window, doubles):
    trigger(window, "The table rolls for Hazel")
    play(window, "Growl", "Scratch", "Squirtle", "Tail Whip", "Tail Whip")
    panel = table_of(window)
    assert panel.client.status is LiveStatus.ROLLING and "Charmander: roll a d20" in words_on(window)
    assert words_on(panel.choosers).count("to roll") == 1
    assert window.workspace.controller.campaign.battles.open(doubles.id).real_rollers() == [1]


def test_one_against_one_has_no_row_but_either_may_choose_first(window, fight):
    battle = fight(side("bulbasaur"), side("charmander"), library="gen4")
    assert table_of(window).choosers.isHidden()
    click_creature(window, 1)
    play(window, "Scratch")
    click_creature(window, 1)
    assert list(battle.state.orders) == [1] and "What will Bulbasaur do?" in words_on(window)
