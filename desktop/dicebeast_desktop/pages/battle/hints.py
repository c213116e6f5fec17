"""A few hints for the first battle."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from dicebeast.live.live_battle import LiveStatus
from dicebeast_desktop.settings import Settings
from dicebeast_desktop.widgets import button, column, label, row
from dicebeast_desktop.widgets.tab_order import controls_in

HINTS = (
    "Pick a card under the board, or press its number. The dice and the arithmetic are done for you.",
    "In a hurry? Click the board to skip an animation, or change the speed under the log.",
    "Rest the pointer on any chip or card to see what it means.",
    "The GM has the last word: Undo goes back, Adjust changes anything, and a click on a die corrects it.",
    "Every step is saved as it happens. Quit whenever you like, and carry on from the same turn.",
)
_OWN_RULES = "These dice are yours to change: the formulas are under House Rules."
_WHILE_ROLLING = "Roll as asked under the board, and enter what comes up. The arithmetic is done for you."


class Hints(QFrame):
    """Shows one hint at a time under the log, until the last has been read."""

    def __init__(self, settings: Settings, has_formulas: bool) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._settings = settings
        self._hints = (_OWN_RULES, *HINTS) if has_formulas else HINTS
        self._number = 0
        self._status = LiveStatus.PLAYING
        self._count = label(role="warning")
        self._text = label(wrap=True)
        buttons = row(self._count, None, button("No more", self._dismiss, "quiet"), button("Next", self._next, "way"))
        for each in controls_in(buttons):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(column(self._text, buttons, spacing=4, margin=10))
        settings.changed.connect(self._show)

    def follow_battle(self, status: LiveStatus) -> None:
        """Hides the hints when the battle ends, since they are about playing."""
        self._status = status
        self._show()

    def _show(self) -> None:
        self._count.setText(f"Hint {self._number + 1} of {len(self._hints)}")
        no_cards = self._status is LiveStatus.ROLLING and not self._number
        self._text.setText(_WHILE_ROLLING if no_cards else self._hints[self._number])
        self.setVisible(self._settings.show_hints and self._status is not LiveStatus.OVER)

    def _next(self) -> None:
        """Shows the next hint, or switches hints off after the last."""
        self._number = (self._number + 1) % len(self._hints)
        self._settings.show_hints = self._number > 0

    def _dismiss(self) -> None:
        self._settings.show_hints = False
