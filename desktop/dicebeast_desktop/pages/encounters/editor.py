"""The two sides of an encounter and its battlefield. The quick battle, the Encounters page and the Lab share it."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from dicebeast.between_battles.lineups import size, tidied, without_foes
from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import Encounter
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.encounters.backdrops import Poster
from dicebeast_desktop.pages.encounters.battlefield import Battlefield
from dicebeast_desktop.pages.encounters.estimate import EstimateLine
from dicebeast_desktop.pages.encounters.faces import looks_of
from dicebeast_desktop.pages.encounters.readiness import Readiness
from dicebeast_desktop.pages.encounters.side import SidePanel
from dicebeast_desktop.widgets import column, row


class EncounterEditor(QWidget):
    """Edits an encounter's sides and battlefield. `compact` leaves out the poster, backdrops and estimate."""

    edited = Signal()

    def __init__(self, controller: CampaignController, compact: bool = False) -> None:
        super().__init__()
        self._controller = controller
        self._encounter = Encounter(name="Quick battle")
        self._stale = False
        self.home, self.away = SidePanel(controller, "Home", "person"), SidePanel(controller, "Away", "careful")
        self._estimate = None if compact else EstimateLine(controller)
        self._poster, self._battlefield = Poster(controller.campaign.picture), Battlefield(controller, compact)
        self._readiness = Readiness(controller)

        sides = row(self.home, self.away, spacing=10)
        sides.setStretch(0, 1)
        sides.setStretch(1, 1)
        layout = column(self._poster, sides, self._battlefield, self._readiness, self._estimate or 0, spacing=10)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._poster.setHidden(compact)
        self.setFocusProxy(self.home.search)

        for side in (self.home, self.away):
            side.edited.connect(lambda: self._change(home=self.home.lineup, away=self.away.lineup))
        self.home.joined.connect(self._turn_to_away)
        self.away.joined.connect(self._change_sides)
        self._battlefield.edited.connect(lambda fields: self._change(**fields))
        controller.changed.connect(self._follow_campaign)
        self.show_encounter(self._encounter)

    def encounter(self) -> Encounter:
        return tidied(self._controller.campaign, self._encounter)

    def ready(self) -> bool:
        """Whether both sides have somebody."""
        encounter = self.encounter()
        return all(size(self._controller.campaign, lineup) for lineup in (encounter.home, encounter.away))

    def show_encounter(self, encounter: Encounter) -> None:
        """Shows an encounter, without emitting `edited`."""
        self._encounter, self._stale = tidied(self._controller.campaign, encounter), False
        self.home.show_lineup(self._encounter.home)
        self.away.show_lineup(self._encounter.away)
        self._sum_up()

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self.show_encounter(self._encounter)

    def _follow_campaign(self, edit: Edit) -> None:
        if edit.kinds - {Encounter.kind}:
            self._stale = True
            if self.isVisible():
                self.show_encounter(self._encounter)

    def _change(self, **fields: object) -> None:
        self._encounter = self._encounter.changed(**fields)
        self._sum_up()
        self.edited.emit()

    def _change_sides(self) -> None:
        """Changes the sides. A trainer of the party who is added as a foe leaves the home side."""
        if (home := without_foes(self.home.lineup, self.away.lineup)) != self.home.lineup:
            self.home.show_lineup(home)
            self._change(home=home)

    def _turn_to_away(self) -> None:
        if not self.away.lineup.teams:
            self.away.search.setFocus()

    def _sum_up(self) -> None:
        controller, encounter = self._controller, self._encounter
        self._battlefield.show_record(encounter)
        self._poster.show_sides(
            encounter.backdrop, [looks_of(controller.campaign, side) for side in (encounter.home, encounter.away)]
        )
        if self._estimate:
            self._estimate.show_encounter(encounter)
        self._readiness.show_teams(encounter.home.teams + encounter.away.teams)
