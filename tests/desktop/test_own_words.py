"""ABS12 and the coin duel speak in their own words, on every page and in every dialog."""

import re

import pytest

from dicebeast.between_battles.recap import gm_recap, markdown, players_recap
from dicebeast.content.heroes import hero_of
from dicebeast.content.records import Creature, Trainer
from dicebeast.solo.journal import as_markdown, entries
from dicebeast_desktop.scene.portraits import look_for
from dicebeast_desktop.show.words import verdict
from helpers.window.battle_page import cards_on, play_to_the_end
from helpers.window.clicks import click, control, find_button, top_dialog, trigger, type_into
from helpers.window.reading import menu_texts, read_dialogs, read_page, texts_on

FOREIGN = re.compile(
    r"\b(trainers?|creatures?|species|teams?|box|wild|catch\w*|caught|captur\w+|faint\w*|knock\w*|ko|evol\w+"
    r"|money|pok[eé]\w+|showdown)\b|\$",
    re.IGNORECASE,
)
# These are OBS's, the story tables' and a file's suffix.
OTHER_MEANINGS = re.compile(r"window capture|capture the window|^Wild$|Plain, Wild|\.dicebeast-team")
TOOLS = ("Quick Battle…", "Dice Tray…", "Invite Players…", "Stage and Overlay…", "Update the Library…", "Sounds…")


def foreign(texts):
    return sorted(text for text in texts if FOREIGN.search(OTHER_MEANINGS.sub("", text)))


@pytest.mark.parametrize("rules", ["abs12", "coin"])
def test_no_page_or_dialog_has_a_foreign_word(window, fight, qtbot, rules):
    battle = fight(rules=rules)
    workspace, campaign = window.workspace, window.workspace.controller.campaign
    qtbot.waitUntil(lambda: all(card.forecast for card in cards_on(window)), timeout=20_000)
    read = texts_on(window) | set(menu_texts(window.menuBar()))
    click(window, "Adjust")
    read |= read_page(window)
    click(window, "Done")
    play_to_the_end(window)
    read |= read_page(window) | {*verdict(battle.view), markdown(gm_recap(battle)), markdown(players_recap(battle))}
    click(window, "Aftermath…")
    click(top_dialog(window), "Apply")
    read |= read_dialogs(window)
    workspace.show_page("Journal")
    control(window, "Solo tools").setCurrentIndex(1)
    click(window, "Deal a scene")
    for title in workspace.entries:
        workspace.show_page(title)
        read |= read_page(window)
    click(window, "Encounters")
    for opener in ("Explore", "Random foes", "Random band"):
        click(window, opener)
        read |= read_dialogs(window)
    for tool in (*TOOLS, "Foes met…"):
        trigger(window, tool)
        read |= read_dialogs(window)
    read |= {*as_markdown(campaign.name, entries(campaign)).splitlines()}
    assert len(read) > 500
    if found := foreign(read):
        pytest.fail("\n".join(found))


@pytest.fixture
def hero(window, make_campaign):
    """The campaign, with a hero made by hand."""
    campaign = make_campaign("abs12")
    window.show_campaign(campaign)
    click(window, "Characters")
    click(window, "New character…")
    type_into(top_dialog(window), "Name", "Aldric")
    return campaign


def test_a_hero_has_one_name_and_one_face(window, hero):
    type_into(window, "Name", "Aldric the Bold")
    trainer = hero.named(Trainer, "Aldric the Bold")
    character = hero_of(hero, trainer)
    assert character.name == "Aldric the Bold" and look_for(hero, trainer) == look_for(hero, character)
    hero.undo()
    assert hero.named(Trainer, "Aldric") and hero.named(Creature, "Aldric")


@pytest.mark.parametrize(("entry", "stays"), [("The Lantern Company", True), ("Dismiss", False)])
def test_a_hero_who_joins_a_band_or_is_dismissed_leaves_no_empty_band(window, hero, entry, stays):
    menu_texts(find_button(window, "Manage").menu())
    trigger(window, entry)  # fills its submenus
    assert not hero.named(Trainer, "Aldric") and bool(hero.named(Creature, "Aldric")) == stays
