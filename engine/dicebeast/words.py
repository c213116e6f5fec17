"""Small helpers for the sentences that the table reads."""

import re
import unicodedata
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fractions import Fraction


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def counted(count: int, singular: str, plural: str = "") -> str:
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *first, last = list(words) or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def some(names: Iterable[str], most: int = 8) -> str:
    """Names a few and counts the rest: "Ash, Birch and 3 others"."""
    names = list(dict.fromkeys(names))
    return listed(names if len(names) <= most + 1 else [*names[:most], f"{len(names) - most:,} others"])


def addition(first: str, *terms: tuple[str, int]) -> str:
    """Arithmetic as it is said aloud, without the zeros: "d20 12 − 4 SDf"."""
    said = (f"{'+' if value > 0 else '−'} {abs(value)} {name}".rstrip() for name, value in terms if value)
    return " ".join([first, *said])


def folded(name: str) -> str:
    """A name without case, accents or punctuation, for searching and matching."""
    name = name.replace("♀", "f").replace("♂", "m")
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def natural_order(name: str) -> list[str | int]:
    """A key that sorts Route 2 before Route 10."""
    return [int(part) if n % 2 else part for n, part in enumerate(re.split(r"([0-9]+)", name.casefold()))]


def plural(kind: str) -> str:
    return kind if kind.endswith("s") else f"{kind[:-1]}ies" if kind.endswith("ty") else f"{kind}s"


def with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def quoted(text: str) -> str:
    """Someone's text, short enough for a message."""
    text = " ".join(text.split())
    return f"“{text if len(text) <= 40 else text[:39] + '…'}”"


def percent(share: "Fraction | float") -> str:
    """A chance as a whole percentage. Only the impossible is 0%, and only the certain 100%."""
    if 0 < 100 * share < 1:
        return "<1%"
    return ">99%" if 99 < 100 * share < 100 else f"{float(share):.0%}"


_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"  # Hebrew, Arabic and their neighbours
_RIGHT_TO_LEFT_WORDS = re.compile(f"{_RIGHT_TO_LEFT}(?:[ '\"’\u200c-]*{_RIGHT_TO_LEFT})*")


def left_to_right(sentence: str) -> str:
    """The sentence with invisible marks round any Hebrew or Arabic name, which keep the rest in its order on screen."""
    return _RIGHT_TO_LEFT_WORDS.sub("\N{LEFT-TO-RIGHT MARK}\\g<0>\N{LEFT-TO-RIGHT MARK}", sentence)
