"""Draws what a system's builder says of a sheet."""

from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QWidget

from dicebeast.content.builder import SheetView, Upgrade
from dicebeast_desktop.widgets import button, clear, column, label, named, row, tip

_TAB = Qt.FocusPolicy.TabFocus
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class SheetTable(QWidget):
    """`show_sheet` draws a SheetView: rows, facts, warnings and buttons. `upgraded` carries a button's new record.

    A row's buttons are named for screen readers and tests as "+ Attack" and "− Attack".
    """

    upgraded = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._body = column(spacing=10)
        self._buttons: dict[str, QPushButton] = {}
        self._outline: object = None
        self._values: list[QLabel] = []
        self._upgrades: dict[str, Upgrade] = {}
        self.setStyleSheet('QPushButton[role="way"] { padding: 2px 7px; }')
        self.setLayout(self._body)

    def show_sheet(self, sheet: SheetView) -> None:
        self._upgrades = {up.label: up for up in sheet.upgrades}
        self._upgrades |= {f"{up.label} {stat.label}": up for stat in sheet.rows for up in stat.upgrades}
        # Mostly only the values change, and new widgets would be slow.
        if _outline(sheet) == self._outline:
            self._refresh(sheet)
        else:
            self._rebuild(sheet)

    def _refresh(self, sheet: SheetView) -> None:
        values = [*(cell for stat in sheet.rows for cell in stat.cells), *(fact for _, fact in sheet.facts)]
        values += [f"⚠ {warning}" for warning in sheet.warnings]
        for shown, text in zip(self._values, values, strict=True):
            shown.setText(text)
        for name, made in self._buttons.items():
            made.setToolTip(tip(self._upgrades[name].help))

    def _rebuild(self, sheet: SheetView) -> None:
        self._outline, self._values = _outline(sheet), []
        focused = next((name for name, made in self._buttons.items() if made.hasFocus()), "")
        if focused:
            self.setFocus()
        self._buttons = {}
        clear(self._body)
        if sheet.rows:
            self._body.addLayout(self._numbers(sheet))
        if sheet.facts:
            self._body.addLayout(self._facts(sheet))
        for warning in sheet.warnings:
            self._values.append(label(f"⚠ {warning}", "warning", wrap=True))
            self._body.addWidget(self._values[-1])
        if sheet.upgrades:
            self._body.addLayout(row(*(self._button(up, up.label, "") for up in sheet.upgrades), None))
        # Qt would place them a moment later, and a quick second click would fall between.
        for child in self.findChildren(QWidget):
            if not child.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide):
                child.show()
        self._body.activate()
        self._order_tabs()
        if focused in self._buttons:
            self._buttons[focused].setFocus()

    def _order_tabs(self) -> None:
        """Puts the new buttons in their place in the Tab order, and not at the end of the window's."""
        before = self.previousInFocusChain()
        while before and before is not self and (before.focusProxy() or not before.focusPolicy() & _TAB):
            before = before.previousInFocusChain()
        for first, second in pairwise([before or self, *self._buttons.values()]):
            QWidget.setTabOrder(first, second)

    def _numbers(self, sheet: SheetView) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(3)
        for place, heading in enumerate(sheet.columns, 1):
            grid.addWidget(label(heading, "help"), 0, place, _RIGHT)
            grid.setColumnStretch(place, 1)
        if len(sheet.columns) == 1:  # or its numbers would be far from their labels
            grid.setColumnStretch(3, 3)
        for line, stat in enumerate(sheet.rows, 1):
            grid.addWidget(label(stat.label), line, 0)
            for place, text in enumerate(stat.cells, 1):
                counts = place == len(stat.cells)
                cell = label(text, "" if counts else "muted")
                cell.setStyleSheet("font-weight: 700;" if counts else "")
                self._values.append(cell)
                grid.addWidget(cell, line, place, _RIGHT)
            if stat.upgrades:
                buttons = (self._button(up, f"{up.label} {stat.label}", "way") for up in stat.upgrades)
                grid.addLayout(row(None, *buttons, spacing=4), line, len(sheet.columns) + 1)
        if tallest := max((made.sizeHint().height() for made in self._buttons.values()), default=0):
            for line in range(1, grid.rowCount()):
                grid.setRowMinimumHeight(line, tallest)
        return grid

    def _button(self, upgrade: Upgrade, name: str, role: str) -> QPushButton:
        made = named(button(upgrade.label, role=role, help=upgrade.help), name)
        made.clicked.connect(lambda: self.upgraded.emit(self._upgrades[name].result))
        made.setParent(self)  # so that its size follows this widget's style sheet
        self._buttons[name] = made
        return made

    def _facts(self, sheet: SheetView) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(1, 1)
        for line, (name, fact) in enumerate(sheet.facts):
            grid.addWidget(label(name, "muted"), line, 0, Qt.AlignmentFlag.AlignTop)
            self._values.append(label(fact, wrap=True))
            grid.addWidget(self._values[-1], line, 1)
        return grid


def _outline(sheet: SheetView) -> object:
    """A sheet's structure without its values. While it stays the same, the widgets can be reused."""
    rows = [(stat.label, len(stat.cells), [up.label for up in stat.upgrades]) for stat in sheet.rows]
    facts = [name for name, _ in sheet.facts]
    return sheet.columns, rows, facts, len(sheet.warnings), [up.label for up in sheet.upgrades]
