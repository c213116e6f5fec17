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
    """A warning about the teams, hidden when everyone is here, well and equipped."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._creatures: list[Creature] = []
        self._warning = label(role="warning", wrap=True)
        self._rest = button("Rest them", self._give_rest, help="Heals everyone in this encounter.")
        line = row(self._warning, self._rest)
        line.setStretch(0, 1)
        self.setLayout(line)

    def show_teams(self, teams: Sequence[Team], catching: bool = False) -> None:
        """`catching` is whether their foes could be caught."""
        system, campaign = self._controller.system, self._controller.campaign
        self._creatures = list({each.id: each for team in teams for each in members(campaign, team)}.values())
        hurt = [creature for creature in self._creatures if ailments(system, campaign, creature)]
        trainers = [each for team in teams if (each := campaign.find(Trainer, team.trainer))]
        away = [each.name for each in trainers if each.absent]
        sentences = [f"{some(away, 2)} {'is' if len(away) == 1 else 'are'} away tonight."] * bool(away)
        sentences += [f"{some([each.name for each in hurt], 2)} will not start at full strength."] * bool(hurt)
        if catching and trainers and not any(each.bag for each in trainers):
            sentences.append("Nobody has a ball to throw. Give some under Trainers, in Bag and shop.")
        self._warning.setText(" ".join(sentences))
        self._rest.setVisible(bool(rested(system, hurt)))
        self.setVisible(bool(sentences))

    def _give_rest(self) -> None:
        self._controller.apply(rest(self._controller.system, self._creatures))
