"""What the rules say of a team that is about to come in."""

from collections.abc import Sequence

from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.fields import Named
from dicebeast.content.records import Creature, Trainer
from dicebeast.words import some


def team_warnings(system: System, content: Content, records: Sequence[Named]) -> list[str]:
    """The limits that the trainers among these records, and their creatures, break."""
    after = Content([*content, *records])
    broken: dict[str, list[str]] = {}
    for trainer in (record for record in records if isinstance(record, Trainer)):
        sheets = [(trainer.name, system.builder.trainer_sheet(after, trainer))]
        for creature in (after.get(Creature, creature) for creature in trainer.party + trainer.box):
            sheets.append((creature.name, system.builder.creature_sheet(after, creature, trainer)))
        for name, sheet in sheets:
            for warning in sheet.warnings:
                broken.setdefault(warning, []).append(name)
    return [f"{some(names)}: {warning}" for warning, names in broken.items()]
