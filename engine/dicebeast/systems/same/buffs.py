"""What buffs and conditions do to a SAME creature's numbers."""

from dicebeast.battle.roster import BuffKind
from dicebeast.battle.state import Fighter
from dicebeast.systems.same.stats import LABELS
from dicebeast.videogame.conditions import condition_kinds

BUFFS = {stat: BuffKind(label, 6) for stat, label in LABELS.items() if stat != "hp"} | {
    "accuracy": BuffKind("Accuracy", 3),
    "evasion": BuffKind("Evasion", 3),
}

CONDITIONS = condition_kinds("Atk −4", "Spd −4", "{} HP".format)

# Each of these takes 4 off a stat.
_WEAKENED_BY = {"attack": "burn", "speed": "paralysis"}


def buff(stat: str, stages: int) -> int:
    """A stat moves 2 a stage. Accuracy and evasion move by 3, then 2, then 1."""
    if stat in ("accuracy", "evasion"):
        return (0, 3, 5, 6)[abs(stages)] * (1 if stages > 0 else -1)
    return 2 * stages


def change_to(fighter: Fighter, stat: str) -> int:
    """All that is added to the number on its sheet just now."""
    change = buff(stat, fighter.buffs[stat]) if stat in fighter.buffs else 0
    return change - 4 if _WEAKENED_BY.get(stat) in fighter.conditions else change
