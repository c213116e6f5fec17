"""One player makes a hero in ABS12, meets a foe in a scene, fights it and goes back to the story."""

from dicebeast.battle.state import HOME
from dicebeast.content.records import Creature
from dicebeast.solo.journal import as_markdown, entries
from helpers.window.battle_page import log_of, play_to_the_end, table_of
from helpers.window.clicks import click, control, top_dialog, type_into, words_on


def test_a_solo_adventure(window, make_campaign, qtbot):
    campaign = make_campaign("abs12")
    window.show_campaign(campaign)

    click(window, "Characters")
    click(window, "New character…")
    dialog = top_dialog(window)
    control(dialog, "PL").setValue(8)
    type_into(dialog, "Name", "Aldric")
    click(window, "Add to gear")
    type_into(window.focusWidget().parentWidget().parentWidget(), "Name", "Shield")
    type_into(window, "Armour", "2")
    assert [(each.name, each.armour) for each in campaign.named(Creature, "Aldric").gear] == [("Shield", 2)]

    click(window, "Journal")
    click(window, "Deal the first scene")
    click(window, "Fight it…")
    dialog = top_dialog(window)
    assert control(dialog, "Who fights").currentText() == "Aldric"
    type_into(dialog, "Foe", "Ditch Raider")
    control(dialog, "How many").setValue(2)
    control(dialog, "PL").setValue(1)
    control(dialog, "Who is surprised").setCurrentIndex(1)
    qtbot.waitUntil(lambda: "Rough estimate: Aldric" in words_on(dialog), timeout=30_000)
    click(dialog, "Fight")

    battle = table_of(window).battle
    assert [(card.name, card.rank) for card in battle.view.cards] == [
        ("Aldric", "PL 8"),
        ("Ditch Raider", "PL 1"),
        ("Ditch Raider 2", "PL 1"),
    ]
    assert dict(battle.view.cards[0].stats)["Defence"] == str(8 + 1 + 4 + 2)
    assert "Ditch Raider 2 is taken by surprise" in log_of(window)
    play_to_the_end(window)
    assert battle.state.outcome.winner == HOME
    click(window, "Aftermath…")
    click(top_dialog(window), "Apply")
    assert campaign.named(Creature, "Aldric").experience == 2

    click(window, "Back to the story")
    assert "Won against Ditch Raider and Ditch Raider 2" in words_on(window.workspace.pages["Journal"])
    click(window, "Take loot…")
    type_into(top_dialog(window), "What was found", "12 silver")
    assert campaign.named(Creature, "Aldric").loot == "12 silver"
    click(window, "Ask this of the plot")
    story = as_markdown(campaign.name, entries(campaign))
    assert "Won against" in story and "Aldric took: 12 silver" in story
