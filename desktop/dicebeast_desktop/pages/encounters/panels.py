"""The smaller panels of the Encounters page: chance meetings, and the battles that are paused."""

from PySide6.QtCore import Signal, SignalInstance
from PySide6.QtWidgets import QComboBox, QFrame, QPushButton, QSpinBox

from dicebeast.between_battles.random_foes import FoeRequest, types_in
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.encounters.deleting import ask_to_delete
from dicebeast_desktop.pages.encounters.lists import Listed, NameList, when
from dicebeast_desktop.widgets import button, column, label, named, row
from dicebeast_desktop.widgets.strength_box import StrengthBox

_MOST_MET = 12
_PAUSED_ROWS = 2


class ChancePanel(QFrame):
    """Asks for random foes, wild or with a trainer, by type, strength and number."""

    wild_wanted = Signal(object)  # a FoeRequest
    trainer_wanted = Signal(object)

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._controller = controller
        self._type = named(QComboBox(), "Type to meet")
        self._type.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._count = named(QSpinBox(minimum=1, maximum=_MOST_MET, suffix=" foe"), "How many to meet")
        self._count.valueChanged.connect(lambda count: self._count.setSuffix(" foe" if count == 1 else " foes"))
        scale = controller.system.strength
        self._strength = named(StrengthBox(scale, scale.default), "Strength to meet") if scale else None
        numbers = row(*filter(None, [self._strength]), self._count, spacing=6)
        numbers.setStretch(0, 3)
        numbers.setStretch(1, 2)
        wild = self._button("Wild encounter", "Wild creatures", self.wild_wanted)
        buttons = row(wild, self._button("Random trainer", "A new trainer", self.trainer_wanted), spacing=6)
        self.setLayout(column(label("Chance meeting", "heading"), self._type, numbers, buttons, spacing=6, margin=10))

    def refresh(self) -> None:
        chosen, types = self._type.currentText(), types_in(self._controller.campaign)
        self._type.clear()
        self._type.addItems(["Any type", *types])
        self._type.setCurrentText(chosen)
        self._type.setVisible(bool(types))

    def _button(self, text: str, foes: str, wanted: SignalInstance) -> QPushButton:
        help = f"{foes}, against the home side of the chosen encounter."
        return button(text, lambda: wanted.emit(self._request()), "way", help)

    def _request(self) -> FoeRequest:
        kind = self._type.currentText() if self._type.currentIndex() > 0 else ""
        return FoeRequest(kind, self._strength.strength() if self._strength else None, self._count.value())


class PausedPanel(QFrame):
    """Lists the unfinished battles, to resume or delete."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._controller = controller
        self._heading = label(role="heading")
        self._list = NameList("Paused battles")
        self._list.itemDoubleClicked.connect(self._resume)
        delete = named(button("Delete…", self._delete, "quiet"), "Delete paused battle")
        buttons = row(button("Resume", self._resume, "way"), None, delete)
        self.setLayout(column(self._heading, self._list, buttons, spacing=4, margin=10))

    def refresh(self) -> None:
        paused = [each for each in self._controller.campaign.battles.summaries() if each.winner is None]
        rows = [Listed(str(each.id), each.name, f"Round {each.round} · {when(each.played)}") for each in paused]
        self._list.fill(rows, rows[0].key if rows else "")  # the latest
        self._heading.setText(f"Paused battles ({len(paused)})")
        self._list.setFixedHeight(min(len(paused), _PAUSED_ROWS) * self._list.sizeHintForRow(0) + 2)
        self.setVisible(bool(paused))

    def _resume(self) -> None:
        self._controller.open_battle(int(self._list.key()))

    def _delete(self) -> None:
        ask_to_delete(self._controller, self, int(self._list.key()), self._list.currentItem().text())
