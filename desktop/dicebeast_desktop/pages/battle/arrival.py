"""The dialog that asks who arrives late, and on which side."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QCompleter, QDialog, QFormLayout, QWidget

from dicebeast.battle.battle import Battle
from dicebeast.battle.state import AWAY, HOME
from dicebeast.content.records import Creature, Species, Trainer
from dicebeast.errors import DicebeastError
from dicebeast.live.arrivals import LateArrival, setup_with
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.widgets import button, column, label, named, row
from dicebeast_desktop.widgets.strength_box import StrengthBox


class ArrivalDialog(QDialog):
    arrived = Signal(object)  # a LateArrival

    def __init__(self, controller: CampaignController, battle: Battle, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Late arrival")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._controller, self._battle = controller, battle
        campaign = controller.campaign
        here = {entrant.creature for entrant in battle.setup.entrants[: len(battle.state.fighters)]}
        self._owners = {c: trainer for trainer in campaign.all(Trainer) for c in trainer.party + trainer.box}
        self._comers: list[Species | Creature] = [
            *campaign.all(Species),
            *(c for c in campaign.all(Creature) if c.id not in here),
        ]
        self._who = named(QComboBox(editable=True), "Who arrives")
        self._who.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self._who.addItems([self._describe(comer) for comer in self._comers])
        if completer := self._who.completer():
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
        self._side = named(QComboBox(), "Side")
        for box in (self._who, self._side):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.setMinimumContentsLength(24)
        self._side.addItems([f"With {battle.rules.side_name(side)}" for side in (HOME, AWAY)])
        self._side.setCurrentIndex(AWAY)
        self._strength: StrengthBox | None = None
        self._at_once = QCheckBox("Steps straight onto the field")
        self._at_once.setChecked(not controller.system.duel)
        self._error = label(role="error", wrap=True)

        form = QFormLayout()
        form.addRow("Who", self._who)
        if scale := controller.system.strength:
            self._strength = strength = named(StrengthBox(scale, None), scale.label)
            # A creature of the campaign comes as it is.
            self._who.currentTextChanged.connect(lambda: strength.setDisabled(isinstance(self._comer(), Creature)))
            form.addRow("Strength", strength)
        form.addRow("Side", self._side)
        if not controller.system.duel:
            form.addRow("", self._at_once)
        join = button("Join the battle", self._join, "primary")
        join.setDefault(True)
        self.setLayout(column(form, self._error, row(None, button("Cancel", self.reject), join), margin=16))
        if typed := self._who.lineEdit():
            typed.selectAll()

    def _describe(self, comer: Species | Creature) -> str:
        if isinstance(comer, Species):
            return comer.name
        owner = self._owners.get(comer.id)
        return f"{comer.name} ({owner.name if owner else self._controller.say('no trainer')})"

    def _comer(self) -> Species | Creature | None:
        """Who arrives: the record picked from the list, where several may share a name, or else the one typed."""
        index, typed = self._who.currentIndex(), self._who.currentText()
        if self._who.itemText(index) != typed:
            index = self._who.findText(typed.strip(), Qt.MatchFlag.MatchFixedString)
        return self._comers[index] if index >= 0 else None

    def _join(self) -> None:
        if not (comer := self._comer()):
            self._error.setText(self._controller.say("Choose a species or a creature from the list."))
            return
        strength = self._strength.strength() if self._strength else None
        arrival = LateArrival(comer, self._side.currentIndex(), strength, self._at_once.isChecked())
        try:
            setup_with(self._battle, self._controller.campaign, arrival)  # so that a refusal leaves the dialog open
        except DicebeastError as error:
            self._error.setText(str(error))
            return
        self.accept()
        self.arrived.emit(arrival)
