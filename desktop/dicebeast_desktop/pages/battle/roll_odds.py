"""The exact odds of the formula in the dice tray, worked out in a thread as it is typed."""

from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from dicebeast.dice.formula import FormulaError, parse
from dicebeast.words import number
from dicebeast_desktop.widgets import column, label
from dicebeast_desktop.widgets.background import TaskRunner
from dicebeast_desktop.widgets.distribution_chart import DistributionChart, chance_in_words

_PAUSE_MS = 150  # so that "100d100" is not worked out at every letter


class _Odds(NamedTuple):
    chances: dict[int, float]
    summary: str = ""


class RollOdds(QWidget):
    """A formula's distribution as a chart and a sentence, with the result that was rolled marked on it."""

    def __init__(self) -> None:
        super().__init__()
        self._text = ""
        self._odds = _Odds({})
        self._rolled: tuple[str, int | None] = ("", None)
        self._chart = DistributionChart()
        self._summary = label(role="help", wrap=True)
        self._summary.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._runner = TaskRunner(self)
        self._runner.failed.connect(lambda reason: self._show(_Odds({}, reason)))
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._work_out)
        self.setLayout(column(self._chart, self._summary, spacing=2))

    def follow(self, text: str) -> None:
        """Shows the odds of this formula, after a pause in the typing."""
        self._text = text
        self._runner.cancel()
        self._show(_Odds({}))
        self._pause.start()

    def mark(self, text: str, value: int | None) -> None:
        """Marks what a formula rolled, while that formula's odds are on show."""
        self._rolled = text, value
        self._show(self._odds)

    def _work_out(self) -> None:
        text = self._text
        self._show(_Odds({}, "Working out the odds…"))
        self._runner.start(lambda _: _odds_of(text), self._show)

    def _show(self, odds: _Odds) -> None:
        self._odds = odds
        chances, summary = odds
        text, value = self._rolled
        marked = value if text == self._text and value in chances else None
        if marked is not None and len(chances) > 1:
            or_more = min(1, sum(chance for result, chance in chances.items() if result >= marked))
            summary += f" · {number(marked)} or more: {chance_in_words(1 if marked == min(chances) else or_more)}"
        self._chart.show_chances(chances, marked)
        self._summary.setText(summary)


def _odds_of(text: str) -> _Odds:
    """A formula's odds. One with a mistake has none; the box where it is typed explains why."""
    try:
        formula = parse(text, allowed=())
    except FormulaError:
        return _Odds({})
    chances = {result: float(chance) for result, chance in formula.distribution().items()}
    if len(chances) == 1:
        return _Odds(chances, f"Always {number(min(chances))}")
    mean = sum(result * chance for result, chance in chances.items())
    average = f"{round(mean, 2) + 0:,.2f}".rstrip("0").rstrip(".").replace("-", "−")
    return _Odds(chances, f"{number(min(chances))} to {number(max(chances))} · average {average}")
