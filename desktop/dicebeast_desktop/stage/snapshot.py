"""Saves the board as a picture that is safe to share."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from dicebeast.between_battles.recap import title_of
from dicebeast.exchange.files import write_file
from dicebeast.live.seats import Seat
from dicebeast.live.updates import Update, jump_update
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.scene.look import campaign_board
from dicebeast_desktop.stage.artwork import png_of
from dicebeast_desktop.widgets import message
from dicebeast_desktop.widgets.files import choose_save

_SIZE = QSize(1920, 1080)


def save_board(controller: CampaignController, parent: QWidget) -> None:
    position = controller.reveal.latest
    if position is None:
        message(parent, "There is no board to save yet. Start a battle first.")
        return
    # Taken now, since the battle may play on while the GM picks a folder.
    seen = jump_update(Seat.AUDIENCE, position, position.recent_steps())
    picture = png_of(_picture(seen, controller)).data

    def save(path: Path) -> None:
        write_file(path, picture)

    name = f"{title_of(seen.board)}, round {seen.board.round}.png"
    choose_save(parent, controller.settings, "Save a picture", "Pictures (*.png)", name, save)


def _picture(update: Update, controller: CampaignController) -> QImage:
    board = campaign_board(controller)
    board.set_audience(True)
    board.resize(_SIZE)
    board.show_view(update.board, update.dice, verdicts=update.verdicts)
    image = QImage(_SIZE, QImage.Format.Format_RGB32)
    board.render(image)
    return image
