"""One formula of the workbench: its title, its box, and its help or its mistake."""

from collections.abc import Mapping

from pydantic import ValidationError
from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from dicebeast.content.records import Options
from dicebeast.content.shapes import title
from dicebeast.content.validation import plain_reason
from dicebeast.dice.formula import FormulaError
from dicebeast.dice.formula.tree import Place
from dicebeast_desktop.pages.editors.schema import description
from dicebeast_desktop.settings import Settings
from dicebeast_desktop.widgets import column, follow_text_size, label, named, row, set_role
from dicebeast_desktop.widgets.formula_edit import FormulaEdit


class FormulaRow(QWidget):
    """Edits one formula. What is typed stays, right or wrong, until the saved formula changes."""

    focused = Signal()  # or typed in

    def __init__(self, settings: Settings, options: Options, name: str, names: Mapping[str, str]) -> None:
        super().__init__()
        self.name, self.names = name, names
        self.title, self._help = title(type(options), name), description(type(options), name)
        self._options = options
        self.box = named(FormulaEdit(getattr(options, name), names, check=self._check), self.title)
        self.box.setCursorPosition(0)
        self._heading, self.note = label(self.title, wrap=True), label(self._help, "help", wrap=True)
        self._whole = label("", "muted", wrap=True)
        self._heading.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._heading.setContentsMargins(0, 7, 0, 0)
        follow_text_size(self, settings, lambda em: self._heading.setFixedWidth(7 * em))
        self.setLayout(row(self._heading, column(self.box, self._whole, self.note, spacing=1)))
        self.box.mistake_changed.connect(self._explain)
        self.box.textChanged.connect(self._show_whole)
        self.box.textEdited.connect(self.focused)
        self.box.installEventFilter(self)

    def typed(self) -> str | None:
        """The formula in the box, or None if the rules would refuse it."""
        try:
            self._check(self.box.text())
        except FormulaError:
            return None
        return self.box.text().strip()

    def show_options(self, options: Options, overwrite: bool = False) -> None:
        saved = getattr(options, self.name)
        if (overwrite or saved != getattr(self._options, self.name)) and saved != self.box.text().strip():
            self.box.setText(saved)
            self.box.setCursorPosition(0)
        self._options = options

    def mark_current(self, current: bool) -> None:
        set_role(self._heading, "keyword" if current else "")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.FocusIn:
            self.focused.emit()
        elif event.type() is QEvent.Type.Resize:
            self._show_whole()
        return False

    def _check(self, text: str) -> None:
        try:
            self._options.changed(**{self.name: text})
        except ValidationError as error:
            raise FormulaError(plain_reason(self.title, error.errors()[0]), Place(0, len(text))) from error

    def _explain(self, mistake: str) -> None:
        self.note.setText(f"⚠ {mistake}" if mistake else self._help)
        set_role(self.note, "mistake" if mistake else "help")

    def _show_whole(self) -> None:
        """A formula that is longer than its box is written out beneath it."""
        text = self.box.text()
        self._whole.setText(text)
        self._whole.setVisible(self.box.fontMetrics().horizontalAdvance(text) > self.box.width() - 14)
