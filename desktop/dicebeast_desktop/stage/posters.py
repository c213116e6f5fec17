"""The widget for what the Stage shows in place of the board."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from dicebeast.battle.view_model import BattleView
from dicebeast_desktop.scene.portraits import Pictures
from dicebeast_desktop.scene.script_view import PlayingView
from dicebeast_desktop.show import posters
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.stage.audience_screen import Scene


class Poster(PlayingView):
    """Shows the versus intro, the victory card or the hold screen."""

    def __init__(self, pictures: Pictures, parent: QWidget) -> None:
        super().__init__(pictures, parent)
        self._shown: tuple[Scene, BattleView | None, str, QColor | None] | None = None

    def present(self, scene: Scene, view: BattleView | None, words: str, key: QColor | None, calm: bool) -> None:
        """`words` are for the hold screen, which has no view."""
        before, self._shown = self._shown, (scene, view, words, key)
        if self._shown == before:
            return
        staging = Staging(key_colour=key.name() if key else "")
        draw = {Scene.VERSUS: posters.versus, Scene.VICTORY: posters.victory}.get(scene)
        script = draw(view, staging) if draw and view else posters.notice(words, staging)
        self.set_key_colour(key)
        self.setAccessibleName({Scene.VERSUS: "Versus", Scene.VICTORY: "Victory"}.get(scene, words))
        if before and scene is before[0]:
            self.show_frame(script, self.seconds)
        else:
            self.play(script, 0 if calm else 1)
