"""Levels, experience and money, given to many at once."""

from collections.abc import Sequence
from typing import TypeVar

from dicebeast.campaign.edits import Edit
from dicebeast.content.builder import Award
from dicebeast.content.fields import Sheet
from dicebeast.content.records import Creature, Trainer

S = TypeVar("S", bound=Sheet)
REWARD = "Reward the party"


def headroom(sheet: Sheet, field: str) -> tuple[int, int]:
    """The most that can be taken from a whole-number field, as a negative, and the most that can be added."""
    bounds = type(sheet).model_fields[field].metadata
    low = next((bound.ge for bound in bounds if hasattr(bound, "ge")), 0)
    high = next((bound.le for bound in bounds if hasattr(bound, "le")), 10**9)
    return low - getattr(sheet, field), high - getattr(sheet, field)


def raised(sheet: S, field: str, amount: int) -> S:
    """The sheet with an amount added to a whole-number field, as far as its limits allow."""
    low, high = headroom(sheet, field)
    return sheet.changed(**{field: getattr(sheet, field) + max(low, min(amount, high))})


def can_earn(sheet: Sheet, award: Award | None) -> bool:
    """Every creature can, where there is an award; a trainer only where trainers have levels too."""
    return award is not None and award.field in type(sheet).model_fields


def awarded(sheet: S, award: Award | None, amount: int) -> S:
    return raised(sheet, award.field, amount) if award and can_earn(sheet, award) else sheet


def reward(
    sheets: Sequence[Creature | Trainer], money: int, earners: Sequence[Sheet], award: Award | None, amount: int
) -> Edit:
    """Gives the money to each trainer among the sheets, and the award to those of them that are `earners`."""
    changed = []
    for sheet in sheets:
        after = awarded(sheet, award, amount if sheet in earners else 0)
        after = raised(after, "money", money) if isinstance(after, Trainer) else after
        changed += [after] * (after != sheet)
    return Edit(REWARD, changed)
