"""A fighter's card: name, types, HP, meters, ability, item, chips and wounds."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from dicebeast.battle.view_model import Card, Chip, Meter
from dicebeast_desktop.scene.board import body
from dicebeast_desktop.scene.board.equipment import equipment, equipment_row
from dicebeast_desktop.scene.board.layout import CHIPS, EQUIPMENT, METER, Detail, Spot
from dicebeast_desktop.scene.board.painting import (
    LEFT,
    RIGHT,
    chip_row,
    chips_width,
    cross_out,
    explained,
    fitting,
    panel,
    rounded,
    width_of,
    write,
)
from dicebeast_desktop.scene.board.sprites import Box, Sprite
from dicebeast_desktop.widgets.theme import BOARD, INK


class Health(NamedTuple):
    """The HP on show, which lags the card's while the bar drains."""

    hp: float
    ghost: float


def counts_hp(card: Card) -> bool:
    return card.hp_text == f"{card.hp} / {card.max_hp}"


def summary(card: Card) -> str:
    lines = [card.name, _joined(card.owner, card.rank, " / ".join(card.types))]
    lines.append(f"Health {card.hp_text}" if counts_hp(card) else card.hp_text)
    lines += [f"{meter.label} {meter.value} / {meter.maximum}" for meter in card.meters]
    lines += [f"{title}: {chip.label}" for title, chip in equipment(card).items()]
    lines.append(", ".join(chip.label for chip in card.chips))
    lines += [f"{label}: {value}" for label, value in card.stats]
    return "\n".join(filter(None, lines))


@lru_cache(maxsize=64)
def card_sprites(card: Card, spot: Spot, health: Health, outline: str) -> tuple[Sprite, ...]:
    box, full = spot.card, spot.detail is Detail.FULL
    if spot.detail is Detail.BAR:
        return (_bar(card, box, health)._replace(tip=summary(card), fighter=card.id),) if card.hp_bar else ()
    pad = 11 if full and box.w > 200 else 8
    inner = Box(box.x + pad, box.y, box.w - 2 * pad, box.h)
    sprites = []
    if card.body and spot.detail is not Detail.BARE:
        tall = min(box.h - 14, box.w * 0.42, body.HEIGHT - 6)
        wide = tall * body.WIDTH / body.HEIGHT
        figure = Box(inner.right - wide, box.y + 7, wide, tall)
        sprites.append(Sprite(figure, body.draw_body, (card.body,), tip=body.injuries(card.body)))
        inner = inner._replace(w=inner.w - wide - 6)
    rows, bottom = {Detail.FULL: _full, Detail.COMPACT: _compact, Detail.BARE: _bare}[spot.detail](card, inner, health)
    height = max([bottom, *(sprite.box.bottom + 7 for sprite in sprites)]) - box.y
    back = Sprite(box._replace(h=height), panel, (12 if full else 8, outline), tip=summary(card), fighter=card.id)
    return back, *sprites, *rows


def _full(card: Card, inner: Box, health: Health) -> tuple[list[Sprite], float]:
    x, y, w = inner.x, inner.y + 6, inner.w
    roomy = w > 170
    sprites = _heading(card, Box(x, y, w, 24), 19 if roomy else 15, card.rank)
    y += 25
    types = chip_row(_types(card), Box(x, y, w, 17), radius=4)
    taken = types[-1].box.right + 6 - x if types else 0
    if w - taken > min(90, width_of(card.owner, 12)):
        owner = Box(x + taken, y, w - taken, 17)
        sprites.append(Sprite(owner, write, (card.owner, 12, BOARD.muted, False, RIGHT if types else LEFT)))
    y += 21
    sprites += [*types, *_hp(card, Box(x, y, w, 20), health, 16 if roomy else 13)]
    y += 21
    for meter in card.meters:
        sprites.append(_meter(meter, Box(x, y, w, METER - 1)))
        y += METER
    if equipment(card):
        sprites += equipment_row(card, Box(x, y, w, EQUIPMENT), 13 if roomy else 11)
        y += EQUIPMENT
    if card.chips:
        sprites += _chips(card.chips, Box(x, y + 3, w, 20 if roomy else 18), inner.bottom)
        y = sprites[-1].box.bottom
    return sprites, y + 8


def _chips(chips: tuple[Chip, ...], row: Box, floor: float) -> list[Sprite]:
    """Lays out a card's chips. Those that overflow the row go on a second, if it fits above `floor`."""
    if row.bottom + CHIPS > floor:
        return chip_row(chips, row)
    first = next((count for count in range(len(chips), 1, -1) if chips_width(chips[:count], row.h) <= row.w), 1)
    return chip_row(chips[:first], row) + chip_row(chips[first:], row.moved(0, row.h + 3))


def _compact(card: Card, inner: Box, health: Health) -> tuple[list[Sprite], float]:
    x, y, w = inner.x, inner.y + 3, inner.w
    sprites = _heading(card, Box(x, y, w, 19), 14, card.rank) + _hp(card, Box(x, y + 19, w, 15), health, 12)
    for index, meter in enumerate(card.meters):
        share = (w + 6) / len(card.meters)
        sprites.append(_meter(meter, Box(x + index * share, y + 35, share - 6, METER - 2)))
    row = Box(x, inner.bottom - 23, w, 17)
    sprites += equipment_row(card, row.moved(0, -EQUIPMENT - 1), 11)
    owner = Sprite(row, write, (card.owner, 11, BOARD.muted, False, LEFT))
    return sprites + (chip_row(card.chips, row) or chip_row(_types(card), row, radius=4) or [owner]), inner.bottom


def _bare(card: Card, inner: Box, health: Health) -> tuple[list[Sprite], float]:
    """The smallest card with a name. One mark stands for all its chips, and explains them on hover."""
    name, sprites = Box(inner.x, inner.y + 3, inner.w, 15), []
    if card.chips:
        name = name._replace(w=name.w - 12)
        (mark,) = chip_row([Chip("!", card.chips[0].tone)], Box(name.right + 2, name.y + 1, 14, 13))
        sprites.append(mark._replace(tip=explained(*card.chips)))
    sprites += _heading(card, name, 12, "") + _hp(card, Box(inner.x, name.bottom, inner.w, 13), health, 11)
    return sprites, inner.bottom


def _types(card: Card) -> list[Chip]:
    return [Chip(name, name) for name in card.types]


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _heading(card: Card, row: Box, size: int, aside: str) -> list[Sprite]:
    small = min(13, size - 3)
    taken = min(width_of(aside, small) + 5, row.w * 0.4) if aside else 0
    size = fitting(card.name, size, max(10, size - 4), row.w - taken)
    return [
        Sprite(row._replace(w=row.w - taken), write, (card.name, size, BOARD.text, True, LEFT)),
        Sprite(Box(row.right - taken, row.y, taken, row.h), write, (aside, small, BOARD.muted, False, RIGHT)),
    ]


def _hp(card: Card, row: Box, health: Health, size: int) -> list[Sprite]:
    counting = counts_hp(card)
    text = f"{round(health.hp)} / {card.max_hp}" if counting else card.hp_text
    if not card.hp_bar:
        return [Sprite(row, write, (text, size, BOARD.text, True, LEFT))]
    widest = "0" * len(str(card.max_hp))
    taken = min(width_of(f"{widest} / {card.max_hp}" if counting else text, size, True) + 6, row.w * 0.7) if text else 0
    thickness = row.h * 0.62
    bar = Box(row.x, row.cy - thickness / 2, row.w - taken, thickness)
    number = Sprite(Box(bar.right, row.y, taken, row.h), write, (text, size, BOARD.text, True, RIGHT))
    return [_bar(card, bar, health), number]


def _bar(card: Card, box: Box, health: Health) -> Sprite:
    return Sprite(box, _hp_bar, tuple(hp / max(1, card.max_hp) for hp in health))


def _hp_bar(painter: QPainter, rect: QRectF, share: float, ghost: float) -> None:
    rounded(painter, rect, BOARD.line)
    _fill(painter, rect, ghost, BOARD.text)
    _fill(painter, rect, share, BOARD.good if share > 0.5 else BOARD.accent if share > 0.2 else BOARD.bad)


def _fill(painter: QPainter, rect: QRectF, share: float, colour: str) -> None:
    if share > 0:
        sheen = QLinearGradient(rect.topLeft(), rect.bottomLeft())
        sheen.setStops([(0, QColor(colour).lighter(112)), (1, QColor(colour).darker(118))])
        painter.setBrush(sheen)
        width = max(rect.height() / 2, rect.width() * min(1, share))
        radius = min(width, rect.height()) / 2
        painter.drawRoundedRect(QRectF(rect.x(), rect.y(), width, rect.height()), radius, radius)


def _meter(meter: Meter, row: Box) -> Sprite:
    return Sprite(row, _draw_meter, (meter,), tip=f"{meter.label}: {meter.value} of {meter.maximum}")


def _draw_meter(painter: QPainter, rect: QRectF, meter: Meter) -> None:
    roomy = rect.width() > 110
    label = meter.label if roomy else meter.label[:1]
    taken = min(width_of(label, 11) + 6, rect.width() * 0.45)
    write(painter, QRectF(0, 0, taken, rect.height()), label, 11, BOARD.muted, False, LEFT)
    rest = rect.adjusted(taken, 0, 0, 0)
    pitch = min(rect.height() + 1, rest.width() / max(1, meter.maximum))
    if meter.pips and pitch >= 7:
        side = pitch - 2.5
        for index in range(meter.maximum):
            die = QRectF(taken + index * pitch + 1, (rect.height() - side) / 2, side, side)
            _die_mark(painter, die, kept=index < meter.value)
        return
    text = f"{meter.value} / {meter.maximum}" if rect.width() > 150 else str(meter.value)
    write(painter, rest, text, 11, BOARD.text, True, RIGHT)
    bar = QRectF(taken, rect.height() / 2 - 3, max(0, rest.width() - width_of(text, 11, True) - 5), 6)
    rounded(painter, bar, BOARD.line)
    _fill(painter, bar, meter.value / max(1, meter.maximum), BOARD.info)


def _die_mark(painter: QPainter, rect: QRectF, kept: bool) -> None:
    side = rect.width()
    rounded(painter, rect, BOARD.text if kept else BOARD.hover, side / 4)
    if kept:
        painter.setBrush(QColor(INK))
        painter.drawEllipse(rect.center(), side / 7, side / 7)
    else:
        cross_out(painter, rect.adjusted(side / 6, side / 6, -side / 6, -side / 6), BOARD.bad, 1.6)
