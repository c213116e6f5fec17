"""Paints text and rounded shapes, for the team cards and the printed sheets."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from dicebeast_desktop.widgets import theme
from dicebeast_desktop.widgets.theme import BOARD

LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight
SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


def translucent(colour: str | QColor, opacity: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(max(0.0, min(1.0, opacity)))
    return made


def pen(colour: str | QColor, width: float) -> QPen:
    return QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def typeface(size: float, bold: bool) -> QFont:
    """The font for painted text. It is unhinted, so that text keeps its measured width at every scale."""
    font = theme.font(size, bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Qt gives a PDF no text for a glyph that the font has swapped in, so "−1 +2" would be copied as other characters.
    for substitution in ("calt", "liga", "clig"):
        font.setFeature(QFont.Tag(substitution), 0)
    return font


@lru_cache(maxsize=1024)
def width_of(text: str, size: float, bold: bool = False) -> float:
    return QFontMetricsF(typeface(size, bold)).horizontalAdvance(text) + 1


def elided(text: str, size: float, bold: bool, width: float) -> str:
    """The text shortened to fit. A final number is kept, to tell "Ditch Raider 2" from "Ditch Raider 3"."""
    mode = Qt.TextElideMode.ElideMiddle if text[-1:].isdigit() else Qt.TextElideMode.ElideRight
    return QFontMetricsF(typeface(size, bold)).elidedText(" ".join(text.split()), mode, width)


def fitting(text: str, largest: int, smallest: int, width: float, bold: bool = True) -> int:
    """The largest size of type at which the text fits, or else the smallest."""
    return next((size for size in range(largest, smallest, -1) if width_of(text, size, bold) <= width), smallest)


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float,
    colour: str = BOARD.text,
    bold: bool = False,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    painter.setFont(typeface(size, bold))
    painter.setPen(QColor(colour))
    painter.drawText(rect, align | Qt.AlignmentFlag.AlignVCenter, elided(text, size, bold, rect.width()))
    painter.setPen(Qt.PenStyle.NoPen)


def rounded(painter: QPainter, rect: QRectF, colour: str | QColor, radius: float = 99) -> None:
    radius = min(radius, rect.height() / 2, rect.width() / 2)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(rect, radius, radius)
