"""Sheets made to order for Fakemon's examples."""

from dicebeast.battle.state import Action
from dicebeast.content.library import load_library
from dicebeast.content.records import Calendar, Trainer
from dicebeast.systems import load_system
from dicebeast.systems.fakemon.sheets import FakemonCreature, FakemonSpecies
from helpers.rules.scripted import Scripted

FAKEMON = load_system("fakemon")
BASICS = load_library(FAKEMON, "none")
NORMAL, SPECIAL = "strike", "biome-burst"


def beast(biome="Rock", moves=(), sheet=None, **stats):
    """Attack 3, Defense 2, Speed 4 and Special 3 unless told otherwise: so 16 HP."""
    stats = {"attack": 3, "defense": 2, "speed": 4, "special": 3, **stats}
    species = FakemonSpecies(name=biome, types=(biome,), **stats)
    creature = FakemonCreature(name=biome, species=species.id, moves=tuple(m.id for m in moves), **sheet or {})
    return creature, [species, *moves]


def fight(home, away, bag=None, wild=True, day=1, sixes_count=False, **switches):
    home, away = (side if isinstance(side, list) else [side] for side in (home, away))
    records = [*BASICS, Calendar(day=day), FAKEMON.options("table", sixes_count=sixes_count)]
    records += [record for _, records in home + away for record in records]
    trainers = (Trainer(name="Wren", bag=bag or {}), None if wild else Trainer(name="Hollis"))
    return Scripted(FAKEMON, records, [c for c, _ in home], [c for c, _ in away], trainers, switches=switches)


def use(move=NORMAL, dice=1, actor=0, target=1):
    return Action("move", actor, move, target, dice)


def reply(move=NORMAL, dice=1):
    return use(move, dice, 1, 0)


def item(name, target=0):
    return Action("item", 0, name, target)
