"""Keeps a board in the campaign's own look."""

from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QFontDatabase

from dicebeast.content.stream_look import StreamLook
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.scene.board import Board
from dicebeast_desktop.show.look import look_fields

_installed: dict[str, str] = {}  # the family in each font file that Qt has been given, by the file's id


def install_font(file: str, data: bytes) -> str:
    """Lets Qt use a font file, and gives its family; or "" if it is no font."""
    if file not in _installed:
        families = QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFontFromData(data))
        _installed[file] = next(iter(families), "")
    return _installed[file]


def campaign_look(controller: CampaignController) -> dict[str, Any]:
    """The fields of a `Staging` that the campaign's look sets, with its font ready for Qt."""
    look = controller.campaign.one(StreamLook)
    if look.font_file and look.font_file not in _installed:
        install_font(look.font_file, controller.campaign.picture(look.font_file) or b"")
    return look_fields(look)


def campaign_board(controller: CampaignController) -> Board:
    """A board that shows the campaign's pictures, and follows its look."""
    board = Board(controller.campaign.picture)
    follower = _LookFollower(controller, board)
    controller.changed.connect(follower.follow)
    follower.follow()
    return board


class _LookFollower(QObject):
    """A child of the board, so that its connection ends with the board."""

    def __init__(self, controller: CampaignController, board: Board) -> None:
        super().__init__(board)
        self._controller = controller

    def follow(self) -> None:
        board = self.parent()
        assert isinstance(board, Board)
        board.restage(**campaign_look(self._controller))
