"""A place to roll dice on a page or in a dialog."""

from collections.abc import Sequence
from math import inf

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from dicebeast.dice.rolls import Roll
from dicebeast_desktop.scene.script_view import PlayingView
from dicebeast_desktop.show.dice.free_roll import tray_script
from dicebeast_desktop.show.script import Script
from dicebeast_desktop.widgets import theme


class DiceTray(PlayingView):
    """A widget in which dice tumble and land. A click lands them at once."""

    settled = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent=parent)
        self.setAccessibleName("Dice")
        self._rolls: list[Roll] = []
        self._throws = 0
        self.finished.connect(self._settle)

    def roll(self, rolls: Sequence[Roll], speed: float) -> None:
        """Replaces whatever is in the tray. At a speed of 0, `settled` is emitted before this returns."""
        self._rolls = list(rolls)
        self._throws += 1
        self.setAccessibleDescription("Rolling")
        self.play(self._script(), speed)

    def land(self) -> None:
        self.advance(inf)

    def sizeHint(self) -> QSize:
        return QSize(320, 170)

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 100)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_frame(self._script(), self.seconds)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.busy:
            self.land()
        else:
            event.ignore()

    def _script(self) -> Script:
        size = self.size().expandedTo(QSize(1, 1))
        return tray_script(self._rolls, theme.colours().accent, size.width(), size.height(), self._throws)

    def _settle(self) -> None:
        self.setAccessibleDescription("; ".join(f"{roll.request.purpose}: {roll.said()}" for roll in self._rolls))
        self.settled.emit()
