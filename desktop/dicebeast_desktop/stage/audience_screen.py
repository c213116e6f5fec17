"""The audience's screen: plays what has been revealed on a board of its own, for the Stage and the overlay."""

from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from dicebeast.battle.events import Event, Kind
from dicebeast.battle.view_model import BattleView
from dicebeast.live.chat_menu import ChatMenu, chat_menu
from dicebeast.live.seats import Seat
from dicebeast.live.seen import seen_by
from dicebeast.live.updates import Update
from dicebeast.words import left_to_right
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.scene.board import Board
from dicebeast_desktop.show.dice.free_roll import ON_AIR_SECONDS, FreeRoll
from dicebeast_desktop.show.posters import VERSUS_SECONDS, Scene

_LOG_LINES = 6
VERSUS_MS = round(VERSUS_SECONDS * 1000)
# Play ends the intro early, but not before this: some battles begin to roll by themselves, and would never have one.
VERSUS_ENTRANCE_MS = 1200


class NumberedLine(NamedTuple):
    """One line of the audience's log."""

    number: int  # counts up, so that a viewer can tell which lines are new
    kind: Kind
    text: str


class AudienceScreen(QObject):
    """The Stage and the overlay draw from this alone, and this only from the audience's seat."""

    changed = Signal()  # the scene, the battle, or what is waiting
    jumped = Signal()  # the board went straight to another position
    free_roll_changed = Signal()

    def __init__(self, controller: CampaignController, board: Board, parent: QObject) -> None:
        super().__init__(parent)
        self.board = board
        self.queue = controller.reveal
        self.log: deque[NumberedLine] = deque(maxlen=_LOG_LINES)
        self.introductions = 0  # how often the versus intro has begun
        self._controller = controller
        self._mark: int | None = None
        self._to_play: deque[Update] = deque()
        self._line_numbers = count(1)
        self._versus = QTimer(self, singleShot=True, interval=VERSUS_MS)
        self._versus_entrance = QTimer(self, singleShot=True, interval=VERSUS_ENTRANCE_MS)
        for timer in (self._versus, self._versus_entrance):
            timer.timeout.connect(self.changed)
        self.free_roll: FreeRoll | None = None  # of the dice tray or the Journal, while it is on air
        self._free_roll_over = QTimer(self, singleShot=True, interval=ON_AIR_SECONDS * 1000)
        self._free_roll_over.timeout.connect(partial(self._air, None))
        controller.rolled_on_air.connect(self._air)
        board.set_audience(True)
        board.event_shown.connect(self._log_event)
        board.finished.connect(self._play_next)
        controller.skipped.connect(self._skip)
        controller.settings.changed.connect(self._follow_settings)
        controller.changed.connect(self.changed)  # its look may have
        self.queue.listeners.append(self._fetch)
        self._follow_settings()
        self._fetch()

    @property
    def scene(self) -> Scene:
        view = self.board.view
        if self.queue.holding:
            return Scene.HOLD
        if not (self.queue.shown and view):
            return Scene.IDLE
        if self._versus.isActive() or self._versus_entrance.isActive():
            return Scene.VERSUS
        return Scene.VICTORY if view.outcome and not self.board.busy else Scene.BOARD

    @property
    def menu(self) -> ChatMenu | None:
        """The moves on offer, once the board has shown all that leads up to the choice."""
        live = self._controller.live
        return chat_menu(live) if live and not (self.board.busy or self._to_play) else None

    def preview(self) -> BattleView | None:
        """What the audience sees, or will see when the hold ends."""
        if self.queue.holding and (latest := self.queue.latest):
            return seen_by(Seat.AUDIENCE, latest.battle, latest.step).view
        return self.board.view if self.queue.shown else None

    def close(self) -> None:
        """Stops following the queue."""
        if self._fetch in self.queue.listeners:
            self.queue.listeners.remove(self._fetch)

    # The streamer's controls

    def hold(self, on: bool) -> None:
        self._controller.settings.holding = on
        self._run(partial(self.queue.hold, on))

    def wait_for_cue(self, on: bool) -> None:
        self._run(partial(self.queue.wait_for_cue, on))
        self._controller.settings.on_cue = on

    def reveal(self, most: int | None = None) -> None:
        self._run(partial(self.queue.reveal, most))

    def catch_up(self) -> None:
        """Straight to the GM's position, without the steps between."""
        self._to_play.clear()
        self.board.skip()
        self._run(self.queue.catch_up)

    def redraw(self) -> None:
        """After the battle's secrets have changed. Steps that were filtered by the old ones are not played."""
        self._to_play.clear()
        self._run(self.queue.redraw)
        self.board.skip()

    def introduce(self) -> None:
        """Plays the versus intro."""
        self.introductions += 1
        self._versus.start()
        self._versus_entrance.start()
        self.changed.emit()

    def _run(self, change: Callable[[], None]) -> None:
        if not self._controller.attempt(change):
            self._fetch()  # only saving the audience's place has failed

    # Playing

    def _fetch(self) -> None:
        queue = self.queue
        if queue.holding and self.free_roll:
            self._air(None)
        if not queue.shown:
            self._to_play.clear()
        elif updates := queue.updates(Seat.AUDIENCE, self._mark):
            self._mark = queue.mark
            # The GM's board has moved on, unless it is only that a player has sealed an order.
            if not queue.on_cue and any(update.jump or update.events for update in updates):
                self._to_play.clear()
                self.board.skip()
            self._to_play += updates
        self._play_next()

    def _play_next(self) -> None:
        while self._to_play and not self.board.busy:
            update = self._to_play.popleft()
            if update.jump:
                self._jump(update)
            else:
                if update.log or any(event.roll for event in update.events):
                    self._versus.stop()
                    if self.free_roll:  # it would hide the play
                        self._air(None)
                self._show_menu(None)
                self.board.play(update.events, update.board)
        self._show_menu(self.menu if self._controller.settings.chat_menu else None)
        self.changed.emit()

    def _show_menu(self, menu: ChatMenu | None) -> None:
        if menu != self.board.staging.menu:
            self.board.restage(menu=menu)

    def _jump(self, update: Update) -> None:
        self.log.clear()
        self.log += (NumberedLine(next(self._line_numbers), *line) for line in update.log)
        self.board.show_view(update.board, update.dice, verdicts=update.verdicts)
        self.jumped.emit()
        if update.another_battle and update.number == 0 and self._controller.settings.speed:
            self.introduce()
        elif update.another_battle:
            self._versus.stop()
            self._versus_entrance.stop()

    def _air(self, roll: FreeRoll | None) -> None:
        self.free_roll = None if self.queue.holding else roll
        if self.free_roll:
            self._free_roll_over.start()
        self.free_roll_changed.emit()

    def _skip(self) -> None:
        if not self.queue.on_cue:
            self.board.skip()

    def _log_event(self, event: Event) -> None:
        if event.text and event.kind is not Kind.ROLL and (view := self.board.view):
            text = left_to_right(event.sentence(view.names))
            self.log.append(NumberedLine(next(self._line_numbers), event.kind, text))

    def _follow_settings(self) -> None:
        self.board.set_speed(self._controller.settings.speed)
        self.board.restage(
            reduced_motion=self._controller.settings.reduced_motion, idle_motion=self._controller.settings.idle_motion
        )
        self._play_next()
