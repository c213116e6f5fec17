"""Keeps the overlay's viewers in step with the audience's board."""

import json
from itertools import count
from secrets import token_urlsafe
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from dicebeast.battle.events import Event, Kind
from dicebeast_desktop.scene.portraits import Pictures
from dicebeast_desktop.settings import Settings
from dicebeast_desktop.show.words import floating_words
from dicebeast_desktop.stage.audience_screen import AudienceScreen, Scene
from dicebeast_desktop.stage.overlay_dice import OverlayDice
from dicebeast_desktop.stage.overlay_frame import FloatingText, OverlayFrame

if TYPE_CHECKING:
    from dicebeast_desktop.web.overlay_server import OverlayServer
    from dicebeast_desktop.web.sound_feed import SoundFeed

# What each is called, the end of its address, and a good size for it in OBS.
PARTS = {
    "Everything": ("", "1920 × 1080"),
    "Home side's cards": ("home", "620 × 720"),
    "Away side's cards": ("away", "620 × 720"),
    "Dice": ("dice", "760 × 420"),
    "Latest log lines": ("log", "620 × 320"),
    "Sound": ("sound", ""),
}


class Overlay(QObject):
    """Runs the overlay's server, and publishes a frame whenever the audience's screen changes."""

    toggled = Signal()
    sound_changed = Signal()  # a Sound page has come or gone; emitted from the server's thread

    def __init__(self, audience: AudienceScreen, pictures: Pictures, settings: Settings) -> None:
        super().__init__(audience)
        self._audience, self._pictures, self._settings = audience, pictures, settings
        self._server: OverlayServer | None = None
        self._floating: dict[int, FloatingText] = {}
        self._floating_numbers = count()
        self._dice = OverlayDice(audience)
        # One frame for all that changes in a turn of the event loop.
        self._due = QTimer(self, singleShot=True, interval=0)
        self._due.timeout.connect(self._publish)
        audience.changed.connect(self._due.start)
        settings.changed.connect(self._publish)
        audience.jumped.connect(self._floating.clear)
        audience.board.event_shown.connect(self._float_words)
        self._dice.changed.connect(self._due.start)

    @property
    def running(self) -> bool:
        return self._server is not None

    @property
    def viewers(self) -> int:
        return self._server.viewers if self._server else 0

    @property
    def sound(self) -> "SoundFeed | None":
        """The way to the Sound page, while one is playing."""
        return self._server.sound if self._server and self._server.sound.is_heard else None

    def address(self, part: str = "") -> str:
        return f"http://127.0.0.1:{self._settings.overlay_port}/{self._token()}/{part}"

    def start(self) -> None:
        """Raises a DicebeastError if the port is taken."""
        from dicebeast_desktop.web.overlay_server import OverlayServer

        if not self._server:
            self._server = OverlayServer(self._settings.overlay_port, self._token(), self.sound_changed.emit)
            self._publish()
            self.toggled.emit()

    def stop(self) -> None:
        if self._server:
            self._server.stop()
            self._server = None
            self.toggled.emit()

    def roll_a_test(self) -> None:
        self._dice.roll_a_test()

    def _token(self) -> str:
        if not self._settings.overlay_token:
            self._settings.overlay_token = token_urlsafe(18)
        return self._settings.overlay_token

    def _float_words(self, event: Event) -> None:
        if event.kind is Kind.ACT:
            self._floating.clear()
        elif view := self._audience.board.view:
            text, _, colour = floating_words(event, event.sentence(view.names))
            if text or event.kind is Kind.HURT:
                self._floating[event.target] = FloatingText(
                    next(self._floating_numbers), text, colour, event.kind is Kind.HURT
                )
        self._due.start()

    def _publish(self) -> None:
        if not self._server:
            return
        audience, scene = self._audience, self._audience.scene
        view = None if scene in (Scene.IDLE, Scene.HOLD) else audience.board.view
        frame = OverlayFrame(scene.name.lower(), self._settings.reduced_motion, self._dice.data())
        if view:
            frame.add_battle(view, audience.log, self._floating, self._pictures)
        self._server.publish(json.dumps(frame.data), frame.pictures)
