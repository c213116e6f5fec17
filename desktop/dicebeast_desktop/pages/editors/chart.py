"""The type chart, as a grid to click on."""

from itertools import pairwise
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, QRect, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from dicebeast.campaign.edits import Edit
from dicebeast.content.records import TypeChart
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.type_dialogs import ask_to_add, ask_to_remove, ask_to_rename
from dicebeast_desktop.widgets import button, column, frame, label, named, row, theme, tip
from dicebeast_desktop.widgets.indexes import TOP, Index, Role
from dicebeast_desktop.widgets.painting import CENTRE, fill, text_size, write

_NARROWEST = 48  # pixels: a column still holds a name such as Fighting
# In the order that clicks go through them: the mark, its meaning, and its key.
_FACTORS = {
    1.0: ("", "neutral", "1"),
    2.0: ("2", "super effective", "2"),
    0.5: ("½", "not very effective", "5"),
    0.0: ("0", "no effect", "0"),
}


class ChartModel(QAbstractTableModel):
    """The type chart as a table: attacking types down the side, defending types along the top."""

    def __init__(self, controller: CampaignController, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._controller = controller
        self.chart = controller.campaign.one(TypeChart)
        controller.changed.connect(self._follow)

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.chart.types)

    def columnCount(self, parent: Index = TOP) -> int:
        return self.rowCount(parent)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        name = self.chart.types[section] if 0 <= section < self.rowCount() else ""
        return name if role == Role.DisplayRole else tip(name) if role == Role.ToolTipRole else None

    def factor(self, index: Index) -> float:
        return self.chart.factor(self.chart.types[index.row()], (self.chart.types[index.column()],))

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        factor = self.factor(index)
        mark, meaning, _ = _FACTORS.get(factor, (f"{factor:g}", f"×{factor:g}", ""))
        said = f"{self.chart.types[index.row()]} against {self.chart.types[index.column()]}: {meaning}"
        return {Role.DisplayRole: mark, Role.ToolTipRole: tip(said), Role.AccessibleTextRole: said}.get(Role(role))

    def set_factor(self, index: Index, factor: float) -> None:
        if factor == self.factor(index):
            return
        attacker, defender = self.chart.types[index.row()], self.chart.types[index.column()]
        line = {name: f for name, f in (self.chart.matchups.get(attacker, {}) | {defender: factor}).items() if f != 1}
        chart = self.chart.changed(matchups=self.chart.matchups | {attacker: line})
        self._controller.apply(Edit(f"Change {attacker} against {defender}", [chart]))

    def cycle(self, index: Index) -> None:
        following = dict(pairwise(_FACTORS))
        self.set_factor(index, following.get(self.factor(index), 1.0))

    def _follow(self) -> None:
        chart = self._controller.campaign.one(TypeChart)
        if chart.types != self.chart.types:
            self.beginResetModel()
            self.chart = chart
            self.endResetModel()
        elif chart != self.chart:
            self.chart = chart
            self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, self.rowCount() - 1))


class ChartTab(QWidget):
    """The type chart's grid, with the buttons that add, rename and remove types."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self.model = ChartModel(controller, self)
        self.grid = named(_Grid(self.model), "Type chart")
        advice = (
            "Each row attacks each column. Click a square to change it.\n"
            "2: super effective · ½: not very effective · 0: no effect · blank: neutral"
        )
        tools = row(
            label(advice, "muted", wrap=True),
            button("Add a type…", lambda: ask_to_add(controller, self)),
            button("Rename…", lambda: ask_to_rename(controller, self, self._current_type())),
            button("Remove…", lambda: ask_to_remove(controller, self, self._current_type())),
        )
        tools.setStretch(0, 1)
        self._controller, self._note = controller, label("", "help", wrap=True)
        self.setLayout(column(4, tools, frame(column(self.grid, margin=8)), self._note))
        controller.changed.connect(self._show_note)
        self._show_note()

    def _show_note(self) -> None:
        self._note.setText(self._controller.system.builder.chart_note(self._controller.campaign))

    def _current_type(self) -> str:
        return self.model.headerData(max(0, self.grid.currentIndex().row()), Qt.Orientation.Vertical) or ""


class _Grid(QTableView):
    """The chart's view. A click or a key changes a square."""

    def __init__(self, model: ChartModel) -> None:
        super().__init__()
        self.chart = model
        self.setHorizontalHeader(_Chips(Qt.Orientation.Horizontal, self))
        self.setVerticalHeader(_Chips(Qt.Orientation.Vertical, self))
        self.setModel(model)
        self.setItemDelegate(_Squares(self))
        self.setShowGrid(False)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setStyleSheet("QTableCornerButton::section { background: transparent; border: none; }")
        self.clicked.connect(model.cycle)
        self.doubleClicked.connect(model.cycle)
        self.entered.connect(self.setCurrentIndex)
        self.selectionModel().currentChanged.connect(lambda: self.viewport().update())
        model.modelReset.connect(self._fit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, keys = self.currentIndex(), {key: factor for factor, (_, _, key) in _FACTORS.items()}
        if index.isValid() and event.text() in keys:
            self.chart.set_factor(index, keys[event.text()])
        elif index.isValid() and event.text() == " ":
            self.chart.cycle(index)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        count, size, room = max(1, self.chart.rowCount()), text_size(), self.maximumViewportSize()
        self.horizontalHeader().setDefaultSectionSize(max(_NARROWEST, min(8 * size, room.width() // count)))
        self.verticalHeader().setDefaultSectionSize(max(size + 8, min(4 * size, room.height() // count)))


class _Chips(QHeaderView):
    """The chart's headings, painted as type chips."""

    def __init__(self, orientation: Qt.Orientation, grid: QTableView) -> None:
        super().__init__(orientation, grid)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(text_size())

    def sizeHint(self) -> QSize:
        return QSize(6 * text_size(), 2 * text_size())

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        name, chip = self.model().headerData(section, self.orientation()), rect.adjusted(1, 1, -1, -1)
        fill(painter, chip, theme.tone(name), 6)
        size = min(text_size() - 2, chip.width() // 5)
        write(painter, chip, name, theme.INK, theme.font(size, True), CENTRE)


class _Squares(QStyledItemDelegate):
    """Paints the chart's squares."""

    def __init__(self, grid: _Grid) -> None:
        super().__init__(grid)
        self._grid = grid

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, factor, at = theme.colours(), self._grid.chart.factor(index), self._grid.currentIndex()
        square, crossed = option.rect.adjusted(1, 1, -1, -1), index.row() == at.row() or index.column() == at.column()
        painter.save()
        if index == at or option.state & QStyle.StateFlag.State_HasFocus:
            fill(painter, option.rect, colours.accent, 6)
        fill(painter, square, colours.hover if crossed else colours.window, 5)
        if factor != 1:
            text_colour = colours.good if factor > 1 else colours.bad if factor else colours.text
            wash = QColor(text_colour)
            wash.setAlpha(56)
            fill(painter, square, wash, 5)
            write(painter, square, index.data(), text_colour, theme.font(text_size() + 1, True), CENTRE)
        painter.restore()
