"""A link as a QR code, in the Invite dialog and on the Stage."""

from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from dicebeast_desktop.widgets import theme

_QUIET = 4  # modules of white that a camera needs around the code


class QrCode(QWidget):
    """Dark on white in either theme, since some cameras read nothing else."""

    caption = ""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.link = ""
        self.setAccessibleName("QR code")

    def show_link(self, link: str) -> None:
        self.link = link
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.link:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor(theme.colours().line), 2, Qt.PenStyle.DashLine))
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 13, 13)
            return
        code, ratio, side = _code(self.link), self.devicePixelRatioF(), self.width()
        size = int(side * ratio) // code.width() * code.width() / ratio  # whole pixels for each module
        margin = round((side - size) / 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(Qt.GlobalColor.white)
            painter.drawRoundedRect(self.rect(), side / 20, side / 20)
            painter.drawImage(QRectF(margin, margin, size, size), code)
            painter.setPen(QColor(theme.INK))
            painter.setFont(theme.font(side / 10, bold=True))
            painter.drawText(QRectF(0, side * 0.93, side, side * 0.17), Qt.AlignmentFlag.AlignCenter, self.caption)


class InvitationCard(QrCode):
    """The invitation on the Stage. It is hidden while it has no link."""

    caption = "Scan to join"

    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage)
        self.hide()

    def show_link(self, link: str) -> None:
        super().show_link(link)
        self.setVisible(bool(link))
        self.raise_()

    def place_in(self, picture: QRect) -> None:
        side, gap = picture.height() * 3 // 10, picture.height() // 30
        tall = side * 23 // 20
        self.setGeometry(picture.center().x() - side // 2, picture.bottom() - tall - gap, side, tall)


@lru_cache(maxsize=4)
def _code(link: str) -> QImage:
    """One pixel for each module, on a clear ground."""
    import segno

    rows = [list(row) for row in segno.make_qr(link, error="m").matrix_iter(border=_QUIET)]
    image = QImage(len(rows), len(rows), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    for y, row in enumerate(rows):
        for x in (x for x, dark in enumerate(row) if dark):
            image.setPixelColor(x, y, QColor(theme.INK))
    return image
