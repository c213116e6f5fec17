"""The workbench, where a formula or a campaign gives it trouble."""

import pytest

from dicebeast.content.records import Options
from helpers.window.clicks import click, control, trigger, type_into, words_on


@pytest.fixture
def open_workbench(window, make_campaign):
    def show(library="starter"):
        campaign = window.show_campaign(make_campaign("custom", library)).controller.campaign
        window.activateWindow()
        click(window, "House Rules")
        return campaign

    return show


def test_with_no_species_the_sample_says_what_to_do(window, qtbot, open_workbench):
    open_workbench("none")
    qtbot.waitUntil(lambda: "nobody to try them on" in words_on(window), timeout=20_000)


def test_a_formula_that_is_too_large_is_explained(window, qtbot, open_workbench):
    campaign = open_workbench()
    type_into(window, "Maximum HP", "base * level * 1000")
    assert "could pass" in words_on(window) and campaign.one(Options).max_hp == "10 + base / 5 + 2 * level"
    type_into(window, "Damage", "(power * target.hp * 100)d6")
    qtbot.waitUntil(lambda: "Damage is past a limit" in words_on(window), timeout=20_000)
    qtbot.waitUntil(lambda: control(window, "Hit chance").text() == "–", timeout=20_000)
    assert control(window, "Maximum HP").text() == "base * level * 1000"


def test_the_palette_writes_at_the_cursor_and_leaving_the_page_saves(window, open_workbench):
    campaign = open_workbench()
    type_into(window, "To hit", "10 +", enter=False)
    trigger(window, "abs()\tWithout its sign.")
    click(window, "Insert defense")
    click(window, "Battle")
    assert campaign.one(Options).to_hit == "10 + abs(defense)"
