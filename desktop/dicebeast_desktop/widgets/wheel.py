"""Keeps the mouse wheel from changing the numbers and choices that scroll past under it."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QComboBox, QSpinBox, QWidget


class _WheelFilter(QObject):
    """Passes wheel events on to the watched control's parent."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Wheel:
            return False
        event.ignore()
        return True


def ignore_wheel(root: QWidget) -> None:
    passer = _WheelFilter(root)
    for control in (*root.findChildren(QSpinBox), *root.findChildren(QComboBox)):
        control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        control.installEventFilter(passer)
