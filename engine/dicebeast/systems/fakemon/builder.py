"""Fakemon's sheets between battles: stats, dice and antidote days."""

from dicebeast.battle.state import AWAY, HOME
from dicebeast.content.builder import Builder, Facts, MoveView, Row, SheetView
from dicebeast.content.collection import Content
from dicebeast.content.records import Calendar, Creature, Move, Species, Trainer
from dicebeast.systems.fakemon.antidote import ANTIDOTE, earlier_days, maximum_hp
from dicebeast.systems.fakemon.initiative import FIRST_ON
from dicebeast.systems.fakemon.moves import most_dice
from dicebeast.systems.fakemon.sheets import POOLS, STANDARD_MOVES, STATS, FakemonCreature, FakemonMove, FakemonSpecies
from dicebeast.words import addition, listed


def starting_moves(content: Content, species: Species) -> tuple[str, ...]:
    """A species' moves, or the two standard ones. If those were deleted, the rules supply them in battle."""
    if species.learnset:
        return tuple(dict.fromkeys(lesson.move for lesson in species.learnset))
    standard = tuple(move.id for move in STANDARD_MOVES)
    return standard if all(content.find(Move, move) for move in standard) else ()


def _first_on(side: int, species: FakemonSpecies) -> str:
    return f"When 2d6 rolls {listed(map(str, FIRST_ON[side][species.speed]), 'or')}"


class FakemonBuilder(Builder):
    def species_sheet(self, content: Content, species: Species) -> SheetView:
        assert isinstance(species, FakemonSpecies)
        facts = (
            ("Maximum HP", str(species.max_hp)),
            *((POOLS[pool], str(dice)) for pool, dice in species.pools.items()),
            ("Goes first at home", _first_on(HOME, species)),
            ("Goes first away", _first_on(AWAY, species)),
        )
        return SheetView(facts=facts)

    def creature_sheet(self, content: Content, creature: Creature, trainer: Trainer | None) -> SheetView:
        assert isinstance(creature, FakemonCreature)
        species = content.get(FakemonSpecies, creature.species)
        maximum = maximum_hp(species, creature.conditions)
        left = {pool: max(0, dice - creature.spent.get(pool, 0)) for pool, dice in species.pools.items()}
        facts = [
            ("HP", f"{max(0, maximum - creature.damage)} of {maximum}"),
            *((POOLS[pool], f"{left[pool]} of {dice}") for pool, dice in species.pools.items()),
            ("Antidote days", str(creature.antidote_days)),
        ]
        if ANTIDOTE in creature.conditions:
            facts.append(("Antidote", "Resists Venom until it rests"))
        elif cost := earlier_days(creature, content.one(Calendar).day):
            facts.append(("An antidote today", f"Costs {min(cost, species.max_hp - 1)} maximum HP"))
        warnings = () if any(left.values()) else ("It has no dice left, and needs a rest or an elixir.",)
        rows = tuple(Row(label, (str(getattr(species, stat)),)) for stat, label in STATS.items())
        return SheetView(("Value",), rows, tuple(facts), warnings)

    def move_view(self, content: Content, creature: Creature, move: Move) -> MoveView:
        assert isinstance(move, FakemonMove)
        species = content.get(FakemonSpecies, creature.species)
        biome = (move.type or species.types[0]) if move.category == "special" else "Normal"
        return MoveView(biome, f"Up to {most_dice(move, species.pools)}d6", not move.gm_decides)

    def move_rolls(self, content: Content, creature: Creature, move: Move) -> Facts:
        assert isinstance(move, FakemonMove)
        species, special = content.get(FakemonSpecies, creature.species), move.category == "special"
        if move.gm_decides:
            return ()
        own_type = ", + 1 a die" if special and (move.type or species.types[0]) == species.types[0] else ""
        dice = addition(f"up to {most_dice(move, species.pools)}d6", ("", move.bonus))
        return (("Damage", f"{dice}{own_type}, less their {'Special' if special else 'Defense'}"),)

    def own_rolls(self, content: Content, creature: Creature) -> Facts:
        species = content.get(FakemonSpecies, creature.species)
        return ("Goes first at home", _first_on(HOME, species)), ("Goes first away", _first_on(AWAY, species))

    def rules_in_short(self, content: Content) -> Facts:
        return (
            ("Order", "Both choose in secret, and then 2d6 is rolled once. If neither goes first, both land at once."),
            ("To hit", "There is no roll to hit."),
            ("Sixes", "A 6 adds nothing, and that die is lost until a rest."),
            ("Types", "Last of all, double the damage if the target is vulnerable, or halve it if it resists."),
        )

    def chart_note(self, content: Content) -> str:
        return "Sky creatures also take half from normal moves while flying, and Water creatures while swimming."

    def evolve(self, content: Content, creature: Creature, into: Species) -> Creature:
        """The evolved creature. It takes the new species' moves, unless its own were chosen by hand."""
        evolved = super().evolve(content, creature, into)
        usual = creature.moves == starting_moves(content, content.get(Species, creature.species))
        return evolved.changed(moves=starting_moves(content, into)) if usual else evolved
