"""The sidebar's button that turns all sound off and on."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QPushButton

from dicebeast_desktop.settings import Settings
from dicebeast_desktop.shell.page_icons import speaker_icon
from dicebeast_desktop.widgets import tip


class MuteButton(QPushButton):
    """The speaker button. It is on every page, so that silence is always one click away."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.setProperty("role", "quiet")
        self.setStyleSheet("padding: 4px;")
        self.setIconSize(QSize(18, 18))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._toggle)
        settings.changed.connect(self._refresh)
        self._refresh()

    def _toggle(self) -> None:
        self._settings.muted = not self._settings.muted

    def _refresh(self) -> None:
        muted = self._settings.muted
        self.setIcon(speaker_icon(muted))
        self.setAccessibleName("Turn sound on" if muted else "Mute")
        self.setToolTip(tip("Sound is off. Click to turn it on." if muted else "Sound is on. Click to mute."))
