"""The dialogs that the main window opens. Each is imported on first use, so that the welcome page appears quickly."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMessageBox

from dicebeast.errors import DicebeastError
from dicebeast_desktop.shell.window import MainWindow

if TYPE_CHECKING:
    from dicebeast_desktop.controller import CampaignController


def save_copy(controller: "CampaignController", window: MainWindow) -> None:
    from dicebeast_desktop.shell.recovery import save_copy

    save_copy(controller, window)


def import_file(controller: "CampaignController", window: MainWindow) -> None:
    from dicebeast_desktop.pages.exchange import import_file

    import_file(controller, window)


def import_game(controller: "CampaignController", window: MainWindow) -> None:
    from dicebeast_desktop.pages.exchange import import_game

    import_game(controller, window)


def paste_team(controller: "CampaignController", window: MainWindow) -> None:
    from dicebeast_desktop.pages.exchange import paste_team

    paste_team(controller, window)


def add_library(controller: "CampaignController", window: MainWindow) -> None:
    from dicebeast_desktop.pages.exchange import add_library

    add_library(controller, window)


def update_library(controller: "CampaignController", window: MainWindow) -> None:
    from dicebeast_desktop.pages.exchange import update_library

    update_library(controller, window)


def quick_battle(controller: "CampaignController", window: MainWindow) -> None:
    from dicebeast_desktop.pages.encounters import quick_battle

    quick_battle(controller, window)


def reward_party(controller: "CampaignController", window: MainWindow) -> None:
    from dicebeast_desktop.pages.trainers.growing.reward import reward_party

    controller.go("Trainers")  # on the Battle page, Undo would take back a step of the battle instead
    reward_party(controller, window)


def open_dice_tray(controller: "CampaignController", window: MainWindow) -> None:
    from dicebeast_desktop.pages.battle.dice_tray import open_dice_tray

    open_dice_tray(controller, window)


def open_sounds(controller: "CampaignController", window: MainWindow) -> None:
    from dicebeast_desktop.pages.editors.sounds_dialog import SoundsDialog

    SoundsDialog(controller, window).open()


def open_stream(controller: "CampaignController", window: MainWindow) -> None:
    from dicebeast_desktop.stage import open_stream

    open_stream(controller, window)


def invite_players(controller: "CampaignController", window: MainWindow) -> None:
    from dicebeast_desktop.stage.invite.dialog import invite_players

    invite_players(controller, window)


def open_stage(controller: "CampaignController", window: MainWindow) -> None:
    from dicebeast_desktop.stage import open_stage

    open_stage(controller, window)


def save_board(controller: "CampaignController", window: MainWindow) -> None:
    from dicebeast_desktop.stage import save_board

    save_board(controller, window)


def choose_backup(window: MainWindow) -> None:
    from dicebeast_desktop.shell.restore import choose_backup

    choose_backup(window)


def open_manual(window: MainWindow, page: str) -> None:
    from dicebeast_desktop.shell.manual import open_manual

    open_manual(window, page)


def show_about(window: MainWindow) -> None:
    from dicebeast_desktop.shell.about import show_about

    show_about(window)


def offer_remedy(window: MainWindow, box: QMessageBox, error: DicebeastError) -> None:
    from dicebeast_desktop.shell.recovery import offer_remedy

    offer_remedy(window, box, error)


def warn_before_closing(window: MainWindow, error: DicebeastError, close: Callable[[], object]) -> None:
    from dicebeast_desktop.shell.recovery import warn_before_closing

    warn_before_closing(window, error, close)
