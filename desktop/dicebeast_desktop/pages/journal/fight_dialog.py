"""Sets up the fight of a scene: who fights, the foes, and who is surprised."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QSpinBox, QWidget

from dicebeast.battle.state import AWAY, HOME
from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import Encounter, Lineup, Recruit, Team
from dicebeast.content.journal import Entry
from dicebeast.content.party import party_lineup
from dicebeast.content.records import Species, Trainer
from dicebeast.solo.fights import scene_fight
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors import RecordPicker
from dicebeast_desktop.pages.encounters.estimate import EstimateLine
from dicebeast_desktop.pages.journal.tool import drop_down, fill
from dicebeast_desktop.widgets import button, column, frame, label, named, row
from dicebeast_desktop.widgets.strength_box import StrengthBox

_MOST_OF_A_KIND, _MOST_KINDS = 12, 4
_SURPRISES = (("Nobody", None), ("The foes, who lose their first turn", AWAY), ("We are, and lose ours", HOME))


class FightDialog(QDialog):
    """Starts with the scene's foe against the party, and estimates the fight as it is changed."""

    def __init__(self, controller: CampaignController, scene: Entry, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Fight it")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._controller, self._scene = controller, scene
        self._lineups = _lineups(controller)
        self._who, self._surprised = drop_down("Who fights"), drop_down("Who is surprised")
        self._who.addItems([name for name, _ in self._lineups])
        fill(self._surprised, _SURPRISES)
        self._foes: list[_FoeLine] = []
        self._lines = column(spacing=6)
        self._more = button("Add other foes", lambda: self._add_foes(""))
        self.estimate = EstimateLine(controller)
        self._fight = button("Fight", self._start, "primary")
        self._fight.setDefault(True)
        parts = (
            label(scene.result, "title", wrap=True),
            column(label("Who fights", "heading"), self._who, spacing=4),
            column(label("The foes", "heading"), self._lines, row(self._more, None), spacing=6),
            column(label("Who is surprised", "heading"), self._surprised, spacing=4),
            frame(column(self.estimate, margin=12), "card"),
            row(label("The computer plays the foes.", "help"), None, button("Cancel", self.reject), self._fight),
        )
        self.setLayout(column(*parts, spacing=14, margin=18))
        self.setMinimumWidth(40 * controller.settings.text_size)
        self.estimate.setMinimumHeight(4 * controller.settings.text_size)
        for menu in (self._who, self._surprised):
            menu.currentIndexChanged.connect(self._refresh)
        self._add_foes(scene.foe)

    def encounter(self) -> Encounter:
        foes = [recruit for line in self._foes for recruit in line.recruits()]
        return scene_fight(self._scene, self._lineups[self._who.currentIndex()][1], foes, self._surprised.currentData())

    def _add_foes(self, species: str) -> None:
        self._foes.append(line := _FoeLine(self._controller, species))
        line.changed.connect(self._refresh)
        self._lines.addWidget(line)
        self._more.setEnabled(len(self._foes) < _MOST_KINDS)
        self._refresh()

    def _refresh(self) -> None:
        encounter = self.encounter()
        self.estimate.show_encounter(encounter)
        self._fight.setEnabled(bool(encounter.away.teams))

    def _start(self) -> None:
        controller = self._controller
        if controller.start_battle(self.encounter()) and controller.battle:
            scene = self._scene.changed(battle=controller.battle.id, outcome="", won=False)
            controller.apply(Edit("Fight a scene", [scene]))
            self.accept()


class _FoeLine(QWidget):
    """Some foes of one species: how many, and how strong."""

    changed = Signal()

    def __init__(self, controller: CampaignController, species: str) -> None:
        super().__init__()
        self._count = named(QSpinBox(minimum=0, maximum=_MOST_OF_A_KIND, value=1, suffix=" ×"), "How many")
        self._count.valueChanged.connect(self.changed)
        self._species = named(RecordPicker(controller, Species.kind, "Choose a foe…"), "Foe")
        self._species.show_id(species)
        self._species.picked.connect(self.changed)
        scale = controller.system.strength
        self._strength = named(StrengthBox(scale, None), scale.label) if scale else None
        if self._strength:
            self._strength.valueChanged.connect(self.changed)
        self.setLayout(row(self._count, self._species, self._strength or 0))

    def recruits(self) -> list[Recruit]:
        species, strength = self._species.record_id, self._strength.strength() if self._strength else None
        return [Recruit(species=species, strength=strength)] * self._count.value() if species else []


def anyone_can_fight(controller: CampaignController) -> bool:
    return bool(_lineups(controller))


def _lineups(controller: CampaignController) -> list[tuple[str, Lineup]]:
    """The party first, and then each trainer alone."""
    party = party_lineup(controller.campaign)
    trainers = [trainer for trainer in controller.campaign.all(Trainer) if trainer.party]
    trainers.sort(key=lambda trainer: all(team.trainer != trainer.id for team in party.teams))
    alone = [(trainer.name, Lineup(teams=(Team(trainer=trainer.id),))) for trainer in trainers]
    return [("The whole party", party), *alone] if len(party.teams) > 1 else alone
