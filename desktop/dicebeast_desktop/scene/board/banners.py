"""Words across the board: the caption, a new round, a spectacular blow, and the result."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QLinearGradient, QPainter

from dicebeast.battle.events import Kind
from dicebeast.battle.state import NOBODY
from dicebeast.battle.view_model import BattleView
from dicebeast.words import counted
from dicebeast_desktop.scene.board.moment import Moment, clamp, ease, pop
from dicebeast_desktop.scene.board.painting import fitting, panel, pill, translucent, width_of, write, write_outlined
from dicebeast_desktop.scene.board.sprites import Box, Sprite
from dicebeast_desktop.widgets.theme import BOARD

_HOW = {
    "knockout": "By knockout",
    "capture": "By capture",
    "flight": "The other side fled",
    "concession": "The other side conceded",
    "stalemate": "Stalemate",
    "ruling": "By the GM's ruling",
}


def caption_pill(text: str, room: Box, audience: bool) -> Sprite:
    size = fitting(text, 21 if audience else 17, 13, room.w - 44, audience)
    width = min(room.w, max(200, width_of(text, size, audience) + 44))
    return Sprite(
        Box.around(room.cx, room.cy, width, room.h), pill, (text, size, audience), tip=text if width == room.w else ""
    )


def banners(moment: Moment) -> Iterator[Sprite]:
    board, reduced_motion = moment.layout.board, moment.reduced_motion
    for cue, share in moment.playing(Kind.ROUND, Kind.SPECTACULAR):
        grand = cue.event.kind is Kind.SPECTACULAR
        text = cue.caption or f"Round {cue.event.amount}"
        opacity = clamp(min(share, 1 - share) * 6)
        y = moment.layout.dice_area.y - 22
        if not moment.keyed:
            yield Sprite(
                Box.around(board.cx, y, board.w * 0.7, 62), _ribbon, (BOARD.accent if grand else BOARD.text,), opacity
            )
        size = fitting(text, 40 if grand else 34, 18, board.w * 0.55)
        slide = 0 if reduced_motion or grand else 90 * (ease(share * 4) - 1 + clamp(share * 4 - 3) ** 2)
        box = Box.around(board.cx + slide, y, min(board.w * 0.8, width_of(text, size, True) + size), 56)
        zoom = pop(share * 5) if grand and not reduced_motion else 1
        yield Sprite(box, write_outlined, (text, size, BOARD.accent if grand else BOARD.text), opacity, zoom)
    if moment.view.outcome:
        share = next((share * 3 for _, share in moment.playing(Kind.END)), 1.0)
        yield Sprite(
            moment.layout.result, _result, verdict(moment.view), clamp(share * 2), 1 if reduced_motion else pop(share)
        )


def verdict(view: BattleView) -> tuple[str, str, str]:
    """A finished battle's heading, its winner, and how it ended."""
    assert view.outcome
    winner, how = view.outcome
    ending = " · ".join(filter(None, (_HOW.get(how), counted(view.round, "round"))))
    return ("Battle over", "A draw", ending) if winner == NOBODY else ("Victory", view.sides[winner], ending)


def _ribbon(painter: QPainter, rect: QRectF, edge: str) -> None:
    lines = QRectF(0, 0, rect.width(), 2), QRectF(0, rect.height() - 2, rect.width(), 2)
    for part, colour in ((rect, BOARD.window), *((line, edge) for line in lines)):
        fade = QLinearGradient(rect.topLeft(), rect.topRight())
        fade.setStops(
            [(at, translucent(colour, opacity)) for at, opacity in ((0, 0), (0.25, 0.85), (0.75, 0.85), (1, 0))]
        )
        painter.fillRect(part, fade)


def _result(painter: QPainter, rect: QRectF, heading: str, winner: str, how: str) -> None:
    panel(painter, rect, 16, BOARD.accent)
    inner = Box(12, 8, rect.width() - 24, rect.height() - 16)
    top, bottom = inner._replace(h=inner.h * 0.28), inner._replace(y=inner.bottom - inner.h * 0.26, h=inner.h * 0.26)
    write(painter, QRectF(*top), f"★  {heading.upper()}  ★", 15, BOARD.accent, True)
    write(painter, QRectF(*inner), winner, fitting(winner, round(inner.h / 3), 14, inner.w), BOARD.text, True)
    write(painter, QRectF(*bottom), how, fitting(how, 13, 10, inner.w, False), BOARD.muted)
