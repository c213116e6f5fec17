"""Which steps the players and viewers have been shown: the hold screen, and "Reveal when I say"."""

from collections import deque
from collections.abc import Callable, Iterable
from secrets import randbits
from typing import NamedTuple

from dicebeast.battle.audience import audience_of
from dicebeast.battle.battle import Battle
from dicebeast.battle.events import Event
from dicebeast.battle.step import Step
from dicebeast.campaign.campaign import Campaign
from dicebeast.live.saved_place import load_place, positions_since, save_place
from dicebeast.live.seats import Seat
from dicebeast.live.seen import SeenBoards
from dicebeast.live.updates import (
    RECENT_STEPS,
    Position,
    Update,
    jump_update,
    rewind_update,
    rolling_update,
    step_update,
)

_KEPT_FOR_SLOW_SCREENS = 64  # steps; a screen that is further behind jumps to the present


class _Entry(NamedTuple):
    position: Position
    # Those up to it, read at once since the GM may rewrite them before it is revealed. None for a real roll awaited.
    steps: list[Step] | None
    another_battle: bool = False
    rewound: bool = False


class RevealQueue:
    """Follows the GM from step to step and from battle to battle, and lets each step through at once or on cue.

    Screens ask for `updates` since the `mark` that they last had, and play them at their own pace.
    """

    def __init__(
        self,
        battle: Battle | None = None,
        campaign: Campaign | None = None,
        holding: bool = False,
        on_cue: bool = False,
    ) -> None:
        """With `on_cue`, it starts at the place saved in the campaign and keeps back all that came after."""
        self.holding = holding  # nothing at all is shown
        self.on_cue = on_cue  # steps wait for `reveal`
        self.latest: Position | None = None  # the GM's
        self.shown: Position | None = None  # the audience's
        self.mark = randbits(48)  # counts up from anywhere, so that a mark from before a restart matches nothing
        self.listeners: list[Callable[[], object]] = []  # called after every change, a pause or a roll request too
        self.boards = SeenBoards()
        self._campaign = campaign
        self._pending_steps: list[_Entry] = []
        self._revealed: list[_Entry] = []
        self._recent: deque[Step] = deque(maxlen=RECENT_STEPS)
        self._awaited: Event | None = None  # the real dice that the table is rolling
        if battle and campaign and on_cue:
            if shown := load_place(campaign, battle):
                self._let_through([_entry(shown)])
            for position in positions_since(shown, battle):
                self._keep_back(position)
            self.latest = Position.of(battle)
        self.open(battle)

    @property
    def waiting(self) -> int:
        """How many steps the GM has yet to reveal."""
        return len(self._pending_steps)

    def is_level_with(self, battle: Battle) -> bool:
        """Whether the audience is watching this battle, and no step of it is being held back."""
        return bool(self.shown and self.shown.battle is battle) and not (self.holding or self._pending_steps)

    def updates(self, seat: Seat, since: int | None = None, battle: Battle | None = None) -> list[Update]:
        """What a screen has yet to play, or one jump to the present if it is new or far behind.

        A player's seat belongs to one `battle`, and sees any other as the audience does.
        """
        if self.holding or not self.shown:
            return []

        def seat_at(position: Position) -> Seat:
            return seat if position.battle is battle else Seat.AUDIENCE

        if since is None or not 0 <= self.mark - since <= len(self._revealed):
            entries = [_Entry(self.shown._replace(animated=False), list(self._recent), another_battle=True)]
        else:
            entries = self._revealed[len(self._revealed) - (self.mark - since) :]
        updates = [update for entry in entries for update in _updates(seat_at(entry.position), entry, self.boards)]
        if entries and self._awaited and not self.on_cue:
            updates += filter(None, [rolling_update(seat_at(self.shown), self.shown, self._awaited)])
        return updates

    # Following the GM

    def open(self, battle: Battle | None) -> None:
        """Follows the GM to the battle that is now open, or to none."""
        if battle is None:
            self.latest = self.shown = self._awaited = None
            self._revealed.clear()
            self.catch_up()
        elif not self.latest or self.latest.battle is not battle:
            self.follow(Position.of(battle))

    def follow(self, position: Position) -> None:
        """Takes note that the GM has played a step, or jumped."""
        self.latest, self._awaited = position, None
        if self.on_cue:
            self._keep_back(position)
        elif not self.holding:
            self._let_through([_entry(position)])
        self.notify()

    def await_roll(self, battle: Battle, awaited: Event | None) -> None:
        """Takes note that the table is rolling real dice, or with None that it no longer is."""
        before = self._awaited
        if self.latest and self.latest.battle is battle:  # and not a replay
            self._awaited = awaited
        if self._awaited != before and self.shown and not (self.holding or self.on_cue):
            # Calling a roll off draws the position afresh, with the dice that lay there before.
            self._revealed.append(_Entry(self.shown._replace(animated=False), None if awaited else list(self._recent)))
            self.mark += 1
        self.notify()

    # The GM's controls

    def hold(self, on: bool) -> None:
        """Starts or ends the hold screen."""
        self.holding = on
        self._catch_up_if_free()

    def wait_for_cue(self, on: bool) -> None:
        """Starts or stops keeping each step back for `reveal`."""
        self.on_cue = on
        self._catch_up_if_free()
        if on and self._campaign:
            save_place(self._campaign, self.shown, self._recent)

    def reveal(self, most: int | None = None) -> None:
        """Lets through the steps that are waiting, or only the first few."""
        if not self.holding:
            entries = self._pending_steps[:most]
            del self._pending_steps[:most]
            self._let_through(entries)
            self.notify()

    def catch_up(self) -> None:
        """Goes straight to the GM's position, without the steps between."""
        self._pending_steps.clear()
        if self.latest:
            self._let_through([_entry(self.latest._replace(animated=False))])
        self.notify()

    def redraw(self) -> None:
        """Has every screen draw its position afresh, as after the battle's secrets have changed."""
        if self.shown:
            self._let_through([_Entry(self.shown._replace(animated=False), list(self._recent))])
        self.notify()

    def _catch_up_if_free(self) -> None:
        if self.holding or self.on_cue:
            self.notify()
        else:
            self.catch_up()

    def _keep_back(self, position: Position) -> None:
        """Holds a step for `reveal`. Steps that the GM has undone are dropped, and those with nothing to show pass."""
        battle, pending = position.battle, self._pending_steps
        if not position.animated:
            pending[:] = [e for e in pending if e.position.battle is battle and e.position.number <= position.number]
        last = pending[-1].position if pending else self.shown
        seen = audience_of(battle, position.step)
        looks_the_same = last and last.battle is battle and audience_of(battle, last.step).view == seen.view
        if not looks_the_same or (position.animated and seen.events):
            pending.append(_entry(position))

    def _let_through(self, entries: Iterable[_Entry]) -> None:
        del self._revealed[:-_KEPT_FOR_SLOW_SCREENS]
        for position, steps, *_ in entries:
            another = not self.shown or self.shown.battle is not position.battle
            if another or not position.animated:
                self._recent.clear()
            self._recent += steps or ()
            rewound = bool(self.shown and not another and position.number < self.shown.number)
            self.shown, played = position, position._replace(animated=position.animated and not another)
            self._revealed.append(_Entry(played, steps, another, rewound))
            self.mark += 1
        if self.on_cue and self._campaign and self.shown:
            save_place(self._campaign, self.shown, self._recent)

    def notify(self) -> None:
        """Has every screen look again."""
        for listener in self.listeners:
            listener()


def _entry(position: Position) -> _Entry:
    return _Entry(position, [position.step] if position.animated else position.recent_steps())


def _updates(seat: Seat, entry: _Entry, boards: SeenBoards) -> list[Update]:
    if entry.steps is None:
        return []
    if entry.position.animated:
        return [step_update(seat, entry.position, boards)]
    jump = jump_update(seat, entry.position, entry.steps, entry.another_battle)
    return [jump, rewind_update(jump)] if entry.rewound and seat != Seat.GM else [jump]
