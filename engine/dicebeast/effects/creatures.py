"""What a battle's creatures are just now, and how each system converts the video games' numbers."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import get_args

from dicebeast.battle.play import Play
from dicebeast.battle.roster import Roster
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import Fighter, State
from dicebeast.battle.status import Status
from dicebeast.content.records import Item, Species, TypeChart
from dicebeast.effects.move_use import MoveUse
from dicebeast.effects.statuses import (
    CHANGES,
    OtherForm,
    OtherItem,
    OtherMoves,
    OtherStats,
    OtherTypes,
    Transformed,
)
from dicebeast.effects.terms import MainStat, Names
from dicebeast.words import signed

_CHANGES = frozenset(CHANGES)


class CurrentCreatures(Roster):
    """The part of an `EffectRoster` that tests and outcomes read.

    The answers here suit a system with no abilities, held items, stages or moves that effects can call.
    """

    health = "HP"
    moves: Mapping[str, MoveUse] = {}
    game_immunities = False
    equipped = False  # someone may have an ability or an item that acts

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        content, fighters = setup.content, range(len(setup.entrants))
        self.chart = content.one(TypeChart)
        self.names = Names(content)
        self.own_species = [setup.species(fighter) for fighter in fighters]
        self.own_moves = [setup.creature(fighter).moves for fighter in fighters]
        self.own_abilities = ["" for _ in fighters]
        self.own_items = ["" for _ in fighters]

    def changes(self, fighter: Fighter) -> tuple[Status, ...]:
        statuses = fighter.statuses
        return () if _CHANGES.isdisjoint(statuses) else tuple([statuses[kind] for kind in CHANGES if kind in statuses])

    def equipment(self, fighter: Fighter) -> dict[str, str]:
        ids = {
            "ability": self.ability_of(fighter),
            "item": self.item_of(fighter),
            "species": self.species_of(fighter).id,
        }
        allowed = {"ability": self.abilities_act, "item": self.items_act, "species": self.has_forms}
        return {kind: record_id for kind, record_id in ids.items() if allowed[kind]}

    def used_up(self, fighter: Fighter) -> Item | None:
        held = fighter.statuses.get(OtherItem)
        gone = held and not held.item and held.used == self.own_items[fighter.id]
        return self.setup.content.find(Item, self.own_items[fighter.id]) if gone else None

    # What a creature is just now

    def species_of(self, fighter: Fighter) -> Species:
        if fighter.statuses and (form := fighter.statuses.get(Transformed) or fighter.statuses.get(OtherForm)):
            return self.setup.content.get(Species, form.species)
        return self.own_species[fighter.id]

    def types_of(self, fighter: Fighter) -> tuple[str, ...]:
        other = fighter.statuses.get(OtherTypes)
        return other.types if other else self.species_of(fighter).types

    def moves_of(self, fighter: Fighter) -> tuple[str, ...]:
        other = fighter.statuses.get(OtherMoves)
        return other.moves if other else self.own_moves[fighter.id]

    @abstractmethod
    def ability_of(self, fighter: Fighter) -> str:
        """The id of the fighter's ability, or "" if it has none that can act.

        A form that cannot have that ability has its own first one.
        """

    def item_of(self, fighter: Fighter) -> str:
        """The id of the fighter's held item, or "" if it holds nothing that can act."""
        other = fighter.statuses.get(OtherItem)
        return other.item if other else self.own_items[fighter.id]

    def unlocked_form(self, fighter: Fighter) -> str:
        """The id of the form that the fighter's held item lets it take, or has let it take, if any."""
        return ""

    def stat(self, play: Play, fighter: Fighter, stat: str, against: MoveUse | None = None, staged: bool = True) -> int:
        """One of the video games' five stats as it stands, in this system's numbers.

        `against` is the move that it is defending itself from. Unless it is `staged`, its stages are left out.
        """
        return 0

    def best_stat(self, fighter: Fighter) -> str:
        """The highest base stat of the fighter's species, HP aside. The earlier wins a tie."""
        species = self.species_of(fighter)
        best: str = max(get_args(MainStat), key=lambda stat: getattr(species, stat, 0))
        return best

    def own_stat(self, fighter: Fighter, stat: str) -> int:
        """A stat before any stages and multipliers."""
        other = fighter.statuses.get(OtherStats)
        return other.values[other.stats.index(stat)] if other and stat in other.stats else self.form_stat(fighter, stat)

    def form_stat(self, fighter: Fighter, stat: str) -> int:
        """A stat as its sheet gives it, in its present form."""
        return 0

    @abstractmethod
    def weight(self, play: Play, fighter: Fighter) -> int:
        """The fighter's weight, in tenths of a kilogram."""

    def type_factor(self, move: MoveUse, target: Fighter) -> float:
        """What the chart says of the move, with the entries that effects have overruled."""
        overruled, factor = dict(move.matchups), 1.0
        for each in self.types_of(target):
            factor *= overruled[each] if each in overruled else self.chart.factor(move.type, (each,))
        return overruled.get("", factor) if factor else 0

    def is_protected(self, state: State, fighter: Fighter) -> bool:
        return False

    def was_protected(self, state: State, fighter: Fighter) -> bool:
        """Whether the fighter protected itself in the round before this one."""
        return False

    def interrupt(self, play: Play, fighter: Fighter, what: str) -> bool:
        """Ends the fighter's protection, flight or two-turn move. Returns whether it had one."""
        return False

    def hiding_places(self, fighter: Fighter) -> frozenset[str]:
        """The tags by which a move can get at a fighter that is out of reach."""
        return frozenset()

    # How this system converts the video games' numbers

    def condition_damage(self, fighter: Fighter, hp: int) -> int:
        """Converts a condition's HP cost from SAME's scale to this system's."""
        return hp

    def game_hp(self, hp: int) -> int:
        """Converts a fixed number of the video games' HP."""
        return -(-hp // 10)

    def stages_a_use(self, stat: str, stages: int) -> int:
        """How far one use of a move shifts a stat that the video games shift by `stages`."""
        return stages

    def buff_size(self, stat: str, stages: int) -> str:
        """What so many stages come to, as a chip says it: "Atk −4"."""
        return f"{self.buffs[stat].label} {signed(stages)}"

    def spend(self, play: Play, fighter: Fighter, move: MoveUse | None, uses: int) -> bool:
        """Takes this system's equivalent of so many PP of a move, or of the last move. Returns whether it took any."""
        return False

    def is_spent(self, fighter: Fighter) -> bool:
        """Whether the fighter has too little of this system's equivalent of PP to use its last move again."""
        return False

    def loss_text(self, fighter: Fighter) -> str:
        """What the log says when a fighter loses HP."""
        return f"{{target}} loses {{amount}} {self.health}"
