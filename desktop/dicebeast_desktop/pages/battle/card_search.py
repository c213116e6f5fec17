"""The controls for a long row of cards: a search box, an order, and arrows."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from dicebeast.battle.menu import Choice
from dicebeast.words import folded
from dicebeast_desktop.pages.battle.card_row import CardRow
from dicebeast_desktop.widgets import button, label, named, row

_SEARCH_FROM = 9  # this many cards bring up the search box


class CardSearch(QWidget):
    """Filters, sorts and pages a `CardRow`. It hides itself when all the cards fit."""

    changed = Signal()  # the search or the order

    def __init__(self, card_row: CardRow) -> None:
        super().__init__()
        self._card_row = card_row
        self.search = named(QLineEdit(placeholderText="Find  ( / )", clearButtonEnabled=True), "Find a move")
        self.search.textEdited.connect(self.changed)
        self.search.returnPressed.connect(self._take_first)
        help = "Sorts the moves by their average damage."
        self._strongest = button("Strongest first", self.changed.emit, "way", help)
        self._strongest.setCheckable(True)
        self._place = label(role="help")
        self._earlier = named(button("‹", partial(card_row.turn, -1), "way"), "Earlier choices")
        self._later = named(button("›", partial(card_row.turn, 1), "way"), "More choices")
        for arrow in (self._earlier, self._later):
            arrow.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row(self.search, self._strongest, 4, self._place, self._earlier, self._later, spacing=4))
        card_row.moved.connect(self._show_place)

    def filtered(self, choices: list[Choice]) -> list[Choice]:
        """The cards to show. A long list is cut to those that match the search, with the usable ones first."""
        self.search.setVisible(len(choices) >= _SEARCH_FROM)
        if self.search.isHidden():
            return choices
        wanted = folded(self.search.text())
        found = [choice for choice in choices if wanted in folded(_words_of(choice))]
        return sorted(found, key=lambda choice: not choice.legal())

    def offer_order(self, possible: bool) -> None:
        self._strongest.setVisible(possible and not self.search.isHidden())

    def put_in_order(self) -> None:
        """Sorts the cards. Call it once the odds of every card are known."""
        if self._strongest.isChecked() and not self._strongest.isHidden():
            self._card_row.sort(lambda card: -card.forecast.mean_damage if card.forecast else 0)

    def _take_first(self) -> None:
        if usable := [card for card in self._card_row.in_view if card.isEnabled()]:
            usable[0].click()

    def _show_place(self) -> None:
        card_row = self._card_row
        last, total = card_row.first + len(card_row.in_view), len(card_row.cards)
        self._place.setText(f"{card_row.first + 1}–{last} of {total}" if total else "Nothing matches")
        self._earlier.setEnabled(card_row.first > 0)
        self._later.setEnabled(last < total)
        self.setVisible(len(card_row.in_view) < total or not self.search.isHidden())


def _words_of(choice: Choice) -> str:
    return " ".join([choice.label.name, *(chip.label for chip in choice.label.chips)])
