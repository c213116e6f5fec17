"""A seat's board as the protocol has it. It holds no fighter's number, whose gaps would count a hidden bench."""

import json
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from dicebeast.battle.battle import Battle
from dicebeast.battle.state import NOBODY
from dicebeast.battle.view_model import BattleView, Card, Chip, Look
from dicebeast.live.seats import Seat
from dicebeast_desktop.show.palette import tone
from dicebeast_desktop.web.artwork import portrait_name

Data = dict[str, Any]
as_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Viewer(NamedTuple):
    """One seat at one battle, and the names by which its page knows things."""

    battle: Battle
    seat: Seat
    key: Callable[..., str]  # see `Links.key`

    @property
    def side(self) -> int | None:
        return None if self.seat.team == NOBODY else self.battle.setup.teams[self.seat.team].side

    def card_id(self, fighter: int) -> str | None:
        return None if fighter == NOBODY else self.key(self.battle.id, fighter)


def board_data(viewer: Viewer, board: BattleView, written: dict[int, tuple[Card, Data]]) -> Data:
    """`written` keeps each fighter's latest card and its data, since an event changes few of them."""
    for card in board.cards:
        if card.name and (card.id not in written or written[card.id][0] is not card):
            written[card.id] = card, {"id": viewer.card_id(card.id), **card_data(card, portrait_name)}
    outcome = None
    if board.outcome:
        winner = None if board.outcome.winner == NOBODY else board.outcome.winner
        outcome = {"winner": winner, "text": "A draw" if winner is None else f"Victory for {board.sides[winner]}"}
    return {
        "round": board.round,
        "sides": board.sides,
        "side": viewer.side,
        "health": viewer.battle.rules.health,
        "cards": [written[card.id][1] for card in board.cards if card.name],
        "order": [[*map(viewer.card_id, group)] for group in board.order],
        "acting": viewer.card_id(board.acting),
        "field": chips_data(board.field),
        "side_effects": [*map(chips_data, board.side_effects)],
        "outcome": outcome,
    }


def chips_data(chips: Iterable[Chip]) -> list[Data]:
    return [*map(_chip, chips)]


def _chip(chip: Chip) -> Data:
    return {"label": chip.label, "tone": chip.tone, "colour": tone(chip.tone), "help": chip.help, "left": chip.left}


def card_data(card: Card, portrait: Callable[[Look], str]) -> Data:
    """A card without its place among a battle's fighters."""
    return {
        "side": card.side,
        "name": card.name,
        "owner": card.owner,
        "place": card.place,
        "slot": card.slot,
        "able": card.able,
        "rank": card.rank,
        "hp": card.hp,
        "max_hp": card.max_hp,
        "hp_text": card.hp_text,
        "hp_bar": card.hp_bar,
        "pose": card.pose,
        "types": chips_data(Chip(name, name) for name in card.types),
        "chips": chips_data(card.chips),
        "ability": card.ability and _chip(card.ability),
        "item": card.item and _chip(card.item),
        "meters": [meter._asdict() for meter in card.meters],
        "body": [part._asdict() for part in card.body],
        "moves": card.moves,
        "stats": card.stats,
        "portrait": portrait(card.look),
    }
