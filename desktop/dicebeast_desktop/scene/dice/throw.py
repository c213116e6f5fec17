"""Some rolls on the table, as a picture that is a pure function of time."""

import math
from collections.abc import Sequence
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from dicebeast.dice.rolls import Read, Roll
from dicebeast_desktop.scene.dice import captions
from dicebeast_desktop.scene.dice.drawing import REACH, Die, draw_die, resting_picture, shadow
from dicebeast_desktop.scene.dice.layout import Group, lay_out
from dicebeast_desktop.scene.dice.motion import ROLL_SECONDS, Flight
from dicebeast_desktop.scene.dice.solids import solid

HEADROOM = 0.3  # dice hop no further above their area than this share of its height
_APPEAR_SECONDS = 0.07
_SWELL = 0.14  # a die looks larger at the top of its hop
_FADE_IN_SECONDS = 0.08


class _Thrown(NamedTuple):
    """One die of a throw, with its resting place and its flight."""

    die: Die
    dropped: bool
    rest: QPointF
    run_up: float  # how far to the left it starts
    hop: float
    flight: Flight
    decoys: list[int]  # what a token shows as it flips


class _Caption(NamedTuple):
    """The label under a group of dice."""

    title: str
    more: int  # how many of its dice there is no room for
    total: str
    room: QRectF


class Throw:
    """Lays `rolls` out in `area`, one colour a roll. Roll i is thrown at `starts[i]` seconds, and unseen before."""

    def __init__(
        self,
        rolls: Sequence[Roll],
        colours: Sequence[QColor],
        area: QRectF,
        seed: int = 0,
        starts: Sequence[float] | None = None,
        shadows: bool = True,
    ) -> None:
        self._shadows = shadows
        self._starts = [0.0] * len(rolls) if starts is None else list(starts)
        self.duration = max((start + ROLL_SECONDS for start in self._starts), default=0.0)
        runs = captions.runs(rolls)
        counts = [sum(len(rolls[index].faces) for index in run.rolls) for run in runs]
        widths = [captions.room_for(run.title, rolls[run.rolls.start]) for run in runs]
        self._layout = lay_out(list(map(Group, counts, widths)), area)
        self._radius = radius = self._layout.cell * 0.45
        self._captions: dict[int, _Caption] = {}  # by the first roll that lies over it
        rests = []
        for run, count, place in zip(runs, counts, self._layout.places, strict=True):
            total = captions.total(rolls[run.rolls.start])
            self._captions[run.rolls.start] = _Caption(run.title, count - len(place.centres), total, place.caption)
            centres = iter(place.centres)
            rests += [list(islice(centres, len(rolls[index].faces))) for index in run.rolls]
        self._dice: list[list[_Thrown]] = []
        rng = Random(seed)
        reach = radius * REACH * (1 + _SWELL)
        for roll, colour, places in zip(rolls, colours, rests, strict=True):
            sides, dropped = roll.request.sides, roll.dropped()
            disc = solid(sides).is_disc
            handful = []
            for index, (number, rest) in enumerate(zip(roll.faces, places, strict=False)):
                run_up = min(radius * rng.uniform(1.6, 2.6) * (0.3 if disc else 1), rest.x() - reach - area.left())
                hop = min(radius * rng.uniform(1.2, 1.8), rest.y() - reach - area.top() + area.height() * HEADROOM)
                die = Die(sides, number, colour.rgb(), roll.request.read is Read.HEADS)
                decoys = [rng.randint(1, sides) for _ in range(4)] if disc else []
                flight = Flight(rng, disc)
                handful.append(_Thrown(die, index in dropped, rest, max(0, run_up), max(0, hop), flight, decoys))
            self._dice.append(handful)

    def bounds(self) -> QRectF:
        """The rectangle that holds everything this throw ever paints."""
        reach = self._radius * REACH * (1 + _SWELL) + 2
        covered = QRectF()
        for caption in self._captions.values():
            covered |= caption.room.adjusted(-2, -2, 2, 2)
        for thrown in chain(*self._dice):
            rest = QRectF(thrown.rest, thrown.rest)
            covered |= rest.adjusted(-thrown.run_up - reach, -thrown.hop - reach, reach, reach)
        return covered

    def die_at(self, point: QPointF) -> tuple[int, int] | None:
        """Which roll, and which of its dice, comes to rest under a point."""
        for roll, handful in enumerate(self._dice):
            for index, thrown in enumerate(handful):
                away = point - thrown.rest
                if max(abs(away.x()), abs(away.y())) <= self._radius:
                    return roll, index
        return None

    def die_rect(self, roll: int, die: int) -> QRectF:
        rest, radius = self._dice[roll][die].rest, self._radius
        return QRectF(rest, rest).adjusted(-radius, -radius, radius, radius)

    def paint(self, painter: QPainter, seconds: float) -> None:
        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setPen(Qt.PenStyle.NoPen)
        device = painter.deviceTransform()
        ratio = max(0.25, round(math.hypot(device.m11(), device.m12()), 4))
        opacity = painter.opacity()
        # Oldest first, so that dice in the air pass over those that lie still.
        for start, roll in sorted((start, roll) for roll, start in enumerate(self._starts) if seconds >= start):
            age = ROLL_SECONDS if seconds >= start + ROLL_SECONDS else seconds - start
            painter.setOpacity(opacity * min(1, age / _APPEAR_SECONDS))
            if caption := self._captions.get(roll):
                self._paint_caption(painter, caption, age >= ROLL_SECONDS, ratio)
            if age >= ROLL_SECONDS:
                self._paint_landed(painter, self._dice[roll], ratio)
            elif self._dice[roll]:  # the last of a long run may have no place
                self._paint_rolling(painter, self._dice[roll], age, ratio)
        painter.restore()

    def _paint_caption(self, painter: QPainter, caption: _Caption, landed: bool, ratio: float) -> None:
        title, more, total, room = caption
        caption_picture = captions.caption_picture(
            title, more, total if landed else "", self._layout.text, room.width(), ratio
        )
        _draw_sharp(painter, room.center(), caption_picture, ratio)

    def _paint_shadow(self, painter: QPainter, x: float, y: float, height: float, ratio: float) -> None:
        if not self._shadows:
            return
        radius = self._radius * (1 - 0.35 * height)
        picture = shadow(round(radius * ratio / 2) * 2, ratio)
        size = picture.deviceIndependentSize()
        left, top = x - size.width() * 0.46, y + self._radius * 0.8 - size.height() / 2
        painter.drawImage(QPointF(round(left), round(top)), picture)

    def _paint_landed(self, painter: QPainter, handful: list[_Thrown], ratio: float) -> None:
        for thrown in handful:
            self._paint_shadow(painter, thrown.rest.x(), thrown.rest.y(), 0, ratio)
        for thrown in handful:
            self._paint_settled(painter, thrown, thrown.dropped, ratio)

    def _pixels(self, ratio: float) -> int:
        return round(self._radius * REACH * 2 * ratio)

    def _paint_settled(self, painter: QPainter, thrown: _Thrown, dropped: bool, ratio: float) -> None:
        _draw_sharp(painter, thrown.rest, resting_picture(thrown.die, self._pixels(ratio), dropped), ratio)

    def _paint_rolling(self, painter: QPainter, handful: list[_Thrown], age: float, ratio: float) -> None:
        poses = [(thrown, thrown.flight.pose(age)) for thrown in handful]
        for thrown, pose in poses:
            self._paint_shadow(
                painter, thrown.rest.x() - thrown.run_up * pose.to_go, thrown.rest.y(), pose.height, ratio
            )
        base, opacity = painter.transform(), painter.opacity()
        focus = max(0, age / ROLL_SECONDS * 4 - 3)
        # The picture at rest is finer than a frame has time for, so it fades in over the last moments.
        fade_in = 1 - (ROLL_SECONDS - age) / _FADE_IN_SECONDS
        # One picture at rest is made a frame, or they would all be made in the frame that they land.
        ready = handful[int(age * 60) % len(handful)]
        resting_picture(ready.die, self._pixels(ratio), False)
        for thrown, pose in poses:
            die = thrown.die
            rotation = pose.rotation * solid(die.sides).resting(die.number)
            if pose.flips and thrown.decoys:
                die = die._replace(number=thrown.decoys[pose.flips % len(thrown.decoys)])
            scale = self._radius * (1 + _SWELL * pose.height)
            painter.translate(thrown.rest - QPointF(thrown.run_up * pose.to_go, thrown.hop * pose.height))
            painter.scale(scale, scale)
            draw_die(painter, die, rotation, self._radius * ratio, focus)
            painter.setTransform(base)
            if fade_in > 0:
                painter.setOpacity(opacity * fade_in**2)
                self._paint_settled(painter, thrown, False, ratio)
                painter.setOpacity(opacity)


def _draw_sharp(painter: QPainter, centre: QPointF, image: QImage, ratio: float) -> None:
    """Draws an image on whole device pixels, since between them it would blur."""
    device = painter.deviceTransform()
    corner = (device.map(centre) - QPointF(image.width(), image.height()) / 2).toPoint()
    painter.drawImage(QRectF(device.inverted()[0].map(QPointF(corner)), QSizeF(image.size()) / ratio), image)
