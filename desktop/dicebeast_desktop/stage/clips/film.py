"""A stretch of a battle as frames. It is made from the audience's seat alone, so it keeps every secret."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter, QRegion

from dicebeast.battle.battle import Battle
from dicebeast.battle.events import Kind
from dicebeast.live.seats import Seat
from dicebeast.live.seen import seen_by
from dicebeast.words import left_to_right
from dicebeast_desktop.scene.player import Player
from dicebeast_desktop.scene.portraits import Pictures, decoded_picture
from dicebeast_desktop.show.pacing import Timeline, at_rest, following
from dicebeast_desktop.show.posters import victory
from dicebeast_desktop.show.script import Script
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.show.writer import write_script

LONGEST = 90  # seconds; a longer stretch is played faster
_REST, _VICTORY = 0.8, 2.5  # seconds at the end, before it loops


class Moment(NamedTuple):
    """A step in which the audience sees something happen."""

    number: int
    words: str
    timeline: Timeline


def moments_of(battle: Battle) -> list[Moment]:
    """The steps up to the battle's cursor. Any thread may call it for a battle that is kept in memory."""
    first, *steps = battle.store.steps(0, battle.cursor + 1)
    timeline, moments = at_rest(seen_by(Seat.AUDIENCE, battle, first).view), []
    for number, step in enumerate(steps, 1):
        if step.events and (seen := seen_by(Seat.AUDIENCE, battle, step)).events:
            timeline = following(timeline, seen.beats, seen.view)
            told = [event for event in seen.events if event.text and event.kind is not Kind.ROUND]
            words = left_to_right(told[0].sentence(seen.view.names)) if told else "The round begins"
            moments.append(
                Moment(number, f"Round {timeline.opening.round if told else seen.view.round}: {words}", timeline)
            )
    return moments


class Film:
    """A stretch of a battle, to be encoded.

    Make it and `paint` it in the window's thread. `script_at` is slower, and may be called in any.
    """

    def __init__(self, moments: Sequence[Moment], staging: Staging, pictures: Pictures) -> None:
        self._timelines = [moment.timeline for moment in moments]
        self._starts = list(accumulate((timeline.length for timeline in self._timelines), initial=0.0))
        end = self._timelines[-1].after
        self.speed = max(staging.speed, self._starts[-1] / LONGEST)
        self.seconds = self._starts[-1] / self.speed + _REST + (_VICTORY if end.outcome else 0)
        names = {card.look.picture for card in end.cards if card.look.picture}
        missing = frozenset(name for name in names if not decoded_picture(name, pictures))
        self._staging = replace(staging, speed=self.speed, missing_pictures=missing)
        self._player = Player(pictures)
        self._script = lru_cache(maxsize=1)(self._write)

    def script_at(self, seconds: float) -> tuple[Script, float]:
        """The script that is on show so far into the film, and the time into it."""
        played = seconds * self.speed
        if (past := (played - self._starts[-1]) / self.speed - _REST) >= 0 and self._timelines[-1].after.outcome:
            return self._script(len(self._timelines)), past
        index = min(bisect_right(self._starts, played), len(self._timelines)) - 1
        return self._script(index), played - self._starts[index]

    def paint(self, script: Script, seconds: float, size: QSize) -> QImage:
        image = QImage(size, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.black)
        self._player.show(script, seconds, size, 1, seconds)
        with QPainter(image) as painter:
            self._player.paint(painter, QRegion(image.rect()))
        return image

    def _write(self, index: int) -> Script:
        if index == len(self._timelines):
            return victory(self._timelines[-1].after, self._staging)
        return write_script(self._timelines[index], self._staging)
