import gc
import subprocess
import sys
import weakref

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QHelpEvent, QTextDocumentFragment
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QMenu, QPushButton, QTabBar, QToolTip, QWidget

from dicebeast.systems import SYSTEMS
from dicebeast_desktop.widgets import OneLine
from dicebeast_desktop.widgets.theme import apply_theme
from helpers.window.battle_page import cards_on, press
from helpers.window.clicks import click, find_button, settle, top_dialog, trigger, words_on


def test_a_new_text_size_reaches_the_controls_that_are_already_open(window, make_campaign, qapp):
    window.show_campaign(make_campaign())
    click(window, "Species")
    try:
        apply_theme(qapp, text_size=18)
        settle()
        for kind in (QPushButton, QLineEdit, QMenu, QTabBar):
            assert {each.font().pixelSize() for each in window.findChildren(kind)} == {18}, kind
    finally:
        apply_theme(qapp)


def test_no_widget_is_collected_while_qt_restyles_them_all(themed_app, qtbot):
    class Busy(QWidget):
        def changeEvent(self, event):
            if event.type() == QEvent.Type.StyleChange:
                self.enough_to_start_a_collection = [[] for _ in range(2 * gc.get_threshold()[0])]
                still_there.append(dropped() is not None)

    still_there = []
    qtbot.addWidget(busy := Busy())
    busy.ensurePolished()
    gc.collect()
    label = QLabel()
    label.itself, dropped = label, weakref.ref(label)
    del label
    apply_theme(themed_app)
    assert set(still_there) == {True}


def test_a_label_that_is_cut_short_shows_itself_whole_as_text(qtbot):
    line = OneLine("Tom & <b>Jerry</b> of the Northern Archipelago")
    qtbot.addWidget(line)
    line.setFixedWidth(60)
    line.show()
    QApplication.sendEvent(line, QHelpEvent(QEvent.Type.ToolTip, QPoint(5, 5), line.mapToGlobal(QPoint(5, 5))))
    shown = QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText()
    QToolTip.hideText()
    assert shown == "Tom & <b>Jerry</b> of the Northern Archipelago"


def test_a_library_comes_back_after_a_look_at_a_system_that_lacks_it(window):
    click(window, "New campaign…")
    dialog = top_dialog(window)
    assert find_button(dialog, "Adventure").isChecked()
    click(dialog, "Modern")
    click(dialog, "Fakemon")
    assert find_button(dialog, "Starter").isChecked() and not find_button(dialog, "Table")
    click(dialog, "Energy")
    assert find_button(dialog, "Modern").isChecked()
    dialog.reject()


def test_try_a_battle_takes_up_the_unfinished_one(window):
    window.try_battle("same")
    press(window, "1")
    window.try_battle("same")
    assert cards_on(window)
    assert [each.round for each in window.workspace.controller.campaign.battles.summaries()] == [2]


@pytest.mark.parametrize("size", [14, 18])
def test_the_new_campaign_dialog_cuts_no_sentence_short(window, settings, size):
    settings.text_size = size
    click(window, "New campaign…")
    sentences = [each for each in top_dialog(window).findChildren(QLabel) if each.isVisible() and each.wordWrap()]
    for each in sentences:
        each.setStyleSheet(f"font-size: {size - 2}px")
    settle()
    settle()
    assert [each.text() for each in sentences if each.height() < each.heightForWidth(each.width())] == []


def test_a_new_campaign_goes_beside_the_last_one_of_the_users_own(window, make_campaign, settings, tmp_path):
    window.show_campaign(make_campaign())
    window.try_battle("coin")
    settings.folder = str(tmp_path.parent)
    trigger(window, "New Campaign…")
    assert str(tmp_path.resolve() / "My campaign.dicebeast") in words_on(top_dialog(window))
    top_dialog(window).close()
    (tmp_path / "My campaign.dicebeast").touch()
    trigger(window, "New Campaign…")
    assert "My campaign 2.dicebeast" in words_on(top_dialog(window))


def test_every_system_has_its_die_on_the_welcome_page(window):
    assert sum(not each.pixmap().isNull() for each in window.findChildren(QLabel)) == len(SYSTEMS)


def test_the_welcome_page_imports_nothing_heavy(tmp_path):
    program = """
import pathlib, sys
import dicebeast_desktop.cli
from dicebeast_desktop.shell.app import Application
app = Application(pathlib.Path(sys.argv[1]))
app.window.show()
app.processEvents()
heavy = "sqlalchemy", "pydantic", "aiohttp", "PIL", "miniaudio", "chardet", "dicebeast_desktop.pages"
print([name for name in (*heavy, "multiprocessing", "logging.handlers") if name in sys.modules])
import linecache
assert not any("welcome" in path for path in linecache.cache), "PySide keeps the source of what is imported"
"""
    assert subprocess.check_output([sys.executable, "-c", program, tmp_path / "settings.ini"], text=True) == "[]\n"
