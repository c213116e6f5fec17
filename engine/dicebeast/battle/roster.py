"""The roster: a battle's creatures in one system's numbers, and what passes between them and their sheets."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import NamedTuple

from dicebeast import limits
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import ACTIVE, BENCH, Fighter, State
from dicebeast.battle.status import Status
from dicebeast.battle.view_model import BattleView, Card, Chip, Meter
from dicebeast.content.records import Creature, Item
from dicebeast.words import counted


class ConditionKind(NamedTuple):
    """How a condition is shown, and how long it lasts."""

    label: str
    help: str
    tone: str = "bad"
    timed: bool = False  # its value counts the turns left
    lasting: bool = True  # it carries into the campaign
    turns: int = 3  # how long a timed one lasts when the GM gives it
    carrier: str = "a creature"  # or "a side", or "the field"
    unit: str = "turn"  # or "round"
    unseen: bool = False  # it has no chip
    gm_only: bool = False  # it is a note that the GM has pinned
    layers: int = 1

    def chip(self, value: int, counter: int = 1) -> Chip:
        """The condition's chip, given its value in a carrier's `conditions`. If timed, its layers are in `counter`."""
        count = min(counter if self.timed else value, self.layers)
        left = value if self.timed and value < limits.STAT else 0
        help = f"{self.help} {counted(left, self.unit)} left." if left else self.help
        return Chip(self.label + (f" ×{count}" if count > 1 else ""), self.tone, help, self.gm_only, left)


class BuffKind(NamedTuple):
    """Something that can be raised or lowered by steps."""

    label: str
    limit: int  # the most steps either way


class Roster(ABC):
    """Reads the setup's sheets once. It never changes a state, so any other part of the rules may be handed it."""

    conditions: Mapping[str, ConditionKind] = {}
    buffs: Mapping[str, BuffKind] = {}
    abilities_act = items_act = has_forms = False

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    @abstractmethod
    def max_hp(self, fighter: int) -> int: ...

    def meters(self, fighter: int) -> Mapping[str, Meter]:
        """The fighter's energy or dice when fully rested."""
        return {}

    @property
    def allows_equipment(self) -> bool:
        """Whether abilities or held items act under these rules."""
        return self.abilities_act or self.items_act

    def able(self, fighter: Fighter) -> bool:
        """Whether the fighter is still in the fight, on the field or the bench."""
        return fighter.hp > 0 and fighter.place in (ACTIVE, BENCH)

    def new_fighter(self, index: int) -> Fighter:
        """A fighter as its sheet left the last battle."""
        creature, team, max_hp = self.setup.creature(index), self.setup.entrants[index].team, self.max_hp(index)
        fighter = Fighter(index, self.setup.teams[team].side, team, max(0, max_hp - creature.damage), max_hp)
        fighter.conditions = {key: n for key, n in creature.conditions.items() if key in self.conditions}
        for key, meter in self.meters(index).items():
            fighter.meters[key] = max(0, meter.maximum - creature.spent.get(key, 0))
        return fighter

    def new_bag(self, team: int) -> dict[str, int]:
        """The items that a team brings."""
        trainer = self.setup.trainer(team)
        return dict(trainer.bag) if trainer else {}

    def opening(self) -> State:
        """The state before anything has happened, with everyone on the bench."""
        setup = self.setup
        fighters = [self.new_fighter(index) for index in range(len(setup.entrants))]
        bags = [self.new_bag(team) for team in range(len(setup.teams))]
        return State(fighters, bags, list(setup.places), dict(setup.switches))

    def carried(self, fighter: Fighter) -> dict[str, object]:
        """The fields of its sheet that the battle has changed: what `new_fighter` reads next time."""
        meters = self.meters(fighter.id)
        return {
            "damage": fighter.max_hp - fighter.hp,
            "conditions": {key: n for key, n in fighter.conditions.items() if self.conditions[key].lasting},
            "spent": {key: used for key, meter in meters.items() if (used := meter.maximum - fighter.meters[key])},
        }

    def in_force(self, state: State) -> object:
        """The lasting effects of a position, as `Play.in_force` keeps them. Plays that start from it can share them."""
        return None

    def changes(self, fighter: Fighter) -> tuple[Status, ...]:
        """The statuses by which the fighter differs from its sheet, such as another form or a lost item."""
        return ()

    def show_effects(self, state: State, fighter: Fighter, card: Card) -> Card:
        """Adds the fighter's ability, item and `changes` to its card."""
        return card

    def show_areas(self, state: State, view: BattleView) -> BattleView:
        """Adds the effects on each side and on the field."""
        return view

    def equipment(self, fighter: Fighter) -> dict[str, str]:
        """The ids of the fighter's present ability, item and species, by kind. The GM can change these."""
        return {}

    def used_up(self, fighter: Fighter) -> Item | None:
        """The item on the fighter's sheet, if it has been eaten or spent. An item that was only taken comes back."""
        return None

    def earned(self, fighter: Fighter) -> int:
        """What the rules themselves award the fighter, in the units of the builder's `award`."""
        return 0

    def strength(self, fighter: int) -> int | None:
        """The fighter's strength, such as its level. None if no one number on its sheet gives that."""
        return None

    def at_strength(self, fighter: int, strength: int) -> Creature:
        """The fighter's sheet at another strength. Called only for a fighter that has a `strength`."""
        raise NotImplementedError
