"""The order in which the Tab key visits controls."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget


def tab_as_laid_out(widget: QWidget) -> None:
    """Makes Tab visit a widget's controls in the layout's order, and not in the order they were made."""
    for control, following in pairwise(controls_in(widget.layout())):
        QWidget.setTabOrder(control, following)


def controls_in(layout: QLayout | None) -> Iterator[QWidget]:
    for item in filter(None, map(layout.itemAt, range(layout.count())) if layout else ()):
        widget = item.widget()
        yield from _controls_of(widget) if widget else controls_in(item.layout())


def _controls_of(widget: QWidget) -> Iterator[QWidget]:
    if isinstance(widget, QScrollArea) and (inner := widget.widget()):
        widget = inner
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield widget
    elif widget.layout():
        yield from controls_in(widget.layout())
    else:  # it places its children itself
        children = widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        for child in sorted(children, key=lambda child: (child.y(), child.x())):
            yield from _controls_of(child)
