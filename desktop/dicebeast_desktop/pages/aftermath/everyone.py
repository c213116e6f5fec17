"""The aftermath's bar for rewarding the players' whole side at once."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QSpinBox

from dicebeast.content.builder import Award
from dicebeast_desktop.widgets import OneLine, button, label, row
from dicebeast_desktop.widgets.number_boxes import MOST_AWARD, MOST_MONEY, gain_box


class EveryoneBar(QFrame):
    """Boxes that reward everyone. A change is added to each card's own box, so individual rewards are kept."""

    def __init__(self, who: str, award: Award | None, awards: Sequence[QSpinBox], purses: Sequence[QSpinBox]) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        line = row(4, OneLine(who, "heading"), None, margin=8)
        if award and awards:
            box = _leading(f"{award.label} for everyone", (0, MOST_AWARD), awards)
            usual = button(f"{award.usual_in_words} for everyone", lambda: box.setValue(box.value() + award.usual))
            for part in (usual, label(award.label, "muted"), box):
                line.addWidget(part)
        if purses:
            line.addWidget(label("Money for each", "muted"))
            line.addWidget(_leading("Money for everyone", (-MOST_MONEY, MOST_MONEY), purses))
        self.setLayout(line)


def _leading(name: str, bounds: tuple[int, int], followers: Sequence[QSpinBox]) -> QSpinBox:
    """A box that the followers follow. One that stops at its limit still comes back to where it began."""
    given = dict.fromkeys(followers, 0)

    def follow(amount: int) -> None:
        for box, share in given.items():
            own = box.value() - share
            box.setValue(own + amount)
            given[box] = box.value() - own

    return gain_box(name, bounds, 0, follow)
