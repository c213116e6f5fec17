"""Your own rules, as the rest of the program meets them."""

from typing import Any

from dicebeast.battle.system import EffectSupport, Strength
from dicebeast.content.collection import Content
from dicebeast.content.records import Creature, Options, Species
from dicebeast.effects.outcomes.hp import SpendEnergy
from dicebeast.systems.custom.builder import CustomBuilder, video_levels
from dicebeast.systems.custom.names import NAMES
from dicebeast.systems.custom.rules import CustomRules
from dicebeast.systems.custom.sheets import HIGHEST_LEVEL, CustomCreature, CustomMove, CustomOptions
from dicebeast.systems.custom.templates import TEMPLATES
from dicebeast.videogame.balls import BallItem
from dicebeast.videogame.inventor import VideoInventor
from dicebeast.videogame.learning import level_from_video, starting_moves
from dicebeast.videogame.libraries import libraries_of
from dicebeast.videogame.sheets import VideoSpecies
from dicebeast.videogame.system import EFFECT_SHEETS, VideoSystem, first_ability


class Custom(VideoSystem):
    id = "custom"
    sheets = (VideoSpecies, CustomMove, BallItem, CustomCreature, CustomOptions, *EFFECT_SHEETS)
    effect_support = EffectSupport(lacks=frozenset({"checks", SpendEnergy}))
    rules = CustomRules
    # SAME's items, trainers and creatures suit these rules, without the numbers that only SAME has.
    libraries = libraries_of("same")
    unread_fields = {"creature": frozenset({"points"}), "trainer": frozenset({"points", "level", "types"})}
    builder = CustomBuilder()
    inventor = VideoInventor(CustomMove)
    formulas = NAMES
    strength = Strength("Level", 1, HIGHEST_LEVEL, 1)

    @property
    def presets(self) -> dict[str, tuple[str, str]]:
        """The templates, in each of which abilities and items act. `table` is the first without them."""
        return {key: (template.name, template.blurb) for key, template in TEMPLATES.items()}

    def options(self, preset: str, **changes: Any) -> Options:
        if template := TEMPLATES.get(preset):
            return super().options("adventure", **template.formulas | changes)
        return super().options(preset, **changes)

    def strength_from_video(self, video_level: int, content: Content | None = None) -> int:
        return min(HIGHEST_LEVEL, level_from_video(video_level, video_levels(content)))

    def video_level(self, creature: Creature, content: Content | None = None) -> int:
        assert isinstance(creature, CustomCreature)
        return creature.level * video_levels(content)

    def make_creature(self, content: Content, species: Species, strength: int | None = None) -> Creature:
        level = strength or 1
        return CustomCreature(
            name=species.name,
            species=species.id,
            ability=first_ability(content, species),
            level=level,
            moves=starting_moves(content, species, level * video_levels(content)),
        )
