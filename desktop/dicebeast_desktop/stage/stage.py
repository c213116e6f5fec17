"""The Stage: a window with the audience's board and nothing else."""

from dataclasses import replace

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QHideEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QScreen, QShowEvent
from PySide6.QtWidgets import QWidget

from dicebeast_desktop.scene.portraits import Pictures
from dicebeast_desktop.scene.script_view import PlayingView
from dicebeast_desktop.settings import Settings
from dicebeast_desktop.show.dice.free_roll import card_script
from dicebeast_desktop.show.posters import Scene
from dicebeast_desktop.show.thrown_dice import dice_colour
from dicebeast_desktop.stage.audience_screen import AudienceScreen
from dicebeast_desktop.stage.posters import Poster
from dicebeast_desktop.stage.qr_code import InvitationCard

# OBS finds the window by this, so it never changes and shares no word with the main window's.
TITLE = "Audience Stage"
FULL_SCREEN = "Full screen"
SIZES = {"720p": QSize(1280, 720), "1080p": QSize(1920, 1080)}
BACKGROUNDS = {"The battle's backdrop": None, "Green": "#00ff00", "Blue": "#0000ff", "Magenta": "#ff00ff"}
_INSET = QPoint(40, 60)  # leaves the title bar within reach
_FREE_ROLL_SHARE = 0.52  # of the picture's width and height
_NO_LIMIT = QSize(2**24 - 1, 2**24 - 1)


class Stage(QWidget):
    """The audience's window. It has no parent, so that it stays up when the GM's window is minimised."""

    toggled = Signal()

    def __init__(self, audience: AudienceScreen, pictures: Pictures, settings: Settings) -> None:
        super().__init__()
        self._audience, self._settings = audience, settings
        self._key: QColor | None = None
        self.board = audience.board
        self.board.setParent(self)
        self.board.setMinimumSize(0, 0)
        self.poster = Poster(pictures, self)
        self.free_roll = PlayingView(parent=self)
        self.free_roll.hide()
        self.invitation = InvitationCard(self)
        self.setWindowTitle(TITLE)
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint, False)
        audience.changed.connect(self._refresh)
        audience.free_roll_changed.connect(self._show_free_roll)
        settings.changed.connect(self._refresh)
        self._refresh()

    def open(self) -> None:
        """Or, if it is open, moves it to the size and display that are now chosen."""
        size, screen = SIZES.get(self._settings.stage_size), self._display()
        misplaced = self.isFullScreen() or self.screen() is not screen
        if self.isFullScreen():
            self.showNormal()
        self.setScreen(screen)
        if size is None:
            self.setMinimumSize(0, 0)
            self.setMaximumSize(_NO_LIMIT)
            self.setGeometry(screen.geometry())
            self.showFullScreen()
        else:
            self.setFixedSize(size / screen.devicePixelRatio())  # a capture counts real pixels
            if misplaced:
                self.move(screen.availableGeometry().topLeft() + _INSET)
            self.showNormal()
        self.raise_()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isFullScreen():
            self._settings.stage_size = "720p"
            self.open()

    def resizeEvent(self, event: QResizeEvent) -> None:
        picture = QRect(self.rect().topLeft(), QSize(16, 9).scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
        picture.moveCenter(self.rect().center())
        self.board.setGeometry(picture)
        self.poster.setGeometry(picture)
        card = QRect(QPoint(), picture.size() * _FREE_ROLL_SHARE)
        card.moveCenter(picture.center())
        self.free_roll.setGeometry(card)
        self.invitation.place_in(picture)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), Qt.GlobalColor.black if self._key is None else self._key)

    def showEvent(self, event: QShowEvent) -> None:
        self.toggled.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self.toggled.emit()

    def _display(self) -> QScreen:
        return next((s for s in self.screen().virtualSiblings() if s.name() == self._settings.display), self.screen())

    def _show_free_roll(self) -> None:
        roll = self._audience.free_roll
        self.free_roll.setVisible(roll is not None)
        if roll:
            self.free_roll.setAccessibleName(roll.heading)
            staging = self.board.staging
            staging = replace(staging, tray_colour=dice_colour(staging.tray_colour, staging.key_colour))
            self.free_roll.play(card_script(roll, staging), self._settings.speed)

    def _refresh(self) -> None:
        scene, colour = self._audience.scene, BACKGROUNDS.get(self._settings.background)
        if (key := QColor(colour) if colour else None) != self._key:
            self._key = key
            self.board.set_key_colour(key)
            self.update()
        view = self.board.view if scene in (Scene.VERSUS, Scene.VICTORY) else None
        self.poster.set_key_colour(key)
        self.poster.present(scene, view, self._settings.hold_words, self.board.staging)
        self.board.setVisible(scene is Scene.BOARD)
        self.poster.setVisible(scene is not Scene.BOARD)
