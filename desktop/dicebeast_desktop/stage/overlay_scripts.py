"""The two scripts that the overlay plays: the whole scene, and the dice alone."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from secrets import token_hex

from PySide6.QtCore import QObject, QTimer, Signal

from dicebeast.battle.dice import random_faces
from dicebeast.battle.state import NOBODY
from dicebeast.dice.rolls import Request, Roll
from dicebeast_desktop.settings import Settings
from dicebeast_desktop.show.dice.free_roll import FreeRoll, card_script
from dicebeast_desktop.show.drawing import Drawing
from dicebeast_desktop.show.posters import Scene, poster
from dicebeast_desktop.show.script import Script
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.show.thrown_dice import dice_script
from dicebeast_desktop.show.tracks import Layer
from dicebeast_desktop.show.writer import write_script
from dicebeast_desktop.stage.audience_screen import AudienceScreen
from dicebeast_desktop.stage.overlay_frame import Data

_TEST_ROLL = Request(NOBODY, "Test roll", 20)
_TEST_MS = 5000
_KEPT_SCRIPTS = 4  # a page may still be fetching the drawings of one that has been replaced


class _Playing:
    """What one canvas plays. A script is written once, and a page starts it when its `id` changes."""

    def __init__(self) -> None:
        self.recent: deque[Script] = deque(maxlen=_KEPT_SCRIPTS)
        self._subject: object = None
        self._data: Data = {}

    def data(self, subject: object, write: Callable[[], Script], speed: float, seconds: float = 0) -> Data:
        """`seconds` into it was the time `when`, so that a page which comes late need not play it again."""
        if subject != self._subject:
            self._subject, script = subject, write()
            self.recent.append(script)
            backdrop = sum(track.layer is Layer.BACKDROP for track in script.tracks)  # they come first
            self._data = {"id": token_hex(4), "script": script.data(), "backdrop": backdrop}
            self._data |= {"speed": speed, "seconds": seconds, "when": time.time()}
        return self._data


class OverlayScripts(QObject):
    """Follows the audience's screen. The dice are a test roll, a roll that is on air, or else the battle's."""

    changed = Signal()

    def __init__(self, audience: AudienceScreen, settings: Settings) -> None:
        super().__init__(audience)
        self._audience, self._settings = audience, settings
        self._board, self._dice = _Playing(), _Playing()
        self._test: FreeRoll | None = None
        self._test_showing = QTimer(self, singleShot=True, interval=_TEST_MS)
        self._test_showing.timeout.connect(self.changed)
        self._timeline: object = None
        audience.free_roll_changed.connect(self.changed)
        audience.board.advanced.connect(self._watch_board)

    def roll_a_test(self) -> None:
        self._test = FreeRoll("Dicebeast", [Roll(_TEST_ROLL, random_faces(_TEST_ROLL))])
        self._test_showing.start()
        self.changed.emit()

    def data(self) -> Data:
        """The frame's `board` and `dice`."""
        staging = replace(self._audience.board.staging, key_colour="")
        return {"board": self._scene_data(staging), "dice": self._dice_data(replace(staging, menu=None))}

    def drawings(self) -> dict[str, Drawing]:
        """The drawings of the latest scripts, by digest."""
        return {each.digest: each for script in (*self._board.recent, *self._dice.recent) for each in script.drawings}

    def _scene_data(self, staging: Staging) -> Data:
        board, scene = self._audience.board, self._audience.scene
        if scene is Scene.BOARD and (timeline := board.timeline):
            write = partial(write_script, timeline, staging)
            return self._board.data((timeline, staging), write, staging.speed, board.seconds if board.busy else 0)
        # Play may begin behind the intro, which must not start again for that.
        subject = scene, board.view if scene is Scene.VICTORY else None, self._audience.introductions
        words, staging = self._settings.hold_words, replace(staging, menu=None)
        return self._board.data((subject, words, staging), partial(poster, scene, board.view, words, staging), 1)

    def _dice_data(self, staging: Staging) -> Data | None:
        audience, board, timeline = self._audience, self._audience.board, self._audience.board.timeline
        if free := self._test if self._test_showing.isActive() else audience.free_roll:
            data = self._dice.data((free, id(free)), partial(card_script, free, staging), staging.speed)
            return data | {"said": free.said, "free": True}
        if audience.scene is Scene.BOARD and timeline and timeline.handfuls:
            write = partial(dice_script, timeline.handfuls, timeline.after, staging)
            data = self._dice.data((timeline.handfuls, staging), write, staging.speed, board.seconds)
            return data | {"said": FreeRoll("", [roll for roll, landed in board.dice if landed]).said, "free": False}
        return None

    def _watch_board(self) -> None:
        if self._audience.board.timeline is not self._timeline:
            self._timeline = self._audience.board.timeline
            self.changed.emit()
