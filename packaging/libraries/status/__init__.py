"""The status moves of a library, and the conditions that they give."""

from dicebeast.effects.records import Condition
from libraries.status import condition_moves, field_moves, healing_moves, identity_moves, stat_moves, turn_moves
from libraries.status.field_conditions import field_conditions
from libraries.status.harmful_conditions import harmful_conditions
from libraries.status.helpful_conditions import helpful_conditions
from libraries.status.shorthand import Fields
from libraries.status.side_conditions import side_conditions


def derive_conditions(generation: int) -> list[Condition]:
    families = (field_conditions, side_conditions, harmful_conditions, helpful_conditions)
    return sorted((condition for family in families for condition in family(generation)), key=lambda each: each.id)


def status_moves(generation: int) -> dict[str, Fields]:
    """By move, the fields that take the place of the source's. A move that the generation lacks may be among them."""
    families = (field_moves, condition_moves, healing_moves, stat_moves, identity_moves, turn_moves)
    entries = (entry for family in families for entry in family.entries(generation))
    return {move: fields for moves, fields in entries for move in moves.split()}
