"""A campaign's Stage and overlay. They last until it closes, whether or not their panel is open."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QObject, Qt
from PySide6.QtGui import QAction, QKeySequence

from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.scene.look import campaign_board
from dicebeast_desktop.scene.sound.speaker import speaker_of
from dicebeast_desktop.stage.audience_screen import AudienceScreen
from dicebeast_desktop.stage.overlay import Overlay
from dicebeast_desktop.stage.remote import Remote
from dicebeast_desktop.stage.stage import Stage
from dicebeast_desktop.widgets import stop_timers

HOLD_KEY, REVEAL_KEY = "Ctrl+Shift+H", "Ctrl+Shift+R"


class StreamController(QObject):
    """Owns the audience's screen, the Stage and the overlay that show it, and the keys and addresses that direct it."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self.controller = controller
        self._speaker = speaker_of(controller)
        pictures = controller.campaign.picture
        self.audience = AudienceScreen(controller, campaign_board(controller), self)
        self.stage = Stage(self.audience, pictures, controller.settings)
        self.overlay = Overlay(self.audience, controller)
        self.remote = Remote(self.audience, controller)
        self.hold_key = self._key(HOLD_KEY, lambda: self.audience.hold(not self.audience.queue.holding))
        self.reveal_key = self._key(REVEAL_KEY, self.audience.reveal)
        self._speaker.follow(self.audience.board, audience=True, music=True)
        self._speaker.follow(self.stage.free_roll, audience=True)
        for signal in (self.stage.toggled, self.overlay.toggled, self.overlay.sound_changed):
            signal.connect(self._route_sound)
        controller.closing.connect(self._close)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.overlay.stop)
            application.aboutToQuit.connect(self.remote.stop)

    def _key(self, key: str, act: Callable[[], object]) -> QAction:
        """An action that the Stage has, and any other window may be given."""
        action = QAction(self, shortcut=QKeySequence(key), shortcutContext=Qt.ShortcutContext.ApplicationShortcut)
        action.setAutoRepeat(False)
        action.triggered.connect(lambda: act())
        self.stage.addAction(action)
        return action

    def keep_secrets(self, **changes: object) -> None:
        """Changes the controls of the battle on show. A replay shows a copy, so the saved battle changes too."""
        if not self.audience.queue.latest:
            return
        battle, live = self.audience.queue.latest.battle, self.controller.battle

        def change() -> None:
            battle.set_controls(**changes)
            if battle is not live:
                saved = live if live and live.id == battle.id else self.controller.campaign.battles.open(battle.id)
                saved.set_controls(**changes)

        self.controller.attempt(change)
        self.audience.redraw()

    def _route_sound(self) -> None:
        self._speaker.route(self.stage.isVisible() or self.overlay.running, self.overlay.sound)

    def _close(self) -> None:
        self.audience.close()
        self.overlay.stop()
        self.remote.stop()
        for key in (self.hold_key, self.reveal_key):
            key.setEnabled(False)  # the next campaign's would be ambiguous until these are deleted
        self.stage.close()
        stop_timers(self.stage)
        self.stage.deleteLater()
        self.deleteLater()


def stream_of(controller: CampaignController) -> StreamController:
    """The campaign's one StreamController, made on first use."""
    return controller.findChild(StreamController) or StreamController(controller)
