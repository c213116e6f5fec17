"""The board as a widget: its clock, its options and its mouse."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from math import inf
from typing import Any

from PySide6.QtCore import QElapsedTimer, QEvent, QPointF, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QHelpEvent,
    QHideEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from dicebeast.battle.events import Event, Verdict
from dicebeast.battle.state import ACTIVE, NOBODY
from dicebeast.battle.view_model import BattleView
from dicebeast.dice.rolls import Roll
from dicebeast_desktop.scene.board.playback import Playback
from dicebeast_desktop.scene.portraits import Pictures, decoded_picture
from dicebeast_desktop.scene.script_view import FRAME_MS, LONGEST_FRAME, ScriptView
from dicebeast_desktop.show.dice.motion import ROLL_SECONDS
from dicebeast_desktop.show.geometry import Box
from dicebeast_desktop.show.pacing import Timeline, at_rest
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.show.thrown_dice import die_boxes
from dicebeast_desktop.show.writer import layout_of, write_script
from dicebeast_desktop.widgets import tip

_IDLE_FRAME_MS = 50
_CORNER = 12


class Board(ScriptView):
    """Shows a BattleView, animates each step's events, and reports clicks on fighters and dice."""

    event_shown = Signal(object)
    advanced = Signal()  # the animation has moved on
    shown = Signal(object)  # the BattleView from which it now plays, or at which it rests
    finished = Signal()
    skipped = Signal()
    fighter_clicked = Signal(int)
    die_clicked = Signal(int, int)  # which of the rolls on the table, and which of its dice

    def __init__(self, pictures: Pictures | None = None, parent: QWidget | None = None) -> None:
        super().__init__(pictures, parent)
        self._pictures = pictures
        self._playback = Playback(self)
        self._playback.event_shown.connect(self.event_shown)
        self._playback.finished.connect(self._finish)
        self._staging = Staging(audience=False)
        self._written_for: object = None
        self._die_boxes: list[list[Box]] | None = None
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._frame_clock, self._idle_clock = QElapsedTimer(), QElapsedTimer()
        self._idle_clock.start()
        self.setAccessibleName("Battle board")
        self.setMouseTracking(True)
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

    def fighter_rect(self, fighter: int) -> QRect:
        """Where a fighter's creature stands. Empty if it is not on the field."""
        card = self.view and self.view.cards[fighter]
        return self._rect(self._layout.spot_of(card).figure) if card and card.place == ACTIVE else QRect()

    def card_rect(self, fighter: int) -> QRect:
        card = self.view and self.view.cards[fighter]
        return self._rect(self._layout.spot_of(card).card) if card and card.place == ACTIVE else QRect()

    def die_rect(self, roll: int, die: int) -> QRect:
        """Where a die lies. `roll` counts the rolls on the table."""
        return self._rect(self._dice_lying()[roll][die])

    def tip_at(self, point: QPointF) -> str:
        if self._staging.audience:
            return ""
        if not self.busy and (found := self._die_at(point)):
            roll = self.dice[found[0]][0]
            return f"{roll.request.purpose}: {roll.said()}"
        return next((track.tip for track, _ in self._player.under(point) if track.tip), "")

    def sizeHint(self) -> QSize:
        return QSize(930, 560)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), tip(self.tip_at(QPointF(event.pos()))), self)
            return True
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.DevicePixelRatioChange):
            self._refresh()
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._staging.audience or not self.script or event.button() != Qt.MouseButton.LeftButton:
            event.ignore()
        elif self.busy:
            self.skipped.emit()
            self.skip()
        elif found := self._die_at(event.position()):
            self.die_clicked.emit(*found)
        elif (fighter := self._fighter_at(event.position())) != NOBODY:
            self.fighter_clicked.emit(fighter)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Only skips, so that the second click of a skip never picks what is under the mouse."""
        if self.busy:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if not self.busy and (self._die_at(point) or self._fighter_at(point) != NOBODY):
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.unsetCursor()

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

    def _rect(self, box: Box) -> QRect:
        return QRectF(*(side * self._layout.scale for side in box)).toRect()

    def _dice_lying(self) -> list[list[Box]]:
        if self._die_boxes is None and (timeline := self.timeline):
            self._die_boxes = die_boxes(timeline.handfuls, timeline.after, self._layout, self._staging)
        return self._die_boxes or []

    def _die_at(self, point: QPointF) -> tuple[int, int] | None:
        dice = ((roll, die, box) for roll, boxes in enumerate(self._dice_lying()) for die, box in enumerate(boxes))
        return next(((roll, die) for roll, die, box in dice if self._rect(box).contains(point.toPoint())), None)

    def _fighter_at(self, point: QPointF) -> int:
        """The fighter under a point. Where portraits overlap, it is the one whose middle is nearest."""
        under = [(track.fighter, rect) for track, rect in self._player.under(point) if track.fighter != NOBODY]
        return (
            min(under, key=lambda each: (each[1].center() - point.toPoint()).manhattanLength())[0] if under else NOBODY
        )

    def _tick(self) -> None:
        self.advance(min(LONGEST_FRAME, self._frame_clock.restart() / 1000) * self._staging.speed if self.busy else 0)

    def _finish(self) -> None:
        self._refresh()
        self.finished.emit()

    def _refresh(self) -> None:
        """Shows the frame for this instant, and runs the timer only if more will change."""
        timeline, staging, script = self.timeline, self._staging, self.script
        if not timeline:
            return
        wanted = timeline, staging, self.size(), self.fontInfo().pixelSize()
        if wanted != self._written_for or not script:
            self._written_for, self._die_boxes = wanted, None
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
