"""The two sides of an encounter and its battlefield. The quick battle, the Encounters page and the Lab share it."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from dicebeast.battle.view_model import Look
from dicebeast.between_battles.lineups import members, size, tidied
from dicebeast.between_battles.rest import ailments, rest, rested
from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import Encounter, Lineup
from dicebeast.content.fields import Named
from dicebeast.content.records import Creature, Species
from dicebeast.words import some
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.encounters.backdrops import Backdrops, Poster
from dicebeast_desktop.pages.encounters.estimate import EstimateLine
from dicebeast_desktop.pages.encounters.faces import face_of
from dicebeast_desktop.pages.encounters.field_effects import FieldEffects
from dicebeast_desktop.pages.encounters.side import SidePanel
from dicebeast_desktop.widgets import button, column, frame, label, literal, row, tip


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
        self._poster, self._backdrops = Poster(controller.campaign.picture), Backdrops()
        self._field_effects = FieldEffects(controller.campaign)
        self._switches = {switch: QCheckBox(literal(switch.label)) for switch in controller.system.switches}
        self._warning = label(role="warning", wrap=True)
        self._rest = button("Rest them", self._give_rest, help="Heals everyone in this encounter.")
        warning = row(self._warning, self._rest)
        warning.setStretch(0, 1)
        self._warning_row = frame(warning, "")

        sides = row(self.home, self.away, spacing=10)
        sides.setStretch(0, 1)
        sides.setStretch(1, 1)
        field = row(self._backdrops, None, self._field_effects, column(*self._switches.values(), spacing=2))
        layout = column(self._poster, sides, field, self._warning_row, self._estimate or 0, spacing=10)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._poster.setHidden(compact)
        self._backdrops.setHidden(compact)
        self.setFocusProxy(self.home.search)

        for switch, box in self._switches.items():
            box.setToolTip(tip(switch.help))
            box.clicked.connect(self._flip)
        for side in (self.home, self.away):
            side.edited.connect(lambda: self._change(home=self.home.lineup, away=self.away.lineup))
        self.home.joined.connect(self._turn_to_away)
        self._backdrops.chosen.connect(lambda backdrop: self._change(backdrop=backdrop))
        self._field_effects.chosen.connect(lambda ids: self._change(field_effects=ids))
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
        self._backdrops.choose(encounter.backdrop)
        self._field_effects.show_ids(encounter.field_effects)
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

    def _flip(self) -> None:
        """Keeps only those that differ from the backdrop's, so that the others follow a change of backdrop."""
        ticks, backdrop = {switch: box.isChecked() for switch, box in self._switches.items()}, self._encounter.backdrop
        self._change(switches={switch.key: on for switch, on in ticks.items() if on != switch.usual_at(backdrop)})

    def _turn_to_away(self) -> None:
        if not self.away.lineup.teams:
            self.away.search.setFocus()

    def _creatures(self) -> list[Creature]:
        teams = self._encounter.home.teams + self._encounter.away.teams
        return list({each.id: each for team in teams for each in members(self._controller.campaign, team)}.values())

    def _give_rest(self) -> None:
        self._controller.apply(rest(self._controller.system, self._creatures()))

    def _looks(self, lineup: Lineup) -> list[Look]:
        campaign = self._controller.campaign
        everyone: list[Named] = []
        for team in lineup.teams:
            everyone += [*members(campaign, team), *(campaign.get(Species, r.species) for r in team.recruits)]
        return [look for each in everyone if (look := face_of(campaign, each))]

    def _sum_up(self) -> None:
        for switch, box in self._switches.items():
            box.setChecked(self._encounter.switches.get(switch.key, switch.usual_at(self._encounter.backdrop)))
        controller, encounter = self._controller, self._encounter
        self._poster.show_sides(encounter.backdrop, [self._looks(encounter.home), self._looks(encounter.away)])
        if self._estimate:
            self._estimate.show_encounter(encounter)
        hurt = [
            creature for creature in self._creatures() if ailments(controller.system, controller.campaign, creature)
        ]
        who = some([creature.name for creature in hurt], 2)
        self._warning.setText(f"{who} will not start at full strength.")
        self._warning_row.setVisible(bool(hurt))
        self._rest.setVisible(bool(rested(controller.system, hurt)))
