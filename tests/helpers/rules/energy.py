"""Sheets made to order for Energy's examples."""

from dicebeast.systems import load_system
from dicebeast.systems.energy.sheets import EnergyCreature, EnergyMove, EnergySpecies
from helpers.rules.same import CHART
from helpers.rules.scripted import Scripted

ENERGY = load_system("energy")
NO_REACTIONS = {"home reactions": False, "away reactions": False}


def move(name="Hit", **fields):
    """With Attack 100 it deals 9 and rolls no d3. It costs 2."""
    return EnergyMove(**{"id": name, "name": name, "power": 9, "pp": 25, **fields})


def beast(*moves, types=("Normal",), sheet=None, **stats):
    """100 hit points, +2 to hit against guard 9, so that an 8 hits; and no defence to speak of."""
    usual = {"hp": 40, "attack": 100, "sp_attack": 100, "defense": 1, "sp_defense": 1, "speed": 10, "accuracy": 10}
    species = EnergySpecies(name="Beast", types=types)
    known = tuple(m.id for m in moves)
    creature = EnergyCreature(name="Beast", species=species.id, moves=known, stats=usual | stats, **sheet or {})
    return creature, [species, *moves]


def fight(home, away, preset="as-written", options=None, items=(), switches=NO_REACTIONS, **setup):
    home, away = (side if isinstance(side, list) else [side] for side in (home, away))
    records = [record for _, records in home + away for record in records]
    records += [CHART, ENERGY.options(preset, **options or {}), *items]
    return Scripted(ENERGY, records, [c for c, _ in home], [c for c, _ in away], switches=switches, **setup)


def energy(table):
    return [fighter.meters["energy"] for fighter in table.state.fighters]


def chips(table, fighter):
    return [chip.label for chip in table.view.cards[fighter].chips]
