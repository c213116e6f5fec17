"""The portraits, type chips and stat bars that tables, lists and forms share."""

import time

from PySide6.QtCore import QObject, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QAbstractItemView

from dicebeast.battle.view_model import Look
from dicebeast.content.fields import Named, Sheet
from dicebeast.content.shapes import shapes
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.schema import brief_of
from dicebeast_desktop.scene.portraits import look_for, portrait
from dicebeast_desktop.widgets import theme
from dicebeast_desktop.widgets.painting import CENTRE, fill, text_size, write
from dicebeast_desktop.widgets.picture_cache import PictureCache

_SECONDS_A_FRAME = 0.003
_FULL_MODIFIER = 4


def row_height() -> int:
    return 2 * text_size() + 16


def paint_chips(painter: QPainter, box: QRect, types: tuple[str, ...]) -> None:
    """Paints a chip for each type, one above the other."""
    height = text_size() + 3
    top = box.center().y() + 2 - len(types) * (height + 2) // 2
    for place, name in enumerate(types):
        chip = QRect(box.left(), top + place * (height + 2), box.width(), height)
        fill(painter, chip, theme.tone(name), height / 2)
        write(painter, chip.adjusted(3, 0, -3, 0), name, theme.INK, theme.font(text_size() - 3, True), CENTRE)


def paint_bar(painter: QPainter, box: QRectF, model: type[Sheet], name: str, value: float) -> None:
    """Paints a stat's bar. Thrice its default fills the bar, since its upper bound would leave only a sliver."""
    colours, radius, shape = theme.colours(), box.height() / 2, shapes(model)[name]
    if "inverse" in shape.hints:
        return
    fill(painter, box, colours.line, radius)
    if (shape.low or 0) < 0:
        reach = box.width() / 2 * max(-1, min(1, value / _FULL_MODIFIER))
        bar = QRectF(box.center().x(), box.top(), reach, box.height()).normalized()
        fill(painter, bar, colours.good if value > 0 else colours.bad, 0)
        fill(painter, QRectF(box.center().x() - 0.75, box.top() - 2, 1.5, box.height() + 4), colours.muted, 0)  # zero
        return
    if not value:
        return
    usual = max(10, 3 * (model.model_fields[name].default or 0))
    full = min(usual, shape.high or usual)
    share = max(0, min(1, value / full))
    graded = colours.bad if share < 0.3 else colours.accent if share < 0.6 else colours.good
    # On a small scale a low stat is ordinary, so the colour passes no judgement.
    bar = QRectF(box.left(), box.top(), max(box.height(), box.width() * share), box.height())
    fill(painter, bar, graded if full > 20 else colours.info, radius)


def swatch(type_name: str) -> QIcon:
    dot = QPixmap(48, 48)
    dot.fill(Qt.GlobalColor.transparent)
    with QPainter(dot) as painter:
        fill(painter, QRect(6, 6, 36, 36), theme.tone(type_name), 18)
    return QIcon(dot)


class NamePainter(QObject):
    """Paints a record's portrait and name in a view. New portraits get a few milliseconds of each frame."""

    def __init__(self, controller: CampaignController, view: QAbstractItemView) -> None:
        super().__init__(view)
        self._controller, self._view = controller, view
        self._drawn: PictureCache[QPixmap] = PictureCache(8_000_000)
        self._spent = 0.0
        self._waiting = QRect()
        self._next_frame = QTimer(self, singleShot=True, interval=0)
        self._next_frame.timeout.connect(self._carry_on)

    def paint(self, painter: QPainter, box: QRect, record: Named) -> None:
        colours, size = theme.colours(), text_size()
        box = box.adjusted(6, 2, -4, -2)
        if look := look_for(self._controller.campaign, record):
            side = box.height()
            if pixmap := self._portrait(look, side):
                painter.drawPixmap(box.topLeft(), pixmap)
            else:
                self._waiting = self._waiting.united(QRect(box.left(), box.top(), side, side))
                fill(painter, QRect(box.left() + 8, box.top() + 8, side - 16, side - 16), colours.hover, side / 2 - 8)
            box.setLeft(box.left() + side + 8)
        if sentence := brief_of(record, self._controller.campaign):
            half = box.height() // 2
            write(painter, box.adjusted(0, half, 0, -1), sentence, colours.muted, theme.font(size - 2))
            box.adjust(0, 3, 0, 1 - half)
        write(painter, box, record.name, colours.text, theme.font(size, True))

    def _portrait(self, look: Look, side: int) -> QPixmap | None:
        ratio = self._view.devicePixelRatioF()
        pixmap = self._drawn.get((look, side, ratio))
        if pixmap is None and self._spent < _SECONDS_A_FRAME:
            start = time.perf_counter()
            pixmap = portrait(look, side, ratio, self._controller.campaign.picture)
            self._drawn.put((look, side, ratio), pixmap, pixmap.width() ** 2)
            self._spent += time.perf_counter() - start
            self._next_frame.start()
        return pixmap

    def _carry_on(self) -> None:
        if self._waiting.isValid():
            # The whole column of portraits, in case the view has scrolled since.
            viewport = self._view.viewport()
            viewport.update(self._waiting.left(), 0, self._waiting.width(), viewport.height())
        self._spent, self._waiting = 0.0, QRect()
