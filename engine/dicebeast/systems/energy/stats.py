"""The numbers on an Energy sheet, and what they cost in experience."""

import math

from dicebeast.systems.energy.sheets import HIGHEST_STAT, EnergyCreature, EnergySpecies, Stats
from dicebeast.videogame.sheets import STATS, VideoMove

LABELS = {stat: field.title or stat for stat, field in Stats.model_fields.items()}
FULL_ENERGY, PP_UP = 100, 5

_PERCENT_OVER_LEVEL = 35


def hit_points(hp: int) -> int:
    return hp * 5 // 2


def most_energy(creature: EnergyCreature) -> int:
    return FULL_ENERGY + PP_UP * creature.pp_ups


def energy_cost(move: VideoMove) -> int:
    return max(1, 50 // move.pp)


def hit_bonus(accuracy: int) -> int:
    return accuracy // 5


def guard(speed: int) -> int:
    return 7 + speed // 5


def starting_stats(species: EnergySpecies, percent: int) -> Stats:
    six = {stat: max(1, getattr(species, stat) * percent // 100) for stat in STATS}
    return Stats(**six, accuracy=sum(six.values()) // 6)


def percent_of_base(creature: EnergyCreature, species: EnergySpecies) -> int:
    """Rounded up, because starting stats are rounded down."""
    own, base = (sum(getattr(sheet, stat) for stat in STATS) for sheet in (creature.stats, species))
    return math.ceil(100 * own / max(1, base))


def learnset_level(percent: int) -> int:
    """How far into its learnset a creature is: level 15 at 50% of its base stats, and a level for each percent more."""
    return max(5, percent - _PERCENT_OVER_LEVEL)


def percent_at_level(level: int) -> int:
    """The reverse of `learnset_level`."""
    return level + _PERCENT_OVER_LEVEL


def at_percent(creature: EnergyCreature, species: EnergySpecies, percent: int) -> EnergyCreature:
    """The creature at another percent of its base stats. What it has trained is kept on top."""
    old, new = (dict(starting_stats(species, each)) for each in (percent_of_base(creature, species), percent))
    moved = {stat: max(1, min(value + new[stat] - old[stat], HIGHEST_STAT)) for stat, value in creature.stats}
    return creature.changed(stats=Stats(**moved))


def discounts(species: EnergySpecies) -> dict[str, int]:
    """The GM's own, and the default for each that is left empty."""
    usual = {stat: max(0, (getattr(species, stat) - 50) // 10) for stat in STATS} | {"accuracy": 0}
    return usual | {stat: discount for stat, discount in species.discounts if discount is not None}


def point_cost(value: int, discount: int) -> int:
    """The experience that raises a stat from `value` by one."""
    return max(1, value - discount)


def evolution_lump(before: EnergySpecies, after: EnergySpecies, percent: int) -> int:
    """An evolution's experience: the GM's figure, or else the price of the rise in starting stats."""
    if after.evolution_experience is not None:
        return after.evolution_experience
    old, new = dict(starting_stats(before, percent)), dict(starting_stats(after, percent))
    return sum(point_cost(n, off) for stat, off in discounts(after).items() for n in range(old[stat], new[stat]))
