"""The Journal page: dice and tools on the left, the story so far on the right."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import QLabel, QStackedWidget, QTabWidget

from dicebeast.campaign.edits import Edit
from dicebeast.content.journal import Entry, SoloTables
from dicebeast.dice.rolls import Roll
from dicebeast.exchange.files import write_file
from dicebeast.solo.journal import TOPICS, as_markdown, entries, written_next
from dicebeast.solo.story import explain_twist
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.journal.cards import prose
from dicebeast_desktop.pages.journal.check_tool import CheckTool
from dicebeast_desktop.pages.journal.entry_list import EntryList
from dicebeast_desktop.pages.journal.oracle_tool import OracleTool
from dicebeast_desktop.pages.journal.story_tool import StoryTool
from dicebeast_desktop.pages.journal.tables import TablesDialog
from dicebeast_desktop.pages.journal.tool import Rolled, Rolling, Tool
from dicebeast_desktop.pages.journal.unsettled import UnsettledNotice
from dicebeast_desktop.pages.page import Page
from dicebeast_desktop.scene.dice_tray import DiceTray
from dicebeast_desktop.scene.die_picture import die_picture
from dicebeast_desktop.scene.sound.speaker import speaker_of
from dicebeast_desktop.show.dice.free_roll import FreeRoll
from dicebeast_desktop.widgets import button, column, follow_text_size, frame, label, named, row, theme, tick_box
from dicebeast_desktop.widgets.files import choose_save
from dicebeast_desktop.widgets.real_dice import on_air_box, roll_outside_battle

REAL_DICE = "real dice in the journal"
_READY = "The dice are ready"


class JournalPage(Page):
    """Rolls what its tools ask for, shows the dice, and writes the result in the journal once they land."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self._pending: Rolled | None = None
        self._latest: Entry | None = None
        self._tray = DiceTray()
        speaker_of(controller).follow(self._tray)
        self._tray.settled.connect(self._write_result)
        self._idle = named(QLabel(alignment=Qt.AlignmentFlag.AlignCenter), "A d12, waiting to be rolled")
        self._idle.setPixmap(die_picture(12, 96, QColor(theme.colours().accent), self.devicePixelRatioF()))
        self._dice_stack = QStackedWidget()
        self._dice_stack.addWidget(self._idle)
        self._dice_stack.addWidget(self._tray)
        self._verdict = prose(_READY, "title")
        self._verdict.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self._oracle, story = OracleTool(controller), StoryTool(controller)
        self._tools: dict[str, Tool] = {"Oracle": self._oracle, "Scenes and facts": story}
        if controller.system.checks:
            self._tools["Checks"] = CheckTool(controller, controller.system.checks)
        tabs = named(QTabWidget(), "Solo tools")
        for title, tool in self._tools.items():
            tabs.addTab(tool, title)
            tool.wanted.connect(self._roll)
        tabs.currentChanged.connect(lambda: self.setFocusProxy(tabs.currentWidget()))
        self.setFocusProxy(self._oracle)
        self._oracle.changing_drama.connect(self._land)

        self._entries = EntryList(controller)
        self._entries.twist_wanted.connect(self._explain_twist)
        self._entries.plot_wanted.connect(self._oracle.ask_of_the_plot)
        self._entries.scene_wanted.connect(story.deal)
        real = bool(controller.campaign.note(REAL_DICE))
        self._real = tick_box("Real dice", "Real dice", real, "You roll your own dice, and type what they show.")
        self._real.clicked.connect(self._keep_real_dice)
        self._on_air = on_air_box()
        self._export = button("Export…", self._choose_export, help="Saves the journal as a text file, in Markdown.")

        left = column(self._dice_stack, self._verdict, tabs, margin=14)
        left.setStretch(0, 1)
        tools = frame(left)
        follow_text_size(tools, controller.settings, lambda em: tools.setFixedWidth(31 * em))
        tables = button("Edit tables…", self._edit)
        heading = row(label("Journal", "title"), None, self._real, self._on_air, 6, tables, self._export)
        self._unsettled = UnsettledNotice(controller)
        self.setLayout(column(heading, row(tools, column(self._unsettled, self._entries), spacing=12), spacing=10))
        controller.changed.connect(self._refresh)
        controller.settings.changed.connect(self._refresh)
        self._refresh()

    def reveal(self, subject: object) -> None:
        self._entries.reveal(str(subject))

    def showEvent(self, event: QShowEvent) -> None:
        self._unsettled.refresh()

    def commit(self) -> None:
        self._land()
        self._entries.commit()

    def _refresh(self) -> None:
        campaign = self.controller.campaign
        self._entries.refresh()
        if self.isVisible():
            self._unsettled.refresh()
        for tool in self._tools.values():
            tool.refresh()
        self._export.setEnabled(bool(campaign.of_kind(Entry.kind)))
        if self._latest and not campaign.find(Entry, self._latest.id):
            self._latest = None
            self._dice_stack.setCurrentWidget(self._idle)
            self._verdict.setText(_READY)

    # Rolling

    def _roll(self, rolling: Rolling) -> None:
        self._land()
        roll_outside_battle(self, self._real.isChecked(), rolling, self._throw)

    def _explain_twist(self, entry: str) -> None:
        self._land()
        self._entries.commit_edits()
        campaign = self.controller.campaign
        answer = campaign.get(Entry, entry)
        if answer.twist:
            self._roll(lambda dice: (explain_twist(campaign.one(SoloTables), answer, dice),))

    def _throw(self, rolled: Rolled, rolls: list[Roll]) -> None:
        settings = self.controller.settings
        self._pending, self._latest = rolled, None
        self._verdict.setText("Rolling…")
        self._dice_stack.setCurrentWidget(self._tray)
        if self._on_air.isChecked() and rolls:
            entry = rolled[0]
            self.controller.rolled_on_air.emit(FreeRoll(entry.question or TOPICS[entry.topic], rolls, _said(entry)))
        self._tray.roll(rolls, 0 if settings.reduced_motion else settings.speed)

    def _land(self) -> None:
        self._tray.land()

    def _write_result(self) -> None:
        if self._pending is None:
            return
        (entry, *others), self._pending = self._pending, None
        new = not entry.number
        self._verdict.setText(_said(entry))
        entry = written_next(self.controller.campaign, entry) if new else entry
        if self.controller.apply(Edit(f"{TOPICS[entry.topic]} roll", [entry, *others])):
            self._latest = entry
            self._oracle.forget(entry.question)
            if new:
                self._entries.show_latest()

    def _keep_real_dice(self, real: bool) -> None:
        self.controller.attempt(lambda: self.controller.campaign.set_note(REAL_DICE, "yes" if real else ""))

    # Tables and export

    def _edit(self) -> None:
        TablesDialog(self.controller, self).open()

    def _choose_export(self) -> None:
        self.commit()
        name = f"{self.controller.campaign.name} journal.md"
        choose_save(self, self.controller.settings, "Export the journal", "Markdown (*.md)", name, self._write_export)

    def _write_export(self, path: Path) -> None:
        campaign = self.controller.campaign
        write_file(path, as_markdown(campaign.name, entries(campaign)).encode())


def _said(entry: Entry) -> str:
    """A new entry's result, or else the facts that were rolled for it."""
    return entry.result if entry.result and not entry.number else " · ".join(word for _, word in entry.facts)
