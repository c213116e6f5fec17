"""SAME's sheets between battles: base + species = total, points, levels and obedience."""

from collections.abc import Mapping
from math import log2

from dicebeast.content.builder import Award, Builder, Facts, Lesson, MoveView, Row, SheetView, Upgrade
from dicebeast.content.collection import Content
from dicebeast.content.records import Creature, Evolution, Move, Species, Trainer, TypeChart
from dicebeast.systems.same import paper, stats
from dicebeast.systems.same.arithmetic import MoveNumbers
from dicebeast.systems.same.obedience import obedience
from dicebeast.systems.same.sheets import Points, SameCreature, SameOptions, SameTrainer
from dicebeast.videogame.battle_move import BattleMove
from dicebeast.videogame.learning import lessons_by_level, level_from_video
from dicebeast.videogame.sheets import FRIENDLY_AIMS, VideoMove, VideoSpecies
from dicebeast.words import counted, number, signed


class SameBuilder(Builder):
    award = Award("level", "Levels")
    usual_moves = 4
    evolves_by_level = True

    def to_spend(self, content: Content, sheet: Creature | Trainer) -> str:
        assert isinstance(sheet, SameCreature | SameTrainer)
        left = stats.points_left(sheet, content.one(SameOptions))
        return counted(left, "point") if left > 0 else ""

    def with_points_spent(self, content: Content, sheet: Creature | Trainer) -> Creature | Trainer:
        assert isinstance(sheet, SameCreature | SameTrainer)
        left = max(0, stats.points_left(sheet, content.one(SameOptions)))
        if isinstance(sheet, SameCreature):
            return sheet.changed(points=stats.with_points(sheet.points, content.get(Species, sheet.species), left))
        return sheet.changed(points=stats.spread(dict(sheet.points), left))

    def species_sheet(self, content: Content, species: Species) -> SheetView:
        assert isinstance(species, VideoSpecies)
        rows = (
            Row(stats.LABELS[stat], (str(getattr(species, stat)), signed(modifier)))
            for stat, modifier in stats.species_modifiers(species).items()
        )
        facts = ("Evolution bonus", str(species.stage)), ("Levels", "5 in the video games make 1 here")
        return SheetView(("Video game", "Modifier"), tuple(rows), facts)

    def creature_sheet(self, content: Content, creature: Creature, trainer: Trainer | None) -> SheetView:
        assert isinstance(creature, SameCreature)
        species = content.get(VideoSpecies, creature.species)
        base, modifiers = stats.base_stats(creature), stats.species_modifiers(species)
        rows = []
        for stat, total in stats.total_stats(creature, species).items():
            label, shown = ("HP (+10)", str(total)) if stat == "hp" else (stats.LABELS[stat], signed(total))
            rows.append(Row(label, (str(base[stat]), signed(modifiers[stat]), shown), _spending(creature, stat)))
        sheet = _levelled(content, creature, ("Base", "+ Species", "= Total"), rows)
        if not isinstance(trainer, SameTrainer):
            return sheet
        obeys, reason = obedience(creature, species, trainer, content.one(TypeChart))
        facts = (*sheet.facts, ("Obeys" if obeys else "Disobeys", reason))
        warnings = () if obeys else (f"It does not obey {trainer.name}, and will use its moves at random.",)
        return sheet._replace(facts=facts, warnings=sheet.warnings + warnings)

    def trainer_sheet(self, content: Content, trainer: Trainer) -> SheetView:
        assert isinstance(trainer, SameTrainer)
        base = stats.base_stats(trainer)
        speed = Row("Spd (Acc + Eva)", (str(base.pop("speed")),))
        rows = [Row(stats.TRAINER_LABELS[stat], (str(n),), _spending(trainer, stat)) for stat, n in base.items()]
        return _levelled(content, trainer, ("Base",), [*rows, speed])

    def move_view(self, content: Content, creature: Creature, move: Move) -> MoveView:
        assert isinstance(move, VideoMove)
        numbers = MoveNumbers(BattleMove(move), content.one(SameOptions))
        said = [f"Damage {signed(numbers.base_damage)}"] if move.damaging and move.power else []
        said += [f"{signed(-numbers.penalty)} to hit"] if numbers.penalty and move.aim not in FRIENDLY_AIMS else []
        return MoveView(move.type, ", ".join(said), move.damaging)

    def move_rolls(self, content: Content, creature: Creature, move: Move) -> Facts:
        assert isinstance(creature, SameCreature)
        assert isinstance(move, VideoMove)
        return paper.move_rolls(content.one(SameOptions), content.get(VideoSpecies, creature.species), creature, move)

    def own_rolls(self, content: Content, creature: Creature) -> Facts:
        assert isinstance(creature, SameCreature)
        return paper.own_rolls(content.one(SameOptions), content.get(VideoSpecies, creature.species), creature)

    def rules_in_short(self, content: Content) -> Facts:
        return paper.rules_in_short(content.one(SameOptions))

    def trained(self, content: Content, creature: Creature, evs: Mapping[str, int]) -> Creature:
        """The creature with its points spent as the EVs are. With no EVs, one of level 1 keeps its point unspent."""
        assert isinstance(creature, SameCreature)
        if not any(evs.values()):
            return creature if creature.level > 1 else creature.changed(points=Points())
        points = stats.floating_points(creature.level, content.one(SameOptions))
        return creature.changed(points=stats.by_evs(evs, content.get(Species, creature.species), points))

    def move_sheet(self, content: Content, move: Move) -> SheetView:
        assert isinstance(move, VideoMove)
        options = content.one(SameOptions)
        numbers = MoveNumbers(BattleMove(move), options)
        offset = f", including the damage offset of {signed(options.damage_offset)}" if options.damage_offset else ""
        damage = signed(numbers.base_damage) + offset if move.damaging else "None"
        damage = "As its rules say" if move.damaging and not move.power else damage
        penalty = "None; it never misses" if numbers.never_misses else str(numbers.penalty or "None")
        return SheetView(facts=(("Base damage", damage), ("Accuracy penalty", penalty)))

    def type_effect(self, content: Content, factor: float) -> str:
        if not (step := content.one(SameOptions).type_step):
            return "±0"
        return signed(round(log2(factor)) * step) if factor else super().type_effect(content, factor)

    def chart_note(self, content: Content) -> str:
        if step := content.one(SameOptions).type_step:
            return f"Each weakness adds {step} to the damage, and each resistance takes off {step}."
        return "Types play no part in damage while the house rule Type step is 0."

    def lessons(self, content: Content, creature: Creature) -> list[Lesson]:
        assert isinstance(creature, SameCreature)
        return lessons_by_level(content, creature, creature.level)

    def ready_to_evolve(self, creature: Creature, evolution: Evolution, content: Content | None = None) -> bool:
        assert isinstance(creature, SameCreature)
        return evolution.level is not None and creature.level >= level_from_video(evolution.level)


def _spending(sheet: SameCreature | SameTrainer, stat: str) -> tuple[Upgrade, ...]:
    spent = getattr(sheet.points, stat)
    changes = (("−", "Take a floating point back.", spent - 1), ("+", "Spend a floating point.", spent + 1))
    return tuple(
        Upgrade(label, help, sheet.changed(points=sheet.points.changed(**{stat: points})), points - spent)
        for label, help, points in changes
        if 0 <= points <= 99
    )


def _levelled(
    content: Content, sheet: SameCreature | SameTrainer, columns: tuple[str, ...], rows: list[Row]
) -> SheetView:
    options, level = content.one(SameOptions), sheet.level + 1
    gain = "adds 1 to every base stat" if level in stats.RAISING_LEVELS else "gives a floating point"
    level_up = (Upgrade("Level up", f"Level {level} {gain}.", sheet.changed(level=level)),) if level <= 20 else ()
    facts = (("Points left", number(stats.points_left(sheet, options))),)
    warnings = tuple(stats.point_warnings(sheet, options))
    return SheetView(columns, tuple(rows), facts, warnings, level_up, f"Lv {sheet.level}")
