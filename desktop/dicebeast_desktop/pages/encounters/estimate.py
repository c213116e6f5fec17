"""The line under a battle's set-up: who is likely to win, and whether the fight will be any fun."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from dicebeast.battle.build_setup import build_setup
from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import Encounter
from dicebeast.errors import DicebeastError
from dicebeast.lab.estimate import Estimate, estimate
from dicebeast.lab.unplayed import unplayed_notice
from dicebeast.words import counted
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.widgets import button, column, label, row, tip
from dicebeast_desktop.widgets.background import TaskRunner

_PATIENCE = 250  # milliseconds without a change before it starts
_NO_BEARING = ("id", "name", "notes", "music")


def same_fight(one: Encounter, other: Encounter) -> bool:
    """Whether two encounters have the same sides and battlefield, whatever their names, notes and music."""
    return all(value == getattr(other, field) for field, value in one if field not in _NO_BEARING)


class EstimateLine(QWidget):
    """Shows a quick simulation's verdict. It runs only while visible, and again when the campaign changes."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._encounter: Encounter | None = None
        self.estimate: Estimate | None = None
        self._verdict, self._warning = label(role="muted", wrap=True), label(role="warning", wrap=True)
        self._remedy = button("Change the rule", self._take_advice, help="For the whole campaign. Undo takes it back.")
        line = row(column(self._verdict, self._warning, spacing=2), self._remedy)
        line.setStretch(0, 1)
        self.setLayout(line)
        self._pause = QTimer(self, singleShot=True, interval=_PATIENCE)
        self._pause.timeout.connect(self._start)
        self._background = TaskRunner(self)
        self._background.failed.connect(self._say)
        controller.changed.connect(self._follow_campaign)
        controller.settings.changed.connect(self._follow_settings)
        controller.closing.connect(self._pause.stop)
        controller.closing.connect(self._background.shut_down)
        self._say("")

    def show_encounter(self, encounter: Encounter) -> None:
        before, self._encounter = self._encounter, encounter
        if before is None or not same_fight(before, encounter):
            self._restart()

    def showEvent(self, event: QShowEvent) -> None:
        if not self.estimate:
            self._restart()

    def hideEvent(self, event: QHideEvent) -> None:
        self._pause.stop()
        self._background.cancel()

    def _follow_campaign(self, edit: Edit) -> None:
        if edit.kinds - {Encounter.kind}:
            self._restart()

    def _follow_settings(self) -> None:
        if self.estimate:
            self._show(self.estimate)

    def _restart(self) -> None:
        self._background.cancel()
        self.estimate = None
        if self._encounter and self._encounter.home.teams and self._encounter.away.teams:
            self._say("Sizing up the fight…")
            if self.isVisible():
                self._pause.start()
        else:
            self._pause.stop()
            self._say("An estimate appears here once both sides have somebody.")

    def _start(self) -> None:
        assert self._encounter
        system = self._controller.system
        try:
            setup = build_setup(system, self._controller.campaign, self._encounter)
        except DicebeastError as error:
            self._say(str(error))
        else:
            self._background.start(lambda work: estimate(system, setup, work.cancel), self._show)

    def _show(self, found: Estimate) -> None:
        self.estimate = found
        unplayed = unplayed_notice(self._controller.system, [found.result.trial.setup])
        verdict = (
            f"Rough estimate: {found.result.verdict} {unplayed}".strip() if self._controller.settings.show_odds else ""
        )
        self._say(verdict, found.warning and f"⚠ {found.warning} {found.advice}".strip())
        self._remedy.setVisible(found.remedy is not None)
        battles = counted(found.result.battles, "battle")
        self.setToolTip(tip(f"From {battles} between greedy computer players. The Lab can play thousands."))

    def _say(self, verdict: str, warning: str = "") -> None:
        for line, text in ((self._verdict, verdict), (self._warning, warning)):
            line.setText(text)
            line.setVisible(bool(text))
        self._remedy.hide()
        self.setToolTip("")

    def _take_advice(self) -> None:
        if self.estimate and self.estimate.remedy:
            self._controller.apply(Edit("Change House Rules", [self.estimate.remedy]))
