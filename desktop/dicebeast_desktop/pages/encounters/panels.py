"""The smaller panels of the Encounters page: tonight's party and where it is, and the battles that are paused."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from dicebeast.between_battles.random_foes import FoeRequest
from dicebeast.content.place import Place
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors import RecordPicker
from dicebeast_desktop.pages.encounters.chance import ChanceMeeting
from dicebeast_desktop.pages.encounters.deleting import ask_to_delete
from dicebeast_desktop.pages.encounters.explore import PARTYS_PLACE, explore
from dicebeast_desktop.pages.encounters.lists import Listed, NameList, when
from dicebeast_desktop.pages.encounters.party import PartyPanel
from dicebeast_desktop.widgets import button, column, frame, label, named, row

_PAUSED_ROWS = 2


class TonightPanel(QFrame):
    """The party, and the ways to meet somebody unprepared: at the party's place, or from anywhere."""

    places_wanted = Signal()

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._controller, say = controller, controller.say
        self._requests: dict[bool, FoeRequest] = {}  # the last filters, with a trainer and without
        self._place = named(RecordPicker(controller, Place.kind), "Where the party is")
        self._place.picked.connect(self._go_to)
        roll = button("Explore", self._explore, help=say("Rolls on this place's wild table."))
        self._exploring = frame(row(self._place, roll, spacing=6), "")
        self._no_places = button("Add places to explore…", self.places_wanted.emit, "way")
        chance = row(
            button(say("Wild encounter"), lambda: self._meet(False), "way", "Random foes, from anywhere."),
            button(say("Random trainer"), lambda: self._meet(True), "way", say("A new trainer, ready to fight.")),
            spacing=6,
        )
        self.setLayout(column(PartyPanel(controller), self._exploring, self._no_places, chance, spacing=6, margin=10))

    def refresh(self) -> None:
        places = self._controller.campaign.of_kind(Place.kind)
        last = self._controller.campaign.note(PARTYS_PLACE)
        place = last if last in places else next(iter(places), "")
        if place != self._place.record_id:  # or a search that is being typed would be lost
            self._place.show_id(place)
        self._exploring.setVisible(bool(places))
        self._no_places.setVisible(not places)

    def _go_to(self, place: str) -> None:
        self._controller.attempt(lambda: self._controller.campaign.set_note(PARTYS_PLACE, place))

    def _explore(self) -> None:
        explore(self._controller, self, self._controller.campaign.get(Place, self._place.record_id))

    def _meet(self, with_trainer: bool) -> None:
        dialog = ChanceMeeting(self._controller, self, with_trainer, self._requests.get(with_trainer))
        dialog.finished.connect(lambda: self._requests.update({with_trainer: dialog.request()}))
        dialog.open()
        dialog.roll()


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
