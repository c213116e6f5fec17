"""A line in which to type a formula."""

import re
from collections.abc import Callable, Iterable

from PySide6.QtCore import QPointF, QStringListModel, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QCompleter, QLineEdit, QListView

from dicebeast.dice.formula import FUNCTIONS, Formula, FormulaError, parse
from dicebeast_desktop.widgets import named, theme

_PAUSE_MS = 700  # a formula is nearly always wrong while it is half typed
_WORD_BEFORE = re.compile(r"(?<![\w.])[a-z_][\w.]*$", re.IGNORECASE)
_REST_OF_WORD = re.compile(r"[\w.]*")
_CHOOSING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab)


class FormulaEdit(QLineEdit):
    """Completes names, and underlines a mistake without touching the typing. Its owner shows the sentence."""

    mistake_changed = Signal(str)  # the sentence, or "" once it is gone

    def __init__(
        self, text: str = "", names: Iterable[str] = (), dice: bool = True, check: Callable[[str], None] | None = None
    ) -> None:
        """`check` may raise a FormulaError for a formula that reads well and still will not do."""
        super().__init__(text)
        self._check = check
        self.mistake: FormulaError | None = None
        self._names, self._dice = tuple(names), dice
        self._pause = QTimer(self, interval=_PAUSE_MS, singleShot=True)
        self._pause.timeout.connect(self._check_unless_choosing)
        self._matches = QStringListModel(self)
        self._list = named(QListView(), "Names")
        self._list.setStyleSheet("QListView { background: palette(base); border: 1px solid palette(highlight); }")
        self._list.clicked.connect(self._complete)
        self._completer = QCompleter(self._matches, self)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._completer.setPopup(self._list)
        self._completer.setWidget(self)
        self.textChanged.connect(self._start_again)
        self.textEdited.connect(self._offer_names)

    def allow(self, names: Iterable[str], dice: bool = True) -> None:
        """Changes what the formula may use."""
        self._names, self._dice = tuple(names), dice
        self._start_again()

    def formula(self) -> Formula | None:
        """What is typed, or None after showing its mistake."""
        self._pause.stop()
        try:
            formula = parse(self.text(), self._names, self._dice)
            if self._check:
                self._check(self.text())
        except FormulaError as mistake:
            self.show_mistake(mistake)
            return None
        self.show_mistake(None)
        return formula

    def show_mistake(self, mistake: FormulaError | None) -> None:
        """Underlines and explains a mistake.

        The owner may also call it for one that shows only when the formula is rolled.
        """
        if mistake is self.mistake:
            return
        self.mistake = mistake
        sentence = str(mistake or "")
        self.setAccessibleDescription(sentence)
        self.setProperty("invalid", bool(mistake))
        self.style().polish(self)
        self.update()
        self.mistake_changed.emit(sentence)

    def put_in(self, word: str) -> None:
        """Types a word at the cursor, or at the end if the keyboard is elsewhere. The cursor goes inside brackets."""
        if not self.hasFocus():
            self.end(False)
            self.setFocus()
        self.insert("")  # in place of any selection
        before, after = self._around_cursor()
        word = " " * bool(re.search(r"[^\s(]$", before)) + word + " " * bool(re.match(r"\w", after))
        self.insert(word)
        if "(" in word:
            self.cursorBackward(False, len(word) - word.index("(") - 1)
        self._list.hide()

    def _start_again(self) -> None:
        self.show_mistake(None)
        self._pause.start()

    def _check_unless_choosing(self) -> None:
        if self._list.isVisible():
            self._pause.start()
        elif self.text().strip():
            self.formula()

    def _around_cursor(self) -> tuple[str, str]:
        # Qt counts UTF-16 units, and Python whole characters.
        before = self.text().encode("utf-16-le")[: 2 * self.cursorPosition()].decode("utf-16-le", "ignore")
        return before, self.text()[len(before) :]

    def _offer_names(self) -> None:
        word = _WORD_BEFORE.search(self._around_cursor()[0])
        typed = word[0].lower() if word else ""
        choices = [*self._names, *(f"{function}(" for function in FUNCTIONS)]
        # Any part of a name can be begun: "hp" finds "user.hp" and "user.max_hp".
        matches = [name for name in choices if typed and re.search(rf"(^|[._]){re.escape(typed)}", name)]
        if not matches or typed in choices:
            self._list.hide()
            return
        self._matches.setStringList(sorted(matches, key=lambda name: not name.startswith(typed)))
        self._completer.complete()
        self._list.setCurrentIndex(self._list.model().index(0, 0))

    def _complete(self) -> None:
        name = self._list.currentIndex().data()
        before, after = self._around_cursor()
        if name and (word := _WORD_BEFORE.search(before)) and (rest := _REST_OF_WORD.match(after)):
            self.setSelection(self.cursorPosition() - len(word[0]), len(word[0]) + len(rest[0]))
            self.insert(name)
        self._list.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._list.isVisible() and event.key() in _CHOOSING_KEYS:
            self._complete()
        elif self._list.isVisible() and event.key() == Qt.Key.Key_Escape:
            self._list.hide()
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """While names are offered, Tab takes one."""
        return not self._list.isVisible() and super().focusNextPrevChild(forward)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.mistake:
            return
        # Only the cursor's place is known, however the text is scrolled, so the rest is measured from it.
        cursor, width = self.cursorRect(), QFontMetricsF(self.font()).horizontalAdvance
        origin = cursor.center().x() + 1 - width(self._around_cursor()[0])
        left, right = (origin + width(self.text()[:at]) for at in self.mistake.place)
        right = min(max(right, left + width("0")), self.width())
        zigzag = [QPointF(x, cursor.bottom() + x % 4 - 1) for x in range(max(0, int(left)) // 2 * 2, int(right) + 2, 2)]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.colours().bad), 1.4))
            painter.drawPolyline(zigzag)
