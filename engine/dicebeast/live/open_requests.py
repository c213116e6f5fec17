"""The decisions and rolls that a live battle is waiting for: which seat owes each, and taking its answer."""

from collections import defaultdict
from functools import cache, partial
from secrets import token_urlsafe

from dicebeast.battle.events import Event, Kind
from dicebeast.battle.ruling_actions import ruling_of
from dicebeast.battle.state import NOBODY, PROCEED, SEND, Action, Turn
from dicebeast.battle.step import Step, objection
from dicebeast.errors import IllegalAction, require
from dicebeast.live.requests import Answer, Decision, Offer, RollRequest
from dicebeast.live.reveal import RevealQueue
from dicebeast.live.runner import Attempt, AwaitedRoll, StepRunner
from dicebeast.live.seats import Seat
from dicebeast.live.seen import seen_by
from dicebeast.live.updates import Position, lines_of


class OpenRequests:
    """Gives each request an id that ends with its answer, so that a repeated or late answer does nothing."""

    def __init__(self, runner: StepRunner, reveal: RevealQueue) -> None:
        self.handed_over = False  # the next player has the GM's screen
        self._battle, self._runner, self._reveal = runner.battle, runner, reveal
        self._ids: defaultdict[Turn, str] = defaultdict(partial(token_urlsafe, 8))  # of the decisions that are open
        self._chosen_apart: set[int] = set()  # fighters whose order came from a player's own seat

    @property
    def needs_handover(self) -> bool:
        """Whether a person's secret decision is next, and a rival has just chosen on the GM's screen."""
        turn, state = self._battle.turn, self._battle.state
        if self.handed_over or state.outcome or not (turn and turn.secret and self.is_person(turn.team)):
            return False
        chosen_here = (state.fighters[fighter].team for fighter in state.orders.keys() - self._chosen_apart)
        return any(team != turn.team and self.is_person(team) for team in chosen_here)

    def pending(self, seat: Seat) -> list[Decision | RollRequest]:
        if not self.may_know_the_present(seat):
            return []
        if awaited := self._runner.roll_owed:
            return [self._roll_request(seat, awaited)] if self._may_roll(seat, awaited) else []
        return [*self._decisions(seat, self._battle.turns)]

    def changeable(self, seat: Seat) -> list[Decision]:
        if self._runner.roll_owed or not self.may_know_the_present(seat):
            return []
        return self._decisions(seat, self._battle.sealed_turns)

    def answer(self, seat: Seat, choice: Answer) -> bool:
        """Takes the step that an answer leads to. Returns False if its request is no longer open."""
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

    def follow(self, position: Position) -> None:
        """Ends the open requests after a step or a jump. Only a ruling or another's sealed order leaves them open."""
        step = position.step
        only_sealed = step.action != PROCEED and not step.events
        if position.animated and (step.ruling or only_sealed):
            for answered in [turn for turn in self._ids if only_sealed and turn.actor == step.action.actor]:
                del self._ids[answered]
        else:
            self._ids.clear()
            self._chosen_apart &= step.state.orders.keys()
        self.handed_over = False

    def awaited(self, seat: Seat) -> list[Turn]:
        """Who owes a choice or a roll, as far as the seat may know."""
        if awaited := self._runner.roll_owed:
            roller = awaited.request.roller
            return [Turn(self._battle.setup.entrants[roller].team, roller)] if self._knows_of(seat, awaited) else []
        return [turn for turn in self._battle.turns if self.is_person(turn.team)]

    def is_person(self, team: int) -> bool:
        return self._battle.player(team) == "person"

    def may_know_the_present(self, seat: Seat) -> bool:
        """Whether the seat may be sent requests, which would give away steps that the GM has yet to reveal."""
        return seat == Seat.GM or self._reveal.is_level_with(self._battle)

    # Decisions

    def _decide(self, seat: Seat, turn: Turn, action: Action | None) -> None:
        runner = self._runner
        require(seat.acts_for(turn.team), "That choice is not yours to make.")
        require(seat == Seat.GM or not runner.paused, "The GM has paused the battle.")
        if action is None or not _answers(turn, action):
            raise IllegalAction("That is not one of the choices on this turn.")
        if refusal := objection(self._battle.rules, self._battle.state, action):
            raise IllegalAction(self._offer(seat).reworded(refusal))
        runner.take(Attempt(action, by_person=True))
        if runner.awaited:
            del self._ids[turn]
        (self._chosen_apart.discard if seat == Seat.GM else self._chosen_apart.add)(turn.actor)
        if runner.awaited or not runner.gm_call:
            runner.clear_halt()

    def _open_turns(self) -> list[Turn]:
        return [turn for turn in self._battle.turns + self._battle.sealed_turns if self.is_person(turn.team)]

    def _decisions(self, seat: Seat, turns: list[Turn]) -> list[Decision]:
        turns = [turn for turn in turns if self.is_person(turn.team) and seat.acts_for(turn.team)]
        if not turns or (seat == Seat.GM and self.needs_handover):
            return []
        battle, state = self._battle, self._battle.state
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
        battle, step = self._battle, self._battle.step
        return Offer(battle.rules, step.state, cache(partial(self._reveal.boards.board, seat, battle, step)))

    # Rolls

    def _roll_request(self, seat: Seat, awaited: AwaitedRoll) -> RollRequest:
        seen = seen_by(seat, self._battle, Step(PROCEED, awaited.events, self._battle.state))
        so_far = tuple(line.text for line in lines_of(seen))
        return RollRequest(awaited.id, awaited.request, seen.view.names[awaited.request.roller], so_far)

    def _may_roll(self, seat: Seat, awaited: AwaitedRoll) -> bool:
        """Whether the seat may give this roll.

        Only the GM gives the computer's real dice, and those for an ability or item that the roller cannot see.
        """
        team = self._battle.setup.entrants[awaited.request.roller].team
        return seat == Seat.GM or (seat.acts_for(team) and self.is_person(team) and self._knows_of(seat, awaited))

    def _knows_of(self, seat: Seat, awaited: AwaitedRoll) -> bool:
        return bool(seen_by(seat, self._battle, Step(PROCEED, awaited.events[-1:], self._battle.state)).events)


def _answers(turn: Turn, action: Action) -> bool:
    """Whether an action is for this turn's own creature. The rules then say whether it is legal."""
    return not ruling_of(action) and (action.verb == SEND if turn.actor == NOBODY else action.actor == turn.actor)
