"""The Battle page: the open battle, or what to do when there is none."""

from PySide6.QtGui import QHideEvent, QShowEvent

from dicebeast.campaign.battles import OPEN_BATTLE
from dicebeast.live.live_battle import LiveStatus
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.battle.no_battle import NoBattle
from dicebeast_desktop.pages.battle.old_rules import OldRulesNotice
from dicebeast_desktop.pages.battle.panel import BattlePanel
from dicebeast_desktop.pages.page import Page
from dicebeast_desktop.widgets import clear, column, empty_page


class BattlePage(Page):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self.panel: BattlePanel | None = None
        self._old_rules: OldRulesNotice | None = None
        self._layout = column()
        self.setLayout(self._layout)
        controller.battle_opened.connect(self._show_battle)
        self._show_battle()
        if controller.loading:
            controller.when_loaded(self._show_battle)

    def _show_battle(self) -> None:
        self.shut_down()
        clear(self._layout)
        if self.controller.loading and self.controller.campaign.note(OPEN_BATTLE):
            self._layout.addWidget(empty_page("Opening your last battle…", "A large campaign takes a moment."))
        elif self.controller.battle is None:
            self._layout.addWidget(NoBattle(self.controller, self))
        else:
            self.panel = BattlePanel(self.controller, self.controller.battle)
            self.panel.moved.connect(self.undo_changed)
            self._old_rules = OldRulesNotice(self.controller)
            self._layout.addWidget(self._old_rules)
            self._layout.addWidget(self.panel, 1)
            self._old_rules.refresh()
            self.setFocusProxy(self.panel)
            self.panel.start()

    def showEvent(self, event: QShowEvent) -> None:
        if self._old_rules:
            self._old_rules.refresh()
        elif not self.controller.battle:
            self._show_battle()  # the advice, as the campaign now stands

    def hideEvent(self, event: QHideEvent) -> None:
        # On another page, the GM is not watching. A minimised window plays on, for the Stage.
        if self.panel and self.panel.client.status is LiveStatus.PLAYING and not event.spontaneous():
            self.panel.client.pause()

    def recover(self) -> None:
        if self.panel:
            self.panel.client.interrupt(self.panel.client.live.rewind.drop_unsaved)

    def shut_down(self) -> None:
        if self.panel:
            self.panel.client.stop()
            self.panel = self._old_rules = None

    def undo_labels(self) -> tuple[str | None, str | None]:
        if not self.panel:
            return None, None
        back, forward = self.panel.undo_redo.back(), self.panel.undo_redo.forward()
        return back.name if back else None, forward.name if forward else None

    def undo(self) -> None:
        if self.panel:
            self.panel.undo_redo.undo()

    def redo(self) -> None:
        if self.panel:
            self.panel.undo_redo.redo()
