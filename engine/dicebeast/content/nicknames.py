"""A creature with no nickname goes by its species' name, and goes on doing so when that name changes."""

from collections.abc import Sequence

from dicebeast.content.collection import Content
from dicebeast.content.fields import Named, Record
from dicebeast.content.records import Creature, Species
from dicebeast.content.references import naming_fields
from dicebeast.words import folded


def has_nickname(creature: Creature, species: Species) -> bool:
    """Whether a creature's name is its own, and neither its species' name nor the one in the species' id."""
    return creature.name != species.name and creature.name != species.id.replace("-", " ").title()


def named_after(creature: Creature, old: Species, new: Species) -> Creature:
    """The creature with the name of `new` in place of that of `old`. A nickname stays."""
    return creature if has_nickname(creature, old) else creature.changed(name=new.name)


def with_names_following(content: Content, records: Sequence[Record]) -> list[Record]:
    """The records of an edit, then any other creatures that must follow a species, ability or item that it renames."""
    return _with_holders_following(content, _with_nicknames_following(content, records))


def _with_holders_following(content: Content, records: list[Record]) -> list[Record]:
    renamed = {
        (new.kind, folded(old.name)): new.name
        for new in records
        if new.kind in ("ability", "item") and isinstance(new, Named)
        if isinstance(old := content.of_kind(new.kind).get(new.id), Named) and old.name != new.name
    }
    result = {(record.kind, record.id): record for record in records}
    for creature in content.all(Creature) if renamed else ():
        for field, kind in naming_fields(type(creature)):
            latest = result.get((creature.kind, creature.id), creature)
            if name := renamed.get((kind, folded(getattr(latest, field)))):
                result[creature.kind, creature.id] = latest.changed(**{field: name})
    return list(result.values()) if renamed else records


def _with_nicknames_following(content: Content, records: Sequence[Record]) -> list[Record]:
    """The records of an edit, then any other creatures whose names must follow a species that it renames."""
    if not any(isinstance(record, Species | Creature) for record in records):
        return list(records)
    edited = Content(records)
    result = {(record.kind, record.id): record for record in records}
    for before in content.all(Creature):
        after = edited.find(Creature, before.id) or before
        old = content.find(Species, before.species)
        new = edited.find(Species, after.species) or content.find(Species, after.species)
        if old and new and old.name != new.name and after.name == before.name and not has_nickname(before, old):
            result[after.kind, after.id] = after.changed(name=new.name)
    return list(result.values())
