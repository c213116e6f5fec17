"""Creatures drawn at random from a library, and battles between them under a preset."""

from dicebeast.battle.build_setup import build_setup
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter, Lineup, Team
from dicebeast.content.library import load_library
from dicebeast.content.records import Item, Move, Species
from dicebeast.effects.records import Ability
from dicebeast.systems import load_system


class RandomTeams:
    def __init__(self, system, library, preset="adventure"):
        self.system = load_system(system)
        self.content = Content([*load_library(self.system, library), self.system.options(preset)])
        self._species = [each for each in self.content.all(Species) if each.learnset]
        self._items = [item for item in self.content.all(Item) if item.rules]

    def wild(self, luck, level):
        """Any species, as a GM gets it."""
        return self.system.make_creature(self.content, luck.choice(self._species), level)

    def trained(self, luck, level):
        """Any species, with any four of the moves that it can learn, any of its abilities, and any item that acts."""
        creature, content = self.wild(luck, level), self.content
        species = content.get(Species, creature.species)
        known = sorted({*creature.moves, *(each.move for each in species.learnset), *species.taught_moves()})
        playable = [move for move in known if not content.get(Move, move).gm_decides] or known
        return creature.changed(
            moves=tuple(luck.sample(playable, min(4, len(playable)))),
            ability=content.get(Ability, luck.choice(species.abilities)).name if species.abilities else "",
            held_item=luck.choice(self._items).name,
        )

    def setup(self, home, away, active=None):
        sides = (Lineup(teams=(Team(creatures=tuple(c.id for c in side)),), active=active) for side in (home, away))
        encounter = Encounter(name="Random teams", home=next(sides), away=next(sides))
        return build_setup(self.system, Content([*self.content, *home, *away]), encounter)
