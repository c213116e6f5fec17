"""Shows an effect or a move at work in a scratch battle, which is never saved and never reaches the audience."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QWidget

from dicebeast.battle.battle import Battle
from dicebeast.content.fields import Named
from dicebeast.effects.terms import Names
from dicebeast.errors import DicebeastError
from dicebeast.lab.try_out import TryOut, try_out
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.scene.log import BattleLog
from dicebeast_desktop.scene.look import campaign_board
from dicebeast_desktop.scene.sound.speaker import speaker_of
from dicebeast_desktop.scene.speed import SpeedBox
from dicebeast_desktop.widgets import OneLine, busy, button, clear, column, frame, label, row, scrolling

_VERDICTS = {
    "acted": ("✓ Acted.", "good"),
    "acted in another battle": ("○ Works, but was not needed in this battle.", "muted"),
    "never acted": ("✕ Did not act.", "warning"),
}


class TryDialog(QDialog):
    """The board and the log of the scratch battle, above a line for each rule that says whether it acted."""

    def __init__(self, controller: CampaignController, parent: QWidget, record: Named) -> None:
        super().__init__(parent)
        self.setWindowTitle("Try it")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._controller, self._record = controller, record
        self._tries = 0
        self.battle: Battle | None = None
        self.board, self.log = campaign_board(controller), BattleLog()
        speaker_of(controller).follow(self.board)
        self._verdicts = column(spacing=4)
        self._next = QTimer(self, singleShot=True, interval=0)
        self._next.timeout.connect(self._advance)
        self.board.event_shown.connect(self.log.add)
        self.board.finished.connect(self._next.start)
        self.log.step_clicked.connect(self._go_to)
        self.finished.connect(self._halt)

        verdicts = scrolling(column(self._verdicts, None))
        left = column(self.board, frame(column(verdicts, margin=10)))
        left.setStretch(0, 3)
        left.setStretch(1, 1)
        halves = row(left, frame(column(self.log, margin=10)))
        halves.setStretch(0, 7)
        halves.setStretch(1, 3)
        foot = row(
            button("Play again", self._play),
            button("Skip to the end", lambda: self._go_to(self.battle.length - 1 if self.battle else 0)),
            button("Another battle", self._arrange, help="With another line-up and other dice."),
            label("Speed", "help"),
            SpeedBox(controller.settings, self.board),
            None,
            label("Nothing here is saved.", "help"),
            button("Close", self.accept, "primary"),
        )
        page = column(OneLine(f"Trying {record.name}", "title"), halves, foot, margin=14)
        page.setStretch(1, 1)
        self.setLayout(page)
        self.resize(min(1140, parent.window().width() - 60), min(760, parent.window().height() - 50))
        self._arrange()

    def _arrange(self) -> None:
        self._halt()
        self._tries += 1
        clear(self._verdicts)
        try:
            with busy():
                tried = try_out(self._controller.system, self._controller.campaign, self._record, self._tries)
        except DicebeastError as error:
            self._verdicts.addWidget(label(f"⚠ {error}", "error", wrap=True))
            return
        self.battle = tried.battle
        self._report(tried)
        self._play()

    def _report(self, tried: TryOut) -> None:
        names = Names(self._controller.campaign, self._record.kind)
        self._verdicts.addWidget(label(tried.arrangement, "muted", wrap=True))
        if tried.remark:
            self._verdicts.addWidget(label(tried.remark, "warning", wrap=True))
        for rule, verdict in tried.rules:
            start, role = _VERDICTS[verdict]
            self._verdicts.addWidget(label(f"{start} {rule.sentence(names)}", role, wrap=True))
        if any(verdict == "never acted" for _, verdict in tried.rules):
            advice = "Its moment never came with all of its tests true. Check it, unless it needs something rare."
            self._verdicts.addWidget(label(advice, "help", wrap=True))

    def _halt(self) -> None:
        if self.board.busy:
            self.board.skip()
        self._next.stop()

    def _go_to(self, number: int) -> None:
        if battle := self.battle:
            self._halt()
            battle.go_to(number)
            self.board.show_view(battle.view, battle.step.rolls, verdicts=battle.step.verdicts)
            self.log.follow(battle, number)

    def _play(self) -> None:
        self._go_to(0)
        self._next.start()

    def _advance(self) -> None:
        """Plays the next step in which something can be seen."""
        battle = self.battle
        while battle and battle.cursor < battle.length - 1:
            battle.go_to(battle.cursor + 1)
            if battle.step.events:
                self.log.begin_step(battle.cursor)
                self.board.play(battle.step.events, battle.view)
                return
