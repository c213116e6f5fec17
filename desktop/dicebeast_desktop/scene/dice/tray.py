"""A place to roll dice on a page or in a dialog."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QElapsedTimer, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from dicebeast.dice.rolls import Roll
from dicebeast_desktop.scene.dice.throw import HEADROOM, Throw
from dicebeast_desktop.widgets import theme


class DiceTray(QWidget):
    """A widget in which dice tumble and land. A click lands them at once."""

    settled = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName("Dice")
        self._rolls: list[Roll] = []
        self._colour = QColor()
        self._seed = 0
        self._speed = 1.0
        self._seconds = math.inf
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._advance)
        self._lay_out()

    @property
    def rolling(self) -> bool:
        return self._timer.isActive()

    def roll(self, rolls: Sequence[Roll], colour: QColor | None = None) -> None:
        """Replaces whatever is in the tray. At instant speed, `settled` is emitted before this returns."""
        self._rolls = list(rolls)
        self._colour = QColor(theme.colours().accent) if colour is None else colour
        self._seed += 1
        self._lay_out()
        if self._speed > 0:
            self._seconds = 0
            self.setAccessibleDescription("Rolling")
            self._clock.start()
            self._timer.start()
        else:
            self._land()

    def set_speed(self, speed: float) -> None:
        """Sets the speed of the tumble: 1 is normal, 2 twice as fast and 0 instant."""
        self._speed = speed
        if speed <= 0 and self.rolling:
            self._land()

    def sizeHint(self) -> QSize:
        return QSize(320, 170)

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 100)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.rolling:
            self._land()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._throw.paint(painter, self._seconds)

    def _lay_out(self) -> None:
        area = QRectF(self.rect()).adjusted(8, self.height() * HEADROOM / (1 + HEADROOM), -8, 0)
        self._throw = Throw(self._rolls, [self._colour] * len(self._rolls), area, self._seed)
        self.update()

    def _advance(self) -> None:
        self._seconds += self._clock.restart() / 1000 * self._speed
        if self._seconds >= self._throw.duration:
            self._land()
        else:
            self.update(self._throw.bounds().toAlignedRect())

    def _land(self) -> None:
        self._timer.stop()
        self._seconds = math.inf
        self.setAccessibleDescription("; ".join(f"{roll.request.purpose}: {roll.said()}" for roll in self._rolls))
        self.update()
        self.settled.emit()
