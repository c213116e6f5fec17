"""Chooses who attacks whom in the workbench's sample, and with what."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from dicebeast.battle.system import Strength
from dicebeast.content.encounter import Encounter, Lineup, Recruit, Team
from dicebeast.content.records import Creature, Move, Species, Trainer, TypeChart
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.picker import RecordPicker
from dicebeast_desktop.scene.portraits import look_for, portrait
from dicebeast_desktop.widgets import label, named
from dicebeast_desktop.widgets.strength_box import StrengthBox


class Pair(NamedTuple):
    user: Recruit
    target: Recruit
    move: str

    def encounter(self) -> Encounter:
        home, away = (Lineup(teams=(Team(recruits=(side,), player="careful"),)) for side in (self.user, self.target))
        return Encounter(name="Sample fight", home=home, away=away)


class Pairing(QWidget):
    """A species and a strength for each side. It fills its own boxes at first."""

    changed = Signal()

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        strength = controller.system.strength or Strength("", 1, 1, 1)
        self._species = [named(RecordPicker(controller, Species.kind), name) for name in ("Attacker", "Target")]
        self._strengths = [StrengthBox(strength, strength.default) for _ in self._species]
        self._faces = [QLabel() for _ in self._species]
        self._move = named(RecordPicker(controller, Move.kind), "Sample move")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        grid.setColumnStretch(1, 1)
        for line, face, picker, box in zip((0, 2), self._faces, self._species, self._strengths, strict=True):
            named(box, f"{picker.accessibleName()}'s {strength.label.lower()}").setMinimum(strength.low)
            box.setSpecialValueText("")
            box.setToolTip("")
            for place, part in enumerate((face, picker, box)):
                grid.addWidget(part, line, place)
            box.setVisible(bool(controller.system.strength))
            box.valueChanged.connect(self.changed)
        grid.addWidget(label("uses", "muted"), 1, 0)
        grid.addWidget(self._move, 1, 1)
        grid.addWidget(label("on", "muted"), 1, 2)
        self._species[0].picked.connect(lambda: self._move.show_id(""))
        for picker in (*self._species, self._move):
            picker.picked.connect(self.changed)

    def pair(self) -> Pair | None:
        """First fills any box that is empty, or names what has been deleted. None if the campaign has too little."""
        campaign = self._controller.campaign
        if not (campaign.of_kind(Species.kind) and campaign.of_kind(Move.kind)):
            return None
        for place, (picker, face) in enumerate(zip(self._species, self._faces, strict=True)):
            species = campaign.find(Species, picker.record_id) or self._suggested(place)
            if species.id != picker.record_id:
                picker.show_id(species.id)
            if look := look_for(campaign, species):
                size = picker.sizeHint().height() + 4
                face.setPixmap(portrait(look, size, self.devicePixelRatioF(), campaign.picture))
        boxes = zip(self._species, self._strengths, strict=True)
        user, target = (Recruit(species=picker.record_id, strength=box.value()) for picker, box in boxes)
        own = self._controller.system.make_creature(campaign, campaign.get(Species, user.species), user.strength).moves
        self._move.preferred = own
        if not campaign.find(Move, self._move.record_id):
            moves = [*(campaign.get(Move, move) for move in own), *campaign.all(Move)]
            self._move.show_id(min(moves, key=partial(self._oddness, campaign.get(Species, target.species))).id)
        return Pair(user, target, self._move.record_id)

    def _oddness(self, target: Species, move: Move) -> tuple[bool, bool]:
        """How poor a sample a move makes.

        The best is an attack that can hurt the target, and that the attacker knows.
        """
        factor = self._controller.campaign.one(TypeChart).factor(getattr(move, "type", ""), target.types)
        return not (getattr(move, "damaging", True) and factor), move.id not in self._move.preferred

    def _suggested(self, place: int) -> Species:
        """The first trainer's lead, and then a target with which the type chart favours neither."""
        campaign, chart = self._controller.campaign, self._controller.campaign.one(TypeChart)
        owned = (campaign.get(Creature, own) for trainer in campaign.all(Trainer) for own in trainer.party)
        species = [*(campaign.get(Species, creature.species) for creature in owned), *campaign.all(Species)]
        if not place:
            return species[0]
        user = campaign.get(Species, self._species[0].record_id)

        def is_even(target: Species) -> bool:
            pairs = ((user, target), (target, user))
            return all(chart.factor(attacking, other.types) == 1 for one, other in pairs for attacking in one.types)

        return next(filter(is_even, species), species[-1])
