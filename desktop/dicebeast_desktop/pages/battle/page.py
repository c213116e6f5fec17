"""The Battle page: the open battle, or what to do when there is none."""

from PySide6.QtGui import QHideEvent

from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.battle.conductor import Mode
from dicebeast_desktop.pages.battle.table import Table
from dicebeast_desktop.pages.page import Page
from dicebeast_desktop.widgets import button, clear, column, empty_page


class BattlePage(Page):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self.table: Table | None = None
        self._layout = column()
        self.setLayout(self._layout)
        controller.battle_opened.connect(self._show_battle)
        self._show_battle()

    def _show_battle(self) -> None:
        self.shut_down()
        clear(self._layout)
        if self.controller.battle is None:
            self._show_advice()
        else:
            self.table = Table(self.controller, self.controller.battle)
            self.table.moved.connect(self.undo_changed)
            self._layout.addWidget(self.table)
            self.setFocusProxy(self.table)
            self.table.start()

    def _show_advice(self) -> None:
        controller = self.controller
        buttons = [button("Set up a battle…", self._set_up, "primary")]
        if controller.campaign.find(Encounter, FIRST_BATTLE):
            buttons.append(button("Play the sample battle", self._play_sample))
        advice = "Pick two sides and fight, or prepare fights ahead of time under Encounters."
        self._layout.addWidget(empty_page("No battle is under way", advice, *buttons))

    def _set_up(self) -> None:
        from dicebeast_desktop.pages.encounters import quick_battle

        quick_battle(self.controller, self)

    def _play_sample(self) -> None:
        controller = self.controller
        controller.attempt(lambda: controller.start_battle(controller.campaign.get(Encounter, FIRST_BATTLE)))

    def hideEvent(self, event: QHideEvent) -> None:
        # On another page, the GM is not watching. A minimised window plays on, for the Stage.
        if self.table and self.table.conductor.mode is Mode.PLAYING and not event.spontaneous():
            self.table.conductor.pause()

    def recover(self) -> None:
        if self.table:
            self.table.conductor.show_saved()

    def shut_down(self) -> None:
        if self.table:
            self.table.conductor.stop()
            self.table = None

    def undo_labels(self) -> tuple[str | None, str | None]:
        if not self.table:
            return None, None
        back, forward = self.table.undo_redo.back(), self.table.undo_redo.forward()
        return back.name if back else None, forward.name if forward else None

    def undo(self) -> None:
        if self.table:
            self.table.undo_redo.undo()

    def redo(self) -> None:
        if self.table:
            self.table.undo_redo.redo()
