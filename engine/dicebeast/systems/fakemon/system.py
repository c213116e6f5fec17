"""Fakemon, as the rest of the program meets it."""

from dicebeast.battle.system import Strength, System
from dicebeast.content.collection import Content
from dicebeast.content.records import Creature, Species
from dicebeast.effects.outcomes.modifiers import Add, Multiply
from dicebeast.effects.records import Condition, HouseRule
from dicebeast.effects.support import DAMAGE_PARTS, DAMAGE_TRIGGERS, basic_support
from dicebeast.effects.tests.creature import HasType
from dicebeast.effects.tests.move import MoveCategory, MoveIs, MoveType
from dicebeast.effects.triggers import LEAVES
from dicebeast.systems.fakemon.battlefield import AIR, WATER
from dicebeast.systems.fakemon.builder import FakemonBuilder, starting_moves
from dicebeast.systems.fakemon.inventor import FakemonInventor
from dicebeast.systems.fakemon.rules import FakemonRules
from dicebeast.systems.fakemon.sheets import FakemonCreature, FakemonItem, FakemonMove, FakemonOptions, FakemonSpecies


class Fakemon(System):
    id = "fakemon"
    sheets = (FakemonSpecies, FakemonMove, FakemonItem, FakemonCreature, FakemonOptions, Condition, HouseRule)
    effect_support = basic_support(
        (*DAMAGE_TRIGGERS, LEAVES),
        (*DAMAGE_PARTS, HasType, MoveType, MoveCategory, MoveIs),
        {
            (Multiply, "what"): ("damage", "attack", "sp_attack", "amount"),
            (Add, "what"): ("damage", "amount"),
            (MoveCategory, "category"): ("physical", "special"),
        },
    )
    battle_kinds = (*System.battle_kinds, Condition.kind)
    rules = FakemonRules
    libraries = {"starter": ("fakemon/basics.json", "fakemon/starter.json"), "none": ("fakemon/basics.json",)}
    builder = FakemonBuilder()
    inventor = FakemonInventor()
    strength = Strength("Times evolved", 0, 2, 0, "Evolved", "×")
    switches = (AIR, WATER)

    def make_creature(self, content: Content, species: Species, strength: int | None = None) -> Creature:
        """Stats rise by evolution alone, so a stronger creature is one further along its line."""
        for _ in range(strength or 0):
            if species.evolutions:
                species = content.get(Species, species.evolutions[0].species)
        return FakemonCreature(name=species.name, species=species.id, moves=starting_moves(content, species))
