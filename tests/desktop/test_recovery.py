import shutil
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QApplication, QTreeWidget

from dicebeast.campaign.backups import backups_of
from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.content.journal import Entry
from dicebeast.content.records import Species
from dicebeast.folders import data_folder
from dicebeast.live.live_battle import LiveStatus
from dicebeast_desktop.shell.auto_backup import AutoBackup
from dicebeast_desktop.shell.error_handler import ErrorHandler
from helpers.files.campaign_files import everything, garble, run_sql
from helpers.window.battle_page import press, table_of
from helpers.window.clicks import buttons, choose_path, click, control, top_dialog, trigger, words_on


@pytest.fixture
def path(window, make_campaign):
    """A campaign that has been open once, and so has a backup."""
    path = window.show_campaign(make_campaign()).controller.campaign.path
    window.close_campaign()
    return path


def test_restore_lists_contents_and_opens_a_copy(window, path, tmp_path):
    with Campaign.open(path) as campaign:
        campaign.apply(Edit("Blunder", delete=campaign.all(Species)))
    blundered = path.read_bytes()
    trigger(window, "Restore…")
    assert "6 trainers" in control(top_dialog(window), "Backups", QTreeWidget).topLevelItem(0).text(2)
    click(top_dialog(window), "Restore to a copy…")
    choose_path(window, tmp_path / "Again.dicebeast")
    assert window.workspace.controller.campaign.named(Species, "Mosslet")
    assert path.read_bytes() == blundered


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.write_bytes(path.read_bytes()[:9000]),
        lambda path: garble(path, b'"name":"Mosslet"'),
        lambda path: garble(path, b"SQLite format 3"),
        lambda path: path.unlink(),
    ],
)
def test_a_damaged_or_missing_file_offers_its_latest_backup(spoil, window, path, tmp_path):
    spoil(path)
    window.open_campaign(path)
    box = top_dialog(window)
    click(box, next(button.text() for button in buttons(box) if button.text().startswith("Restore the backup")))
    choose_path(window, tmp_path / "Again.dicebeast")
    assert window.workspace.controller.campaign.named(Species, "Mosslet")


def test_salvage_keeps_the_work_done_since_the_backup(window, path, tmp_path):
    with Campaign.open(path) as campaign:
        campaign.apply(Edit("Write", [Entry(note="It began to snow.")]))
        work = everything(campaign)
    run_sql(path, "UPDATE records SET data = '{' WHERE kind = 'species' AND id = 'mosslet'")
    window.open_campaign(path)
    click(top_dialog(window), "Salvage…")
    choose_path(window, tmp_path / "Again.dicebeast")
    assert everything(window.workspace.controller.campaign) == work
    assert ": 1 sheet.\nEverything else was read" in top_dialog(window).text()


@pytest.fixture
def lost(window, path, tmp_path):
    """All the work in an open campaign, whose file has just been overwritten by an older copy."""
    older = shutil.copyfile(path, tmp_path / "Older.dicebeast")
    window.open_campaign(path)
    # Or the backup made on opening could be the first to notice the loss.
    window.workspace.findChild(AutoBackup)._worker.submit(lambda: None).result()
    window.workspace.controller.apply(Edit("Write", [Entry(note="It began to snow.")]))
    shutil.copyfile(older, path)
    return everything(window.workspace.controller.campaign)


@pytest.mark.parametrize("way_out", ["Quit", "Close Campaign", "New Campaign…"])
def test_leaving_a_campaign_whose_file_is_lost_offers_a_copy_first(way_out, lost, window, tmp_path):
    trigger(window, way_out)
    assert (window.isVisible(), "replaced or deleted" in top_dialog(window).text()) == (True, True)
    click(top_dialog(window), "Carry on in a copy…")
    choose_path(window, tmp_path / "Rescued.dicebeast")
    assert (window.windowTitle()[:7], everything(window.workspace.controller.campaign)) == ("Rescued", lost)


def test_quitting_anyway_leaves_the_work_in_a_backup(lost, window, path, tmp_path):
    trigger(window, "Quit")
    question = top_dialog(window)
    assert question.close() and question.clickedButton().text() == "Cancel" and window.workspace
    trigger(window, "Quit")
    click(top_dialog(window), "Close anyway")
    backups_of(path)[0].restore(tmp_path / "Restored.dicebeast")
    with Campaign.open(tmp_path / "Restored.dicebeast") as restored:
        assert (window.isVisible(), everything(restored)) == (False, lost)


def test_the_timed_backup_notices_a_lost_file(lost, window, qtbot):
    window.workspace.findChild(AutoBackup).back_up()
    qtbot.waitUntil(lambda: "replaced or deleted" in words_on(window))
    assert "All changes saved" not in words_on(window)


def test_a_read_only_file_is_opened_as_a_copy(window, path, tmp_path):
    path.chmod(0o444)
    window.open_campaign(path)
    click(top_dialog(window), "Carry on in a copy…")
    choose_path(window, tmp_path / "Mine.dicebeast")
    assert window.windowTitle().startswith("Mine")


def test_save_a_copy_mid_battle(window, tmp_path):
    click(window, "Try a battle")
    table_of(window)
    press(window, "1")
    trigger(window, "Save a Copy…")
    choose_path(window, tmp_path / "Copy.dicebeast")
    battle = table_of(window).battle
    with Campaign.open(tmp_path / "Copy.dicebeast") as copy:
        assert copy.battles.open(battle.id).state == battle.state


def test_after_a_failed_write_the_window_never_says_saved(window, tmp_path):
    click(window, "Try a battle")
    controller, battle = window.workspace.controller, table_of(window).battle
    controller.campaign.path.unlink()
    press(window, "1")
    controller.open_battle(battle.id)
    assert "All changes saved" not in words_on(window)
    click(top_dialog(window), "Carry on in a copy…")
    choose_path(window, tmp_path / "Rescued.dicebeast")
    assert ("All changes saved" in words_on(window), table_of(window).battle.state) == (True, battle.state)


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_logged_and_the_battle_resumes(window, monkeypatch, caplog):
    click(window, "Try a battle")
    battle, handler = table_of(window).battle, ErrorHandler(window)
    with monkeypatch.context() as broken:
        broken.setattr(sys, "excepthook", handler.catch)
        broken.setattr(battle.rules.round, "proceed", lambda play: 1 / 0)
        click(window, "Let the computer choose")
        while "Something went wrong" not in words_on(window):
            pass
    assert "ZeroDivisionError" in caplog.text
    assert "ZeroDivisionError" not in words_on(window)
    click(top_dialog(window), "Copy details")
    assert "ZeroDivisionError" in QApplication.clipboard().text()
    click(top_dialog(window), "Carry on")
    click(window, "Continue")
    assert (table_of(window).client.status, battle.state.round) == (LiveStatus.CHOOSING, 2)


FAULTY_PAGE = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget
from dicebeast_desktop.shell.error_handler import run_guarded

class Page(QWidget):
    def showEvent(self, event):
        [][0]

app, page = QApplication([]), Page()
QTimer.singleShot(0, lambda: page.show())
QTimer.singleShot(0, app.quit)
run_guarded(app.exec)
"""


def test_an_error_in_an_event_handler_does_not_crash_the_process():
    done = subprocess.run([sys.executable, "-c", FAULTY_PAGE], capture_output=True, text=True, check=False)
    assert (done.returncode, "IndexError" in done.stderr) == (0, True)


def test_an_error_reaches_the_log_file(tmp_path):
    program = """
import pathlib, sys
from dicebeast_desktop.shell.app import Application, ErrorHandler
ErrorHandler(Application(pathlib.Path(sys.argv[1])).window).install()
raise LookupError("Pokémon")
"""
    subprocess.run([sys.executable, "-c", program, tmp_path / "settings.ini"], check=False)
    log = (data_folder("Logs") / "dicebeast.log").read_text(encoding="utf-8")
    assert "ERROR Unexpected error" in log and "LookupError: Pokémon" in log
