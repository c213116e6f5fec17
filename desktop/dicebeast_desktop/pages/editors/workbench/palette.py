"""Buttons that put names, dice and functions into a formula."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QMenu, QPushButton

from dicebeast_desktop.widgets import button, clear, column, label, named
from dicebeast_desktop.widgets.flow import FlowLayout
from dicebeast_desktop.widgets.menu_buttons import add_entry, menu_button

_DICE = {
    "d20": "One die, of any size.",
    "2d6": "The sum of several.",
    "2d20kh1": "Roll two, and keep the highest.",
    "2d20kl1": "Roll two, and keep the lowest.",
    "6d6cs>=4": "Count the dice that show 4 or more.",
    "d6!": "A top face is rolled again and added.",
}
_FUNCTIONS = {
    "max(, )": "The greatest of them.",
    "min(, )": "The least of them.",
    "if(, , )": "A test, the value if it is so, and the value if not.",
    "abs()": "Without its sign.",
}


class Palette(QFrame):
    """Buttons that insert words into a formula. Names with one prefix, such as "user.", share a menu."""

    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._heading, self._words = label("", "help"), FlowLayout(spacing=4)
        self.setLayout(column(self._heading, self._words, spacing=4, margin=8))

    def offer(self, formula: str, names: Mapping[str, str]) -> None:
        self._heading.setText(f"Click to put into {formula}")
        clear(self._words)
        menus: dict[str, dict[str, str]] = {}
        for name, meaning in names.items():
            if "." in name:
                menus.setdefault(name.partition(".")[0], {})[name] = meaning
            else:
                self._add(named(button(name, partial(self.chosen.emit, name), "word", meaning), f"Insert {name}"))
        for title, words in {**menus, "Dice": _DICE, "Functions": _FUNCTIONS}.items():
            self._add(menu_button(title, "", partial(self._fill, words), "word"))

    def _add(self, word: QPushButton) -> None:
        word.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the formula keeps its cursor
        self._words.addWidget(word)

    def _fill(self, words: Mapping[str, str], menu: QMenu) -> None:
        for word, meaning in words.items():
            add_entry(menu, f"{word}\t{meaning}", partial(self.chosen.emit, word))
