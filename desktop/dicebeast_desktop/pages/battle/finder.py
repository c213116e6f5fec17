"""Gets about a long shelf of cards: a search box, an order, and arrows."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from dicebeast.battle.menu import Choice
from dicebeast.words import folded
from dicebeast_desktop.pages.battle.cards import CardShelf
from dicebeast_desktop.widgets import button, label, named, row

_SEARCH_FROM = 9  # this many cards bring up the search box


class Finder(QWidget):
    changed = Signal()  # the search or the order

    def __init__(self, shelf: CardShelf) -> None:
        super().__init__()
        self._shelf = shelf
        self.search = named(QLineEdit(placeholderText="Find  ( / )", clearButtonEnabled=True), "Find a move")
        self.search.textEdited.connect(self.changed)
        self.search.returnPressed.connect(self._take_first)
        help = "Sorts the moves by their average damage."
        self._strongest = button("Strongest first", self.changed.emit, "way", help)
        self._strongest.setCheckable(True)
        self._place = label(role="help")
        self._earlier = named(button("‹", partial(shelf.turn, -1), "way"), "Earlier choices")
        self._later = named(button("›", partial(shelf.turn, 1), "way"), "More choices")
        for arrow in (self._earlier, self._later):
            arrow.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row(self.search, self._strongest, 4, self._place, self._earlier, self._later, spacing=4))
        shelf.moved.connect(self._show_place)

    def sift(self, choices: list[Choice]) -> list[Choice]:
        """A short list stays as it is. Of a long one, those that match the search, with the usable ones first."""
        self.search.setVisible(len(choices) >= _SEARCH_FROM)
        if self.search.isHidden():
            return choices
        wanted = folded(self.search.text())
        found = [choice for choice in choices if wanted in folded(_words_of(choice))]
        return sorted(found, key=lambda choice: not choice.legal())

    def offer_order(self, possible: bool) -> None:
        self._strongest.setVisible(possible and not self.search.isHidden())

    def put_in_order(self) -> None:
        """Once the odds of every card are known."""
        if self._strongest.isChecked() and not self._strongest.isHidden():
            self._shelf.sort(lambda card: -card.forecast.mean_damage if card.forecast else 0)

    def _take_first(self) -> None:
        if usable := [card for card in self._shelf.in_view if card.isEnabled()]:
            usable[0].click()

    def _show_place(self) -> None:
        shelf = self._shelf
        last, total = shelf.first + len(shelf.in_view), len(shelf.cards)
        self._place.setText(f"{shelf.first + 1}–{last} of {total}" if total else "Nothing matches")
        self._earlier.setEnabled(shelf.first > 0)
        self._later.setEnabled(last < total)
        self.setVisible(len(shelf.in_view) < total or not self.search.isHidden())


def _words_of(choice: Choice) -> str:
    return " ".join([choice.label.name, *(chip.label for chip in choice.label.chips)])
