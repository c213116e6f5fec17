"""The History page: finished battles, to replay, retell and settle."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QStackedWidget

from dicebeast.battle.battle import Battle
from dicebeast.battle.state import AWAY, HOME
from dicebeast.between_battles.aftermath import settlement_of
from dicebeast.between_battles.recap import result_of
from dicebeast.campaign.battles import Summary
from dicebeast.words import folded
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.aftermath.dialog import open_aftermath
from dicebeast_desktop.pages.encounters.deleting import ask_to_delete
from dicebeast_desktop.pages.encounters.lists import Listed, NameList, when
from dicebeast_desktop.pages.history.recap import RecapDialog
from dicebeast_desktop.pages.history.replay import Replay
from dicebeast_desktop.pages.page import Page
from dicebeast_desktop.widgets import button, column, empty_page, follow_text_size, frame, label, named, row

_RESULTS: dict[int | None, str] = {HOME: "Home won", AWAY: "Away won"}
_ROWS_IN_VIEW = 50  # as many as the tallest screen shows


class HistoryPage(Page):
    """The list of finished battles, beside the replay of the chosen one."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self.replay = Replay(controller)
        self._battle: Battle | None = None
        self._listed: list[Summary] = []
        self._list = NameList("Finished battles")
        self._filter = named(QLineEdit(placeholderText="Search…", clearButtonEnabled=True), "Search battles")
        self._left = frame(column(label("History", "title"), self._filter, frame(column(self._list, margin=6))), "")
        follow_text_size(self._left, controller.settings, lambda em: self._left.setFixedWidth(19 * em))
        advice = "Battles come here when they end, to be replayed or written up as a recap."
        go = button("Go to Encounters", lambda: controller.go("Encounters"), "primary")
        self._no_battles = empty_page("No finished battles yet", advice, go)
        self._no_match = empty_page("No battle has that name", "Try fewer letters.")
        self._replay_panel = self._make_replay_panel()
        self._stack = QStackedWidget()
        for each in (self._no_battles, self._no_match, self._replay_panel):
            self._stack.addWidget(each)
        self.setLayout(row(self._left, self._stack, spacing=12))
        self.setFocusProxy(self.replay)
        self._list.currentRowChanged.connect(self._show_chosen)
        self._list.verticalScrollBar().valueChanged.connect(self._name_victors)
        for signal in (self._filter.textChanged, controller.changed, controller.battles_changed):
            signal.connect(self._follow)

    def _make_replay_panel(self) -> QFrame:
        self._name, self._result = label(role="heading", wrap=True), label(role="help", wrap=True)
        heading = row(
            self._name,
            button("Aftermath…", self._settle, help="What the battle carries into the campaign."),
            button("Recap…", self._recap, help="The battle in words, for a chat or a forum."),
            button("Clip…", self._clip, help="A stretch of the battle as an animated picture, for Discord."),
            button("Open", self._open, help="Puts it on the Battle page, to rewind it or change its secrets."),
            button("Delete…", self._delete),
            spacing=6,
        )
        heading.setStretch(0, 1)
        layout = column(column(heading, self._result, spacing=2), self.replay)
        layout.setStretch(1, 1)
        return frame(layout, "")

    def reveal(self, subject: object) -> None:
        self._filter.clear()
        self._refresh(str(subject))

    def shut_down(self) -> None:
        self.replay.stop()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._battle = None  # it may have been played on meanwhile
            self._refresh()

    def _follow(self) -> None:
        if self.isVisible():
            self._refresh()

    def _refresh(self, chosen: str = "") -> None:
        finished = [each for each in self.controller.campaign.battles.summaries() if each.winner is not None]
        wanted = folded(self._filter.text())
        self._listed = [each for each in finished if wanted in folded(each.name)]
        self._list.fill(map(self._row, self._listed), chosen)
        self._name_victors()
        self._left.setVisible(bool(finished))
        nothing = self._no_match if finished else self._no_battles
        self._stack.setCurrentWidget(self._replay_panel if self._list.count() else nothing)
        self._show_chosen()

    def _name_victors(self) -> None:
        """Names the winners of the rows in view alone, since each name is read from its battle's last step."""
        top = self._list.verticalScrollBar().value()
        in_view = self._listed[top : top + _ROWS_IN_VIEW]
        victors = self.controller.campaign.battles.victors([each.id for each in in_view])
        for number, each in enumerate(in_view, top):
            self._list.set_row(number, self._row(each, victors.get(each.id)))

    def _row(self, summary: Summary, victor: str | None = None) -> Listed:
        name = summary.name if settlement_of(self.controller.campaign, summary.id) else f"{summary.name} · to settle"
        result = f"Won by {victor}" if victor else _RESULTS.get(summary.winner, "Draw")
        return Listed(str(summary.id), name, f"{when(summary.played)} · {result}")

    def _show_chosen(self) -> None:
        key, campaign = self._list.key(), self.controller.campaign
        if not key:
            self._battle = None
            return
        if not self._battle or self._battle.id != int(key):
            self._battle = campaign.battles.open(int(key))
            self.replay.load(self._battle)
        settled = settlement_of(campaign, self._battle.id)
        state = (
            "Its aftermath is still to settle."
            if not settled
            else "A friendly match."
            if settled.friendly
            else "Aftermath applied."
        )
        self._name.setText(self._battle.setup.name)
        self._result.setText(f"{result_of(self._battle.view)} {state}")

    def _settle(self) -> None:
        open_aftermath(self.controller, self, self._battle)

    def _recap(self) -> None:
        """Opens the recap of the whole battle, under its present secrets, wherever the replay stands."""
        RecapDialog(self.controller.settings, self.controller.campaign.battles.open(int(self._list.key())), self).open()

    def _clip(self) -> None:
        from dicebeast_desktop.stage.clips.dialog import ClipDialog  # Pillow is slow to load

        battle = self.controller.campaign.battles.open(int(self._list.key()))
        ClipDialog(self.controller, battle, self.replay.battle.cursor, self).open()

    def _open(self) -> None:
        self.controller.open_battle(int(self._list.key()))

    def _delete(self) -> None:
        ask_to_delete(self.controller, self, int(self._list.key()), self._name.text())
