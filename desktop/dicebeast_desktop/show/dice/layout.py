"""Where each roll's dice and caption lie: as large as will fit."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from dicebeast_desktop.show.geometry import Box, Point

# The room for one die. There are few sizes, so that a tumble which has been painted once is seldom painted again.
_CELLS = (136, 116, 100, 86, 74, 64, 55, 47, 40, 34)
_ROOMY = 64
# The most dice that one caption shows, with a zoom for everything: from the best to the last resort.
_ECONOMIES = ((40, 1.0), (25, 1.0), (25, 0.85), (12, 0.85), (12, 0.72), (6, 0.6), (6, 0.5), (3, 0.4), (1, 0.3))
_MORE_WIDTH = 7.5  # room for "and 375 more", in text sizes


class Group(NamedTuple):
    """Dice that lie over one caption."""

    dice: int
    caption_width: float  # in text sizes
    caption_height: float
    die_width: float = 1  # in cells


class Place(NamedTuple):
    """Where one group's dice and caption go."""

    centres: tuple[Point, ...]
    caption: Box


class Layout(NamedTuple):
    """The size of the dice and captions, and the place of each group."""

    area: Box
    cell: float  # the room for one die
    text: float  # the size of the captions' type
    places: tuple[Place, ...]


class _Block(NamedTuple):
    """One group's dice, arranged in rows and columns."""

    group: Group
    dice: int
    columns: int
    width: float
    height: float  # without its caption


@lru_cache(maxsize=128)
def lay_out(groups: tuple[Group, ...], areas: tuple[Box, ...], zoom: float = 1) -> Layout:
    """Places the dice in the first area where they can be large, or else in the last as large as they fit.

    It shows fewer dice rather than illegible ones. `zoom` enlarges the lettering and the dice alike.
    """
    tries = [(area, _ECONOMIES[0], _ROOMY) for area in areas[:-1]] + [(areas[-1], each, 0) for each in _ECONOMIES]
    for area, (most, shrunk), smallest in tries:
        unit = zoom * shrunk
        for cell, lines in _arrangements(groups, area.w / unit, area.h / unit, most):
            if cell >= smallest and _height(lines, cell) <= area.h / unit:
                return _placed(lines, cell, area, unit)
    return _placed(lines, cell, area, unit)  # a tiny area overflows


def _placed(lines: list[list[_Block]], cell: float, area: Box, unit: float) -> Layout:
    text, places = _text_size(cell), []
    top = -_height(lines, cell) / 2
    for line in lines:
        floor = top + max(block.height for block in line)
        left = -_width(line, cell) / 2
        for block in line:
            centres = []
            for die in range(block.dice):
                row, column = divmod(die, block.columns)
                in_row = min(block.columns, block.dice - row * block.columns)
                x = left + block.width / 2 + (column - (in_row - 1) / 2) * cell * block.group.die_width
                centres.append((area.cx + x * unit, area.cy + (floor - block.height + (row + 0.5) * cell) * unit))
            x, y, height = area.cx + left * unit, area.cy + (floor + text * 0.3) * unit, block.group.caption_height
            places.append(Place(tuple(centres), Box(x, y, block.width * unit, height * text * unit)))
            left += block.width + _gap(cell)
        top = floor + _caption_room(line, cell)
    return Layout(area, cell * unit, text * unit, tuple(places))


def _arrangements(
    groups: tuple[Group, ...], width: float, height: float, most: int
) -> Iterator[tuple[float, list[list[_Block]]]]:
    """The arrangements to try, from the largest dice to the smallest."""
    widest = max((group.die_width for group in groups), default=1)
    deepest = math.isqrt(min(most, max((group.dice for group in groups), default=1)))
    for cell in _CELLS:
        if cell * widest <= width or cell == _CELLS[-1]:
            for rows in range(1, deepest + 1):
                yield cell, _lines([_block(each, most, rows, cell, width) for each in groups], cell, width)


def _block(group: Group, most: int, rows: int, cell: float, room: float) -> _Block:
    dice, pitch = min(group.dice, most), cell * group.die_width
    rows = max(min(rows, math.isqrt(dice)), math.ceil(dice / max(1, int(room / pitch))))
    columns = math.ceil(dice / rows)
    longest = 22 if cell > 47 else cell / 4  # long captions are cut short only when the dice are small
    caption = (min(group.caption_width, longest) + (_MORE_WIDTH if group.dice > most else 0)) * _text_size(cell)
    return _Block(group, dice, columns, max(columns * pitch, min(caption, room)), math.ceil(dice / columns) * cell)


def _lines(blocks: list[_Block], cell: float, room: float) -> list[list[_Block]]:
    lines: list[list[_Block]] = []
    for block in blocks:
        if lines and _width([*lines[-1], block], cell) <= room:
            lines[-1].append(block)
        else:
            lines.append([block])
    return lines


def _text_size(cell: float) -> int:
    return round(min(16, max(12, 9.5 + cell / 20)))


def _gap(cell: float) -> float:
    return 4 + cell * 0.1


def _caption_room(line: list[_Block], cell: float) -> float:
    return _text_size(cell) * (0.7 + max(block.group.caption_height for block in line))


def _width(line: list[_Block], cell: float) -> float:
    return sum(block.width for block in line) + _gap(cell) * (len(line) - 1)


def _height(lines: list[list[_Block]], cell: float) -> float:
    return sum(max(block.height for block in line) + _caption_room(line, cell) for line in lines)
