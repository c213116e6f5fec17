"""The panel's Overlay tab: starting the server, and its addresses."""

from functools import partial

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QMessageBox, QSpinBox, QWidget

from dicebeast.errors import DicebeastError
from dicebeast_desktop.stage.controller import StreamController
from dicebeast_desktop.stage.overlay import PARTS
from dicebeast_desktop.widgets import button, column, label, message, named, row, set_role

_SOUND_ADVICE = (
    "In OBS, add a Browser source with this URL and tick “Control audio via OBS”. "
    "While it is connected, Dicebeast itself is silent, so nothing is heard twice."
)


class OverlayTab(QWidget):
    def __init__(self, stream: StreamController) -> None:
        super().__init__()
        self._overlay, self._settings = stream.overlay, stream.controller.settings
        self._switch = button("", self._toggle, "primary")
        self._test = button("Test roll", self._overlay.roll_a_test, help="Rolls a die on the overlay alone.")
        self._look = button("Open in a browser", lambda: QDesktopServices.openUrl(QUrl(self._address.text())))
        self._state = label(wrap=True)
        self._part = named(QComboBox(), "Part to show")
        self._part.addItems(list(PARTS))
        self._part.currentTextChanged.connect(self._show_address)
        self._address = named(QLineEdit(readOnly=True), "Address")
        self._copy = button("Copy address", self._copy_address)
        self._advice = label(role="help", wrap=True)
        self._port = named(QSpinBox(minimum=1024, maximum=65535), "Port")
        self._port.setKeyboardTracking(False)
        self._port.setValue(self._settings.overlay_port)
        self._port.valueChanged.connect(self._keep_port)
        self._renew = button("Make a new address…", self._ask_to_renew, help="The old one stops working.")
        form = QFormLayout(verticalSpacing=8, horizontalSpacing=14)
        form.addRow(label("Show"), self._part)
        form.addRow(label("Address"), row(self._address, self._copy))
        form.addRow(label(), self._advice)
        form.addRow(label("Port"), row(self._port, None, self._renew))
        form.addRow(label(), label("Change the port only if Dicebeast says that it is taken.", "help", wrap=True))
        about = "A transparent page for OBS. Only this computer can reach it."
        buttons = row(self._switch, self._test, self._look, None)
        self.setLayout(column(label(about, "muted", wrap=True), buttons, self._state, form, None, spacing=14))
        self._watch = QTimer(self, interval=500)
        self._watch.timeout.connect(self._show_viewers)
        self._overlay.toggled.connect(self._refresh)
        self._refresh()

    def _toggle(self) -> None:
        if self._overlay.running:
            self._overlay.stop()
            return
        self._port.interpretText()
        try:
            self._overlay.start()
        except DicebeastError as error:
            self._say(str(error), "error")

    def _keep_port(self, port: int) -> None:
        self._settings.overlay_port = port
        self._refresh()

    def _copy_address(self) -> None:
        QGuiApplication.clipboard().setText(self._address.text())
        self._copy.setText("Copied")
        QTimer.singleShot(1500, self._copy, partial(self._copy.setText, "Copy address"))

    def _ask_to_renew(self) -> None:
        box = message(self, "Make a new address?", "You will have to paste it into each of your Browser sources.")
        box.addButton("Make a new address", QMessageBox.ButtonRole.AcceptRole).clicked.connect(self._renew_token)

    def _renew_token(self) -> None:
        self._settings.overlay_token = ""
        self._show_address()

    def _show_address(self) -> None:
        part, size = PARTS[self._part.currentText()]
        self._address.setText(self._overlay.address(part))
        self._address.setCursorPosition(0)
        seen = f"In OBS, add a Browser source of {size} and paste this as its URL."
        self._advice.setText(_SOUND_ADVICE if part == "sound" else seen)

    def _show_viewers(self) -> None:
        watched = "OBS or a browser is showing it" if self._overlay.viewers else "Nothing is showing it yet"
        self._say(
            f"The overlay is on. {watched}." + " Sound plays there, and not here." * bool(self._overlay.sound), "good"
        )

    def _say(self, text: str, role: str) -> None:
        self._state.setText(text)
        set_role(self._state, role)

    def _refresh(self) -> None:
        running = self._overlay.running
        self._switch.setText("Stop overlay" if running else "Start overlay")
        for control in (self._test, self._look):
            control.setEnabled(running)
        for setting in (self._port, self._renew):
            setting.setEnabled(not running)
        self._show_address()
        if running:
            self._watch.start()
            self._show_viewers()
        else:
            self._watch.stop()
            self._say("The overlay is off.", "muted")
