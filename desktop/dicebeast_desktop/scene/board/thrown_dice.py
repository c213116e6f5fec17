"""The dice on the board. Earlier handfuls slide aside only as the next is thrown, so a gap never foretells a hit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import inf, sqrt

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QPainter

from dicebeast.battle.state import NOBODY
from dicebeast.battle.view_model import BattleView
from dicebeast.dice.rolls import Roll
from dicebeast_desktop.scene.board.layout import Layout
from dicebeast_desktop.scene.board.moment import ease
from dicebeast_desktop.scene.board.script import Script
from dicebeast_desktop.scene.board.sprites import Box, Sprite
from dicebeast_desktop.scene.dice import ROLL_SECONDS, Throw, captions
from dicebeast_desktop.widgets import theme

_SLIDE = 0.3
_STALE_OPACITY = 0.5
_KEYED_STALE_OPACITY = 0.7  # on a key colour, what is half seen through is not drawn at all
_ROOM_FOR_A_ROLL = 10_000  # in square board units, with its caption


@dataclass(frozen=True)
class Handful:
    """Rolls that are thrown together."""

    rolls: tuple[Roll, ...]
    thrown: float = -inf
    stale: bool = False  # play has moved on without dice since, so they are dimmed


def handfuls_of(script: Script) -> list[Handful]:
    rolls = [(cue.at, cue.event.roll) for cue in script.cues if cue.event.roll]
    together = groupby(rolls, key=lambda each: each[0])
    return [Handful(tuple(roll for _, roll in group), lands - ROLL_SECONDS) for lands, group in together]


class ThrownDice:
    """Places a step's handfuls of dice on the board, draws them, and finds the die under the mouse."""

    def __init__(self, handfuls: Sequence[Handful], view: BattleView, layout: Layout, key: QColor | None) -> None:
        """`view` is the one on show: the dice make way for the result only once it is known."""
        self._handfuls, self._view, self._layout, self._key = handfuls, view, layout, key
        self.rolls = [roll for handful in handfuls for roll in handful.rolls]
        self._throws: dict[int, tuple[Throw, float]] = {}

    def sprites(self, seconds: float, reduced_motion: bool) -> Iterator[Sprite]:
        """The dice at this time. With reduced motion, they appear where and when they would have landed."""
        out = sum(handful.thrown + (ROLL_SECONDS if reduced_motion else 0) <= seconds for handful in self._handfuls)
        if not out:
            return
        throw, scale = self._throw(out)
        unit = scale / self._layout.scale
        age = ROLL_SECONDS if reduced_motion else min(ROLL_SECONDS, seconds - self._handfuls[out - 1].thrown)
        bounds = throw.bounds()
        slide = 0.0
        if out > 1:
            earlier, earlier_scale = self._throw(out - 1)
            if earlier_scale == scale:
                slide = (earlier.bounds().x() - bounds.x()) * (1 - ease(age / _SLIDE))
        box = Box((bounds.x() + slide) * unit, bounds.y() * unit, bounds.width() * unit, bounds.height() * unit)
        dimmed = _STALE_OPACITY if self._key is None else _KEYED_STALE_OPACITY
        opacity = dimmed if self._handfuls[0].stale else 1
        yield Sprite(box, _draw_throw, (throw, age, unit), opacity, live=age < ROLL_SECONDS)

    def die_at(self, point: QPointF) -> tuple[int, int] | None:
        """The index of the roll under a point, and of the die within that roll."""
        if not self.rolls:
            return None
        throw, scale = self._throw(len(self._handfuls))
        return throw.die_at(point / scale)

    def die_rect(self, roll: int, die: int) -> QRect:
        throw, scale = self._throw(len(self._handfuls))
        rect = throw.die_rect(roll, die)
        return QRectF(rect.topLeft() * scale, rect.size() * scale).toRect()

    def _throw(self, count: int) -> tuple[Throw, float]:
        """The Throw of the first `count` handfuls, and its scale. Only the last handful tumbles."""
        if count not in self._throws:
            thrown = [roll for handful in self._handfuls[:count] for roll in handful.rolls]
            rolls = captions.with_rollers(thrown, self._view.names)
            latest = len(self._handfuls[count - 1].rolls)
            starts = [-ROLL_SECONDS] * (len(rolls) - latest) + [0.0] * latest
            colours = [self._colour(roll.request.roller) for roll in rolls]
            room, scale = self._room(len(captions.runs(rolls)))
            area = room.scaled(self._layout.scale / scale)
            # On a key colour nothing is half seen through, so a shadow would be a black blot.
            throw = Throw(rolls, colours, area, sum(rolls[0].faces), starts, shadows=self._key is None)
            self._throws[count] = throw, scale
        return self._throws[count]

    def _room(self, count: int) -> tuple[Box, float]:
        """Where so many captions and their dice go, and at what scale. Many shrink, so as to stay on the table."""
        layout = self._layout
        room = layout.dice_area if count <= 3 else layout.large_dice_area
        if self._view.outcome and room.y < layout.result.bottom:
            room = layout.final_dice_area
        plenty = room.w * room.h / (_ROOM_FOR_A_ROLL * count)
        return room, layout.dice_scale if plenty > 1.65 else layout.scale * sqrt(min(1, plenty))

    def _colour(self, roller: int) -> QColor:
        """The colour of a roller's dice: its side's, unless the chroma key would remove that."""
        plain = QColor(theme.BOARD.muted)
        colour = plain if roller == NOBODY else QColor(theme.SIDES[self._view.cards[roller].side])
        return plain if self._key is not None and abs(colour.hue() - self._key.hue()) < 45 else colour


def _draw_throw(painter: QPainter, _: QRectF, throw: Throw, seconds: float, unit: float) -> None:
    painter.scale(unit, unit)
    painter.translate(-throw.bounds().topLeft())
    throw.paint(painter, seconds)
