"""The row of a card that names its ability and held item."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from dicebeast.battle.view_model import Card, Chip
from dicebeast_desktop.scene.board.painting import LEFT, STAR, fitting, pen, polygon, width_of, write
from dicebeast_desktop.scene.board.sprites import Box, Sprite
from dicebeast_desktop.widgets.theme import BOARD

_MARKS = {"Ability": (STAR, BOARD.accent), "Holds": (((-5, -7), (5, -7), (9, -1), (0, 9), (-9, -1)), BOARD.info)}
_MARK_WIDTH, _GAP = 15, 8


def equipment(card: Card) -> dict[str, Chip]:
    """Its ability and item, by what a tooltip calls each."""
    return {title: chip for title, chip in zip(_MARKS, (card.ability, card.item), strict=True) if chip}


def equipment_row(card: Card, row: Box, largest: int) -> list[Sprite]:
    """A star marks the ability and a gem the item. Each is hollow until it has acted."""
    chips = equipment(card)
    room = row.w - len(chips) * (_MARK_WIDTH + _GAP) + _GAP
    size = fitting("".join(chip.label for chip in chips.values()), largest, largest - 2, room - 2, bold=False)
    widths = [width_of(chip.label, size) for chip in chips.values()]
    sprites, x = [], row.x
    for (title, chip), width in zip(chips.items(), widths, strict=True):
        box = Box(x, row.y, _MARK_WIDTH + width * min(1, room / sum(widths)), row.h)
        tip = f"{title}: {chip.label}\n{chip.help}" + ("\nIt has not shown itself yet." if chip.gm_only else "")
        sprites.append(Sprite(box, _draw, (title, chip.label, size, chip.gm_only), tip=tip, fighter=card.id))
        x = box.right + _GAP
    return sprites


def _draw(painter: QPainter, rect: QRectF, title: str, name: str, size: int, hollow: bool) -> None:
    points, colour = _MARKS[title]
    painter.setPen(pen(colour, 1))
    painter.setBrush(Qt.BrushStyle.NoBrush if hollow else QColor(colour))
    painter.drawPolygon(polygon(*((6.5 + x * 0.55, rect.center().y() + y * 0.55) for x, y in points)))
    write(painter, rect.adjusted(_MARK_WIDTH, 0, 0, 0), name, size, BOARD.text, False, LEFT)
