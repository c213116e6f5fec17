"""Sheets between battles: what the formulas make of a species, levels, lessons and evolution."""

from dicebeast.content.builder import Award, Builder, Facts, Lesson, MoveView, Row, SheetView, Upgrade
from dicebeast.content.collection import Content
from dicebeast.content.records import Creature, Evolution, Move, Species, Trainer
from dicebeast.systems.custom import paper
from dicebeast.systems.custom.names import LABELS
from dicebeast.systems.custom.sheets import HIGHEST_LEVEL, CustomCreature, CustomOptions
from dicebeast.systems.custom.stats import doublings, stats_of
from dicebeast.videogame.battle_move import BattleMove
from dicebeast.videogame.learning import lessons_by_level, level_from_video
from dicebeast.videogame.sheets import VideoMove, VideoSpecies
from dicebeast.words import listed, number, signed

_LABELS = {"hp": "HP", **LABELS}


def video_levels(content: Content | None) -> int:
    """How many of the games' levels make one."""
    return (CustomOptions() if content is None else content.one(CustomOptions)).video_levels


class CustomBuilder(Builder):
    award = Award("level", "Levels")
    usual_moves = 4
    evolves_by_level = True

    def species_sheet(self, content: Content, species: Species) -> SheetView:
        assert isinstance(species, VideoSpecies)
        options = content.one(CustomOptions)
        levels = dict.fromkeys((1, level_from_video(50, options.video_levels), 100 // options.video_levels))
        columns = [stats_of(options, species, level, species.id) for level in levels]
        rows = (
            Row(label, (str(getattr(species, stat)), *(number(column[stat]) for column in columns)))
            for stat, label in _LABELS.items()
        )
        facts = (("Levels", f"{options.video_levels} in the video games make 1 here"),)
        return SheetView(("Video game", *(f"Level {level}" for level in levels)), tuple(rows), facts)

    def creature_sheet(self, content: Content, creature: Creature, trainer: Trainer | None) -> SheetView:
        assert isinstance(creature, CustomCreature)
        options, species, level = (
            content.one(CustomOptions),
            content.get(VideoSpecies, creature.species),
            creature.level,
        )
        now = stats_of(options, species, level, creature.id)
        rows = tuple(Row(label, (str(getattr(species, stat)), number(now[stat]))) for stat, label in _LABELS.items())
        upgrades: tuple[Upgrade, ...] = ()
        if level < HIGHEST_LEVEL:
            then = stats_of(options, species, level + 1, creature.id)
            gains = listed(
                f"{_LABELS[stat]} {signed(then[stat] - now[stat])}" for stat in now if then[stat] != now[stat]
            )
            help = f"Level {level + 1} gives {gains}." if gains else f"Level {level + 1} changes no stat."
            upgrades = (Upgrade("Level up", help, creature.changed(level=level + 1)),)
        return SheetView(("Species", "Stat"), rows, upgrades=upgrades, rank=f"Lv {level}")

    def move_view(self, content: Content, creature: Creature, move: Move) -> MoveView:
        assert isinstance(move, VideoMove)
        power = BattleMove(move).total_power if move.damaging else 0
        return MoveView(move.type, f"Power {power}" if power else "", move.damaging)

    def move_rolls(self, content: Content, creature: Creature, move: Move) -> Facts:
        assert isinstance(creature, CustomCreature)
        assert isinstance(move, VideoMove)
        return paper.move_rolls(content.one(CustomOptions), content.get(VideoSpecies, creature.species), creature, move)

    def own_rolls(self, content: Content, creature: Creature) -> Facts:
        assert isinstance(creature, CustomCreature)
        return paper.own_rolls(content.one(CustomOptions), content.get(VideoSpecies, creature.species), creature)

    def rules_in_short(self, content: Content) -> Facts:
        return paper.rules_in_short(content.one(CustomOptions))

    def type_effect(self, content: Content, factor: float) -> str:
        return signed(doublings(factor)) if factor else super().type_effect(content, factor)

    def chart_note(self, content: Content) -> str:
        return "Each weakness adds 1 to “effectiveness” in your formulas, and each resistance takes off 1."

    def lessons(self, content: Content, creature: Creature) -> list[Lesson]:
        assert isinstance(creature, CustomCreature)
        return lessons_by_level(content, creature, creature.level, video_levels(content))

    def ready_to_evolve(self, creature: Creature, evolution: Evolution, content: Content | None = None) -> bool:
        assert isinstance(creature, CustomCreature)
        return evolution.level is not None and creature.level * video_levels(content) >= evolution.level
