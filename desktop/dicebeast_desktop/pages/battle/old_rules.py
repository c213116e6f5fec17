"""The strip that tells the GM when the open battle is playing by rules that have since been changed."""

from PySide6.QtWidgets import QWidget

from dicebeast.between_battles.rematch import Rematch, rules_have_changed
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.widgets import OneLine, button, message, notice_strip, row


class OldRulesNotice(QWidget):
    """Offers to fight the battle again by today's rules. Once declined, it stays away until another battle opens."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller, self._declined = controller, False
        words = OneLine("You have changed the rules, but this battle keeps those that it began with.")
        help = "The same sides, from round 1. This battle stays under Encounters, paused."
        restart = button("Start again with the new rules", self._restart, "way", help)
        self.setLayout(row(notice_strip(words, restart, button("Play on", self._decline, "way"))))

    def refresh(self) -> None:
        battle = self._controller.battle
        outdated = battle and not battle.state.outcome and rules_have_changed(self._controller.campaign, battle)
        self.setVisible(bool(outdated) and not self._declined)

    def _restart(self) -> None:
        controller = self._controller
        if controller.battle:
            rematch = Rematch(controller.campaign, controller.battle)
            if obstacle := rematch.obstacle():
                message(self, obstacle)
            else:
                controller.attempt(lambda: controller.show_battle(rematch.start()))

    def _decline(self) -> None:
        self._declined = True
        self.hide()
