"""The situation die, and actions against a difficulty."""

from dicebeast.dice.rolls import Read
from dicebeast.dice.sources import Dice

FUMBLE, PERFECT = 1, 12
VERY_EASY, STEP = 3, 2
KEPT = {1: Read.BEST, 0: Read.TOTAL, -1: Read.WORST}  # by edge

_DIFFICULTIES = ("Very Easy", "Easy", "Average", "Tricky", "Hard", "Very Hard", "Heroic", "Legendary")
DIFFICULTIES = {name: VERY_EASY + STEP * steps for steps, name in enumerate(_DIFFICULTIES)}

_SITUATIONS = (
    "disastrous", "terrible", "very bad", "bad", "poor", "even",
    "fair", "good", "very good", "excellent", "superb", "perfect",
)  # fmt: skip


def situation_die(dice: Dice, roller: int, purpose: str, edge: int) -> int:
    """`edge` is 1 for advantage, -1 for disadvantage, and 0 for neither or both."""
    return dice.decide(roller, purpose, 12, int, 1, KEPT[edge])


def situation_word(die: int) -> str:
    return _SITUATIONS[die - 1]


def succeeds(die: int, total: int, difficulty: int) -> bool:
    return die == PERFECT or (die != FUMBLE and total >= difficulty)


def verdict(die: int, total: int, difficulty: int) -> str:
    return "Fumble" if die == FUMBLE else "Success" if succeeds(die, total, difficulty) else "Failure"
