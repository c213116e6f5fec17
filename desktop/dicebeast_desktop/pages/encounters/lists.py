"""A list whose rows have a name and a quieter line beneath it."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from dicebeast_desktop.widgets import theme, tip
from dicebeast_desktop.widgets.indexes import Index, Role

_KEY, _DETAIL = Role.UserRole, Role.AccessibleDescriptionRole


class Listed(NamedTuple):
    """One row of a NameList."""

    key: str
    name: str
    detail: str


def when(played: datetime) -> str:
    local = played.astimezone()
    return f"{local.day} {local:%b %H:%M}" if local.year == datetime.now().year else f"{local.day} {local:%b %Y}"


class _TwoLines(QStyledItemDelegate):
    """Paints a row's name, with its detail beneath."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, 2 * option.fontMetrics.height() + 16)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, box, size = theme.colours(), QRectF(option.rect).adjusted(1, 1, -1, -1), option.font.pixelSize()
        chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if chosen:
            painter.setPen(QColor(colours.accent if option.state & QStyle.StateFlag.State_HasFocus else colours.hover))
            painter.setBrush(QColor(colours.hover))
            painter.drawRoundedRect(box, 8, 8)
        box.adjust(9, 6, -6, -6)
        for text, font, colour, edge in (
            (index.data(), theme.font(size, chosen), colours.text, Qt.AlignmentFlag.AlignTop),
            (index.data(_DETAIL), theme.font(size - 2), colours.muted, Qt.AlignmentFlag.AlignBottom),
        ):
            painter.setFont(font)
            painter.setPen(QColor(colour))
            shortened = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
            painter.drawText(box, edge | Qt.TextFlag.TextSingleLine, shortened)
        painter.restore()


class NameList(QListWidget):
    """A list of rows that each have a key, a name and a line of detail."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setItemDelegate(_TwoLines(self))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def key(self) -> str:
        return str(self.currentItem().data(_KEY)) if self.currentRow() >= 0 else ""

    def set_row(self, number: int, listed: Listed) -> None:
        item = self.item(number)
        item.setText(listed.name)
        item.setData(_KEY, listed.key)
        item.setData(_DETAIL, listed.detail)
        item.setToolTip(tip(f"{listed.name}\n{listed.detail}"))

    def fill(self, rows: Iterable[Listed], key: str = "") -> None:
        """Replaces the rows silently, and selects the one with this key, or else the one before or its neighbour."""
        rows, place, before = list(rows), max(0, self.currentRow()), self.key()
        keys = [each.key for each in rows]
        self.blockSignals(True)
        while self.count() > len(rows):
            self.takeItem(self.count() - 1)
        for number, each in enumerate(rows):
            if number == self.count():
                self.addItem(QListWidgetItem())
            self.set_row(number, each)
        self.setCurrentRow(next((keys.index(k) for k in (key, before) if k in keys), min(place, len(rows) - 1)))
        self.blockSignals(False)
