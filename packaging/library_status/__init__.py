"""The status moves of a library, and the conditions that they give."""

from dicebeast.effects.records import Condition
from library_status.creature_conditions import creature_conditions
from library_status.field_conditions import field_conditions
from library_status.side_conditions import side_conditions


def derive_conditions(generation: int) -> list[Condition]:
    families = (field_conditions, side_conditions, creature_conditions)
    return sorted((condition for family in families for condition in family(generation)), key=lambda each: each.id)
