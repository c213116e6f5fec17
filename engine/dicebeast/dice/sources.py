"""Dice sources. Rules ask one for a roll and never learn which kind they have."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from math import floor
from typing import TypeVar

from dicebeast import limits
from dicebeast.dice.rolls import Keep, Read, Request, Successes
from dicebeast.errors import DicebeastError

T = TypeVar("T")
_TOTAL = Read.TOTAL  # an enum's members are slow to look up
EXPLOSIONS = 3  # how many more times an exploding die can be rolled


class Dice(ABC):
    """A source of rolls. Every roll names its roller and purpose, and asks only for what it needs."""

    @abstractmethod
    def total(self, roller: int, purpose: str, sides: int, dice: int = 1) -> int: ...

    @abstractmethod
    def best(self, roller: int, purpose: str, sides: int) -> int:
        """The better of two dice."""

    @abstractmethod
    def worst(self, roller: int, purpose: str, sides: int) -> int:
        """The worse of two dice."""

    @abstractmethod
    def pool(self, roller: int, purpose: str, dice: int) -> tuple[int, int]:
        """A handful of d6: the total without the sixes, and how many sixes."""

    @abstractmethod
    def heads(self, roller: int, purpose: str, coins: int = 1) -> int: ...

    @abstractmethod
    def keep(self, roller: int, purpose: str, sides: int, dice: int, kept: int, highest: bool) -> int:
        """The total of the highest or lowest `kept` dice, which are at least one and fewer than all."""

    @abstractmethod
    def successes(self, roller: int, purpose: str, sides: int, dice: int, least: int) -> int:
        """How many dice show `least` or more."""

    @abstractmethod
    def exploding(self, roller: int, purpose: str, sides: int, dice: int) -> int:
        """The total, when a die on its top face is rolled again and added, up to EXPLOSIONS more times."""

    def at_most(self, roller: int, purpose: str, sides: int, most: int) -> bool:
        """Whether one die shows `most` or less."""
        return self.total(roller, purpose, sides) <= most

    def decide(
        self, roller: int, purpose: str, sides: int, meaning: Callable[[int], T], dice: int = 1, read: Read = Read.TOTAL
    ) -> T:
        """What a total, or the better or worse of two, means. Odds follow rolls that mean the same only once."""
        if read is Read.TOTAL:
            return meaning(self.total(roller, purpose, sides, dice))
        return meaning((self.best if read is Read.BEST else self.worst)(roller, purpose, sides))

    def pick(self, roller: int, purpose: str, things: int) -> int:
        """One of so many things, counted from 1."""
        return self.total(roller, purpose, things)


class RolledDice(Dice):
    """Dice that fall one way, so that a reading is worked out from their faces."""

    @abstractmethod
    def roll(self, request: Request) -> tuple[int, ...]: ...

    def keep(self, roller: int, purpose: str, sides: int, dice: int, kept: int, highest: bool) -> int:
        faces = self.roll(Request(roller, purpose, sides, dice, Keep(kept, highest)))
        return sum(sorted(faces, reverse=highest)[:kept])

    def successes(self, roller: int, purpose: str, sides: int, dice: int, least: int) -> int:
        return sum([face >= least for face in self.roll(Request(roller, purpose, sides, dice, Successes(least)))])

    def exploding(self, roller: int, purpose: str, sides: int, dice: int) -> int:
        total, asked_for = 0, purpose
        for _ in range(EXPLOSIONS):
            faces = self.roll(Request(roller, asked_for, sides, dice, Read.EXPLODING))
            total += sum(faces)
            if not (dice := faces.count(sides)):
                return total
            asked_for = f"{purpose}, again"
        return total + self.total(roller, asked_for, sides, dice)


class StreamDice(RolledDice):
    """Dice for simulation, which keep no faces. Each die takes one number, from 0 up to 1, from `luck`."""

    def __init__(self, luck: Callable[[], float]) -> None:
        self.luck = luck

    def roll(self, request: Request) -> tuple[int, ...]:
        check_handful(request.dice)
        luck, sides = self.luck, request.sides
        return tuple([floor(luck() * sides) + 1 for _ in range(request.dice)])

    def total(self, roller: int, purpose: str, sides: int, dice: int = 1) -> int:
        luck = self.luck
        if dice == 1:
            return floor(luck() * sides) + 1
        check_handful(dice)
        return sum([floor(luck() * sides) for _ in range(dice)]) + dice

    def decide(
        self, roller: int, purpose: str, sides: int, meaning: Callable[[int], T], dice: int = 1, read: Read = Read.TOTAL
    ) -> T:
        if dice == 1 and read is _TOTAL:
            return meaning(floor(self.luck() * sides) + 1)
        return super().decide(roller, purpose, sides, meaning, dice, read)

    def best(self, roller: int, purpose: str, sides: int) -> int:
        return floor(max(self.luck(), self.luck()) * sides) + 1

    def worst(self, roller: int, purpose: str, sides: int) -> int:
        return floor(min(self.luck(), self.luck()) * sides) + 1

    def pool(self, roller: int, purpose: str, dice: int) -> tuple[int, int]:
        return without_sixes([floor(self.luck() * 6) + 1 for _ in range(dice)])

    def heads(self, roller: int, purpose: str, coins: int = 1) -> int:
        if coins == 1:
            return int(self.luck() < 0.5)
        return 2 * coins - self.total(roller, purpose, 2, coins)


def check_handful(dice: int) -> None:
    if dice > limits.DICE_IN_A_ROLL:
        raise DicebeastError(f"That takes {dice:,} dice; the most is {limits.DICE_IN_A_ROLL:,}.")


def without_sixes(faces: Sequence[int]) -> tuple[int, int]:
    sixes = faces.count(6)
    return sum(faces) - 6 * sixes, sixes
