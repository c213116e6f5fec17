"""What can be true of a character in a fight: the rules' own conditions, and those that the GM defines."""

from collections.abc import Iterable

from dicebeast.battle.roster import BuffKind, ConditionKind
from dicebeast.systems.abs12.sheets import Condition

ADVANTAGE, DISADVANTAGE = "advantage", "disadvantage"
ADVANTAGE_ONCE, DISADVANTAGE_ONCE = "advantage once", "disadvantage once"
FALLEN, HIDDEN, OUT_OF_SIGHT = "fallen", "hidden", "out of sight"
RANGE = "range"


def _passing(label: str, help: str, tone: str) -> ConditionKind:
    return ConditionKind(label, help, tone, lasting=False)


CONDITIONS = {
    ADVANTAGE_ONCE: _passing("Advantage once", "Its next roll is the higher of two d12.", "good"),
    DISADVANTAGE_ONCE: _passing("Disadvantage once", "Its next roll is the lower of two d12.", "bad"),
    ADVANTAGE: _passing("Advantage", "It rolls the higher of two d12 until the GM clears this.", "good"),
    DISADVANTAGE: _passing("Disadvantage", "It rolls the lower of two d12 until the GM clears this.", "bad"),
    FALLEN: _passing(
        "Fallen", "Attacked with advantage and defending at disadvantage, until it spends a turn getting up.", "bad"
    ),
    HIDDEN: _passing("Hidden", "Its next attack has advantage, +1 to hit and +1 damage.", "good"),
    OUT_OF_SIGHT: _passing("Out of sight", "Nobody else can aim a power at it.", "neutral"),
}
HASTED, HASTED_KIND = "hasted", _passing("Hasted", "Attacks twice a turn, for the rest of the fight.", "good")
BUFFS = {RANGE: BuffKind("Extra range (10 feet each)", 20)}


def edges_of(conditions: Iterable[Condition]) -> tuple[bool, bool]:
    """Whether the conditions give advantage, and whether they give disadvantage."""
    edges = {condition.edge for condition in conditions}
    return ADVANTAGE in edges, DISADVANTAGE in edges
