"""Plays steps one after another against a clock, and says when each event is revealed."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from math import inf

from PySide6.QtCore import QObject, Signal

from dicebeast.battle.events import Event, Kind
from dicebeast.battle.state import NOBODY
from dicebeast.battle.view_model import BattleView
from dicebeast.dice.rolls import Roll
from dicebeast_desktop.scene.board.script import Script, write_script
from dicebeast_desktop.scene.board.thrown_dice import Handful, handfuls_of


class Playback(QObject):
    """The queue of steps being animated, and the time into the first. Slots may queue, skip or jump."""

    event_shown = Signal(object)
    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.script: Script | None = None
        self.view: BattleView | None = None
        self.seconds = 0.0
        self.caption = ""
        self.handfuls: list[Handful] = []
        self.busy = False
        self._revealed = 0
        self._dice_round = 0  # the round in which the handfuls were thrown
        self._queue: deque[tuple[Sequence[Event], BattleView]] = deque()
        self._finishing = False
        self._finish_owed = False

    def jump(self, view: BattleView, rolls: Sequence[Roll], caption: str) -> None:
        self._queue.clear()
        self._rest(view)
        self.caption = caption
        self.handfuls, self._dice_round = [Handful((roll,)) for roll in rolls], view.round
        self.busy = self._finish_owed = False

    def enqueue(self, events: Sequence[Event], after: BattleView) -> None:
        self._queue.append((tuple(events), after))
        if not self.busy:
            self.busy = True
            self._begin()

    def dim_dice(self) -> None:
        self.handfuls = [replace(handful, stale=True) for handful in self.handfuls]

    def advance(self, seconds: float) -> None:
        """Moves time on, and reveals the events that fall due. Infinity plays out all that is queued."""
        self.seconds += seconds
        while self.busy and (script := self.script):
            if self._revealed < len(script.cues) and (cue := script.cues[self._revealed]).at <= self.seconds:
                self._revealed += 1
                self.view, self.caption = cue.view, cue.caption or self.caption
                self.event_shown.emit(cue.event)
            elif self.seconds < script.length:
                return
            else:
                self._rest(script.after)
                if not self._queue:
                    self._finish()
                    return
                self._begin()
                self.seconds = inf if seconds == inf else 0.0

    def _begin(self) -> None:
        events, after = self._queue.popleft()
        self.script = write_script(self.view or after, events, after)
        self.view, self.seconds, self._revealed = self.script.opening, 0.0, 0
        if rolls := [cue for cue in self.script.cues if cue.event.kind is Kind.ROLL]:
            # Even a private roll, which has no dice to show, clears the table.
            self.handfuls, self._dice_round = handfuls_of(self.script), rolls[-1].view.round
        elif any(map(_starts_an_action, events)) or (events and self.view.round != self._dice_round):
            # A round's last dice stay lit through the next one's banner, until something happens in it.
            self.dim_dice()

    def _rest(self, view: BattleView) -> None:
        self.script, self.view, self.seconds, self._revealed = Script(view, (), view), view, 0.0, 0
        self.handfuls = [replace(handful, thrown=-inf) for handful in self.handfuls]

    def _finish(self) -> None:
        """Emits `finished` in a loop, so that a slot which plays the next step instantly does not recurse."""
        self.busy, self._finish_owed = False, True
        if self._finishing:
            return
        self._finishing = True
        while self._finish_owed and not self.busy:
            self._finish_owed = False
            self.finished.emit()
        self._finishing = False


def _starts_an_action(event: Event) -> bool:
    """Whether an event begins an action: a move, a throw, or a note that declares an attack."""
    declared = event.kind is Kind.NOTE and NOBODY not in (event.actor, event.target)
    return declared or event.kind in (Kind.ACT, Kind.THROW)
