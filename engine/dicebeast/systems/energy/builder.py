"""Energy's sheets between battles: spending experience, PP Ups and evolution."""

from dicebeast.content.builder import Award, Builder, Facts, Lesson, MoveView, Row, SheetView, Upgrade
from dicebeast.content.collection import Content
from dicebeast.content.records import Creature, Move, Species, Trainer
from dicebeast.systems.energy import paper, stats
from dicebeast.systems.energy.sheets import (
    HIGHEST_STAT,
    MOST_EXPERIENCE,
    MOST_PP_UPS,
    EnergyCreature,
    EnergyOptions,
    EnergySpecies,
    Stats,
)
from dicebeast.videogame.battle_move import BattleMove
from dicebeast.videogame.learning import lessons_by_level
from dicebeast.videogame.sheets import VideoMove
from dicebeast.words import signed

_LABELS = stats.LABELS | {"hp": "HP stat"}  # which is not the HP that it fights with


class EnergyBuilder(Builder):
    award = Award("experience", "Experience", 100, "100 experience")

    def to_spend(self, content: Content, sheet: Creature | Trainer) -> str:
        if isinstance(sheet, EnergyCreature) and _cheapest_point(content, sheet):
            return f"{sheet.experience:,} experience"
        return ""

    def with_points_spent(self, content: Content, sheet: Creature | Trainer) -> Creature | Trainer:
        while isinstance(sheet, EnergyCreature) and (upgrade := _cheapest_point(content, sheet)):
            assert isinstance(upgrade.result, EnergyCreature)
            sheet = upgrade.result
        return sheet

    def new_lessons(self, content: Content, before: Creature, now: Creature) -> list[Lesson]:
        """The moves that the creature lacks, of those that a new one of its strength would know."""
        assert isinstance(now, EnergyCreature)
        reached = stats.learnset_level(stats.percent_of_base(now, content.get(EnergySpecies, now.species)))
        return [lesson for lesson in lessons_by_level(content, now, reached, 1) if lesson.ready]

    def species_sheet(self, content: Content, species: Species) -> SheetView:
        assert isinstance(species, EnergySpecies)
        new, discounts = (
            stats.starting_stats(species, content.one(EnergyOptions).starting_percent),
            stats.discounts(species),
        )
        rows = (
            Row(_LABELS[stat], (str(getattr(species, stat, "–")), str(discounts[stat]), str(value)))
            for stat, value in new
        )
        lumps = (
            (f"Evolving into {into.name}", f"Grants {_lump(content, species, into):,} experience")
            for evolution in species.evolutions
            if (into := content.find(EnergySpecies, evolution.species))
        )
        return SheetView(("Video game", "Discount", "When new"), tuple(rows), (*_in_battle(new), *lumps))

    def creature_sheet(self, content: Content, creature: Creature, trainer: Trainer | None) -> SheetView:
        assert isinstance(creature, EnergyCreature)
        discounts = stats.discounts(content.get(EnergySpecies, creature.species))
        rows = []
        for stat, value in creature.stats:
            cells = (str(discounts[stat]), str(stats.point_cost(value, discounts[stat])), str(value))
            rows.append(Row(_LABELS[stat], cells, _spending(creature, stat, discounts[stat])))
        facts = (
            ("Experience left", f"{creature.experience:,}".replace("-", "−")),
            ("Energy", str(stats.most_energy(creature))),
            *_in_battle(creature.stats),
        )
        debt = (f"It has spent {-creature.experience:,} more experience than it has earned.",)
        warnings = debt if creature.experience < 0 else ()
        return SheetView(("Discount", "Cost", "Value"), tuple(rows), facts, warnings, _pp_ups(creature))

    def move_view(self, content: Content, creature: Creature, move: Move) -> MoveView:
        assert isinstance(move, VideoMove)
        return MoveView(move.type, f"{stats.energy_cost(move)} energy", move.damaging)

    def move_rolls(self, content: Content, creature: Creature, move: Move) -> Facts:
        assert isinstance(creature, EnergyCreature)
        assert isinstance(move, VideoMove)
        return paper.move_rolls(content.one(EnergyOptions), creature, move)

    def own_rolls(self, content: Content, creature: Creature) -> Facts:
        assert isinstance(creature, EnergyCreature)
        return paper.own_rolls(content.one(EnergyOptions), creature)

    def rules_in_short(self, content: Content) -> Facts:
        return paper.rules_in_short(content.one(EnergyOptions))

    def move_sheet(self, content: Content, move: Move) -> SheetView:
        assert isinstance(move, VideoMove)
        facts = [("Cost", f"{stats.energy_cost(move)} energy")]
        if move.damaging:
            attack = BattleMove(move)
            facts.append(("Base damage", f"{attack.total_power}% of {stats.LABELS[attack.attacking_stat]}"))
            facts.append(("Critical on", "19 or 20" if move.high_critical else "20"))
        return SheetView(facts=tuple(facts))

    def type_effect(self, content: Content, factor: float) -> str:
        return super().type_effect(content, 1.5 if factor > 1 else 0.5 if 0 < factor < 1 else factor)

    def chart_note(self, content: Content) -> str:
        return "A weakness adds half to the damage, and a resistance takes off half. Two of either count as one."

    def evolve(self, content: Content, creature: Creature, into: Species) -> Creature:
        """The evolved creature. Its stats stay as they are, and it gains a lump of experience to spend freely."""
        assert isinstance(creature, EnergyCreature)
        assert isinstance(into, EnergySpecies)
        lump = _lump(content, content.get(EnergySpecies, creature.species), into)
        return super().evolve(content, creature, into).changed(experience=_purse(creature, lump))


def _lump(content: Content, before: EnergySpecies, after: EnergySpecies) -> int:
    return stats.evolution_lump(before, after, content.one(EnergyOptions).starting_percent)


def _purse(creature: EnergyCreature, gain: int) -> int:
    return max(-MOST_EXPERIENCE, min(creature.experience + gain, MOST_EXPERIENCE))


def _in_battle(values: Stats) -> tuple[tuple[str, str], ...]:
    return (
        ("HP", str(stats.hit_points(values.hp))),
        ("To hit", signed(stats.hit_bonus(values.accuracy))),
        ("Guard", str(stats.guard(values.speed))),
    )


def _spending(creature: EnergyCreature, stat: str, discount: int) -> tuple[Upgrade, ...]:
    value = getattr(creature.stats, stat)
    refund, cost = stats.point_cost(value - 1, discount), stats.point_cost(value, discount)
    changes = (
        ("−", f"Take a point back, and regain {refund} experience.", value - 1, refund),
        ("+", f"Spend {cost} experience on a point.", value + 1, -cost),
    )
    return tuple(
        Upgrade(
            label,
            help,
            creature.changed(stats=creature.stats.changed(**{stat: to}), experience=_purse(creature, gain)),
            -gain,
        )
        for label, help, to, gain in changes
        if 1 <= to <= HIGHEST_STAT
    )


def _cheapest_point(content: Content, creature: EnergyCreature) -> Upgrade | None:
    """The point that costs least, if the creature can afford it."""
    discounts = stats.discounts(content.get(EnergySpecies, creature.species))
    costs = {stat: stats.point_cost(value, discounts[stat]) for stat, value in creature.stats if value < HIGHEST_STAT}
    stat = min(costs, key=costs.__getitem__, default="")
    return _spending(creature, stat, discounts[stat])[-1] if stat and costs[stat] <= creature.experience else None


def _pp_ups(creature: EnergyCreature) -> tuple[Upgrade, ...]:
    changes = (
        ("PP Up", f"Raise its energy by {stats.PP_UP} for good.", creature.pp_ups + 1),
        ("Take back a PP Up", f"Lower its energy by {stats.PP_UP}.", creature.pp_ups - 1),
    )
    return tuple(
        Upgrade(label, help, creature.changed(pp_ups=n)) for label, help, n in changes if 0 <= n <= MOST_PP_UPS
    )
