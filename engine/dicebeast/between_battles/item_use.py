"""Using an item from the bag outside battle. The battle's own rules say what it does."""

from typing import NamedTuple

from dicebeast.battle.dice import ScriptedDice
from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.system import System
from dicebeast.between_battles.growth import evolve
from dicebeast.between_battles.members import rules_alone
from dicebeast.campaign.edits import Edit
from dicebeast.content.collection import Content
from dicebeast.content.records import Creature, Item, Species, Trainer
from dicebeast.content.references import naming_fields, record_named
from dicebeast.content.teams import traded
from dicebeast.errors import require
from dicebeast.words import folded

_ASIDES = (Kind.ACT, Kind.WORKING)


class ItemUse(NamedTuple):
    edit: Edit
    outcome: str  # in a sentence or two
    needs_gm: bool = False  # evolutions are the GM's to give, as is whatever no rule covers


def use_item(system: System, content: Content, trainer: Trainer, item: Item, creature: Creature) -> ItemUse:
    """Works out what an item does for a creature, or raises IllegalAction to say why it would be wasted."""
    require(trainer.bag.get(item.id, 0) > 0, "There are none left.")
    label, after = f"Use {item.name} on {creature.name}", traded(trainer, item, -1, paid=False)
    ways = content.get(Species, creature.species).evolutions
    if way := next((way for way in ways if way.how and folded(way.how) == folded(item.name)), None):
        into = content.get(Species, way.species)
        evolved = evolve(system.builder, content, creature, into).put
        return ItemUse(Edit(label, [after, *evolved]), f"{creature.name} evolves into {into.name}.", needs_gm=True)
    if item.only_held:
        return _hold(content, after, item, creature)
    rules = rules_alone(system, content, creature, trainer)
    play = Play(rules.opening(), ScriptedDice(), [])
    fighter = play.state.fighters[0]
    if not rules.round.use_outside_battle(play, item.id, fighter):
        return ItemUse(Edit(label, [after]), f"The GM decides what {item.name} does for {creature.name}.", True)
    told = [event.sentence([creature.name]) + "." for event in play.events if event.text and event.kind not in _ASIDES]
    return ItemUse(Edit(label, [after, creature.changed(**rules.carried(fighter))]), " ".join(told))


def _hold(content: Content, trainer: Trainer, item: Item, creature: Creature) -> ItemUse:
    """The creature takes the item, and what it held before goes in the bag."""
    field = next(field for field, kind in naming_fields(type(creature)) if kind == Item.kind)
    old, outcome = record_named(content, Item.kind, getattr(creature, field)), f"{creature.name} holds {item.name}."
    require(old != item, "It holds one already.")
    if isinstance(old, Item):
        trainer, outcome = traded(trainer, old, 1, paid=False), f"{outcome} {old.name} is back in the bag."
    holding = creature.changed(**{field: item.name})
    return ItemUse(Edit(f"Give {creature.name} {item.name} to hold", [trainer, holding]), outcome)
