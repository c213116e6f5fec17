"""The log: every roll's arithmetic, in plain words. A click on a line goes back to it."""

import re

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QResizeEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextBrowser

from dicebeast.battle.battle import Battle
from dicebeast.battle.events import Event, Kind
from dicebeast.battle.views import card_of
from dicebeast.live.notes import Reminder, reminders_of
from dicebeast.words import left_to_right
from dicebeast_desktop.show.revealing import counts_hp
from dicebeast_desktop.widgets import theme

# Reading only the latest steps keeps a long battle as quick to open as a short one.
STEPS_AT_A_TIME, FEWEST_STEPS = 24, 8
MOST_LINES = 3000
_EARLIER = -2  # stands in for a step's number on the line that shows more
# A line never wraps within " = 12", "9 → 5" or "+ 2 Atk", nor just before a last number.
_UNBROKEN = re.compile(r" [=→] |[+−] \d+ (?=\w)| \d+$")


class BattleLog(QTextBrowser):
    """Writes each event as the board shows it, and reads earlier ones from the saved steps."""

    step_clicked = Signal(int)
    reminder_clicked = Signal(object)  # a Reminder

    def __init__(self, pins: bool = False) -> None:
        """With `pins`, each reminder of what is left to the GM offers to be pinned."""
        super().__init__()
        self._pins = pins
        self._reminders: list[Reminder] = []  # a link's address is a place in this list
        self.setOpenLinks(False)
        self.setAccessibleName("Battle log")
        self.setUndoRedoEnabled(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.document().setDocumentMargin(0)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self._battle: Battle | None = None
        self._first = 0
        self._last = -1  # the latest step that has been written
        self._told: list[Event] | None = None  # as much of that step as the board has shown, if it was played

    def follow(self, battle: Battle, number: int) -> None:
        """Shows the battle up to this step, keeping the lines that are still true."""
        first = max(0, number + 1 - STEPS_AT_A_TIME)
        whole = self._last if self._told is None else self._last - 1
        self._told = None
        too_few_left = self._first > max(0, number - FEWEST_STEPS)
        if battle is not self._battle or too_few_left or whole < first:
            self._battle = battle
            self._fill(first, number + 1)
        else:
            self._cut_after(min(number, whole))
            self._read(self._last + 1, number + 1)
        self._scroll_to_end()

    def begin_step(self, number: int) -> None:
        """The events that `add` is given next are this step's."""
        if self.document().blockCount() > MOST_LINES:
            self._fill(max(0, number - STEPS_AT_A_TIME), stop=number)
        self._last, self._told = number, []

    def add(self, event: Event) -> None:
        if self._told is not None:
            self._told.append(event)
        self._write(self._last, event)
        self._scroll_to_end()

    def _fill(self, first: int, stop: int) -> None:
        self.clear()
        self._reminders.clear()
        self._first = first
        if first:
            self._add_line(_EARLIER, "Show earlier…", theme.colours().info)
        self._read(first, stop)

    def _rewrite(self, first: int) -> None:
        """Goes no further than before, or it would give away dice that are still in the air."""
        last = self._last
        self._fill(first, stop=last + 1 if self._told is None else last)
        self._last = last
        for event in self._told or ():
            self._write(last, event)

    def _read(self, start: int, stop: int) -> None:
        assert self._battle
        for number, step in enumerate(self._battle.store.steps(start, stop), start):
            for event in step.events:
                self._write(number, event)
        self._last = stop - 1

    def _cut_after(self, number: int) -> None:
        block = self.document().lastBlock()
        while block.userState() > number:
            block = block.previous()
        kept = block.userState()
        cursor = QTextCursor(block)
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        cursor.block().setUserState(kept)
        self._last = min(self._last, number)

    def _write(self, number: int, event: Event) -> None:
        if not (event.text and self._battle):
            return
        text = event.sentence([entrant.name for entrant in self._battle.setup.entrants])
        if event.hp is not None and event.amount and _counts_hp(self._battle, event.target):
            before = event.hp + (event.amount if event.kind is Kind.HURT else -event.amount)
            text += f" ({before} → {event.hp})"
        text = _UNBROKEN.sub(lambda part: part[0].replace(" ", "\N{NO-BREAK SPACE}"), text)
        gap = {Kind.ROUND: 16, Kind.ACT: 8, Kind.THROW: 8, Kind.OVERRULE: 8, Kind.END: 12}.get(event.kind, 3)
        self._add_line(number, text, _colour_of(event), bold=gap > 3, gap=gap)
        for reminder in reminders_of(self._battle, number, event):
            self._add_reminder(number, reminder)

    def _add_reminder(self, number: int, reminder: Reminder) -> None:
        colours = theme.colours()
        self._add_line(number, f"For you, {reminder.name}: {reminder.text.rstrip('.')}. ", colours.accent_text, gap=3)
        if self._pins:
            cursor = QTextCursor(self.document())
            cursor.movePosition(QTextCursor.MoveOperation.End)
            link = cursor.charFormat()
            link.setAnchor(True)
            link.setAnchorHref(str(len(self._reminders)))
            link.setFontUnderline(True)
            link.setForeground(QColor(colours.info))
            cursor.insertText("Pin\N{NO-BREAK SPACE}it…", link)
            self._reminders.append(reminder)

    def _add_line(self, number: int, text: str, colour: str, bold: bool = False, gap: int = 0) -> None:
        letters, spacing = QTextCharFormat(), QTextBlockFormat()
        letters.setForeground(QColor(colour))
        letters.setFont(theme.font(self.font().pixelSize() - (0 if bold else 1), bold))
        spacing.setTopMargin(gap)
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        if not self.document().isEmpty():
            cursor.insertBlock(spacing)
        cursor.insertText(left_to_right(text), letters)
        cursor.block().setUserState(number)

    def _scroll_to_end(self) -> None:
        self.moveCursor(QTextCursor.MoveOperation.End)
        self.ensureCursorVisible()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        super().mouseReleaseEvent(event)
        on_a_line = point.y() + self.verticalScrollBar().value() <= self.document().size().height()
        if event.button() != Qt.MouseButton.LeftButton or self.textCursor().hasSelection() or not on_a_line:
            return
        number = self.cursorForPosition(point).block().userState()
        if link := self.anchorAt(point):
            self.reminder_clicked.emit(self._reminders[int(link)])
        elif number == _EARLIER:
            self._rewrite(max(0, self._first - 10 * STEPS_AT_A_TIME))
            self.verticalScrollBar().setValue(0)
        elif number >= 0:
            self.step_clicked.emit(number)

    def resizeEvent(self, event: QResizeEvent) -> None:
        bar = self.verticalScrollBar()
        at_end = bar.value() == bar.maximum()
        super().resizeEvent(event)
        if at_end:
            self._scroll_to_end()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange) and getattr(self, "_battle", None):
            self._rewrite(self._first)
            self._scroll_to_end()


def _counts_hp(battle: Battle, fighter: int) -> bool:
    return counts_hp(card_of(battle.rules, battle.state, battle.state.fighters[fighter]))


def _colour_of(event: Event) -> str:
    colours = theme.colours()
    if event.kind is Kind.CONDITION and event.tone not in ("", "good"):
        tone = theme.tone(event.tone)
        return (tone if colours is theme.DARK else tone.darker(210)).name()
    return {
        Kind.ROUND: colours.muted,
        Kind.WORKING: colours.muted,
        Kind.HURT: colours.bad,
        Kind.FAINT: colours.bad,
        Kind.HEAL: colours.good,
        Kind.CAUGHT: colours.good,
        Kind.BUFF: colours.info,
        Kind.CONDITION: colours.info,
        Kind.FLOURISH: colours.accent_text,
        Kind.SPECTACULAR: colours.accent_text,
        Kind.GM_DECIDES: colours.accent_text,
        Kind.OVERRULE: colours.accent_text,
        Kind.END: colours.accent_text,
    }.get(event.kind, colours.text)
