"""A battle's creatures and trainers in SAME's numbers."""

from dicebeast.battle.setup import Setup
from dicebeast.battle.state import Fighter
from dicebeast.systems.same.buffs import BUFFS, CONDITIONS, change_to
from dicebeast.systems.same.obedience import obedience
from dicebeast.systems.same.sheets import SameCreature, SameOptions, SameTrainer
from dicebeast.systems.same.stats import at_level, base_stats, total_stats
from dicebeast.videogame.roster import VideoRoster
from dicebeast.videogame.sheets import VideoSpecies


class SameRoster(VideoRoster):
    conditions = CONDITIONS
    buffs = BUFFS

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        content = setup.content
        self.house_rules = content.one(SameOptions)
        self.trainers = [content.find(SameTrainer, team.trainer) for team in setup.teams]
        self.creatures = [content.get(SameCreature, entrant.creature) for entrant in setup.entrants]
        self.disobedient: set[int] = set()
        self._totals = []
        for index, creature in enumerate(self.creatures):
            species = content.get(VideoSpecies, creature.species)
            self._totals.append(total_stats(creature, species))
            trainer = self.trainers[setup.entrants[index].team]
            if trainer and not obedience(creature, species, trainer, self.chart).obeys:
                self.disobedient.add(index)

    def max_hp(self, fighter: int) -> int:
        return self._totals[fighter]["hp"]

    def strength(self, fighter: int) -> int:
        return self.creatures[fighter].level

    def at_strength(self, fighter: int, strength: int) -> SameCreature:
        return at_level(self.creatures[fighter], self.setup.species(fighter), strength, self.house_rules)

    def stat(self, fighter: Fighter, stat: str) -> int:
        """A creature's stat as it stands, with its buffs and conditions."""
        total = self._totals[fighter.id][stat]
        return total + change_to(fighter, stat) if fighter.buffs or fighter.conditions else total

    def trainer_stat(self, team: int, stat: str) -> int:
        """A trainer's stat, or 0 for a wild team."""
        trainer = self.trainers[team]
        return base_stats(trainer)[stat] if trainer else 0
