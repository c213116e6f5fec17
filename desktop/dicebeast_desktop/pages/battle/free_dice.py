"""A tray that rolls anything."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QLineEdit, QWidget

from dicebeast.battle.dice import Dice
from dicebeast.battle.events import Roll
from dicebeast.battle.state import NOBODY
from dicebeast.battle.typed import typed_handful
from dicebeast.errors import DicebeastError
from dicebeast.words import number
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.scene.dice import DiceTray
from dicebeast_desktop.widgets import button, column, frame, label, named, row, set_role, tip
from dicebeast_desktop.widgets.real_dice import roll_at_table


class FreeDice(QDialog):
    def __init__(self, controller: CampaignController, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Dice tray")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._settings = controller.settings
        self._outcome = ""
        self._typed = named(QLineEdit("3d6+2"), "Dice to roll")
        self._real = QCheckBox("Real dice")
        self._real.setToolTip(tip("You roll at the table, and type what the dice show."))
        self._tray = DiceTray()
        self._tray.setMinimumSize(520, 240)
        self._tray.settled.connect(lambda: self._say(self._outcome, "title"))
        self._result = label("Type any dice, or pick one.", "muted", wrap=True)
        self._result.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._result.setMinimumHeight(36)
        roll = button("Roll", self._roll, "primary")
        roll.setDefault(True)
        quick = (button(f"d{sides}", partial(self._roll, f"d{sides}")) for sides in (3, 4, 6, 8, 10, 12, 20, 100))
        coin = button("Coin", self._flip)
        layout = column(row(self._typed, self._real, roll), row(coin, *quick, spacing=4), self._result, margin=14)
        layout.insertWidget(2, frame(column(self._tray)), 1)
        self.setLayout(layout)
        self._typed.selectAll()
        controller.closing.connect(self.close)

    def _roll(self, dice: str = "") -> None:
        if dice:
            self._typed.setText(dice)
        typed = self._typed.text().strip()
        try:
            handful = typed_handful(typed)
        except DicebeastError as error:
            self._say(str(error), "error")
        else:
            roll_at_table(
                self, self._real.isChecked(), lambda source: f"{typed} = {number(handful.roll(source))}", self._throw
            )

    def _flip(self) -> None:
        def flip(source: Dice) -> str:
            return "Heads" if source.heads(NOBODY, "Free flip") else "Tails"

        roll_at_table(self, self._real.isChecked(), flip, self._throw)

    def _throw(self, outcome: str, rolls: list[Roll]) -> None:
        self._outcome = outcome
        self._say("", "title")
        self._tray.set_speed(0 if self._settings.reduced_motion else self._settings.speed)
        self._tray.roll(rolls)

    def _say(self, text: str, role: str) -> None:
        self._result.setText(text)
        set_role(self._result, role)


def open_dice_tray(controller: CampaignController, parent: QWidget) -> None:
    FreeDice(controller, parent).show()
