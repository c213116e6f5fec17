"""What a live battle asks of a seat, and the seat's answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from dicebeast.battle.menu import Choice, choices, label_of, stances
from dicebeast.battle.rules import Rules
from dicebeast.battle.state import FLEE, NOBODY, SEND, WITHDRAW, Action, State, Turn
from dicebeast.battle.view_model import BattleView
from dicebeast.battle.views import view_of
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
    _offer: "Offer" = field(repr=False, compare=False)

    @property
    def options(self) -> list[Option]:
        """Everything that may be chosen. There can be thousands, so they are listed only when asked for."""
        return self._offer.options(self.turn)

    @property
    def menu(self) -> list[Choice]:
        """The buttons, each with its actions in every stance, and why any of them is refused."""
        return self._offer.menu(self.turn)

    @property
    def stances(self) -> dict[str, str]:
        """The ways of fighting on offer and what each does, the ordinary one ("") first."""
        return stances(self._offer.rules, self._offer.state, self.turn)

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


class Offer(NamedTuple):
    """The position in which a seat decides, from which its options are worded with only what it knows."""

    rules: Rules
    state: State
    seen: Callable[[], BattleView]  # the board as the seat knows it

    def options(self, turn: Turn) -> list[Option]:
        rules, state, names = self.rules, self.state, self.seen().names
        return [
            Option(each, option_name(rules, state, each, names), "" if each.target == NOBODY else names[each.target])
            for each in rules.legal(state, turn)
        ]

    def menu(self, turn: Turn) -> list[Choice]:
        def told(choice: Choice) -> Choice:
            first = next(iter(choice.actions))
            label = label_of(self.rules, self.seen().cards[first.actor]) if first.verb == SEND else choice.label
            return Choice(label, {action: why and self.reworded(why) for action, why in choice.actions.items()})

        return [*map(told, choices(self.rules, self.state, turn, stance=None))]

    def reworded(self, refusal: str) -> str:
        """Why a choice is refused, unless that would name a creature, ability or item that the seat does not know."""
        hidden = _names_in(view_of(self.rules, self.state)) - _names_in(self.seen())
        return "Something prevents it." if any(name in refusal for name in hidden) else refusal


def _names_in(view: BattleView) -> set[str]:
    return {*view.names, *(chip.label for card in view.cards for chip in (card.ability, card.item) if chip)}


def option_name(rules: Rules, state: State, action: Action, names: Sequence[str]) -> str:
    """The name on an action's button."""
    if action.verb == SEND:
        return names[action.actor]
    return "Flee" if action.verb == FLEE else rules.label(state, action).name
