"""The battle board: an animated scene drawn from a BattleView and its events."""

from dicebeast_desktop.scene.board.backdrops import backdrop_picture
from dicebeast_desktop.scene.board.widget import Board

__all__ = ["Board", "backdrop_picture"]
