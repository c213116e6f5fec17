"""How often each species beats each other one."""

from collections.abc import Sequence
from statistics import fmean

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap

from dicebeast.lab.results import Rate
from dicebeast.lab.studies import Matrix
from dicebeast.words import percent
from dicebeast_desktop.pages.lab.charts import RIGHT, draw_face, in_full
from dicebeast_desktop.widgets import theme
from dicebeast_desktop.widgets.chart import Chart
from dicebeast_desktop.widgets.painting import CENTRE, fill, text_size, write

Cell = tuple[int, int]
_OVERALL = "Overall"
_GAP = 8  # between that column and the duels
_STEPS: dict[int, Cell] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}


class HeatMap(Chart):
    """A grid of win rates, the strongest species first. The first column is each one's overall rate."""

    chosen = Signal()
    opened = Signal()

    def __init__(self, matrix: Matrix, faces: Sequence[QPixmap]) -> None:
        super().__init__("Each against each", "The arrow keys choose a duel, and Enter watches it.")
        self._matrix, self._faces, self._order = matrix, faces, matrix.ranking()
        self._overall = [
            (matrix.overall(species), fmean(matrix.lead(species, foe) for foe in self._order if foe != species))
            for species in self._order
        ]
        self._at: Cell = (0, 1)
        self._measure()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange:
            self._measure()

    def _measure(self) -> None:
        em = text_size()
        longest = max(map(QFontMetrics(theme.font(em - 1)).horizontalAdvance, (*self._matrix.names, _OVERALL)))
        self._name_width = min(longest + 8, 10 * em)
        self._corner = QPoint(self._name_width + 2 * em + 8, int(0.72 * self._name_width) + em)  # of the first cell

    @property
    def duel(self) -> Cell:
        """The chosen row's species, and its column's."""
        return self._order[self._at[0]], self._order[self._at[1]]

    def minimumSizeHint(self) -> QSize:
        em, count = text_size(), len(self._order)
        return QSize(self._corner.x() + (count + 1) * (2 * em + 2) + 4 * em, self._corner.y() + count * (em + 10))

    def _box(self, row: int, column: int) -> QRect:
        """The rectangle of a cell. Column −1 is the overall rate."""
        em, count, corner = text_size(), len(self._order), self._corner
        width = min(7 * em, (self.width() - corner.x() - 4 * em) // (count + 1))
        height = min(4 * em, (self.height() - corner.y()) // count)
        left = corner.x() + (column + 1) * width + (_GAP if column >= 0 else 0)
        return QRect(left, corner.y() + row * height, width, height)

    def cell_box(self, row: int, column: int) -> QRect:
        """Where two species meet, by their places in the matrix."""
        return self._box(self._order.index(row), self._order.index(column))

    def _cell_at(self, spot: QPoint) -> Cell | None:
        first, count = self._box(0, 0), len(self._order)
        row, column = (spot.y() - first.top()) // first.height(), (spot.x() - first.left()) // first.width()
        return (row, column) if 0 <= row < count and 0 <= column < count else None

    def explain(self, spot: QPoint) -> str:
        if not (cell := self._cell_at(spot)) or cell[0] == cell[1]:
            return ""
        row, column, matrix = self._order[cell[0]], self._order[cell[1]], self._matrix
        return f"{matrix.names[row]} beats {matrix.names[column]} in {in_full(matrix.wins(row, column))}"

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if cell := self._cell_at(event.position().toPoint()):
            self._choose(cell)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if cell := self._cell_at(event.position().toPoint()):
            self._choose(cell)
            self.opened.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(event.key()):
            self._choose(((self._at[0] + step[0]) % len(self._order), (self._at[1] + step[1]) % len(self._order)))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def _choose(self, cell: Cell) -> None:
        self._at = cell
        self.update()
        self.chosen.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, matrix = theme.colours(), self._matrix
        with QPainter(self) as painter:
            for row, species in enumerate(self._order):
                self._name_column(painter, row, matrix.names[species])
                self._name_row(painter, row, species)
                for column, foe in enumerate(self._order):
                    if row == column:
                        write(painter, self._box(row, column), "–", colours.muted, self.font(), CENTRE)
                    elif (box := self._box(row, column)).intersects(event.rect()):
                        _draw_cell(painter, box, matrix.wins(species, foe), matrix.lead(species, foe))
                _draw_cell(painter, self._box(row, -1), *self._overall[row], bold=True)
            self._name_column(painter, -1, _OVERALL)
            painter.setPen(QPen(QColor(colours.accent if self.hasFocus() else colours.text), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(self._box(*self._at).adjusted(1, 1, -1, -1), 4, 4)

    def _name_row(self, painter: QPainter, row: int, species: int) -> None:
        em, box = text_size(), self._box(row, -1)
        side = min(box.height(), 2 * em)
        draw_face(painter, QRect(box.left() - side - 4, box.center().y() - side // 2, side, side), self._faces[species])
        place = QRect(0, box.top(), self._name_width, box.height())
        write(painter, place, self._matrix.names[species], theme.colours().text, theme.font(em - 1), RIGHT)

    def _name_column(self, painter: QPainter, column: int, name: str) -> None:
        em, box = text_size(), self._box(0, column)
        painter.save()
        painter.translate(box.center().x(), box.top() - 6)
        painter.rotate(-45)
        write(painter, QRect(0, -em, self._name_width, 2 * em), name, theme.colours().muted, theme.font(em - 1))
        painter.restore()


def _draw_cell(painter: QPainter, box: QRect, rate: Rate, lead: float, bold: bool = False) -> None:
    colours, em = theme.colours(), text_size()
    box = box.adjusted(1, 1, -1, -1)
    tint = QColor(colours.info if lead > 0 else colours.bad)
    # No deeper than this, so that the number reads on every cell in both themes.
    tint.setAlphaF(0.5 * abs(lead))
    fill(painter, box, colours.raised, 4)
    fill(painter, box, tint, 4)
    text = percent(rate.share) if box.width() > 3.2 * em else f"{100 * rate.share:.0f}"
    write(painter, box, text, colours.text, theme.font(em - 2, bold), CENTRE)
