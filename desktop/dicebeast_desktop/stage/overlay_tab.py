"""The panel's Overlay tab: starting the server, and its addresses."""

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QDesktopServices

from dicebeast_desktop.stage.controller import StreamController
from dicebeast_desktop.stage.overlay import PARTS
from dicebeast_desktop.stage.served_tab import ServedTab
from dicebeast_desktop.widgets import button, column, label, row

_SOUND_ADVICE = (
    "In OBS, add a Browser source with this URL and tick “Control audio via OBS”. "
    "While it is connected, Dicebeast itself is silent, so nothing is heard twice."
)


class OverlayTab(ServedTab):
    WHICH = "Show"

    def __init__(self, stream: StreamController) -> None:
        endings = {title: ending for title, (ending, _) in PARTS.items()}
        super().__init__(stream.overlay, endings)
        self._overlay = stream.overlay
        self._test = button("Test roll", self._overlay.roll_a_test, help="Rolls a die on the overlay alone.")
        self._look = button("Open in a browser", lambda: QDesktopServices.openUrl(QUrl(self.address.text())))
        about = "Puts the battle in OBS: pick what to show, and copy its address. Only this computer can open it."
        buttons = row(self.switch, self._test, self._look, None)
        self.setLayout(column(label(about, "muted", wrap=True), buttons, self.state, self.form, None, spacing=14))
        self._watch = QTimer(self, interval=500)
        self._watch.timeout.connect(self._show_viewers)
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        part, size = PARTS[self.which.currentText()]
        seen = f"In OBS, add a Browser source of {size} and paste this as its URL."
        self.advice.setText(_SOUND_ADVICE if part == "sound" else seen)
        for control in (self._test, self._look):
            control.setEnabled(self._overlay.running)
        if self._overlay.running:
            self._watch.start()
            self._show_viewers()
        else:
            self._watch.stop()

    def _show_viewers(self) -> None:
        watched = "OBS or a browser is showing it" if self._overlay.viewers else "Nothing is showing it yet"
        heard = " Sound plays there, and not here." if self._overlay.sound else ""
        self.say(f"The overlay is on. {watched}.{heard}", "good")
