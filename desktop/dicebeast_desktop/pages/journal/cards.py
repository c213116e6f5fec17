"""One entry of the journal."""

import re
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QPlainTextEdit, QPushButton, QSizePolicy

from dicebeast import limits
from dicebeast.battle.view_model import look_of
from dicebeast.campaign.edits import Edit
from dicebeast.content.journal import Entry
from dicebeast.content.records import Species
from dicebeast.solo.journal import TOPICS
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.encounters.faces import Face
from dicebeast_desktop.pages.journal.fight_dialog import FightDialog, anyone_can_fight
from dicebeast_desktop.pages.journal.loot_dialog import ask_for_loot, can_take_loot
from dicebeast_desktop.scene.portraits import portrait
from dicebeast_desktop.widgets import (
    Part,
    button,
    column,
    follow_text_size,
    frame,
    label,
    message,
    named,
    row,
    theme,
)
from dicebeast_desktop.widgets.flow import FlowLayout

_PORTRAIT = 84
_LONG_WORD = re.compile(r"\w{20}(?=\w)")


class NoteBox(QPlainTextEdit):
    """A box for a note of several lines. Ctrl+Enter finishes it."""

    finished = Signal()

    def __init__(self, name: str, lines: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._lines = lines

    def sizeHint(self) -> QSize:
        return QSize(200, self._lines * self.fontMetrics().lineSpacing() + 22)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def note(self) -> str | None:
        """What was typed, or None after saying why it cannot be kept."""
        text = self.toPlainText().strip()
        if len(text) > limits.NOTES_LENGTH:
            message(self, f"A note holds up to {limits.NOTES_LENGTH:,} characters. Split this one in two.")
            return None
        return text

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if entered and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.finished.emit()
        else:
            super().keyPressEvent(event)


def prose(text: str, role: str = "") -> QLabel:
    """A label for a user's words, which wraps and never widens the page."""
    # A label breaks only between words, so a very long one is given unseen spaces.
    made = label(_LONG_WORD.sub("\\g<0>\N{ZERO WIDTH SPACE}", text), role, wrap=True)
    made.setMinimumWidth(1)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    if not text:
        made.hide()
    return made


class EntryCard(QFrame):
    """Shows one journal entry, with buttons to add a note to it, delete it or follow it up."""

    twist_wanted = Signal(str)  # the entry's id
    plot_wanted = Signal(str)  # the question
    note_opened = Signal(str)  # the entry's id

    def __init__(self, controller: CampaignController, entry: Entry) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.controller, self.entry = controller, entry
        self._note = prose(entry.note)
        self._box = NoteBox("This entry's note", 4)
        self._box.finished.connect(self.commit)
        saving = row(None, button("Cancel", self._close_box), button("Save", self.commit, "primary"))
        self.editor = frame(column(self._box, saving), "")
        self.editor.hide()

        heading = row(
            label(f"{TOPICS[entry.topic]} · Day {entry.day}", "help"),
            None,
            button("Edit" if entry.note else "Add a note", self._open_box, "quiet"),
            button("Delete", self._delete, "quiet", "Undo brings it back."),
            spacing=0,
        )
        self.setLayout(column(heading, *self._result(), self._note, self.editor, spacing=5))
        self.setContentsMargins(14, 6, 10, 12)

    def commit(self) -> None:
        if self.editor.isHidden() or (note := self._box.note()) is None:
            return
        if note == self.entry.note:
            self._close_box()
        elif not note and self.entry.topic == "note":
            self._delete()
        elif entry := self.controller.campaign.find(Entry, self.entry.id):
            self.controller.apply(Edit("Edit a note", [entry.changed(note=note)]))

    def _result(self) -> list[Part]:
        entry = self.entry
        result, question = prose(entry.result, "heading"), prose(entry.question)
        if entry.tone:
            result.setProperty("role", "good" if entry.tone == "good" else "error")
            follow_text_size(result, self.controller.settings, lambda em: result.setFont(theme.font(em + 5, bold=True)))
        facts = QGridLayout()
        for place, (category, word) in enumerate(entry.facts):
            tile = column(prose(category, "help"), prose(word, "heading"), spacing=0, margin=8)
            facts.addWidget(frame(tile), 0, place)
            facts.setColumnStretch(place, max(8, len(category), len(word)))  # even, unless a word needs more
        working = prose(entry.working, "help")
        if entry.topic == "scene":
            return self._scene(result, question, facts, working)
        if species := self.controller.campaign.find(Species, entry.foe):  # of a catch or an evolution
            line = row(Face(look_of(species), self.controller.campaign.picture, 56), result, spacing=12)
            line.setStretch(1, 1)
            return [line]
        parts: list[Part] = [question, result, facts, working]
        if entry.twist:
            parts.append(row(button("Roll two facts", partial(self.twist_wanted.emit, entry.id)), None))
        return parts

    def _scene(self, result: QLabel, question: QLabel, facts: QGridLayout, working: QLabel) -> list[Part]:
        ask = button("Ask this of the plot", partial(self.plot_wanted.emit, self.entry.question))
        buttons = FlowLayout()
        top = row(spacing=12)
        if foe := self.controller.campaign.find(Species, self.entry.foe):
            picture = named(QLabel(), foe.name)
            picture.setPixmap(
                portrait(look_of(foe), _PORTRAIT, self.devicePixelRatioF(), self.controller.campaign.picture)
            )
            top.addWidget(picture)
            for each in self._fight_buttons():
                buttons.addWidget(each)
        buttons.addWidget(ask)
        after = [prose(self.entry.outcome, "heading"), *map(prose, self.entry.loot)]
        top.addLayout(column(None, result, question, None, spacing=3), 1)
        return [top, facts, working, *after, buttons]

    def _fight_buttons(self) -> list[QPushButton]:
        entry, controller = self.entry, self.controller
        help = "Set the foes, see the odds and fight. The computer chooses and rolls for them."
        buttons = [button("Fight again…" if entry.outcome else "Fight it…", self._fight, help=help)]
        if (battle := entry.battle) is not None:
            buttons.append(button("Go to the fight", partial(controller.open_battle, battle)))
        if entry.won and can_take_loot(controller):
            buttons.insert(0, button("Take loot…", lambda: ask_for_loot(controller, entry, self.window())))
        return buttons

    def _fight(self) -> None:
        if anyone_can_fight(self.controller):
            FightDialog(self.controller, self.entry, self.window()).open()
        else:
            message(self, "There is nobody to fight yet.", self.controller.say("Make a hero on the Trainers page."))

    def _open_box(self) -> None:
        if self.editor.isHidden():
            self._box.setPlainText(self.entry.note)
            self._box.moveCursor(self._box.textCursor().MoveOperation.End)
            self._note.hide()
            self.editor.show()
        self._box.setFocus()
        self.note_opened.emit(self.entry.id)

    def _close_box(self) -> None:
        self.editor.hide()
        self._note.setVisible(bool(self.entry.note))

    def _delete(self) -> None:
        self.controller.apply(Edit("Delete a journal entry", delete=[self.entry]))
