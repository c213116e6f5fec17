"""A finished battle played again from its stored steps."""

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QSlider, QWidget

from dicebeast.battle.battle import Battle, MemoryStore
from dicebeast.live.updates import Position
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.scene.log import BattleLog
from dicebeast_desktop.scene.look import campaign_board
from dicebeast_desktop.scene.sound.speaker import speaker_of
from dicebeast_desktop.scene.speed import SpeedBox
from dicebeast_desktop.widgets import button, column, frame, label, named, row


class Replay(QWidget):
    """Replays a copy of a battle in memory, so the file is never written to.

    The audience sees nothing of a battle until the GM plays it or moves in it.
    """

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._copy: Battle | None = None
        self._on_stage = False
        self.playing = False
        self.board, self.log = campaign_board(controller), BattleLog()
        speaker_of(controller).follow(self.board)
        self._play = button("Play", self._toggle, "primary", "Key: Space")
        self._play.setMinimumWidth(6 * controller.settings.text_size)
        self._back = button("Back", self._step_back, help="One step back.\nKey: Left")
        self._forward = button("Step", self._step_forward, help="One step on.\nKey: Right")
        self._slider = named(QSlider(Qt.Orientation.Horizontal), "Place in the battle")
        self._round = label(role="muted")
        self._round.setMinimumWidth(5 * controller.settings.text_size)
        self._next = QTimer(self, singleShot=True, interval=0)
        speed = label("Speed", "help"), SpeedBox(controller.settings, self.board)
        transport = row(self._play, self._back, self._forward, 4, self._slider, self._round, 4, *speed, spacing=6)
        layout = column(self.board, transport, frame(column(self.log, margin=10)))
        layout.setStretch(0, 7)
        layout.setStretch(2, 2)
        self.setLayout(layout)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

        self._next.timeout.connect(self._advance)
        self._slider.valueChanged.connect(self.go_to)
        self.log.step_clicked.connect(self.go_to)
        self.board.event_shown.connect(self.log.add)
        self.board.skipped.connect(controller.skipped)
        self.board.finished.connect(self._after_step)

    @property
    def battle(self) -> Battle:
        assert self._copy
        if (live := self._controller.battle) and live.id == self._copy.id:
            self._copy.controls = live.controls  # its secrets may have changed since it was loaded
        return self._copy

    def load(self, battle: Battle) -> None:
        """Shows how it ended."""
        self.stop()
        store, last = MemoryStore(battle.store.steps(0, battle.cursor + 1)), battle.cursor
        self._copy = Battle(battle.system, battle.setup, battle.controls, store, last, last + 1, battle.id)
        self._show_position()

    def stop(self) -> None:
        """Halts, and gives the audience back the battle that is under way."""
        self._set_playing(False)
        self._skip()
        if self._on_stage and (live := self._controller.battle):
            self._controller.showing.emit(Position.of(live))
        self._on_stage = False

    def play_from_start(self) -> None:
        self.go_to(0)
        self._toggle()

    def go_to(self, number: int) -> None:
        self._set_playing(False)
        self.battle.go_to(number)
        self._show_position()
        self._tell_audience(animated=False)

    def hideEvent(self, event: QHideEvent) -> None:
        # A minimised window plays on, for the Stage.
        if not event.spontaneous():
            self.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = {Qt.Key.Key_Space: self._play, Qt.Key.Key_Left: self._back, Qt.Key.Key_Right: self._forward}
        if self.isVisible() and (pressed := keys.get(Qt.Key(event.key()))):
            pressed.click()
        else:
            super().keyPressEvent(event)

    def _at_end(self) -> bool:
        return self.battle.cursor == self.battle.length - 1

    def _set_playing(self, playing: bool) -> None:
        self.playing = playing
        self._next.stop()
        self._play.setText("Pause" if playing else "Play")

    def _toggle(self) -> None:
        if not self.playing and self._at_end():
            self.go_to(0)
        self._set_playing(not self.playing)
        if self.playing and not self.board.busy:
            self._advance()

    def _skip(self) -> None:
        if self.board.busy:
            self._controller.skipped.emit()
            self.board.skip()

    def _step_forward(self) -> None:
        self._set_playing(False)
        self._skip()
        self._advance()

    def _step_back(self) -> None:
        number = max(0, self.battle.cursor - 1)
        while number and not self.battle.store.step(number).events:
            number -= 1
        self.go_to(number)

    def _advance(self) -> None:
        """Plays the next step in which something can be seen."""
        battle = self.battle
        if not self._on_stage:
            self._tell_audience(animated=False)
        while not self._at_end():
            battle.go_to(battle.cursor + 1)
            if battle.step.events:
                self.log.begin_step(battle.cursor)
                self._show_place()
                self._tell_audience(animated=True)
                self.board.play(battle.step.events, battle.view)
                return
        self._set_playing(False)

    def _after_step(self) -> None:
        if self.playing:
            self._next.start()

    def _show_position(self) -> None:
        self.board.show_view(self.battle.view, self.battle.step.rolls, verdicts=self.battle.step.verdicts)
        self.log.follow(self.battle, self.battle.cursor)
        self._show_place()

    def _show_place(self) -> None:
        battle = self.battle
        with QSignalBlocker(self._slider):
            self._slider.setRange(0, battle.length - 1)
            self._slider.setValue(battle.cursor)
        self._round.setText(f"Round {battle.state.round}")
        self._back.setEnabled(battle.cursor > 0)
        self._forward.setEnabled(not self._at_end())

    def _tell_audience(self, animated: bool) -> None:
        self._on_stage = True
        self._controller.showing.emit(Position.of(self.battle, animated))
