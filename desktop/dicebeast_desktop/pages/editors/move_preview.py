"""Plays a move's animation in its editor."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from dicebeast.content.animations import Animation
from dicebeast.content.records import Move
from dicebeast_desktop.scene.script_view import PlayingView
from dicebeast_desktop.settings import Settings
from dicebeast_desktop.show.preview import preview
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.show.writer import write_script
from dicebeast_desktop.widgets import button, column, label, named, row

_HEIGHT = 200


class MovePreview(QWidget):
    """Plays a move's animation whenever it comes into view or changes, unless motion is reduced."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._animation: Animation | None = None
        self.view = named(PlayingView(), "Preview of the animation")
        self.view.setFixedHeight(_HEIGHT)
        self._suited = label("", "muted", wrap=True)
        line = row(button("Play again", self._play, "way"), self._suited, spacing=10)
        line.setStretch(1, 1)
        self.setLayout(column(self.view, line))

    def show_move(self, move: Move) -> None:
        self._suited.setText(f"Automatic gives this move: {move.suited_animation().name}.")
        before, self._animation = self._animation, move.shown_as()
        if self.isVisible() and self._animation != before:
            self._start()

    def showEvent(self, event: QShowEvent) -> None:
        self._start()

    def _start(self) -> None:
        self._play(0 if self._settings.reduced_motion else 1)

    def _play(self, speed: float = 1) -> None:
        if self._animation:
            staging = Staging((max(self.view.width(), _HEIGHT * 16 // 9), _HEIGHT), cards=False)
            self.view.play(write_script(preview(self._animation), staging), speed)
