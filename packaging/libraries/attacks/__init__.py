"""What damaging moves do, where the source's tables do not say it all."""

from collections import defaultdict

from libraries.attacks import damage, requirements, side_effects, turns
from libraries.attacks.shorthand import Part


def attack_parts(generation: int) -> dict[str, list[Part]]:
    """By move, what is added to the source's data. A move that the generation lacks may be among them."""
    parts: defaultdict[str, list[Part]] = defaultdict(list)
    for family in (requirements, turns, damage, side_effects):
        for moves, *added in family.entries(generation):
            for move in moves.split():
                parts[move] += added
    return dict(parts)
