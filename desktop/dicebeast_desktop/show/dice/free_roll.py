"""A roll outside a battle, as a script of its own: in a tray, or on a card for the audience."""

from collections.abc import Sequence
from typing import NamedTuple

from dicebeast.dice.rolls import Roll
from dicebeast_desktop.show.dice.captions import explodes
from dicebeast_desktop.show.dice.keyframes import MARK_SECONDS
from dicebeast_desktop.show.dice.motion import ROLL_SECONDS
from dicebeast_desktop.show.dice.throw import Throw, Thrown
from dicebeast_desktop.show.drawing import Drawing, Fill, Linear, Stroke, Text
from dicebeast_desktop.show.geometry import Box, rectangle
from dicebeast_desktop.show.lettering import elided, fitting
from dicebeast_desktop.show.look import in_font
from dicebeast_desktop.show.palette import BOARD
from dicebeast_desktop.show.script import Script, Sound
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.show.tracks import Ease, Key, Layer, Track

ON_AIR_SECONDS = 10
CARD = Box(0, 0, 456, 280)
_MARGIN = 8


class FreeRoll(NamedTuple):
    """A roll of the dice tray or the oracle, with its words for the audience."""

    heading: str  # the formula, or the question
    rolls: Sequence[Roll]
    result: str = ""

    @property
    def said(self) -> str:
        return "; ".join(f"{roll.request.purpose}: {roll.said()}" for roll in self.rolls)


def tray_script(rolls: Sequence[Roll], colour: str, width: float, height: float, seed: int = 0) -> Script:
    """The dice alone, with room above them to bounce."""
    top = height * 0.16
    area = Box(_MARGIN, top, width - 2 * _MARGIN, height - top)
    throw = Throw(_in_turn(rolls, colour), (area,), seed=seed, headroom=top)
    return Script(width, height, throw.length, tuple(throw.tracks()), sounds=_sounds(rolls))


def card_script(roll: FreeRoll, staging: Staging) -> Script:
    """The dice on a dark card, under the heading. The result appears once they have landed."""
    colour, still = staging.tray_colour, staging.reduced_motion
    area = Box(2 * _MARGIN, 56, CARD.w - 4 * _MARGIN, CARD.h - (104 if roll.result else 64))
    throw = Throw(_in_turn(roll.rolls, colour), (area,), still=still, headroom=area.y - _MARGIN)
    outline = rectangle(CARD.grown(-2), 16)
    sheen = Linear(0, 0, 0, CARD.h, ((0, BOARD.hover), (1, BOARD.window)))
    heading = _line(roll.heading, CARD.cx, 28, 20, BOARD.text)
    card = Drawing(CARD, (Fill(outline, sheen), Stroke(outline, BOARD.accent, 2), heading))
    tracks = [Track((card,), (Key(0, 0, 0),), Layer.CARDS, stays=True), *throw.tracks()]
    if roll.result:
        result = Drawing(Box.around(0, 0, CARD.w, 44), (_line(roll.result, 0, 0, 28, BOARD.accent),))
        shown = Key(throw.length, CARD.cx, CARD.h - 28, ease=Ease.POP)
        arriving = shown._replace(at=max(0, throw.length - MARK_SECONDS), scale_x=0.6, scale_y=0.6)
        tracks.append(Track((result,), (shown,) if still else (arriving, shown), Layer.WORDS, stays=True))
    script = Script(CARD.w, CARD.h, throw.length, tuple(tracks), sounds=_sounds(roll.rolls))
    return in_font(script, staging.font)


def _sounds(rolls: Sequence[Roll]) -> tuple[Sound, ...]:
    return tuple(dict.fromkeys(Sound(thrown.at, "dice") for thrown in _in_turn(rolls, "")))


def _line(words: str, x: float, y: float, largest: int, colour: str) -> Text:
    room = CARD.w - 5 * _MARGIN
    size = fitting(words, largest, 13, room)
    return Text(elided(words, size, True, room), x, y, size, colour, room=room)


def _in_turn(rolls: Sequence[Roll], colour: str) -> list[Thrown]:
    """All are thrown at once, except that a die explodes only when it has landed."""
    thrown, at = [], 0.0
    for roll in rolls:
        thrown.append(Thrown(roll, colour, at))
        at += (ROLL_SECONDS + MARK_SECONDS) * explodes(roll)
    return thrown
