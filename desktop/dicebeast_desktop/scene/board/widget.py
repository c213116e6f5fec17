"""The board as a widget: its clock, its mouse and its painting."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from math import inf

from PySide6.QtCore import QElapsedTimer, QEvent, QPointF, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QHelpEvent, QHideEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from dicebeast.battle.events import Event
from dicebeast.battle.state import ACTIVE, NOBODY
from dicebeast.battle.view_model import BattleView
from dicebeast.dice.rolls import Roll
from dicebeast_desktop.scene.board.backdrops import draw_backdrop
from dicebeast_desktop.scene.board.banners import caption_pill
from dicebeast_desktop.scene.board.frame import frame_sprites
from dicebeast_desktop.scene.board.layout import lay_out
from dicebeast_desktop.scene.board.moment import Moment
from dicebeast_desktop.scene.board.playback import Playback
from dicebeast_desktop.scene.board.sprites import Box, Canvas, Sprite
from dicebeast_desktop.scene.board.thrown_dice import ThrownDice
from dicebeast_desktop.scene.dice import ROLL_SECONDS
from dicebeast_desktop.scene.portraits import Pictures, is_animated
from dicebeast_desktop.widgets import tip

_FRAME_MS, _GIF_FRAME_MS = 16, 50
_CORNER = 12


class Board(QWidget):
    """Shows a BattleView, animates each step's events, and reports clicks on fighters and dice."""

    event_shown = Signal(object)
    advanced = Signal()  # the animation has moved on
    finished = Signal()
    skipped = Signal()
    fighter_clicked = Signal(int)
    die_clicked = Signal(int, int)  # which of the rolls on the table, and which of its dice

    def __init__(self, pictures: Pictures | None = None, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._pictures = pictures
        self._playback = Playback(self)
        self._playback.event_shown.connect(self.event_shown)
        self._playback.finished.connect(self._finish)
        self._canvas = Canvas()
        self._speed = 1.0
        self._reduced_motion = self._audience = False
        self._key: QColor | None = None
        self._targets: list[int] = []
        self._acting: int | None = None
        self._laid_out_for: object = None  # what the layout and the table were made for
        self._moment: Moment | None = None
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._frame_clock, self._gif_clock = QElapsedTimer(), QElapsedTimer()
        self._gif_clock.start()
        self.setAccessibleName("Battle board")
        self.setMouseTracking(True)
        self.setMinimumSize(480, 270)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def busy(self) -> bool:
        return self._playback.busy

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
        now = self._playback.seconds
        out = (handful for handful in self._playback.handfuls if handful.thrown <= now)
        return [(roll, handful.thrown + ROLL_SECONDS <= now) for handful in out for roll in handful.rolls]

    def show_view(self, view: BattleView, rolls: Sequence[Roll] = (), caption: str = "") -> None:
        """Shows a view at once, dropping any animation and emitting nothing."""
        self._playback.jump(view, rolls, caption)
        self._refresh()

    def play(self, events: Sequence[Event], after: BattleView) -> None:
        """Animates one step, after any that are still playing."""
        if not self.busy:
            self._frame_clock.start()
        self._playback.enqueue(events, after)
        self.advance(0 if self._speed else inf)

    def advance(self, seconds: float) -> None:
        """Moves the animation on by this much, as measured at normal speed. The board's own timer calls it."""
        if self.busy:
            self._playback.advance(seconds)
            self.advanced.emit()
        self._refresh()

    def skip(self) -> None:
        self.advance(inf)

    def dim_dice(self) -> None:
        """Shows that the dice on the table are not the roll that is now asked for."""
        self._playback.dim_dice()
        self._refresh()

    def set_speed(self, speed: float) -> None:
        """Sets the speed of animations: 1 is normal, and 0 instant."""
        self._speed = speed
        if not speed:
            self.skip()

    def set_reduced_motion(self, on: bool) -> None:
        self._reduced_motion = on
        self._refresh()

    def set_targets(self, ids: Collection[int]) -> None:
        """Marks the fighters that can be picked, numbered from 1 in this order."""
        self._targets = list(ids)
        self._refresh()

    def set_acting(self, fighter: int | None) -> None:
        """Marks this fighter as the one whose turn it is, in place of the view's own."""
        self._acting = fighter
        self._refresh()

    def set_audience(self, on: bool) -> None:
        self._audience = on
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, on)
        self._refresh()

    def set_key_colour(self, colour: QColor | None) -> None:
        self._key = colour
        self._refresh()
        self.update()

    def fighter_rect(self, fighter: int) -> QRect:
        """Where a fighter's creature stands. Empty if it is not on the field."""
        spot = self._moment and self._moment.spot(fighter)
        return spot.figure.scaled(self._canvas.scale).toRect() if spot else QRect()

    def card_rect(self, fighter: int) -> QRect:
        spot = self._moment and self._moment.spot(fighter)
        return spot.card.scaled(self._canvas.scale).toRect() if spot else QRect()

    def die_rect(self, roll: int, die: int) -> QRect:
        """Where a die lies. `roll` counts the rolls on the table."""
        return self._dice.die_rect(roll, die)

    def tip_at(self, point: QPointF) -> str:
        if self._audience or not self._moment:
            return ""
        if not self.busy and (found := self._dice.die_at(point)):
            roll = self._dice.rolls[found[0]]
            return f"{roll.request.purpose}: {roll.said()}"
        return next((sprite.tip for sprite in self._canvas.under(point) if sprite.tip), "")

    def sizeHint(self) -> QSize:
        return QSize(930, 560)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), tip(self.tip_at(QPointF(event.pos()))), self)
            return True
        if event.type() == QEvent.Type.FontChange:
            self._refresh()
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._audience or not self._moment or event.button() != Qt.MouseButton.LeftButton:
            event.ignore()
        elif self.busy:
            self.skipped.emit()
            self.skip()
        elif found := self._dice.die_at(event.position()):
            self.die_clicked.emit(*found)
        elif (fighter := self._fighter_at(event.position())) != NOBODY:
            self.fighter_clicked.emit(fighter)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Only skips, so that the second click of a skip never picks what is under the mouse."""
        if self.busy:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._moment and not self.busy and (self._dice.die_at(point) or self._fighter_at(point) != NOBODY):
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
        with QPainter(self) as painter:
            if self._key is None:
                self._canvas.paint(painter, event.region(), self.devicePixelRatioF())
            else:
                self._canvas.paint_keyed(painter, event.region(), self.devicePixelRatioF(), self._key)

    def _fighter_at(self, point: QPointF) -> int:
        """The fighter under a point. Where portraits overlap, it is the one whose middle is nearest."""
        sprites = [sprite for sprite in self._canvas.under(point) if sprite.fighter != NOBODY]
        scale = self._canvas.scale
        nearest = min(sprites, key=lambda s: (s.box.scaled(scale).center() - point).manhattanLength(), default=None)
        return nearest.fighter if nearest else NOBODY

    def _tick(self) -> None:
        # After a stall the animation resumes, rather than leaping past what it had to show.
        self.advance(min(0.1, self._frame_clock.restart() / 1000) * self._speed if self.busy else 0)

    def _finish(self) -> None:
        self._refresh()
        self.finished.emit()

    def _refresh(self) -> None:
        """Makes the frame for this instant, repaints what differs, and runs the timer only if more will change."""
        playback = self._playback
        script, view = playback.script, playback.view
        if not (script and view):
            return
        if self._acting is not None:
            view = replace(view, acting=self._acting)
        text_size = self.fontInfo().pixelSize()
        inputs = self.size(), text_size, script, playback.handfuls, view.outcome, self._audience, self._key
        if inputs != self._laid_out_for:
            self._laid_out_for = inputs
            views = script.opening, script.after
            self._layout = lay_out(self.width(), self.height(), views, self._audience, text_size)
            self._dice = ThrownDice(playback.handfuls, view, self._layout, self._key)
        layout = self._layout
        self._moment = Moment(layout, script, playback.seconds, view, self._reduced_motion, self._key is not None)
        moving = [card.id for card in view.cards if card.place == ACTIVE and is_animated(card.look, self._pictures)]
        gif_times = (
            {}
            if self._reduced_motion
            else dict.fromkeys(moving, self._gif_clock.elapsed() // _GIF_FRAME_MS * _GIF_FRAME_MS / 1000)
        )
        sprites = list(frame_sprites(self._moment, self._dice, self._pictures, self._targets, gif_times))
        if self._key is None:
            whole = Box(0, 0, self.width() / layout.scale, self.height() / layout.scale)
            sprites.insert(
                0, Sprite(whole, draw_backdrop, (view.backdrop, 0 if self._audience else _CORNER / layout.scale))
            )
        if playback.caption:
            sprites.append(caption_pill(playback.caption, layout.caption, self._audience))
        self.update(self._canvas.show(sprites, layout.scale))
        self.setAccessibleDescription(playback.caption)
        self._run_timer(_FRAME_MS if self.busy else _GIF_FRAME_MS if gif_times and self.isVisible() else 0)

    def _run_timer(self, interval: int) -> None:
        if not interval:
            self._timer.stop()
        elif not self._timer.isActive() or self._timer.interval() != interval:
            self._timer.start(interval)
