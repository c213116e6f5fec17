"""The label under a roll. It has its own dark plate, so it reads on any backdrop and in either theme."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter

from dicebeast.dice.rolls import Read, Roll
from dicebeast.words import capitalised
from dicebeast_desktop.widgets import theme

_PADDING = 0.75  # in text sizes
_SPACE = 0.5


def total(roll: Roll) -> str:
    """The total to show under a roll. Empty for coins and for a single die."""
    if len(roll.faces) < 2 or roll.request.read is Read.HEADS:
        return ""
    return str(roll.result())


def title(roll: Roll) -> str:
    return capitalised(" ".join(roll.request.purpose.split()))


def _topic(roll: Roll) -> str:
    return title(roll).partition(",")[0]


def with_rollers(rolls: Sequence[Roll], names: Sequence[str]) -> list[Roll]:
    """The rolls, with the roller's name in the caption wherever several roll for the same thing."""
    rollers = Counter(topic for _, topic in {(roll.request.roller, _topic(roll)) for roll in rolls})

    def purpose(roll: Roll) -> str:
        if (sharing := rollers[_topic(roll)]) == 1:
            return roll.request.purpose
        name = names[roll.request.roller]
        return f"{_topic(roll)} · {name}" if sharing == 2 else name

    return [roll._replace(request=roll.request._replace(purpose=purpose(roll))) for roll in rolls]


class Run(NamedTuple):
    """Rolls that lie together over one caption."""

    title: str
    rolls: range


def runs(rolls: Sequence[Roll]) -> list[Run]:
    """Groups rolls by caption. Single dice in a row for one thing share one: "Where" for "Where, first coin"."""
    made: list[Run] = []
    for index, roll in enumerate(rolls):
        if index and (subject := _subject(roll)) and subject == _subject(rolls[index - 1]):
            made[-1] = Run(subject[1], range(made[-1].rolls.start, index + 1))
        else:
            made.append(Run(title(roll), range(index, index + 1)))
    return made


def _subject(roll: Roll) -> tuple[int, str] | None:
    return (roll.request.roller, _topic(roll)) if len(roll.faces) == 1 else None


def room_for(words: str, roll: Roll) -> float:
    """A caption's width in text sizes. It allows for the highest total, so as not to give the result away."""
    widest = total(Roll(roll.request, (roll.request.sides,) * len(roll.faces)))
    metrics = QFontMetricsF(theme.font(14, bold=True))
    return metrics.horizontalAdvance(words + widest) / 14 + 2 * _PADDING + (2 * _SPACE if widest else 0)


@lru_cache(maxsize=64)
def caption_picture(purpose: str, more: int, result: str, size: int, widest: float, ratio: float) -> QImage:
    board = theme.BOARD
    plain, bold = theme.font(size), theme.font(size, bold=True)
    parts = [(f"and {more:,} more" if more else "", plain, board.muted), (result, bold, board.accent)]
    parts = [part for part in parts if part[0]]
    taken = sum(QFontMetricsF(font).horizontalAdvance(text) + _SPACE * size for text, font, _ in parts)
    room = widest - taken - 2 * _PADDING * size
    if shown := QFontMetricsF(plain).elidedText(purpose, Qt.TextElideMode.ElideRight, room):
        parts.insert(1 if more else 0, (f"·  {shown}" if more else shown, plain, board.text))
    widths = [QFontMetricsF(font).horizontalAdvance(text) for text, font, _ in parts]
    box = QRectF(0, 0, sum(widths) + (2 * _PADDING + _SPACE * (len(parts) - 1)) * size, size * 1.8)
    image = QImage(
        math.ceil(box.width() * ratio), math.ceil(box.height() * ratio), QImage.Format.Format_ARGB32_Premultiplied
    )
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    if not parts:
        return image
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    backing = QColor(board.window)
    backing.setAlpha(215)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(backing)
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
    left = _PADDING * size
    for (text, font, colour), width in zip(parts, widths, strict=True):
        painter.setFont(font)
        painter.setPen(QColor(colour))
        painter.drawText(QRectF(left, 0, width + size, box.height()), Qt.AlignmentFlag.AlignVCenter, text)
        left += width + _SPACE * size
    painter.end()
    return image
