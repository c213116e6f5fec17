"""The round: the order of play, and the carrying out of each turn."""

from abc import ABC, abstractmethod

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.referee import Referee
from dicebeast.battle.roster import Roster
from dicebeast.battle.state import NOBODY, ORDERS, Action, Fighter, Outcome, State
from dicebeast.battle.status import END_OF_ROUND


class Round(ABC):
    """Plays a system's rounds. It changes the state that it is given, and keeps none of its own."""

    def __init__(self, roster: Roster, referee: Referee) -> None:
        self._roster, self._referee = roster, referee

    def accept(self, play: Play, action: Action) -> None:
        """Takes a legal decision. Usually it is sealed in `state.orders`, and nothing is told."""
        play.state.orders[action.actor] = action

    @abstractmethod
    def proceed(self, play: Play) -> None:
        """Plays the next piece that needs no decision, at most one turn or one set of simultaneous blows."""

    @abstractmethod
    def take_turn(self, play: Play, order: Action) -> None:
        """Carries out one order. Play calls it when the turn comes; odds and the computer call it `alone`."""

    def in_force(self, state: State) -> object:
        """What a `Play` of this position may start with as its `in_force`."""
        return self._roster.in_force(state)

    def use_outside_battle(self, play: Play, item: str, target: Fighter) -> bool:
        """Uses an item with no turn passing. False if the GM decides what it does; IllegalAction if it is wasted."""
        return False

    def use_called_moves(self, play: Play) -> None:
        """Carries out the moves that effects have called for.

        Does nothing in a system whose effects cannot call any.
        """
        play.called = ()

    def anyone_can_hurt(self, state: State) -> bool:
        """Whether the fight can still come to anything. Asked after a round in which no HP was lost."""
        return True

    def next_round(self, play: Play) -> None:
        """Ends this round and, unless that ends the battle, starts the next."""
        state = play.state
        state.end_statuses(END_OF_ROUND)
        if play.unsettled:
            self._referee.settle(play)
        if state.outcome:
            return
        if state.quiet and not self.anyone_can_hurt(state):
            play.tell(Kind.NOTE, "Nobody can hurt anybody")
            self._referee.finish(play, Outcome(NOBODY, "stalemate"))
            return
        state.round += 1
        state.phase = ORDERS
        state.quiet = True
        state.orders.clear()
        if play.narrating:
            play.tell(Kind.ROUND, "Round {amount}", amount=state.round)
