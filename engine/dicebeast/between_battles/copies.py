"""Turns a battle's copy of a creature into an individual that cannot be mistaken for one of the campaign's."""

from dicebeast.battle.setup import Setup
from dicebeast.content.collection import Content
from dicebeast.content.fields import new_id
from dicebeast.content.nicknames import named_after
from dicebeast.content.records import Creature, Species
from dicebeast.content.references import references, remapped


def as_new_creature(campaign: Content, setup: Setup, fighter: int) -> Creature | None:
    """The fighter's sheet without the moves that have been deleted, or None if its species has been."""
    copy = setup.creature(fighter)
    deleted = {(kind, key): None for kind, key in references(copy) if key not in campaign.of_kind(kind)}
    if not (creature := remapped(copy, deleted)):
        return None
    creature = named_after(creature, setup.species(fighter), campaign.get(Species, creature.species))
    # A battle and its rematches share their ids, and the creature may have been caught in any of them.
    return creature.changed(id=new_id()) if campaign.find(Creature, creature.id) else creature
