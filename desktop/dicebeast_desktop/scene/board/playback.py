"""Plays steps one after another against a clock, and says when each event is revealed."""

from collections import deque
from collections.abc import Sequence
from math import inf

from PySide6.QtCore import QObject, Signal

from dicebeast.battle.events import Event
from dicebeast.battle.view_model import BattleView
from dicebeast_desktop.show.pacing import Timeline, at_rest, following


class Playback(QObject):
    """The queue of steps being animated, and the time into the first. Slots may queue, skip or jump."""

    event_shown = Signal(object)
    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.timeline: Timeline | None = None
        self.view: BattleView | None = None
        self.seconds = 0.0
        self.caption = ""
        self.busy = False
        self._revealed = 0
        self._queue: deque[tuple[Sequence[Event], BattleView]] = deque()
        self._finishing = False
        self._finish_owed = False

    def jump(self, timeline: Timeline) -> None:
        self._queue.clear()
        self._load(timeline)
        self.busy = self._finish_owed = False

    def enqueue(self, events: Sequence[Event], after: BattleView) -> None:
        self._queue.append((tuple(events), after))
        if not self.busy:
            self.busy = True
            self._begin()

    def advance(self, seconds: float) -> None:
        """Moves time on, and reveals the events that fall due. Infinity plays out all that is queued."""
        self.seconds += seconds
        while self.busy and (timeline := self.timeline):
            if self._revealed < len(timeline.beats) and (beat := timeline.beats[self._revealed]).at <= self.seconds:
                self._revealed += 1
                self.view, self.caption = beat.view, beat.caption or self.caption
                self.event_shown.emit(beat.event)
            elif self.seconds < timeline.length:
                return
            else:
                self._load(timeline.ended())
                if not self._queue:
                    self._finish()
                    return
                self._begin()
                self.seconds = inf if seconds == inf else 0.0

    def _begin(self) -> None:
        events, after = self._queue.popleft()
        self._load(following(self.timeline or at_rest(after), events, after))

    def _load(self, timeline: Timeline) -> None:
        self.timeline, self.view, self.caption = timeline, timeline.opening, timeline.caption
        self.seconds, self._revealed = 0.0, 0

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
