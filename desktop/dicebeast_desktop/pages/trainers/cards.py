"""Creatures as portrait cards, which can be dragged within and between a party and a box."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QMimeData, QModelIndex, QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QDrag, QDragMoveEvent, QDropEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from dicebeast.between_battles.members import Member, member_of
from dicebeast.content.records import Creature, Trainer
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.trainers.painting import (
    draw_bar,
    draw_chips,
    draw_portrait,
    health_colour,
    painter_on,
    prepare,
)
from dicebeast_desktop.scene.board.painting import LEFT, RIGHT, pen, rounded, write
from dicebeast_desktop.widgets import theme, tip
from dicebeast_desktop.widgets.indexes import TOP, Index, Role

CREATURE = "application/x-dicebeast-creature"


def dragged_creature(data: QMimeData) -> str:
    return bytes(data.data(CREATURE).data()).decode()


class CardModel(QAbstractListModel):
    """A list of creatures. Each one's sheet is worked out only when its card comes into view."""

    def __init__(self, controller: CampaignController, parent: QListView) -> None:
        super().__init__(parent)
        self._controller = controller
        self.creatures: Sequence[Creature] = ()
        self._trainer: Trainer | None = None
        self._members: dict[int, Member] = {}

    def fill(self, creatures: Sequence[Creature], trainer: Trainer | None) -> None:
        same_rows = [each.id for each in creatures] == [each.id for each in self.creatures]
        if not same_rows:
            self.beginResetModel()
        self.creatures, self._trainer, self._members = creatures, trainer, {}
        if not same_rows:
            self.endResetModel()
        elif creatures:
            self.dataChanged.emit(self.index(0), self.index(len(creatures) - 1))

    def member(self, row: int) -> Member:
        if row not in self._members:
            self._members[row] = member_of(
                self._controller.system, self._controller.campaign, self.creatures[row], self._trainer
            )
        return self._members[row]

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.creatures)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | (Qt.ItemFlag.ItemIsDragEnabled if index.isValid() else Qt.ItemFlag.NoItemFlags)

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        data = QMimeData()
        data.setData(CREATURE, self.creatures[indexes[0].row()].id.encode())
        return data

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if index.isValid() and role == Role.DisplayRole:
            return self.creatures[index.row()].name
        if index.isValid() and role in (Role.ToolTipRole, Role.AccessibleDescriptionRole):
            member = self.member(index.row())
            state = ", ".join((member.card.hp_text, *(chip.label for chip in member.card.chips)))
            words = "\n".join(filter(None, (member.creature.name, member.caption, state, *member.sheet.warnings)))
            return tip(words) if role == Role.ToolTipRole else words
        return None


class Cards(QListView):
    """The view of a party or a box, as cards that can be picked and dragged."""

    picked = Signal(str)  # a creature's id
    opened = Signal(str)  # picked by a whole click or Enter, so not on the way to a drag
    dropped = Signal(str, str)  # a creature's id, and that of the one it goes in front of
    release_wanted = Signal(str)
    menu_wanted = Signal(str, QPoint)

    def __init__(self, controller: CampaignController, name: str, when_empty: str, wrapping: bool) -> None:
        super().__init__()
        self.controller = controller
        self.when_empty = when_empty
        self.cards = CardModel(controller, self)
        self.chosen = ""
        self.setAccessibleName(name)
        self.setModel(self.cards)
        self.setItemDelegate(_CardPainter(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(wrapping)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setDragDropMode(QListView.DragDropMode.DragDrop)
        self.setMouseTracking(True)
        self.setStyleSheet("QListView { background: transparent; }")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._ask_for_menu)
        self.clicked.connect(lambda index: self.opened.emit(self._id(index)))
        if not wrapping:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def fill(self, creatures: Sequence[Creature], trainer: Trainer | None, chosen: str) -> None:
        self.cards.fill(creatures, trainer)
        self.chosen = chosen
        self._fit_height()
        self.scheduleDelayedItemsLayout()
        self.viewport().update()
        for row, creature in enumerate(creatures):
            if creature.id == chosen:
                self.setCurrentIndex(self.cards.index(row))

    def card_size(self) -> QSize:
        """The size of a card. A party's cards narrow to fit side by side; a box has six to a line."""
        em = self.controller.settings.text_size
        share = self.maximumViewportSize().width() // (6 if self.isWrapping() else max(1, self.cards.rowCount()))
        return QSize(max(round(8.6 * em), min(share - 1, 13 * em)), round(7.2 * em) + 8)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_height()

    def _fit_height(self) -> None:
        """Sets a party's height, with room for the scroll bar if it needs one."""
        if not self.isWrapping():
            card = self.card_size()
            scrolls = card.width() * self.cards.rowCount() > self.width()
            self.setFixedHeight(card.height() + (self.horizontalScrollBar().sizeHint().height() if scrolls else 0))

    def _id(self, index: Index) -> str:
        return self.cards.creatures[index.row()].id if index.isValid() else ""

    def _ask_for_menu(self, spot: QPoint) -> None:
        if creature := self._id(self.indexAt(spot)):
            self.menu_wanted.emit(creature, self.viewport().mapToGlobal(spot))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self._id(self.currentIndex())
        if before and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.release_wanted.emit(before)
        elif before and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.opened.emit(before)
        else:
            super().keyPressEvent(event)
            if (now := self._id(self.currentIndex())) != before:
                self.picked.emit(now)

    def startDrag(self, actions: Qt.DropAction) -> None:
        index = self.currentIndex()
        drag = QDrag(self)
        drag.setMimeData(self.cards.mimeData([index]))
        drag.setPixmap(self.viewport().grab(self.visualRect(index)))
        drag.setHotSpot(self.visualRect(index).center() - self.visualRect(index).topLeft())
        drag.exec(Qt.DropAction.MoveAction)

    def dragEnterEvent(self, event: QDragMoveEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(CREATURE))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        super().dragMoveEvent(event)  # scrolls near an edge
        event.setAccepted(event.mimeData().hasFormat(CREATURE))

    def dropEvent(self, event: QDropEvent) -> None:
        spot = event.position().toPoint()
        index = self.indexAt(spot)
        if index.isValid() and spot.x() > self.visualRect(index).center().x():
            index = self.cards.index(index.row() + 1)
        event.accept()
        self.dropped.emit(dragged_creature(event.mimeData()), self._id(index))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.cards.creatures:
            with painter_on(self.viewport()) as painter:
                area = QRectF(self.viewport().rect())
                write(painter, area, self.when_empty, self.controller.settings.text_size, theme.colours().muted)


class _CardPainter(QStyledItemDelegate):
    """Paints one creature's card."""

    def __init__(self, view: Cards) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.card_size()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, colours = self._view, theme.colours()
        member, em = view.cards.member(index.row()), view.controller.settings.text_size
        card, chosen = member.card, member.creature.id == view.chosen
        lit = option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus)
        painter.save()
        prepare(painter)
        outline = QRectF(option.rect).adjusted(1, 1, -6, -5)
        painter.setPen(pen(colours.accent, 2) if chosen else pen(colours.muted if lit else colours.hover, 1))
        rounded(painter, outline, colours.raised, 10)
        painter.setPen(Qt.PenStyle.NoPen)
        x, y, width = outline.x() + 8, outline.y() + 6, outline.width() - 16

        side, share = 3.9 * em, card.hp / max(1, card.max_hp)
        painter.setOpacity(1 if card.able else 0.4)
        draw_portrait(painter, QRectF(x - 2, y + 1.4 * em, side, side), card.look, view.controller.campaign.picture)
        painter.setOpacity(1)
        warned = bool(member.sheet.warnings)
        name = QRectF(x, y, width - 1.2 * em * warned, 1.3 * em)
        write(painter, name, member.creature.name, em, colours.text, True, LEFT)
        if warned:
            badge = QRectF(x + width - 1.1 * em, y + 0.1 * em, 1.1 * em, 1.1 * em)
            rounded(painter, badge, colours.accent)
            write(painter, badge, "!", em - 2, colours.on_accent, True)

        beside = QRectF(x + side + 1, y + 1.5 * em, width - side + 3, 1.15 * em)
        ranks = [member.sheet.rank] if member.sheet.rank else []
        chips = (*member.types, *card.chips)[: 3 - len(ranks)]
        for chip in chips:
            draw_chips(painter, beside, [chip])
            beside.translate(0, 1.3 * em)
        kinds = [member.species.name] if member.species.name != member.creature.name else []
        for words in (*ranks, *kinds)[: 3 - len(chips)]:
            write(painter, beside, words, em - 3, colours.muted, align=LEFT)
            beside.translate(0, 1.3 * em)

        foot = QRectF(x, y + 5.35 * em, width, em)
        write(painter, foot, card.hp_text, em - 3, colours.muted if card.able else colours.bad, align=RIGHT)
        bar = QRectF(x, foot.center().y() - 2.5, width - (0.46 * len(card.hp_text) + 0.3) * em, 5)
        draw_bar(painter, bar, share, health_colour(share, colours), colours)
        painter.restore()
