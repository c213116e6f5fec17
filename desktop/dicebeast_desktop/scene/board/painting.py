"""Paints text, panels and chips, for the board, the team cards and the printed sheets."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF

from dicebeast.battle.view_model import Chip
from dicebeast_desktop.scene.board.sprites import Box, Sprite
from dicebeast_desktop.widgets import theme
from dicebeast_desktop.widgets.theme import BOARD, INK

LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight
STAR = (10, 0), (3, 3), (0, 10), (-3, 3), (-10, 0), (-3, -3), (0, -10), (3, -3)
_CHIP_GAP = 4


def translucent(colour: str | QColor, opacity: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(max(0.0, min(1.0, opacity)))
    return made


def pen(colour: str | QColor, width: float) -> QPen:
    return QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def polygon(*points: tuple[float, float]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


def typeface(size: float, bold: bool) -> QFont:
    """The font for painted text. It is unhinted, so that text keeps its measured width at every scale."""
    font = theme.font(size, bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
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


def write_outlined(painter: QPainter, rect: QRectF, text: str, size: float, colour: str) -> None:
    """Paints text with a dark outline, which reads on any backdrop."""
    path = QPainterPath()
    path.addText(0, 0, typeface(size, True), elided(text, size, True, rect.width() - size / 3))
    path.translate(rect.center() - path.boundingRect().center())
    painter.strokePath(path, pen(INK, 2.5 + size / 9))
    painter.fillPath(path, QColor(colour))


def rounded(painter: QPainter, rect: QRectF, colour: str | QColor, radius: float = 99) -> None:
    radius = min(radius, rect.height() / 2, rect.width() / 2)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(rect, radius, radius)


def cross_out(painter: QPainter, rect: QRectF, colour: str, width: float) -> None:
    painter.setPen(pen(colour, width))
    painter.drawLine(rect.topLeft(), rect.bottomRight())
    painter.drawLine(rect.topRight(), rect.bottomLeft())
    painter.setPen(Qt.PenStyle.NoPen)


def panel(painter: QPainter, rect: QRectF, radius: float = 99, outline: str = "") -> None:
    painter.setPen(pen(outline, 2) if outline else pen(BOARD.line, 1))
    rounded(painter, rect.adjusted(1, 1, -1, -1), translucent(BOARD.window, 0.93), radius)
    painter.setPen(Qt.PenStyle.NoPen)


def pill(painter: QPainter, rect: QRectF, text: str, size: float, bold: bool = False, outline: str = "") -> None:
    panel(painter, rect, outline=outline)
    write(painter, rect.adjusted(size / 2, 0, -size / 2, 0), text, size, BOARD.text, bold)


def chips_width(chips: Sequence[Chip], height: float) -> float:
    size, gaps = _chip_type(height), _CHIP_GAP * (len(chips) - 1)
    return sum(width_of(chip.label, size, True) + size + _badge_width(chip.left, size) for chip in chips) + gaps


def chip_row(chips: Sequence[Chip], row: Box, radius: float = 99, centred: bool = False) -> list[Sprite]:
    """Sprites for as many chips as fit. A last chip counts the rest, and explains them on hover."""
    shown, kept = list(chips), len(chips)
    while kept > 1 and chips_width(shown, row.h) > row.w:
        kept -= 1
        # Not "+2", which beside "Atk +2" would read as one more buff.
        shown = [*chips[:kept], Chip(f"{len(chips) - kept} more", help=explained(*chips[kept:]))]
    size, spare = _chip_type(row.h), row.w - chips_width(shown, row.h)
    x = row.x + (max(0, spare) / 2 if centred else 0)
    sprites = []
    for index, chip in enumerate(shown):
        width = chips_width([chip], row.h)
        if index == 0 and spare < 0:
            width = max(size, width + spare)
        tip = explained(chip) if index < kept else chip.help
        look = chip.label, chip.tone, chip.left, size, radius
        sprites.append(Sprite(Box(x, row.y, width, row.h), _chip, look, tip=tip))
        x += width + _CHIP_GAP
    return sprites


def explained(*chips: Chip) -> str:
    return "\n".join(f"{chip.label}: {chip.help}" if chip.help else chip.label for chip in chips)


def _chip_type(height: float) -> int:
    return round(height * 0.63)


def _badge_width(left: int, size: float) -> float:
    return max(size + 1, width_of(str(left), size - 1, True) + 5) if left else 0


def _chip(painter: QPainter, rect: QRectF, label: str, tone: str, left: int, size: float, radius: float) -> None:
    """A dark badge at its end counts the turns or rounds that are left."""
    rounded(painter, rect, theme.tone(tone), radius)
    badge = _badge_width(left, size)
    write(painter, rect.adjusted(3, 0, -3 - badge, 0), label, size, INK, True)
    if left:
        disc = QRectF(rect.right() - badge - 4.5, rect.top() + 2, badge + 2.5, rect.height() - 4)
        rounded(painter, disc, INK)
        write(painter, disc, str(left), size - 1, BOARD.text, True)
