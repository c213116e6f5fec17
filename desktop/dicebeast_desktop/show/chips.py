"""Rows of chips: the small coloured labels on cards and on the battlefield."""

from collections.abc import Iterator, Sequence

from dicebeast.battle.view_model import Chip
from dicebeast_desktop.show import palette
from dicebeast_desktop.show.drawing import Shape
from dicebeast_desktop.show.geometry import Box
from dicebeast_desktop.show.lettering import width_of
from dicebeast_desktop.show.palette import BOARD, INK
from dicebeast_desktop.show.pieces import Piece, piece, rounded, words

_CHIP_GAP = 4


def chips_width(chips: Sequence[Chip], height: float) -> float:
    size, gaps = _chip_type(height), _CHIP_GAP * (len(chips) - 1)
    return sum(width_of(chip.label, size, True) + size + _badge_width(chip.left, size) for chip in chips) + gaps


def chip_row(chips: Sequence[Chip], row: Box, radius: float = 99, centred: bool = False) -> list[Piece]:
    """Pieces for as many chips as fit. A last chip counts the rest, and explains them on hover."""
    shown, kept = list(chips), len(chips)
    while kept > 1 and chips_width(shown, row.h) > row.w:
        kept -= 1
        # Not "+2", which beside "Atk +2" would read as one more buff.
        shown = [*chips[:kept], Chip(f"{len(chips) - kept} more", help=explained(*chips[kept:]))]
    size, spare = _chip_type(row.h), row.w - chips_width(shown, row.h)
    x = row.x + (max(0, spare) / 2 if centred else 0)
    pieces = []
    for index, chip in enumerate(shown):
        width = chips_width([chip], row.h)
        if index == 0 and spare < 0:
            width = max(size, width + spare)
        tip = explained(chip) if index < kept else chip.help
        look = chip.label, chip.tone, chip.left, size, radius
        pieces.append(piece(Box(x, row.y, width, row.h), _chip, *look, tip=tip))
        x += width + _CHIP_GAP
    return pieces


def explained(*chips: Chip) -> str:
    return "\n".join(f"{chip.label}: {chip.help}" if chip.help else chip.label for chip in chips)


def _chip_type(height: float) -> int:
    return round(height * 0.63)


def _badge_width(left: int, size: float) -> float:
    return max(size + 1, width_of(str(left), size - 1, True) + 5) if left else 0


def _chip(box: Box, label: str, tone: str, left: int, size: float, radius: float) -> Iterator[Shape]:
    """A chip's shapes. A dark badge at its end counts the turns or rounds that are left."""
    yield from rounded(box, palette.tone(tone), radius)
    badge = _badge_width(left, size)
    yield from words(Box(box.x + 3, box.y, box.w - 6 - badge, box.h), label, size, INK, True)
    if left:
        disc = Box(box.right - badge - 4.5, box.y + 2, badge + 2.5, box.h - 4)
        yield from rounded(disc, INK)
        yield from words(disc, str(left), size - 1, BOARD.text, True)
