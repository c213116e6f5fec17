"""What buffs and conditions do to a SAME creature's numbers."""

from dicebeast.battle.roster import BuffKind
from dicebeast.systems.same.stats import LABELS
from dicebeast.videogame.standard_conditions import table_words

BUFFS = {stat: BuffKind(label, 6) for stat, label in LABELS.items() if stat != "hp"} | {
    "accuracy": BuffKind("Accuracy", 3),
    "evasion": BuffKind("Evasion", 3),
}

CONDITION_HELP = table_words("Atk −4", "Spd −4", "{} HP".format)
A_DOUBLING = 4  # what a multiplier of 2 adds to a stat or to damage


def buff(stat: str, stages: int) -> int:
    """A stat moves 2 a stage. Accuracy and evasion move by 3, then 2, then 1."""
    if stat in ("accuracy", "evasion"):
        return (0, 3, 5, 6)[abs(stages)] * (1 if stages > 0 else -1)
    return 2 * stages
