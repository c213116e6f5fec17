"""A wild table as a model and its view: each row's faces on the die, species, chance, weight and strengths."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QAbstractTableModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QSpinBox, QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from dicebeast.between_battles.exploring import die_for
from dicebeast.content.place import MOST_WEIGHT, WildRow, WildTable
from dicebeast.content.records import Species
from dicebeast.words import percent
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.scene.portraits import look_for, portrait
from dicebeast_desktop.widgets import follow_text_size, named, theme, tip
from dicebeast_desktop.widgets.indexes import TOP, Index, Role
from dicebeast_desktop.widgets.strength_box import StrengthBox

_EDITED = ("weight", "lowest", "highest")
_FACE = 32
_HELP = {
    "faces": "What the die must show.",
    "weight": "A row with twice the weight is met twice as often. Double-click to change it.",
    "lowest": "The weakest that it is met. Double-click to change it.",
    "highest": "The strongest that it is met. Double-click to change it.",
}


class WildTableModel(QAbstractTableModel):
    """Shows a table, and emits `edited` with a changed copy for its owner to save."""

    edited = Signal(object)

    def __init__(self, controller: CampaignController, editable: bool, parent: QObject) -> None:
        super().__init__(parent)
        self._controller = controller
        self.table, self._die = WildTable(), die_for(WildTable())
        self._met: Sequence[int] = ()
        self.fields = ("faces", "species", "chance", *((*_EDITED, "remove") if editable else ("range",)))

    def show_table(self, table: WildTable, met: Sequence[int]) -> None:
        resized = len(table.rows) != len(self.table.rows)
        if resized:
            self.beginResetModel()
        self.table, self._die, self._met = table, die_for(table), met
        if resized:
            self.endResetModel()
        elif table.rows:
            self.dataChanged.emit(self.index(0, 0), self.index(len(table.rows) - 1, len(self.fields) - 1))
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, 0)

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.table.rows)

    def columnCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.fields)

    def flags(self, index: Index) -> Qt.ItemFlag:
        editable = index.isValid() and self.fields[index.column()] in _EDITED
        return super().flags(index) | (Qt.ItemFlag.ItemIsEditable if editable else Qt.ItemFlag.NoItemFlags)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        field, scale = self.fields[section], self._controller.system.strength
        strength = (scale.short or scale.label) if scale else ""
        titles = {"faces": f"d{self._die.sides}", "range": strength}
        titles |= {end: f"{end.capitalize()}\n{strength}" for end in ("lowest", "highest")}
        if role == Role.DisplayRole:
            return "" if field == "remove" else titles.get(field, self._controller.say(field.capitalize()))
        if role == Role.TextAlignmentRole and field == "species":
            return Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        return tip(_HELP.get(field, "")) if role == Role.ToolTipRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        number, field, campaign = index.row(), self.fields[index.column()], self._controller.campaign
        if role == Role.DisplayRole:
            return self._text(number, field)
        if role == Role.EditRole:
            return getattr(self.table.rows[number], field, None)
        if role == Role.TextAlignmentRole and field != "species":
            return Qt.AlignmentFlag.AlignCenter
        if role == Role.DecorationRole and field == "species":
            species = campaign.find(Species, self.table.rows[number].species)
            look = look_for(campaign, species) if species else None
            return portrait(look, _FACE, 2, campaign.picture) if look else None
        if role == Role.ToolTipRole and field == "remove":
            return tip(f"Remove {self.species_name(number)}")
        if role == Role.ForegroundRole and number in self._met:
            return QColor(theme.colours().accent_text)
        return QColor(theme.colours().hover) if role == Role.BackgroundRole and number in self._met else None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        old, field = self.table.rows[index.row()], self.fields[index.column()]
        new = old.changed(**{field: value})
        if field != "weight" and (new.lowest is None or new.highest is None or new.lowest > new.highest):
            new = new.changed(lowest=value, highest=value)
        if new != old:
            self.replace_row(index.row(), [new])
        return True

    def replace_row(self, number: int, rows: Sequence[WildRow]) -> None:
        self.edited.emit(self.table.changed(rows=(*self.table.rows[:number], *rows, *self.table.rows[number + 1 :])))

    def species_name(self, number: int) -> str:
        species = self._controller.campaign.find(Species, self.table.rows[number].species)
        return species.name if species else ""

    def _text(self, number: int, field: str) -> str:
        row, faces, met = self.table.rows[number], self._die.faces[number], self._met.count(number)
        match field:
            case "faces":
                return _span(faces[0], faces[-1])
            case "species":
                return self.species_name(number) + ("" if not met else "  ✓" if met == 1 else f"  ✓ × {met}")
            case "chance":
                return percent(Fraction(len(faces), self._die.sides))
            case "weight":
                return str(row.weight)
            case "remove":
                return "×"
        ends = [row.lowest, row.highest] if field == "range" else [getattr(row, field)]
        known, scale = [end for end in ends if end is not None], self._controller.system.strength
        return _span(min(known), max(known)) + scale.unit if known and scale else "usual"


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


class _Numbers(QStyledItemDelegate):
    """Edits a weight or a strength in a spin box."""

    def __init__(self, controller: CampaignController, model: WildTableModel) -> None:
        super().__init__(model)
        self._scale, self._model = controller.system.strength, model

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        field, value = self._model.fields[index.column()], index.data(Role.EditRole)
        if field != "weight" and self._scale:
            box: QSpinBox = StrengthBox(self._scale, value)
            box.setPrefix("")
            box.setSpecialValueText("usual")
        else:
            box = QSpinBox(minimum=1, maximum=MOST_WEIGHT)
            box.setValue(value or 1)
        box.setParent(parent)
        return named(box, field.capitalize())

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """The box is made with its value."""

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        assert isinstance(editor, QSpinBox)
        editor.interpretText()
        model.setData(index, editor.strength() if isinstance(editor, StrengthBox) else editor.value())


class WildTableView(QTableView):
    def __init__(self, controller: CampaignController, editable: bool) -> None:
        super().__init__()
        self.rows = WildTableModel(controller, editable, self)
        self.setAccessibleName(controller.say("Wild table"))
        self.setModel(self.rows)
        self.setItemDelegate(_Numbers(controller, self.rows))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setSelectionMode(self.SelectionMode.SingleSelection if editable else self.SelectionMode.NoSelection)
        self.setEditTriggers(self.editTriggers() | self.EditTrigger.SelectedClicked)
        self.verticalHeader().hide()
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        follow_text_size(self, controller.settings, self._fit)
        self.clicked.connect(self._click)

    def show_table(self, table: WildTable, met: Sequence[int] = ()) -> None:
        """`met` has the row of each creature that the dice gave."""
        self.rows.show_table(table, met)
        if met:
            self.scrollTo(self.rows.index(min(met), 0))

    def commit(self) -> None:
        if editor := self.indexWidget(self.currentIndex()):
            self.commitData(editor)
            self.closeEditor(editor, QStyledItemDelegate.EndEditHint.NoHint)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        removing = event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and "remove" in self.rows.fields
        if removing and self.currentIndex().isValid():
            self.rows.replace_row(self.currentIndex().row(), [])
        else:
            super().keyPressEvent(event)

    def _click(self, index: QModelIndex) -> None:
        if self.rows.fields[index.column()] == "remove":
            self.rows.replace_row(index.row(), [])

    def _fit(self, em: int) -> None:
        self.verticalHeader().setDefaultSectionSize(max(_FACE + 2, 2 * em))
        for section, field in enumerate(self.rows.fields):
            self.setColumnWidth(section, round(em * {"remove": 1.8, "range": 6}.get(field, 4.6)))
