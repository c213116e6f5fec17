"""A move as it is being used: its own facts, and what the effects in force have made of them."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple, Self

from dicebeast.battle.state import Fighter
from dicebeast.effects.handlers import Handler


class Modifier(NamedTuple):
    """One effect's change to a number: a multiplier as the video games have it, or an addition at the table."""

    what: str
    cause: str  # the effect's name
    factor: Fraction = Fraction(1)
    added: int = 0


def modified(value: int, modifiers: tuple[Modifier, ...]) -> int:
    """The value times all the multipliers, rounded once towards 0, plus the additions."""
    parts = whole = 1
    bonus = 0
    for modifier in modifiers:  # whole numbers are much quicker than fractions
        times, over = modifier.factor.as_integer_ratio()
        parts, whole, bonus = parts * times, whole * over, bonus + modifier.added
    scaled = value * parts
    return (scaled // whole if scaled >= 0 else -(-scaled // whole)) + bonus


def product(modifiers: tuple[Modifier, ...]) -> Fraction:
    factor = Fraction(1)
    for modifier in modifiers:
        factor *= modifier.factor
    return factor


def added(modifiers: tuple[Modifier, ...]) -> int:
    return sum([modifier.added for modifier in modifiers])


class MoveUse:
    """One is made for each move of a setup, and is never changed. Effects change a `begun` copy of it."""

    def __init__(self, id: str, name: str, type: str = "", category: str = "physical", power: int = 0) -> None:
        self.id, self.name, self.type, self.category, self.power = id, name, type, category, power
        self.damaging = category != "status"
        self.priority = 0
        self.never_misses = False
        self.aim = "one foe"
        self.flags: frozenset[str] = frozenset()
        self.handlers: Mapping[str, tuple[Handler[Any], ...]] = {}  # its own rules, by trigger
        self.attacking_stat, self.defending_stat = "attack", "defense"
        self.live = False  # it is a copy, which may be changed
        # These two are read for every hit, and an instance's own attributes are quicker to find than its class's.
        self.ignored: frozenset[str] = frozenset()  # the tags of others' effects that it gets past
        self.fixed: int | None = None  # the HP that a hit takes, in place of the damage roll

    # What a copy gains.
    modifiers: tuple[Modifier, ...] = ()
    matchups: tuple[tuple[str, float], ...] = ()  # the chart's factor against a type
    critical_rule: bool | None = None  # True if every hit is critical, and False if none is
    targets_stat = False  # it attacks with the target's stat
    redirected: int | None = None  # whom it is aimed at after all
    called = False  # an effect made its user use it
    natural = 0  # the die that counted in the roll to hit
    critical = False
    missed = False  # its roll to hit has failed
    hits = 0  # how many targets it has hit so far
    lost = 0  # the HP that it has taken from them
    uncapped = False  # an effect needs to know by how much a hit is more than the target's HP
    blocked = False  # something has taken the hit in the target's place

    def begun(self) -> Self:
        copy = object.__new__(type(self))
        copy.__dict__ = self.__dict__.copy()
        copy.live = True
        return copy

    def most_damage(self, target: Fighter) -> int:
        """The damage beyond which a larger roll makes no difference to this target."""
        return 10**9 if self.uncapped else target.hp

    def changes(self, *what: str) -> tuple[Modifier, ...]:
        """The move's modifiers to these numbers."""
        return tuple([modifier for modifier in self.modifiers if modifier.what in what])

    @property
    def raised_power(self) -> int:
        """The move's power times those of its own multipliers that raise it, as Acrobatics' does without an item."""
        own = (modifier for modifier in self.changes("power") if modifier.cause == self.name and modifier.factor > 1)
        return modified(self.power, tuple(own))

    def damage_changes(self) -> tuple[Modifier, ...]:
        """The modifiers to power, damage and the attacking stat, which systems all convert alike."""
        return self.changes("power", "damage", self.attacking_stat)
