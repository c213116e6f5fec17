"""The row of a card that names its ability and held item."""

from collections.abc import Iterator

from dicebeast.battle.view_model import Card, Chip
from dicebeast_desktop.show.drawing import Fill, Shape, Stroke
from dicebeast_desktop.show.geometry import Box, Matrix, polygon
from dicebeast_desktop.show.lettering import fitting, width_of
from dicebeast_desktop.show.palette import BOARD
from dicebeast_desktop.show.pieces import STAR, Piece, piece, words

_MARKS = {"Ability": (STAR, BOARD.accent), "Holds": (((-5, -7), (5, -7), (9, -1), (0, 9), (-9, -1)), BOARD.info)}
_MARK_WIDTH, _GAP = 15, 8


def equipment(card: Card) -> dict[str, Chip]:
    """A card's ability and item, by what a tooltip calls each."""
    return {title: chip for title, chip in zip(_MARKS, (card.ability, card.item), strict=True) if chip}


def equipment_row(card: Card, row: Box, largest: int) -> list[Piece]:
    """A card's ability and item, marked by a star and a gem. Each mark is hollow until it has acted."""
    chips = equipment(card)
    room = row.w - len(chips) * (_MARK_WIDTH + _GAP) + _GAP
    size = fitting("".join(chip.label for chip in chips.values()), largest, largest - 2, room - 2, bold=False)
    widths = [width_of(chip.label, size) for chip in chips.values()]
    pieces, x = [], row.x
    for (title, chip), width in zip(chips.items(), widths, strict=True):
        box = Box(x, row.y, _MARK_WIDTH + width * min(1, room / sum(widths)), row.h)
        tip = f"{title}: {chip.label}\n{chip.help}" + ("\nIt has not shown itself yet." if chip.gm_only else "")
        pieces.append(piece(box, _draw, title, chip.label, size, chip.gm_only, tip=tip, fighter=card.id))
        x = box.right + _GAP
    return pieces


def _draw(box: Box, title: str, name: str, size: int, hollow: bool) -> Iterator[Shape]:
    points, colour = _MARKS[title]
    mark = polygon(*points).mapped(Matrix(0.55, 0, 0, 0.55, box.x + 6.5))
    yield Stroke(mark, colour, 1)
    if not hollow:
        yield Fill(mark, colour)
    yield from words(Box(box.x + _MARK_WIDTH, box.y, box.w - _MARK_WIDTH, box.h), name, size, BOARD.text, False, "left")
