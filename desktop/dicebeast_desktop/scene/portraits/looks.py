"""Which portrait a record has."""

from dicebeast.battle.view_model import Look, look_of, look_of_trainer
from dicebeast.content.collection import Content
from dicebeast.content.fields import Named
from dicebeast.content.heroes import hero_of
from dicebeast.content.records import Creature, Species, Trainer


def look_for(content: Content, record: Named) -> Look | None:
    """How a species, creature or trainer is drawn. Other records have no portrait."""
    if isinstance(record, Species):
        return look_of(record)
    if isinstance(record, Creature) and (species := content.find(Species, record.species)):
        return look_of(species, record)
    if isinstance(record, Trainer):
        return look_for(content, hero) if (hero := hero_of(content, record)) else look_of_trainer(record)
    return None
