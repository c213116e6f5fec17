"""The base of the charts."""

from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QToolTip, QWidget

from dicebeast_desktop.widgets import tip


class Chart(QWidget):
    """A chart says its figures to screen readers, and in a tooltip: `explain` gives that for a point."""

    def __init__(self, name: str, description: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAccessibleDescription(description)

    def explain(self, spot: QPoint) -> str:
        raise NotImplementedError

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), tip(self.explain(event.pos())), self)
            return True
        return super().event(event)
