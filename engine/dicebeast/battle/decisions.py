"""Decisions: who must choose now, and what they may choose. Nothing here changes a state."""

from abc import ABC, abstractmethod
from collections.abc import Container

from dicebeast.battle.roster import Roster
from dicebeast.battle.state import FLEE, ORDERS, Action, Fighter, State, Turn


class Decisions(ABC):
    """The decisions of the fighters on the field. `Rules` itself asks for replacements."""

    secret = False  # the other side must look away while an order is given

    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        # Each fighter's usual turn and flight are made once, because a simulation asks for them in every round.
        self._turns = [Turn(entrant.team, n, secret=self.secret) for n, entrant in enumerate(roster.setup.entrants)]
        self._flights = [Action(FLEE, turn.actor) for turn in self._turns]

    @abstractmethod
    def next_turn(self, state: State, answered: Container[int]) -> Turn | None:
        """Who must choose an action if these fighters have given their orders, or None if the battle can proceed."""

    @abstractmethod
    def options(self, state: State, actor: Fighter) -> list[Action]:
        """Every action of the fighter's own turn, including those that `refusal` greys out."""

    def offered(self, state: State, actor: Fighter) -> list[Action]:
        """Every answer to the question that the fighter is being asked: usually its options, and fleeing."""
        return [*self.options(state, actor), self._flights[actor.id]]

    def refusal(self, state: State, action: Action) -> str | None:
        """Why one of the options cannot be taken now."""
        return None

    def allowed(self, state: State, actions: list[Action]) -> list[Action]:
        """The actions, from one fighter's options, that have no `refusal`."""
        return [action for action in actions if not self.refusal(state, action)]

    def takes_sealed_orders(self, state: State) -> bool:
        """Whether the decisions of this moment are all sealed before any is carried out."""
        return state.phase == ORDERS
