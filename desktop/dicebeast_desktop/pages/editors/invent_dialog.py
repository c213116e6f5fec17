"""Invents a species or an evolution line, and draws again whatever the GM has not locked."""

from random import Random
from typing import get_args

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QSpinBox, QWidget

from dicebeast.between_battles.exploring import wild_fight
from dicebeast.campaign.edits import Edit
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Recruit
from dicebeast.content.inventor import POWERS
from dicebeast.content.party import party_lineup
from dicebeast.content.records import Species
from dicebeast.inventing import Invention, Part, Wish, invent, types_to_choose
from dicebeast.words import capitalised, listed
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.drop_downs import DropDown
from dicebeast_desktop.pages.editors.invented_card import invented_card
from dicebeast_desktop.pages.editors.painting import swatch
from dicebeast_desktop.widgets import button, clear, column, label, named, row, tick_box

_STAGES = ("No evolution", "Evolves once", "Evolves twice")
_FOLLOW_THE_TYPES: tuple[Part, ...] = ("name", "moves", "portrait")


class InventDialog(QDialog):
    """Opens with an invention on show. `added` carries the ids of the species that the GM keeps."""

    added = Signal(object)

    def __init__(self, controller: CampaignController, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(controller.say("Invent a species"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._controller, self._system, self._rng = controller, controller.system, Random()
        self._drawn: list[tuple[Wish, Invention]] = []  # the last is on show
        self._cards = row(spacing=10)
        self._moves = label(role="muted", wrap=True)
        self._back = button("Back", self._go_back, help="The one before this.")
        another = button("Another", self._draw, "primary", "Draws again all that is not locked.")
        wishes, locks = self._wishes(), self._lock_boxes()
        add = button("Add", self._add, "primary", "Puts it in the campaign, where you can change anything about it.")
        add.setMinimumWidth(90)
        self._fight = button("Add and fight it", self._add_and_fight, help="The party meets it at once.")
        self._fight.setEnabled(bool(party_lineup(controller.campaign).teams))
        foot = row(*self._strength_box(), self._fight, None, button("Cancel", self.reject), add)
        drawing = row(another, self._back, 12, label("Lock", "heading"), *locks, None)
        layout = column(row(*wishes, None), self._cards, self._moves, drawing, 4, foot, spacing=12, margin=18)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setMinimumWidth(760)
        self._draw()
        another.setFocus()

    @property
    def invention(self) -> Invention:
        return self._drawn[-1][1]

    def _wishes(self) -> list[DropDown]:
        self._type, self._stages, self._power = (named(DropDown(), name) for name in ("Type", "Evolution", "Power"))
        self._type.addItem("Any type", "")
        for name in types_to_choose(self._system, self._controller.campaign):
            self._type.addItem(swatch(name), name, name)
        self._stages.addItems(_STAGES)
        self._stages.setCurrentIndex(2 if self._system.has("evolution") else 0)
        self._power.addItems([f"{power} stats" for power in POWERS])
        self._power.setCurrentIndex(Wish().power)
        self._type.activated.connect(lambda: self._change("types"))
        self._stages.activated.connect(self._change_length)
        self._power.activated.connect(lambda: self._change("stats", only=True))
        offered = {self._type: self._type.count() > 1, self._stages: self._system.has("evolution"), self._power: True}
        for box in offered:
            box.setMinimumContentsLength(11)
        return [box for box, wanted in offered.items() if wanted]

    def _lock_boxes(self) -> list[QCheckBox]:
        self._locks: dict[Part, QCheckBox] = {}
        for part in get_args(Part):
            if part != "types" or self._type.count() > 1:
                title = self._system.inventor.moves_title if part == "moves" else part.capitalize()
                help = f"Another leaves the {title.lower()} alone."
                self._locks[part] = tick_box(title, f"Lock {title.lower()}", False, help)
        if types := self._locks.get("types"):
            for part in _FOLLOW_THE_TYPES:
                self._locks[part].clicked.connect(lambda ticked: types.setChecked(ticked or types.isChecked()))
        return list(self._locks.values())

    def _strength_box(self) -> list[QWidget]:
        scale = self._system.strength
        self._strength: QSpinBox | None = None
        if scale is None:
            return []
        box = QSpinBox(minimum=scale.low - 1, maximum=scale.high, suffix=scale.unit)
        box.setSpecialValueText("Usual")
        box.setValue(box.minimum())
        box.valueChanged.connect(self._show)
        self._strength = named(box, scale.label)
        return [label(scale.short or scale.label), box]

    def _wish(self) -> Wish:
        return Wish(self._type.currentData(), self._stages.currentIndex() + 1, self._power.currentIndex())

    def _locked(self) -> list[Part]:
        return [part for part, box in self._locks.items() if box.isChecked()]

    def _change(self, part: Part, only: bool = False) -> None:
        """Draws a part again because its wish has changed, and `only` that or all that is not locked."""
        self._locks[part].setChecked(False)
        self._draw([other for other in get_args(Part) if other != part] if only else None)

    def _change_length(self) -> None:
        if self._wish().stages != self._drawn[-1][0].stages:
            for part, box in self._locks.items():
                box.setChecked(box.isChecked() and part == "types")
            self._draw()

    def _draw(self, keep: list[Part] | None = None) -> None:
        earlier = self.invention if self._drawn else None
        content, wish = self._controller.campaign, self._wish()
        self._drawn.append((wish, invent(self._system, content, wish, self._rng, earlier, keep or self._locked())))
        self._show()

    def _go_back(self) -> None:
        self._drawn.pop()
        wish = self._drawn[-1][0]
        self._type.choose(wish.type)
        self._stages.setCurrentIndex(wish.stages - 1)
        self._power.setCurrentIndex(wish.power)
        self._show()

    def _show(self) -> None:
        campaign, inventor = self._controller.campaign, self._system.inventor
        line = self.invention.line(self._system, campaign)
        content = campaign.with_records([*line, *self.invention.moves.new_moves])
        moves = [listed(inventor.moves_in_words(content, species)) for species in line]
        shared = len(line) > 1 and len(set(moves)) == 1
        clear(self._cards)
        for stage, species in enumerate(line):
            if stage:
                self._cards.addWidget(label("→", "title"))
            own_moves = "" if shared else capitalised(moves[stage])
            card = invented_card(self._controller, content, species, own_moves, self._chosen_strength(), len(line) == 1)
            self._cards.addWidget(card, 1)
        self._moves.setText(f"They learn {moves[0]}." if shared else "")
        self._moves.setVisible(shared)
        self._back.setEnabled(len(self._drawn) > 1)

    def _chosen_strength(self) -> int | None:
        box = self._strength
        return box.value() if box and box.value() > box.minimum() else None

    def _add(self) -> Species | None:
        records = self.invention.records(self._system, self._controller.campaign)
        line = Content(records).all(Species)
        if not self._controller.apply(Edit(f"Invent {line[0].name}", records)):
            return None
        self.added.emit([species.id for species in line])
        self.accept()
        return line[0]

    def _add_and_fight(self) -> None:
        if first := self._add():
            recruit = Recruit(species=first.id, strength=self._chosen_strength())
            self._controller.start_battle(wild_fight(self._system, self._controller.campaign, [recruit]))
