"""The seven conditions of SAME and Energy, as they are until a GM edits them."""

from collections.abc import Callable
from functools import cache

from dicebeast.effects.amounts import Points
from dicebeast.effects.outcomes.conditions import Count, EndThis
from dicebeast.effects.outcomes.hp import LoseHp
from dicebeast.effects.outcomes.modifiers import Multiply
from dicebeast.effects.outcomes.turns import LoseTurn, UseMove
from dicebeast.effects.records import Condition
from dicebeast.effects.roll_table import RollTable, Row
from dicebeast.effects.rule import Rule
from dicebeast.effects.tests.creature import HasCondition
from dicebeast.effects.tests.move import MoveFlag

MAJOR = "major"  # a creature has one of this group at a time; confusion goes beside it


def _lose(hp: str, says: str = "") -> LoseHp:
    return LoseHp(amount=Points(points=hp, scale="condition HP"), says=says)


@cache
def standard_conditions() -> tuple[Condition, ...]:
    """A turn checks sleep and freeze, then a flinch (which stands at order 0), then paralysis, then confusion."""
    poisoned = "{it} loses {amount} HP to poison"
    burn = Condition(
        id="burn", name="Burn", label="Burned", tone="burn", group=MAJOR, immune_types=("Fire",),
        begins="{it} is burned", ends="{it}'s burn heals",
        rules=(
            Rule(when="always", then=(Multiply(what="attack", by=0.5, stat_itself=True),)),
            Rule(when="exerts itself", then=(_lose("2", "{it} loses {amount} HP to its burn"),)),
        ),
    )  # fmt: skip
    freeze = Condition(
        id="freeze", name="Freeze", label="Frozen", tone="freeze", group=MAJOR, immune_types=("Ice",),
        begins="{it} is frozen", ends="{it} thaws", duration_roll="2d3",
        rules=(
            Rule(when="starts its turn", then=(LoseTurn(says="{it} is frozen solid"),), order=-1),
            Rule(when="starts its turn", tests=(MoveFlag(flag="thaws its user"),), then=(EndThis(),), order=-2),
            Rule(when="is hit", tests=(MoveFlag(flag="thaws its target"),), then=(EndThis(),)),
        ),
    )  # fmt: skip
    seizing = (
        Row(faces=(2, 4, 6), words="even", then=(LoseTurn(says="{it} is paralysed and does nothing"),)),
        Row(faces=(1, 3, 5), words="odd, so it can act"),
    )
    paralysis = Condition(
        id="paralysis", name="Paralysis", label="Paralysed", tone="paralysis", group=MAJOR, immune_types=("Electric",),
        begins="{it} is paralysed", ends="{it} is no longer paralysed",
        rules=(
            Rule(when="always", then=(Multiply(what="speed", by=0.5),)),
            Rule(when="starts its turn", then=(RollTable(rows=seizing),), order=1),
        ),
    )  # fmt: skip
    worse = HasCondition(conditions=("bad poison",), negated=True)  # the GM can mark both
    poison = Condition(
        id="poison", name="Poison", label="Poisoned", tone="poison", group=MAJOR, immune_types=("Poison", "Steel"),
        begins="{it} is poisoned", ends="{it} is no longer poisoned",
        rules=(Rule(when="ends the round", tests=(worse,), then=(_lose("2", poisoned),)),),
    )  # fmt: skip
    bad_poison = poison.changed(
        id="bad poison", name="Bad poison", label="Badly poisoned", begins="{it} is badly poisoned",
        rules=(Rule(when="ends the round", then=(_lose("count", poisoned), Count())),),
    )  # fmt: skip
    sleep = Condition(
        id="sleep", name="Sleep", label="Asleep", tone="sleep", group=MAJOR, duration_roll="2d3", tags=("sleep",),
        begins="{it} falls asleep", ends="{it} wakes up",
        # Otherwise a poisoned creature could heal with Rest every turn, and never sleep.
        replaces="when self-inflicted",
        rules=(Rule(when="starts its turn", then=(LoseTurn(says="{it} is fast asleep"),), order=-2),),
    )  # fmt: skip
    lashes_out = UseMove(which="one of its own", at="anyone at random")
    hurts_itself = LoseTurn(says="{it} hurts itself in its confusion"), _lose("3")
    reeling = (
        Row(faces=(1, 2), words="it lashes out at random", then=(lashes_out,)),
        Row(faces=(3, 4), words="it hurts itself", then=hurts_itself),
        Row(faces=(5, 6), words="it acts normally"),
    )
    confusion = Condition(
        id="confusion", name="Confusion", label="Confused", tone="confusion", duration_roll="2d3",
        begins="{it} is confused", ends="{it} is no longer confused",
        rules=(Rule(when="starts its turn", then=(RollTable(rows=reeling),), order=2),),
    )  # fmt: skip
    return burn, freeze, paralysis, poison, bad_poison, sleep, confusion


def table_words(burn: str, paralysis: str, cost: Callable[[int], str]) -> dict[str, str]:
    """The chips' help in one system's own numbers, which stands for as long as a condition's rules are unedited.

    It is given what burn and paralysis do to a stat, and the system's words for so many of SAME's HP.
    """
    return {
        "burn": f"{burn}. Loses {cost(2)} each turn that it exerts itself.",
        "freeze": "Cannot act.",
        "paralysis": f"{paralysis}. On an even d6 it loses its turn.",
        "poison": f"Loses {cost(2)} each round.",
        "bad poison": f"Loses {cost(1)} the first round, twice that the second, three times the third, and so on.",
        "sleep": "Cannot act.",
        "confusion": f"Each turn a d6: 1–2 a random move at anyone, 3–4 it loses {cost(3)}, 5–6 it acts normally.",
    }


# For the systems in which conditions halve a stat, and cost a share of HP.
HALVING_HELP = table_words("Attack is halved", "Speed is halved", "{}/16 of its hit points".format)


def sixteenths(max_hp: int, hp: int) -> int:
    """What a condition that costs so many HP in SAME costs in those systems."""
    return max(1, hp * max_hp // 16)
