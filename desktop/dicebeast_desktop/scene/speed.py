"""The box that sets how fast the boards play."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from dicebeast_desktop.scene.board import Board
from dicebeast_desktop.settings import SPEEDS, Settings


class SpeedBox(QComboBox):
    """A drop-down of speeds. It also keeps its board in step with the settings, wherever they are changed."""

    def __init__(self, settings: Settings, board: Board) -> None:
        super().__init__()
        self._settings, self._board = settings, board
        self.setAccessibleName("Animation speed")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.addItems(list(SPEEDS))
        self.textActivated.connect(lambda name: setattr(settings, "speed", SPEEDS[name]))
        settings.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        speed = self._settings.speed
        self._board.set_speed(speed)
        self._board.restage(reduced_motion=self._settings.reduced_motion, idle_motion=self._settings.idle_motion)
        self.setCurrentText(min(SPEEDS, key=lambda name: abs(SPEEDS[name] - speed)))
