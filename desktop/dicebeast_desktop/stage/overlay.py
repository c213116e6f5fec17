"""Keeps the overlay's viewers in step with the audience's board."""

import json
from itertools import count
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal

from dicebeast.battle.events import Event, Kind
from dicebeast.battle.state import NOBODY
from dicebeast.content.stream_look import StreamLook
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.show.posters import Scene
from dicebeast_desktop.show.words import floating_words
from dicebeast_desktop.stage.audience_screen import AudienceScreen
from dicebeast_desktop.stage.local_service import LocalService
from dicebeast_desktop.stage.overlay_frame import FloatingText, OverlayFrame
from dicebeast_desktop.stage.overlay_scripts import OverlayScripts

if TYPE_CHECKING:
    from dicebeast_desktop.web.overlay_server import OverlayServer
    from dicebeast_desktop.web.sound_feed import SoundFeed

# What each is called, the end of its address, and a good size for it in OBS.
PARTS = {
    "The animated board, with its backdrop": ("stage", "1920 × 1080"),
    "The animated board, transparent": ("board", "1920 × 1080"),
    "Cards, dice and log": ("", "1920 × 1080"),
    "Home side's cards": ("home", "620 × 720"),
    "Away side's cards": ("away", "620 × 720"),
    "Turn order": ("order", "620 × 200"),
    "Moves on offer": ("choices", "620 × 420"),
    "Dice": ("dice", "760 × 420"),
    "Latest log lines": ("log", "620 × 320"),
    "Sound": ("sound", ""),
}


class Overlay(LocalService["OverlayServer"]):
    """Runs the overlay's server, and publishes a frame whenever the audience's screen changes."""

    NAME = "overlay"
    sound_changed = Signal()  # a Sound page has come or gone; emitted from the server's thread

    def __init__(self, audience: AudienceScreen, controller: CampaignController) -> None:
        super().__init__(controller.settings, audience)
        self._audience, self._campaign = audience, controller.campaign
        self._floating: dict[int, FloatingText] = {}
        self._floating_numbers = count()
        self._aimed_at = NOBODY  # by a ball
        self._files: dict[str, bytes] = {}  # the user's own that are on show, by id
        self._scripts = OverlayScripts(audience, controller.settings)
        # One frame for all that changes in a turn of the event loop.
        self._due = QTimer(self, singleShot=True, interval=0)
        self._due.timeout.connect(self._publish)
        audience.changed.connect(self._due.start)
        controller.settings.changed.connect(self._publish)
        self.toggled.connect(self._publish)
        audience.jumped.connect(self._forget_events)
        audience.board.event_shown.connect(self._show_event)
        self._scripts.changed.connect(self._due.start)

    @property
    def viewers(self) -> int:
        return self._server.viewers if self._server else 0

    @property
    def sound(self) -> "SoundFeed | None":
        """The way to the Sound page, while one is playing."""
        return self._server.sound if self._server and self._server.sound.is_heard else None

    def roll_a_test(self) -> None:
        self._scripts.roll_a_test()

    def _serve(self, port: int, token: str) -> "OverlayServer":
        from dicebeast_desktop.web.overlay_server import OverlayServer

        return OverlayServer(port, token, self.sound_changed.emit)

    def _show_event(self, event: Event) -> None:
        if event.kind in (Kind.THROW, Kind.MISS, Kind.BREAK_FREE, Kind.CAUGHT):
            self._aimed_at = event.target if event.kind is Kind.THROW else NOBODY
        if event.kind is Kind.ACT:
            self._floating.clear()
        elif view := self._audience.board.view:
            text, _, colour = floating_words(event, event.sentence(view.names))
            if text or event.kind is Kind.HURT:
                self._floating[event.target] = FloatingText(
                    next(self._floating_numbers), text, colour, event.kind is Kind.HURT
                )
        self._due.start()

    def _forget_events(self) -> None:
        self._floating.clear()
        self._aimed_at = NOBODY

    def _publish(self) -> None:
        if not self._server:
            return
        from dicebeast_desktop.web.artwork import look_data

        audience, scene, look = self._audience, self._audience.scene, self._campaign.one(StreamLook)
        view = None if scene in (Scene.IDLE, Scene.HOLD) else audience.board.view
        frame = OverlayFrame(scene.name.lower(), self._settings.reduced_motion, look_data(look), self._campaign.picture)
        if view:
            frame.add_battle(view, audience.log, self._floating, self._aimed_at)
        if view and (menu := audience.board.staging.menu):
            frame.add_menu(menu)
        frame.data |= self._scripts.data()
        drawings = self._scripts.drawings()
        wanted = {name for drawing in drawings.values() for name in drawing.pictures} | {look.font_file}
        self._files = {name: self._files.get(name) or self._campaign.picture(name) or b"" for name in wanted if name}
        self._server.publish(json.dumps(frame.data), frame.pictures | self._files, drawings)
