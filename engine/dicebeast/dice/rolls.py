"""A roll of dice: what was asked for, and the faces that came up."""

from enum import StrEnum
from typing import NamedTuple

from dicebeast.words import listed


class Read(StrEnum):
    """What a rule wants to know of a roll."""

    TOTAL = "total"
    BEST = "best"
    WORST = "worst"
    POOL = "pool"  # the total without the sixes, and how many sixes
    HEADS = "heads"  # coins: face 1 is heads, face 2 tails
    EXPLODING = "exploding"  # the total, and how many dice are on their top face and so are rolled again


class Keep(NamedTuple):
    """A reading that adds up only the highest or lowest so many dice."""

    kept: int
    highest: bool


class Successes(NamedTuple):
    """A reading that counts the dice which show `least` or more."""

    least: int


Reading = Read | Keep | Successes


class Request(NamedTuple):
    roller: int  # a fighter, or NOBODY outside a battle
    purpose: str
    sides: int
    dice: int = 1
    read: Reading = Read.TOTAL


class Roll(NamedTuple):
    request: Request
    faces: tuple[int, ...]  # none while the table has yet to roll its real dice

    def dropped(self) -> frozenset[int]:
        """The positions of the dice that do not count, which the board dims."""
        read, faces = self.request.read, self.faces
        if read is Read.POOL:
            return frozenset(i for i, face in enumerate(faces) if face == 6)
        if read in (Read.BEST, Read.WORST) and faces:
            kept = faces.index(max(faces) if read is Read.BEST else min(faces))
            return frozenset(range(len(faces))) - {kept}
        if isinstance(read, Keep):
            ranked = sorted(range(len(faces)), key=faces.__getitem__, reverse=read.highest)
            return frozenset(ranked[read.kept :])
        if isinstance(read, Successes):
            return frozenset(i for i, face in enumerate(faces) if face < read.least)
        return frozenset()

    def result(self) -> int:
        """The sum of the dice that count, or the number of successes."""
        dropped = self.dropped()
        counting = [face for i, face in enumerate(self.faces) if i not in dropped]
        return len(counting) if isinstance(self.request.read, Successes) else sum(counting)

    def said(self) -> str:
        _, _, sides, dice, read = self.request
        if not self.faces:
            return "not rolled yet"
        if read is Read.HEADS:
            return ", ".join("heads" if face == 1 else "tails" for face in self.faces)
        if read in (Read.BEST, Read.WORST):
            kept, word = (max(self.faces), "better") if read is Read.BEST else (min(self.faces), "worse")
            return f"d{sides} {kept} ({word} of {self.faces[0]} and {self.faces[1]})"
        if read is Read.POOL:
            return f"{dice}d6 {', '.join(map(str, self.faces))}"
        said = f"{dice if dice > 1 else ''}d{sides} {self.result()}"
        if isinstance(read, Keep | Successes):
            return f"{said} ({which_count(read)} of {listed(map(str, self.faces))})"
        return said


def which_count(read: Keep | Successes) -> str:
    """The dice that a reading counts, in words: "the highest 3", "each 4 or more"."""
    if isinstance(read, Successes):
        return f"each {read.least} or more"
    return f"the {'highest' if read.highest else 'lowest'}" + (f" {read.kept}" if read.kept > 1 else "")
