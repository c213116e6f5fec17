"""The video games' numbers in these rules: types, and what the formulas for stats, HP and buffs give."""

from collections.abc import Mapping
from functools import cache
from math import log2

from dicebeast.battle.dice import PlayDice
from dicebeast.dice.formula import parse
from dicebeast.systems.custom.names import LABELS
from dicebeast.systems.custom.sheets import CustomOptions
from dicebeast.videogame.sheets import VideoSpecies


@cache
def doublings(factor: float) -> int:
    """A factor from the type chart as `effectiveness`."""
    return max(-2, min(round(log2(factor)), 2))


def sheet_value(text: str, names: Mapping[str, int], creature_id: str, stat: str) -> int:
    """A stat formula's value. Its dice always fall the same way for one creature's one stat, as if rolled once."""
    formula = parse(text)
    return formula.value(names, PlayDice(f"{creature_id}/{stat}") if formula.rolls_dice else None)


def stats_of(options: CustomOptions, species: VideoSpecies, level: int, creature_id: str) -> dict[str, int]:
    """A creature's five stats, and its maximum HP under "hp"."""

    def value(text: str, stat: str) -> int:
        return sheet_value(text, {"base": getattr(species, stat), "level": level}, creature_id, stat)

    return {"hp": max(1, value(options.max_hp, "hp")), **{stat: value(options.stat, stat) for stat in LABELS}}
