"""The line that says who is hurt or away before a fight, with a button that rests the hurt."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from dicebeast.between_battles.lineups import members
from dicebeast.between_battles.rest import ailments, rest, rested
from dicebeast.content.encounter import Team
from dicebeast.content.records import Creature, Trainer
from dicebeast.words import some
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.widgets import button, label, row


class Readiness(QWidget):
    """Hides itself when everyone is here and well."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._creatures: list[Creature] = []
        self._warning = label(role="warning", wrap=True)
        self._rest = button("Rest them", self._give_rest, help="Heals everyone in this encounter.")
        line = row(self._warning, self._rest)
        line.setStretch(0, 1)
        self.setLayout(line)

    def show_teams(self, teams: Sequence[Team]) -> None:
        system, campaign = self._controller.system, self._controller.campaign
        self._creatures = list({each.id: each for team in teams for each in members(campaign, team)}.values())
        hurt = [creature for creature in self._creatures if ailments(system, campaign, creature)]
        away = [each.name for team in teams if (each := campaign.find(Trainer, team.trainer)) and each.absent]
        sentences = [f"{some(away, 2)} {'is' if len(away) == 1 else 'are'} away tonight."] * bool(away)
        sentences += [f"{some([each.name for each in hurt], 2)} will not start at full strength."] * bool(hurt)
        self._warning.setText(" ".join(sentences))
        self._rest.setVisible(bool(rested(system, hurt)))
        self.setVisible(bool(sentences))

    def _give_rest(self) -> None:
        self._controller.apply(rest(self._controller.system, self._creatures))
