"""The authority over a battle being played.

A click becomes a saved step so: the screen calls `LiveBattle.submit`, and `OpenRequests` checks the seat and hands the
action to `StepRunner.take`. `Battle.take` then runs the rules and writes the step, and the screen asks `view`.
"""

from enum import Enum, auto
from functools import partial

from dicebeast.battle.battle import Battle
from dicebeast.battle.build_setup import with_records
from dicebeast.battle.events import Event
from dicebeast.battle.rulings import Arrive, Ruling
from dicebeast.battle.state import AWAY, HOME, NOBODY
from dicebeast.campaign.campaign import Campaign
from dicebeast.content.fields import Record
from dicebeast.dice.rolls import Request, Roll
from dicebeast.errors import require
from dicebeast.live.arrivals import LateArrival, setup_with
from dicebeast.live.notes import Note
from dicebeast.live.open_requests import OpenRequests
from dicebeast.live.requests import Answer, Decision, RollRequest
from dicebeast.live.reveal import RevealQueue
from dicebeast.live.rewind import Rewinder
from dicebeast.live.runner import Attempt, StepRunner
from dicebeast.live.seat_access import SeatAccess, SeatView
from dicebeast.live.seats import Seat, team_name
from dicebeast.live.updates import Position


class LiveStatus(Enum):
    """What a live battle is waiting for."""

    PLAYING = auto()  # nobody: `advance` takes the next step
    CHOOSING = auto()
    HANDOVER = auto()  # one secret choice was made on the GM's screen, which is changing hands
    ROLLING = auto()  # the table must roll real dice
    PAUSED = auto()
    OVER = auto()


class LiveBattle:
    """A battle being played. The window, a phone and a script are all its clients, each with a `Seat`.

    A client needs only `pending`, `submit` and `view`, which check the seat. The other methods, with `rewind` and
    `reveal`, are the GM's own controls. Nothing happens by itself: whoever hosts the battle calls `advance` at the
    pace that it likes, or `play_on`. Use it from one thread, the campaign's.
    """

    def __init__(self, battle: Battle, campaign: Campaign | None = None, reveal: RevealQueue | None = None) -> None:
        """The campaign supplies late arrivals, and locks the battle once its aftermath is applied."""
        self.battle = battle
        self.reveal = reveal or RevealQueue(battle, campaign)
        self.reveal.open(battle)
        self._campaign = campaign
        self._gm_steps = RevealQueue(battle)  # never held back
        self._runner = StepRunner(battle, campaign, self._moved, self._stopped)
        self.rewind = Rewinder(self._runner)
        self._requests = OpenRequests(self._runner, self.reveal)

    @property
    def seats(self) -> dict[Seat, str]:
        """The seat of each team that a person plays, with its trainer's name."""
        teams = filter(self._requests.is_person, range(len(self.battle.state.bags)))
        return {Seat("player", team): team_name(self.battle.setup, team) for team in teams}

    @property
    def status(self) -> LiveStatus:
        """What the battle is waiting for, as the GM knows it."""
        if self._runner.roll_owed:
            return LiveStatus.ROLLING
        if self.battle.state.outcome:
            return LiveStatus.OVER
        if (turn := self.battle.turn) and self._requests.is_person(turn.team):
            return LiveStatus.HANDOVER if self._requests.needs_handover else LiveStatus.CHOOSING
        return LiveStatus.PAUSED if self._runner.halted else LiveStatus.PLAYING

    @property
    def handed_over(self) -> bool:
        """Whether `hand_over` has been called at this position."""
        return self._requests.handed_over

    @property
    def paused(self) -> bool:
        """Whether `advance` is kept from taking a step: by `pause`, a rewind, or a move that the GM decides."""
        return self._runner.halted

    @property
    def roll_owed(self) -> Request | None:
        """The dice that someone must roll before the battle can go on."""
        return awaited.request if (awaited := self._runner.roll_owed) else None

    @property
    def gm_call(self) -> Event | None:
        """The "GM decides" event for which the battle has just paused, if it has."""
        return self._runner.gm_call

    # What any seat may do

    def pending(self, seat: Seat) -> list[Decision | RollRequest]:
        """Every decision or roll that the seat owes now. Where the rules take all orders first, all owe at once."""
        return self._requests.pending(seat)

    def changeable(self, seat: Seat) -> list[Decision]:
        """The seat's sealed orders, which it may change or withdraw until the round starts."""
        return self._requests.changeable(seat)

    def submit(self, seat: Seat, choice: Answer | Ruling) -> bool:
        """Takes a seat's answer, or the GM's ruling, and saves the step.

        Returns False, and does nothing, for an answer to a request that is no longer open: a double tap, a retry, or
        one from before a rewind. Raises IllegalAction if the seat has no right to it, or the rules refuse it.
        """
        if isinstance(choice, Ruling):
            require(seat == Seat.GM, "Only the GM makes rulings.")
            self._rule(choice, self._record_for(choice))
            return True
        require(isinstance(choice, Answer), "Submit an answer to one of the seat's pending requests.")
        return self._requests.answer(seat, choice)

    def view(self, seat: Seat, since: int | None = None) -> SeatView:
        """All that the seat may know, with the steps since the view whose `mark` is given."""
        steps = self._gm_steps if seat == Seat.GM else self.reveal
        updates = steps.updates(seat, since, self.battle)
        board = None
        if steps.shown and not steps.holding:
            viewer = seat if steps.shown.battle is self.battle else Seat.AUDIENCE
            board = updates[-1].board if updates else steps.boards.board(viewer, steps.shown.battle, steps.shown.step)
        up_to_date = self._requests.may_know_the_present(seat)
        awaited = self._requests.awaited(seat) if board and up_to_date else []
        names = board.names if board else []
        return SeatView(
            board=board,
            updates=tuple(updates),
            mark=steps.mark if board else since,
            pending=tuple(self.pending(seat)),
            changeable=tuple(self.changeable(seat)),
            awaited=tuple(turn.actor for turn in awaited if turn.actor != NOBODY and names[turn.actor]),
            paused=(self._runner.paused or self.status is LiveStatus.PAUSED) and up_to_date,
            awaited_teams=tuple(dict.fromkeys(turn.team for turn in awaited)),
        )

    def access(self, seat: Seat) -> SeatAccess:
        """The seat's own `pending`, `changeable`, `submit` and `view`, and nothing else: for a transport."""
        return SeatAccess(
            partial(self.pending, seat),
            partial(self.changeable, seat),
            partial(self.submit, seat),
            partial(self.view, seat),
        )

    # The GM's controls

    def advance(self) -> bool:
        """Takes the next step, if it needs no person: at most one creature's turn. Returns whether there was one."""
        playing = self.status is LiveStatus.PLAYING
        if playing:
            self._runner.take_automatic()
        return playing

    def play_on(self) -> None:
        """Advances until a person is needed, or the battle is paused or over."""
        while self.advance():
            pass

    def pause(self) -> None:
        """Stops the battle before its next step. Players' choices are refused until `resume`."""
        self._runner.pause()
        self._stopped()

    def resume(self) -> None:
        """Plays on after a pause, a rewind or a move that the GM decides."""
        self._requests.handed_over = False
        self._runner.resume()
        self._stopped()

    def hand_over(self) -> None:
        """Says that the next player has the GM's screen, which may now show their secret decision."""
        self.resume()
        self._requests.handed_over = True

    def set_controls(self, **changes: object) -> None:
        """Changes who plays, who rolls or what is secret; see `Controls`. Only a paused battle stays paused."""
        self.battle.set_controls(**changes)
        if self.status is not LiveStatus.PAUSED:
            self.resume()
        if changes.keys() & {"secrets", "disguises"}:
            self.reveal.redraw()
        self.reveal.notify()

    def set_real_dice(self, team: int, real: bool) -> None:
        """Has the table, or Dicebeast, roll for one team. A side has real dice when all of its teams have."""
        teams = self.battle.setup.teams
        wanted = {each: self.battle.rolls_real_dice(each) for each in range(len(teams))} | {team: real}
        sides = [all(on for each, on in wanted.items() if teams[each].side == side) for side in (HOME, AWAY)]
        apart = {each: on for each, on in wanted.items() if on != sides[teams[each].side]}
        self.set_controls(real_dice=sides, team_dice=apart)

    def bring_in(self, arrival: LateArrival) -> None:
        """Adds a creature to the battle, as a ruling. A new team is played as the first of its side is."""
        battle = self.battle
        self._runner.check_unsettled()
        setup = setup_with(battle, self._campaign or battle.setup.content, arrival)
        if len(setup.teams) > len(battle.setup.teams):
            first = [team.side for team in setup.teams].index(arrival.side)
            battle.set_controls(players=[*map(battle.player, range(len(battle.setup.teams))), battle.player(first)])
        self._runner.take(Attempt(Arrive(len(setup.entrants) - 1, arrival.onto_field), True, setup))

    def pin(self, note: Note) -> None:
        """Puts one of the GM's notes on a creature, a side or the field, as a ruling."""
        self._rule(note.ruling(), note.condition(self.battle.system))

    # Rulings

    def _record_for(self, ruling: Ruling) -> Record | None:
        """The campaign's record that the ruling brings into play, unless the battle has its own copy."""
        kind, record_id = ruling.needs() or ("", "")
        if (
            self._campaign
            and kind in self.battle.system.models
            and record_id not in self.battle.setup.content.of_kind(kind)
        ):
            return self._campaign.of_kind(kind).get(record_id)
        return None

    def _rule(self, ruling: Ruling, record: Record | None) -> None:
        self._runner.check_unsettled()
        setup = self.battle.setup
        grown = with_records(setup, self._campaign or setup.content, [record]) if record else None
        self._runner.take(Attempt(ruling, True, grown))

    # Keeping track

    def _stopped(self) -> None:
        """Tells the screens of a pause or its end, and of the real dice that are owed."""
        owed = self._runner.roll_owed
        self.reveal.await_roll(self.battle, owed.events[-1]._replace(roll=Roll(owed.request, ())) if owed else None)

    def _moved(self, position: Position) -> None:
        """Updates requests, dice and screens after a step or a jump."""
        self._requests.follow(position)
        self.rewind.find_dice(jumped=not position.animated)
        self._gm_steps.follow(position)
        self.reveal.follow(position)
