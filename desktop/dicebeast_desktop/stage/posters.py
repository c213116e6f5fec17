"""The widget for what the Stage shows in place of the board."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from dicebeast.battle.view_model import BattleView
from dicebeast_desktop.scene.portraits import Pictures
from dicebeast_desktop.scene.script_view import PlayingView
from dicebeast_desktop.show.posters import Scene, poster
from dicebeast_desktop.show.staging import Staging

_NAMES = {Scene.VERSUS: "Versus", Scene.VICTORY: "Victory", Scene.IDLE: "No battle yet"}


class Poster(PlayingView):
    """Shows the versus intro, the victory card, or the standby or hold card."""

    def __init__(self, pictures: Pictures, parent: QWidget | None = None) -> None:
        super().__init__(pictures, parent)
        self._shown: tuple[Scene, BattleView | None, str, Staging] | None = None

    def present(self, scene: Scene, view: BattleView | None, hold_words: str, staging: Staging) -> None:
        before, self._shown = self._shown, (scene, view, hold_words, replace(staging, menu=None))
        if self._shown == before or scene is Scene.BOARD:
            return
        script = poster(scene, view, hold_words, staging)
        self.setAccessibleName(_NAMES.get(scene, hold_words))
        if before and scene is before[0]:
            self.show_frame(script, self.seconds if self.busy else script.length)
        else:
            self.play(script)
