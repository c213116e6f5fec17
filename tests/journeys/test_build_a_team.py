"""A player invents a species and a move at home, builds a team, and hands it to a GM, who fights it."""

from dicebeast.content.records import Creature, Move, Species, Trainer
from dicebeast.exchange.team_file import SUFFIX
from helpers.window.battle_page import cards_on, log_of, play_one_click, play_to_the_end
from helpers.window.clicks import choose_path, click, find_button, top_dialog, trigger, type_into, words_on
from helpers.window.editing import choose, click_row, open_tab, rows_of


def start_campaign(window, name):
    trigger(window, "New Campaign…")
    dialog = top_dialog(window)
    type_into(dialog, "Campaign name", name, enter=False)
    click(dialog, "SAME")
    click(dialog, "Create")
    return window.workspace.controller.campaign


def invent(window):
    click(window, "Moves")
    click(window, "Add")
    type_into(window, "Name", "Kettle Blast")
    choose(window, "Type", "Water")
    type_into(window, "Power", "120")

    click(window, "Species")
    click(window, "Add")
    type_into(window, "Name", "Tea-Pot")
    choose(window, "Type 1", "Steel")
    type_into(window, "HP", "100")
    open_tab(window, "Learnset")
    type_into(window, "Add a move", "kettle")


def build_the_team(window):
    click(window, "Trainers")
    click(window, "Add")
    type_into(window, "Name", "Juniper")
    type_into(window, "Add a creature", "teapot")
    type_into(window, "Name", "Earl Grey")
    assert rows_of(window, "Known moves") == ["Kettle Blast"]
    type_into(window, "Teach a move: search by name or type", "headl", enter=False)
    click_row(window, "Moves to teach", "Headlong")
    click(window, "+ HP (+10)")
    click(window, "+ Atk")
    assert "It spends 1 point more than level 1 gives." in words_on(window)
    open_tab(window, "Bag and shop")
    click_row(window, "Shop", "Potion")
    click(window, "Give free")


def test_from_homebrew_through_a_team_file_to_a_battle(qtbot, window, tmp_path):
    at_home = start_campaign(window, "At home")
    invent(window)
    build_the_team(window)
    team_file = tmp_path / f"Juniper{SUFFIX}"
    trigger(window, "Save a team file…")
    choose_path(window, team_file)
    sent = [
        at_home.named(Species, "Tea-Pot"),
        at_home.named(Move, "Kettle Blast"),
        at_home.named(Creature, "Earl Grey"),
    ]

    league = start_campaign(window, "League")
    assert league.named(Species, "Tea-Pot") is None
    click(window, "Trainers")
    click(window, "Import…")
    choose_path(window, team_file)
    qtbot.waitUntil(lambda: "It spends 1 point more" in words_on(window), timeout=20_000)
    click(top_dialog(window), "Import")
    qtbot.waitUntil(lambda: league.named(Trainer, "Juniper") is not None)
    assert [league.named(type(record), record.name) for record in sent] == sent

    click_row(window, "Trainers", "Juniper")
    assert rows_of(window, "Party") == ["Earl Grey"]
    click(window, "Battle…")
    dialog = top_dialog(window)
    type_into(dialog, "Add to Away", "Rival Tamsin")
    click(dialog, "Fight")

    while not find_button(window, "Kettle Blast"):
        play_one_click(window)
    assert [card.label.name for card in cards_on(window)] == ["Kettle Blast", "Headlong"]
    earl = window.workspace.controller.battle.state.fighters[0]
    assert earl.max_hp == 10 + 2 + 1  # 10, the modifier for a base stat of 100, and its point
    click(window, "Kettle Blast")
    play_to_the_end(window)
    assert "Earl Grey uses Kettle Blast" in log_of(window)
