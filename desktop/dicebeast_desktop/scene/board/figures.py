"""The creatures themselves: their platforms, their poses, and how they move."""

from collections.abc import Iterator
from math import sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from dicebeast.battle.events import Kind
from dicebeast.battle.state import ACTIVE, HOME
from dicebeast.battle.view_model import Card, Look
from dicebeast_desktop.scene.board.ball import swallowed
from dicebeast_desktop.scene.board.layout import TAG, Spot
from dicebeast_desktop.scene.board.moment import Moment, arch, clamp, ease, pop
from dicebeast_desktop.scene.board.painting import (
    fitting,
    pen,
    pill,
    rounded,
    translucent,
    width_of,
    write,
    write_outlined,
)
from dicebeast_desktop.scene.board.script import STRIKE
from dicebeast_desktop.scene.board.sprites import Box, Sprite
from dicebeast_desktop.scene.portraits import Pictures, portrait
from dicebeast_desktop.widgets import theme
from dicebeast_desktop.widgets.theme import BOARD, INK

_POSE_WORDS = {"fallen": "Fallen", "hidden": "Hidden", "away": "Out of reach"}


class Stance(NamedTuple):
    """A departure from standing still. `ahead` and `up` are shares of the creature's size."""

    ahead: float = 0.0
    up: float = 0.0
    zoom: float = 1.0
    lean: float = 0.0
    opacity: float = 1.0
    glow: float = 0.0
    colour: str = BOARD.text

    def with_also(self, other: "Stance") -> "Stance":
        brighter = max(self, other, key=lambda stance: stance.glow)
        return Stance(
            self.ahead + other.ahead, self.up + other.up, self.zoom * other.zoom, self.lean + other.lean,
            self.opacity * other.opacity, brighter.glow, brighter.colour,
        )  # fmt: skip


_POSES = {
    "fallen": Stance(up=-0.12, zoom=0.88, lean=-75),
    "hidden": Stance(opacity=0.52),
    "away": Stance(ahead=-0.08, up=0.3, zoom=0.62, opacity=0.85),
    "asleep": Stance(lean=7, glow=0.3, colour=BOARD.hover),
}


def platform(spot: Spot, ring: str, keyed: bool) -> Sprite:
    size = spot.figure.w
    return Sprite(
        Box.around(spot.figure.cx, spot.ground - size * 0.03, size * 0.94, size * 0.23), _platform, (ring, keyed)
    )


def figure(moment: Moment, card: Card, spot: Spot, pictures: Pictures | None, gif_seconds: float) -> Iterator[Sprite]:
    """The sprites of one creature. `gif_seconds` is the time into its picture, if that is animated."""
    stance = _POSES.get(card.pose, Stance())
    for motion in _motions(moment, card):
        stance = stance.with_also(Stance(opacity=motion.opacity) if moment.reduced_motion else motion)
    size, facing = spot.figure.w, 1 if card.side == HOME else -1
    box = spot.figure.moved(facing * stance.ahead * size, ((1 - stance.zoom) * 0.44 - stance.up) * size)
    look = card.look, pictures, card.side != HOME, gif_seconds
    standing = Sprite(box, _portrait, look, stance.opacity, stance.zoom, facing * stance.lean, fighter=card.id)
    yield standing
    if stance.glow:
        yield standing._replace(args=(*look, stance.colour), opacity=stance.glow * stance.opacity)


def labels(moment: Moment, card: Card, spot: Spot, number: int) -> Iterator[Sprite]:
    """What is written on or beside a creature. `number` is the key that picks it, or 0."""
    box = spot.figure
    outline = BOARD.accent if card.id == moment.view.acting else ""
    tags = filter(None, (card.name if spot.name_room else "", _POSE_WORDS.get(card.pose)))
    room = spot.name_room or box.w
    for line, text in enumerate(tags):
        size = fitting(text, 11, 9, room - 12)
        width = min(width_of(text, size, True) + 16, room)
        tag = Box(box.cx - width / 2, spot.ground - line * TAG, width, TAG + 1)
        yield Sprite(tag, pill, (text, size, True, outline), fighter=card.id)
    if card.pose == "asleep":
        shrink = min(1, 0.4 + box.w / 250)
        for index, size in enumerate((13, 17, 22)):
            at = Box.around(box.cx + box.w * 0.2, box.y + box.h * 0.36, 30, 30)
            at = at.moved(index * 13 * shrink, -index * 14 * shrink)
            yield Sprite(at, write_outlined, ("Z", size * shrink, theme.tone("sleep").name()))
    if number:
        side = min(28, 12 + box.w / 6)
        badge = Box(box.cx - box.w * 0.2 - side, spot.ground - side - 2, side, side)
        yield Sprite(badge, _badge, (number,), fighter=card.id)


def _motions(moment: Moment, card: Card) -> Iterator[Stance]:
    """How a creature is moving now. Most motions only shift it, since rotating a large portrait is slow."""
    for cue in moment.script.cues:
        if cue.act and cue.act.actor == card.id and -STRIKE <= (age := moment.seconds - cue.at) < 0.35:
            reach = (1 + age / STRIKE) ** 2 if age < 0 else 1 - ease(age / 0.35)
            yield Stance(ahead=0.42 * reach, up=0.1 * reach)
    for cue, share in moment.playing(Kind.ACT):
        if cue.event.actor == card.id:
            colour = theme.tone(cue.event.tone or "neutral").name()
            yield Stance(up=0.07 * arch(share * 2), glow=0.55 * arch(share), colour=colour)
    for cue, share in moment.playing(*Kind, target=card.id):
        event = cue.event
        match event.kind:
            case Kind.HURT if event.amount or event.hp is None:
                left = 1 - clamp(share * 1.7)
                yield Stance(ahead=left * (0.05 * sin(share * 45) - 0.08), glow=0.9 * left**3)
            case Kind.MISS:
                yield Stance(ahead=-0.13 * arch(share * 2), up=0.04 * arch(share * 2))
            case Kind.HEAL:
                yield Stance(glow=0.5 * arch(share), colour=BOARD.good)
            case Kind.CONDITION:
                yield Stance(glow=0.7 * arch(share), colour=theme.tone(event.tone or "neutral").name())
            case Kind.BUFF:
                yield Stance(zoom=1 + (0.08 if event.amount > 0 else -0.08) * arch(share))
            case Kind.FAINT if card.place != ACTIVE:
                # No glow, which would be a second portrait to turn in every frame.
                yield Stance(up=-0.1 * share, lean=-70 * ease(share), opacity=1 - share**2)
            case Kind.ENTER | Kind.BREAK_FREE:
                yield Stance(zoom=pop(share * 1.5), opacity=clamp(share * 4), glow=1 - clamp(share * 1.3))
            case Kind.LEAVE:
                yield Stance(ahead=-0.5 * share**2, zoom=1 - 0.7 * share**2, opacity=1 - share, glow=share)
    if inside := swallowed(moment, card.id):
        yield Stance(zoom=1 - inside, opacity=1 - inside**2, glow=clamp(inside * 3))


def _portrait(
    painter: QPainter,
    rect: QRectF,
    look: Look,
    pictures: Pictures | None,
    mirrored: bool,
    gif_seconds: float,
    tint: str = "",
) -> None:
    pixels = round(rect.width() * painter.transform().m11())
    picture = portrait(look, max(1, pixels), 1.0, pictures, mirrored, gif_seconds)
    painter.resetTransform()
    painter.drawPixmap(0, 0, picture)
    if tint:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(picture.rect(), QColor(tint))


def _platform(painter: QPainter, rect: QRectF, ring: str, keyed: bool) -> None:
    disc = rect.adjusted(2, 2, -2, -2)
    painter.setPen(pen(ring, 2.5) if ring else Qt.PenStyle.NoPen if keyed else pen(translucent(BOARD.text, 0.2), 1.2))
    painter.setBrush(Qt.BrushStyle.NoBrush if keyed else translucent(ring or BOARD.text, 0.16))
    painter.drawEllipse(disc)
    if not keyed:
        shadow = QRadialGradient(QPointF(0, 0), 1)
        shadow.setStops([(0.45, translucent(INK, 0.45)), (1, translucent(INK, 0))])
        painter.translate(disc.center())
        painter.scale(disc.width() * 0.42, disc.height() * 0.42)
        painter.fillRect(QRectF(-1, -1, 2, 2), shadow)


def _badge(painter: QPainter, rect: QRectF, number: int) -> None:
    rounded(painter, rect, INK)
    rounded(painter, rect.adjusted(2, 2, -2, -2), BOARD.info)
    write(painter, rect, str(number), rect.height() * 0.54, INK, True)
