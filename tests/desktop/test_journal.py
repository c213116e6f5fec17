import pytest

from dicebeast.battle.rulings import SetHp
from dicebeast.content.journal import Drama, SoloTables
from dicebeast.solo.journal import entries
from dicebeast_desktop.pages.journal.cards import EntryCard
from dicebeast_desktop.pages.journal.page import JournalPage
from helpers.battles.finished import fought
from helpers.window.clicks import (
    choose_path,
    click,
    control,
    find_button,
    settle,
    top_dialog,
    type_into,
    words_on,
)


@pytest.fixture
def open_page(qtbot, make_controller):
    def make(*campaign):
        page = JournalPage(make_controller(*campaign))
        qtbot.addWidget(page)
        page.resize(1084, 660)
        page.show()
        return page

    return make


@pytest.fixture
def page(open_page):
    return open_page("abs12")


def roll(page, *faces):
    for face in faces:
        click(top_dialog(page), str(face))


def test_the_oracle_with_real_dice_and_its_two_facts(page):
    click(page, "Real dice")
    control(page, "Likelihood").setCurrentIndex(1)
    type_into(page, "Question", "Is it <b>locked</b>?")
    roll(page, 4)
    click(page, "Roll two facts")
    roll(page, 3, 12, 4, 8)
    assert {"Is it <b>locked</b>?", "No, also", "Sweet", "Loud"} <= set(words_on(page).splitlines())
    assert len(entries(page.controller.campaign)) == 1
    assert not find_button(page, "Roll two facts")


def test_a_plot_question_and_its_drama_are_undone_together(page):
    click(page, "Real dice")
    click(page, "Ask of the plot")
    roll(page, 2)
    assert "Drama −3" in words_on(page)
    page.undo()
    assert (entries(page.controller.campaign), page.controller.campaign.one(Drama).value) == ([], -4)
    click(page, "Climax")
    click(page, "Goal failed +1")
    assert "Drama +1" in words_on(page)


def test_no_result_shows_until_the_dice_land_and_leaving_lands_them(page, stopped_clock):
    page.controller.settings.speed = 1.0
    click(page, "Ask the oracle")
    assert "Rolling…" in words_on(page)
    assert not entries(page.controller.campaign)
    page.commit()
    assert entries(page.controller.campaign)[0].result in words_on(page)


def test_a_note_is_written_edited_exported_and_deleted(page, tmp_path):
    type_into(page, "New note", "We set out", enter=False)
    click(page, "Add note")
    click(page, "Edit")
    control(page, "This entry's note").setPlainText("We set out at dawn ☀")
    click(page, "Save")
    click(page, "Export…")
    choose_path(page, tmp_path / "story.md")
    assert (tmp_path / "story.md").read_text(encoding="utf-8").endswith("We set out at dawn ☀\n")
    click(page, "Delete")
    assert "Your story starts here" in words_on(page)


def write_at_length(page):
    for _ in range(8):
        type_into(page, "New note", "We set out at dawn. " * 12, enter=False)
        click(page, "Add note")
    settle()


def test_a_note_being_edited_comes_into_sight(page, qtbot):
    write_at_length(page)
    click(page, "Edit")  # the first, which has scrolled away
    box = control(page, "This entry's note")
    qtbot.waitUntil(lambda: box.visibleRegion().boundingRect().height() == box.height())


def test_a_long_journal_ends_at_its_last_entry(page):
    write_at_length(page)
    last = page.findChildren(EntryCard)[-1]
    assert control(page, "Journal entries").widget().height() - last.geometry().bottom() < 20


def test_a_scene_leads_to_a_fight_against_the_computer(page):
    click(page, "Deal the first scene")
    click(page, "Fight it…")
    click(top_dialog(page), "Fight")
    assert page.controller.battle.controls.players == ("person", "greedy")


def test_a_check_shows_its_chance(page):
    control(page, "Solo tools").setCurrentIndex(2)
    assert "(2 in 3)" in words_on(page)  # d12 + 2 against 7
    click(page, "Real dice")
    click(page, "Roll the check")
    roll(page, 5)
    assert entries(page.controller.campaign)[0].result == "Success"


def test_tables_are_edited_and_a_gap_is_explained(open_page):
    page = open_page("same", "none")
    assert control(page, "Solo tools").count() == 2
    click(page, "Edit tables…")
    dialog = top_dialog(page)
    cell = control(dialog, "Facts").item(2, 12)
    cell.setText(" ")
    click(dialog, "Save")
    assert "row 3 of Facts is empty" in words_on(dialog)
    cell.setText("Honeyed")
    click(dialog, "Save")
    assert page.controller.campaign.one(SoloTables).facts[2].words[11] == "Honeyed"


def test_a_finished_battle_is_said_to_wait_for_its_aftermath(open_page):
    page = open_page("same")
    campaign = page.controller.campaign
    foes = [fighter.id for fighter in fought(campaign).state.fighters if fighter.side]
    battle = fought(campaign, *(SetHp(n, hp=0) for n in foes))
    page.hide()
    page.show()
    assert f"“{battle.setup.name}” is written here after its aftermath." in words_on(page)
    click(page, "Aftermath…")
    click(top_dialog(page), "Apply")
    assert [entry.topic for entry in entries(campaign)] == ["battle"]
    assert not find_button(page, "Aftermath…")
