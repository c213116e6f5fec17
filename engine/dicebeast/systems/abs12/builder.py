"""ABS12's sheets between battles: PL + DL + description = total."""

from dicebeast.content.builder import Award, Builder, Facts, Row, SheetView, Upgrade
from dicebeast.content.collection import Content
from dicebeast.content.records import Creature, Species, Trainer
from dicebeast.systems.abs12.presenter import special_text
from dicebeast.systems.abs12.sheets import HIGHEST_LEVEL, Abs12Options, Character, Description
from dicebeast.systems.abs12.stats import damage_text, stats_of
from dicebeast.words import addition, signed

_SHOWN_LEVELS = (0, 1, 3, 6)


class Abs12Builder(Builder):
    award = Award("experience", "Experience points", 1, "A point")

    def party_award(self) -> Award:
        return Award("power_level", "Power levels")

    def species_sheet(self, content: Content, species: Species) -> SheetView:
        assert isinstance(species, Description)
        samples = [stats_of(new_character(species, pl), species) for pl in _SHOWN_LEVELS]
        rows = (
            Row("Life", tuple(stats.life_text(stats.life) for stats in samples)),
            Row("Defence", tuple(str(stats.defence) for stats in samples)),
            Row("Speed", tuple(str(stats.speed) for stats in samples)),
        )
        return SheetView(tuple(stats.rank for stats in samples), rows, _facts(species, species.divisor))

    def creature_sheet(self, content: Content, creature: Creature, trainer: Trainer | None) -> SheetView:
        assert isinstance(creature, Character)
        description = content.get(Description, creature.species)
        stats = stats_of(creature, description)
        levels = str(stats.pl + stats.dl)

        def parts(bonus: int) -> tuple[str, str]:
            return (levels, signed(bonus)) if stats.pl else ("", "")

        rows = (
            Row("Power level", ("", "", str(stats.pl)), _steps(creature, "power_level", "PL")),
            Row("Description level", ("", "", str(stats.dl)), _steps(creature, "description_level", "DL")),
            Row("Life", (*parts(description.life_bonus), stats.life_text(stats.life))),
            Row("Defence", (levels, signed(stats.defence - stats.pl - stats.dl), str(stats.defence))),
            Row("Speed", (*parts(description.speed_bonus), str(stats.speed))),
        )
        carried = {
            "Gear": ", ".join(each.name for each in creature.gear),
            "Loot": "; ".join(creature.loot.splitlines()),
        }
        facts = (*_facts(description, stats.divisor), ("Experience points", str(creature.experience)))
        facts += tuple(fact for fact in carried.items() if fact[1])
        bonus = "+ Bonus and gear" if any(each.armour for each in creature.gear) else "+ Description"
        sheet = SheetView(("PL + DL", bonus, "= Total"), rows, facts, rank=stats.rank)
        if creature.dead or creature.damage >= stats.life:
            raised = Upgrade("Raise from the dead", "Back at full Life.", self.rest(creature.changed(dead=False)))
            warning = f"{creature.name} is dead, and cannot fight. A rest does not change that."
            return sheet._replace(warnings=(warning,), upgrades=(raised,))
        return sheet

    def own_rolls(self, content: Content, creature: Creature) -> Facts:
        assert isinstance(creature, Character)
        stats = stats_of(creature, content.get(Description, creature.species))

        def d12(bonus: int) -> str:
            return addition("d12", ("", bonus))

        return (
            ("To hit", f"{d12(stats.pl + stats.dl)} + its damage roll, over their defence roll"),
            ("Defence roll", d12(stats.defence)),
            ("Initiative", d12(stats.pl + stats.speed)),
            ("Actions", f"{d12(stats.pl + stats.dl)} skilled, {d12(stats.pl)} unskilled"),
        )

    def rules_in_short(self, content: Content) -> Facts:
        options = content.one(Abs12Options)
        dealt = "the damage roll" if options.damage_dealt == "roll" else "the attack less the defence"
        return (
            ("A hit", f"Takes {dealt} off Life, at least 1. A divided d12 rounds {options.damage_rounding}."),
            ("Natural 1", "The attack misses, and the attacker falls."),
            ("Natural 12", "Only a natural 12 in defence stops it."),
            ("Actions", "Meet the difficulty: 3 for Very Easy, and 2 more for each step."),
        )

    def rest(self, creature: Creature) -> Creature:
        assert isinstance(creature, Character)
        return creature if creature.dead else super().rest(creature)


def new_character(description: Species, pl: int) -> Character:
    return Character(name=description.name, species=description.id, power_level=pl, description_level=min(pl, 1))


def _facts(description: Description, divisor: int | None) -> tuple[tuple[str, str], ...]:
    special = () if description.special == "none" else ((description.special_name, special_text(description)),)
    return (("Damage", damage_text(divisor)), *special)


def _steps(character: Character, field: str, name: str) -> tuple[Upgrade, ...]:
    if field == "description_level" and not character.power_level:
        return ()
    level = getattr(character, field)
    return tuple(
        Upgrade(label, f"{verb} {name} to {new}.", character.changed(**{field: new}))
        for label, verb, new in (("−", "Lower", level - 1), ("+", "Raise", level + 1))
        if 0 <= new <= HIGHEST_LEVEL
    )
