"""The controls of a server on this computer: starting it, its addresses, its port and its token."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QMessageBox, QSpinBox, QWidget

from dicebeast.errors import DicebeastError
from dicebeast_desktop.stage.local_service import LocalService
from dicebeast_desktop.widgets import button, label, message, named, row, set_role


class ServedTab(QWidget):
    """A subclass lays out `switch`, `state` and `form`, and then calls `refresh`."""

    WHICH: str  # the label of the list of addresses

    def __init__(self, server: LocalService[Any], endings: Mapping[str, str]) -> None:
        """`endings` has the end of each address by what it is for."""
        super().__init__()
        self._server, self._endings = server, endings
        self.switch = button("", self._toggle)
        self.state = label(wrap=True)
        self.which = named(QComboBox(), self.WHICH)
        self.which.addItems(list(endings))
        self.which.currentTextChanged.connect(self.refresh)
        self.address = named(QLineEdit(readOnly=True), "Address")
        self.advice = label(role="help", wrap=True)
        self._copy = button("Copy address", self._copy_address)
        self._port = named(QSpinBox(minimum=1024, maximum=65535), "Port")
        self._port.setToolTip("Change it only if Dicebeast says that it is taken.")
        self._port.setKeyboardTracking(False)
        self._port.setValue(server.port)
        self._port.valueChanged.connect(server.set_port)
        self._port.valueChanged.connect(self.refresh)
        self._renew = button("Make a new address…", self._ask_to_renew, help="The old one stops working.")
        self.form = QFormLayout(verticalSpacing=8, horizontalSpacing=14)
        self.form.addRow(label(self.WHICH), self.which)
        self.form.addRow(label("Address"), row(self.address, self._copy))
        self.form.addRow(label(), self.advice)
        self.form.addRow(label("Port"), row(self._port, None, self._renew))
        server.toggled.connect(self.refresh)

    def refresh(self) -> None:
        running = self._server.running
        self.switch.setText(f"{'Stop' if running else 'Start'} {self._server.NAME}")
        set_role(self.switch, "" if running else "primary")
        for setting in (self._port, self._renew):
            setting.setEnabled(not running)
        self.address.setText(self._server.address(self._endings[self.which.currentText()]))
        self.address.setCursorPosition(0)
        self.say(f"The {self._server.NAME} is {'on' if running else 'off'}.", "good" if running else "muted")

    def say(self, text: str, role: str) -> None:
        self.state.setText(text)
        set_role(self.state, role)

    def _toggle(self) -> None:
        if self._server.running:
            self._server.stop()
        else:
            self._start()

    def _start(self) -> None:
        self._port.interpretText()
        try:
            self._server.start()
        except DicebeastError as error:
            self.say(str(error), "error")

    def _copy_address(self) -> None:
        self._start()  # OBS never retries an address that was dead when it was pasted
        QGuiApplication.clipboard().setText(self.address.text())
        self._copy.setText("Copied")
        QTimer.singleShot(1500, self._copy, partial(self._copy.setText, "Copy address"))

    def _ask_to_renew(self) -> None:
        cost = "You will have to paste it wherever you used the old one."
        box = message(self, "Make a new address?", cost, question=True)
        renew = box.addButton("Make a new address", QMessageBox.ButtonRole.AcceptRole)
        renew.clicked.connect(self._server.renew_token)
        renew.clicked.connect(self.refresh)
