"""ABS12, as the rest of the program meets it."""

from typing import get_args

from dicebeast.battle.system import Feature, Strength, System
from dicebeast.content.collection import Content
from dicebeast.content.records import Creature, Species
from dicebeast.effects.outcomes.modifiers import Add, Multiply, Trait
from dicebeast.effects.records import HouseRule
from dicebeast.effects.support import DAMAGE_PARTS, DAMAGE_TRIGGERS, basic_support
from dicebeast.effects.tests.move import MoveFact, Natural
from dicebeast.systems.abs12.builder import Abs12Builder, new_character
from dicebeast.systems.abs12.checks import Abs12Checks
from dicebeast.systems.abs12.glossary import GLOSSARY
from dicebeast.systems.abs12.inventor import Abs12Inventor
from dicebeast.systems.abs12.rules import Abs12Rules
from dicebeast.systems.abs12.sheets import HIGHEST_LEVEL, Abs12Options, Band, Character, Condition, Description


class Abs12(System):
    id = "abs12"
    sheets = (Description, Character, Band, Condition, HouseRule, Abs12Options)
    effect_support = basic_support(
        DAMAGE_TRIGGERS,
        (*DAMAGE_PARTS, Natural, MoveFact, Trait),
        {
            (Multiply, "what"): ("damage", "amount"),
            (Add, "what"): ("damage", "roll to hit", "guard", "checks", "amount"),
            (Trait, "trait"): ("rolls with advantage", "rolls with disadvantage"),
            (MoveFact, "fact"): ("is a critical hit",),
        },
        die=12,
    )
    rules = Abs12Rules
    glossary = GLOSSARY
    lacks = frozenset(get_args(Feature))
    libraries = {"starter": ("abs12/starter.json",), "none": ()}
    builder = Abs12Builder()
    inventor = Abs12Inventor()
    checks = Abs12Checks()
    strength = Strength("PL", 0, HIGHEST_LEVEL, 1)
    all_active = True
    battle_kinds = (*System.battle_kinds, Condition.kind)

    def make_creature(self, content: Content, species: Species, strength: int | None = None) -> Creature:
        return new_character(species, 1 if strength is None else min(strength, HIGHEST_LEVEL))
