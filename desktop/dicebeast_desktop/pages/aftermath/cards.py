"""The cards of the aftermath screen. Each writes the GM's changes straight into the proposal."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QGridLayout, QLabel, QSizePolicy, QSpinBox, QWidget

from dicebeast.between_battles.aftermath import Aftermath
from dicebeast.between_battles.members import money
from dicebeast.between_battles.proposal import CreatureResult, Destination, TrainerResult
from dicebeast.between_battles.rewards import can_earn, headroom
from dicebeast.campaign.campaign import Campaign
from dicebeast.content.records import Item
from dicebeast_desktop.pages.encounters.faces import Face, face_of
from dicebeast_desktop.widgets import OneLine, column, frame, label, named, row, tick_box
from dicebeast_desktop.widgets.number_boxes import MOST_MONEY, gain_box, number_box


def notices(lines: list[str]) -> list[QLabel]:
    return [label(f"Note: {line}", "warning", wrap=True) for line in lines]


def _standing(aftermath: Aftermath, result: CreatureResult) -> str:
    if result.caught:
        return "Caught"
    if not aftermath.battle.rules.able(result.fighter):
        return "Out of the fight"
    return "Stayed on the bench" if result.fighter.seen is None else "Still able to fight"


class CreatureCard(QFrame):
    """What would carry over for one creature: wounds, award, evolution and, if caught, where it goes."""

    def __init__(self, campaign: Campaign, aftermath: Aftermath, result: CreatureResult) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._aftermath, self.result = aftermath, result
        name, fighter = result.name, result.fighter
        carry = tick_box("Carry over", f"Carry over {name}", result.carry, "Its wounds and what it spent stay with it.")
        self._standing = _standing(aftermath, result)
        self._facts = OneLine(role="good" if result.caught else "help")
        words = column(None, OneLine(name, "heading"), self._facts, None, spacing=0)
        heading = row(Face(face_of(campaign, result.sheet), campaign.picture, 48, not fighter.hp), words, carry)
        heading.setStretch(1, 1)

        self._numbers = row()
        self._carried: list[QSpinBox | QCheckBox] = []
        self._add_wounds()
        self.award_box: QSpinBox | None = None
        if award := campaign.system.builder.award:
            bounds = 0, headroom(result.sheet, award.field)[1]
            self.award_box = gain_box(f"{award.label} for {name}", bounds, result.award, self._award)
            self._add_control(award.label, self.award_box)
        self._evolution = named(QComboBox(), f"Evolution of {name}")
        self._evolution.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._evolution.currentIndexChanged.connect(self._evolve)
        self._evolving = self._add_control("Evolve into", self._evolution)
        self._evolution.setMinimumWidth(5 * self.fontMetrics().height())
        self._evolving.setMaximumWidth(9 * self.fontMetrics().height())
        self._numbers.setStretchFactor(self._evolving, 100)
        self._numbers.addStretch(1)
        self._warning = label(role="warning", wrap=True)
        notes = *notices(result.notices), self._warning
        lines = column(heading, *notes, self._numbers, self._conditions(), spacing=6, margin=10)
        if result.used_item:
            lines.addWidget(self._used_item())
        if result.caught:
            lines.addLayout(row(label("Goes to"), destinations := self._destinations()))
            destinations.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setLayout(lines)
        self._award(result.award)
        self._carry(result.carry)
        carry.toggled.connect(self._carry)

    def _add_control(self, title: str, box: QWidget) -> QFrame:
        captioned = frame(column(label(title, "help"), box, None, spacing=2), "")
        self._numbers.addWidget(captioned)
        return captioned

    def _add_wounds(self) -> None:
        fighter, name = self.result.fighter, self.result.name
        health = self._aftermath.battle.system.rules.health
        gauges = [(health, fighter.hp, fighter.max_hp, partial(setattr, fighter, "hp"))]
        for key, meter in self._aftermath.lasting_meters(self.result).items():
            gauges.append((meter.label, fighter.meters[key], meter.maximum, partial(fighter.meters.__setitem__, key)))
        for title, value, most, put in gauges:
            box = number_box(f"{title} of {name}", (0, most), value, put, f" / {most}")
            box.valueChanged.connect(self._warn)
            self._add_control(title, box)
            self._carried.append(box)

    def _conditions(self) -> QGridLayout:
        grid, kinds = QGridLayout(), self._aftermath.battle.rules.conditions
        ended = self._aftermath.battle.state.fighters[self.result.fighter.id]
        lasting = [(key, value) for key, value in ended.conditions.items() if kinds[key].lasting]
        for place, (key, value) in enumerate(lasting):
            kind = kinds[key]
            times = f" ×{value}" if value > 1 and not kind.timed else ""
            kept = key in self.result.fighter.conditions
            box = tick_box(kind.label + times, f"{kind.label} on {self.result.name}", kept, kind.help)
            box.toggled.connect(partial(self._keep_condition, key, value))
            grid.addWidget(box, *divmod(place, 2))
            self._carried.append(box)
        return grid

    def _used_item(self) -> QCheckBox:
        result, words = self.result, f"{self.result.used_item} is used up"
        box = tick_box(words, f"{result.name}'s {words}", result.loses_item, "Untick it, and it still holds one.")
        box.toggled.connect(partial(setattr, result, "loses_item"))
        self._carried.append(box)
        return box

    def _destinations(self) -> QComboBox:
        result = self.result
        places: dict[Destination, str] = {}
        if result.captor:
            places = {"party": f"The party of {result.captor.name}", "box": f"The box of {result.captor.name}"}
        places |= {
            "stray": "No trainer yet",
            "released": "Back where it was" if result.in_campaign else "Back to the wild",
        }
        box = named(QComboBox(), f"Where {result.name} goes")
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.addItems(list(places.values()))
        box.setCurrentIndex(list(places).index(result.goes_to))
        box.currentIndexChanged.connect(lambda index: setattr(result, "goes_to", list(places)[index]))
        return box

    def _carry(self, on: bool) -> None:
        self.result.carry = on
        for control in self._carried:
            control.setEnabled(on)
        self._warn()

    def _warn(self) -> None:
        warnings = self._aftermath.warnings(self.result)
        self._warning.setText(f"If this carries over: {' '.join(warnings)}" if warnings else "")
        self._warning.setVisible(bool(warnings))

    def _keep_condition(self, key: str, value: int, kept: bool) -> None:
        if kept:
            self.result.fighter.conditions[key] = value
        else:
            del self.result.fighter.conditions[key]
        self._warn()

    def _award(self, amount: int) -> None:
        self.result.award = amount
        self._facts.setText(" · ".join(filter(None, (self._aftermath.rank(self.result), self._standing))))
        self._offer_evolutions()

    def _offer_evolutions(self) -> None:
        """Offers evolution only to a creature with no award. One with an award is offered it on the next screen."""
        box, options = self._evolution, [] if self.result.award else self._aftermath.evolutions(self.result)
        with QSignalBlocker(box):
            box.clear()
            box.addItem("Not now", "")
            for species in options:
                box.addItem(species.name, species.id)
            box.setCurrentIndex(max(0, box.findData(self.result.evolve_into)))
        self._evolve()
        self._evolving.setHidden(not options)

    def _evolve(self) -> None:
        self.result.evolve_into = self._evolution.currentData()


class TrainerCard(QFrame):
    """What would carry over for one trainer: money, any levels, and the items used."""

    def __init__(self, campaign: Campaign, result: TrainerResult) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.result = result
        trainer, award = result.trainer, campaign.system.builder.award
        self.award_box: QSpinBox | None = None
        self.money_box: QSpinBox | None = None
        heading = row(OneLine(trainer.name, "heading"), None)
        if award and can_earn(trainer, award):
            bounds, put = (0, headroom(trainer, award.field)[1]), partial(setattr, result, "award")
            self.award_box = gain_box(f"{award.label} for {trainer.name}", bounds, result.award, put)
            heading.addLayout(column(label(award.label, "help"), self.award_box, spacing=2))
        if campaign.system.has("money"):
            bounds, put = (-MOST_MONEY, MOST_MONEY), partial(setattr, result, "money")
            self.money_box = gain_box(f"Money for {trainer.name}", bounds, result.money, put)
            heading.addLayout(column(label(f"Money {money(trainer.money)}", "help"), self.money_box, spacing=2))
        lines = column(heading, *notices(result.notices), spacing=6, margin=10)
        for item, used in result.used.items():
            name, held = campaign.get(Item, item).name, trainer.bag[item]
            put = partial(result.used.__setitem__, item)
            box = number_box(f"{name} used by {trainer.name}", (0, held), used, put, f" of {held}")
            lines.addLayout(row(OneLine(f"{name} used"), None, box))
        self.setLayout(lines)
