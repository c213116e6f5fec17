"""The pacing of a step: when each event is revealed, when dice are thrown, and when blows land."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from math import inf
from typing import NamedTuple

from dicebeast.battle.events import Event, Kind, Verdict
from dicebeast.battle.state import GONE, NOBODY
from dicebeast.battle.view_model import BattleView
from dicebeast.dice.rolls import Roll
from dicebeast.words import left_to_right
from dicebeast_desktop.show.dice.captions import explodes
from dicebeast_desktop.show.dice.motion import ROLL_SECONDS
from dicebeast_desktop.show.revealing import revealed
from dicebeast_desktop.show.strikes import Strike, strikes_in

# Seconds at normal speed: until the next event, and until the event's own animation is over.
_PACE = {
    Kind.ROUND: (0.8, 0.9),
    Kind.ACT: (0.3, 0.6),
    Kind.ROLL: (0.0, 0.3),
    Kind.WORKING: (0.1, 0.5),
    Kind.MISS: (0.6, 0.8),
    Kind.FLOURISH: (0.08, 0.95),
    Kind.SPECTACULAR: (1.0, 1.4),
    Kind.HURT: (0.6, 0.8),
    Kind.HEAL: (0.6, 0.8),
    Kind.CONDITION: (0.7, 0.8),
    Kind.BUFF: (0.6, 0.8),
    Kind.FAINT: (1.0, 1.0),
    Kind.ENTER: (0.5, 0.6),
    Kind.LEAVE: (0.5, 0.5),
    Kind.THROW: (0.6, 0.6),
    Kind.BREAK_FREE: (0.7, 0.8),
    Kind.CAUGHT: (1.1, 1.1),
    Kind.NOTE: (0.7, 0.7),
    Kind.GM_DECIDES: (0.6, 0.6),
    Kind.OVERRULE: (0.4, 0.4),
    Kind.END: (1.2, 1.2),
}
# Every move takes as long, so that boards which know more and less of a step keep the same time.
WIND_UP, FOLLOW_THROUGH = 0.9, 0.8  # before a blow lands, and after
WOBBLE = 0.6  # the least time that a ball holds its creature


class Beat(NamedTuple):
    """One event of a step, with when it is revealed and how long its animation lasts."""

    event: Event
    at: float  # for a roll, when its dice land
    length: float
    view: BattleView  # what is shown from then on
    caption: str  # empty to keep the one before
    strike: Strike | None = None  # the blow that lands with it


@dataclass(frozen=True)
class Handful:
    """Rolls that are thrown together."""

    rolls: tuple[Roll, ...]
    verdicts: tuple[Verdict | None, ...]  # one for each roll
    thrown: float = -inf  # seconds into the step; -inf if they lay there before it
    stale: bool = False  # play has moved on without dice since, so they are dimmed


@dataclass(frozen=True)
class Timeline:
    """A step as timed beats, between the views before and after it. A board at rest has no beats."""

    opening: BattleView
    beats: tuple[Beat, ...]
    after: BattleView
    caption: str = ""  # at the start
    handfuls: tuple[Handful, ...] = ()
    dice_round: int = 0  # in which the handfuls were thrown

    @cached_property
    def length(self) -> float:
        return max((beat.at + beat.length for beat in self.beats), default=0.0)

    def view_at(self, seconds: float) -> BattleView:
        if seconds >= self.length:
            return self.after
        return next((beat.view for beat in reversed(self.beats) if beat.at <= seconds), self.opening)

    @cached_property
    def views(self) -> list[tuple[float, BattleView]]:
        """Each view that is shown, with when it begins."""
        timed = [(0.0, self.opening), *((beat.at, beat.view) for beat in self.beats), (self.length, self.after)]
        return [next(alike) for _, alike in groupby(timed, key=lambda each: each[1])]

    def ended(self) -> "Timeline":
        """The board at rest once this has played."""
        caption = next((beat.caption for beat in reversed(self.beats) if beat.caption), self.caption)
        lying = tuple(replace(handful, thrown=-inf) for handful in self.handfuls)
        return Timeline(self.after, (), self.after, caption, lying, self.dice_round)

    def with_stale_dice(self) -> "Timeline":
        return replace(self, handfuls=tuple(replace(handful, stale=True) for handful in self.handfuls))


def at_rest(
    view: BattleView, rolls: Sequence[Roll] = (), caption: str = "", verdicts: Sequence[Verdict | None] = ()
) -> Timeline:
    """A still board, as after a jump, with these dice lying on it."""
    handfuls = (Handful(tuple(rolls), tuple(verdicts) or (None,) * len(rolls)),) if rolls else ()
    return Timeline(view, (), view, caption, handfuls, view.round)


def following(earlier: Timeline, events: Sequence[Event], after: BattleView) -> Timeline:
    """The step that plays these events, from where an earlier one ends."""
    # Whoever is new, to the battle or to the audience, waits out of sight with the card that it will have.
    known = {card.id: card for card in earlier.after.cards if card.place != GONE}
    cards = tuple(known.get(card.id) or replace(card, place=GONE) for card in after.cards)
    opening = replace(earlier.after, cards=cards)
    timeline = replace(earlier.ended(), opening=opening, beats=_beats(opening, events, after), after=after)
    if rolls := [beat for beat in timeline.beats if beat.event.kind is Kind.ROLL]:
        # Even a private roll, which has no dice to show, clears the table.
        return replace(timeline, handfuls=_handfuls(rolls), dice_round=rolls[-1].view.round)
    # A round's last dice stay lit through the next one's banner, until something happens in it.
    moved_on = any(map(_starts_an_action, events)) or (events and opening.round != timeline.dice_round)
    return timeline.with_stale_dice() if moved_on else timeline


def _beats(view: BattleView, events: Sequence[Event], after: BattleView) -> tuple[Beat, ...]:
    strikes = strikes_in(events, after)
    beats: list[Beat] = []
    clock, previous, clear = 0.0, None, 0.0  # `clear` is when the latest blow is over
    for index, event in enumerate(events):
        kind, strike = event.kind, strikes.get(index)
        hold, length = _PACE[kind]
        if strike or previous not in (Kind.FLOURISH, Kind.WORKING) or kind is Kind.ROLL:
            clock = max(clock, clear)
        # A new round has its banner, and leaves the last blow in words for those who looked away.
        caption = "" if kind is Kind.ROUND else left_to_right(event.sentence(after.names))
        if kind is Kind.ROLL and _is_thrown_afresh(event, events[index - 1] if index else None):
            clock += ROLL_SECONDS
        elif kind is previous is Kind.WORKING:  # too quick to read: the log has it
            hold, caption = 0.0, ""
        elif kind in (Kind.CAUGHT, Kind.BREAK_FREE):
            clock += WOBBLE
        if strike:
            clock += WIND_UP
            clear, length = clock + FOLLOW_THROUGH, max(length, FOLLOW_THROUGH)
        view = revealed(view, event, events[index + 1 :], after)
        beats.append(Beat(event, clock, length, view, caption, strike))
        clock, previous = clock + hold, kind
    return tuple(beats)


def _is_thrown_afresh(event: Event, before: Event | None) -> bool:
    """Rolls with nothing between them are thrown together, unless one explodes. Real dice that are awaited just lie."""
    if event.roll and not event.roll.faces:
        return False
    return not before or before.kind is not Kind.ROLL or bool(before.roll and explodes(before.roll))


def _handfuls(rolls: list[Beat]) -> tuple[Handful, ...]:
    handfuls = []
    for lands, together in groupby((beat for beat in rolls if beat.event.roll), key=lambda beat: beat.at):
        events = [beat.event for beat in together]
        thrown = tuple(event.roll for event in events if event.roll)
        handfuls.append(Handful(thrown, tuple(event.verdict for event in events), lands - ROLL_SECONDS))
    return tuple(handfuls)


def _starts_an_action(event: Event) -> bool:
    """Whether an event begins an action: a move, a throw, or a note that declares an attack."""
    declared = event.kind is Kind.NOTE and NOBODY not in (event.actor, event.target)
    return declared or event.kind in (Kind.ACT, Kind.THROW)
