"""Where each roll's dice and caption lie: as large as will fit."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

_LARGEST_CELL = 136
_SMALLEST_CELL = 30
_MOST_SHOWN = (40, 25, 12, 6, 3, 1)
_MORE_WIDTH = 7.5  # room for "and 375 more", in text sizes


class Group(NamedTuple):
    """Dice that lie over one caption."""

    dice: int
    caption: float  # its width, in text sizes


class Place(NamedTuple):
    """Where one group's dice and caption go."""

    centres: list[QPointF]
    caption: QRectF


class Layout(NamedTuple):
    """The size of the dice and captions, and the place of each group."""

    cell: float  # the room for one die
    text: int  # the captions' size in pixels
    places: list[Place]


class _Block(NamedTuple):
    """One group's dice, arranged in rows and columns."""

    dice: int
    columns: int
    width: float
    height: float  # without its caption


def lay_out(groups: Sequence[Group], area: QRectF) -> Layout:
    """Places the dice as large as they fit, and shows fewer rather than illegible ones. A tiny area overflows."""
    for cell, lines in _attempts(groups, area):
        if _height(lines, cell) <= area.height():
            break
    text = _text_size(cell)
    places = []
    top = area.center().y() - _height(lines, cell) / 2
    for line in lines:
        floor = top + max(block.height for block in line)
        left = area.center().x() - _width(line, cell) / 2
        for block in line:
            centres = []
            for die in range(block.dice):
                row, column = divmod(die, block.columns)
                in_row = min(block.columns, block.dice - row * block.columns)
                x = left + block.width / 2 + (column - (in_row - 1) / 2) * cell
                centres.append(QPointF(x, floor - block.height + (row + 0.5) * cell))
            places.append(Place(centres, QRectF(left, floor + text * 0.4, block.width, text * 1.8)))
            left += block.width + _gap(cell)
        top = floor + _caption_room(cell)
    return Layout(cell, text, places)


def _attempts(groups: Sequence[Group], area: QRectF) -> Iterator[tuple[float, list[list[_Block]]]]:
    """The arrangements to try, from the largest dice to the smallest and fewest."""
    largest = max(_SMALLEST_CELL, min(_LARGEST_CELL, int(area.width()), int(area.height())))
    for most in _MOST_SHOWN:
        for cell in range(largest, _SMALLEST_CELL - 1, -2):
            # Long captions are cut short only when the dice would otherwise be small.
            longest = 22 if cell > 40 else max(7, 22 - (42 - cell) * 1.5)
            for rows in range(1, min(6, max(1, int(area.height() / cell))) + 1):
                yield cell, _lines([_block(each, most, rows, cell, longest, area) for each in groups], cell, area)


def _block(group: Group, most: int, rows: int, cell: float, longest: float, area: QRectF) -> _Block:
    dice = max(1, min(group.dice, most))
    fitting = max(1, int(area.width() / cell))
    rows = max(min(rows, math.isqrt(dice)), math.ceil(dice / fitting))
    columns = math.ceil(dice / rows)
    caption = (min(group.caption, longest) + (_MORE_WIDTH if group.dice > most else 0)) * _text_size(cell)
    width = max(columns * cell, min(caption, area.width()))
    return _Block(min(dice, group.dice), columns, width, math.ceil(dice / columns) * cell)


def _lines(blocks: list[_Block], cell: float, area: QRectF) -> list[list[_Block]]:
    lines: list[list[_Block]] = []
    for block in blocks:
        if lines and _width([*lines[-1], block], cell) <= area.width():
            lines[-1].append(block)
        else:
            lines.append([block])
    return lines


def _text_size(cell: float) -> int:
    return round(min(16, max(12, 9.5 + cell / 20)))


def _gap(cell: float) -> float:
    return 6 + cell * 0.14


def _caption_room(cell: float) -> float:
    return _text_size(cell) * 2.5


def _width(line: list[_Block], cell: float) -> float:
    return sum(block.width for block in line) + _gap(cell) * (len(line) - 1)


def _height(lines: list[list[_Block]], cell: float) -> float:
    return sum(max(block.height for block in line) + _caption_room(cell) for line in lines)
