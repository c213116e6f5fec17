"""The preview of a rules file."""

from PySide6.QtWidgets import QWidget

from dicebeast.exchange.rules_file import preview_rules_file
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.exchange.dialog import ImportDialog
from dicebeast_desktop.widgets import column


class RulesFileDialog(ImportDialog):
    """Shows what another GM's rules would change."""

    def __init__(self, controller: CampaignController, parent: QWidget, data: bytes) -> None:
        advice = "These take the place of the campaign's. A battle under way keeps the rules that it began with."
        super().__init__(controller, parent, "Import rules", advice)
        self.lay_out(column(self.results))
        self.work_out(lambda _: preview_rules_file(controller.system, self.content, data))
