"""Deleting a battle, which is the one thing on these pages that Undo cannot take back."""

from PySide6.QtWidgets import QMessageBox, QWidget

from dicebeast_desktop.controller import Desk
from dicebeast_desktop.widgets import message


def ask_to_delete(desk: Desk, parent: QWidget, battle: int, name: str) -> None:
    box = message(parent, f"Delete the battle “{name}”?", "This cannot be undone. No creature or trainer changes.")
    box.setStandardButtons(QMessageBox.StandardButton.Cancel)
    delete = box.addButton("Delete battle", QMessageBox.ButtonRole.DestructiveRole)
    delete.clicked.connect(lambda: desk.delete_battle(battle))
    delete.show()
    box.setDefaultButton(QMessageBox.StandardButton.Cancel)
