"""The authority over a battle being played.

A click becomes a saved step so: the screen calls `LiveBattle.submit`, which checks the seat and hands the action to
`StepRunner.take`; that calls `Battle.take`, which runs the rules and writes the step. The screen then asks `view`.
"""

from collections import defaultdict
from enum import Enum, auto
from functools import cache, partial
from secrets import token_urlsafe

from dicebeast.battle.battle import Battle
from dicebeast.battle.build_setup import with_records
from dicebeast.battle.events import Event, Kind
from dicebeast.battle.ruling_actions import ruling_of
from dicebeast.battle.rulings import Arrive, Ruling
from dicebeast.battle.state import AWAY, HOME, NOBODY, PROCEED, SEND, Action, Turn
from dicebeast.battle.step import Step, objection
from dicebeast.campaign.campaign import Campaign
from dicebeast.content.fields import Record
from dicebeast.dice.rolls import Request, Roll
from dicebeast.errors import IllegalAction, require
from dicebeast.live.arrivals import LateArrival, setup_with
from dicebeast.live.notes import Note
from dicebeast.live.requests import Answer, Decision, Offer, RollRequest
from dicebeast.live.reveal import RevealQueue
from dicebeast.live.rewind import Rewinder
from dicebeast.live.runner import Attempt, AwaitedRoll, StepRunner
from dicebeast.live.seat_access import SeatAccess, SeatView
from dicebeast.live.seats import Seat, team_name
from dicebeast.live.seen import seen_by
from dicebeast.live.updates import Position, lines_of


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
        self._ids: defaultdict[Turn, str] = defaultdict(partial(token_urlsafe, 8))  # of the decisions that are open
        self._chosen_apart: set[int] = set()  # fighters whose order came from a player's own seat
        self._handed_over = False

    @property
    def seats(self) -> dict[Seat, str]:
        """The seat of each team that a person plays, with its trainer's name."""
        teams = range(len(self.battle.state.bags))
        return {Seat("player", team): team_name(self.battle.setup, team) for team in teams if self._is_person(team)}

    @property
    def status(self) -> LiveStatus:
        """What the battle is waiting for, as the GM knows it."""
        if self._runner.roll_owed:
            return LiveStatus.ROLLING
        if self.battle.state.outcome:
            return LiveStatus.OVER
        if (turn := self.battle.turn) and self._is_person(turn.team):
            return LiveStatus.HANDOVER if self._needs_handover(turn) else LiveStatus.CHOOSING
        return LiveStatus.PAUSED if self._runner.halted else LiveStatus.PLAYING

    @property
    def handed_over(self) -> bool:
        """Whether `hand_over` has been called at this position."""
        return self._handed_over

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
        if not self._may_know_the_present(seat):
            return []
        if awaited := self._runner.roll_owed:
            return [self._roll_request(seat, awaited)] if self._may_roll(seat, awaited) else []
        return [*self._decisions(seat, self.battle.turns)]

    def changeable(self, seat: Seat) -> list[Decision]:
        """The seat's sealed orders, which it may change or withdraw until the round starts."""
        if self._runner.roll_owed or not self._may_know_the_present(seat):
            return []
        return self._decisions(seat, self.battle.sealed_turns)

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
        if awaited := self._runner.roll_owed:
            if choice.request != awaited.id:
                return False
            require(self._may_roll(seat, awaited), "That roll is not yours to make.")
            self._runner.give_roll(awaited, choice.faces)
            return True
        turn = next((turn for turn in self._open_turns() if self._ids.get(turn) == choice.request), None)
        if turn:
            self._decide(seat, turn, choice.action)
        return turn is not None

    def view(self, seat: Seat, since: int | None = None) -> SeatView:
        """All that the seat may know, with the steps since the view whose `mark` is given."""
        steps = self._gm_steps if seat == Seat.GM else self.reveal
        updates = steps.updates(seat, since, self.battle)
        board = None
        if steps.shown and not steps.holding:
            viewer = seat if steps.shown.battle is self.battle else Seat.AUDIENCE
            board = updates[-1].board if updates else steps.boards.board(viewer, steps.shown.battle, steps.shown.step)
        awaited = self._awaited(seat) if board and self._may_know_the_present(seat) else []
        names = board.names if board else []
        return SeatView(
            board=board,
            updates=tuple(updates),
            mark=steps.mark if board else since,
            pending=tuple(self.pending(seat)),
            changeable=tuple(self.changeable(seat)),
            awaited=tuple(turn.actor for turn in awaited if turn.actor != NOBODY and names[turn.actor]),
            paused=(self._runner.paused or self.status is LiveStatus.PAUSED) and self._may_know_the_present(seat),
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
        self._handed_over = False
        self._runner.resume()
        self._stopped()

    def hand_over(self) -> None:
        """Says that the next player has the GM's screen, which may now show their secret decision."""
        self.resume()
        self._handed_over = True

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

    # Decisions

    def _decide(self, seat: Seat, turn: Turn, action: Action | None) -> None:
        runner = self._runner
        require(seat.acts_for(turn.team), "That choice is not yours to make.")
        require(seat == Seat.GM or not runner.paused, "The GM has paused the battle.")
        if action is None or not _answers(turn, action):
            raise IllegalAction("That is not one of the choices on this turn.")
        if refusal := objection(self.battle.rules, self.battle.state, action):
            raise IllegalAction(self._offer(seat).reworded(refusal))
        runner.take(Attempt(action, by_person=True))
        if runner.awaited:
            del self._ids[turn]
        (self._chosen_apart.discard if seat == Seat.GM else self._chosen_apart.add)(turn.actor)
        if runner.awaited or not runner.gm_call:
            runner.clear_halt()

    def _open_turns(self) -> list[Turn]:
        return [turn for turn in self.battle.turns + self.battle.sealed_turns if self._is_person(turn.team)]

    def _decisions(self, seat: Seat, turns: list[Turn]) -> list[Decision]:
        turns = [turn for turn in turns if self._is_person(turn.team) and seat.acts_for(turn.team)]
        if not turns or (seat == Seat.GM and self.status is LiveStatus.HANDOVER):
            return []
        battle, state = self.battle, self.battle.state
        offer, sealed = self._offer(seat), battle.sealed_turns
        names = [entrant.name for entrant in battle.setup.entrants] if seat == Seat.GM else offer.seen().names
        return [
            Decision(
                self._ids[turn],
                turn,
                Event(Kind.NOTE, turn.question, turn.actor, turn.target, turn.what).sentence(names),
                sealed=turn in sealed,
                # The players may share the GM's screen.
                chosen=None if turn.secret and seat == Seat.GM else state.orders.get(turn.actor),
                _offer=offer,
            )
            for turn in turns
        ]

    def _offer(self, seat: Seat) -> Offer:
        battle, step = self.battle, self.battle.step
        return Offer(battle.rules, step.state, cache(partial(self.reveal.boards.board, seat, battle, step)))

    def _needs_handover(self, turn: Turn) -> bool:
        state = self.battle.state
        chosen_here = (state.fighters[fighter].team for fighter in state.orders.keys() - self._chosen_apart)
        rival_has_chosen = any(team != turn.team and self._is_person(team) for team in chosen_here)
        return turn.secret and rival_has_chosen and not self._handed_over

    # Rolls

    def _roll_request(self, seat: Seat, awaited: AwaitedRoll) -> RollRequest:
        seen = seen_by(seat, self.battle, Step(PROCEED, awaited.events, self.battle.state))
        so_far = tuple(line.text for line in lines_of(seen))
        return RollRequest(awaited.id, awaited.request, seen.view.names[awaited.request.roller], so_far)

    def _may_roll(self, seat: Seat, awaited: AwaitedRoll) -> bool:
        """Only the GM gives the computer's real dice, and those for an ability or item that the roller cannot see."""
        team = self.battle.setup.entrants[awaited.request.roller].team
        return seat == Seat.GM or (seat.acts_for(team) and self._is_person(team) and self._knows_of(seat, awaited))

    def _knows_of(self, seat: Seat, awaited: AwaitedRoll) -> bool:
        return bool(seen_by(seat, self.battle, Step(PROCEED, awaited.events[-1:], self.battle.state)).events)

    # Keeping track

    def _stopped(self) -> None:
        """Tells the screens of a pause or its end, and of the real dice that are owed."""
        owed = self._runner.roll_owed
        self.reveal.await_roll(self.battle, owed.events[-1]._replace(roll=Roll(owed.request, ())) if owed else None)

    def _moved(self, position: Position) -> None:
        """After a step or a jump. Requests outlast a ruling and another's sealed order, and nothing else."""
        step = position.step
        only_sealed = step.action != PROCEED and not step.events
        if position.animated and (step.ruling or only_sealed):
            for answered in [turn for turn in self._ids if only_sealed and turn.actor == step.action.actor]:
                del self._ids[answered]
        else:
            self._ids.clear()
            self._chosen_apart &= step.state.orders.keys()
        self._handed_over = False
        self.rewind.find_dice(jumped=not position.animated)
        self._gm_steps.follow(position)
        self.reveal.follow(position)

    def _awaited(self, seat: Seat) -> list[Turn]:
        """Who owes a choice or a roll, as far as the seat may know."""
        if awaited := self._runner.roll_owed:
            roller = awaited.request.roller
            return [Turn(self.battle.setup.entrants[roller].team, roller)] if self._knows_of(seat, awaited) else []
        return [turn for turn in self.battle.turns if self._is_person(turn.team)]

    def _is_person(self, team: int) -> bool:
        return self.battle.player(team) == "person"

    def _may_know_the_present(self, seat: Seat) -> bool:
        """A request would give away the steps that the GM has yet to reveal."""
        return seat == Seat.GM or self.reveal.is_level_with(self.battle)


def _answers(turn: Turn, action: Action) -> bool:
    """Whether an action is for this turn's own creature. The rules then say whether it is legal."""
    return not ruling_of(action) and (action.verb == SEND if turn.actor == NOBODY else action.actor == turn.actor)
