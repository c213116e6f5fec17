"""A thrown ball: it flies, hangs while the throw is rolled, swallows its target, wobbles, and holds or bursts."""

from collections.abc import Iterator
from math import sin
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from dicebeast.battle.events import Kind
from dicebeast.battle.state import HOME
from dicebeast_desktop.scene.board.moment import Moment, arch, between, clamp, ease
from dicebeast_desktop.scene.board.painting import STAR, pen, polygon
from dicebeast_desktop.scene.board.script import WOBBLE, Cue, Script
from dicebeast_desktop.scene.board.sprites import Box, Sprite
from dicebeast_desktop.scene.dice import ROLL_SECONDS
from dicebeast_desktop.widgets.theme import BOARD, INK

_SWALLOW = 0.35


class Attempt(NamedTuple):
    """One throw of a ball: the cues of the throw and of its result."""

    throw: Cue
    closes: float  # when the ball takes the creature in; for a miss, when it falls away
    result: Cue


def _attempts(script: Script) -> Iterator[Attempt]:
    for index, throw in enumerate(script.cues):
        if throw.event.kind is not Kind.THROW:
            continue
        later = script.cues[index + 1 :]
        if result := next((c for c in later if c.event.kind in (Kind.MISS, Kind.BREAK_FREE, Kind.CAUGHT)), None):
            landings = sorted({cue.at for cue in later if cue.event.roll and cue.at <= result.at})
            closes = landings[1] - ROLL_SECONDS if len(landings) > 1 else result.at - WOBBLE
            yield Attempt(throw, result.at if result.event.kind is Kind.MISS else closes, result)


def swallowed(moment: Moment, fighter: int) -> float:
    """How far into a ball a fighter is, from 0 to 1."""
    for throw, closes, result in _attempts(moment.script):
        held = result.event.kind is Kind.CAUGHT or moment.seconds < result.at
        if throw.event.target == fighter and closes <= moment.seconds and held:
            return clamp((moment.seconds - closes) / _SWALLOW)
    return 0.0


def balls(moment: Moment) -> Iterator[Sprite]:
    now = moment.seconds
    for throw, closes, result in _attempts(moment.script):
        spot = moment.spot(throw.event.target)
        if not spot or not throw.at <= now < result.at + result.length:
            continue
        target, size = spot.figure, max(26, spot.figure.w * 0.22)
        onward = -1 if moment.view.cards[throw.event.target].side == HOME else 1
        x, y, angle = target.cx - onward * target.w * 0.42, target.y + target.h * 0.25, 0.0
        ending = clamp((now - result.at) / result.length)
        opacity, zoom = 1 - ending**3, 1.0
        if now < closes:
            left = 0 if moment.reduced_motion else 1 - ease((now - throw.at) / throw.length)
            x = between(x, moment.layout.board.cx - onward * moment.layout.board.w / 2, left)
            y, angle = y + 160 * left - 130 * arch(left), -720 * left * onward
        elif result.event.kind is Kind.MISS:
            if not moment.reduced_motion:
                x, y, angle = x + onward * 220 * ending, y + 260 * ending**2 - 90 * ending, 500 * ending * onward
        else:
            dropped = 1 if moment.reduced_motion else clamp((now - closes) / (_SWALLOW + 0.1)) ** 2
            x, y = between(x, target.cx, dropped), between(y, spot.ground - size * 0.55, dropped)
            if now < result.at and not moment.reduced_motion:
                rock = sin((now - closes) * 13) * arch((now - closes) / 0.8 % 1) * dropped
                x, angle = x + rock * size * 0.2, rock * 28
            elif result.event.kind is Kind.BREAK_FREE and ending:
                opacity, zoom = 1 - clamp(ending * 4), 1 if moment.reduced_motion else 1 + ending * 4
        yield Sprite(Box.around(x, y, size, size), draw_ball, (), opacity, zoom, angle)


def draw_ball(painter: QPainter, rect: QRectF) -> None:
    """A blue orb with a gold star."""
    painter.translate(rect.center())
    painter.scale(rect.width() / 22, rect.width() / 22)
    shine = QRadialGradient(-4, -5, 16)
    shine.setStops([(0, QColor(BOARD.text)), (0.35, QColor(BOARD.info)), (1, QColor(BOARD.info).darker(260))])
    painter.setBrush(shine)
    painter.setPen(pen(INK, 1.2))
    painter.drawEllipse(-10, -10, 20, 20)
    painter.setBrush(QColor(BOARD.accent))
    painter.setPen(pen(INK, 1.05))
    painter.scale(0.75, 0.75)
    painter.drawPolygon(polygon(*STAR))
