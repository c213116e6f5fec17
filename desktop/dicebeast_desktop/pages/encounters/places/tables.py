"""The panel that edits a place's wild tables, one at a time."""

from typing import get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit, QStackedWidget

from dicebeast import limits
from dicebeast.content.place import MOST_ROWS, Place, TimeOfDay, WildRow, WildTable
from dicebeast.content.records import Species
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors import RecordPicker
from dicebeast_desktop.pages.encounters.wild_table import WildTableView
from dicebeast_desktop.widgets import button, column, label, named, row, tip

_TIMES: tuple[TimeOfDay, ...] = get_args(TimeOfDay)


class WildTables(QFrame):
    """Edits a place's wild tables. A place with none shows an empty one, which is saved when first changed."""

    edited = Signal(object)  # all the tables, as a tuple

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._place = ""
        self._tables: tuple[WildTable, ...] = (WildTable(),)
        self._chooser = named(QComboBox(maxVisibleItems=20, minimumContentsLength=10), "Table to edit")
        self._chooser.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._method = self._text_box("Method", "How, such as Fishing")
        self._area = self._text_box("Area", "Anywhere in it")
        self._time = named(QComboBox(), "Time of day")
        self._time.addItems(["Any time" if time == "any" else time.capitalize() for time in _TIMES])
        self.view = WildTableView(controller, editable=True)
        self._species = RecordPicker(controller, Species.kind, controller.say("Add a species…"))
        self._stack = QStackedWidget()
        self._stack.addWidget(label(controller.say("Nobody lives here yet. Add a species below."), "muted", wrap=True))
        self._stack.addWidget(self.view)

        add = button("New table", self._add_table, "way", "Another method, time of day or area. It starts as a copy.")
        delete = button("Delete table", lambda: self._replace([]), "quiet")
        top = row(label(controller.say("Wild tables"), "heading"), self._chooser, add, delete, spacing=6)
        top.setStretch(1, 1)
        about = row(self._method, self._time, self._area, spacing=6)
        self.setLayout(column(top, about, self._stack, self._species, spacing=6, margin=10))
        self._chooser.activated.connect(self._show_chosen)
        self._time.activated.connect(lambda choice: self._change(time=_TIMES[choice]))
        self._species.picked.connect(self._add_row)
        self.view.rows.edited.connect(lambda table: self._replace([table]))

    @property
    def chosen(self) -> int:
        return max(0, self._chooser.currentIndex())

    def show_place(self, place: Place) -> None:
        self._tables = place.tables or (WildTable(),)
        chosen, self._place = self.chosen if place.id == self._place else 0, place.id
        self._chooser.clear()
        self._chooser.addItems([table.title for table in self._tables])
        self._chooser.setCurrentIndex(min(chosen, len(self._tables) - 1))
        self._show_chosen()

    def commit(self) -> None:
        self.view.commit()
        self._take_text()

    def _text_box(self, name: str, hint: str) -> QLineEdit:
        box = named(QLineEdit(placeholderText=hint, maxLength=limits.NAME_LENGTH), name)
        box.setToolTip(tip(name))
        box.editingFinished.connect(self._take_text)
        return box

    def _take_text(self) -> None:
        boxes = {"method": self._method, "area": self._area}
        if typed := {field: box.text() for field, box in boxes.items() if box.isModified()}:
            for box in boxes.values():
                box.setModified(False)
            self._change(**typed)

    def _show_chosen(self) -> None:
        table = self._tables[self.chosen]
        for box, text in ((self._method, table.method), (self._area, table.area)):
            if table != self.view.rows.table or not box.isModified():  # a change elsewhere must not undo typing
                box.setText(text)
        self._time.setCurrentIndex(_TIMES.index(table.time))
        self.view.show_table(table)
        self._stack.setCurrentIndex(bool(table.rows))
        self._species.setEnabled(len(table.rows) < MOST_ROWS)

    def _change(self, **fields: object) -> None:
        self._replace([self._tables[self.chosen].changed(**fields)])

    def _replace(self, tables: list[WildTable]) -> None:
        self.edited.emit((*self._tables[: self.chosen], *tables, *self._tables[self.chosen + 1 :]))

    def _add_table(self) -> None:
        self.commit()
        self.edited.emit((*self._tables, self._tables[self.chosen].changed(method="New table")))
        self._chooser.setCurrentIndex(len(self._tables) - 1)
        self._show_chosen()
        self._method.setFocus()
        self._method.selectAll()

    def _add_row(self, species: str) -> None:
        """The new row has the weight and strengths of the one above it."""
        self._species.show_id("")
        rows = self._tables[self.chosen].rows
        self._change(rows=(*rows, rows[-1].changed(species=species) if rows else WildRow(species=species)))
        self.view.scrollToBottom()
