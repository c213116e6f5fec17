"""Text and rounded boxes, for widgets that paint themselves."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QApplication

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter


def text_size() -> int:
    return QApplication.font().pixelSize()


def write(painter: QPainter, box: QRect, text: str, colour: str, font: QFont, align: Qt.AlignmentFlag = LEFT) -> None:
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(box, align, QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width()))


def fill(painter: QPainter, box: QRect | QRectF, colour: QColor | str, radius: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(box, radius, radius)
