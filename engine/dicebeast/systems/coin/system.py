"""The coin duel, as the rest of the program meets it."""

from typing import get_args

from dicebeast.battle.system import Feature, Strength, System
from dicebeast.content.collection import Content
from dicebeast.content.records import Creature, Species
from dicebeast.effects.records import Condition, HouseRule
from dicebeast.effects.support import basic_support
from dicebeast.systems.coin.builder import CoinBuilder
from dicebeast.systems.coin.glossary import GLOSSARY
from dicebeast.systems.coin.inventor import CoinInventor
from dicebeast.systems.coin.rules import CoinRules
from dicebeast.systems.coin.sheets import MOST, CoinCreature, CoinOptions, CoinSpecies, CoinTrainer


class Coin(System):
    id = "coin"
    sheets = (CoinSpecies, CoinCreature, CoinTrainer, CoinOptions, Condition, HouseRule)
    effect_support = basic_support()
    battle_kinds = (*System.battle_kinds, Condition.kind)
    rules = CoinRules
    glossary = GLOSSARY
    lacks = frozenset(get_args(Feature))
    libraries = {"starter": ("coin/starter.json",), "none": ()}
    builder = CoinBuilder()
    inventor = CoinInventor()
    strength = Strength("Skill", 0, 6, 1)

    def make_creature(self, content: Content, species: Species, strength: int | None = None) -> Creature:
        """A fighter of this kind. A strength, if given, is its skill."""
        assert isinstance(species, CoinSpecies)
        extra = 0 if strength is None else min(strength, MOST) - species.skill
        return CoinCreature(name=species.name, species=species.id, extra_skill=extra)
