"""Deleting a battle, which is the one thing on these pages that Undo cannot take back."""

from PySide6.QtWidgets import QMessageBox, QWidget

from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.widgets import message


def ask_to_delete(controller: CampaignController, parent: QWidget, battle: int, name: str) -> None:
    box = message(parent, f"Delete the battle “{name}”?", "This cannot be undone. No sheet changes.", question=True)
    delete = box.addButton("Delete battle", QMessageBox.ButtonRole.DestructiveRole)
    delete.clicked.connect(lambda: controller.delete_battle(battle))
    delete.show()
    box.setDefaultButton(QMessageBox.StandardButton.Cancel)
