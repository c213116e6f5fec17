"""The first page. It imports none of the engine's heavy parts, so that it paints at once."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QShowEvent
from PySide6.QtWidgets import QFrame, QLabel, QWidget

import dicebeast_resources
from dicebeast.systems import SYSTEMS
from dicebeast_desktop.settings import Settings
from dicebeast_desktop.widgets import button, clear, column, frame, label, named, row, scrolling


class Welcome(QWidget):
    """The page shown with no campaign open: try a battle, make a campaign or open one."""

    try_wanted = Signal(str)  # a system's id
    new_wanted = Signal()
    open_wanted = Signal()
    recent_wanted = Signal(object)  # a Path

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._recent = row()
        first = next(iter(SYSTEMS))
        starts = (
            button("Try a battle", lambda: self.try_wanted.emit(first), "primary", "Three against three, ready to go."),
            button("New campaign…", self.new_wanted.emit),
            button("Open…", self.open_wanted.emit),
        )
        for start in starts:
            start.setMinimumSize(170, 46)
        page = column(
            None,
            _centred(label("Dicebeast", "hero")),
            _centred(label("Tabletop monster battles, with the arithmetic done for you.", "muted")),
            14,
            row(None, *starts, None, spacing=10),
            6,
            row(None, self._recent, None),
            16,
            row(None, *map(self._system_card, SYSTEMS), None, spacing=12),
            None,
            margin=20,
        )
        self.setLayout(column(scrolling(page)))

    def showEvent(self, event: QShowEvent) -> None:
        clear(self._recent)
        recent = self._settings.recent_campaigns()[:4]
        if recent:
            self._recent.addWidget(label("Carry on with", "muted"))
        for path in recent:
            self._recent.addWidget(self._recent_button(path))

    def _recent_button(self, path: Path) -> QWidget:
        name = self.fontMetrics().elidedText(path.stem, Qt.TextElideMode.ElideMiddle, 220)
        return named(button(name, lambda: self.recent_wanted.emit(path), help=str(path)), path.stem)

    def _system_card(self, system: str) -> QFrame:
        name, _, blurb = SYSTEMS[system]
        die = _centred(QLabel())
        picture = QIcon(str(dicebeast_resources.ROOT / "icon" / "systems" / f"{system}.png"))
        die.setPixmap(picture.pixmap(QSize(84, 84), self.devicePixelRatioF()))
        play = button(f"Try {SYSTEMS[system].in_a_sentence}", lambda: self.try_wanted.emit(system), "face")
        about = _centred(label(blurb, "help", wrap=True))
        card = frame(column(die, _centred(label(name, "heading")), about, None, 4, play, margin=12))
        card.setFixedWidth(190)
        return card


def _centred(text: QLabel) -> QLabel:
    text.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
    return text
