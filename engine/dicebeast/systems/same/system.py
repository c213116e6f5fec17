"""SAME, as the rest of the program meets it."""

from dicebeast.battle.system import EffectSupport, Strength
from dicebeast.content.collection import Content
from dicebeast.content.records import Creature, Species
from dicebeast.effects.outcomes.hp import SpendEnergy
from dicebeast.systems.same.builder import SameBuilder
from dicebeast.systems.same.rules import SameRules
from dicebeast.systems.same.sheets import Points, SameCreature, SameItem, SameMove, SameOptions, SameTrainer
from dicebeast.systems.same.stats import floating_points, with_points
from dicebeast.videogame.inventor import VideoInventor
from dicebeast.videogame.learning import level_from_video, starting_moves
from dicebeast.videogame.libraries import libraries_of
from dicebeast.videogame.sheets import VideoSpecies
from dicebeast.videogame.system import EFFECT_SHEETS, VideoSystem, first_ability


class Same(VideoSystem):
    id = "same"
    sheets = (VideoSpecies, SameMove, SameItem, SameCreature, SameTrainer, SameOptions, *EFFECT_SHEETS)
    effect_support = EffectSupport(lacks=frozenset({"checks", SpendEnergy}))
    rules = SameRules
    libraries = libraries_of(id)
    builder = SameBuilder()
    inventor = VideoInventor(SameMove)
    table_preset = {"damage_offset": 10, "type_step": 4}
    adventure_preset = {**VideoSystem.adventure_preset, "evasion": 4, "minimum_damage": 1, "critical_damage": 4}
    strength = Strength("Level", 1, 20, 1)

    def strength_from_video(self, video_level: int, content: Content | None = None) -> int:
        return min(20, level_from_video(video_level))

    def video_level(self, creature: Creature, content: Content | None = None) -> int:
        assert isinstance(creature, SameCreature)
        return 5 * creature.level

    def make_creature(self, content: Content, species: Species, strength: int | None = None) -> Creature:
        """Straight from the species, it is level 1 with its point unspent."""
        level = strength or 1
        points = floating_points(level, content.one(SameOptions)) if strength else 0
        return SameCreature(
            name=species.name,
            species=species.id,
            ability=first_ability(content, species),
            level=level,
            points=with_points(Points(), species, points),
            moves=starting_moves(content, species, 5 * level),
        )
