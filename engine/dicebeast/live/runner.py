"""Takes a live battle's steps one at a time, and holds what is not saved: a pause, and a step that awaits real dice."""

from collections.abc import Callable, Iterable
from secrets import token_urlsafe
from typing import NamedTuple

from dicebeast.battle.battle import Battle
from dicebeast.battle.dice import RollNeeded, random_faces
from dicebeast.battle.events import Event, Kind
from dicebeast.battle.rulings import Ruling
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import Action
from dicebeast.between_battles.aftermath import settlement_of
from dicebeast.campaign.campaign import Campaign
from dicebeast.dice.rolls import Request, Roll
from dicebeast.errors import DicebeastError, IllegalAction
from dicebeast.live.updates import Position

_SETTLED = (
    "This battle's aftermath is in the campaign, so the battle stays as it ended. "
    "Watch it again under History, or press Rematch to fight it afresh."
)


class Attempt(NamedTuple):
    """A step to be taken. With real dice it is tried again after each roll, until it needs no more."""

    action: Action | Ruling
    by_person: bool
    setup: Setup | None = None  # grown, for a late arrival or an effect that the GM gives


class AwaitedRoll(NamedTuple):
    """An attempt that has stopped for real dice."""

    id: str
    attempt: Attempt
    request: Request
    events: tuple[Event, ...]  # so far, ending with the roll that is asked for


class StepRunner:
    """The only part of a live battle that takes steps.

    It tells `moved` of each step and each jump, and calls `stopped` when it stops short of one.
    """

    def __init__(
        self, battle: Battle, campaign: Campaign | None, moved: Callable[[Position], None], stopped: Callable[[], None]
    ) -> None:
        self.battle = battle
        self.paused = False  # by the GM, or for the GM
        self.rewound = battle.cursor < battle.length - 1  # playing on by itself would drop the steps that Redo has
        self.gm_call: Event | None = None  # the "GM decides" that play has stopped for
        self.awaited: AwaitedRoll | None = None
        self._campaign = campaign
        self._moved, self._stopped = moved, stopped
        self._given: list[Roll] = []  # typed or corrected dice, waiting for the rolls that they answer

    @property
    def halted(self) -> bool:
        """Whether the battle is kept from playing on by itself."""
        return self.paused or self.rewound

    @property
    def roll_owed(self) -> AwaitedRoll | None:
        """The roll that the table is asked for now. A pause puts off any but that of a ruling."""
        for_a_ruling = self.awaited and isinstance(self.awaited.attempt.action, Ruling)
        return None if self.halted and not for_a_ruling else self.awaited

    def take(self, attempt: Attempt, given: Iterable[Roll] = ()) -> None:
        """Saves the step, or stops at the first real die that is not among `given`. A failure changes nothing."""
        given = list(given)
        try:
            step = self.battle.take(attempt.action, attempt.by_person, given, attempt.setup)
        except RollNeeded as need:
            self.awaited, self._given = AwaitedRoll(token_urlsafe(8), attempt, need.request, tuple(need.events)), given
            self._stopped()
            return
        for roll in step.rolls:
            if roll in given:
                given.remove(roll)
        self.awaited, self._given = None, given
        calls = (event for event in step.events if event.kind is Kind.GM_DECIDES and not step.state.outcome)
        self.gm_call = next(calls, None)
        self.paused = self.paused or bool(self.gm_call)
        self._moved(Position.of(self.battle, animated=True))

    def take_automatic(self) -> None:
        """Takes the step that needs no person. If that fails it pauses, so as not to fail over and over."""
        try:
            if action := self.battle.automatic_action():
                self.take(Attempt(action, by_person=False), self._given)
        except DicebeastError:
            self.paused = True
            self._stopped()
            raise

    def give_roll(self, awaited: AwaitedRoll, faces: tuple[int, ...] | None) -> None:
        """Tries the step again with these faces, or with random ones."""
        request = awaited.request
        faces = random_faces(request) if faces is None else tuple(faces)
        if len(faces) != request.dice or not all(type(face) is int and 1 <= face <= request.sides for face in faces):
            raise IllegalAction(f"That is not what {request.dice}d{request.sides} can show.")
        self.take(awaited.attempt, [*self._given, Roll(request, faces)])

    def pause(self) -> None:
        """Stops before the next step. A choice that awaits dice is taken back; the dice of any other step are kept."""
        self.paused = True
        if self.awaited and self.awaited.attempt.by_person:
            self.awaited = None

    def resume(self) -> None:
        """Ends any pause. A step that awaits dice is tried afresh, since who plays and rolls may have changed."""
        rolling, self.awaited = self.roll_owed, None
        self.clear_halt()
        if rolling:
            self.take(rolling.attempt, self._given)

    def clear_halt(self) -> None:
        """Lets the battle play on by itself."""
        self.paused, self.rewound, self.gm_call = False, False, None

    def jump(self, move: Callable[[], object]) -> None:
        """Drops what is not saved, moves the battle's cursor, and halts there."""
        self.rewound, self.gm_call, self.awaited, self._given = True, None, None, []
        try:
            move()
        finally:
            self._moved(Position.of(self.battle))

    def check_unsettled(self) -> None:
        """Refuses to change a battle whose aftermath is applied, as another ending could never reach the campaign."""
        if self._campaign and self.battle.state.outcome:
            settlement = settlement_of(self._campaign, self.battle.id)
            if settlement and not settlement.friendly:
                raise DicebeastError(_SETTLED)
