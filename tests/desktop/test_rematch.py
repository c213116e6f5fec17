import pytest

from dicebeast.battle.rulings import SetHp
from dicebeast.between_battles.aftermath import Aftermath
from dicebeast.content.records import Creature, Options
from helpers.battles.finished import fought
from helpers.window.battle_page import table_of
from helpers.window.clicks import click, find_button, top_dialog, type_into, words_on


@pytest.fixture
def asked(window, make_campaign):
    """The rival is beaten, the lead has evolved, and Rematch has been pressed."""
    controller = window.show_campaign(make_campaign("same", "gen4")).controller
    foes = [fighter.id for fighter in fought(controller.campaign).state.fighters if fighter.side]
    battle = fought(controller.campaign, *(SetHp(n, hp=0) for n in foes))
    battle.set_controls(players=("person", "random"))  # so that the rematch waits for a choice
    controller.show_battle(battle)
    aftermath = Aftermath(controller.campaign, battle)
    aftermath.creature_results[0].evolve_into = "ivysaur"
    controller.apply(aftermath.edit())
    click(window, "Rematch")
    return controller, battle, top_dialog(window)


def test_todays_teams_fight_once_they_have_rested(window, asked):
    controller, _, dialog = asked
    assert "Bulbasaur has become Ivysaur." in words_on(dialog)
    assert "Nobody is able to fight" in words_on(dialog)
    assert not find_button(dialog, "Today's teams")
    click(dialog, "Rest today's teams first")
    click(dialog, "Today's teams")
    assert table_of(window).battle.setup.species(0).name == "Ivysaur"
    assert not any(creature.damage for creature in controller.campaign.all(Creature))


def test_the_teams_may_fight_as_they_were(window, asked):
    controller, battle, dialog = asked
    click(dialog, "As they were")
    assert (table_of(window).battle.id, controller.battle.setup.species(0).name) == (battle.id + 1, "Bulbasaur")


def test_cancelling_starts_nothing(asked):
    controller, battle, dialog = asked
    click(dialog, "Cancel")
    assert controller.campaign.battles.summaries()[0].id == controller.battle.id == battle.id


RESTART = "Start again with the new rules"


def change_the_damage(window):
    click(window, "House Rules")
    type_into(window, "Damage", "7")
    click(window, "Battle")


def test_a_battle_under_way_can_start_again_with_a_mended_formula(window, fight):
    battle = fight(rules="custom")
    assert not find_button(window, RESTART)
    change_the_damage(window)
    click(window, RESTART)
    assert table_of(window).battle.setup.content.one(Options).damage == "7"
    assert not find_button(window, RESTART)
    assert window.workspace.controller.campaign.battles.has(battle.id)


def test_the_gm_may_play_on_by_the_old_rules(window, fight):
    battle = fight(rules="custom")
    change_the_damage(window)
    for words in ("Play on", "House Rules", "Battle"):
        click(window, words)
    assert not find_button(window, RESTART) and table_of(window).battle is battle


def test_with_no_battle_open_the_last_paused_one_is_offered(window, fight):
    battle = fight()
    window.workspace.controller.show_battle(None)
    click(window, "Resume the last battle")
    assert table_of(window).battle.id == battle.id
