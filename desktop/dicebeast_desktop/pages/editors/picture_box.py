"""A portrait that can be restyled, or take a picture that is dropped on it or chosen."""

from pathlib import Path

from PySide6.QtCore import QElapsedTimer, Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from dicebeast.battle.view_model import Look
from dicebeast.campaign.edits import Edit
from dicebeast.campaign.pictures import picture_id
from dicebeast.content.fields import Named
from dicebeast.content.records import Species, Trainer
from dicebeast.errors import DicebeastError
from dicebeast.exchange.picture_files import SUFFIXES
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.restyle_dialog import RestyleDialog
from dicebeast_desktop.scene.portraits import is_animated, look_for, portrait, read_picture
from dicebeast_desktop.widgets import button, column, message, named, row, theme, tick_box, tip
from dicebeast_desktop.widgets.files import choose_file, dropped_file
from dicebeast_desktop.widgets.painting import fill

_KINDS = f"Pictures ({' '.join(f'*{suffix}' for suffix in SUFFIXES)})"
_FLIP_HELP = "A picture is taken to face left, and is turned towards the foe. Tick this if yours faces right."
_FRAME = 50  # milliseconds


def set_picture(controller: CampaignController, parent: QWidget, record: Named, path: Path) -> None:
    """Gives the record the picture in this file, as one edit, or says why not."""
    try:
        data = read_picture(path)
    except DicebeastError as error:
        message(parent, str(error))
        return
    if current := controller.campaign.find(type(record), record.id):
        picture = picture_id(data)
        controller.apply(
            Edit(f"Change {current.name}'s picture", [current.changed(picture=picture)], pictures={picture: data})
        )


class PictureBox(QWidget):
    """The portrait of the species, creature or trainer given to `show_record`. It saves a change of picture itself."""

    def __init__(self, controller: CampaignController, size: int = 112) -> None:
        super().__init__()
        self.controller = controller
        self._record: Named | None = None
        self._face = named(_Face(controller, size), "Picture")
        self._face.setToolTip(tip("Drop a picture here, or click to choose one: PNG, JPEG, WebP or GIF."))
        self._face.clicked.connect(self._choose)
        self._offer = button("Add picture…", self._choose, "quiet")
        self._clear = button("Clear picture", self._take_away, "quiet", "Go back to the usual portrait.")
        self._restyle = button("Restyle…", self._open_restyle, "quiet", "Change the drawing's body and colours.")
        self._flip = tick_box("Flip in battle", "Flip in battle", False, _FLIP_HELP)
        self._flip.clicked.connect(self._save_flip)
        self.setLayout(column(row(self._face), self._restyle, self._offer, self._flip, self._clear, spacing=2))
        for control in (self._restyle, self._flip, self._clear):
            control.hide()
        self.setAcceptDrops(True)

    def show_record(self, record: Named) -> None:
        self._record = record
        self._face.show_look(look_for(self.controller.campaign, record))
        has_picture = bool(getattr(record, "picture", ""))
        self._clear.setVisible(has_picture)
        self._offer.setVisible(not has_picture)
        self._restyle.setVisible(not has_picture and isinstance(record, Species | Trainer))
        self._flip.setVisible(has_picture)
        self._flip.setChecked(getattr(record, "flip_picture", False))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if dropped_file(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := dropped_file(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self._use(path)

    def _choose(self) -> None:
        choose_file(self, self.controller.settings, "Choose a picture", _KINDS, self._use)

    def _use(self, path: Path) -> None:
        if self._record:
            set_picture(self.controller, self, self._record, path)

    def _open_restyle(self) -> None:
        if isinstance(self._record, Species | Trainer):
            RestyleDialog(self.controller, self, self._record).open()

    def _save_flip(self, flipped: bool) -> None:
        if record := self._record:
            self.controller.apply(Edit(f"Flip {record.name}'s picture", [record.changed(flip_picture=flipped)]))

    def _take_away(self) -> None:
        if self._record:
            self.controller.apply(Edit(f"Clear {self._record.name}'s picture", [self._record.changed(picture="")]))


class _Face(QAbstractButton):
    """The portrait itself, as a button."""

    def __init__(self, controller: CampaignController, size: int) -> None:
        super().__init__()
        self._pictures = controller.campaign.picture
        self._look: Look | None = None
        self._clock = QElapsedTimer()
        self._clock.start()
        self._next_frame = QTimer(self, singleShot=True, interval=_FRAME)
        self._next_frame.timeout.connect(self.update)
        self.setFixedSize(size, size)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_look(self, look: Look | None) -> None:
        self._look = look
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, look = theme.colours(), self._look
        with QPainter(self) as painter:
            fill(painter, self.rect(), colours.accent if self.hasFocus() else colours.hover, 14)
            fill(painter, self.rect().adjusted(1, 1, -1, -1), colours.raised, 13)
            if look is None:
                return
            if look.types:
                glow = theme.tone(look.types[0])
                glow.setAlpha(48)
                fill(painter, self.rect(), glow, 14)
            seconds, ratio = self._clock.elapsed() / 1000, self.devicePixelRatioF()
            painter.drawPixmap(6, 6, portrait(look, self.width() - 12, ratio, self._pictures, seconds=seconds))
        if is_animated(look, self._pictures):
            self._next_frame.start()
