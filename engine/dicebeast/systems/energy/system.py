"""Energy, as the rest of the program meets it."""

from dicebeast.battle.system import EffectSupport, Strength
from dicebeast.content.collection import Content
from dicebeast.content.records import Creature, Species
from dicebeast.systems.energy.builder import EnergyBuilder
from dicebeast.systems.energy.reaction import SWITCHES
from dicebeast.systems.energy.rules import EnergyRules
from dicebeast.systems.energy.sheets import (
    HIGHEST_PERCENT,
    EnergyCreature,
    EnergyItem,
    EnergyMove,
    EnergyOptions,
    EnergySpecies,
)
from dicebeast.systems.energy.stats import learnset_level, percent_at_level, starting_stats
from dicebeast.videogame.inventor import VideoInventor
from dicebeast.videogame.learning import starting_moves
from dicebeast.videogame.libraries import libraries_of
from dicebeast.videogame.system import EFFECT_SHEETS, VideoSystem, first_ability


class Energy(VideoSystem):
    id = "energy"
    sheets = (EnergySpecies, EnergyMove, EnergyItem, EnergyCreature, EnergyOptions, *EFFECT_SHEETS)
    effect_support = EffectSupport(lacks=frozenset({"checks"}))
    rules = EnergyRules
    libraries = libraries_of(id)
    builder = EnergyBuilder()
    inventor = VideoInventor(EnergyMove)
    table_preset = {"defense_share": 25, "minimum_damage": 1}
    strength = Strength("Percent of base stats", 10, HIGHEST_PERCENT, 50, "Stats", "%")
    switches = SWITCHES

    def foe_strength(self, video_level: int, content: Content | None = None) -> int:
        """The percent at which a new creature knows that level's moves."""
        return min(percent_at_level(video_level), HIGHEST_PERCENT)

    def make_creature(self, content: Content, species: Species, strength: int | None = None) -> Creature:
        """A creature that knows every move of its learnset up to its strength."""
        assert isinstance(species, EnergySpecies)
        percent = min(strength or content.one(EnergyOptions).starting_percent, HIGHEST_PERCENT)
        return EnergyCreature(
            name=species.name,
            species=species.id,
            ability=first_ability(content, species),
            stats=starting_stats(species, percent),
            moves=starting_moves(content, species, learnset_level(percent), most=len(species.learnset) + 1),
        )
