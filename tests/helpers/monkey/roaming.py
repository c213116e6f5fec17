"""Seeded random clicks, keys and menu choices, which lean towards whatever has been tried least."""

import random
import time
import traceback
from collections import Counter
from functools import partial
from unittest.mock import patch

from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QMenu,
    QTabBar,
    QWidget,
)

from dicebeast_desktop.widgets.background import TaskRunner
from helpers.monkey import controls
from helpers.monkey.checks import faults_on_button, faults_shown
from helpers.monkey.files import Files
from helpers.window.clicks import find_button, plain, settle

_WAYS_OUT = ("Cancel", "Close", "Close Campaign", "Done", "Later", "New Campaign…", "Open…", "Restore…")
_PLAYING_ON = ("Let the computer choose", "Continue", "I'm ready to choose", "Roll it for me", "Flip it for me")


class Reach:
    """Where monkeys have been. Those that share one go on to what the others have missed."""

    def __init__(self):
        self.actions = Counter()  # by page or dialog
        self.dialogs = set()  # the classes of those that were open
        self.offered, self.tried = set(), Counter()  # controls, tabs and menu entries, as (place, name)


class Monkey:
    """Works a window at random, and passes each fault that it sees to `report`."""

    def __init__(self, window, folder, seed, report, reach=None, patience=0.0):
        """`patience` is how many seconds it may wait for work in the background, such as a simulation."""
        self.window, self.chance, self._report, self._patience = window, random.Random(seed), report, patience
        self.home = window.workspace.controller.campaign.path  # it comes back here after opening another campaign
        self.files = Files(window.workspace.controller.campaign, folder, self.chance)
        self.visits = Counter()  # actions, by page or dialog
        self.reach = reach or Reach()
        self.trail = []
        self._on_show = {}  # the names that each place offered last time
        self._place, self._within = "", None
        self._playing_on = 0

    @patch.object(QDesktopServices, "openUrl", lambda url: True)  # a link must not start the user's browser
    def roam(self, actions, within=None):
        """`within` keeps it to one part of a page, and to Undo and Redo."""
        self._within = within
        settle()  # the campaign before this one is deleted by the event loop, before a user could do anything
        for _ in range(actions):
            try:
                self._act()
                settle()
                self._wait_for_work()
            except Exception:  # PySide hands on what an event handler raises
                self._report(traceback.format_exc(limit=-8, chain=False))
        while other := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            other.close()
            settle()

    def _act(self):
        popup, modal = QApplication.activePopupWidget(), QApplication.activeModalWidget()
        if popup:
            self._in_popup(popup)
        elif isinstance(modal, QFileDialog):
            self._choose_file(modal)
        elif modal:
            self._in_dialog(modal)
        elif self._within:
            self._place = type(self._within).__name__
            self._undo_or_redo() if self.chance.random() < 0.03 else self._use_something(self._within)
        else:
            self._in_window()
        self.visits[self._place] += 1
        self.reach.actions[self._place] += 1

    def _in_window(self):
        window, workspace, roll = self.window, self.window.workspace, self.chance.random()
        self._place = workspace.title if workspace else "Welcome"
        floating = [each for each in window.findChildren(QDialog) if each.isVisible()]
        away = not workspace or workspace.controller.campaign.path != self.home
        if away and self.chance.random() < (0.1 if workspace else 0.4):
            self.trail.append("go home")
            window.open_campaign(self.home)
        elif not workspace:
            self._use_something(window)
        elif self._playing_on and (onward := next(filter(None, map(partial(find_button, window), _PLAYING_ON)), None)):
            self._playing_on -= 1
            self._use(onward)
        elif floating and self.chance.random() < 0.6:
            self._in_dialog(self.chance.choice(floating))
        elif roll < 0.045:
            # The pages that have the most to do are visited for longer.
            title = min(workspace.entries, key=lambda page: self.visits[page] / _SHARES.get(page, 1))
            self.trail.append(f"page {title}")
            workspace.show_page(title)
        elif roll < 0.1:
            self._place = "Menu bar"
            self._choose_entry(window.menuBar())
        elif roll < 0.17:
            self._undo_or_redo()
        elif roll < 0.18:
            self._drop_file(workspace)
        elif roll < 0.21 and workspace.title == "Battle":
            self._playing_on = self.chance.choice((3, 10, 60))
            self._use_something(workspace)
        else:
            self._playing_on = 0
            self._use_something(workspace)

    def _in_dialog(self, dialog):
        self.reach.dialogs.add(type(dialog))
        self._place = dialog.windowTitle() if type(dialog) is QDialog else type(dialog).__name__
        known = self.visits[self._place] > 2 * len(self._on_show.get(self._place, "?"))
        if dialog.inherits("QAbstractPrintDialog") or self.chance.random() < (0.2 if known else 0.03):
            self.trail.append(f"close {self._place}")
            dialog.close()
        else:
            self._use_something(dialog)

    def _use_something(self, root):
        root.window().activateWindow()  # or no box would gain or lose the focus
        shown = [each for each in root.findChildren(QWidget) if each.isVisible() and each.window() is root.window()]
        for fault in faults_shown(shown):
            self._report(fault)
        focus, roll = root.window().focusWidget(), self.chance.random()
        # An inactive window still names a hidden control as its focus, which no real key could reach.
        focus = focus if focus and focus.isVisible() else root
        if roll < (0.25 if isinstance(root, QDialog) else 0.08):
            key = self.chance.choice(controls.KEYS)
            self.trail.append(f"{key.name} in {controls.name_of(focus)}")
            QTest.keyClick(focus, key)
        elif roll < 0.7 and controls.is_typed_in(focus) and _is_cell_editor(focus):
            self._use(focus)
        else:
            self._do_one([way for each in shown if each.isEnabled() for way in self._ways_to_use(each)])

    def _ways_to_use(self, widget):
        """Each is a name, and a function that does it."""
        if isinstance(widget, QTabBar):
            for tab in filter(widget.isTabVisible, range(widget.count())):
                if tab != widget.currentIndex():
                    yield f"tab {plain(widget.tabText(tab))}", partial(widget.setCurrentIndex, tab)
        elif controls.is_control(widget) and widget.property("role") != "nav":
            yield controls.name_of(widget), partial(self._use, widget)
            if widget.contextMenuPolicy() == Qt.ContextMenuPolicy.ActionsContextMenu:
                yield from self._entries(widget)  # a real right click would wait for the menu to close
            elif widget.contextMenuPolicy() == Qt.ContextMenuPolicy.CustomContextMenu:
                yield "right click", partial(widget.customContextMenuRequested.emit, widget.rect().center())

    def _do_one(self, ways):
        """The likeliest are those tried least, and those that have just appeared. Leaving is unlikely."""

        def weight(name):
            liking = 0.15 if name in _WAYS_OUT else 1 if name in before else 5
            return liking / alike[name] / (0.2 + reach.tried[place, name])

        if ways:
            place, reach, alike = self._place, self.reach, Counter(name for name, _ in ways)
            before, self._on_show[place] = self._on_show.get(place, alike), alike
            reach.offered |= {(place, name) for name in alike}
            name, do = self.chance.choices(ways, [weight(name) for name, _ in ways])[0]
            reach.tried[place, name] += 1
            self.trail.append(f"{place}: {name[:40]}")
            do()

    def _use(self, control):
        if typed := controls.use(control, self.chance):
            self.trail.append(f"typed {typed}")

    def _entries(self, menu):
        if isinstance(menu, QMenu) and not menu.isVisible():
            menu.aboutToShow.emit()
        submenus = {each.menuAction(): each for each in menu.findChildren(QMenu)}
        for action in menu.actions():
            for fault in faults_on_button(action.text()):
                self._report(fault)
            if not (action.isEnabled() and action.isVisible() and action.text()) or plain(action.text()) == "Quit":
                continue
            if action in submenus:
                yield from self._entries(submenus[action])
            else:
                yield plain(action.text()), action.trigger

    def _choose_entry(self, menu):
        entries = list(self._entries(menu))
        self._do_one([(name, do) for name, do in entries if not name.startswith(("Undo", "Redo"))])

    def _undo_or_redo(self):
        """Several times over, so as to reach back past what other pages have done."""
        verb = self.chance.choice(("&Undo", "&Undo", "&Redo"))
        actions = [action for menu in self.window.menuBar().findChildren(QMenu) for action in menu.actions()]
        action = next(each for each in actions if each.text().startswith(verb))
        for _ in range(self.chance.choice((1, 1, 2, 4))):
            if action.isEnabled() and not QApplication.activeModalWidget():
                self.trail.append(plain(action.text()))
                action.trigger()
                settle()

    def _in_popup(self, popup):
        if isinstance(popup, QMenu):
            entries = list(self._entries(popup))
            popup.hide()
            before = self._on_show.get(self._place)
            self._do_one(entries)
            self._on_show[self._place] = before or {}
            return
        view = popup.findChild(QAbstractItemView) if isinstance(popup.parentWidget(), QComboBox) else popup
        if isinstance(view, QAbstractItemView) and (rows := view.model().rowCount()):
            view.setCurrentIndex(view.model().index(self.chance.randrange(rows), 0))
            self.trail.append(f"pick {view.currentIndex().data()}")
        QTest.keyClick(popup.focusWidget() or popup, Qt.Key.Key_Return)
        popup.close()

    def _choose_file(self, chooser):
        path = self.files.answer(chooser)
        self.trail.append(f"{chooser.windowTitle()}: {path.name}")
        chooser.findChild(QWidget, "fileNameEdit").setText(str(path))
        chooser.accept()

    def _drop_file(self, workspace):
        takers = [each for each in workspace.findChildren(QWidget) if each.isVisible() and each.acceptDrops()]
        path, taker = self.files.any(), self.chance.choice([workspace, *filter(_is_ours, takers)])
        self.trail.append(f"drop {path.name} on {type(taker).__name__}")
        controls.drop(path, taker)

    def _wait_for_work(self):
        """Only sometimes, so that work is both seen to its end and interrupted."""
        if self._patience and self.chance.random() < 0.2:
            until = time.monotonic() + self._patience
            while time.monotonic() < until and any(each.busy for each in self.window.findChildren(TaskRunner)):
                time.sleep(0.03)
                settle()


_SHARES = {"Battle": 4, "Encounters": 3, "Trainers": 3, "Species": 1.5, "Lab": 1.5, "House Rules": 2, "History": 0.5}


def _is_ours(widget):
    return type(widget).__module__.startswith("dicebeast")


def _is_cell_editor(box):
    return isinstance(box.parentWidget().parentWidget(), QAbstractItemView)
