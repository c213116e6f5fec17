"""Battles between the libraries' species, for the tests of lasting effects."""

from functools import cache

from dicebeast.battle.state import Action
from dicebeast.content.collection import Content
from dicebeast.content.library import load_library
from dicebeast.content.records import Species
from dicebeast.systems import load_system
from helpers.rules.energy import NO_REACTIONS
from helpers.rules.patterns import patterns
from helpers.rules.scripted import Scripted


@cache
def library(rules="same"):
    """The modern library, with the patterns in place of its own."""
    content = load_library(load_system(rules), "modern")
    return Content([*content, *patterns(load_system(rules), content)])


def mon(species, *moves, rules="same", **sheet):
    """Fresh from the species, with these moves, and with no ability unless it is given one."""
    made = load_system(rules).make_creature(library(rules), library(rules).get(Species, species))
    return made.changed(**{"moves": moves, "ability": "", **sheet})


def fight(home, away, *records, rules="same", preset="adventure", active=(None, None), **options):
    system = load_system(rules)
    home, away = (side if isinstance(side, list) else [side] for side in (home, away))
    records = [*library(rules), *records, system.options(preset, **options)]
    return Scripted(system, records, home, away, active=active, switches=NO_REACTIONS if rules == "energy" else None)


def use(move, actor=0, target=1):
    return Action("move", actor, move, target)


def idle(actor=1):
    return Action("pass", actor)


def lost(table, fighter):
    return table[fighter].max_hp - table[fighter].hp
