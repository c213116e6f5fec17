"""The strip that says why a finished battle is not in the journal yet."""

from PySide6.QtWidgets import QWidget

from dicebeast.between_battles.aftermath import settlement_of
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.aftermath.dialog import open_aftermath
from dicebeast_desktop.widgets import OneLine, button, notice_strip, row


class UnsettledNotice(QWidget):
    """Names the battle that was finished last, for as long as its aftermath waits."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller, self._battle = controller, 0
        self._words = OneLine()
        self.setLayout(row(notice_strip(self._words, button("Aftermath…", self._settle, "way"))))

    def refresh(self) -> None:
        campaign = self._controller.campaign
        last = next((each for each in campaign.battles.summaries() if each.winner is not None), None)
        if last:
            self._battle = last.id
            self._words.setText(f"“{last.name}” is written here after its aftermath.")
        self.setVisible(last is not None and not settlement_of(campaign, last.id))

    def _settle(self) -> None:
        controller = self._controller
        controller.attempt(lambda: open_aftermath(controller, self, controller.campaign.battles.open(self._battle)))
