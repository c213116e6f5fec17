"""The moves on offer, numbered for chat, along the foot of the board."""

from collections.abc import Iterator, Sequence

from dicebeast.live.chat_menu import ChatMenu, Entry
from dicebeast_desktop.show.drawing import Shape
from dicebeast_desktop.show.geometry import Box
from dicebeast_desktop.show.lettering import width_of
from dicebeast_desktop.show.palette import BOARD, INK
from dicebeast_desktop.show.pieces import Piece, cross, panel, piece, pill, rounded, words

MOST_MOVES = 12  # more would bury the creatures
_GAP = 5
_SIZES = (18, 16, 14, 12)  # of type: the largest that needs the fewest rows is used
_LONGEST = 15  # a name's width, in sizes of type


def menu_heading(menu: ChatMenu) -> str:
    return f"{menu.chooser}'s move?" if menu.chooser else "Who goes in?"


def menu_pieces(menu: ChatMenu, foot: Box) -> Iterator[Piece]:
    """The heading and the moves, over any targets, in centred rows that end at the bottom of `foot`."""
    rows = min((_menu_rows(menu, size, foot.w) for size in _SIZES), key=len)
    for above, row in enumerate(reversed(rows)):
        x = foot.cx - _width(row) / 2
        for each in row:
            yield each._replace(box=each.box._replace(x=x, y=foot.bottom - each.box.h - above * (each.box.h + _GAP)))
            x += each.box.w + _GAP


def _menu_rows(menu: ChatMenu, size: int, room: float) -> list[list[Piece]]:
    heading = menu_heading(menu)
    title = piece(_box(heading, size, size), pill, heading, size, True, BOARD.accent)
    moves = _rows([title, *(_entry(each, size, BOARD.accent) for each in menu.moves[:MOST_MOVES])], room)
    return moves + _rows([_entry(each, size, BOARD.info) for each in menu.targets], room)


def _box(text: str, size: int, extra: float) -> Box:
    return Box(0, 0, min(width_of(text, size, True), _LONGEST * size) + extra + 8, size * 2)


def _entry(entry: Entry, size: int, colour: str) -> Piece:
    return piece(_box(entry.name, size, 2.4 * size), _draw_entry, entry, size, colour)


def _draw_entry(box: Box, entry: Entry, size: int, colour: str) -> Iterator[Shape]:
    badge = Box(box.x, box.y, box.h, box.h).grown(-4)
    yield from panel(box)
    if entry.refused:
        yield from cross(badge.grown(-size / 2.5), BOARD.bad, 2.5)
    else:
        yield from rounded(badge, colour)
        yield from words(badge, entry.key, size, INK, True)
    name = Box(box.x + box.h, box.y, box.w - box.h - size / 2, box.h)
    yield from words(name, entry.name, size, BOARD.muted if entry.refused else BOARD.text, True)


def _rows(pieces: Sequence[Piece], room: float) -> list[list[Piece]]:
    rows: list[list[Piece]] = []
    for each in pieces:
        if not rows or _width([*rows[-1], each]) > room:
            rows.append([])
        rows[-1].append(each)
    return rows


def _width(row: Sequence[Piece]) -> float:
    return sum(each.box.w + _GAP for each in row) - _GAP
