"""One of the large buttons under the board."""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QEnterEvent,
    QFocusEvent,
    QFontMetricsF,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QPushButton

from dicebeast.battle.state import Action
from dicebeast.battle.view_model import Label
from dicebeast.lab.chances import Distribution
from dicebeast.lab.forecast import Forecast, Line
from dicebeast_desktop.scene.board.painting import fitting
from dicebeast_desktop.widgets import literal, theme, tip

Face = Callable[[int, float], QPixmap]  # draws a creature, at a size and a pixel ratio

_NARROWEST_CHART = 22
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class ChoiceCard(QPushButton):
    """A name, its key, chips, its odds, and what it does or why it cannot be done."""

    noticed = Signal()  # the pointer or the keyboard came to it

    def __init__(
        self, label: Label, aims: Sequence[Action], refusal: str | None = None, face: Face | None = None
    ) -> None:
        super().__init__(literal(label.name))
        self.label = label
        self.aims = aims  # what a click could do: one for each target
        self.key = ""
        self.room_for_chips = bool(label.chips)  # also if a neighbour has some, so that their odds line up
        self.face = face
        self._refusal = refusal
        self.setEnabled(not refusal)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.show_odds(None)

    def show_odds(self, forecast: Forecast | None) -> None:
        self.forecast = forecast
        odds = forecast or Forecast()
        about = "\n".join(filter(None, (self.label.name, self._refusal, self.label.help or self.label.text)))
        self.setToolTip(tip(f"{about}\n\n{odds.details}".strip()))
        self.setAccessibleDescription(
            ". ".join([*(line.text for line in odds.lines), self._refusal or self.label.text])
        )
        self.update()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.noticed.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.noticed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            event.ignore()  # a plain button would take the arrows, which the row of cards wants

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, em, forecast = theme.colours(), self.font().pixelSize(), self.forecast or Forecast()
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        lit = self.isEnabled() and (self.underMouse() or self.hasFocus())
        painter.setPen(QPen(QColor(colours.accent if lit else colours.hover), 2 if lit else 1))
        fill = colours.raised if self.isEnabled() else colours.panel
        painter.setBrush(QColor(colours.hover if self.isDown() else fill))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 10, 10)
        painter.setOpacity(1 if self.isEnabled() else 0.55)

        inner = QRectF(self.rect()).adjusted(11, 6, -10, -4)
        title = QRectF(inner.left(), inner.top(), inner.width(), 1.6 * em)
        if self.face:
            title.setLeft(title.left() + self._draw_face(painter, self.face, inner, em))
        write_elided(painter, title, self.key, em - 1, colours.muted, _RIGHT)
        title.setRight(title.right() - em)
        size = fitting(self.label.name, em + 2, em - 1, title.width())
        write_elided(painter, title, self.label.name, size, colours.text, bold=True)
        inner.setTop(title.bottom() + 1)
        band = QRectF(inner.left(), inner.top(), inner.width(), 1.35 * em)
        left = self._draw_chips(painter, band, em)
        if self.room_for_chips:
            inner.setTop(band.bottom() + 4)
        band.setLeft(max(left if self.room_for_chips else left + 11 * em, band.right() - 6 * em))
        if forecast.hp_lost and band.width() >= _NARROWEST_CHART:
            _draw_histogram(painter, band, forecast.hp_lost)
        self._draw_odds(painter, inner, forecast.lines, em)
        painter.setOpacity(1)  # a grey card's reason must stay easy to read
        self._draw_text(painter, inner, em)

    def _draw_odds(self, painter: QPainter, inner: QRectF, lines: Sequence[Line], em: int) -> None:
        """Draws the odds, and takes their room from the top of `inner`. Any that do not fit share the last line."""
        room = int(inner.height() // (1.15 * em))
        for number, line in enumerate(lines[:room]):
            text = line.text if number < room - 1 else " · ".join(rest.text for rest in lines[number:])
            area = QRectF(inner.left(), inner.top(), inner.width(), 1.15 * em)
            size = fitting(text, em - 2, max(11, em - 4), area.width(), bold=not number)
            write_elided(painter, area, text, size, getattr(theme.colours(), line.colour), bold=not number)
            inner.setTop(area.bottom())

    def _draw_face(self, painter: QPainter, face: Face, inner: QRectF, em: int) -> int:
        """Draws the portrait: in the corner if there is room, or else before the name.

        Returns how far the name moves.
        """
        size = round(min(inner.height() - 3 * em, inner.width() - 10.5 * em, 6 * em))
        roomy = size >= 3 * em
        size = size if roomy else 2 * em - 2
        corner = inner.bottomRight() - QPointF(size, size) if roomy else inner.topLeft() - QPointF(3, 4)
        painter.drawPixmap(corner, face(size, self.devicePixelRatioF()))
        return 0 if roomy else size

    def _draw_chips(self, painter: QPainter, line: QRectF, em: int) -> float:
        """Draws the chips, moving `line` down once if they need a second line. Returns where they end."""
        left, top = line.left(), line.top()
        for chip in self.label.chips:
            width = QFontMetricsF(theme.font(em - 3, True)).horizontalAdvance(chip.label) + 0.85 * em
            if left > line.left() and left + width > line.right() and line.top() == top:
                line.translate(0, line.height() + 2)
                left = line.left()
            pill = QRectF(left, line.top(), min(width, line.right() - left), line.height())
            if pill.width() < min(width, 2 * em):
                break
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.tone(chip.tone))
            painter.drawRoundedRect(pill, line.height() / 2, line.height() / 2)
            write_elided(painter, pill, chip.label, em - 3, theme.INK, Qt.AlignmentFlag.AlignCenter, True)
            left = pill.right() + 4
        return left

    def _draw_text(self, painter: QPainter, area: QRectF, em: int) -> None:
        """Draws as many whole lines as fit. The last is cut short, and the tooltip has the rest."""
        metrics = QFontMetricsF(theme.font(em - 2))
        words, lines = (self._refusal or self.label.text).split(), int(area.height() // metrics.height())
        for number in range(lines):
            count = len(words)
            if number < lines - 1:
                while count > 1 and metrics.horizontalAdvance(" ".join(words[:count])) > area.width():
                    count -= 1
            line = QRectF(area.left(), area.top() + number * metrics.height(), area.width(), metrics.height())
            write_elided(painter, line, " ".join(words[:count]), em - 2, theme.colours().muted)
            words = words[count:]


def write_elided(
    painter: QPainter,
    area: QRectF,
    text: str,
    size: int,
    colour: str,
    align: Qt.AlignmentFlag = _LEFT,
    bold: bool = False,
) -> None:
    painter.setFont(theme.font(size, bold))
    painter.setPen(QColor(colour))
    painter.drawText(
        area, align, painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()))
    )


def _draw_histogram(painter: QPainter, area: QRectF, hp_lost: Distribution) -> None:
    """Draws a grey gauge for the chance of no damage, and then bars from the least damage to the most."""
    wounds = [hp for hp in hp_lost if hp]
    span = wounds[-1] - wounds[0] + 1
    most_bars = max(1, int(area.width() / 4) - 2)
    hp_each = ceil(span / most_bars)  # the same for every bar, or the shape would lie
    bars = [0.0] * ceil(span / hp_each)
    for hp in wounds:
        bars[(hp - wounds[0]) // hp_each] += float(hp_lost[hp])
    step, colours = min(8.0, (area.width() - 7) / len(bars)), theme.colours()
    left = area.right() - step * len(bars)

    def stand(x: float, width: float, share: float, colour: str) -> None:
        height = max(1.5, area.height() * share) if share else 0
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(QRectF(x, area.bottom() - height, width, height), 1, 1)

    painter.setPen(Qt.PenStyle.NoPen)
    # An axis, so that a rare great blow is seen to belong to the chart.
    painter.fillRect(QRectF(left, area.bottom(), area.right() - left - 1, 1), QColor(colours.muted))
    stand(left - 7, 4, 1, colours.hover)
    stand(left - 7, 4, float(hp_lost.get(0, 0)), colours.muted)
    for number, chance in enumerate(bars):
        stand(left + number * step, step - 1, chance / max(bars), colours.accent)
