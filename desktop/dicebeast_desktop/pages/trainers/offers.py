"""Lists to choose from: moves to teach or forget and items to buy or sell."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QAbstractListModel, QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from dicebeast.battle.view_model import Chip
from dicebeast.content.fields import Named
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.schema import search_key
from dicebeast_desktop.pages.trainers.painting import draw_chips, painter_on, prepare
from dicebeast_desktop.scene.board.painting import LEFT, RIGHT, pen, rounded, width_of, write
from dicebeast_desktop.widgets import named, theme, tip
from dicebeast_desktop.widgets.indexes import TOP, Index, Role

N = TypeVar("N", bound=Named)


class Offer(NamedTuple):
    """How one record's row reads."""

    name: str
    text: str
    chips: Sequence[Chip] = ()
    figure: str = ""  # at the end of the first line
    caution: str = ""  # in front of the text


def matching(records: Iterable[N], search: str, types: Callable[[N], Sequence[str]] = lambda _: ()) -> list[N]:
    """The records that match a search: names that start with it, names that hold it, then those of that type."""
    key = search_key(search)
    starting: list[N] = []
    holding: list[N] = []
    of_type: list[N] = []
    for record in records:
        name = search_key(record.name)
        if key in name:
            (starting if name.startswith(key) else holding).append(record)
        elif any(search_key(each).startswith(key) for each in types(record)):
            of_type.append(record)
    return starting + holding + of_type


class OfferModel(QAbstractListModel):
    """A list of records, each described as an Offer when it is shown."""

    def __init__(self, describe: Callable[[Any], Offer], parent: QObject) -> None:
        super().__init__(parent)
        self._describe = describe
        self.records: Sequence[Named] = ()
        self.advice = ""  # the last line of every tooltip

    def fill(self, records: Sequence[Named]) -> None:
        self.beginResetModel()
        self.records = records
        self.endResetModel()

    def offer(self, index: Index) -> Offer:
        return self._describe(self.records[index.row()])

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.records)

    def flags(self, index: Index) -> Qt.ItemFlag:
        dragging = Qt.ItemFlag.ItemIsDragEnabled if index.isValid() else Qt.ItemFlag.ItemIsDropEnabled
        return super().flags(index) | dragging

    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.MoveAction

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if index.isValid() and role == Role.DisplayRole:
            return self.records[index.row()].name
        if index.isValid() and role in (Role.ToolTipRole, Role.AccessibleDescriptionRole):
            offer = self.offer(index)
            chips = ", ".join(chip.label for chip in offer.chips)
            words = "\n".join(filter(None, (offer.name, chips, offer.figure, offer.text, offer.caution, self.advice)))
            return tip(words) if role == Role.ToolTipRole else words
        return None


class Offers(QListView):
    """A list of moves or items. Enter emits `taken` for the current row; so does a click, if rows have a `sign`."""

    taken = Signal(object)

    def __init__(
        self, controller: CampaignController, name: str, describe: Callable[[Any], Offer], sign: str = ""
    ) -> None:
        super().__init__()
        self.controller, self.sign = controller, sign
        self.when_empty = ""
        self._twice = False
        self.offers = OfferModel(describe, self)
        self.setAccessibleName(name)
        self.setModel(self.offers)
        self.setItemDelegate(_RowPainter(self))
        self.setUniformItemSizes(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setMouseTracking(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)

    @property
    def row_height(self) -> int:
        return round(3.3 * self.controller.settings.text_size)

    @property
    def room(self) -> float:
        """The width for a row's words, inside its margins, its sign and a scroll bar."""
        return self.width() - 30 - (1.3 * self.controller.settings.text_size if self.sign else 0)

    @property
    def current(self) -> Named | None:
        index = self.currentIndex()
        return self.offers.records[index.row()] if index.isValid() else None

    def fill(self, records: Sequence[Named], from_the_top: bool = False) -> None:
        row, scrolled = (0, 0) if from_the_top else (self.currentIndex().row(), self.verticalScrollBar().value())
        self.offers.fill(records)
        self.setCurrentIndex(self.offers.index(max(0, min(row, len(records) - 1))))
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def fitted(self, offer: Offer) -> Offer:
        """The offer as it fits: a figure that would crowd out the name goes in front of the text instead."""
        em = self.controller.settings.text_size
        chips = sum(width_of(chip.label, em - 4, True) + em + 6 for chip in offer.chips)
        if offer.figure and width_of(offer.name, em, True) + chips + width_of(offer.figure, em - 3) > self.room:
            return offer._replace(figure="", text=f"{offer.figure}. {offer.text}")
        return offer

    def lines_of(self, offer: Offer) -> tuple[str, str]:
        """A row's text, split into its first line and any second one."""
        return offer.text, ""

    def fill_of(self, hovered: bool, selected: bool) -> str:
        """The colour behind a row, if it has one."""
        return theme.colours().hover if hovered or selected else ""

    def takes_at(self, x: int) -> bool:
        """Whether a click this far along a row takes it."""
        return bool(self.sign)

    def take_current(self) -> None:
        if record := self.current:
            self.taken.emit(record)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        spot = event.position().toPoint()
        on_row = event.button() == Qt.MouseButton.LeftButton and self.indexAt(spot) == self.currentIndex()
        # The second half of a double click would take whatever has slid under the pointer.
        if on_row and self.takes_at(spot.x()) and not self._twice:
            self.take_current()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._twice = False
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._twice = True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.take_current()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.offers.records:
            with painter_on(self.viewport()) as painter:
                painter.setPen(theme.colours().muted)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect().adjusted(8, 0, -8, 0), flags, self.when_empty)


class OfferSearch(QLineEdit):
    """A search box whose arrow keys and Enter work its list, without the focus leaving it."""

    def __init__(self, name: str, offers: Offers) -> None:
        super().__init__(placeholderText=name, clearButtonEnabled=True)
        named(self, name)
        self._offers = offers
        self.returnPressed.connect(offers.take_current)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            QApplication.sendEvent(self._offers, event)
        else:
            super().keyPressEvent(event)


class _RowPainter(QStyledItemDelegate):
    """Paints one Offer."""

    def __init__(self, view: Offers) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        view = self._view
        runs_on = not view.uniformItemSizes() and view.lines_of(view.fitted(view.offers.offer(index)))[1]
        return QSize(100, view.row_height + (view.controller.settings.text_size + 1 if runs_on else 0))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, colours = self._view, theme.colours()
        offer, em = view.fitted(view.offers.offer(index)), view.controller.settings.text_size
        hovered = bool(option.state & QStyle.StateFlag.State_MouseOver)
        painter.save()
        prepare(painter)
        box = QRectF(option.rect).adjusted(0, 1, -2, -2)
        if fill := view.fill_of(hovered, bool(option.state & QStyle.StateFlag.State_Selected)):
            painter.setPen(pen(colours.hover, 1))
            rounded(painter, box.adjusted(0.5, 0.5, -0.5, -0.5), fill, 8)
            painter.setPen(Qt.PenStyle.NoPen)
        box.adjust(8, 2, -8, -2)
        if view.sign:
            sign = QRectF(box.right() - 1.3 * em, box.y(), 1.6 * em, box.height())
            write(painter, sign, view.sign, em + 5, colours.accent_text if hovered else colours.muted)
            box.setRight(sign.left() - 2)

        first = QRectF(box.x(), box.y(), box.width(), 1.55 * em)
        write(painter, first, offer.figure, em - 3, colours.text, align=RIGHT)
        first.setRight(first.right() - width_of(offer.figure, em - 3))
        name = min(width_of(offer.name, em, True), first.width() - 3.6 * em * len(offer.chips))
        write(painter, QRectF(first.x(), first.y(), name, first.height()), offer.name, em, colours.text, True, LEFT)
        chips = QRectF(first.x() + name + 6, first.center().y() - 0.57 * em, first.width() - name - 6, 1.14 * em)
        draw_chips(painter, chips, offer.chips)

        second = QRectF(box.x(), first.bottom(), box.width(), 1.25 * em)
        start, rest = view.lines_of(offer)
        write(painter, second.translated(0, em + 1), rest, em - 2, colours.muted, align=LEFT)
        if offer.caution:
            write(painter, second, offer.caution, em - 2, colours.accent_text, align=LEFT)
            second.setLeft(second.left() + width_of(offer.caution, em - 2) + 6)
        write(painter, second, start, em - 2, colours.muted, align=LEFT)
        painter.restore()
