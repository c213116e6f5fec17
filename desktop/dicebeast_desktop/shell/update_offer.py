"""The strip above the pages that offers an older campaign the latest library."""

from PySide6.QtWidgets import QWidget

from dicebeast.campaign.edits import Edit
from dicebeast.content.editions import EDITION, OFFERED
from dicebeast.exchange.library_update import should_offer_update
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.widgets import OneLine, button, notice_strip, row


class UpdateOffer(QWidget):
    """The bar that offers a newer library, until the GM updates or declines."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        has_abilities = "ability" in controller.system.models
        news = ", with abilities, held items and more moves that play by themselves" if has_abilities else ""
        self._update = button("Update the library…", self._preview, help="You see what would change first.")
        self._decline = button("No thanks", self._stop_offering, help="File > Update the Library… is always there.")
        self.setLayout(row(notice_strip(OneLine(f"There is a newer library{news}."), self._update, self._decline)))
        self.hide()
        controller.when_loaded(self._show_if_due)
        controller.changed.connect(self._follow)

    def _follow(self, edit: Edit) -> None:
        if edit.notes:
            self._show_if_due()

    def _show_if_due(self) -> None:
        self.setHidden(not should_offer_update(self._controller.campaign))

    def _preview(self) -> None:
        from dicebeast_desktop.pages.exchange import update_library

        update_library(self._controller, self.window())

    def _stop_offering(self) -> None:
        self.hide()
        self._controller.attempt(lambda: self._controller.campaign.set_note(OFFERED, str(EDITION)))
