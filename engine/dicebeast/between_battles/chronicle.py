"""The journal's entries for battles, catches and evolutions. Each is put by the edit that it tells of."""

from dicebeast.battle.audience import audience_of
from dicebeast.battle.battle import Battle
from dicebeast.between_battles.recap import result_of, title_of
from dicebeast.content.collection import Content
from dicebeast.content.journal import Entry
from dicebeast.content.records import Creature, Species, Trainer
from dicebeast.content.teams import trainer_of


def battle_entry_id(battle: int) -> str:
    return f"battle-{battle}"


def battle_entry(battle: Battle, friendly: bool) -> Entry:
    """The journal may go to the players, so it keeps any disguise, which the battle's name could give away."""
    view, controls = audience_of(battle, battle.store.steps(battle.cursor, battle.cursor + 1)[0]).view, battle.controls
    disguised = any(controls.disguises.values()) or any(side.disguise for side in controls.secrets)
    sides = title_of(view)
    name = "" if disguised or battle.setup.name == sides else battle.setup.name
    notes = f"{sides}.", "A friendly match: nothing carried over." * friendly
    return Entry(
        id=battle_entry_id(battle.id),
        topic="battle",
        question=name,
        result=result_of(view),
        working=" ".join(filter(None, notes)),
    )


def catch_entry(content: Content, creature: Creature, captor: Trainer | None) -> Entry:
    species = content.get(Species, creature.species)
    name = creature.name if creature.name == species.name else f"{creature.name} the {species.name}"
    result = f"{captor.name} caught {name}." if captor else f"{name} was caught."
    return Entry(topic="catch", result=result, foe=species.id)


def evolution_entry(content: Content, creature: Creature, into: Species) -> Entry:
    keeper, was = trainer_of(content, creature.id), content.get(Species, creature.species)
    name = f"{keeper.name}'s {creature.name}" if keeper else creature.name
    origin = "" if creature.name == was.name else f" from {was.name}"
    return Entry(topic="evolution", result=f"{name} evolved{origin} into {into.name}.", foe=into.id)
