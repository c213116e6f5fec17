"""The battle board: the widget that plays the scripts of a battle's steps."""

from dicebeast_desktop.scene.board.widget import Board

__all__ = ["Board"]
