"""Sheets made to order for battles under a GM's own formulas."""

from dicebeast.content.records import TypeChart
from dicebeast.systems import load_system
from dicebeast.systems.custom.sheets import CustomCreature, CustomMove
from dicebeast.videogame.sheets import VideoSpecies
from helpers.rules.scripted import Scripted

CUSTOM = load_system("custom")
CHART = TypeChart(
    types=("Normal", "Fire", "Grass", "Bug", "Water", "Rock", "Ghost"),
    matchups={"Fire": {"Grass": 2, "Bug": 2, "Water": 0.5, "Rock": 0.5}, "Normal": {"Ghost": 0}},
)


def move(name="Hit", **fields):
    return CustomMove(**{"id": name, "name": name, "power": 40, **fields})


def beast(*moves, types=("Normal",), level=1, **bases):
    """With the default formulas and no `bases`, it has 5 in each stat and 22 HP."""
    species = VideoSpecies(name="Beast", types=types, **bases)
    creature = CustomCreature(name="Beast", species=species.id, level=level, moves=tuple(m.id for m in moves))
    return creature, [species, *moves]


def fight(home, away, preset="table", records=(), trainers=(None, None), **formulas):
    records = [*home[1], *away[1], CHART, CUSTOM.options(preset, **formulas), *records]
    return Scripted(CUSTOM, records, [home[0]], [away[0]], trainers)
