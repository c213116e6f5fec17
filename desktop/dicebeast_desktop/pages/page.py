"""What the window asks of each page in its sidebar."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from dicebeast_desktop.controller import CampaignController


class Page(QWidget):
    """The base of every page. A page is made when it is first shown, and the window gives it its outer margin."""

    undo_changed = Signal()

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self.controller = controller

    def reveal(self, subject: object) -> None:
        """Shows what another page sent the user here for, usually a record's id."""

    def commit(self) -> None:
        """Saves anything half typed. Called before the page is left, and before an undo."""

    def recover(self) -> None:
        """Goes back to what is saved, after an unexpected error."""

    def shut_down(self) -> None:
        """Stops timers, threads and workers. The campaign is about to close."""

    def undo_labels(self) -> tuple[str | None, str | None]:
        """What Undo and Redo would do here; None where there is nothing."""
        return self.controller.campaign.undo_label, self.controller.campaign.redo_label

    def undo(self) -> None:
        self.controller.undo()

    def redo(self) -> None:
        self.controller.redo()
