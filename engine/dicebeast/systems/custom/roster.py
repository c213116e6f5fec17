"""A battle's creatures in the numbers that the GM's formulas give them."""

from collections.abc import Iterable
from functools import cache
from math import floor

from dicebeast.battle.play import Play
from dicebeast.battle.roster import BuffKind
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import Fighter
from dicebeast.effects.gathering import NOTHING
from dicebeast.effects.move_use import MoveUse, added, product
from dicebeast.systems.custom.names import LABELS
from dicebeast.systems.custom.sheets import MOST_STAGES, CustomCreature, CustomOptions
from dicebeast.systems.custom.stats import doublings, sheet_value, stats_of
from dicebeast.videogame.battle_move import BattleMove
from dicebeast.videogame.roster import VideoRoster
from dicebeast.videogame.sheets import VideoSpecies
from dicebeast.videogame.standard_conditions import HALVING_HELP, sixteenths

_BUFFS = LABELS | {"accuracy": "Accuracy", "evasion": "Evasion"}


class CustomRoster(VideoRoster):
    condition_help = HALVING_HELP
    buffs = {stat: BuffKind(label, MOST_STAGES) for stat, label in _BUFFS.items()}

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.house_rules = setup.content.one(CustomOptions)
        self.creatures = [setup.content.get(CustomCreature, entrant.creature) for entrant in setup.entrants]
        self._stats_as = cache(self._work_out_stats)

    def _work_out_stats(self, fighter: int, form: str) -> dict[str, int]:
        creature = self.creatures[fighter]
        return stats_of(self.house_rules, self.setup.content.get(VideoSpecies, form), creature.level, creature.id)

    def max_hp(self, fighter: int) -> int:
        return self._stats_as(fighter, self.own_species[fighter].id)["hp"]

    def strength(self, fighter: int) -> int:
        return self.creatures[fighter].level

    def at_strength(self, fighter: int, strength: int) -> CustomCreature:
        return self.creatures[fighter].changed(level=strength)

    def form_stat(self, fighter: Fighter, stat: str) -> int:
        return self._stats_as(fighter.id, self.species_of(fighter).id)[stat]

    def stat(self, play: Play, fighter: Fighter, stat: str, against: MoveUse | None = None, staged: bool = True) -> int:
        own = self.has_own_stats(fighter)
        value = self.form_stat(fighter, stat) if own else self.unstaged_stat(play, fighter, stat)
        if staged and (stages := fighter.buffs.get(stat)):
            names = {"stat": value, "stages": stages}
            value = sheet_value(self.house_rules.staged, names, self.creatures[fighter.id].id, f"buffed {stat}")
        if play.in_force is NOTHING and not (fighter.conditions or against):
            return value
        modifiers = self.stat_modifiers(play, fighter, stat, against)
        return floor(value * product(modifiers)) + added(modifiers) if modifiers else value

    def condition_damage(self, fighter: Fighter, hp: int) -> int:
        return sixteenths(fighter.max_hp, hp)

    def buff_size(self, stat: str, stages: int) -> str:
        """What a stage is worth is up to a formula, so it is counted in stages."""
        unit = f" {'stage' if abs(stages) == 1 else 'stages'}" if stat in LABELS else ""
        return super().buff_size(stat, stages) + unit

    def creature_names(self, play: Play, fighter: Fighter, wanted: Iterable[str]) -> dict[str, int]:
        """The values of those of the names that have a dot, such as "target.speed", for this fighter."""
        return {name: self._fact(play, fighter, name.partition(".")[2]) for name in wanted if "." in name}

    def _fact(self, play: Play, fighter: Fighter, fact: str) -> int:
        if fact in LABELS:
            return self.stat(play, fighter, fact)
        return self.strength(fighter.id) if fact == "level" else fighter.hp if fact == "hp" else fighter.max_hp

    def attack_name(self, play: Play, user: Fighter, target: Fighter, move: BattleMove, name: str) -> int:
        """The value of one of the attack's names."""
        match name:
            case "attack":
                return self.attacking_stat(play, user, target, move)
            case "power":
                return move.total_power
            case "accuracy":
                return 100 if move.never_misses else move.sheet.accuracy or 100
            case "high_critical":
                return int(move.sheet.high_critical)
            case "effectiveness":
                return self.effectiveness(move, target)
            case "same_type":
                return int(move.type in self.types_of(user))
        role, _, fact = name.partition(".")
        if name == "defense" or (role, fact) == ("target", move.defending_stat):
            against, staged = move if move.live else None, "target's stages" not in move.ignored
            return self.stat(play, target, move.defending_stat, against, staged)
        return self._fact(play, user if role == "user" else target, fact)

    def effectiveness(self, move: BattleMove, target: Fighter) -> int:
        """Doublings less halvings. Against an immune target, those of its other type still count for the roll."""
        factor = self.type_factor(move, target)
        if not factor:
            factor = max(self.chart.factor(move.type, (each,)) for each in self.types_of(target) or ("",)) or 1
        return doublings(factor)
