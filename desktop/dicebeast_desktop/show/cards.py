"""A fighter's card: name, types, HP, meters, ability, item, chips and wounds."""

from collections.abc import Iterator
from functools import lru_cache

from dicebeast.battle.view_model import Card, Chip, Meter
from dicebeast_desktop.show import body
from dicebeast_desktop.show.chips import chip_row, chips_width, explained
from dicebeast_desktop.show.colours import darker, lighter
from dicebeast_desktop.show.drawing import Fill, Linear, Shape
from dicebeast_desktop.show.equipment import equipment, equipment_row
from dicebeast_desktop.show.geometry import Box, ellipse, rectangle
from dicebeast_desktop.show.layout import CHIPS, EQUIPMENT, METER, Detail, Spot
from dicebeast_desktop.show.lettering import fitting, width_of
from dicebeast_desktop.show.palette import BOARD, INK
from dicebeast_desktop.show.pieces import Piece, cross, panel, piece, rounded, words
from dicebeast_desktop.show.revealing import counts_hp


def summary(card: Card) -> str:
    lines = [card.name, _joined(card.owner, card.rank, " / ".join(card.types))]
    lines.append(f"Health {card.hp_text}" if counts_hp(card) else card.hp_text)
    lines += [f"{meter.label} {meter.value} / {meter.maximum}" for meter in card.meters]
    lines += [f"{title}: {chip.label}" for title, chip in equipment(card).items()]
    lines.append(", ".join(chip.label for chip in card.chips))
    lines += [f"{label}: {value}" for label, value in card.stats]
    return "\n".join(filter(None, lines))


@lru_cache(maxsize=64)
def card_pieces(card: Card, spot: Spot, outline: str) -> tuple[Piece, ...]:
    box, full = spot.card, spot.detail is Detail.FULL
    if spot.detail is Detail.BAR:
        return (_bar(card, box)._replace(tip=summary(card), fighter=card.id),) if card.hp_bar else ()
    pad = 11 if full and box.w > 200 else 8
    inner = Box(box.x + pad, box.y, box.w - 2 * pad, box.h)
    pieces = []
    if card.body and spot.detail is not Detail.BARE:
        tall = min(box.h - 14, box.w * 0.42, body.HEIGHT - 6)
        wide = tall * body.WIDTH / body.HEIGHT
        figure = Box(inner.right - wide, box.y + 7, wide, tall)
        pieces.append(piece(figure, body.outline, card.body, tip=body.injuries(card.body)))
        inner = inner._replace(w=inner.w - wide - 6)
    rows, bottom = {Detail.FULL: _full, Detail.COMPACT: _compact, Detail.BARE: _bare}[spot.detail](card, inner)
    height = max([bottom, *(each.box.bottom + 7 for each in pieces)]) - box.y
    back = piece(box._replace(h=height), panel, 12 if full else 8, outline, tip=summary(card), fighter=card.id)
    return back, *pieces, *rows


def _full(card: Card, inner: Box) -> tuple[list[Piece], float]:
    x, y, w = inner.x, inner.y + 6, inner.w
    roomy = w > 170
    pieces = _heading(card, Box(x, y, w, 24), 19 if roomy else 15, card.rank)
    y += 25
    types = chip_row(_types(card), Box(x, y, w, 17), radius=4)
    taken = types[-1].box.right + 6 - x if types else 0
    if w - taken > min(90, width_of(card.owner, 12)):
        owner = Box(x + taken, y, w - taken, 17)
        pieces.append(piece(owner, words, card.owner, 12, BOARD.muted, False, "right" if types else "left"))
    y += 21
    pieces += [*types, *_hp(card, Box(x, y, w, 20), 16 if roomy else 13)]
    y += 21
    for meter in card.meters:
        pieces.append(_meter(meter, Box(x, y, w, METER - 1)))
        y += METER
    if equipment(card):
        pieces += equipment_row(card, Box(x, y, w, EQUIPMENT), 13 if roomy else 11)
        y += EQUIPMENT
    if card.chips:
        pieces += _chips(card.chips, Box(x, y + 3, w, 20 if roomy else 18), inner.bottom)
        y = pieces[-1].box.bottom
    return pieces, y + 8


def _chips(chips: tuple[Chip, ...], row: Box, floor: float) -> list[Piece]:
    """Lays out a card's chips. Those that overflow the row go on a second, if it fits above `floor`."""
    if row.bottom + CHIPS > floor:
        return chip_row(chips, row)
    first = next((count for count in range(len(chips), 1, -1) if chips_width(chips[:count], row.h) <= row.w), 1)
    return chip_row(chips[:first], row) + chip_row(chips[first:], row.moved(0, row.h + 3))


def _compact(card: Card, inner: Box) -> tuple[list[Piece], float]:
    x, y, w = inner.x, inner.y + 3, inner.w
    pieces = _heading(card, Box(x, y, w, 19), 14, card.rank) + _hp(card, Box(x, y + 19, w, 15), 12)
    for index, meter in enumerate(card.meters):
        share = (w + 6) / len(card.meters)
        pieces.append(_meter(meter, Box(x + index * share, y + 35, share - 6, METER - 2)))
    row = Box(x, inner.bottom - 23, w, 17)
    pieces += equipment_row(card, row.moved(0, -EQUIPMENT - 1), 11)
    owner = piece(row, words, card.owner, 11, BOARD.muted, False, "left")
    return pieces + (chip_row(card.chips, row) or chip_row(_types(card), row, radius=4) or [owner]), inner.bottom


def _bare(card: Card, inner: Box) -> tuple[list[Piece], float]:
    """The smallest card with a name. One mark stands for all its chips, and explains them on hover."""
    name, pieces = Box(inner.x, inner.y + 3, inner.w, 15), []
    if card.chips:
        name = name._replace(w=name.w - 12)
        (mark,) = chip_row([Chip("!", card.chips[0].tone)], Box(name.right + 2, name.y + 1, 14, 13))
        pieces.append(mark._replace(tip=explained(*card.chips)))
    pieces += _heading(card, name, 12, "") + _hp(card, Box(inner.x, name.bottom, inner.w, 13), 11)
    return pieces, inner.bottom


def _types(card: Card) -> list[Chip]:
    return [Chip(name, name) for name in card.types]


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _heading(card: Card, row: Box, size: int, aside: str) -> list[Piece]:
    small = min(13, size - 3)
    taken = min(width_of(aside, small) + 5, row.w * 0.4) if aside else 0
    size = fitting(card.name, size, max(10, size - 4), row.w - taken)
    return [
        piece(row._replace(w=row.w - taken), words, card.name, size, BOARD.text, True, "left"),
        piece(Box(row.right - taken, row.y, taken, row.h), words, aside, small, BOARD.muted, False, "right"),
    ]


def _hp(card: Card, row: Box, size: int) -> list[Piece]:
    text = card.hp_text
    if not card.hp_bar:
        return [piece(row, words, text, size, BOARD.text, True, "left")]
    widest = "0" * len(str(card.max_hp))
    taken = (
        min(width_of(f"{widest} / {card.max_hp}" if counts_hp(card) else text, size, True) + 6, row.w * 0.7)
        if text
        else 0
    )
    thickness = row.h * 0.62
    bar = Box(row.x, row.cy - thickness / 2, row.w - taken, thickness)
    number = piece(Box(bar.right + 4, row.y, taken - 4, row.h), words, text, size, BOARD.text, True, "right")
    return [_bar(card, bar), number]


def _bar(card: Card, box: Box) -> Piece:
    return piece(box, _hp_bar, card.hp / max(1, card.max_hp))._replace(is_hp_bar=True)


def _hp_bar(box: Box, share: float) -> list[Shape]:
    return _filled(box, share, BOARD.good if share > 0.5 else BOARD.accent if share > 0.2 else BOARD.bad)


def _filled(box: Box, share: float, colour: str) -> list[Shape]:
    sheen = Linear(0, box.y, 0, box.bottom, ((0, lighter(colour, 0.15)), (1, darker(colour, 0.15))))
    part = box._replace(w=max(box.h / 2, box.w * min(1, share)))
    return rounded(box, BOARD.line) + [Fill(rectangle(part, 99), sheen)] * (share > 0)


def _meter(meter: Meter, row: Box) -> Piece:
    return piece(row, _draw_meter, meter, tip=f"{meter.label}: {meter.value} of {meter.maximum}")


def _draw_meter(box: Box, meter: Meter) -> Iterator[Shape]:
    label = meter.label if box.w > 110 else meter.label[:1]
    taken = min(width_of(label, 11) + 6, box.w * 0.45)
    yield from words(box._replace(w=taken), label, 11, BOARD.muted, False, "left")
    rest = Box(box.x + taken, box.y, box.w - taken, box.h)
    pitch = min(box.h + 1, rest.w / max(1, meter.maximum))
    if meter.pips and pitch >= 7:
        side = pitch - 2.5
        for index in range(meter.maximum):
            yield from _die_mark(Box(rest.x + index * pitch + 1, -side / 2, side, side), kept=index < meter.value)
        return
    text = f"{meter.value} / {meter.maximum}" if box.w > 150 else str(meter.value)
    wide = min(rest.w, width_of(text, 11, True) + 1)  # a wider font shrinks to this, and stays off the bar
    yield from words(rest._replace(x=rest.right - wide, w=wide), text, 11, BOARD.text, True, "right")
    bar = Box(rest.x, -3, max(1, rest.w - wide - 4), 6)
    yield from _filled(bar, meter.value / max(1, meter.maximum), BOARD.info)


def _die_mark(box: Box, kept: bool) -> list[Shape]:
    mark = [Fill(ellipse(box.cx, box.cy, box.w / 7), INK)] if kept else cross(box.grown(-box.w / 6), BOARD.bad, 1.6)
    return [*rounded(box, BOARD.text if kept else BOARD.hover, box.w / 4), *mark]
