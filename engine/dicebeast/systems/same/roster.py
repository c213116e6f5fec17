"""A battle's creatures and trainers in SAME's numbers."""

from functools import cache

from dicebeast.battle.play import Play
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import Fighter
from dicebeast.effects.gathering import NOTHING
from dicebeast.effects.move_use import MoveUse
from dicebeast.systems.same.buffs import A_DOUBLING, BUFFS, CONDITION_HELP, buff
from dicebeast.systems.same.obedience import obedience
from dicebeast.systems.same.sheets import SameCreature, SameOptions, SameTrainer
from dicebeast.systems.same.stats import at_level, base_stats, total_stats
from dicebeast.videogame.arithmetic import as_bonuses, total
from dicebeast.videogame.roster import VideoRoster
from dicebeast.videogame.sheets import VideoSpecies
from dicebeast.words import signed


class SameRoster(VideoRoster):
    condition_help = CONDITION_HELP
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
        self._totals_as = cache(lambda index, form: total_stats(self.creatures[index], content.get(VideoSpecies, form)))

    def max_hp(self, fighter: int) -> int:
        return self._totals[fighter]["hp"]

    def strength(self, fighter: int) -> int:
        return self.creatures[fighter].level

    def at_strength(self, fighter: int, strength: int) -> SameCreature:
        return at_level(self.creatures[fighter], self.setup.species(fighter), strength, self.house_rules)

    def stat(self, play: Play, fighter: Fighter, stat: str, against: MoveUse | None = None, staged: bool = True) -> int:
        changed = (fighter.statuses or self.effects.remembers) and not self.has_own_stats(fighter)
        value = self.unstaged_stat(play, fighter, stat) if changed else self._totals[fighter.id][stat]
        if fighter.buffs and staged:
            value += buff(stat, fighter.buffs.get(stat, 0))
        if play.in_force is NOTHING and not (fighter.conditions or against):
            return value
        modifiers = self.stat_modifiers(play, fighter, stat, against)
        return value + total(as_bonuses(modifiers, A_DOUBLING)) if modifiers else value

    def form_stat(self, fighter: Fighter, stat: str) -> int:
        form = self.species_of(fighter)
        totals = (
            self._totals[fighter.id] if form is self.own_species[fighter.id] else self._totals_as(fighter.id, form.id)
        )
        return totals[stat]

    def buff_size(self, stat: str, stages: int) -> str:
        return f"{BUFFS[stat].label} {signed(buff(stat, stages))}"

    def trainer_stat(self, team: int, stat: str) -> int:
        """A trainer's stat, or 0 for a wild team."""
        trainer = self.trainers[team]
        return base_stats(trainer)[stat] if trainer else 0
