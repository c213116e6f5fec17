"""What a live battle asks of a seat, and the seat's answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from dicebeast.battle.rules import Rules
from dicebeast.battle.state import FLEE, NOBODY, SEND, WITHDRAW, Action, State, Turn
from dicebeast.dice.rolls import Request


class Answer(NamedTuple):
    """A seat's reply, for `LiveBattle.submit`. It names its request, so a repeated or late one does nothing."""

    request: str  # the `id` of a Decision or a RollRequest
    action: Action | None = None  # for a decision
    faces: tuple[int, ...] | None = None  # for a roll; None lets Dicebeast roll it


class Option(NamedTuple):
    """A legal action, with the words for it."""

    action: Action
    name: str  # of the move, item or creature
    target: str  # the name of the creature that it is aimed at, if any


@dataclass(frozen=True)
class Decision:
    """A choice that a team owes, or has sealed and may still change."""

    id: str
    turn: Turn
    question: str
    sealed: bool
    chosen: Action | None  # the sealed order; a secret one is told only to its own player
    _list_options: Callable[[], list[Option]] = field(repr=False, compare=False)

    @property
    def options(self) -> list[Option]:
        """Everything that may be chosen. There can be thousands, so they are listed only when asked for."""
        return self._list_options()

    def choose(self, action: Action) -> Answer:
        """The answer that takes this action, in place of any that was sealed."""
        return Answer(self.id, action)

    def withdraw(self) -> Answer:
        """The answer that takes a sealed order back, so that the decision is owed again."""
        return Answer(self.id, Action(WITHDRAW, self.turn.actor))


@dataclass(frozen=True)
class RollRequest:
    """Real dice that the table must roll before a step can go on."""

    id: str
    dice: Request  # how many, of how many sides, and what for
    roller: str
    so_far: tuple[str, ...]  # what has happened in the step up to this roll

    def rolled(self, *faces: int) -> Answer:
        """The answer that gives the faces on the table. With none, Dicebeast rolls."""
        return Answer(self.id, faces=faces or None)


def options_of(rules: Rules, state: State, turn: Turn, names: Sequence[str]) -> list[Option]:
    """A turn's legal actions, worded with the names that the seat knows."""
    return [
        Option(
            action, option_name(rules, state, action, names), "" if action.target == NOBODY else names[action.target]
        )
        for action in rules.legal(state, turn)
    ]


def option_name(rules: Rules, state: State, action: Action, names: Sequence[str]) -> str:
    """The name on an action's button."""
    if action.verb == SEND:
        return names[action.actor]
    return "Flee" if action.verb == FLEE else rules.label(state, action).name
