"""Sheets made to order for SAME's examples."""

from dicebeast.battle.state import Action
from dicebeast.content.records import TypeChart
from dicebeast.systems import load_system
from dicebeast.systems.same.sheets import SameCreature, SameMove
from dicebeast.videogame.sheets import STATS, VideoSpecies
from helpers.rules.scripted import Scripted

SAME = load_system("same")
CHART = TypeChart(
    types=("Normal", "Fire", "Grass", "Bug", "Water", "Ghost"),
    matchups={"Fire": {"Grass": 2, "Bug": 2, "Water": 0.5}, "Normal": {"Ghost": 0}},
)


def move(name="Hit", **fields):
    """Power 80 is base damage 0."""
    return SameMove(**{"id": name, "name": name, "power": 80, **fields})


def status(name, *effects, **fields):
    return move(name, power=0, category="status", effects=effects, **fields)


def beast(*moves, types=("Normal",), stage=0, sheet=None, **modifiers):
    """A level 1 creature with these species modifiers, and 0 in the rest: so 10 HP."""
    stats = {stat: 80 + 10 * modifiers.get(stat, 0) for stat in STATS}
    species = VideoSpecies(name="Beast", types=types, stage=stage, **stats)
    creature = SameCreature(name="Beast", species=species.id, moves=tuple(m.id for m in moves), **sheet or {})
    return creature, [species, *moves]


def fight(home, away, preset="as-written", options=None, items=(), **setup):
    home, away = (side if isinstance(side, list) else [side] for side in (home, away))
    records = [record for _, records in home + away for record in records]
    records += [CHART, SAME.options(preset, **options or {}), *items]
    return Scripted(SAME, records, [c for c, _ in home], [c for c, _ in away], **setup)


def use(name="Hit", actor=0, target=1):
    return Action("move", actor, name, target)


def idle(actor=1):
    return Action("pass", actor)
