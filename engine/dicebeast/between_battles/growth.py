"""What follows a reward: points to spend, new moves and evolution."""

from collections.abc import Iterable
from typing import NamedTuple

from dicebeast.between_battles.chronicle import evolution_entry
from dicebeast.campaign.edits import Edit
from dicebeast.content.builder import Builder, Lesson
from dicebeast.content.collection import Content
from dicebeast.content.journal import written
from dicebeast.content.records import Creature, Species, Trainer

Grower = Creature | Trainer


class Growth(NamedTuple):
    """The choices that a reward has left open for one creature or trainer."""

    sheet: Grower  # as it is now
    points: str  # what it has to spend: "2 points"; empty if that buys nothing
    lessons: list[Lesson]
    evolutions: list[Species]

    @property
    def open(self) -> bool:
        return bool(self.points or self.lessons or self.evolutions)


def growth_of(builder: Builder, content: Content, before: Grower) -> Growth:
    """What is open to a creature or trainer, given its sheet from before the reward."""
    now = content.get(type(before), before.id)
    points = builder.to_spend(content, now)
    if not (isinstance(before, Creature) and isinstance(now, Creature)):
        return Growth(now, points, [], [])
    lessons = [each for each in builder.new_lessons(content, before, now) if each.move.id not in before.moves]
    # Where nothing but the GM's word makes it ready, one evolution would otherwise lead straight to the next.
    further = now.species == before.species or builder.evolves_by_level
    return Growth(now, points, lessons, ready_evolutions(builder, content, now) if further else [])


def growing(builder: Builder, content: Content, sheets: Iterable[Grower]) -> list[Grower]:
    """The creatures and trainers that have a choice to make, given their sheets from before a reward."""
    return [sheet for sheet in sheets if growth_of(builder, content, sheet).open]


def ready_evolutions(builder: Builder, content: Content, creature: Creature) -> list[Species]:
    ways = content.get(Species, creature.species).evolutions
    ready = dict.fromkeys(way.species for way in ways if builder.ready_to_evolve(creature, way, content))
    return [species for each in ready if (species := content.find(Species, each))]


def evolve(builder: Builder, content: Content, creature: Creature, into: Species) -> Edit:
    """Evolves a creature, and writes that in the journal."""
    entries = written(content, evolution_entry(content, creature, into))
    return Edit(f"Evolve {creature.name}", [builder.evolve(content, creature, into), *entries])


def must_forget(builder: Builder, creature: Creature) -> bool:
    """Whether a creature knows as many moves as is usual, so that a new one raises the question."""
    return builder.usual_moves is not None and len(creature.moves) >= builder.usual_moves


def taught(creature: Creature, move: str, instead_of: str = "") -> Creature:
    """The creature with a new move: in the place of one that it forgets, or else last."""
    if instead_of in creature.moves:
        return creature.changed(moves=[move if each == instead_of else each for each in creature.moves])
    return creature.changed(moves=(*creature.moves, move))
