"""The numbers on a creature's sheet, from the formulas for stats, HP and buffs."""

from collections.abc import Mapping

from dicebeast.battle.dice import PlayDice
from dicebeast.dice.formula import parse
from dicebeast.systems.custom.names import LABELS
from dicebeast.systems.custom.sheets import CustomOptions
from dicebeast.videogame.sheets import VideoSpecies


def sheet_value(text: str, names: Mapping[str, int], creature_id: str, stat: str) -> int:
    """Any dice fall the same way each time for one creature's one stat, as if rolled once and written down."""
    formula = parse(text)
    return formula.value(names, PlayDice(f"{creature_id}/{stat}") if formula.rolls_dice else None)


def stats_of(options: CustomOptions, species: VideoSpecies, level: int, creature_id: str) -> dict[str, int]:
    """Its maximum HP under "hp", and its five stats."""

    def value(text: str, stat: str) -> int:
        return sheet_value(text, {"base": getattr(species, stat), "level": level}, creature_id, stat)

    return {"hp": max(1, value(options.max_hp, "hp")), **{stat: value(options.stat, stat) for stat in LABELS}}
