"""The Lab's bar charts. Each says its figures in a tooltip, and to screen readers."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QSizePolicy

from dicebeast.lab.results import Rate, Result
from dicebeast.lab.trial import MOST_ROUNDS
from dicebeast.words import counted, percent
from dicebeast_desktop.widgets import theme
from dicebeast_desktop.widgets.chart import Chart
from dicebeast_desktop.widgets.painting import CENTRE, fill, text_size, write

RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_MOST_COLUMNS = 40


def margin_of(rate: Rate) -> str:
    low, high = rate.interval
    return f"{100 * low:.1f}–{high:.1%}"


def in_full(rate: Rate) -> str:
    seen = f"{rate.times:,} of {counted(rate.out_of, 'battle')}"
    return f"{seen}.\nAllowing for luck, the true rate is {margin_of(rate)} (95% confidence)."


def draw_face(painter: QPainter, box: QRect, face: QPixmap) -> None:
    """Draws a portrait smoothly scaled; the painter's own scaling would leave it jagged."""
    pixels = round(box.width() * painter.deviceTransform().m11())
    painter.drawPixmap(box, face.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation))


class Bar(NamedTuple):
    """One bar of a RateBars chart."""

    name: str
    rate: Rate
    colour: str = ""  # grey if empty
    face: QPixmap | None = None


class RateBars(Chart):
    """A bar for each rate, with a whisker for its confidence interval. It leaves room for `other_names` too."""

    def __init__(self, name: str, bars: Sequence[Bar], other_names: Sequence[str] = ()) -> None:
        super().__init__(name, ". ".join(f"{bar.name} {percent(bar.rate.share)}" for bar in bars))
        self.bars = bars
        self._names = [*(bar.name for bar in bars), *other_names]
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(26 * text_size(), len(self.bars) * self._pitch())

    def _pitch(self) -> int:
        return 2 * text_size() + (10 if any(bar.face for bar in self.bars) else 0)

    def explain(self, spot: QPoint) -> str:
        bar = self.bars[min(spot.y() // self._pitch(), len(self.bars) - 1)]
        return f"{bar.name}: {in_full(bar.rate)}"

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, em, pitch = theme.colours(), text_size(), self._pitch()
        indent = pitch + 4 if any(bar.face for bar in self.bars) else 0
        longest = max(map(QFontMetrics(theme.font(em)).horizontalAdvance, self._names))
        left, right = min(indent + longest + em, int(0.42 * self.width())), self.width() - 11 * em
        with QPainter(self) as painter:
            for number, bar in enumerate(self.bars):
                top = number * pitch
                if bar.face:
                    draw_face(painter, QRect(0, top + 1, pitch - 2, pitch - 2), bar.face)
                write(painter, QRect(indent, top, left - indent - 6, pitch), bar.name, colours.text, theme.font(em))
                track = QRectF(left, top + (pitch - em) / 2, right - left, em)
                fill(painter, track, colours.hover, 4)
                if bar.rate.times:
                    filled = QRectF(left, track.top(), max(3, track.width() * bar.rate.share), em)
                    fill(painter, filled, bar.colour or colours.muted, 4)
                if 0 < bar.rate.share < 1:
                    _draw_whisker(painter, track, bar.rate)
                share, margin = QRect(right, top, 4 * em, pitch), QRect(right + 4 * em, top, 7 * em, pitch)
                write(painter, share, percent(bar.rate.share), colours.text, theme.font(em, True), RIGHT)
                write(painter, margin, margin_of(bar.rate), colours.muted, theme.font(em - 2), RIGHT)


def _draw_whisker(painter: QPainter, track: QRectF, rate: Rate) -> None:
    low, high = (track.left() + track.width() * share for share in rate.interval)
    middle = track.center().y()
    painter.setPen(QPen(QColor(theme.colours().text), 1.2))
    painter.drawLines([QLineF(low, middle, high, middle), *(QLineF(x, middle - 3, x, middle + 3) for x in (low, high))])


class LengthChart(Chart):
    """How many battles took each number of rounds. Its scales also fit the results that it stands `beside`."""

    def __init__(self, result: Result, *beside: Result) -> None:
        self._median = result.median_rounds
        super().__init__("Battle lengths", f"Half of the battles are over by round {self._median}.")
        self._battles = result.battles
        longest = max(max(each.lengths) for each in (result, *beside))
        self._size = next(size for size in (1, 2, 5, 10) if longest <= size * _MOST_COLUMNS)  # rounds to a column
        self.columns = self._columns_of(result, longest)
        self.tallest = max(100 * max(self._columns_of(each, longest)) / each.battles for each in (result, *beside))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def _columns_of(self, result: Result, longest: int) -> list[int]:
        columns = [0] * max(8, ceil(longest / self._size))
        for rounds, battles in result.lengths.items():
            columns[max(0, rounds - 1) // self._size] += battles
        return columns

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 8 * text_size())

    def _plot(self) -> QRectF:
        em = text_size()
        return QRectF(self.rect()).adjusted(2.8 * em, 1.5 * em, -em, -1.6 * em)

    def explain(self, spot: QPoint) -> str:
        plot = self._plot()
        number = int((spot.x() - plot.left()) * len(self.columns) // plot.width())
        if not 0 <= number < len(self.columns):
            return ""
        last, battles = (number + 1) * self._size, self.columns[number]
        rounds = counted(last, "round") if self._size == 1 else f"{last - self._size + 1}–{last} rounds"
        rounds += ", or unfinished" if last >= MOST_ROUNDS else ""
        return f"{rounds}: {counted(battles, 'battle')} ({percent(battles / self._battles)})"

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, em, plot = theme.colours(), text_size(), self._plot()
        small, pitch = theme.font(em - 3), plot.width() / len(self.columns)
        step = next(step for step in (1, 2, 5, 10, 25) if self.tallest <= 4 * step)
        ceiling = ceil(self.tallest / step) * step
        every = next((n for n in (1, 2, 5, 10) if n * pitch >= 2.2 * em), 20)
        with QPainter(self) as painter:
            for share in range(0, ceiling + 1, step):
                y = round(plot.bottom() - plot.height() * share / ceiling)
                painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), QColor(colours.hover))
                write(painter, QRect(0, y - em, int(plot.left()) - 6, 2 * em), f"{share}%", colours.muted, small, RIGHT)
            for number, battles in enumerate(self.columns):
                left, typical = plot.left() + number * pitch, number == max(0, self._median - 1) // self._size
                height = max(1.5, plot.height() * 100 * battles / self._battles / ceiling) if battles else 0
                column = QRectF(left + 1, plot.bottom() - height, pitch - 2, height)
                fill(painter, column, colours.accent if typical else colours.info, 2)
                if (number + 1) % every == 0:
                    mark = left + pitch * (1 - 0.5 / self._size)  # where the column's last round is
                    under = QRect(int(mark) - 2 * em, int(plot.bottom()) + 2, 4 * em, em + 4)
                    write(painter, under, str((number + 1) * self._size), colours.muted, small, CENTRE)
                if typical:
                    painter.setPen(QPen(QColor(colours.accent_text), 1, Qt.PenStyle.DotLine))
                    painter.drawLine(QLineF(column.center().x(), em + 3, column.center().x(), column.top()))
                    above = QRect(min(int(column.center().x()) - 3 * em, self.width() - 6 * em), 0, 6 * em, em + 2)
                    write(painter, above, f"Typical: {self._median}", colours.accent_text, small, CENTRE)
