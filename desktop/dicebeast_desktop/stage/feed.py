"""Follows the controller, and plays what the audience may see on the audience's own board."""

from collections import deque
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from dicebeast.battle.audience import audience_of
from dicebeast.battle.battle import Battle
from dicebeast.battle.events import Event, Kind
from dicebeast.battle.step import Step
from dicebeast.battle.view_model import BattleView
from dicebeast_desktop.controller import CampaignController, Showing
from dicebeast_desktop.scene.board import Board
from dicebeast_desktop.stage.revealed import last_revealed, save_revealed, steps_since
from dicebeast_desktop.stage.takes import RECENT_STEPS, Take, dice_on_the_table, kept_back, open_position, take_of

_LOG_LINES = 6
VERSUS_MS = 3200
# Play ends the intro early, but not before this: some battles begin to roll by themselves, and would never have one.
VERSUS_ENTRANCE_MS = 1200


class Scene(Enum):
    IDLE = auto()  # there is no battle
    HOLD = auto()
    VERSUS = auto()
    BOARD = auto()
    VICTORY = auto()


class Line(NamedTuple):
    number: int  # counts up, so that a viewer can tell which lines are new
    kind: Kind
    text: str


class Feed(QObject):
    """The Stage and the overlay draw from this alone, and this only from `audience_of`."""

    changed = Signal()  # the scene, the battle, or what is waiting
    cut = Signal()  # the board jumped

    def __init__(self, controller: CampaignController, board: Board, parent: QObject) -> None:
        super().__init__(parent)
        self.board = board
        self.holding, self.on_cue = controller.settings.holding, controller.settings.on_cue
        self.log: deque[Line] = deque(maxlen=_LOG_LINES)
        self.latest: Showing | None = None  # on the GM's board
        self._controller = controller
        self._shown: Showing | None = None  # on the audience's
        self._recent: deque[Step] = deque(maxlen=RECENT_STEPS)
        self._waiting: list[Take] = []
        self._released: deque[Take] = deque()
        self._lines = 0
        self._versus = QTimer(self, singleShot=True, interval=VERSUS_MS)
        self._versus_entrance = QTimer(self, singleShot=True, interval=VERSUS_ENTRANCE_MS)
        for timer in (self._versus, self._versus_entrance):
            timer.timeout.connect(self.changed)
        board.set_audience(True)
        board.event_shown.connect(self._tell)
        board.finished.connect(self._play_released)
        controller.showing.connect(self._follow)
        controller.skipped.connect(self._skip)
        controller.battle_opened.connect(self._follow_controller)
        controller.settings.changed.connect(self._follow_settings)
        self._follow_settings()
        if self.on_cue:
            self._resume()
        self._follow_controller()

    @property
    def scene(self) -> Scene:
        view = self.board.view
        if self.holding:
            return Scene.HOLD
        if not (self._shown and view):
            return Scene.IDLE
        if self._versus.isActive() or self._versus_entrance.isActive():
            return Scene.VERSUS
        return Scene.VICTORY if view.outcome and not self.board.busy else Scene.BOARD

    @property
    def waiting(self) -> int:
        """How many steps the GM has yet to reveal."""
        return len(self._waiting)

    def preview(self) -> BattleView | None:
        """What the audience sees, or will see when the hold ends."""
        if self.holding and self.latest:
            return audience_of(self.latest.battle, self.latest.step).view
        return self.board.view if self._shown else None

    def hold(self, on: bool) -> None:
        self.holding = self._controller.settings.holding = on
        if not on and not self.on_cue:
            self.catch_up()
        self.changed.emit()

    def wait_for_cue(self, on: bool) -> None:
        if on:
            self._save_shown()
        self.on_cue = self._controller.settings.on_cue = on
        if not on and not self.holding:
            self.catch_up()
        self.changed.emit()

    def reveal(self, most: int | None = None) -> None:
        if self.holding:
            return
        self._released += self._waiting[:most]
        del self._waiting[:most]
        self._play_released()

    def catch_up(self) -> None:
        """Straight to the GM's position, without the steps between."""
        self._waiting.clear()
        self._released.clear()
        if self.latest:
            self._show(take_of(self.latest._replace(animated=False)))
        self.changed.emit()

    def introduce(self) -> None:
        self._versus.start()
        self._versus_entrance.start()
        self.changed.emit()

    def redraw(self) -> None:
        """After the battle's secrets have changed."""
        if self._shown:
            self._jump(self._shown.battle)
        self.changed.emit()

    def _resume(self) -> None:
        """Shows what was last revealed before the campaign closed, and keeps back all that came after."""
        if not (battle := self._controller.battle):
            return
        if revealed := last_revealed(self._controller):
            self._show(take_of(revealed))
        for showing in steps_since(revealed, battle):
            self._waiting = kept_back(self._waiting, showing, revealed)
        self.latest = open_position(self._controller)

    def _save_shown(self) -> None:
        self._controller.attempt(lambda: save_revealed(self._controller.campaign, self._shown, self._recent))

    def _follow_settings(self) -> None:
        self.board.set_speed(self._controller.settings.speed)
        self.board.set_reduced_motion(self._controller.settings.reduced_motion)

    def _follow_controller(self) -> None:
        showing = open_position(self._controller)
        if showing is None:
            self.latest = self._shown = None
            self.catch_up()
        elif not self.latest or self.latest.battle is not showing.battle:
            self._follow(showing)

    def _follow(self, showing: Showing) -> None:
        self.latest = showing
        if self.on_cue:
            released = self._released[-1].showing if self._released else self._shown
            self._waiting = kept_back(self._waiting, showing, released)
        elif not self.holding:
            self.board.skip()  # the GM's board has moved on
            self._show(take_of(showing))
        self.changed.emit()

    def _skip(self) -> None:
        if not self.on_cue:
            self.board.skip()

    def _play_released(self) -> None:
        while self._released and not self.board.busy:
            self._show(self._released.popleft())
        self.changed.emit()

    def _show(self, take: Take) -> None:
        battle, number, step, animated = take.showing
        another = not self._shown or self._shown.battle is not battle
        self._shown = take.showing
        if another or not animated:
            self._recent.clear()
            self._recent += take.steps
            self._jump(battle)
        else:
            self._recent.append(step)
            audience = audience_of(battle, step)
            if audience.events:
                self._versus.stop()
            self.board.play(audience.beats, audience.view)
        if self.on_cue:
            self._save_shown()
        if another and number == 0 and self._controller.settings.speed:
            self.introduce()
        elif another:
            self._versus.stop()
            self._versus_entrance.stop()

    def _jump(self, battle: Battle) -> None:
        self.log.clear()
        audiences = [audience_of(battle, step) for step in self._recent]
        for audience in audiences:
            for event in audience.events:
                self._write(event, audience.view.names)
        self.board.show_view(audiences[-1].view, dice_on_the_table(audiences))
        self.cut.emit()

    def _tell(self, event: Event) -> None:
        if view := self.board.view:
            self._write(event, view.names)

    def _write(self, event: Event, names: list[str]) -> None:
        if event.text:
            self._lines += 1
            self.log.append(Line(self._lines, event.kind, event.sentence(names)))
