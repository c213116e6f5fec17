"""One step in progress: the state being changed, the dice, and the events told so far."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from dicebeast.battle.events import Event, Kind, Verdict
from dicebeast.battle.state import NOBODY, Action, Fighter, State
from dicebeast.battle.status import Modifier, SkipsTurn
from dicebeast.content.animations import Animation
from dicebeast.dice.rolls import Roll
from dicebeast.dice.sources import Dice

_NONE: Mapping[int, int] = {}


class Blow(NamedTuple):
    """A hit whose damage is still to be rolled."""

    target: Fighter
    roll: Callable[[], int]  # the HP that it takes, on the play's dice; it changes nothing


class Play:
    """What a rule is handed to change the battle with.

    Odds and simulation pass no event list, so build costly text only `if play.narrating`. Odds and the computer also
    set `alone`: the action is tried by itself, so it waits for no turn of charging and for no reaction.
    """

    __slots__ = (
        "alone", "aside", "called", "depth", "dice", "events", "hp_only", "in_force", "landed", "last_blows",
        "narrating", "overrun", "state", "unsettled",
    )  # fmt: skip

    def __init__(self, state: State, dice: Dice, events: list[Event] | None = None, alone: bool = False) -> None:
        self.alone = alone
        self.hp_only = False  # when `alone`: nobody will look at conditions or stages, so side effects may be left out
        # Exact odds give a list. A turn that would end with a blow may then leave it here, not yet rolled.
        self.last_blows: list[Blow] | None = None
        self.state = state
        self.dice = dice
        self.narrating = events is not None
        self.events = [] if events is None else events
        self.landed = False  # the attack hit, the ball held or the check passed: what odds call "hit"
        self.unsettled = False  # someone may have left the fight
        # For lasting effects.
        self.in_force: Any = None  # their handlers, once gathered; whatever makes an effect come or go resets it
        self.depth = 0  # how many triggers are being answered, one inside another
        self.overrun = False  # they went too deep, and are being abandoned
        self.called: tuple[Action, ...] = ()  # moves that effects have called for, which the round has yet to use
        self.aside: Mapping[int, int] = _NONE  # when `alone`: HP lost to anything but the move, by fighter

    def tell(
        self,
        kind: Kind,
        text: str,
        actor: int = NOBODY,
        target: int = NOBODY,
        what: str = "",
        amount: int = 0,
        tone: str = "",
        without_figures: str | None = None,
        animation: Animation | None = None,
    ) -> None:
        """Adds an event; see `Event` for its fields."""
        if self.narrating:
            self.events.append(
                Event(kind, text, actor, target, what, amount, None, tone, None, None, without_figures, animation)
            )

    def word_for_silhouette(self, text: str) -> None:
        """Gives the latest event its `in_silhouette`."""
        if self.narrating:
            self.events[-1] = self.events[-1]._replace(in_silhouette=text)

    def show_working(self, text: str, actor: int = NOBODY, target: int = NOBODY) -> None:
        """Adds a line of arithmetic, which only the GM sees."""
        self.tell(Kind.WORKING, text, actor, target)

    def judge_roll(
        self, succeeded: bool, target_number: int | None = None, at_most: bool = False, public: bool = False
    ) -> None:
        """Gives the latest roll its `Verdict`. Call it only while narrating."""
        index = next(index for index in reversed(range(len(self.events))) if self.events[index].roll)
        self.events[index] = self.events[index]._replace(verdict=Verdict(succeeded, target_number, at_most, public))

    def credit_rolls(self, first: int, holder: int, name: str) -> None:
        """Marks the rolls and sums from this event on as made for an ability or item, which may be a secret."""
        for index, event in enumerate(self.events[first:], first):
            if event.kind in (Kind.ROLL, Kind.WORKING) and not event.what:
                self.events[index] = event._replace(target=holder, what=name)

    def ask_gm(self, user: Fighter, target: Fighter, what: str) -> None:
        """Play waits while the GM says what this move or item does."""
        self.tell(Kind.GM_DECIDES, "The GM decides what {what} does", user.id, target.id, what)

    def last_roll(self) -> str:
        """The latest dice, as the log writes them: "d20 17", "2d3 4", "d20 17 (better of 4 and 17)"."""
        return self._latest().said()

    def last_number(self) -> int:
        """What the latest dice came to, for the working of a roll that `Dice.decide` has read."""
        return self._latest().result()

    def last_faces(self) -> tuple[int, ...]:
        return self._latest().faces

    def _latest(self) -> Roll:
        return next(event.roll for event in reversed(self.events) if event.roll)

    def hurt(
        self, fighter: Fighter, hp: int, text: str = "{target} loses {amount} HP", tone: str = "", what: str = ""
    ) -> int:
        """Takes off up to `hp` and returns what was lost. Fainting waits for the end of the step."""
        if hp >= fighter.hp:
            hp = fighter.hp
            self.unsettled = True
        if hp:
            fighter.hp -= hp
            self.state.quiet = False
        if self.narrating:
            self.events.append(Event(Kind.HURT, text, NOBODY, fighter.id, what, hp, fighter.hp, tone))
        return hp

    def heal(self, fighter: Fighter, hp: int, text: str = "{target} regains {amount} HP", what: str = "") -> int:
        """Gives back up to `hp` and returns what was regained."""
        hp = min(hp, fighter.max_hp - fighter.hp)
        fighter.hp += hp
        if self.narrating:
            self.events.append(Event(Kind.HEAL, text, NOBODY, fighter.id, what, hp, fighter.hp))
        return hp

    def show_move(self, fighter: Fighter, move: str) -> None:
        """Lets the audience know from now on that the fighter has this move."""
        seen = fighter.seen or ()
        if move not in seen:
            fighter.seen = (*seen, move)

    def modifier(self, fighter: Fighter) -> int:
        """The GM's modifier for this fighter's next roll, which is then used up."""
        modifier = fighter.statuses.pop(Modifier, None)
        return modifier.amount if modifier else 0

    def skipped(self, fighter: Fighter) -> bool:
        """Whether the GM has taken this turn away."""
        if not fighter.statuses.pop(SkipsTurn, None):
            return False
        self.tell(Kind.NOTE, "{actor} misses this turn", fighter.id)
        return True
