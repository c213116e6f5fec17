"""The list of what an import holds, and what will become of each."""

from collections.abc import Callable
from heapq import nlargest
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTableView

from dicebeast.between_battles.lineups import matchup_title
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter
from dicebeast.content.fields import Named
from dicebeast.content.place import Place
from dicebeast.content.records import Creature, Item, Move, Species, Trainer
from dicebeast.content.references import naming_fields
from dicebeast.effects.records import Ability, Condition, HouseRule
from dicebeast.exchange.columns import columns
from dicebeast.exchange.preview import Preview, PreviewEntry
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.widgets import tip
from dicebeast_desktop.widgets.indexes import Index, Role
from dicebeast_desktop.widgets.theme import colours

_ROOT = QModelIndex()
_STATUSES = {
    "new": ("+ New", "The campaign does not have it yet."),
    "keep both": ("+ Copy", "The name is taken, so this one gets a number."),
    "replace": ("↻ Replaces", "It takes the place of the campaign's own."),
    "skip": ("– Skipped", "The campaign has its own version, and keeps it."),
    "same": ("= Already here", "The campaign has just the same."),
    "update": ("↻ Updated", "You have not changed it, so the library's newer one takes its place."),
    "fill in": ("↻ Filled in", "Only its blanks are filled."),
    "edited": ("– Yours", "It differs from the library's, and is not touched."),
}
_LINE, _RESULT, _KIND, _NAME, _DETAILS = _COLUMNS = range(5)


class EntryModel(QAbstractTableModel):
    """A row for each record of a Preview."""

    def __init__(self, controller: CampaignController, parent: QTableView) -> None:
        super().__init__(parent)
        self._system = controller.system
        self._entries: list[PreviewEntry] = []
        self._after = Content()
        self._unit = ""

    def show(self, preview: Preview, content: Content) -> None:
        self.beginResetModel()
        self._entries, self._unit = preview.entries, preview.unit
        self._after = Content([*content, *(entry.record for entry in preview.entries)])
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._entries)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(_COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole:
            return (self._unit, "Result", "Kind", "Name", "Details")[section]
        return None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        entry, place = self._entries[index.row()], index.column()
        if role == Role.DisplayRole:
            return self._text(entry, place)
        if role == Role.ToolTipRole:
            return tip(_STATUSES[entry.status][1] if place == _RESULT else self._text(entry, place))
        return QColor(_colour(entry, place)) if role == Role.ForegroundRole else None

    def _text(self, entry: PreviewEntry, place: int) -> str:
        record = entry.record
        if place == _DETAILS:
            return entry.detail or " · ".join(filter(None, self._details(record)))
        return (
            str(entry.line or ""),
            _STATUSES[entry.status][0],
            self._system.glossary.say(record.kind).capitalize(),
            record.name,
        )[place]

    def _details(self, record: Named) -> list[str]:
        if isinstance(record, Species):
            stats = (column for column in columns(type(record)).values() if "stat" in column.shape.hints)
            values = ((column.title, getattr(record, column.field)) for column in stats)
            return [" / ".join(record.types), *(f"{title} {value}" for title, value in values if value is not None)]
        if isinstance(record, Creature):
            species = self._after.get(Species, record.species).name
            return [
                self._system.builder.creature_sheet(self._after, record, None).rank,
                species if species != record.name else "",
                record.gender if record.gender != "none" else "",
                *(getattr(record, field) for field, _ in naming_fields(type(record))),
                ", ".join(self._after.get(Move, move).name for move in record.moves),
            ]
        if isinstance(record, Trainer):
            return [record.group, self._system.glossary.counted(len(record.party + record.box), "creature")]
        if isinstance(record, Place):
            return [", ".join(table.title for table in record.tables)]
        if isinstance(record, Encounter):
            return [matchup_title(self._after, record)]
        if isinstance(record, Move):
            return [getattr(record, "type", ""), record.brief(self._after)]
        if isinstance(record, Item | Ability | Condition | HouseRule):
            return [getattr(record, "type", ""), record.sentence(self._after)]
        return []


def _colour(entry: PreviewEntry, place: int) -> str:
    if entry.changes and place == _RESULT:
        return colours().accent_text if entry.status in ("replace", "update", "fill in") else colours().good
    return colours().text if entry.changes and place == _NAME else colours().muted


class EntryView(QTableView):
    """The table of what an import holds."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._say = controller.say
        self._entries = EntryModel(controller, self)
        self.setModel(self._entries)
        self.setAccessibleName("What is imported")
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setStretchLastSection(True)
        header.hide()
        self.setStyleSheet("QTableView::item { padding: 0 3px; }")  # in line with the headings

    def show_preview(self, preview: Preview, content: Content) -> None:
        self._entries.show(preview, content)
        self.horizontalHeader().setVisible(bool(preview.entries))
        self.setColumnHidden(_KIND, len({entry.record.kind for entry in preview.entries}) < 2)
        self.setColumnHidden(_LINE, not any(entry.line for entry in preview.entries))
        for place, texts in enumerate(_widest(preview, self._say)):
            width = max(map(self.fontMetrics().horizontalAdvance, texts), default=0) + 22
            self.setColumnWidth(place, min(width, self.width() // 4))


def _widest(preview: Preview, say: Callable[[str], str]) -> list[list[str]]:
    """What each column but the last must have room for. Qt would measure only the first rows."""
    entries = preview.entries
    return [
        [preview.unit, str(max((entry.line for entry in entries), default=0))],
        ["Result", *{_STATUSES[entry.status][0] for entry in entries}],
        ["Kind", *{say(entry.record.kind).capitalize() for entry in entries}],
        ["Name", *nlargest(20, (entry.record.name for entry in entries), key=len)],
    ]
