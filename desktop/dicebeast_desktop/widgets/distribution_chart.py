"""A histogram of the chance of each result of a roll."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent

from dicebeast.words import number
from dicebeast_desktop.widgets import theme
from dicebeast_desktop.widgets.chart import Chart
from dicebeast_desktop.widgets.painting import CENTRE, fill, text_size, write

_MOST_BARS = 125
_UNSEEN = 1e-4  # of the likeliest result's chance: a long tail rarer than this would only squeeze the rest


class Bar(NamedTuple):
    """The chance of one result, or of a band of them."""

    results: range
    chance: float


def chance_in_words(chance: float | Fraction) -> str:
    """A percentage to one decimal place. Only the impossible is 0%, and only the certain 100%."""
    if 0 < chance < 0.001:
        return "<0.1%"
    return ">99.9%" if 0.999 < chance < 1 else f"{float(chance):.1%}".replace(".0%", "%")


def bars_of(chances: Mapping[int, float], marked: int | None = None) -> list[Bar]:
    """Bars of equal width, since any others would lie about the shape."""
    if not chances:
        return []
    shown = list(chances)
    if max(shown) - min(shown) >= _MOST_BARS:
        least = max(chances.values()) * _UNSEEN
        shown = [result for result, chance in chances.items() if chance >= least or result == marked]
    low, span = min(shown), max(shown) - min(shown) + 1
    width = -(-span // _MOST_BARS)
    heights = [0.0] * -(-span // width)
    for result, chance in chances.items():
        if 0 <= (place := (result - low) // width) < len(heights):
            heights[place] += chance
    return [Bar(range(low + at * width, low + (at + 1) * width), height) for at, height in enumerate(heights)]


class DistributionChart(Chart):
    """A bar for each result, of which one may be marked."""

    def __init__(self, name: str = "Chance of each result") -> None:
        super().__init__(name, "")
        self.bars: list[Bar] = []
        self._chances: dict[int, float] = {}
        self._marked: int | None = None

    def show_chances(self, chances: Mapping[int, Fraction] | Mapping[int, float], marked: int | None = None) -> None:
        self._chances, self._marked = {result: float(chance) for result, chance in chances.items()}, marked
        self.bars = bars_of(self._chances, marked)
        self.setAccessibleDescription(f"From {number(min(chances))} to {number(max(chances))}" if chances else "")
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(10 * text_size(), 7 * text_size())

    def explain(self, spot: QPoint) -> str:
        plot = self._plot()
        place = int((spot.x() - plot.left()) * len(self.bars) // plot.width())
        if not 0 <= place < len(self.bars):
            return ""
        results, chance = self.bars[place]
        first = number(results[0])
        or_more = sum(each for result, each in self._chances.items() if result >= results[0])
        named = first if len(results) == 1 else f"{first} to {number(results[-1])}"
        return f"{named}: {chance_in_words(chance)}\n{first} or more: {chance_in_words(round(or_more, 12))}"

    def _plot(self) -> QRectF:
        """The bars' area, which is narrower when they are few."""
        em = text_size()
        whole = QRectF(self.rect()).adjusted(1.5 * em, 1.3 * em, -1.5 * em, -1.4 * em)
        spare = max(0, whole.width() - max(1, len(self.bars)) * 4 * em) / 2
        return whole.adjusted(spare, 0, -spare, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.bars:
            return
        colours, em, plot = theme.colours(), text_size(), self._plot()
        small, bold = theme.font(em - 2), theme.font(em - 2, True)
        pitch, tallest = plot.width() / len(self.bars), max(self.bars, key=lambda bar: bar.chance)
        widest = max(QFontMetrics(small).horizontalAdvance(number(self.bars[end].results[0])) for end in (0, -1))
        steps = (step * 10**power for power in count() for step in (1, 2, 5))
        every = next(step for step in steps if step * pitch / len(tallest.results) >= widest + 0.6 * em)
        marked = next((bar for bar in self.bars if self._marked is not None and self._marked in bar.results), None)
        gap = 1 if pitch > 5 else 0.4
        with QPainter(self) as painter:
            painter.fillRect(QRectF(plot.left(), plot.bottom(), plot.width(), 1), QColor(colours.line))
            for place, bar in enumerate(self.bars):
                height = max(1.5, plot.height() * bar.chance / tallest.chance) if bar.chance else 0
                box = QRectF(plot.left() + place * pitch + gap, plot.bottom() - height, pitch - 2 * gap, height)
                fill(painter, box, colours.accent if bar is marked else colours.info, 2)
                line = QRect(round(box.center().x()) - 5 * em, round(plot.bottom()) + 2, 10 * em, em + 2)
                if (tick := bar.results[0] + -bar.results[0] % every) in bar.results:
                    write(painter, line, number(tick), colours.muted, small, CENTRE)
                if bar is marked:
                    line.moveTop(0)
                    painter.fillRect(QRectF(box.center().x() - 0.5, em + 2, 1, box.top() - em), QColor(colours.accent))
                    chance = self._chances.get(self._marked or 0, 0)  # its own, and not its band's
                    write(painter, line, chance_in_words(chance), colours.accent_text, bold, CENTRE)
                elif bar is tallest and not marked:
                    line.moveTop(0)
                    write(painter, line, chance_in_words(bar.chance), colours.muted, small, CENTRE)
