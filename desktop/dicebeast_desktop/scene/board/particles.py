"""Bolts, bursts, sparkles and confetti, and the words and numbers that float over a creature."""

from collections.abc import Iterator, Sequence
from math import cos, degrees, pi, sin, tau

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from dicebeast.battle.events import Event, Kind
from dicebeast.battle.state import NOBODY
from dicebeast_desktop.scene.board.moment import Moment, arch, between, clamp, ease, pop
from dicebeast_desktop.scene.board.painting import STAR, pen, polygon, width_of, write_outlined
from dicebeast_desktop.scene.board.script import STRIKE, Cue
from dicebeast_desktop.scene.board.sprites import Box, Sprite
from dicebeast_desktop.widgets import theme
from dicebeast_desktop.widgets.theme import BOARD

# Each shape points right, within a circle of radius 10. Curves bulge towards their corners.
_SHAPES: dict[str, Sequence[tuple[float, float]]] = {
    "star": STAR,
    "bolt": [(10, -1), (-1, 6), (0, 1), (-10, 2), (2, -6), (1, -1)],
    "shard": [(10, 0), (2, 4), (-10, 0), (2, -4)],
    "stone": [(8, -2), (6, 6), (-3, 8), (-8, 2), (-5, -6), (3, -8)],
    "arrow": [(9, 0), (0, 8), (0, 3), (-8, 3), (-8, -3), (0, -3), (0, -8)],
    "plus": [(8, -3), (8, 3), (3, 3), (3, 8), (-3, 8), (-3, 3), (-8, 3), (-8, -3), (-3, -3), (-3, -8), (3, -8),
             (3, -3)],
}  # fmt: skip
_CURVES = {
    "drop": [(-10, 0), (2, 7), (9, 6), (9, -6), (2, -7), (-10, 0)],
    "flame": [(-10, 4), (-2, 3), (4, 9), (11, 0), (4, -8), (-9, -5), (-9, -5), (-2, -1), (-10, 4)],
    "leaf": [(-10, 0), (-3, 7), (5, 5), (10, 0), (10, 0), (3, -7), (-5, -5), (-10, 0)],
    "bubble": [(-7, 0), (-7, 7), (7, 7), (7, -7), (-7, -7), (-7, 0)],
}
_SHAPE_OF = {
    tone: shape
    for shape, tones in {
        "flame": "fire burn dragon",
        "drop": "water shore",
        "leaf": "grass bug wood flying sky",
        "bolt": "electric paralysis",
        "shard": "ice freeze steel dark",
        "stone": "rock ground city",
        "bubble": "poison venom ghost psychic sleep",
    }.items()
    for tone in tones.split()
}
_GOLDEN = 0.618034  # scatters evenly with no pattern to see


def particles(moment: Moment) -> Iterator[Sprite]:
    for cue in moment.script.cues:
        if cue.act and -STRIKE <= moment.seconds - cue.at < 0.15:
            yield from _bolt(moment, cue.act, 1 + (moment.seconds - cue.at) / STRIKE)
    for cue, share in moment.playing(*Kind):
        event = cue.event
        if event.kind is Kind.END and event.amount != NOBODY:
            yield from _confetti(moment.layout.board.grown(-40), share)
        if not (spot := moment.spot(event.actor if event.kind is Kind.ACT else _subject(event))):
            continue
        box = spot.figure
        match event.kind:
            case Kind.ACT if event.tone:
                yield from _burst(box, event.tone, 1 - share, 8, arch(share))
            case Kind.HURT if event.amount or event.hp is None:  # the audience may not know how much
                yield from _burst(box, event.tone or _attack_tone(moment, cue), share * 1.5, 11, 3 - share * 4.5)
            case Kind.HEAL:
                yield from _drift(box, "plus", BOARD.good, share, up=True)
            case Kind.BUFF:
                yield from _drift(box, "arrow", _colour("good" if event.amount > 0 else "bad"), share, event.amount > 0)
            case Kind.CONDITION:
                yield from _drift(box, _shape(event.tone), _colour(event.tone), share, up=True)
            case Kind.ENTER | Kind.BREAK_FREE:
                yield from _burst(box, "neutral", share, 9, 1 - share)
            case Kind.CAUGHT:
                yield from _burst(box.moved(0, box.h * 0.25), "gm", share, 9, 1 - share)
            case Kind.SPECTACULAR:
                yield from _confetti(box.grown(box.w * 0.35), share)


def floating_texts(moment: Moment) -> Iterator[Sprite]:
    """The words and numbers over the creatures. Those about one creature stack up, the latest lowest."""
    board = moment.layout.board
    stacked: dict[int, float] = {}
    for cue, share in reversed(list(moment.playing(*Kind))):
        subject = _subject(cue.event)
        text, size, colour = floating_words(cue.event, cue.caption)
        if not text or not (spot := moment.spot(subject)):
            continue
        size = round(size * min(1.15, 0.65 + spot.figure.w / 600))
        width, height = min(width_of(text, size, True) + size, board.w / 2), size * 1.3
        lift = stacked.get(subject, 0)
        stacked[subject] = lift + size * 1.05
        x = min(max(spot.figure.cx, width / 2 + 4), board.w - width / 2 - 4)
        y = spot.figure.y + spot.figure.h * 0.36 - lift - size / 2 - (0 if moment.reduced_motion else 22 * ease(share))
        zoom = 1 if moment.reduced_motion else pop(share * 5)
        yield Sprite(
            Box.around(x, y, width, height), write_outlined, (text, size, colour), clamp((1 - share) * 6), zoom
        )


def floating_words(event: Event, caption: str) -> tuple[str, int, str]:
    """The text that floats up for an event, with its size and colour; empty if it has none."""
    match event.kind:
        case Kind.HURT if event.amount:
            return f"−{event.amount}", 46, BOARD.text
        case Kind.HEAL if event.amount:
            return f"+{event.amount}", 42, BOARD.good
        case Kind.MISS:
            return event.what or "Miss", 28, BOARD.text
        case Kind.FLOURISH:
            return caption, 21, BOARD.accent
        case Kind.BUFF:
            return event.what, 22, _colour("good" if event.amount > 0 else "bad")
        case Kind.BREAK_FREE:
            return "Broke free!", 28, BOARD.text
        case Kind.CAUGHT:
            return "Caught!", 36, BOARD.accent
    return "", 0, ""


def _subject(event: Event) -> int:
    return event.actor if event.target == NOBODY else event.target


def _attack_tone(moment: Moment, cue: Cue) -> str:
    attacks = [each.act for each in moment.script.cues if each.act and each.at <= cue.at]
    return next((act.tone for act in reversed(attacks) if act.target == cue.event.target), "")


def _shape(tone: str) -> str:
    return _SHAPE_OF.get(tone.casefold(), "star")


def _colour(tone: str) -> str:
    return theme.tone(tone or "gm").name()


def _particle(shape: str, colour: str, x: float, y: float, zoom: float, angle: float, opacity: float) -> Sprite:
    return Sprite(Box.around(x, y, 36, 36), _draw_particle, (shape, colour), clamp(opacity), zoom, angle)


def _bolt(moment: Moment, act: Event, share: float) -> Iterator[Sprite]:
    source, target = moment.spot(act.actor), moment.spot(act.target)
    if not (source and target):
        return
    start, end = source.figure, target.figure
    for index in range(7, -1, -1):
        if 0.1 < (along := share - index * 0.09) < 1:
            x, y = between(start.cx, end.cx, along), between(start.cy, end.cy, along) - 30 * arch(along)
            zoom = (1.7 - index * 0.16) * min(1, 0.4 + end.w / 350)
            heading = 0 if end.cx > start.cx else 180
            yield _particle(_shape(act.tone), _colour(act.tone), x, y + sin(index * 2.4) * index * 3, zoom, heading, 1)


def _burst(box: Box, tone: str, share: float, count: int, opacity: float) -> Iterator[Sprite]:
    for index in range(count):
        angle, luck = tau * index / count + 0.3, index * _GOLDEN % 1
        reach = box.w * (0.1 + (0.3 + 0.22 * luck) * ease(share))
        x, y = box.cx + reach * cos(angle), box.cy + box.h * 0.08 + reach * sin(angle) * 0.85
        yield _particle(_shape(tone), _colour(tone), x, y, (0.6 + 0.6 * luck) * box.w / 230, degrees(angle), opacity)


def _drift(box: Box, shape: str, colour: str, share: float, up: bool) -> Iterator[Sprite]:
    for index in range(7):
        along = share * 1.5 - index * _GOLDEN % 1 * 0.5
        x, y = box.x + box.w * (0.17 + index * 0.11), box.y + box.h * (0.85 - 0.55 * (along if up else 1 - along))
        yield _particle(shape, colour, x, y, 0.35 + box.w / 500, -90 if up else 90, 1.5 * arch(along))


def _confetti(box: Box, share: float) -> Iterator[Sprite]:
    tones = ("gm", "electric", "fairy", "good", "grass")
    for index in range(30):
        angle, speed = pi * (1.0 + index / 29), 0.35 + 0.65 * (index * _GOLDEN % 1)
        x = box.cx + cos(angle) * speed * ease(share) * box.w / 2
        y = box.cy + (sin(angle) * speed * ease(share) + 0.6 * share**2) * box.h / 2
        shape, colour = ("star", "shard")[index % 2], _colour(tones[index % len(tones)])
        yield _particle(shape, colour, x, y, 0.4 + speed * 0.4, index * 40 + share * 400, (1 - share) * 4)


def _draw_particle(painter: QPainter, rect: QRectF, shape: str, colour: str) -> None:
    path = QPainterPath()
    if shape in _SHAPES:
        path.addPolygon(polygon(*_SHAPES[shape]))
    else:
        points = [QPointF(*point) for point in _CURVES[shape]]
        path.moveTo(points[0])
        for corner, following in zip(points[1:], [*points[2:], points[0]], strict=True):
            path.quadTo(corner, (corner + following) / 2)
    path.closeSubpath()
    painter.translate(rect.center())
    painter.scale(1.6, 1.6)
    painter.setPen(pen(QColor(colour).darker(170), 1))
    painter.setBrush(QColor(colour))
    painter.drawPath(path)
    painter.scale(0.45, 0.45)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.fillPath(path, QColor(colour).lighter(135))
