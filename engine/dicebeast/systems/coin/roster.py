"""A battle's duellists in the coin duel's numbers."""

from dicebeast.battle.setup import Setup
from dicebeast.battle.state import Fighter
from dicebeast.battle.status import Modifier
from dicebeast.effects.roster import EffectRoster
from dicebeast.systems.coin.body import COLLAPSES_AT, CONDITIONS, DEAD, useless_limbs
from dicebeast.systems.coin.sheets import CoinCreature, CoinSpecies, stats_of
from dicebeast.systems.coin.wounds import TRACKED, Suffered


class CoinRoster(EffectRoster):
    conditions = CONDITIONS

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        creatures = [setup.content.get(CoinCreature, entrant.creature) for entrant in setup.entrants]
        self.creatures = creatures
        self.species = [setup.content.get(CoinSpecies, creature.species) for creature in creatures]
        self.stats = list(map(stats_of, creatures, self.species))
        self._ratings = [sum(stats.values()) for stats in self.stats]

    def max_hp(self, fighter: int) -> int:
        return COLLAPSES_AT

    def strength(self, fighter: int) -> int:
        return self.stats[fighter]["skill"]

    def at_strength(self, fighter: int, strength: int) -> CoinCreature:
        return self.creatures[fighter].changed(extra_skill=strength - self.species[fighter].skill)

    def new_fighter(self, index: int) -> Fighter:
        fighter = super().new_fighter(index)
        fighter.conditions = {key: count for key, count in fighter.conditions.items() if count}
        if wounds := {key: count for key, count in fighter.conditions.items() if key in TRACKED}:
            fighter.statuses.add(Suffered(wounds))
        if DEAD in fighter.conditions:
            fighter.hp = 0
        return fighter

    def rating(self, fighter: Fighter) -> int:
        """The sum of its stats, less its useless limbs, with the GM's modifier."""
        modifier = fighter.statuses.get(Modifier)
        return self._ratings[fighter.id] - useless_limbs(fighter.conditions) + (modifier.amount if modifier else 0)
