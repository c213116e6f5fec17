"""Chips, bars and portraits, drawn alike on screen and on paper."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from dicebeast.battle.view_model import Chip, Look
from dicebeast_desktop.scene.board.painting import SMOOTH, rounded
from dicebeast_desktop.scene.portraits import Pictures, portrait
from dicebeast_desktop.scene.rasterise import paint_shapes
from dicebeast_desktop.show.chips import chip_row
from dicebeast_desktop.show.drawing import Group
from dicebeast_desktop.show.geometry import Box, Matrix
from dicebeast_desktop.widgets import theme, tip
from dicebeast_desktop.widgets.theme import Colours


def prepare(painter: QPainter) -> None:
    painter.setRenderHints(SMOOTH)
    painter.setPen(Qt.PenStyle.NoPen)


def painter_on(widget: QWidget) -> QPainter:
    painter = QPainter(widget)
    prepare(painter)
    return painter


def draw_chips(painter: QPainter, line: QRectF, chips: Sequence[Chip], centred: bool = False) -> float:
    """Draws a row of chips, and returns the x at which the last one ends."""
    end = line.left()
    for chip in chip_row(chips, Box(line.x(), line.y(), line.width(), line.height()), centred=centred) if chips else ():
        paint_shapes(painter, (Group(chip.drawing.shapes, Matrix().moved(chip.box.cx, chip.box.cy)),))
        end = chip.box.right
    return end


def draw_bar(painter: QPainter, line: QRectF, share: float, fill: str, colours: Colours) -> None:
    rounded(painter, line, colours.line)
    if share > 0:
        rounded(painter, QRectF(line.x(), line.y(), max(line.height(), share * line.width()), line.height()), fill)


def health_colour(share: float, colours: Colours) -> str:
    return colours.good if share > 0.5 else colours.accent if share > 0.2 else colours.bad


def draw_portrait(painter: QPainter, square: QRectF, look: Look, pictures: Pictures, ratio: float = 0) -> None:
    """Draws a portrait on a disc of its first type's colour."""
    disc = theme.tone(look.types[0] if look.types else "neutral")
    disc.setAlphaF(0.22)
    rounded(painter, square, disc, square.width())
    painter.setBrush(Qt.BrushStyle.SolidPattern)  # or a PDF would give the portrait the disc's transparency
    drawn = portrait(look, round(square.width()), ratio or painter.device().devicePixelRatioF(), pictures)
    painter.drawPixmap(square, drawn, QRectF(drawn.rect()))


class ChipLine(QWidget):
    """A widget that shows one row of chips."""

    def __init__(self, centred: bool = False) -> None:
        super().__init__()
        self._centred = centred
        self._chips: Sequence[Chip] = ()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_chips(self, chips: Sequence[Chip]) -> None:
        self._chips = chips
        self.setFixedHeight(self.fontMetrics().height() + 2)
        self.setVisible(bool(chips))
        self.setAccessibleName(", ".join(chip.label for chip in chips))
        self.setToolTip(tip("\n".join(f"{chip.label}: {chip.help}" for chip in chips if chip.help)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painter_on(self) as painter:
            draw_chips(painter, QRectF(self.rect()), self._chips, self._centred)
