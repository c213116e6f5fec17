"""A tray that rolls any formula, or flips a coin."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from dicebeast.battle.state import NOBODY
from dicebeast.dice.formula import Formula, FormulaError
from dicebeast.dice.rolls import Roll
from dicebeast.dice.sources import Dice
from dicebeast.words import number
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.battle.roll_odds import RollOdds
from dicebeast_desktop.scene.dice_tray import DiceTray
from dicebeast_desktop.scene.sound.speaker import speaker_of
from dicebeast_desktop.show.dice.free_roll import FreeRoll
from dicebeast_desktop.widgets import button, column, frame, label, named, row, set_role, stop_timers, tip
from dicebeast_desktop.widgets.formula_edit import FormulaEdit
from dicebeast_desktop.widgets.real_dice import on_air_box, roll_outside_battle

_LONGEST_REPEATED = 30  # a longer formula would crowd out its result
_EXAMPLES = {
    "Better of two": "2d20kh1",
    "Worse of two": "2d20kl1",
    "Best 3 of 4": "4d6kh3",
    "Successes": "6d6cs>=4",
    "Exploding": "d6!",
}


class _Outcome(NamedTuple):
    result: str
    working: str = ""
    formula: str = ""
    value: int | None = None


class DiceTrayDialog(QDialog):
    def __init__(self, controller: CampaignController, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Dice tray")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._controller, self._settings = controller, controller.settings
        self._outcome = _Outcome("")
        self._typed = named(FormulaEdit("3d6+2"), "Dice to roll")
        self._mistake = label(role="error", wrap=True)
        self._typed.mistake_changed.connect(self._mistake.setText)
        self._real = QCheckBox("Real dice")
        self._real.setToolTip(tip("You roll at the table, and type what the dice show."))
        self._on_air = on_air_box()
        self._tray = DiceTray()
        self._tray.setMinimumSize(520, 220)
        speaker_of(controller).follow(self._tray)
        self._tray.settled.connect(lambda: self._say(self._outcome))
        self._result = label("Type any dice, or pick one.", "muted", wrap=True)
        self._result.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._result.setMinimumHeight(36)
        self._working = label(role="muted", wrap=True)
        self._working.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._odds = RollOdds()
        self._typed.textChanged.connect(self._odds.follow)
        self._odds.follow(self._typed.text())
        roll = button("Roll", self._roll, "primary")
        roll.setDefault(True)
        quick = (button(f"d{sides}", partial(self._roll, f"d{sides}")) for sides in (3, 4, 6, 8, 10, 12, 20, 100))
        coin = button("Coin", self._flip)
        examples = (button(name, partial(self._roll, text), help=text) for name, text in _EXAMPLES.items())
        layout = column(
            row(self._typed, self._real, self._on_air, roll),
            self._mistake,
            row(coin, *quick, spacing=4),
            row(*examples, spacing=4),
            self._result,
            self._working,
            self._odds,
            margin=14,
        )
        layout.insertWidget(4, frame(column(self._tray)), 1)
        self.setLayout(layout)
        self._typed.selectAll()
        controller.closing.connect(self.close)
        self.finished.connect(lambda: stop_timers(self))

    def _roll(self, dice: str = "") -> None:
        if dice:
            self._typed.setText(dice)
        if formula := self._typed.formula():
            roll_outside_battle(self, self._real.isChecked(), partial(_work_out, formula), self._throw)

    def _flip(self) -> None:
        def flip(source: Dice) -> _Outcome:
            return _Outcome("Heads" if source.heads(NOBODY, "Free flip") else "Tails")

        roll_outside_battle(self, self._real.isChecked(), flip, self._throw)

    def _throw(self, outcome: _Outcome | FormulaError, rolls: list[Roll]) -> None:
        if isinstance(outcome, FormulaError):
            self._typed.show_mistake(outcome)
            return
        self._outcome = outcome
        self._say(_Outcome(""))
        self._tray.roll(rolls, 0 if self._settings.reduced_motion else self._settings.speed)
        if self._on_air.isChecked() and rolls:
            # A lone roll's dice and caption already say what it came to.
            plain = outcome.value is None or [outcome.value] == [roll.result() for roll in rolls]
            result = "" if plain else f"Total {number(outcome.value or 0)}"
            self._controller.rolled_on_air.emit(FreeRoll(outcome.formula or "A coin", rolls, result))

    def _say(self, outcome: _Outcome) -> None:
        self._result.setText(outcome.result)
        set_role(self._result, "title")
        self._working.setText(outcome.working)
        self._odds.mark(outcome.formula, outcome.value)


def _work_out(formula: Formula, source: Dice) -> _Outcome | FormulaError:
    """Rolls a formula. An error is returned and not raised, since with real dice this runs long after the click."""
    try:
        value, working, _ = formula.work_out({}, source, NOBODY, "Free roll")
    except FormulaError as error:
        return error
    if len(working.split()) <= 2:  # such as "3d6 11", which would only repeat the result
        working = ""
    text = formula.text.strip()
    result = f"{text} = {number(value)}" if len(text) <= _LONGEST_REPEATED else number(value)
    return _Outcome(result, working, formula.text, value)


def open_dice_tray(controller: CampaignController, parent: QWidget) -> None:
    DiceTrayDialog(controller, parent).show()
