"""The preview of a rules file."""

from PySide6.QtWidgets import QGridLayout, QWidget

from dicebeast.campaign.edits import Edit
from dicebeast.exchange.preview import Preview
from dicebeast.exchange.rules_file import preview_rules_file
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.exchange.dialog import ImportDialog
from dicebeast_desktop.widgets import column, frame, label, scrolling


class RulesFileDialog(ImportDialog):
    """Shows what another GM's rules would change."""

    def __init__(self, controller: CampaignController, parent: QWidget, data: bytes) -> None:
        advice = "These take the place of the campaign's. A battle under way keeps the rules that it began with."
        super().__init__(controller, parent, "Import rules", advice)
        self._settings = QGridLayout()
        self._settings.setSpacing(12)
        for place in (1, 2):
            self._settings.setColumnStretch(place, 1)
        self._table = frame(column(scrolling(column(self._settings, None)), margin=14))
        self._table.hide()
        body = column(self._table, self.results)
        body.setStretch(0, 2)
        self.lay_out(body)
        self.work_out(lambda _: preview_rules_file(controller.system, self.content, data))

    def show_preview(self, preview: Preview) -> None:
        super().show_preview(preview)
        for place, title in enumerate(("Rule", "In the file", "Yours now")):
            self._settings.addWidget(label(title, "heading"), 0, place)
        for line, setting in enumerate(preview.settings, 1):
            for place, (words, role) in enumerate(zip(setting, ("keyword", "", "muted"), strict=True)):
                self._settings.addWidget(label(words, role, wrap=bool(place)), line, place)
        self._table.setVisible(bool(preview.settings))

    def show_result(self, edit: Edit) -> None:
        self.controller.go("House Rules")
