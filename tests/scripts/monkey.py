"""Seeded random clicks and keys across every page. Run it for the full count in every system."""

import os
import random
import sys
import tempfile
import traceback
from collections import Counter
from functools import partial
from pathlib import Path
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).parents[1]))

import ifaddr
from PySide6.QtCore import QPoint, Qt, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTabBar,
    QTextEdit,
    QWidget,
)

from dicebeast_desktop.scene.board import Board
from dicebeast_desktop.shell.error_handler import run_guarded
from helpers.window.clicks import choose_path, plain, settle

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
CONTROLS = (
    QAbstractButton, QAbstractItemView, QAbstractSlider, QAbstractSpinBox, QComboBox, QLineEdit, QPlainTextEdit,
    QTabBar, QTextEdit, Board,
)  # fmt: skip
KEYS = (
    Key.Key_1, Key.Key_2, Key.Key_3, Key.Key_C, Key.Key_G, Key.Key_S, Key.Key_Space, Key.Key_Return, Key.Key_Escape,
    Key.Key_Tab, Key.Key_Up, Key.Key_Down, Key.Key_Left, Key.Key_Right, Key.Key_Delete, Key.Key_Backspace, Key.Key_F2,
)  # fmt: skip
WORDS = (
    "",
    "0",
    "1",
    "3",
    "-3",
    "+5",
    "99999999999",
    "a",
    "mo",
    "<b>x",
    "{actor}",
    "=1+1",
    "a&b",
    "3d6+2",
    "h",
    "W" * 150,
)
LEAVING = ("Quit", "Close Campaign")


class Monkey:
    """Makes random clicks, keys and menu choices in a window."""

    def __init__(self, window, folder, seed):
        self.window, self.folder, self.chance = window, folder, random.Random(seed)
        self.system = window.workspace.controller.system.id
        self.visits = Counter()
        self.trail = []
        self._files = []

    @patch.object(QDesktopServices, "openUrl", lambda url: True)  # a link must not start the user's browser
    def roam(self, actions):
        for _ in range(actions):
            self.visits[self.window.workspace.title if self.window.workspace else "Welcome"] += 1
            popup, modal = QApplication.activePopupWidget(), QApplication.activeModalWidget()
            if popup:
                self._in_popup(popup)
            elif isinstance(modal, QFileDialog):
                self._choose_file(modal)
            elif modal and (modal.inherits("QAbstractPrintDialog") or self.chance.random() < 0.1):
                modal.close()
            elif modal:
                self._poke(modal)
            else:
                self._in_window()
            settle()
        while other := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            other.close()
            settle()

    def _in_window(self):
        window, roll = self.window, self.chance.random()
        floating = [each for each in window.findChildren(QDialog) if each.isVisible()]
        if not window.workspace or window.workspace.controller.system.id != self.system:
            window.try_battle(self.system)
        elif roll < 0.04:
            # The page that it has seen least, so that a short run reaches them all.
            window.workspace.show_page(min(window.workspace.entries, key=self.visits.__getitem__))
        elif roll < 0.08:
            menus = window.menuBar().findChildren(QMenu)
            self._choose_from([action for menu in menus for action in menu.actions()])
        elif floating and roll < 0.5:
            dialog = self.chance.choice(floating)
            dialog.close() if roll < 0.13 else self._poke(dialog)
        else:
            self._poke(window.workspace.page)

    def _choose_from(self, actions):
        usable = [a for a in actions if a.isEnabled() and a.text() and not a.menu() and plain(a.text()) not in LEAVING]
        if usable:
            action = self.chance.choice(usable)
            self.trail.append(f"menu {action.text()}")
            action.trigger()

    def _in_popup(self, popup):
        if isinstance(popup, QMenu):
            actions = popup.actions()
            popup.close()
            self._choose_from(actions)
        else:
            for key in [Key.Key_Down] * self.chance.randrange(4) + [Key.Key_Return]:
                QTest.keyClick(popup.focusWidget() or popup, key)
            popup.close()

    def _choose_file(self, dialog):
        """Only ever in its own folder: a new name to save as, or something saved earlier to open."""
        self.trail.append(f"file {dialog.windowTitle()}")
        saved = [path for path in self._files if path.exists()]
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            self._files.append(self.folder / f"monkey {len(self._files)}.{dialog.defaultSuffix()}")
            path = self._files[-1]
        elif dialog.fileMode() == QFileDialog.FileMode.Directory:
            path = self.folder
        elif saved:
            path = self.chance.choice(saved)
        else:
            dialog.reject()
            return
        choose_path(dialog.parentWidget().window(), path)

    def _poke(self, root):
        chance = self.chance
        controls = [
            w for w in root.findChildren(QWidget) if isinstance(w, CONTROLS) and w.isVisible() and w.isEnabled()
        ]
        controls = [w for w in controls if w.window() is root.window()]
        control = chance.choice(controls or [root])
        name = control.accessibleName() or (control.text() if isinstance(control, QAbstractButton) else "")
        self.trail.append(f"{type(control).__name__} {name}")
        surface = control.viewport() if hasattr(control, "viewport") else control
        spot = QPoint(chance.randrange(max(1, surface.width())), chance.randrange(max(1, surface.height())))
        roll = chance.random()
        if roll < 0.15:
            # An inactive window still names a hidden control as its focus, which no real key could reach.
            focus = root.window().focusWidget()
            QTest.keyClick(focus if focus and focus.isVisible() else control, chance.choice(KEYS))
        elif isinstance(control, QLineEdit | QPlainTextEdit) and roll < 0.9:
            control.setFocus()
            control.selectAll()
            QTest.keyClicks(control, chance.choice(WORDS))
            QTest.keyClick(control, Key.Key_Return)
        elif isinstance(control, QAbstractItemView) and roll < 0.4:
            QTest.mouseClick(surface, LEFT, pos=spot)
            QTest.mouseDClick(surface, LEFT, pos=spot)
        else:
            QTest.mouseClick(surface, LEFT, pos=spot)


def main(actions, systems):
    from dicebeast_desktop.shell.app import Application

    faults = Counter()

    def note(fault):
        if not faults[fault]:
            print(f"{fault}\n  after: {monkey.trail[-6:]}", flush=True)
        faults[fault] += 1

    def qt_message(kind, _, text):
        if kind != QtMsgType.QtDebugMsg and "This plugin does not support" not in text:
            note(f"Qt warning: {text}")

    with tempfile.TemporaryDirectory() as folder:
        os.environ["DICEBEAST_DATA"] = folder
        ifaddr.get_adapters = list  # so that Invite players listens on loopback alone
        app = Application(Path(folder) / "settings.ini")
        sys.excepthook = lambda _, error, __: note("".join(traceback.format_exception(error, limit=-4)))
        qInstallMessageHandler(qt_message)
        app.window.show()
        for system in systems:
            app.settings.speed, app.settings.folder = 0.0, folder
            app.window.try_battle(system)
            monkey = Monkey(app.window, Path(tempfile.mkdtemp(dir=folder)), system + os.environ.get("SEED", ""))
            run_guarded(partial(monkey.roam, actions))
            print(f"{system}: {actions:,} actions; by page {dict(monkey.visits)}", flush=True)
        app.window.close()
    print(f"{faults.total()} exceptions and Qt warnings")
    return bool(faults)


if __name__ == "__main__":
    from dicebeast.systems import SYSTEMS

    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 2000, sys.argv[2:] or SYSTEMS))
