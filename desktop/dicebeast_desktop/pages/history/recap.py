"""Shows a battle's recap as it will be posted, to copy or to save."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QComboBox, QDialog, QPlainTextEdit, QWidget

from dicebeast.battle.battle import Battle
from dicebeast.between_battles.recap import MARKUPS, Recap, gm_recap, players_recap
from dicebeast.exchange.files import write_file
from dicebeast_desktop.settings import Settings
from dicebeast_desktop.widgets import button, column, label, named, row
from dicebeast_desktop.widgets.files import choose_save


class _Reader(NamedTuple):
    """Whom a recap is for, and the function that writes it for them."""

    name: str
    about: str
    retell: Callable[[Battle], Recap]


_READERS = (
    _Reader("For players", "Only what the audience could see.", players_recap),
    _Reader("For the GM", "Everything, secrets and arithmetic included.", gm_recap),
)


class RecapDialog(QDialog):
    """Shows a recap for the players or the GM, in Markdown or BBCode."""

    def __init__(self, settings: Settings, battle: Battle, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Recap")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._settings = settings
        self._recap = cache(lambda reader: _READERS[reader].retell(battle))
        self._reader, self._markup = named(QComboBox(), "Who will read it"), named(QComboBox(), "Format")
        self._reader.addItems([reader.name for reader in _READERS])
        self._markup.addItems([markup.name for markup in MARKUPS])
        self._about, self._done = label(role="muted"), label(role="good")
        self._text = named(QPlainTextEdit(readOnly=True), "Recap text")
        buttons = button("Close", self.reject), button("Save…", self._save), button("Copy", self._copy, "primary")
        choices = row(self._reader, self._markup, self._about, None)
        self.setLayout(column(choices, self._text, row(self._done, None, *buttons), spacing=10, margin=16))
        self.resize(720, 560)
        for box in (self._reader, self._markup):
            box.currentIndexChanged.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        reader = self._reader.currentIndex()
        self._about.setText(_READERS[reader].about)
        self._text.setPlainText(MARKUPS[self._markup.currentIndex()].write(self._recap(reader)))
        self._done.clear()

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._text.toPlainText())
        self._done.setText("Copied")

    def _save(self) -> None:
        markup, title = MARKUPS[self._markup.currentIndex()], self._recap(self._reader.currentIndex()).title
        kinds, name, text = f"{markup.name} (*.{markup.suffix})", f"{title}.{markup.suffix}", self._text.toPlainText()
        choose_save(self, self._settings, "Save the recap", kinds, name, lambda path: write_file(path, text.encode()))
