"""A column of controls in the GM's panel, each of which emits one ruling."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLayout, QWidget

from dicebeast.battle.rulings import Ruling
from dicebeast_desktop.widgets import button, clear, column, label, named, row, tick_box
from dicebeast_desktop.widgets.tab_order import controls_in

_TICK_WIDTH = 24


class ControlColumn(QWidget):
    """A column of controls, which are made afresh for each creature and each step."""

    ruled = Signal(object)  # a Ruling

    def __init__(self) -> None:
        super().__init__()
        self._width = 0
        self.body = column(spacing=6)
        self.body.setContentsMargins(0, 0, 2, 0)
        self.setLayout(self.body)

    def refill(self, fill: Callable[[], None], width: int) -> None:
        """Keeps the keyboard on the control that had it, and the panel where it was scrolled to."""
        self._width = width
        focus = self.window().focusWidget()
        held = next((_name_of(each) for each in controls_in(self.body) if each is focus), None)
        if held:
            self.setFocus()
        clear(self.body)
        fill()
        _show_all(self.body)
        for each in controls_in(self.body):
            if _name_of(each) == held:
                each.setFocus()

    def on_click(self, ruling: Ruling) -> Callable[[], None]:
        return lambda: self.ruled.emit(ruling)

    def heading(self, text: str) -> None:
        self.body.addSpacing(6)
        self.body.addWidget(label(text, "help", wrap=True))

    def stepper(
        self, name: str, middle: QWidget, value: int, ruling: Callable[[int], Ruling], lead: QWidget | None = None
    ) -> None:
        """A number between − and +. `lead` stands before them in place of the name."""
        less = named(button("−", self.on_click(ruling(value - 1)), "way"), f"Lower {name}")
        more = named(button("+", self.on_click(ruling(value + 1)), "way"), f"Raise {name}")
        line = row(less, middle, more, spacing=4)
        line.insertWidget(0, lead or label(name, wrap=True), 1)
        self.body.addLayout(line)

    def tick(self, text: str, help: str, on: bool, ruling: Ruling, share: float = 1) -> QCheckBox:
        """A tick box that takes at most this share of the column's width."""
        shown = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(self._width * share) - _TICK_WIDTH)
        box = tick_box(shown, text, on, help if shown == text else f"{text}\n{help}")
        box.clicked.connect(lambda: self.ruled.emit(ruling))
        return box

    def add_ticks(self, ticks: list[QCheckBox]) -> None:
        """Adds tick boxes, in two columns if they fit side by side."""
        widths = [self.fontMetrics().horizontalAdvance(tick.text()) + _TICK_WIDTH for tick in ticks]
        columns = 2 if max(widths[::2], default=0) + max(widths[1::2], default=0) + 8 < self._width else 1
        grid = QGridLayout()
        grid.setHorizontalSpacing(8)
        grid.setVerticalSpacing(4)
        for number, tick in enumerate(ticks):
            grid.addWidget(tick, *divmod(number, columns))
        self.body.addLayout(grid)


def figure(text: str) -> QWidget:
    """The number in the middle of a stepper."""
    made = label(text)
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    made.setFixedWidth(36)
    return made


def _name_of(control: QWidget) -> str:
    return control.accessibleName() or str(control.property("text"))


def _show_all(layout: QLayout) -> None:
    """Shows the new controls at once. Qt would show them later, when the empty panel had scrolled to its top."""
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        if widget := item.widget():
            widget.show()
        elif inner := item.layout():
            _show_all(inner)
