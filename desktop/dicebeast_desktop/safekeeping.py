"""Copies of a campaign, and the way out of each fault with its file."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMessageBox

from dicebeast.campaign.backups import backups_of
from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.faults import CannotSave, Damaged
from dicebeast.campaign.tables import SUFFIX
from dicebeast.errors import DicebeastError
from dicebeast_desktop.desk import Desk
from dicebeast_desktop.files import CAMPAIGNS, choose_save

if TYPE_CHECKING:
    from dicebeast_desktop.window import MainWindow


def save_copy(desk: Desk, window: "MainWindow") -> None:
    name = f"{desk.campaign.name} copy{SUFFIX}"
    choose_save(window, window.settings, "Save a copy", CAMPAIGNS, name, desk.campaign.save_copy)


def open_copy(window: "MainWindow", source: Path, name: str) -> None:
    """Asks where to put a copy of a campaign or a backup, and carries on in that copy."""

    def copy_to(copy: Path) -> None:
        current = window.workspace.desk.campaign if window.workspace else None
        if current and current.path == source:
            current.save_copy(copy)
        else:
            with Campaign.open(source, read_only=True) as campaign:
                campaign.save_copy(copy)
        window.close_campaign()
        window.open_campaign(copy)

    choose_save(window, window.settings, "Keep the copy as", CAMPAIGNS, name + SUFFIX, copy_to)


def offer_remedy(window: "MainWindow", box: QMessageBox, error: DicebeastError) -> None:
    if isinstance(error, CannotSave):
        text, remedy = "Carry on in a copy…", partial(open_copy, window, error.path, f"{error.path.stem} copy")
    elif isinstance(error, Damaged) and (backups := backups_of(error.path)):
        text = f"Restore the backup of {backups[0].made.astimezone():%d %B %Y, %H:%M}…"
        remedy = partial(open_copy, window, backups[0].path, f"{error.path.stem} restored")
    else:
        if isinstance(error, Damaged):
            box.setText(f"{box.text()}\n\nThere is none for this file here. File > Restore lists all the others.")
        return
    box.addButton(text, QMessageBox.ButtonRole.AcceptRole).clicked.connect(lambda: remedy())
