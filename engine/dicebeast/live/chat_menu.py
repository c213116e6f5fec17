"""The moves on offer as an audience may know them, numbered for a stream's chat to call out."""

import re
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import NamedTuple

from dicebeast.battle.menu import Choice
from dicebeast.battle.secrecy import Secrets
from dicebeast.battle.state import NOBODY, SEND, Action
from dicebeast.errors import IllegalAction, require
from dicebeast.live.live_battle import LiveBattle
from dicebeast.live.requests import Answer, Decision
from dicebeast.live.seats import Seat


class Entry(NamedTuple):
    """A move or a target, with what chat calls it: a number for a move, and a letter for a target."""

    key: str
    name: str
    refused: bool = False  # as far as the audience may know


@dataclass(frozen=True)
class ChatMenu:
    """One decision's large buttons. `targets` is empty unless a move has several to pick from."""

    id: str
    chooser: str  # the creature's name, or "" where a replacement is chosen
    moves: tuple[Entry, ...]
    targets: tuple[Entry, ...]
    seat: Seat = field(compare=False)
    _choices: dict[str, Choice] = field(repr=False, compare=False)
    _fighters: dict[str, int] = field(repr=False, compare=False)

    def answer(self, call: str, dice: int | None = None) -> Answer:
        """The answer for a call such as "2" or "2B". Where dice are risked, it risks `dice` or else the fewest."""
        parts = re.fullmatch(r"([0-9]+) ?([A-Z]?)", call.strip().upper())
        if not parts or parts[1] not in self._choices:
            raise IllegalAction(f"Choose a number from 1 to {len(self.moves)}.")
        legal = _in_plainest_stance(self._choices[parts[1]].legal())
        require(bool(legal), "That cannot be chosen now.")
        if len({action.target for action in legal}) > 1:
            letters = [key for key, fighter in self._fighters.items() if any(a.target == fighter for a in legal)]
            require(parts[2] in letters, f"Add its target's letter: {', '.join(parts[1] + key for key in letters)}.")
            legal = [action for action in legal if action.target == self._fighters[parts[2]]]
        legal = [action for action in legal if dice is None or action.amount == dice]
        require(bool(legal), "It cannot risk that many dice.")
        return Answer(self.id, min(legal, key=lambda action: action.amount))


def chat_menu(live: LiveBattle) -> ChatMenu | None:
    """The first decision that a person owes and whose choices are no secret. None while the audience is behind."""
    battle = live.battle
    for seat in live.seats:
        secrets = battle.controls.secrets[battle.setup.teams[seat.team].side]
        for request in live.pending(seat):
            if isinstance(request, Decision) and (menu := _menu_of(live, seat, request, secrets)):
                return menu
    return None


def _menu_of(live: LiveBattle, seat: Seat, decision: Decision, secrets: Secrets) -> ChatMenu | None:
    replacing = decision.turn.actor == NOBODY
    if secrets.hide_bench if replacing else secrets.hide_moves:
        return None
    names = live.reveal.boards.board(Seat.AUDIENCE, live.battle, live.battle.step).names
    choices = {str(number): each for number, each in enumerate((c for c in decision.menu if not c.label.menu), 1)}
    # That a move is refused could tell of energy, an item or a ruling.
    open_book = not (secrets.hides_figures or secrets.hide_abilities or secrets.hide_rulings)

    def move(key: str, choice: Choice) -> Entry:
        first = next(iter(choice.actions))
        name = names[first.actor] if first.verb == SEND else choice.label.name
        return Entry(key, name, open_book and not choice.legal())

    ways = (choice.legal() if open_book else choice.actions for choice in choices.values())
    aims = ({action.target for action in actions} - {NOBODY} for actions in ways)
    aimed_at = sorted({fighter for targets in aims if len(targets) > 1 for fighter in targets if names[fighter]})
    fighters = dict(zip(ascii_uppercase, aimed_at, strict=False))
    moves = tuple(move(key, choice) for key, choice in choices.items())
    if not moves or not all(entry.name for entry in moves):
        return None
    targets = tuple(Entry(key, names[fighter]) for key, fighter in fighters.items())
    return ChatMenu(
        decision.id, "" if replacing else names[decision.turn.actor], moves, targets, seat, choices, fighters
    )


def _in_plainest_stance(actions: list[Action]) -> list[Action]:
    return [action for action in actions if not action.stance] or actions
