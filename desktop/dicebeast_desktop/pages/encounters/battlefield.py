"""The backdrop, weather and switches that an encounter or a place has."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from dicebeast.content.encounter import Backdrop, Encounter
from dicebeast.content.place import Place
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.encounters.backdrops import Backdrops
from dicebeast_desktop.pages.encounters.field_effects import FieldEffects
from dicebeast_desktop.widgets import column, literal, row, tip


class Battlefield(QWidget):
    """A row of controls. `compact` leaves out the backdrops."""

    edited = Signal(object)  # a dict of the field that has changed

    def __init__(self, controller: CampaignController, compact: bool = False) -> None:
        super().__init__()
        self._backdrops, self._field_effects = Backdrops(), FieldEffects(controller.campaign)
        self._backdrop: Backdrop = "dusk"
        self._switches = {switch: QCheckBox(literal(switch.label)) for switch in controller.system.switches}
        self.setLayout(row(self._backdrops, None, self._field_effects, column(*self._switches.values(), spacing=2)))
        self._backdrops.setHidden(compact)
        for switch, box in self._switches.items():
            box.setToolTip(tip(switch.help))
            box.clicked.connect(self._flip)
        self._backdrops.chosen.connect(lambda backdrop: self.edited.emit({"backdrop": backdrop}))
        self._field_effects.chosen.connect(lambda ids: self.edited.emit({"field_effects": ids}))

    def show_record(self, record: Encounter | Place) -> None:
        self._backdrop = record.backdrop
        self._backdrops.choose(record.backdrop)
        self._field_effects.show_ids(record.field_effects)
        for switch, box in self._switches.items():
            box.setChecked(record.switches.get(switch.key, switch.usual_at(record.backdrop)))

    def _flip(self) -> None:
        """Flips a switch. Only those that differ from the backdrop's are kept, so the rest follow a new backdrop."""
        ticks = {switch: box.isChecked() for switch, box in self._switches.items()}
        unusual = {switch.key: on for switch, on in ticks.items() if on != switch.usual_at(self._backdrop)}
        self.edited.emit({"switches": unusual})
