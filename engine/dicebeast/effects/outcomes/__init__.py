"""The outcomes that a rule can have, a module for each family. A new class in one of them is on the menu at once."""

from typing import TYPE_CHECKING

from dicebeast.effects.outcomes import attacks, conditions, delays, hp, identity, items, modifiers, stages, turns
from dicebeast.effects.parts import Outcome, choice_of

FAMILIES = (hp, stages, conditions, modifiers, attacks, turns, delays, identity, items)

if TYPE_CHECKING:
    SimpleOutcome = Outcome
else:
    SimpleOutcome = choice_of(Outcome, "effect", *FAMILIES)
