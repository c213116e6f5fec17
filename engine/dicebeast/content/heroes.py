"""A hero who travels alone: a creature and its own trainer, with one name and one face between them."""

from collections.abc import Sequence

from dicebeast.content.collection import Content
from dicebeast.content.fields import Record
from dicebeast.content.records import Creature, Trainer


def hero_of(content: Content, trainer: Trainer) -> Creature | None:
    """The trainer's only creature, if they share a name."""
    only = content.find(Creature, trainer.party[0]) if len(trainer.party) == 1 and not trainer.box else None
    return only if only and only.name == trainer.name else None


def as_hero(creature: Creature) -> list[Record]:
    """The records that make a new creature a player's hero."""
    return [creature, Trainer(name=creature.name, party=(creature.id,), role="player")]


def with_heroes_following(content: Content, records: Sequence[Record]) -> list[Record]:
    """The records of an edit, with the other half of any hero whom it renames."""
    if not any(isinstance(record, Creature | Trainer) for record in records):
        return list(records)
    edited, result = Content(records), {(record.kind, record.id): record for record in records}
    for trainer in content.all(Trainer):
        if hero := hero_of(content, trainer):
            halves = edited.find(Creature, hero.id) or hero, edited.find(Trainer, trainer.id) or trainer
            renamed = [half.name for half in halves if half.name != hero.name]
            if len(renamed) == 1 and halves[1].party == trainer.party:
                result |= {(half.kind, half.id): half.changed(name=renamed[0]) for half in halves}
    return list(result.values())
