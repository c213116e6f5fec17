"""The number boxes of the aftermath and of rewards."""

from collections.abc import Callable

from PySide6.QtWidgets import QSpinBox

from dicebeast_desktop.widgets import named

MOST_MONEY = 10**7
MOST_AWARD = 10**6

Put = Callable[[int], object]


def number_box(name: str, bounds: tuple[int, int], value: int, put: Put | None = None, suffix: str = "") -> QSpinBox:
    box = named(QSpinBox(minimum=bounds[0], maximum=bounds[1], suffix=suffix), name)
    box.setValue(value)
    metrics = box.fontMetrics()
    box.setFixedWidth(max(6 * metrics.height(), metrics.horizontalAdvance(2 * suffix) + 2 * metrics.height()))
    if put:
        box.valueChanged.connect(lambda number: put(number))
    return box


def gain_box(name: str, bounds: tuple[int, int], value: int, put: Put | None = None) -> QSpinBox:
    """A number box that shows its sign."""
    box = number_box(name, bounds, value, put)
    box.setPrefix("+" * (value >= 0))
    box.valueChanged.connect(lambda number: box.setPrefix("+" * (number >= 0)))
    return box
