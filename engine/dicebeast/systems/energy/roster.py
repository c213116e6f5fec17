"""A battle's creatures in Energy's numbers, with what their moves cost and when they are too tired to fight."""

from collections.abc import Mapping
from functools import cache, lru_cache

from dicebeast.battle.play import Play
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import ACTIVE, BENCH, Action, Fighter
from dicebeast.battle.view_model import Meter
from dicebeast.effects.gathering import NOTHING
from dicebeast.effects.move_use import MoveUse, modified
from dicebeast.effects.statuses import LastMove
from dicebeast.systems.energy import buffs, stats
from dicebeast.systems.energy.sheets import EnergyCreature, EnergyItem, EnergyOptions, EnergySpecies
from dicebeast.systems.energy.stances import DODGE, DODGE_COST, ENERGY, STANCES, stance_named
from dicebeast.systems.energy.statuses import Declared, OwesTurn
from dicebeast.videogame.moves import MOVE
from dicebeast.videogame.roster import STRUGGLE, VideoRoster
from dicebeast.videogame.sheets import VideoItem
from dicebeast.videogame.standard_conditions import HALVING_HELP, sixteenths
from dicebeast.videogame.statuses import Charging


class EnergyRoster(VideoRoster):
    condition_help = HALVING_HELP
    buffs = buffs.BUFFS

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.house_rules = setup.content.one(EnergyOptions)
        self._struggles = self.house_rules.out_of_energy == "struggle"
        self._creatures = [setup.content.get(EnergyCreature, entrant.creature) for entrant in setup.entrants]
        self._species = [setup.content.get(EnergySpecies, creature.species) for creature in self._creatures]
        self.stats: list[dict[str, int]] = [dict(creature.stats) for creature in self._creatures]
        self._most_energy = [stats.most_energy(creature) for creature in self._creatures]
        self.cost = lru_cache(1024)(self._cost)
        self._stats_as = cache(self._work_out_stats_as)
        self.move_costs = {key: stats.energy_cost(move.sheet) for key, move in self.moves.items()}
        self.move_costs[STRUGGLE.id] = 0
        self._cheapest = [min((self.move_costs[move] for move in moves), default=1) for moves in self.known]
        # With less than this a creature is too tired to fight.
        self.highest_cost = max(DODGE_COST, max(self.move_costs.values()) + max(stance.cost for stance in STANCES))
        self.least_energy = [0 if self._struggles else cost for cost in self._cheapest]
        for move in self.moves.values():
            # These rules have no one-hit knockouts, and ignore the poor accuracy that keeps them fair.
            move.gm_decides |= move.knocks_out and not move.knockout_chance

    def max_hp(self, fighter: int) -> int:
        return stats.hit_points(self.stats[fighter]["hp"])

    def strength(self, fighter: int) -> int:
        return stats.percent_of_base(self._creatures[fighter], self._species[fighter])

    def at_strength(self, fighter: int, strength: int) -> EnergyCreature:
        return stats.at_percent(self._creatures[fighter], self._species[fighter], strength)

    def meters(self, fighter: int) -> Mapping[str, Meter]:
        most = self._most_energy[fighter]
        return {ENERGY: Meter("Energy", most, most)}

    def carried(self, fighter: Fighter) -> dict[str, object]:
        refills = self.house_rules.spent_energy == "refills after a fight"
        return super().carried(fighter) | ({"spent": {}} if refills else {})

    def stat(self, play: Play, fighter: Fighter, stat: str, against: MoveUse | None = None, staged: bool = True) -> int:
        value = self.stats[fighter.id][stat] if self.has_own_stats(fighter) else self.unstaged_stat(play, fighter, stat)
        if fighter.buffs and staged:
            value = buffs.staged_value(value, fighter.buffs.get(stat, 0))
        if play.in_force is NOTHING and not (fighter.conditions or against):
            return value
        modifiers = self.stat_modifiers(play, fighter, stat, against)
        return modified(value, modifiers) if modifiers else value

    def form_stat(self, fighter: Fighter, stat: str) -> int:
        form = self.species_of(fighter)
        own = self.stats[fighter.id] if form is self.own_species[fighter.id] else self._stats_as(fighter.id, form.id)
        return own[stat]

    def _work_out_stats_as(self, fighter: int, form: str) -> dict[str, int]:
        """The fighter's stats in another form. Each changes in proportion to its base stat."""
        own, other = self._species[fighter], self.setup.content.get(EnergySpecies, form)
        return {
            stat: max(1, value * getattr(other, stat, 1) // getattr(own, stat, 1))
            for stat, value in self.stats[fighter].items()
        }

    def condition_damage(self, fighter: Fighter, hp: int) -> int:
        return sixteenths(fighter.max_hp, hp)

    def game_hp(self, hp: int) -> int:
        return hp

    def stages_a_use(self, stat: str, stages: int) -> int:
        return max(-1, min(stages, 1)) if stat in buffs.FLAT else stages

    def buff_size(self, stat: str, stages: int) -> str:
        return buffs.buff_size(stat, stages)

    def spend(self, play: Play, fighter: Fighter, move: MoveUse | None, uses: int) -> bool:
        """Takes energy for so many PP, up to the move's own. A PP is the move's cost, or 1 if no move has been used."""
        last, before = fighter.statuses.get(LastMove), fighter.meters[ENERGY]
        used = self.moves.get(move.id if move else last.move if last else "")
        cost, uses = (self.move_costs[used.id], min(uses, used.sheet.pp)) if used else (1, uses)
        fighter.meters[ENERGY] = max(0, min(before - uses * cost, self._most_energy[fighter.id]))
        play.unsettled |= self.is_too_tired(fighter)
        return fighter.meters[ENERGY] != before

    def is_spent(self, fighter: Fighter) -> bool:
        last = fighter.statuses.get(LastMove)
        return last is not None and fighter.meters[ENERGY] < self.move_costs[last.move]

    def _cost(self, action: Action) -> int:
        """The energy that an action takes, with its stance."""
        if action.verb == MOVE:
            return self.move_costs[action.what] + stance_named(action.stance).cost
        return DODGE_COST if action.verb == DODGE else 0

    def is_too_tired(self, fighter: Fighter) -> bool:
        """Whether the fighter can pay for no move. It first finishes one that it has paid for."""
        spent = fighter.meters[ENERGY] < self.least_energy[fighter.id]
        return spent and Charging not in fighter.statuses and Declared not in fighter.statuses

    def must_struggle(self, fighter: Fighter) -> bool:
        return self._struggles and (fighter.meters[ENERGY] < self._cheapest[fighter.id] or not self.known[fighter.id])

    def able(self, fighter: Fighter) -> bool:
        return fighter.hp > 0 and fighter.place in (ACTIVE, BENCH) and not self.is_too_tired(fighter)

    def is_busy(self, fighter: Fighter) -> bool:
        return OwesTurn in fighter.statuses or super().is_busy(fighter)

    def repertoire(self, fighter: int) -> tuple[str, ...]:
        return (*self.known[fighter], STRUGGLE.id) if self._struggles else self.known[fighter]

    def would_help(self, item: VideoItem, fighter: Fighter) -> bool:
        tired = fighter.meters[ENERGY] < self._most_energy[fighter.id]
        return (tired and self.energy_restored(item, fighter) > 0) or super().would_help(item, fighter)

    def energy_restored(self, item: VideoItem, fighter: Fighter) -> int:
        assert isinstance(item, EnergyItem)
        if not (item.energy and fighter.hp):
            return 0
        return min(item.energy, self._most_energy[fighter.id] - fighter.meters[ENERGY])
