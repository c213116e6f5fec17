"""The board as a widget: its clock and its options."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from math import inf
from typing import Any

from PySide6.QtCore import QElapsedTimer, QEvent, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QHideEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from dicebeast.battle.events import Event, Verdict
from dicebeast.battle.view_model import BattleView
from dicebeast.dice.rolls import Roll
from dicebeast_desktop.scene.board.playback import Playback
from dicebeast_desktop.scene.portraits import Pictures, decoded_picture
from dicebeast_desktop.scene.script_view import FRAME_MS, LONGEST_FRAME, ScriptView
from dicebeast_desktop.show.dice.motion import ROLL_SECONDS
from dicebeast_desktop.show.pacing import Timeline, at_rest
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.show.writer import layout_of, write_script

_IDLE_FRAME_MS = 50
_CORNER = 12


class AnimatedBoard(ScriptView):
    """Shows a BattleView, and animates each step's events."""

    event_shown = Signal(object)
    advanced = Signal()  # the animation has moved on
    shown = Signal(object)  # the BattleView from which it now plays, or at which it rests
    finished = Signal()

    def __init__(self, pictures: Pictures | None = None, parent: QWidget | None = None) -> None:
        super().__init__(pictures, parent)
        self._pictures = pictures
        self._playback = Playback(self)
        self._playback.event_shown.connect(self.event_shown)
        self._playback.finished.connect(self._finish)
        self._staging = Staging(audience=False)
        self._written_for: object = None
        self._drawing = True
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._frame_clock, self._idle_clock = QElapsedTimer(), QElapsedTimer()
        self._idle_clock.start()
        self.setAccessibleName("Battle board")
        self.setMinimumSize(480, 270)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def busy(self) -> bool:
        return self._playback.busy

    @property
    def staging(self) -> Staging:
        return self._staging

    @property
    def timeline(self) -> Timeline | None:
        return self._playback.timeline

    @property
    def view(self) -> BattleView | None:
        """What is on show, which in the middle of a step is only what has been revealed."""
        return self._playback.view

    @property
    def caption(self) -> str:
        return self._playback.caption

    @property
    def dice(self) -> list[tuple[Roll, bool]]:
        """The rolls that have been thrown, and whether each has landed."""
        now, handfuls = self._playback.seconds, self.timeline.handfuls if self.timeline else ()
        out = (handful for handful in handfuls if handful.thrown <= now)
        return [(roll, handful.thrown + ROLL_SECONDS <= now) for handful in out for roll in handful.rolls]

    def show_view(
        self, view: BattleView, rolls: Sequence[Roll] = (), caption: str = "", verdicts: Sequence[Verdict | None] = ()
    ) -> None:
        """Shows a view at once, dropping any animation and emitting nothing."""
        self._playback.jump(at_rest(view, rolls, caption, verdicts))
        self._refresh()

    def play(self, events: Sequence[Event], after: BattleView) -> None:
        """Animates one step, after any that are still playing."""
        if not self.busy:
            self._frame_clock.start()
        self._playback.enqueue(events, after)
        self.advance(0 if self._staging.speed else inf)

    def advance(self, seconds: float) -> None:
        """Moves the animation on by this much, as measured at normal speed. The board's own timer calls it."""
        if self.busy:
            self.sound_ahead(seconds)
            self._playback.advance(seconds)
            self.advanced.emit()
        self._refresh()

    def skip(self) -> None:
        self.advance(inf)

    @contextmanager
    def drawn_once(self) -> Iterator[None]:
        """Around several changes, of which only the last could be seen."""
        was, self._drawing = self._drawing, False
        try:
            yield
        finally:
            self._drawing = was
            self._refresh()

    def dim_dice(self) -> None:
        """Shows that the dice on the table are not the roll that is now asked for."""
        self._playback.timeline = self.timeline and self.timeline.with_stale_dice()
        self._refresh()

    def restage(self, **changes: Any) -> None:
        """Changes fields of the board's `Staging`, such as its colours, its backdrop or idle motion."""
        self._staging = replace(self._staging, **changes)
        self._refresh()

    def set_speed(self, speed: float) -> None:
        """Sets the speed of animations: 1 is normal, and 0 instant."""
        self.restage(speed=speed)
        if not speed:
            self.skip()

    def set_targets(self, ids: Collection[int]) -> None:
        """Marks the fighters that can be picked, numbered from 1 in this order."""
        self.restage(targets=tuple(ids))

    def set_acting(self, fighter: int | None) -> None:
        """Marks this fighter as the one whose turn it is, in place of the view's own."""
        self.restage(acting=fighter)

    def set_audience(self, on: bool) -> None:
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, on)
        self.restage(audience=on)

    def set_key_colour(self, colour: QColor | None) -> None:
        super().set_key_colour(colour)
        self.restage(key_colour=colour.name() if colour else "")

    def sizeHint(self) -> QSize:
        return QSize(930, 560)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.DevicePixelRatioChange):
            self._refresh()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        if not self.busy:
            self._timer.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        inner = self.rect().adjusted(0, _CORNER, 0, -_CORNER)
        if self._staging.audience or self._key or inner.contains(event.rect()):
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            corners = QPainterPath()
            corners.addRect(QRectF(self.rect()))
            corners.addRoundedRect(QRectF(self.rect()), _CORNER, _CORNER)
            painter.fillPath(corners, self.palette().window())

    def _tick(self) -> None:
        self.advance(min(LONGEST_FRAME, self._frame_clock.restart() / 1000) * self._staging.speed if self.busy else 0)

    def _finish(self) -> None:
        self._refresh()
        self.finished.emit()

    def _refresh(self) -> None:
        """Shows the frame for this instant, and runs the timer only if more will change."""
        timeline, staging, script = self.timeline, self._staging, self.script
        if not (timeline and self._drawing):
            return
        wanted = timeline, staging, self.size(), self.fontInfo().pixelSize()
        if wanted != self._written_for or not script:
            self._written_for = wanted
            names = {card.look.picture for card in timeline.after.cards if card.look.picture}
            missing = frozenset(name for name in names if not decoded_picture(name, self._pictures))
            staging = replace(
                staging, size=(self.width(), self.height()), text_size=wanted[3], missing_pictures=missing
            )
            self._layout, script = layout_of(timeline, staging), write_script(timeline, staging)
            self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, staging.backdrop)
            self.shown.emit(timeline.opening)
        idle = 0 if staging.reduced_motion else self._idle_clock.elapsed() / 1000
        self.show_frame(script, self._playback.seconds if self.busy else idle, idle)
        self.setAccessibleDescription(self.caption)
        if self.busy:
            self._run_timer(FRAME_MS)
        elif idle and self.isVisible() and (staging.idle_motion or self._player.has_animated_pictures):
            self._run_timer(_IDLE_FRAME_MS)
        else:
            self._timer.stop()

    def _run_timer(self, interval: int) -> None:
        if not self._timer.isActive() or self._timer.interval() != interval:
            self._timer.start(interval)
