"""The panel's Stage tab: its size, display and background."""

from collections.abc import Iterator

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from dicebeast_desktop.stage.controller import StreamController
from dicebeast_desktop.stage.stage import BACKGROUNDS, FULL_SCREEN, SIZES
from dicebeast_desktop.widgets import button, column, label, named, row, set_role


class StageTab(QWidget):
    def __init__(self, stream: StreamController) -> None:
        super().__init__()
        self._stage, self._settings = stream.stage, stream.controller.settings
        self._switch = button("", self._toggle)
        self._size, self._display, self._background = QComboBox(), QComboBox(), QComboBox()
        self._size.addItems([*SIZES, FULL_SCREEN])
        self._background.addItems(list(BACKGROUNDS))
        self._background.setCurrentText(self._settings.background)
        form = QFormLayout(verticalSpacing=8, horizontalSpacing=14)
        for title, choice in (("Size", self._size), ("Display", self._display), ("Background", self._background)):
            form.addRow(label(title), named(choice, title))
        self._size.activated.connect(self._place)
        self._display.activated.connect(self._place)
        self._background.textActivated.connect(lambda name: setattr(self._settings, "background", name))
        about = "A window with the board alone, for a projector, a TV or a screen share. For OBS, use the Overlay tab."
        self._health = stream.controller.campaign.system.rules.health
        self._advice = label(role="help", wrap=True)
        parts = label(about, "muted", wrap=True), row(self._switch, None), form, self._advice
        self.setLayout(column(*parts, None, spacing=14))
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        for signal in (self._stage.toggled, application.screenAdded, application.screenRemoved):
            signal.connect(self._refresh)
        stream.controller.settings.changed.connect(self._refresh)
        self._refresh()

    def _toggle(self) -> None:
        if self._stage.isVisible():
            self._stage.close()
        else:
            self._stage.open()

    def _place(self) -> None:
        size, display = self._size.currentText(), self._display.currentData()
        self._settings.stage_size, self._settings.display = size, display
        if self._stage.isVisible():
            self._stage.open()

    def _tips(self) -> Iterator[str]:
        """Only those that the present choices call for."""
        if self._settings.stage_size == FULL_SCREEN:
            yield "To leave full screen, click the Stage and press Esc."
        if BACKGROUNDS.get(self._settings.background):
            yield f"For a chroma key, magenta is safest: {self._health} bars and many portraits are green or blue."
        if self._stage.isVisible():
            yield "A shared Stage freezes while it is minimised, and on a Mac even while it is covered."

    def _refresh(self) -> None:
        self._switch.setText("Close the Stage" if self._stage.isVisible() else "Open the Stage")
        set_role(self._switch, "" if self._stage.isVisible() else "primary")
        self._advice.setText("\n\n".join(self._tips()))
        self._size.setCurrentText(self._settings.stage_size)
        self._display.clear()
        for number, screen in enumerate(QGuiApplication.screens(), 1):
            size = screen.size() * screen.devicePixelRatio()
            self._display.addItem(f"Display {number} ({size.width()} × {size.height()})", screen.name())
        self._display.setCurrentIndex(max(0, self._display.findData(self._settings.display)))
