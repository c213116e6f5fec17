"""Large and old files open without freezing the window."""

import threading

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from dicebeast.campaign import database
from dicebeast.campaign.file import CampaignFile
from dicebeast_desktop.shell import opening
from helpers.files.campaign_files import garble, released_campaign, run_sql
from helpers.window.clicks import buttons, top_dialog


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
