"""The dice that the overlay shows: a test roll, a roll that is on air, or else the battle's."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from secrets import token_hex
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from dicebeast.battle.dice import random_faces
from dicebeast.battle.state import NOBODY
from dicebeast.dice.rolls import Request, Roll
from dicebeast_desktop.show.dice.free_roll import FreeRoll, card_script
from dicebeast_desktop.show.script import Script
from dicebeast_desktop.show.thrown_dice import dice_script
from dicebeast_desktop.stage.audience_screen import AudienceScreen, Scene

_TEST_ROLL = Request(NOBODY, "Test roll", 20)
_TEST_MS = 5000


class OverlayDice(QObject):
    """Writes the dice's script once for each throw. A page plays it when its `id` changes."""

    changed = Signal()

    def __init__(self, audience: AudienceScreen) -> None:
        super().__init__(audience)
        self._audience = audience
        self._test: FreeRoll | None = None
        self._test_showing = QTimer(self, singleShot=True, interval=_TEST_MS)
        self._test_showing.timeout.connect(self.changed)
        self._written_for: object = None
        self._written: dict[str, Any] = {}
        audience.free_roll_changed.connect(self.changed)
        audience.board.advanced.connect(self._watch_board)
        self._handfuls: object = None

    def roll_a_test(self) -> None:
        self._test = FreeRoll("Dicebeast", [Roll(_TEST_ROLL, random_faces(_TEST_ROLL))])
        self._test_showing.start()
        self.changed.emit()

    def data(self) -> dict[str, Any] | None:
        """What the page needs, or None while there are no dice."""
        audience, board = self._audience, self._audience.board
        staging, timeline = replace(board.staging, key_colour=""), board.timeline
        if free := self._test if self._test_showing.isActive() else audience.free_roll:
            write = partial(card_script, free, still=staging.reduced_motion)
            return self._data((free, id(free)), write, free.rolls)
        if audience.scene is Scene.BOARD and timeline and timeline.handfuls:
            write = partial(dice_script, timeline.handfuls, timeline.after, staging)
            return self._data((timeline.handfuls, staging), write, (roll for roll, landed in board.dice if landed))
        return None

    def _data(self, subject: object, write: Callable[[], Script], landed: Iterable[Roll]) -> dict[str, Any]:
        if subject != self._written_for:
            script = write()
            # The drawings go in the frame, since the next frame's would replace them before they could be fetched.
            drawings = {drawing.digest: drawing.json for drawing in script.drawings}
            self._written_for = subject
            self._written = {"id": token_hex(4), "script": script.data(), "drawings": drawings}
        said = "; ".join(f"{roll.request.purpose}: {roll.said()}" for roll in landed)
        return self._written | {"speed": self._audience.board.staging.speed, "said": said}

    def _watch_board(self) -> None:
        timeline = self._audience.board.timeline
        if timeline and timeline.handfuls is not self._handfuls:
            self._handfuls = timeline.handfuls
            self.changed.emit()
