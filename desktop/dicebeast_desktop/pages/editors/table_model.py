"""A kind of record as a table, and the proxy that searches and sorts it."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractProxyModel, QAbstractTableModel, QModelIndex, QObject, Qt, Signal

from dicebeast.campaign.edits import Edit
from dicebeast.content.fields import Named
from dicebeast.content.shapes import Shape, title
from dicebeast.exchange.tables import named_model
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors import schema
from dicebeast_desktop.widgets import tip
from dicebeast_desktop.widgets.indexes import TOP, Index, Role

_CELL = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemNeverHasChildren
_EDITABLE = _CELL | Qt.ItemFlag.ItemIsEditable
_FORM_ONLY = ("animation", "body", "generation", "legendary", "mythical")


def _fits_a_cell(shape: Shape) -> bool:
    return bool(shape.base in (int, bool) or shape.choices or shape.ref or ("type" in shape.item.hints and shape.most))


class RecordModel(QAbstractTableModel):
    """A row for each record and a column for each short field. `setData` saves an edit, or emits `refused`."""

    refused = Signal(str)

    def __init__(self, controller: CampaignController, kind: str, names_only: bool, parent: QObject) -> None:
        super().__init__(parent)
        self.controller, self.kind = controller, kind
        self.sheet = named_model(controller.system, kind)
        shapes = schema.visible(self.sheet)
        short = [name for name, shape in shapes.items() if _fits_a_cell(shape) and name not in _FORM_ONLY]
        # Types, then stats, then the rest: the last columns are the first to go in a narrow window.
        short.sort(key=lambda name: ("type" not in shapes[name].item.hints, "stat" not in shapes[name].hints))
        self.fields = ["name"] if names_only else ["name", *short]
        self.shapes = [shapes[name] for name in self.fields]
        self._read()
        controller.changed.connect(self._follow)

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.records)

    def columnCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.fields)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _EDITABLE if index.isValid() else Qt.ItemFlag.NoItemFlags

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Horizontal and 0 <= section < len(self.fields):
            if role == Role.DisplayRole:
                return title(self.sheet, self.fields[section]).replace(" ", "\n", 1)
            if role == Role.ToolTipRole:
                return tip(self.controller.say(schema.description(self.sheet, self.fields[section])))
            if role == Role.TextAlignmentRole and not section:
                return Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        return None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        record = self.records[index.row()]
        if role == Role.DisplayRole:
            return self.text(record, index.column())
        if role == Role.ToolTipRole and not index.column():
            return tip(f"{record.name}\n{schema.sentence_of(record, self.controller.campaign)}".strip())
        return None

    def text(self, record: Named, column: int) -> str:
        value, shape = getattr(record, self.fields[column]), self.shapes[column]
        if shape.ref:
            return schema.name_of(self.controller.campaign, shape.ref, value)
        if shape.base is bool:
            return "Yes" if value else "–"
        if "all" in shape.hints and value == shape.high:
            return "All"
        if shape.base is tuple:
            return " / ".join(value)
        return value if shape.base is str and not shape.choices else schema.wording(value)

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if not index.isValid() or role != Role.EditRole:
            return False
        record, name, shape = self.records[index.row()], self.fields[index.column()], self.shapes[index.column()]
        try:
            if shape.base is int:
                value = schema.read_typed(str(value), shape, title(self.sheet, name))
            new = schema.with_value(self.controller.campaign, record, name, value)
        except schema.InvalidValue as error:
            self.refused.emit(f"{record.name}: {error}")
            return False
        return new == record or self.controller.apply(schema.sheet_edit(record, new))

    def _read(self) -> None:
        self.records = schema.named_records(self.controller.campaign, self.kind)
        self.rows = {record.id: row for row, record in enumerate(self.records)}
        self.keys = [_searchable(record) for record in self.records]

    def _follow(self, edit: Edit) -> None:
        put = [record for record in edit.put if isinstance(record, self.sheet)]
        if any(record.kind == self.kind for record in edit.delete) or any(r.id not in self.rows for r in put):
            self.beginResetModel()
            self._read()
            self.endResetModel()
        elif self.records:
            for record in put:
                row = self.rows[record.id]
                self.records[row], self.keys[row] = record, _searchable(record)
            # Any row may show another kind's name or portrait.
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.records) - 1, len(self.fields) - 1))


def _searchable(record: Named) -> str:
    number = getattr(record, "number", None)
    words = record.name, getattr(record, "region", ""), getattr(record, "group", "")
    return " ".join(schema.search_key(each) for each in words if each) + ("" if number is None else f" {number} ")


class RecordFilter(QAbstractProxyModel):
    """Searches and sorts a list at a time. Qt's own proxy would call into Python for every row and comparison.

    An edited row keeps its place until the next search or sort, so that it does not jump from under the user.
    """

    def __init__(self, source: RecordModel) -> None:
        super().__init__(source)
        self.source = source
        self._text = self._type = ""
        self._wanted: Callable[[Any], bool] | None = None
        self._sorting = (-1, Qt.SortOrder.AscendingOrder)
        self._order: Sequence[int] = ()
        self._rows: list[int] = []
        self._sort_rows()
        self.setSourceModel(source)
        source.modelAboutToBeReset.connect(self.beginResetModel)
        source.modelReset.connect(self._finish_reset)
        source.dataChanged.connect(self._pass_on)

    def search(self, text: str, type_name: str = "", wanted: Callable[[Any], bool] | None = None) -> None:
        self.beginResetModel()
        self._text, self._type, self._wanted = text, type_name, wanted
        self._filter_rows()
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.beginResetModel()
        self._sorting = (column, order)
        self._finish_reset()

    def record(self, row: int) -> Named:
        return self.source.records[self._rows[row]]

    def row_of(self, record_id: str) -> int:
        """The row of a record, or -1 if it is not listed."""
        return self._places.get(self.source.rows.get(record_id, -1), -1)

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.source.fields)

    def hasChildren(self, parent: Index = TOP) -> bool:
        return self.rowCount(parent) > 0

    def index(self, row: int, column: int, parent: Index = TOP) -> QModelIndex:
        inside = 0 <= row < len(self._rows) and 0 <= column < len(self.source.fields) and not parent.isValid()
        return self.createIndex(row, column) if inside else QModelIndex()

    def parent(self, *child: Any) -> Any:
        return QModelIndex() if child else self.source

    def flags(self, index: Index) -> Qt.ItemFlag:
        return self.source.flags(index)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        return self.source.headerData(section, orientation, role)

    def mapToSource(self, index: Index) -> QModelIndex:
        return self.source.createIndex(self._rows[index.row()], index.column()) if index.isValid() else QModelIndex()

    def mapFromSource(self, index: Index) -> QModelIndex:
        return self.index(self._places.get(index.row(), -1), index.column())

    def _finish_reset(self) -> None:
        self._sort_rows()
        self.endResetModel()

    def _pass_on(self) -> None:
        if self._rows:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self._rows) - 1, self.columnCount() - 1))

    def _sort_rows(self) -> None:
        source, (column, order) = self.source, self._sorting
        self._order = range(len(source.records))
        if column >= 0:
            if source.shapes[column].base is int:
                values = (getattr(record, source.fields[column]) for record in source.records)
                keys: list[Any] = [(value is None, value or 0) for value in values]
            else:
                keys = [schema.search_key(source.text(record, column)) for record in source.records]
            self._order = sorted(self._order, key=keys.__getitem__, reverse=order == Qt.SortOrder.DescendingOrder)
        self._filter_rows()

    def _filter_rows(self) -> None:
        records, keys, rows = self.source.records, self.source.keys, list(self._order)
        for word in self._text.split():
            if key := schema.search_key(word):
                rows = [row for row in rows if key in keys[row]]
            else:  # all signs or emoji
                rows = [row for row in rows if word in records[row].name]
        if self._type:
            rows = [row for row in rows if self._type in schema.types_of(records[row])]
        if self._wanted:
            rows = [row for row in rows if self._wanted(records[row])]
        self._rows = rows
        self._places = {row: place for place, row in enumerate(rows)}
