"""The cards of the aftermath screen. Each writes the GM's changes straight into the proposal."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QGridLayout, QLabel, QSizePolicy, QSpinBox, QWidget

from dicebeast.campaign.campaign import Campaign
from dicebeast.content.records import Item
from dicebeast.evening.aftermath import Aftermath, headroom
from dicebeast.evening.proposal import Destination, Fate, Purse
from dicebeast_desktop.pages.encounters.faces import Face, face_of
from dicebeast_desktop.pages.trainers.members import money
from dicebeast_desktop.widgets import OneLine, column, frame, label, named, row, tick_box

_MOST_MONEY = 10**7


def notices(lines: list[str]) -> list[QLabel]:
    return [label(f"Note: {line}", "warning", wrap=True) for line in lines]


def _number(name: str, bounds: tuple[int, int], value: int, put: Callable[[int], object], suffix: str = "") -> QSpinBox:
    box = named(QSpinBox(minimum=bounds[0], maximum=bounds[1], suffix=suffix), name)
    box.setValue(value)
    metrics = box.fontMetrics()
    box.setFixedWidth(max(6 * metrics.height(), metrics.horizontalAdvance(2 * suffix) + 2 * metrics.height()))
    box.valueChanged.connect(lambda number: put(number))
    return box


def _gain(name: str, bounds: tuple[int, int], value: int, put: Callable[[int], object]) -> QSpinBox:
    box = _number(name, bounds, value, put)
    box.setPrefix("+" * (value >= 0))
    box.valueChanged.connect(lambda number: box.setPrefix("+" * (number >= 0)))
    return box


def _standing(aftermath: Aftermath, fate: Fate) -> str:
    if fate.caught:
        return "Caught"
    if not aftermath.battle.rules.able(fate.fighter):
        return "Out of the fight"
    return "Stayed on the bench" if fate.fighter.seen is None else "Still able to fight"


class FateCard(QFrame):
    def __init__(self, campaign: Campaign, aftermath: Aftermath, fate: Fate) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._aftermath, self._fate = aftermath, fate
        name, fighter = fate.name, fate.fighter
        carry = tick_box("Carry over", f"Carry over {name}", fate.carry, "Its wounds and what it spent stay with it.")
        self._standing = _standing(aftermath, fate)
        self._facts = OneLine(role="good" if fate.caught else "help")
        words = column(None, OneLine(name, "heading"), self._facts, None, spacing=0)
        heading = row(Face(face_of(campaign, fate.sheet), campaign.picture, 48, not fighter.hp), words, carry)
        heading.setStretch(1, 1)

        self._numbers = row()
        self._carried: list[QSpinBox | QCheckBox] = []
        self._add_wounds()
        if award := campaign.system.builder.award:
            bounds = 0, headroom(fate.sheet, award.field)[1]
            self._add_control(award.label, _gain(f"{award.label} for {name}", bounds, fate.award, self._award))
        self._evolution = named(QComboBox(), f"Evolution of {name}")
        self._evolution.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._evolution.currentIndexChanged.connect(self._evolve)
        self._evolving = self._add_control("Evolve into", self._evolution)
        self._evolution.setMinimumWidth(5 * self.fontMetrics().height())
        self._evolving.setMaximumWidth(9 * self.fontMetrics().height())
        self._numbers.setStretchFactor(self._evolving, 100)
        self._numbers.addStretch(1)
        self._warning = label(role="warning", wrap=True)
        notes = *notices(fate.notices), self._warning
        lines = column(heading, *notes, self._numbers, self._conditions(), spacing=6, margin=10)
        if fate.caught:
            lines.addLayout(row(label("Goes to"), destinations := self._destinations()))
            destinations.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setLayout(lines)
        self._award(fate.award)
        self._carry(fate.carry)
        carry.toggled.connect(self._carry)

    def _add_control(self, title: str, box: QWidget) -> QFrame:
        captioned = frame(column(label(title, "help"), box, None, spacing=2), "")
        self._numbers.addWidget(captioned)
        return captioned

    def _add_wounds(self) -> None:
        fighter, name = self._fate.fighter, self._fate.name
        health = self._aftermath.battle.system.rules.health
        gauges = [(health, fighter.hp, fighter.max_hp, partial(setattr, fighter, "hp"))]
        for key, meter in self._aftermath.lasting_meters(self._fate).items():
            gauges.append((meter.label, fighter.meters[key], meter.maximum, partial(fighter.meters.__setitem__, key)))
        for title, value, most, put in gauges:
            box = _number(f"{title} of {name}", (0, most), value, put, f" / {most}")
            box.valueChanged.connect(self._warn)
            self._add_control(title, box)
            self._carried.append(box)

    def _conditions(self) -> QGridLayout:
        grid, kinds = QGridLayout(), self._aftermath.battle.rules.conditions
        ended = self._aftermath.battle.state.fighters[self._fate.fighter.id]
        lasting = [(key, value) for key, value in ended.conditions.items() if kinds[key].lasting]
        for place, (key, value) in enumerate(lasting):
            kind = kinds[key]
            times = f" ×{value}" if value > 1 and not kind.timed else ""
            kept = key in self._fate.fighter.conditions
            box = tick_box(kind.label + times, f"{kind.label} on {self._fate.name}", kept, kind.help)
            box.toggled.connect(partial(self._keep_condition, key, value))
            grid.addWidget(box, *divmod(place, 2))
            self._carried.append(box)
        return grid

    def _destinations(self) -> QComboBox:
        fate = self._fate
        places: dict[Destination, str] = {}
        if fate.captor:
            places = {"party": f"The party of {fate.captor.name}", "box": f"The box of {fate.captor.name}"}
        places |= {
            "stray": "No trainer yet",
            "released": "Back where it was" if fate.in_campaign else "Back to the wild",
        }
        box = named(QComboBox(), f"Where {fate.name} goes")
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.addItems(list(places.values()))
        box.setCurrentIndex(list(places).index(fate.goes_to))
        box.currentIndexChanged.connect(lambda index: setattr(fate, "goes_to", list(places)[index]))
        return box

    def _carry(self, on: bool) -> None:
        self._fate.carry = on
        for control in self._carried:
            control.setEnabled(on)
        self._warn()

    def _warn(self) -> None:
        warnings = self._aftermath.warnings(self._fate)
        self._warning.setText(f"If this carries over: {' '.join(warnings)}" if warnings else "")
        self._warning.setVisible(bool(warnings))

    def _keep_condition(self, key: str, value: int, kept: bool) -> None:
        if kept:
            self._fate.fighter.conditions[key] = value
        else:
            del self._fate.fighter.conditions[key]
        self._warn()

    def _award(self, amount: int) -> None:
        self._fate.award = amount
        self._facts.setText(" · ".join(filter(None, (self._aftermath.rank(self._fate), self._standing))))
        self._offer_evolutions()

    def _offer_evolutions(self) -> None:
        box, options = self._evolution, self._aftermath.evolutions(self._fate)
        with QSignalBlocker(box):
            box.clear()
            box.addItem("Not now", "")
            for species in options:
                box.addItem(species.name, species.id)
            box.setCurrentIndex(max(0, box.findData(self._fate.evolve_into)))
        self._evolve()
        self._evolving.setHidden(not options)

    def _evolve(self) -> None:
        self._fate.evolve_into = self._evolution.currentData()


def purse_card(campaign: Campaign, purse: Purse) -> QFrame:
    trainer = purse.trainer
    bounds = -_MOST_MONEY, _MOST_MONEY
    gain = _gain(f"Money for {trainer.name}", bounds, purse.money, partial(setattr, purse, "money"))
    heading = row(OneLine(trainer.name, "heading"), None, label(f"Money {money(trainer.money)}", "muted"), gain)
    lines = column(heading, *notices(purse.notices), spacing=6, margin=10)
    for item, used in purse.used.items():
        name, held = campaign.get(Item, item).name, trainer.bag[item]
        put = partial(purse.used.__setitem__, item)
        box = _number(f"{name} used by {trainer.name}", (0, held), used, put, f" of {held}")
        lines.addLayout(row(OneLine(f"{name} used"), None, box))
    return frame(lines, "card")
