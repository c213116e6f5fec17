"""What differs on Windows and macOS, as far as it can be brought about anywhere."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextLayout
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit

from dicebeast import Campaign, DicebeastError
from dicebeast.words import left_to_right
from dicebeast_desktop.scene.log import BattleLog
from dicebeast_desktop.widgets.files import usual_folder
from helpers.window.battle_page import play_one_click
from helpers.window.clicks import settle, trigger


def activate(qtbot, widget):
    widget.show()
    widget.activateWindow()
    qtbot.waitUntil(lambda: QApplication.activeWindow() is widget)


def test_a_drive_that_refuses_access_is_passed_over(window, tmp_path, monkeypatch):
    refused, readable, stat = tmp_path / "refused", tmp_path / "Kanto.dicebeast", os.stat
    readable.touch()

    def refusing(path, **options):
        if str(path).startswith(str(refused)):
            raise PermissionError(13, "Access is denied", str(path))
        return stat(path, **options)

    monkeypatch.setattr(os, "stat", refusing)
    window.settings.recent = [str(refused / "Johto.dicebeast"), str(readable)]
    window.settings.folder = str(refused)
    assert window.settings.recent_campaigns() == [readable]
    assert usual_folder(window.settings) != refused
    with pytest.raises(DicebeastError, match="Johto"):
        Campaign.open(refused / "Johto.dicebeast")


READS_THE_MESSAGE = """
import sys
from PySide6.QtWidgets import QMessageBox
from dicebeast_desktop.cli import main
QMessageBox.exec = lambda box: print(box.isVisible(), ascii(box.text()))
sys.exit(main([]))
"""


def test_a_failure_to_start_is_shown_in_a_window(tmp_path):
    (tmp_path / "not a folder").touch()
    environment = os.environ | {"DICEBEAST_DATA": str(tmp_path / "not a folder"), "XDG_CONFIG_HOME": str(tmp_path)}
    command = [sys.executable, "-c", READS_THE_MESSAGE]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, errors="replace", timeout=120)
    assert done.stdout.startswith("True 'Dicebeast could not start.") and "not a folder" in done.stdout
    assert done.returncode == 1


def test_the_close_key_closes_only_the_window_in_front(window, make_campaign, qtbot):
    window.show_campaign(make_campaign())
    other = QDialog(window)
    activate(qtbot, other)
    qtbot.keyClick(other, Qt.Key.Key_W, Qt.KeyboardModifier.ControlModifier)
    assert window.workspace and not other.isVisible()
    activate(qtbot, window)
    qtbot.keyClick(window, Qt.Key.Key_W, Qt.KeyboardModifier.ControlModifier)
    assert not window.workspace


def test_the_edit_menu_works_on_the_box_with_the_focus(window, qtbot):
    box = QLineEdit("Onix", window)
    box.show()
    activate(qtbot, window)
    box.setFocus()
    for item in ("Select All", "Cut", "Paste", "Paste", "Select All", "Copy"):
        trigger(window, item)
    assert box.text() == QApplication.clipboard().text() == "OnixOnix"


def places(layout, text, words):
    return [layout.lineAt(0).cursorToX(text.index(word) + 1)[0] for word in words]


def test_hebrew_names_leave_a_sentence_in_its_order(qtbot):
    sentence, words = "דוד בן 12 → שרה (30 HP)", ("בן", "דוד", "12", "שרה", "30", "HP")  # as seen from the left
    log = BattleLog()
    qtbot.addWidget(log)
    log.resize(600, 200)
    log.show()
    log._add_line(0, sentence, "black")
    log.document().size()  # lays it out
    block = log.document().firstBlock()
    caption = QTextLayout(left_to_right(sentence))
    caption.beginLayout()
    caption.createLine().setLineWidth(600)
    caption.endLayout()
    for found in (places(block.layout(), block.text(), words), places(caption, caption.text(), words)):
        assert found == sorted(set(found))
    assert left_to_right("Onix used Tackle") == "Onix used Tackle"


def test_a_campaign_opened_from_finder_closes_the_dialogs_of_the_one_before(window, make_campaign):
    window.show_campaign(make_campaign("coin"))
    trigger(window, "Quick Battle…")
    other = make_campaign("coin")
    other.close()
    window.open_campaign(other.path)
    assert not [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()]


def test_a_campaign_that_is_closed_before_it_is_drawn_reads_no_more(window):
    """Finder opens each of several files in turn. pytest-qt fails the test if the closed one's pages raise."""
    window.try_battle("same")
    play_one_click(window)
    window.try_battle("same")
    window.try_battle("coin")
    settle()
    assert window.workspace.controller.system.id == "coin"
