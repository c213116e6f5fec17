"""Asks the players what their real dice show."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCheckBox, QFrame, QLineEdit, QWidget

from dicebeast.battle.dice import PlayDice, RollNeeded, random_faces
from dicebeast.battle.state import NOBODY
from dicebeast.battle.typed import few_answers, how_to_type, roll_question, typed_faces
from dicebeast.dice.rolls import Read, Request, Roll
from dicebeast.errors import DicebeastError
from dicebeast_desktop.widgets import button, clear, column, label, named, new_dialog, row, set_role, tick_box

T = TypeVar("T")


class AnswerBox(QLineEdit):
    """A text box that, while it is empty, leaves the Undo and Redo keys to the page."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.ShortcutOverride and not self.text():
            keys = QKeySequence.StandardKey
            if event.matches(keys.Undo) or event.matches(keys.Redo):
                return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keeps Enter from the page, which by then shows the roll and would take the key for Skip."""
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.accept()


class RollPrompt(QFrame):
    """Asks for one real roll: who rolls, what and why. Few possible answers get buttons; any can be typed."""

    rolled = Signal(object)  # a Roll

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._request = Request(NOBODY, "", 6)
        self._question = label(role="heading", wrap=True)
        self._context = label(role="help", wrap=True)
        self._faces = row(spacing=3)
        self._typed = named(AnswerBox(), "What the dice show")
        self._typed.returnPressed.connect(self._take_typed)
        self._for_me = button("", self._roll, help="Dicebeast makes only this roll.")
        self.buttons = row(self._typed, button("Use", self._take_typed, "primary"), self._for_me)
        self.setLayout(column(self._question, self._context, None, self._faces, self.buttons, spacing=5, margin=12))
        self.setFocusProxy(self._typed)

    def ask(self, request: Request, who: str = "", context: str = "", question: str = "") -> None:
        self._request = request
        verb = "flip" if request.read is Read.HEADS else "roll"
        self._question.setText(question or roll_question(request, who))
        self._for_me.setText(f"{verb.capitalize()} it for me")
        self._say(context)
        self._typed.clear()
        self._typed.setPlaceholderText(how_to_type(request))
        clear(self._faces)
        for answer in few_answers(request):
            face = button(answer, partial(self._give, typed_faces(request, answer)), "face")
            face.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self._faces.addWidget(face)
        self._typed.setFocus()

    def take_text(self, text: str) -> None:
        """Moves the focus to the answer box, and adds text that was typed outside it."""
        self._typed.setFocus()
        self._typed.insert(text)

    def _say(self, text: str, role: str = "help") -> None:
        self._context.setText(text)
        set_role(self._context, role)

    def _take_typed(self) -> None:
        try:
            faces = typed_faces(self._request, self._typed.text())
        except DicebeastError as error:
            self._say(str(error), "error")
            self._typed.selectAll()
        else:
            self._give(faces)

    def _roll(self) -> None:
        self._give(random_faces(self._request))

    def _give(self, faces: tuple[int, ...]) -> None:
        self.rolled.emit(Roll(self._request, faces))


def on_air_box() -> QCheckBox:
    """The On air tick box. It always starts unticked, so that a private roll is never shown by oversight."""
    return tick_box("On air", "On air", False, "Shows these rolls on the Stage and the overlay.")


def roll_outside_battle(
    parent: QWidget, real: bool, run: Callable[[PlayDice], T], done: Callable[[T, list[Roll]], object]
) -> None:
    """Rolls outside a battle, as NOBODY. `run` must only compute: with real dice it is run again after each answer."""
    seed = secrets.token_hex(8)

    def attempt(given: list[Roll]) -> None:
        dice = PlayDice(seed, given, [NOBODY] if real else [])
        try:
            result = run(dice)
        except RollNeeded as need:
            _ask(parent, need.request, lambda roll: attempt([*given, roll]))
        else:
            done(result, [event.roll for event in dice.events if event.roll])

    attempt([])


def _ask(parent: QWidget, request: Request, answered: Callable[[Roll], None]) -> None:
    dialog = new_dialog(parent, "Real dice", 52 * parent.font().pixelSize())
    prompt = RollPrompt()
    prompt.buttons.addWidget(button("Cancel", dialog.reject))
    prompt.rolled.connect(dialog.accept)
    prompt.rolled.connect(answered)
    dialog.setLayout(column(prompt, margin=10))
    prompt.ask(request)
    dialog.open()
