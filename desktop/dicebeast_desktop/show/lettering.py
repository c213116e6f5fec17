"""Measures text with no font at hand. A `Text` with `room` shrinks to make up for a wider font than these figures."""

import unicodedata
from functools import lru_cache

# The widths of a usual sans-serif's letters, in hundredths of its size.
_WIDTHS = {
    letter: width
    for width, letters in {
        27: " '!,.:;|Iijl·", 37: '"()/[\\]frt{}', 48: "*-1?^_`", 55: "JLacksvxyz", 66: "#$&+<=>−ABKPRSTVXY~",
        75: "CDGHUNOQ", 86: "%mwM½", 98: "@W…★",
    }.items()
    for letter in letters
}  # fmt: skip
_USUAL, _WIDE, _BOLD = 60, 105, 1.05


@lru_cache(maxsize=2048)
def width_of(text: str, size: float, bold: bool = False) -> float:
    hundredths = sum(_WIDTHS.get(letter) or _other_width(letter) for letter in text)
    return hundredths * size / 100 * (_BOLD if bold else 1) + 1


def _other_width(letter: str) -> int:
    return 0 if unicodedata.combining(letter) else _WIDE if unicodedata.east_asian_width(letter) in "WF" else _USUAL


def fitting(text: str, largest: int, smallest: int, width: float, bold: bool = True) -> int:
    """The largest size of type at which the text fits, or else the smallest."""
    return next((size for size in range(largest, smallest, -1) if width_of(text, size, bold) <= width), smallest)


def elided(text: str, size: float, bold: bool, width: float) -> str:
    """The text shortened to fit. A final number is kept, to tell "Ditch Raider 2" from "Ditch Raider 3"."""
    text = " ".join(text.split())
    if width_of(text, size, bold) <= width + 0.5:
        return text
    words = text.rstrip("0123456789")
    ending = "…" + text[len(words) :]
    room = width - width_of(ending, size, bold)
    for count, letter in enumerate(words):
        room -= width_of(letter, size, bold) - 1
        if room < 0:
            return words[:count].rstrip() + ending
    return text
