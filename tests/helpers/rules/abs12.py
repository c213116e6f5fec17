"""Sheets made to order for ABS12's examples."""

from dicebeast.battle.state import Action
from dicebeast.content.library import load_library
from dicebeast.systems import load_system
from dicebeast.systems.abs12.sheets import Description
from helpers.rules.scripted import Scripted

ABS12 = load_system("abs12")
STARTER = load_library(ABS12, "starter")


def character(description, pl=1, **sheet):
    description = STARTER.named(Description, description) if isinstance(description, str) else description
    return ABS12.make_creature(STARTER, description, pl).changed(**sheet)


def fight(home, away, records=(), active=(None, None), **options):
    """A name stands for a new character of that description."""
    home, away = ([character(c) if isinstance(c, str) else c for c in side] for side in (home, away))
    return Scripted(ABS12, [*STARTER, *records, ABS12.options("table", **options)], home, away, active=active)


def attack(actor=0, target=1):
    return Action("attack", actor, "", target)


def special(verb, actor=0, target=1):
    return Action(verb, actor, "", target)


def wait(actor):
    return Action("wait", actor)


def ruling(verb, target, what="", amount=1):
    return Action(verb, what=what, target=target, amount=amount)
