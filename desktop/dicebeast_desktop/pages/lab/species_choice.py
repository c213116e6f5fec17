"""Chooses the species that are to duel, and their strength."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from dicebeast.between_battles.lineups import members
from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import Encounter
from dicebeast.content.records import Species
from dicebeast.lab.studies import MOST_SPECIES
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors import RecordPicker
from dicebeast_desktop.widgets import OneLine, button, clear, column, follow_text_size, label, named, row, scrolling
from dicebeast_desktop.widgets.strength_box import StrengthBox

_AT_FIRST = 10


class SpeciesChoice(QFrame):
    """The list of species that are to duel, with ways to add and remove them."""

    changed = Signal()

    def __init__(self, controller: CampaignController, fight: Callable[[], Encounter]) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._campaign, self._fight = controller.campaign, fight
        self._chosen = list(self._campaign.of_kind(Species.kind))[:_AT_FIRST]
        self._picker = RecordPicker(controller, Species.kind, controller.say("Add a species…"))
        self._picker.picked.connect(lambda species: self._choose([*self._chosen, species]))
        self._list, self._count = column(spacing=0), label(role="heading")
        self._all = button("All", lambda: self._choose(self._campaign.of_kind(Species.kind)), "way")
        none = button("None", lambda: self._choose([]), "way")
        fighters = button("This fight", self._choose_fighters, "way", "Those that are under Sides.")
        shortcuts = row(self._all, none, fighters, spacing=4)
        layout = column(self._count, self._picker, shortcuts, scrolling(column(self._list, None)), margin=12)
        scale = controller.system.strength
        self._strength = named(StrengthBox(scale, None), scale.label) if scale else None
        if scale and self._strength:
            layout.addLayout(column(label(f"{scale.label}, for all", "muted", wrap=True), self._strength, spacing=2))
            self._strength.valueChanged.connect(self.changed)
        self.setLayout(layout)
        follow_text_size(self, controller.settings, lambda em: self.setFixedWidth(16 * em + 10))
        controller.changed.connect(self._follow_campaign)
        self._show()

    def species(self) -> list[Species]:
        """The chosen species, without any that have since been deleted."""
        return [each for chosen in self._chosen if (each := self._campaign.find(Species, chosen))]

    def strength(self) -> int | None:
        return self._strength.strength() if self._strength else None

    def _choose(self, species: Iterable[str]) -> None:
        self._chosen = list(dict.fromkeys(species))
        self._show()
        self.changed.emit()

    def _choose_fighters(self) -> None:
        fight = self._fight()
        teams = fight.home.teams + fight.away.teams
        own = [creature.species for team in teams for creature in members(self._campaign, team)]
        self._choose(own + [recruit.species for team in teams for recruit in team.recruits])

    def _follow_campaign(self, edit: Edit) -> None:
        if Species.kind in edit.kinds:
            self._show()

    def _show(self) -> None:
        species = self.species()
        self._picker.excluded = self._chosen
        self._picker.show_id("")
        self._count.setText(self._campaign.system.glossary.counted(len(species), "species"))
        self._all.setHidden(len(self._campaign.of_kind(Species.kind)) > MOST_SPECIES)
        clear(self._list)
        for each in species:
            others = [chosen for chosen in self._chosen if chosen != each.id]
            remove = named(button("×", partial(self._choose, others), "quiet"), f"Remove {each.name}")
            self._list.addLayout(row(OneLine(each.name), None, remove))
