"""The Explore dialog: dice are rolled on one of a place's wild tables."""

from random import Random

from PySide6.QtWidgets import QComboBox, QWidget

from dicebeast.between_battles.exploring import recruit_from, roll_rows, wild_fight
from dicebeast.content.place import Place, WildTable
from dicebeast.dice.rolls import Roll
from dicebeast.words import listed
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.encounters.meeting import Meeting
from dicebeast_desktop.pages.encounters.wild_table import WildTableView
from dicebeast_desktop.scene.dice_tray import DiceTray
from dicebeast_desktop.show.dice.free_roll import FreeRoll
from dicebeast_desktop.widgets import OneLine, column, frame, named, row, tick_box
from dicebeast_desktop.widgets.real_dice import on_air_box, roll_outside_battle

# The keys of the campaign's notes.
PARTYS_PLACE = "the place that the party is exploring"
_TABLE = "the wild table that was last rolled on"
_NUMBER = "how many are met when exploring"  # empty for the usual number
_REAL_DICE = "real dice when exploring"


class Explore(Meeting):
    """Rolls on a place's wild tables. It starts at the table given, or else at one like the last that was used."""

    def __init__(self, controller: CampaignController, parent: QWidget, place: Place, table: int | None = None) -> None:
        super().__init__(controller, parent, "Explore")
        campaign = controller.campaign
        self._place, self.backdrop = place, place.backdrop
        self._rng = Random()
        self._pending: list[int] | None = None  # the rows that the dice in the air will give
        self._tables = named(QComboBox(maxVisibleItems=20), "Table")
        self._tables.addItems([each.title for each in place.tables])
        self._tables.setCurrentIndex(max(0, self._tables.findText(campaign.note(_TABLE))) if table is None else table)
        self._real = tick_box(
            "Real dice", "Real dice", bool(campaign.note(_REAL_DICE)), "You type what your dice show."
        )
        self._usual_number = self.number.value()
        if campaign.note(_NUMBER).isdecimal():
            self.number.setValue(int(campaign.note(_NUMBER)[:2]))
        self._on_air = on_air_box()
        self._view, self._tray = WildTableView(controller, editable=False), DiceTray()

        top = row(OneLine(place.name, "title"), self._tables, self.number, 6, self._real, self._on_air)
        top.setStretch(0, 1)
        middle = row(frame(column(self._view, margin=6)), frame(column(self._tray)), spacing=10)
        middle.setStretch(0, 3)
        middle.setStretch(1, 2)
        self.lay_out(column(top, middle))
        self.resize(900, 640)
        self._tables.currentIndexChanged.connect(self._start_over)
        self.number.valueChanged.connect(self._start_over)
        self._real.clicked.connect(self._start_over)
        self._tray.settled.connect(self._reveal)

    @property
    def _table(self) -> WildTable:
        return self._place.tables[self._tables.currentIndex()] if self._place.tables else WildTable()

    def roll(self) -> None:
        self._clear()
        if self._table.rows:
            table, number = self._table, self.number.value()
            roll_outside_battle(self, self._real.isChecked(), lambda dice: roll_rows(table, number, dice), self._throw)

    def finish_rolling(self) -> None:
        self._tray.land()

    def _start_over(self) -> None:
        """Real dice are asked for only when the GM is ready."""
        if self._real.isChecked():
            self._clear()
        else:
            self.roll()

    def _clear(self) -> None:
        self._pending = None
        self._tray.roll([], 0)
        self._view.show_table(self._table)
        self.roll_again.setText("Roll")
        self.roll_again.setEnabled(bool(self._table.rows))
        nobody = "Nobody lives here yet. Add some species[s] to its table, under Places."
        self.show_nobody("Press Roll when you are ready." if self._table.rows else self.controller.say(nobody))
        self.controller.attempt(self._remember)

    def _remember(self) -> None:
        notes = {PARTYS_PLACE: self._place.id, _TABLE: self._table.title, _REAL_DICE: "yes" * self._real.isChecked()}
        notes[_NUMBER] = "" if self.number.value() == self._usual_number else str(self.number.value())
        for key, value in notes.items():
            self.controller.campaign.set_note(key, value)

    def _throw(self, rows: list[int], rolls: list[Roll]) -> None:
        settings = self.controller.settings
        self._pending = rows
        self.show_nobody("Rolling…", rolling=True)
        self.roll_again.setText("Roll again")
        if self._on_air.isChecked():
            names = (self._view.rows.species_name(each) for each in rows)
            self.controller.rolled_on_air.emit(FreeRoll(f"Exploring {self._place.name}", rolls, listed(names)))
        self._tray.roll(rolls, 0 if settings.reduced_motion else settings.speed)

    def _reveal(self) -> None:
        if self._pending:
            rows, self._pending = self._pending, None
            recruits = [recruit_from(self._table.rows[each], self._rng) for each in rows]
            self._view.show_table(self._table, met=rows)
            fight = wild_fight(self.controller.system, self.controller.campaign, recruits, self._place)
            self.show_foes(fight, self.described(recruits))


def explore(controller: CampaignController, parent: QWidget, place: Place, table: int | None = None) -> Explore:
    dialog = Explore(controller, parent, place, table)
    dialog.open()
    dialog.roll()
    return dialog
