"""What Undo and Redo mean on the Battle page: the battle's own steps and, once it is over, its aftermath."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from dicebeast.between_battles.aftermath import aftermath_label, settled_last
from dicebeast.live.live_battle import LiveStatus
from dicebeast.live.rewind import Jump
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.battle.client import BattleClient


class UndoRedo(QObject):
    """Offers the live battle's own way back or forward, or else the campaign's for an aftermath just applied."""

    aftermath_changed = Signal()  # it may have been applied or taken back

    def __init__(self, controller: CampaignController, client: BattleClient) -> None:
        super().__init__(client)
        self._controller, self._client = controller, client
        self._took_back = False  # the aftermath, with nothing done since
        controller.changed.connect(self._follow_campaign)
        client.stepped.connect(self._forget)

    def back(self) -> Jump | None:
        if self._is_over() and settled_last(self._controller.campaign, self._client.battle):
            return Jump("Aftermath", self._take_back_aftermath)
        return self._on_the_board(self._client.live.rewind.back())

    def forward(self) -> Jump | None:
        if jump := self._on_the_board(self._client.live.rewind.forward()):
            return jump
        comes_next = self._controller.campaign.redo_label == aftermath_label(self._client.battle)
        return Jump("Aftermath", self._controller.redo) if self._took_back and self._is_over() and comes_next else None

    def undo(self) -> None:
        if jump := self.back():
            jump.go()

    def redo(self) -> None:
        if jump := self.forward():
            jump.go()

    def _on_the_board(self, jump: Jump | None) -> Jump | None:
        return jump and Jump(jump.name, partial(self._client.interrupt, jump.go))

    def _is_over(self) -> bool:
        return self._client.status is LiveStatus.OVER

    def _take_back_aftermath(self) -> None:
        self._controller.undo()
        self._took_back = True
        self.aftermath_changed.emit()

    def _forget(self) -> None:
        self._took_back = False

    def _follow_campaign(self) -> None:
        self._forget()
        if self._is_over():
            self.aftermath_changed.emit()
