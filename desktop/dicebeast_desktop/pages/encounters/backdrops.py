"""The backdrop of an encounter: a poster of the two sides in front of it, and thumbnails to choose it."""

from functools import lru_cache
from typing import get_args

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QWidget

from dicebeast.battle.view_model import Look
from dicebeast.content.encounter import Backdrop
from dicebeast_desktop.scene.portraits import Pictures, portrait
from dicebeast_desktop.scene.rasterise import rasterise
from dicebeast_desktop.show import backdrops
from dicebeast_desktop.widgets import row, theme

_MOST_ON_A_POSTER = 6


def backdrop_picture(name: str, size: QSize, ratio: float = 1.0) -> QPixmap:
    picture = QPixmap.fromImage(_painted(name, size.width(), size.height(), ratio))
    picture.setDevicePixelRatio(ratio)
    return picture


@lru_cache(16)
def _painted(name: str, width: int, height: int, ratio: float) -> QImage:
    drawing = backdrops.backdrop(name, width / height)
    return rasterise(drawing, height * ratio / drawing.box.h)


def _round_off(painter: QPainter, rect: QRectF, radius: float) -> QPainterPath:
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    outline = QPainterPath()
    outline.addRoundedRect(rect, radius, radius)
    painter.setClipPath(outline)
    return outline


class Poster(QWidget):
    """The two sides' portraits facing each other in front of the backdrop."""

    def __init__(self, pictures: Pictures, height: int = 116) -> None:
        super().__init__()
        self._pictures = pictures
        self._backdrop = ""
        self._sides: list[list[Look]] = []
        self._scene: tuple[object, QPixmap] = None, QPixmap()
        self.setFixedHeight(height)

    def show_sides(self, backdrop: str, sides: list[list[Look]]) -> None:
        self._backdrop, self._sides = backdrop, sides
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width, height, ratio = self.width(), self.height(), self.devicePixelRatioF()
        if self._scene[0] != (key := (self._backdrop, width, ratio)):
            self._scene = key, backdrop_picture(self._backdrop, QSize(width, 2 * height), ratio)
        with QPainter(self) as painter:
            _round_off(painter, QRectF(self.rect()), 12)
            painter.drawPixmap(0, -height // 3, self._scene[1])
            for side, looks in enumerate(self._sides):
                shown = looks[:_MOST_ON_A_POSTER]
                stride = min(height * 5 // 7, (width // 2 - height * 6 // 5) // max(1, len(shown) - 1))
                for place, look in reversed(list(enumerate(shown))):
                    size = height * (8 if place else 10) // 11
                    middle = width // 2 + (1 if side else -1) * (height * 4 // 5 + place * stride)
                    figure = portrait(look, size, ratio, self._pictures, faces_left=bool(side))
                    painter.drawPixmap(middle - size // 2, height - size - 3, figure)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.BOARD.window))
            painter.drawEllipse(QPoint(width // 2, height // 2), 24, 24)
            painter.setPen(QColor(theme.BOARD.accent))
            painter.setFont(theme.font(18, bold=True))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, "VS")


class _Thumbnail(QAbstractButton):
    """One backdrop, as a button."""

    def __init__(self, backdrop: str) -> None:
        super().__init__()
        self.backdrop = backdrop
        self._picture = backdrop_picture(backdrop, QSize(176, 120))
        self.setCheckable(True)
        self.setAccessibleName(f"{backdrop.capitalize()} backdrop")
        self.setToolTip(self.accessibleName())
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedSize(52, 36)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            inset = 0 if self.isChecked() else 3
            outline = _round_off(painter, QRectF(self.rect()).adjusted(inset, inset, -inset, -inset), 6)
            painter.drawPixmap(self.rect(), self._picture)
            if self.isChecked():
                colours = theme.colours()
                painter.strokePath(outline, QPen(QColor(colours.text if self.hasFocus() else colours.accent), 6))


class Backdrops(QWidget):
    """A row of thumbnails, from which one backdrop is chosen."""

    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._thumbnails = {name: _Thumbnail(name) for name in get_args(Backdrop)}
        group = QButtonGroup(self)
        for thumbnail in self._thumbnails.values():
            group.addButton(thumbnail)
        group.buttonClicked.connect(lambda thumbnail: self.chosen.emit(thumbnail.backdrop))
        self.setLayout(row(*self._thumbnails.values(), spacing=1))

    def choose(self, backdrop: str) -> None:
        self._thumbnails[backdrop].setChecked(True)
