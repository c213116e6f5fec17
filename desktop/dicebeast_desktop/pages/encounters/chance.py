"""The dialog for random foes from anywhere: wild ones, or a new trainer."""

from collections.abc import Iterable
from random import Random
from statistics import mean

from PySide6.QtWidgets import QComboBox, QWidget

from dicebeast.between_battles.exploring import trainer_fight, wild_fight
from dicebeast.between_battles.lineups import members
from dicebeast.between_battles.random_foes import FoeRequest, random_trainer, types_in, values_in, wild
from dicebeast.content.party import party_lineup
from dicebeast.errors import DicebeastError
from dicebeast.words import listed
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.encounters.meeting import Meeting
from dicebeast_desktop.widgets import named, tick_box
from dicebeast_desktop.widgets.flow import FlowLayout
from dicebeast_desktop.widgets.strength_box import StrengthBox


class ChanceMeeting(Meeting):
    """Rolls again whenever a filter changes. It starts with the filters of `last`, and `request` gives its own."""

    def __init__(
        self, controller: CampaignController, parent: QWidget, with_trainer: bool, last: FoeRequest | None = None
    ) -> None:
        title = controller.say("Random trainer" if with_trainer else "Wild encounter")
        super().__init__(controller, parent, title, wild=not with_trainer)
        campaign, scale = controller.campaign, controller.system.strength
        self._with_trainer, self._rng = with_trainer, Random()
        last = last or FoeRequest(strength=self._party_strength(), number=self.number.value())
        self._type = self._filter("type", types_in(campaign), last.type)
        self._habitat = self._filter("habitat", values_in(campaign, "habitat"), last.habitat)
        self._generation = self._filter("generation", values_in(campaign, "generation"), last.generation, "Generation ")
        self._legendary = tick_box("Legendaries", "Legendaries", last.legendary, "Legendary species may turn up too.")
        self._legendary.clicked.connect(self.roll)
        self._strength = named(StrengthBox(scale, last.strength), "Strength to meet") if scale else None
        self.number.setValue(last.number)
        filters: list[QWidget] = [box for box in (self._type, self._habitat, self._generation) if box.count() > 1]
        for box in filter(None, (self._strength, self.number)):
            box.valueChanged.connect(self.roll)
            filters.append(box)
        if values_in(campaign, "legendary"):
            filters.append(self._legendary)
        self.lay_out(FlowLayout(*filters, spacing=6))
        self.resize(820, 360)

    def request(self) -> FoeRequest:
        return FoeRequest(
            self._type.currentData() or "",
            self._strength.strength() if self._strength else None,
            self.number.value(),
            self._habitat.currentData() or "",
            self._generation.currentData(),
            self._legendary.isChecked(),
        )

    def roll(self) -> None:
        system, campaign = self.controller.system, self.controller.campaign
        try:
            if self._with_trainer:
                trainer, team = random_trainer(system, campaign, self.request(), self._rng)
                headline = f"{trainer.name}, with {listed(each.name for each in team)}"
                self.show_foes(trainer_fight(campaign, trainer.name, trainer.id), headline, [*team, trainer])
            else:
                recruits = wild(system, campaign, self.request(), self._rng)
                self.show_foes(wild_fight(system, campaign, recruits), self.described(recruits))
        except DicebeastError as error:
            self.show_nobody(str(error))

    def _filter(self, noun: str, values: Iterable[object], chosen: object, prefix: str = "") -> QComboBox:
        box = named(QComboBox(maxVisibleItems=20), f"{noun.capitalize()} to meet")
        box.addItem(f"Any {noun}")
        for value in values:
            box.addItem(f"{prefix}{value}", value)
        box.setCurrentIndex(max(0, box.findData(chosen)))
        box.currentIndexChanged.connect(self.roll)
        return box

    def _party_strength(self) -> int | None:
        """The party's mean level where there are levels, or else the system's usual strength."""
        system, campaign = self.controller.system, self.controller.campaign
        creatures = (each for team in party_lineup(campaign).teams for each in members(campaign, team))
        if levels := [level for each in creatures if (level := system.video_level(each, campaign))]:
            return system.foe_strength(int(mean(levels)), campaign)
        return system.strength.default if system.strength else None
