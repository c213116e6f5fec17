"""The top line of the board: each side's name, bench and effects, the round, the initiative strip and the field."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from dicebeast.battle.state import ACTIVE, AWAY, CAUGHT, GONE, HOME
from dicebeast.battle.view_model import BattleView, Card, Chip, Look
from dicebeast_desktop.scene.board.ball import draw_ball
from dicebeast_desktop.scene.board.layout import FIELD_ROW, HEADER, MARGIN, Layout
from dicebeast_desktop.scene.board.painting import (
    LEFT,
    RIGHT,
    chip_row,
    cross_out,
    panel,
    pen,
    pill,
    rounded,
    width_of,
    write,
)
from dicebeast_desktop.scene.board.sprites import Box, Sprite
from dicebeast_desktop.scene.portraits import Pictures, portrait
from dicebeast_desktop.widgets import theme
from dicebeast_desktop.widgets.theme import BOARD

_TOP = MARGIN - 3
_PIP = 14
_MOST_PIPS = 8


@lru_cache(maxsize=2)
def header(view: BattleView, layout: Layout, pictures: Pictures | None) -> tuple[Sprite, ...]:
    board = layout.board
    middle = list(_strip(view, board, pictures))
    room = min(sprite.box.x for sprite in middle) - MARGIN - 6
    teams = [sprite for side in (HOME, AWAY) for sprite in _team(view, side, board, room)]
    if view.outcome:
        return *teams, *middle
    effects = [sprite for side in (HOME, AWAY) for sprite in _side_chips(view, side, layout.side_chips[side])]
    return *teams, *middle, *effects, *_field_chips(view.field, layout.field_chips)


def _side_chips(view: BattleView, side: int, row: Box) -> Iterator[Sprite]:
    """A side's screens and hazards, under its name."""
    chips = chip_row(view.side_effects[side], row)
    shift = row.right - chips[-1].box.right if chips and side == AWAY else 0
    return _outlined(chip._replace(box=chip.box.moved(shift, 0)) for chip in chips)


def _outlined(chips: Iterable[Sprite]) -> Iterator[Sprite]:
    """A pale chip would be lost against a pale sky."""
    for chip in chips:
        yield Sprite(chip.box.grown(1.2), rounded, (BOARD.window,))
        yield chip


def _field_chips(chips: tuple[Chip, ...], room: Box) -> Iterator[Sprite]:
    """The field's chips: one to a row while there are rows to spare, and the rest in the last row."""
    last = round(room.h / FIELD_ROW) - 1
    for index, row in enumerate([*((chip,) for chip in chips[:last]), chips[last:]]):
        box = Box(room.x, room.y + index * FIELD_ROW, room.w, FIELD_ROW - 4)
        yield from _outlined(chip_row(row, box, centred=True))


def _team(view: BattleView, side: int, board: Box, room: float) -> Iterator[Sprite]:
    cards = [card for card in view.cards if card.side == side and card.place != GONE]
    tally = f"{sum(card.able for card in cards)} of {len(cards)}" if len(cards) > _MOST_PIPS else ""
    bench = width_of(tally, 12) if tally else _PIP * len(cards)
    width = min(room, width_of(view.sides[side], 13, True) + bench + 32)

    def at(start: float, wide: float, high: float = HEADER) -> Box:
        """A box in the header, with `start` measured from this side's edge of the board."""
        x = MARGIN + start if side == HOME else board.w - MARGIN - start - wide
        return Box(x, _TOP + (HEADER - high) / 2, wide, high)

    yield Sprite(at(0, width), panel, tip=view.sides[side])
    colour = QColor(theme.SIDES[side]).lighter(135).name()
    yield Sprite(
        at(12, width - bench - 30), write, (view.sides[side], 13, colour, True, LEFT if side == HOME else RIGHT)
    )
    pips = at(width - bench - 11, bench, _PIP)
    if tally:
        yield Sprite(pips, write, (tally, 12), tip=f"{tally} can still fight")
        return
    for index, card in enumerate(cards):
        state = _standing(card)
        box = Box(pips.x + index * _PIP, pips.y, _PIP, _PIP)
        yield Sprite(box, _bench_mark, (state,), tip=f"{card.name}: {state}")


def _standing(card: Card) -> str:
    if card.place == CAUGHT:
        return "caught"
    return "out of the fight" if not card.able else "on the field" if card.place == ACTIVE else "ready"


def _bench_mark(painter: QPainter, rect: QRectF, state: str) -> None:
    if state == "caught":
        draw_ball(painter, rect)
    elif state == "out of the fight":
        cross_out(painter, rect.adjusted(4, 4, -4, -4), BOARD.bad, 2)
    else:
        inset, colour = (1.5, BOARD.text) if state == "on the field" else (3, BOARD.muted)
        rounded(painter, rect.adjusted(inset, inset, -inset, -inset), colour)


def _strip(view: BattleView, board: Box, pictures: Pictures | None) -> Iterator[Sprite]:
    """The initiative strip: the round, then the fighters in order. Those who act together share a capsule."""
    title = f"Round {view.round}"
    heading = width_of(title, 13, True) + 24
    groups = [group for group in view.order if group]
    faces = sum(map(len, groups))
    gap = min(4, 60 / max(1, len(groups)))
    pitch = min(HEADER, (board.w * 0.54 - heading - gap * len(groups)) / max(1, faces))
    x = board.cx - (heading + pitch * faces + gap * len(groups)) / 2
    yield Sprite(Box(x, _TOP, heading, HEADER), pill, (title, 13, True))
    x += heading
    for place, group in enumerate(groups, 1):
        x += gap
        names = ", ".join(view.cards[fighter].name for fighter in group)
        tip = f"{place}. {names}" + (" act together" if len(group) > 1 else "")
        if len(group) > 1:
            yield Sprite(
                Box.around(x + pitch * len(group) / 2, _TOP + HEADER / 2, pitch * len(group) + 3, pitch + 3),
                rounded,
                (BOARD.text,),
            )
        for fighter in group:
            card = view.cards[fighter]
            acting = fighter == view.acting
            box = Box.around(x + pitch / 2, _TOP + HEADER / 2, pitch, pitch).grown(3 if acting else 0)
            ring = BOARD.accent if acting else theme.SIDES[card.side]
            yield Sprite(box, _face, (card.look, pictures, ring), 1 if card.able else 0.4, tip=tip)
            x += pitch


def _face(painter: QPainter, rect: QRectF, look: Look, pictures: Pictures | None, ring: str) -> None:
    disc = QPainterPath()
    disc.addEllipse(rect.adjusted(1.2, 1.2, -1.2, -1.2))
    painter.fillPath(disc, QColor(BOARD.raised))
    picture = portrait(look, max(1, round(rect.width() * painter.transform().m11())), 1.0, pictures)
    painter.setClipPath(disc)
    painter.drawPixmap(rect, picture, QRectF(picture.rect()))
    painter.setClipping(False)
    painter.strokePath(disc, pen(ring, 2.2))
