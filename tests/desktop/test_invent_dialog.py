import pytest

from dicebeast.content.records import Species
from dicebeast_desktop.pages.editors.pages import RecordsPage
from helpers.window.clicks import click, control, top_dialog, type_into, words_on
from helpers.window.editing import choose


@pytest.fixture
def invent(make_controller, qtbot):
    def open_dialog(*campaign):
        page = RecordsPage(make_controller(*campaign), Species.kind)
        qtbot.addWidget(page)
        page.show()
        click(page, "Invent…")
        return page, top_dialog(page)

    return open_dialog


@pytest.mark.parametrize("rules", ["same", "fakemon", "coin"])
def test_an_invention_is_added_to_an_empty_campaign_in_one_edit(rules, invent):
    page, dialog = invent(rules, "none")
    campaign, names = page.controller.campaign, dialog.invention.names
    before = list(campaign)
    assert all(name in words_on(dialog) for name in names) and dialog.height() < 680
    click(dialog, "Add")
    assert [each.name for each in campaign.all(Species)] == names and page.table.current.name == names[0]
    page.controller.undo()
    assert list(campaign) == before


def test_locks_keep_what_is_liked_and_back_returns_to_it(invent):
    _, dialog = invent("same")
    choose(dialog, "Type", "Ice")
    liked = dialog.invention
    control(dialog, "Lock name").click()
    click(dialog, "Another")
    assert (dialog.invention.names, dialog.invention.types) == (liked.names, liked.types) and liked.types[0] == "Ice"
    assert dialog.invention.numbers != liked.numbers
    choose(dialog, "Evolution", "Evolves once")
    assert len(dialog.invention.names) == 2 and dialog.invention.types == liked.types
    click(dialog, "Back")
    click(dialog, "Back")
    assert dialog.invention == liked and control(dialog, "Evolution").currentText() == "Evolves twice"


def test_a_monster_is_fought_at_the_power_level_asked_for(invent):
    page, dialog = invent("abs12")
    [name] = dialog.invention.names
    type_into(dialog, "PL", "9")
    assert "PL 9" in words_on(dialog)
    click(dialog, "Add and fight it")
    setup = page.controller.battle.setup
    monster = setup.creature(len(setup.entrants) - 1)
    assert (monster.name, monster.power_level) == (name, 9)
