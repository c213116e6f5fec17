"""What a seat's screen does next: a step to play, or a jump. It is made from `seen_by` alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dicebeast.battle.audience import Audience
from dicebeast.battle.battle import Battle
from dicebeast.battle.events import Event, Kind, Verdict
from dicebeast.battle.state import PROCEED
from dicebeast.battle.step import Step
from dicebeast.battle.typed import name_dice
from dicebeast.battle.view_model import BattleView
from dicebeast.dice.rolls import Read, Roll
from dicebeast.live.seats import Seat
from dicebeast.live.seen import SeenBoards, seen_by
from dicebeast.words import left_to_right

RECENT_STEPS = 10  # enough to fill a viewer's log, and to find the dice on the table


class Position(NamedTuple):
    """A place that the GM has come to, in the live battle or in a replay."""

    battle: Battle
    number: int
    step: Step
    animated: bool  # False: by a jump, and not by playing the step

    @classmethod
    def of(cls, battle: Battle, animated: bool = False) -> "Position":
        """Where the battle stands now."""
        return cls(battle, battle.cursor, battle.step, animated)

    def recent_steps(self) -> list[Step]:
        """The latest few steps, ending with this one."""
        return [*self.battle.store.steps(max(0, self.number - RECENT_STEPS + 1), self.number), self.step]


class Line(NamedTuple):
    """One line of the log."""

    kind: Kind
    text: str


@dataclass(frozen=True)
class Update:
    """What a screen does next: play one step, or jump to a position."""

    number: int  # of the step
    board: BattleView  # afterwards
    jump: bool
    another_battle: bool = False  # than the screen was showing
    events: tuple[Event, ...] = ()  # of a step to play, with a blank for each roll or sum that is withheld
    log: tuple[Line, ...] = ()  # a step's own lines, or those that lead up to a jump
    dice: tuple[Roll, ...] = ()  # that lie on the table after a jump
    verdicts: tuple[Verdict | None, ...] = ()  # one for each of those
    announcement: bool = False  # its events are no step, and only tell of a rewind or of real dice being rolled


def step_update(seat: Seat, position: Position, boards: SeenBoards) -> Update:
    """The update that plays a step."""
    seen = boards.seen(seat, position.battle, position.step)
    return Update(position.number, seen.view, jump=False, events=seen.beats, log=lines_of(seen))


def jump_update(seat: Seat, position: Position, recent: Sequence[Step], another_battle: bool = False) -> Update:
    """The update that goes straight to a position. `recent` are the steps up to it."""
    # The GM's log and dice come from the battle itself, and a view of each step would slow every Undo.
    seen = [seen_by(seat, position.battle, step) for step in (recent[-1:] if seat == Seat.GM else recent)]
    log = tuple(line for each in seen for line in lines_of(each))
    rolled = [each for each in seen if any(beat.kind is Kind.ROLL for beat in each.beats)]
    # Private dice leave the table bare, rather than showing an earlier action's.
    lying = [(event.roll, event.verdict) for each in rolled[-1:] for event in each.events if event.roll]
    dice, verdicts = tuple(roll for roll, _ in lying), tuple(verdict for _, verdict in lying)
    return Update(position.number, seen[-1].view, True, another_battle, log=log, dice=dice, verdicts=verdicts)


def rewind_update(jump: Update) -> Update:
    """The update that announces that a jump went back."""
    told = Event(Kind.SPECTACULAR, f"Rewind to round {jump.board.round}" if jump.number else "Rewind to the start")
    log = (Line(told.kind, told.text),)
    return Update(jump.number, jump.board, jump=False, events=(told,), log=log, announcement=True)


def rolling_update(seat: Seat, position: Position, awaited: Event) -> Update | None:
    """The update that shows who is rolling what real dice. None if even that would tell of a hidden ability or item."""
    if max(awaited.actor, awaited.target) >= len(position.step.state.fighters):  # it is for one who is only arriving
        return None
    seen = seen_by(seat, position.battle, Step(PROCEED, (awaited,), position.step.state))
    if not seen.beats:
        return None
    # Its words are a caption for the board. The log would fill with them.
    told = seen.beats[0]._replace(text="Dice are being rolled")
    if told.roll:
        request = told.roll.request
        verb = "flipping" if request.read is Read.HEADS else "rolling"
        what = f"{name_dice(request)} ({request.purpose.lower()})"
        told = told._replace(text=f"{{actor}} is {verb} {{what}}", what=what)
    return Update(position.number, seen.view, jump=False, events=(told,), announcement=True)


def lines_of(seen: Audience) -> tuple[Line, ...]:
    """A step's events as sentences."""
    names = seen.view.names
    return tuple(Line(event.kind, left_to_right(event.sentence(names))) for event in seen.events if event.text)
