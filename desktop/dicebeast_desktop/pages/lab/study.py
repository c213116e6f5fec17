"""What the Lab's tabs share: running in the background, progress, the report, watching and exports."""

from collections.abc import Callable
from pathlib import Path
from typing import ClassVar, Generic, NamedTuple, TypeVar

from PySide6.QtWidgets import QComboBox, QLayout, QProgressBar, QPushButton, QWidget

from dicebeast.battle.setup import Setup
from dicebeast.content.encounter import Encounter, Lineup, Player
from dicebeast.errors import DicebeastError
from dicebeast.exchange.files import write_file
from dicebeast.lab.results import Result
from dicebeast.lab.spreadsheets import Rows, as_csv
from dicebeast.lab.trial import Plan
from dicebeast.lab.unplayed import unplayed_notice
from dicebeast.lab.workers import Work
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.lab.reports import as_png
from dicebeast_desktop.pages.lab.watch import WatchDialog
from dicebeast_desktop.widgets import button, clear, column, empty_page, label, named, row, scrolling, set_role, tip
from dicebeast_desktop.widgets.background import TaskRunner
from dicebeast_desktop.widgets.files import choose_save

T = TypeVar("T")
_LEVELS: dict[str, Player] = {"Greedy play": "greedy", "Careful play": "careful", "Random play": "random"}
AS_SET = "Players as set"
_PLAYING = "The computer is playing the battles. You can go to other pages meanwhile."
_PLAYERS_HELP = """How the computer plays both sides.
Greedy takes the best hit now. Careful also weighs conditions, healing and switching, and is slower."""
_AS_SET_HELP = f"“{AS_SET}” follows the choices under Sides, with the careful computer for a person."


class Report(NamedTuple):
    """What a Study shows once it has run."""

    verdict: str
    notes: str  # how it was reached, and what to do next
    charts: QLayout
    warning: str = ""


class Study(QWidget, Generic[T]):
    """The base of the Lab's tabs. A subclass supplies the task to run and the report of its result."""

    title: ClassVar[str]
    question: ClassVar[str]
    advice: ClassVar[str]
    verb: ClassVar[str] = "Run"
    amounts: ClassVar[tuple[int, ...]] = (200, 2_000, 20_000, 200_000)  # the second is the usual one
    unit: ClassVar[str] = "battles"
    of_the_fight: ClassVar[bool] = True  # it studies the sides that are set up

    def __init__(self, controller: CampaignController, fight: Callable[[], Encounter]) -> None:
        super().__init__()
        self.controller, self.fight = controller, fight
        self.found: T | None = None
        self.stale = False  # what it was run on has changed since
        self.background = TaskRunner(self)
        self.background.progressed.connect(self._show_progress)
        self.background.failed.connect(lambda reason: self.say(reason, "error"))
        self.background.ended.connect(self.refresh)

        self._players = named(QComboBox(), "How the computer plays")
        self._players.addItems([*_LEVELS, AS_SET] if self.of_the_fight else list(_LEVELS))
        self._players.setToolTip(tip(f"{_PLAYERS_HELP}\n{_AS_SET_HELP}" if self.of_the_fight else _PLAYERS_HELP))
        self._battles = named(QComboBox(), "How many battles")
        for amount in self.amounts:
            self._battles.addItem(f"{amount:,} {self.unit}", amount)
        self._battles.setCurrentIndex(1)
        self._battles.setToolTip(tip("More battles take longer, and leave less to luck."))
        self._run = button(self.verb, self.run, "primary")
        self._cancel = button("Cancel", self._stop)
        self._progress = named(QProgressBar(textVisible=False), "Progress")
        self._progress.setFixedHeight(10)
        self._note, self._played = label(role="muted", wrap=True), label(role="muted")
        self._note.hide()
        self._with_results: list[QPushButton] = [
            button("Watch a battle…", self.watch, help="Any of these battles, on the board."),
            button("Save CSV…", self._export_table, help="The figures, for a spreadsheet."),
            button("Save PNG…", self._export_picture, help="The report, as a picture."),
        ]
        footer = row(self._run, self._cancel, self._battles, self._players, 4, self._progress, self._played)
        footer.setStretchFactor(self._progress, 100)
        footer.addStretch(1)
        for each in self._with_results:
            footer.addWidget(each)

        # A study puts its own controls above, beside or below the report.
        self.above, self.beside = row(), row(spacing=10)
        self._report = column(spacing=10)
        self.area = scrolling(self._report)
        self.below = column(self.area)
        self.beside.addLayout(self.below, 1)
        layout = column(self.above, self.beside, self._note, footer, spacing=10)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._show_running()

    # What each study says

    def task(self, plan: Plan) -> Callable[[Work], T]:
        """The function to run in another thread. It must not touch the campaign, so that is read here."""
        raise NotImplementedError

    def report(self, found: T) -> Report:
        raise NotImplementedError

    def rows(self, found: T) -> Rows:
        raise NotImplementedError

    def samples(self, found: T) -> dict[str, Result]:
        """The battles that can be watched, under their titles."""
        raise NotImplementedError

    def setups(self, found: T) -> list[Setup]:
        """Enough of the fights that were played to hold every creature."""
        return [result.trial.setup for result in self.samples(found).values()]

    def refresh(self) -> None:
        """Enables what can be done now."""
        self._show_running()

    # Running

    def run(self) -> None:
        level, fight = _LEVELS.get(self._players.currentText()), self.fight()
        levels = (level or _level_of(fight.home), level or _level_of(fight.away))
        if self.of_the_fight and not (fight.home.teams and fight.away.teams):
            self.say("There is no fight to play yet. Under Sides, add somebody to each side.", "error")
            return
        try:
            task = self.task(Plan(self._battles.currentData(), levels=levels))
        except DicebeastError as error:
            self.say(str(error), "error")
            return
        self.background.start(task, self._show)
        self._progress.setRange(0, 0)
        self._played.setText("Starting…")
        self.say("")
        self.refresh()
        self._cancel.setFocus()

    def outdate(self) -> None:
        if self.background.busy:
            self.background.cancel()
            self.say("Stopped, because something changed.", "warning")
        if self.found is not None:
            self.stale = True
            self.say(f"⚠ Things have changed since this report. Press {self.verb} for a new one.", "warning")
        self.refresh()

    def say(self, note: str, role: str = "muted") -> None:
        self._note.setText(note)
        self._note.setVisible(bool(note))
        if self._note.property("role") != role:
            set_role(self._note, role)

    def _stop(self) -> None:
        self.background.cancel()
        self.say("Cancelled." if self.found is None else "Cancelled. This is the earlier report.")

    def _show_running(self) -> None:
        busy = self.background.busy
        self._run.setVisible(not busy)
        if self._cancel.hasFocus() and not busy:
            self._run.setFocus()
        for each in (self._cancel, self._progress, self._played):
            each.setVisible(busy)
        for other in (self._battles, self._players):
            other.setEnabled(not busy)
        self.area.setEnabled(self.found is None or not busy)
        if self.found is None:
            clear(self._report)
            say = self.controller.say
            self._report.addWidget(empty_page(say(self.question), _PLAYING if busy else say(self.advice)))
        for each in self._with_results:
            each.setVisible(self.found is not None and not busy)

    def _show_progress(self, done: int, total: int) -> None:
        if done < total:
            self._progress.setRange(0, total)
            self._progress.setValue(done)
            self._played.setText(f"{done:,} of {total:,} battles")
        elif done:  # a search may take more than was expected
            self._progress.setRange(0, 0)
            self._played.setText(f"{done:,} battles so far")

    def _show(self, found: T) -> None:
        self.found, self.stale = found, False
        report = self.report(found)
        words = column(label(report.verdict, "title", wrap=True), label(report.notes, "muted", wrap=True), spacing=2)
        for warning in (report.warning, unplayed_notice(self.controller.system, self.setups(found))):
            if warning:
                words.addWidget(label(f"⚠ {warning}", "warning", wrap=True))
        clear(self._report)
        self._report.addLayout(words)
        self._report.addLayout(report.charts, 1)
        self.say("")
        self.refresh()

    # Taking the results away

    def watch(self) -> None:
        if self.found is not None:
            WatchDialog(self.controller, self.samples(self.found), self).open()

    def _export_table(self) -> None:
        assert self.found is not None
        self._export("csv", "Spreadsheets", as_csv(self.rows(self.found)))

    def _export_picture(self) -> None:
        report = self.area.widget()
        assert report
        self._export("png", "Pictures", as_png(report))

    def _export(self, suffix: str, kind: str, data: bytes) -> None:
        def save(path: Path) -> None:
            write_file(path, data)
            if not self.stale:
                self.say(f"Saved “{path.name}”.", "good")

        subject = self.fight().name if self.of_the_fight else self.controller.campaign.name
        name = f"{subject} - {self.controller.say(self.title)}.{suffix}"
        choose_save(self, self.controller.settings, "Save the results", f"{kind} (*.{suffix})", name, save)


def _level_of(lineup: Lineup) -> Player:
    """The computer level for a side: its first team's, or careful if a person plays it."""
    player = lineup.teams[0].player if lineup.teams else "person"
    return "careful" if player == "person" else player
