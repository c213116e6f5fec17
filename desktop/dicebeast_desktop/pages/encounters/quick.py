"""The Quick Battle dialog: choose two sides and fight at once."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from dicebeast.between_battles.lineups import matchup_title
from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import Encounter
from dicebeast.content.party import has_own_players, party_lineup
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.encounters.editor import EncounterEditor
from dicebeast_desktop.widgets import button, column, row


class QuickBattle(QDialog):
    """An EncounterEditor in a dialog, which starts the fight or keeps it for later. It begins with the party."""

    def __init__(self, controller: CampaignController, parent: QWidget, encounter: Encounter | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Quick battle")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._controller = controller
        self.editor = EncounterEditor(controller)
        self._keep = button("Keep for later", self._save, help="Puts it on the Encounters page.")
        self._fight = button("Fight", self._start, "primary")
        self._fight.setDefault(True)
        self._fight.setMinimumWidth(120)
        buttons = row(self._keep, None, button("Cancel", self.reject), self._fight)
        self.setLayout(column(self.editor, buttons, spacing=12, margin=16))
        self.resize(920, 640)
        self.editor.edited.connect(self._refresh)
        campaign = controller.campaign
        if not encounter and has_own_players(campaign):
            encounter = self.editor.encounter().changed(home=party_lineup(campaign))
        if encounter:
            self.editor.show_encounter(encounter)
        (self.editor.away if self.editor.home.lineup.teams else self.editor.home).search.setFocus()
        self._refresh()

    def _refresh(self) -> None:
        for each in (self._keep, self._fight):
            each.setEnabled(self.editor.ready())

    def _encounter(self) -> Encounter:
        encounter = self.editor.encounter()
        return encounter.changed(name=matchup_title(self._controller.campaign, encounter))

    def _start(self) -> None:
        if self._controller.start_battle(self._encounter()):
            self.accept()

    def _save(self) -> None:
        encounter = self._encounter()
        if self._controller.apply(Edit(f"Keep {encounter.name}", [encounter])):
            self.accept()
            self._controller.go("Encounters", encounter.id)


def quick_battle(controller: CampaignController, parent: QWidget) -> None:
    QuickBattle(controller, parent).open()
