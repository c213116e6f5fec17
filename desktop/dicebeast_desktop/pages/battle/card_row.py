"""The row of large buttons under the board."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from dicebeast_desktop.pages.battle.choice_card import ChoiceCard

_FEW = 5  # so many always share one row
_NUMBER_KEYS = 9
_GAP, _NOTCH = 8, 120


class CardRow(QWidget):
    """One row of cards at a time. The wheel and the arrows move by whole rows, and number keys count along the row."""

    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.cards: list[ChoiceCard] = []
        self.first = 0
        self._out_of, self._columns = 0, _FEW
        self._wheel = 0
        self.numbered_through = False  # as targets are on the board, and not row by row
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    @property
    def in_view(self) -> list[ChoiceCard]:
        return self.cards[self.first : self.first + self._columns]

    def show_cards(self, cards: Sequence[ChoiceCard], out_of: int, first: int = 0) -> None:
        """`out_of` is how many there would be without a search, so that searching does not resize them."""
        for card in set(self.cards) - set(cards):
            card.hide()
            card.deleteLater()
        any_chips = any(card.label.chips for card in cards)
        for card in cards:
            card.room_for_chips = any_chips
            if card.parent() is not self:
                card.setParent(self)
                card.noticed.connect(self._follow_focus)
                card.show()
        for card, following in pairwise(cards):
            self.setTabOrder(card, following)
        self.cards, self._out_of = list(cards), out_of
        self._go_to(first)

    def sort(self, key: Callable[[ChoiceCard], float]) -> None:
        self.show_cards(sorted(self.cards, key=key), self._out_of, self.first)

    def turn(self, rows: int) -> None:
        self._go_to(self.first + rows * self._columns)

    def take_key(self, key: int) -> bool:
        steps: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
        steps |= dict.fromkeys((Qt.Key.Key_Up, Qt.Key.Key_PageUp), -self._columns)
        steps |= dict.fromkeys((Qt.Key.Key_Down, Qt.Key.Key_PageDown), self._columns)
        if not (step := steps.get(key)):
            return False
        at = next((n for n, card in enumerate(self.cards) if card.hasFocus()), None)
        start = self.first if at is None else max(0, min(at + step, len(self.cards) - 1))
        onward = self.cards[start:] if step > 0 or at is None else self.cards[: start + 1][::-1]
        if card := next(filter(ChoiceCard.isEnabled, onward), None):
            card.setFocus()
        return True

    def wheelEvent(self, event: QWheelEvent) -> None:
        # A touchpad sends a notch in many small pieces.
        self._wheel -= event.angleDelta().y() or event.angleDelta().x()
        rows = int(self._wheel / _NOTCH)
        self._wheel -= rows * _NOTCH
        self.turn(rows)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._go_to(self.first)

    def _follow_focus(self) -> None:
        card = self.sender()
        if isinstance(card, ChoiceCard) and card.hasFocus() and card in self.cards:
            self._go_to(self.cards.index(card))

    def _go_to(self, place: int) -> None:
        fitting = min(_NUMBER_KEYS, self.width() // (13 * self.font().pixelSize()))
        self._columns = max(1, self._out_of) if self._out_of <= _FEW else max(3, fitting)
        top = max(0, min(place, len(self.cards) - 1)) // self._columns
        self.first = top * self._columns
        step = (self.width() + _GAP) / self._columns
        for number, card in enumerate(self.cards):
            row, column = divmod(number, self._columns)
            if self.numbered_through:
                card.key = str(number + 1) if number < _NUMBER_KEYS else ""
            else:
                card.key = str(column + 1) if row == top else ""
            card.setGeometry(round(column * step), (row - top) * self.height(), round(step) - _GAP, self.height())
            if row != top and card.hasFocus():
                self.setFocus()
        self.moved.emit()
