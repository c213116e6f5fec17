"""The widget that shows a script."""

from math import inf

from PySide6.QtCore import QElapsedTimer, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from dicebeast_desktop.scene.player import Player
from dicebeast_desktop.scene.portraits import Pictures
from dicebeast_desktop.show.script import Script

FRAME_MS = 16
LONGEST_FRAME = 0.1  # seconds: after a stall an animation resumes, rather than leaping past what it had to show


class ScriptView(QWidget):
    """Shows one frame of a script, centred and as large as fits. It is transparent unless it has a key colour."""

    sounded = Signal(str)  # a sound of the script is due, by its name

    def __init__(self, pictures: Pictures | None = None, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.script: Script | None = None
        self.seconds = 0.0
        self._player = Player(pictures)
        self._key: QColor | None = None

    def show_frame(self, script: Script, seconds: float, picture_seconds: float = 0) -> None:
        self.script, self.seconds = script, seconds
        self.update(self._player.show(script, seconds, self.size(), self.devicePixelRatioF(), picture_seconds))

    def sound_ahead(self, seconds: float) -> None:
        """Emits the sounds that fall due in the next so many seconds. A skip to the end, by infinity, is silent."""
        for at, name in self.script.sounds if self.script and seconds != inf else ():
            if self.seconds <= at < self.seconds + seconds:
                self.sounded.emit(name)

    def set_key_colour(self, colour: QColor | None) -> None:
        self._key = colour
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.script:
            self.show_frame(self.script, self.seconds)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._key is None:
                self._player.paint(painter, event.region())
            else:
                self._player.paint_keyed(painter, event.region(), self._key)


class PlayingView(ScriptView):
    """Plays a script once against its own clock, and rests on the last frame."""

    finished = Signal()

    def __init__(self, pictures: Pictures | None = None, parent: QWidget | None = None) -> None:
        super().__init__(pictures, parent)
        self._speed, self._clock = 1.0, QElapsedTimer()
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer, interval=FRAME_MS)
        self._timer.timeout.connect(
            lambda: self.advance(min(LONGEST_FRAME, self._clock.restart() / 1000) * self._speed)
        )

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def play(self, script: Script, speed: float = 1) -> None:
        """A speed of 0 goes straight to the end."""
        self.script, self.seconds, self._speed = script, 0.0, speed
        self._clock.start()
        self._timer.start()
        self.advance(0 if speed else inf)

    def advance(self, seconds: float) -> None:
        if self.script and self.busy:
            self.sound_ahead(seconds)
            self.show_frame(self.script, min(self.script.length, self.seconds + seconds))
            if self.seconds >= self.script.length:
                self._timer.stop()
                self.finished.emit()
