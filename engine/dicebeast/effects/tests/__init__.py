"""The tests that a rule can make, a module for each family. A new class in one of them is on the menu at once."""

from typing import TYPE_CHECKING

from dicebeast.effects.parts import RuleTest, choice_of
from dicebeast.effects.tests import creature, event, move

if TYPE_CHECKING:
    AnyTest = RuleTest
else:
    AnyTest = choice_of(RuleTest, "test", creature, move, event)
