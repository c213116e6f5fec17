"""The audience's place in a battle, saved in the campaign so that unrevealed steps stay so after a restart."""

import zlib
from collections.abc import Iterator, Sequence
from itertools import takewhile

from pydantic import BaseModel, ValidationError

from dicebeast.battle.battle import Battle
from dicebeast.battle.step import Step
from dicebeast.campaign.campaign import Campaign
from dicebeast.errors import NotFound
from dicebeast.live.updates import Position

_NOTE = "revealed"


class _Place(BaseModel):
    """The latest steps shown. Numbers alone would not do: the GM may since have undone them and played others."""

    battle: int
    first: int  # the number of the earliest
    checksums: list[int]


def save_place(campaign: Campaign, shown: Position | None, recent: Sequence[Step]) -> None:
    """Saves what the audience has been shown. `recent` ends with the step at `shown`."""
    note = ""
    if shown:
        first = max(0, shown.number + 1 - len(recent))
        note = _Place(battle=shown.battle.id, first=first, checksums=[*map(_checksum, recent)]).model_dump_json()
    campaign.set_note(_NOTE, note)


def load_place(campaign: Campaign, open_battle: Battle) -> Position | None:
    """The latest step that the audience has seen and that its battle still has."""
    try:
        place = _Place.model_validate_json(campaign.note(_NOTE))
        battle = open_battle if open_battle.id == place.battle else campaign.battles.open(place.battle)
    except (ValidationError, NotFound):
        return None
    steps = battle.store.steps(place.first, min(battle.length, place.first + len(place.checksums)))
    seen = list(takewhile(lambda pair: _checksum(pair[0]) == pair[1], zip(steps, place.checksums, strict=False)))
    return Position(battle, place.first + len(seen) - 1, seen[-1][0], animated=False) if seen else None


def positions_since(shown: Position | None, battle: Battle) -> Iterator[Position]:
    """The way from the audience's place to the GM's: step by step, or one jump if the GM has gone back."""
    first = shown.number + 1 if shown and shown.battle is battle else 0
    if first > battle.cursor + 1:
        yield Position.of(battle)
    for number, step in enumerate(battle.store.steps(first, battle.cursor + 1), first):
        yield Position(battle, number, step, animated=number > 0)


def _checksum(step: Step) -> int:
    told = [(event.text, event.actor, event.target, event.what, event.amount) for event in step.events]
    facts = told, [roll.faces for roll in step.rolls], [fighter.hp for fighter in step.state.fighters]
    return zlib.crc32(ascii(facts).encode())
