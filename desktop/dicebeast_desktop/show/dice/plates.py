"""A caption as a drawing. It has its own dark plate, so it reads on any backdrop and in either theme."""

from functools import lru_cache

from dicebeast.words import left_to_right
from dicebeast_desktop.show.colours import faded
from dicebeast_desktop.show.dice.captions import Caption
from dicebeast_desktop.show.dice.marks import CROSS, TICK
from dicebeast_desktop.show.drawing import Drawing, Fill, Shape, Stroke, Text
from dicebeast_desktop.show.geometry import Box, Matrix, rectangle
from dicebeast_desktop.show.lettering import elided, width_of
from dicebeast_desktop.show.palette import BOARD, INK

TEXT = 14  # the size of the type, in a plate's own units
_LINE, _NOTE_LINE = 24, 21
_PADDING, _SPACE, _SIGN = 9, 6, 15
_NOTE_TEXT, _TOTAL_TEXT = 13, 16


def plate_size(caption: Caption) -> tuple[float, float]:
    """The width and height that a caption would like."""
    first = sum(width + _SPACE for *_, width in _parts(caption)) - _SPACE
    second = width_of(caption.note, _NOTE_TEXT, True) + _SIGN if caption.note else 0
    return max(first, second) + 2 * _PADDING, _LINE + (_NOTE_LINE if caption.note else 0)


def _parts(caption: Caption) -> list[tuple[str, int, str, bool, float]]:
    """The first line's pieces, each with its size, colour, boldness and width."""
    parts = [
        (left_to_right(caption.title), TEXT, BOARD.text, False),
        (f"and {caption.more:,} more" if caption.more else "", TEXT, BOARD.muted, False),
        (caption.total, _TOTAL_TEXT, BOARD.accent, True),
    ]
    return [(text, size, colour, bold, width_of(text, size, bold)) for text, size, colour, bold in parts if text]


@lru_cache(maxsize=256)
def plate(caption: Caption, width: float) -> Drawing:
    """The caption on a plate of this width, which hangs from (0, 0). Its title is cut short to fit."""
    over = plate_size(caption._replace(note=""))[0] - width
    if over > 1:
        room = width_of(caption.title, TEXT) - over
        caption = caption._replace(title=elided(caption.title, TEXT, False, room) if room > 2 * TEXT else "")
    box = Box(-width / 2, 0, width, plate_size(caption)[1])
    shapes: list[Shape] = [Fill(rectangle(box, 10), faded(BOARD.window, 0.9))]
    parts = _parts(caption)
    left = -(sum(part[-1] + _SPACE for part in parts) - _SPACE) / 2
    for text, size, colour, bold, room in parts:
        shapes.append(Text(text, left + room / 2, _LINE / 2, size, colour, bold, room=room))
        left += room + _SPACE
    if caption.note:
        shapes += _note(caption, Box(box.x, _LINE, width, _NOTE_LINE))
    return Drawing(box, tuple(shapes))


def _note(caption: Caption, strip: Box) -> list[Shape]:
    """The second line: grey until there is a verdict, and then green with a tick or red with a cross."""
    fill, ink, sign = {
        None: (BOARD.line, BOARD.text, None),
        True: (BOARD.good, INK, TICK),
        False: ("#c42840", "#ffffff", CROSS),
    }[caption.passed]
    indent = _SIGN if sign else 0
    room = min(width_of(caption.note, _NOTE_TEXT, True), strip.w - indent - _PADDING)
    shapes: list[Shape] = [
        Fill(rectangle(strip), fill, "atop"),
        Text(caption.note, indent / 2, strip.cy, _NOTE_TEXT, ink, room=room),
    ]
    if sign:
        place = Matrix().moved(-(room + indent) / 2 + 5, strip.cy).scaled(0.72, 0.72)
        shapes.append(Stroke(sign.mapped(place), ink, 2.6))
    return shapes
