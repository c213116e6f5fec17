"""The board under the mouse: where things are, their tooltips, and clicks on them."""

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QHelpEvent,
    QMouseEvent,
)
from PySide6.QtWidgets import QToolTip, QWidget

from dicebeast.battle.state import ACTIVE, NOBODY
from dicebeast_desktop.scene.board.animated import AnimatedBoard
from dicebeast_desktop.scene.portraits import Pictures
from dicebeast_desktop.show.geometry import Box
from dicebeast_desktop.show.script import Script
from dicebeast_desktop.show.thrown_dice import die_boxes
from dicebeast_desktop.widgets import tip


class Board(AnimatedBoard):
    """An animated board that reports clicks on fighters and dice."""

    skipped = Signal()
    fighter_clicked = Signal(int)
    die_clicked = Signal(int, int)  # which of the rolls on the table, and which of its dice

    def __init__(self, pictures: Pictures | None = None, parent: QWidget | None = None) -> None:
        super().__init__(pictures, parent)
        self._die_boxes: tuple[Script | None, list[list[Box]]] = None, []  # with the script that they are for
        self.setMouseTracking(True)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), tip(self.tip_at(QPointF(event.pos()))), self)
            return True
        return super().event(event)

    def fighter_rect(self, fighter: int) -> QRect:
        """Where a fighter's creature stands. Empty if it is not on the field."""
        card = self.view and self.view.cards[fighter]
        return self._rect(self._layout.spot_of(card).figure) if card and card.place == ACTIVE else QRect()

    def card_rect(self, fighter: int) -> QRect:
        card = self.view and self.view.cards[fighter]
        return self._rect(self._layout.spot_of(card).card) if card and card.place == ACTIVE else QRect()

    def die_rect(self, roll: int, die: int) -> QRect:
        """Where a die lies. `roll` counts the rolls on the table."""
        return self._rect(self._dice_lying()[roll][die])

    def tip_at(self, point: QPointF) -> str:
        if self._staging.audience:
            return ""
        if not self.busy and (found := self._die_at(point)):
            roll = self.dice[found[0]][0]
            return f"{roll.request.purpose}: {roll.said()}"
        return next((track.tip for track, _ in self._player.under(point) if track.tip), "")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._staging.audience or not self.script or event.button() != Qt.MouseButton.LeftButton:
            event.ignore()
        elif self.busy:
            self.skipped.emit()
            self.skip()
        elif found := self._die_at(event.position()):
            self.die_clicked.emit(*found)
        elif (fighter := self._fighter_at(event.position())) != NOBODY:
            self.fighter_clicked.emit(fighter)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Only skips the animation, so that the second click of a skip never picks what is under the mouse."""
        if self.busy:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if not self.busy and (self._die_at(point) or self._fighter_at(point) != NOBODY):
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.unsetCursor()

    def _rect(self, box: Box) -> QRect:
        return QRectF(*(side * self._layout.scale for side in box)).toRect()

    def _dice_lying(self) -> list[list[Box]]:
        if (timeline := self.timeline) and self._die_boxes[0] is not self.script:
            self._die_boxes = self.script, die_boxes(timeline.handfuls, timeline.after, self._layout, self._staging)
        return self._die_boxes[1]

    def _die_at(self, point: QPointF) -> tuple[int, int] | None:
        dice = ((roll, die, box) for roll, boxes in enumerate(self._dice_lying()) for die, box in enumerate(boxes))
        return next(((roll, die) for roll, die, box in dice if self._rect(box).contains(point.toPoint())), None)

    def _fighter_at(self, point: QPointF) -> int:
        """The fighter under a point. Where portraits overlap, it is the one whose middle is nearest."""
        under = [(track.fighter, rect) for track, rect in self._player.under(point) if track.fighter != NOBODY]
        return (
            min(under, key=lambda each: (each[1].center() - point.toPoint()).manhattanLength())[0] if under else NOBODY
        )
