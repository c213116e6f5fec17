"""Whether a trainer is a player's or the GM's: the choice on their sheet, and the tabs above the list."""

from functools import lru_cache, partial

from PySide6.QtWidgets import QRadioButton, QWidget

from dicebeast.content.party import players
from dicebeast.content.records import Trainer
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.subsets import Subset
from dicebeast_desktop.pages.encounters.party import make_player
from dicebeast_desktop.widgets import column, tip


class Roles:
    """Says whose each trainer is, quickly enough to ask for every row of a list."""

    def __init__(self, controller: CampaignController) -> None:
        self._campaign = controller.campaign
        self._players = lru_cache(1)(lambda revision: {each.id for each in players(controller.campaign)})

    def is_player(self, trainer: Trainer) -> bool:
        return trainer.id in self._players(self._campaign.revision)

    def subsets(self) -> tuple[Subset, ...]:
        return (
            Subset("All", "", usual={"role": "player"}),
            Subset("Players", "The party.", self.is_player, {"role": "player"}),
            Subset("The GM's", "Foes and allies.", lambda trainer: not self.is_player(trainer), {"role": "gm"}),
        )


class RoleChoice(QWidget):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller, self._roles = controller, Roles(controller)
        self._trainer = ""
        self._buttons = {True: QRadioButton("A player's"), False: QRadioButton("The GM's")}
        self._buttons[True].setToolTip(tip("In the party, with which every new encounter starts."))
        for player, choice in self._buttons.items():
            choice.clicked.connect(partial(self._choose, player))
        self.setLayout(column(*self._buttons.values(), spacing=4))

    def show_trainer(self, trainer: Trainer) -> None:
        self._trainer = trainer.id
        self._buttons[self._roles.is_player(trainer)].setChecked(True)

    def _choose(self, player: bool, _ticked: bool = True) -> None:
        make_player(self._controller, self._controller.campaign.get(Trainer, self._trainer), player)
