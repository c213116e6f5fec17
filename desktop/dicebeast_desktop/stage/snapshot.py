"""Saves the board as a picture that is safe to share."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from dicebeast.battle.audience import audience_of
from dicebeast_desktop.controller import CampaignController, Showing
from dicebeast_desktop.scene.board import Board
from dicebeast_desktop.scene.portraits import Pictures
from dicebeast_desktop.stage.artwork import png_of
from dicebeast_desktop.stage.studio import Studio
from dicebeast_desktop.stage.takes import dice_on_the_table, open_position, recent_steps
from dicebeast_desktop.widgets import message
from dicebeast_desktop.widgets.files import choose_save

_SIZE = QSize(1920, 1080)


def save_board(controller: CampaignController, parent: QWidget) -> None:
    studio = controller.findChild(Studio)
    showing = studio.feed.latest if studio else open_position(controller)
    if showing is None:
        message(parent, "There is no board to save yet. Start a battle first.")
        return
    # Taken now, since the battle may play on while the GM picks a folder.
    picture = png_of(_picture(showing, controller.campaign.picture)).data

    def save(path: Path) -> None:
        path.write_bytes(picture)

    name = f"{showing.battle.setup.name}, round {showing.step.state.round}.png"
    choose_save(parent, controller.settings, "Save the board as a picture", "Pictures (*.png)", name, save)


def _picture(showing: Showing, pictures: Pictures) -> QImage:
    board = Board(pictures)
    board.set_audience(True)
    board.resize(_SIZE)
    audiences = [audience_of(showing.battle, step) for step in recent_steps(showing)]
    board.show_view(audiences[-1].view, dice_on_the_table(audiences))
    image = QImage(_SIZE, QImage.Format.Format_RGB32)
    board.render(image)
    return image
