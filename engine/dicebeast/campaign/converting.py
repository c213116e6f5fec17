"""Converts records made from the general classes, such as `Species(name="Foo")`, to their system's own."""

from collections.abc import Sequence

from pydantic import ValidationError

from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.fields import Named, Record
from dicebeast.content.records import Creature, Species
from dicebeast.content.validation import plain_reason
from dicebeast.errors import DicebeastError


def in_system_models(system: System, content: Content, records: Sequence[Record]) -> Sequence[Record]:
    """The records as the system's rules can use them. Raises DicebeastError for one that cannot be made to fit.

    What a record leaves unsaid takes the system's default. A creature gets it from its species, as a fresh one does.
    """
    models = system.models
    if all(type(record) is models.get(record.kind) for record in records):
        return records
    converted = [record if type(record) is Creature else _converted(system, record) for record in records]
    everything = Content([*content, *converted])
    return [_from_species(system, everything, each) if type(each) is Creature else each for each in converted]


def _from_species(system: System, content: Content, creature: Creature) -> Record:
    if not (species := content.find(Species, creature.species)):
        raise _refusal(creature, f"No species has the id “{creature.species}”.")
    given = {name: getattr(creature, name) for name in {"id", *creature.model_fields_set}}
    return _converted(system, creature, dict(system.make_creature(content, species)) | given)


def _converted(system: System, record: Record, fields: dict[str, object] | None = None) -> Record:
    model = system.models.get(record.kind)
    if model is None:
        raise _refusal(record, f"{system.name} has no {record.kind} records.")
    if type(record) is model:
        return record
    try:
        return model.model_validate(fields or {"id": record.id} | record.model_dump(exclude_unset=True))
    except ValidationError as error:
        fault = error.errors()[0]
        reason = plain_reason(f"Its {fault['loc'][0]}" if fault["loc"] else "It", fault)
        raise _refusal(record, f'{reason} Make it with campaign.system.models["{record.kind}"].') from None


def _refusal(record: Record, reason: str) -> DicebeastError:
    name = f"“{record.name}”" if isinstance(record, Named) else f"That {record.kind}"
    return DicebeastError(f"{name} was not saved. {reason}")
