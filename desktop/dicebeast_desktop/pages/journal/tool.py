"""What the solo tools' forms share. Each says what to roll, and the page rolls it."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from dicebeast import limits
from dicebeast.content.fields import Record
from dicebeast.content.journal import Entry, SoloTables
from dicebeast.dice.sources import Dice
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.widgets import named
from dicebeast_desktop.widgets.real_dice import AnswerBox

# A roll gives an entry for the journal, and any other records that it changes.
Rolled = tuple[Entry, *tuple[Record, ...]]
Rolling = Callable[[Dice], Rolled]


class Tool(QWidget):
    """The base of the solo tools' tabs. `wanted` carries a function that makes the roll."""

    wanted = Signal(object)  # a Rolling

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self.controller = controller

    @property
    def tables(self) -> SoloTables:
        return self.controller.campaign.one(SoloTables)

    def refresh(self) -> None:
        """Catches up with the campaign."""

    def _chance(self, chance: Fraction, of: str) -> str:
        said = f"{float(chance):.0%} {of} ({chance.numerator} in {chance.denominator})"
        return said if self.controller.settings.show_odds else ""


def question_box(name: str, hint: str) -> QLineEdit:
    return named(AnswerBox(placeholderText=hint, maxLength=2 * limits.NAME_LENGTH), name)


def drop_down(name: str) -> QComboBox:
    menu = named(QComboBox(minimumContentsLength=8), name)
    menu.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return menu


def fill(menu: QComboBox, choices: Sequence[tuple[str, object]]) -> None:
    """Replaces a drop-down's choices, and keeps the current one if it is still among them."""
    chosen = menu.currentData()
    with QSignalBlocker(menu):
        menu.clear()
        for text, value in choices:
            menu.addItem(text, value)
        menu.setCurrentIndex(max(0, menu.findData(chosen)))
