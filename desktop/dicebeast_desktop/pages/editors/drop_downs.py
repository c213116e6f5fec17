"""Drop-down lists: a plain one, and one of the campaign's types."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox

from dicebeast.campaign.edits import Edit
from dicebeast.content.records import TypeChart
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.painting import swatch


class DropDown(QComboBox):
    """A drop-down that can be narrow, and that the mouse wheel does not change."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(3)
        self.setMaxVisibleItems(20)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Ignores the wheel, so that scrolling down a form does not change the value."""
        event.ignore()

    def choose(self, value: object) -> None:
        self.setCurrentIndex(self.findData(value))


class TypeDropDown(DropDown):
    """The types of the chart. `nothing` names the choice of no type, where there is one."""

    def __init__(self, controller: CampaignController, nothing: str = "") -> None:
        super().__init__()
        self._controller, self._nothing = controller, nothing
        self._fill()
        controller.changed.connect(self._follow)

    def choose(self, value: object) -> None:
        if value and self.findData(value) < 0:
            self.addItem(swatch(str(value)), str(value), value)
        super().choose(value)

    def _fill(self) -> None:
        self.clear()
        if self._nothing:
            self.addItem(self._nothing, "")
        for name in self._controller.campaign.one(TypeChart).types:
            self.addItem(swatch(name), name, name)

    def _follow(self, edit: Edit) -> None:
        if TypeChart.kind in edit.kinds:
            chosen = self.currentData()
            self._fill()
            self.setCurrentIndex(max(0, self.findData(chosen)))
