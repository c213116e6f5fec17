"""What buffs and conditions do to an Energy creature's numbers."""

from dicebeast.battle.roster import BuffKind
from dicebeast.systems.energy.stats import LABELS
from dicebeast.words import signed

# These two add to a roll or a score, 2 a use. The others multiply a stat.
FLAT = {"accuracy": "To hit", "evasion": "Guard"}
A_USE = 2

BUFFS = {stat: BuffKind(label, 6) for stat, label in (LABELS | {"evasion": "Evasion"}).items() if stat != "hp"}


def staged_value(value: int, stages: int) -> int:
    """A stat on its sheet, after its stages."""
    return value * (2 + stages) // 2 if stages > 0 else value * 2 // (2 - stages)


def buff_size(stat: str, stages: int) -> str:
    if stat in FLAT:
        return f"{FLAT[stat]} {signed(A_USE * stages)}"
    return f"{LABELS[stat]} {'×' if stages > 0 else '÷'}{(2 + abs(stages)) / 2:g}"
