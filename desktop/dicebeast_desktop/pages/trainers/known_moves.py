"""A creature's moves, in the order of its buttons in battle."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QDropEvent, QKeyEvent, QKeySequence

from dicebeast.content.records import Move
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.trainers.offers import Offer, Offers
from dicebeast_desktop.scene.board.painting import width_of
from dicebeast_desktop.widgets import theme


class KnownMoves(Offers):
    """The list of a creature's moves. `reordered` carries their ids after a drag, Move up or Move down."""

    reordered = Signal(list)

    def __init__(self, controller: CampaignController, describe: Callable[[Move], Offer]) -> None:
        super().__init__(controller, "Known moves", describe, "×")
        self.offers.advice = "Drag it, or right-click, to change the order."
        self.setUniformItemSizes(False)
        self.setDragDropMode(Offers.DragDropMode.InternalMove)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        for text, keys, step in (("Move up", "Ctrl+Up", -1), ("Move down", "Ctrl+Down", 1)):
            action = QAction(text, self, shortcut=QKeySequence(keys))
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            action.triggered.connect(partial(self._step, step))
            self.addAction(action)

    def lines_of(self, offer: Offer) -> tuple[str, str]:
        """Splits a move's text over two lines, for which the few known moves have room."""
        em, words = self.controller.settings.text_size, offer.text.split()
        room = self.room - (width_of(offer.caution, em - 2) + 6 if offer.caution else 0)
        count = len(words)
        while count > 1 and width_of(" ".join(words[:count]), em - 2) > room:
            count -= 1
        return " ".join(words[:count]), " ".join(words[count:])

    def fill_of(self, hovered: bool, selected: bool) -> str:
        return super().fill_of(hovered, selected and self.hasFocus()) or theme.colours().raised

    def takes_at(self, x: int) -> bool:
        """Whether a click is on the cross, which alone forgets a move."""
        return x > self.viewport().width() - 0.8 * self.row_height

    def updateGeometries(self) -> None:
        super().updateGeometries()
        rows = sum(map(self.sizeHintForRow, range(self.offers.rowCount())))
        self.setMaximumHeight(max(rows, self.row_height) + 2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.take_current()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def dropEvent(self, event: QDropEvent) -> None:
        spot = event.position().toPoint()
        rows = (self.visualRect(self.offers.index(row)) for row in range(self.offers.rowCount()))
        gap = sum(box.center().y() < spot.y() for box in rows)
        event.setDropAction(Qt.DropAction.IgnoreAction)  # or Qt would remove the row itself
        event.accept()
        self.setState(Offers.State.NoState)
        self._move_to(gap - (gap > self.currentIndex().row()))

    def _step(self, step: int, _checked: bool = False) -> None:
        self._move_to(self.currentIndex().row() + step)

    def _move_to(self, place: int) -> None:
        ids, row = [move.id for move in self.offers.records], self.currentIndex().row()
        if row >= 0 and place != row and 0 <= place < len(ids):
            ids.insert(place, ids.pop(row))
            self.reordered.emit(ids)
            self.setCurrentIndex(self.offers.index(place))
