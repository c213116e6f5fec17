"""Large and old files open without freezing the window."""

import threading

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from dicebeast.campaign import database
from dicebeast.campaign.file import CampaignFile
from dicebeast.content.editions import OFFERED
from dicebeast_desktop.shell import opening
from helpers.files.campaign_files import garble, released_campaign, run_sql
from helpers.window.clicks import buttons, click, find_button, top_dialog, words_on


@pytest.fixture
def old(tmp_path, monkeypatch):
    monkeypatch.setattr(opening, "UPDATED_AT_ONCE", 0)
    return released_campaign(tmp_path / "Old.dicebeast", copies=1)


def offers_salvage(window):
    return window.workspace is None and any(button.text() == "Salvage…" for button in buttons(top_dialog(window)))


def test_an_update_shows_its_progress_and_cannot_be_dismissed(window, old, qtbot, monkeypatch):
    seen, still_shown = threading.Event(), []
    monkeypatch.setattr(CampaignFile, "compact", lambda _: seen.wait(30))

    def look():
        dialog = QApplication.activeModalWidget()
        if dialog and not seen.is_set() and 0 < dialog.bar.value() == dialog.bar.maximum():
            qtbot.keyClick(dialog, Qt.Key.Key_Escape)
            dialog.close()
            still_shown.append(dialog.isVisible())
            seen.set()

    timer = QTimer(interval=10, timeout=look)
    timer.start()
    window.open_campaign(old)
    timer.stop()
    assert still_shown == [True]
    assert window.workspace.controller.campaign.battles.summaries()


def test_an_update_that_meets_damage_offers_the_remedies(window, old):
    run_sql(old, "UPDATE records SET data = 'garbled' WHERE kind = 'species'")
    window.open_campaign(old)
    assert offers_salvage(window)


def test_a_large_file_that_proves_damaged_is_closed_again(window, make_campaign, monkeypatch, qtbot):
    monkeypatch.setattr(database, "LOADED_AT_ONCE", 0)
    with make_campaign() as campaign:
        path = campaign.path
    garble(path, b'"name":"Mosslet"')
    window.open_campaign(path)
    qtbot.waitUntil(lambda: window.workspace is None, timeout=30_000)
    assert offers_salvage(window)


@pytest.fixture
def copied(monkeypatch):
    """Every file counts as large, and its copy is finished only once this event is set."""
    event, load = threading.Event(), database.Database._load_in_background
    monkeypatch.setattr(database, "LOADED_AT_ONCE", 0)
    monkeypatch.setattr(database.Database, "_load_in_background", lambda self: (event.wait(30), load(self)))
    yield event
    event.set()


def test_the_window_answers_while_a_large_file_is_copied(window, make_campaign, copied, qtbot):
    with make_campaign() as campaign:
        campaign.set_note(OFFERED, "1")  # so that it must be asked whether there is a newer library
    window.open_campaign(campaign.path)
    assert "No battle is under way" in words_on(window)
    assert window.workspace.controller.campaign.database.loading
    copied.set()
    qtbot.waitUntil(lambda: find_button(window, "Play the sample battle") is not None, timeout=30_000)
    click(window, "Play the sample battle")
    battle = window.workspace.controller.battle.id

    window.close_campaign()
    copied.clear()
    window.open_campaign(campaign.path)
    assert "Opening your last battle…" in words_on(window)
    assert window.workspace.controller.campaign.database.loading
    copied.set()
    qtbot.waitUntil(lambda: window.workspace.page.panel is not None, timeout=30_000)
    assert window.workspace.controller.battle.id == battle
