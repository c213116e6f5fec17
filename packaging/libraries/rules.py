"""Short ways to write rules, which the libraries' moves, abilities and items share."""

from dicebeast.effects.amounts import ShareOf
from dicebeast.effects.outcomes.hp import LoseHp, RegainHp
from dicebeast.effects.outcomes.stages import StatStages
from dicebeast.effects.outcomes.turns import Prevent
from dicebeast.effects.parts import Outcome, RuleTest
from dicebeast.effects.rule import Rule, Whose
from dicebeast.effects.terms import Role, Share, Stat
from dicebeast.effects.tests.creature import HasCondition
from dicebeast.effects.tests.move import MoveCategory, MoveFact, MoveFlag, MoveType
from dicebeast.effects.triggers import Trigger
from dicebeast.videogame.effects import GmDecides

# In the games, nothing multiplies the accuracy of a one-hit knockout.
NOT_KNOCKOUT = MoveFlag(flag="one-hit knockout", negated=True)


def when(trigger: Trigger, *parts: RuleTest | Outcome, whose: Whose = "it", order: int = 0) -> Rule:
    """A rule, from its tests and then its outcomes."""
    tests = tuple(part for part in parts if isinstance(part, RuleTest))
    then = tuple(part for part in parts if isinstance(part, Outcome))
    return Rule(when=trigger, whose=whose, tests=tests, then=then, order=order)


def unless(test: RuleTest) -> RuleTest:
    return test.changed(negated=not test.negated)


def under(*conditions: str, who: Role = "it", tag: str = "") -> HasCondition:
    return HasCondition(conditions=conditions, who=who, tag=tag)


def fails_if(*tests: RuleTest, says: str = "") -> Rule:
    return when("uses a move", *tests, Prevent(says=says))


def spares_if(*tests: RuleTest) -> Rule:
    """The move does nothing to a target for which these are so."""
    return when("attacks", *tests, Prevent())


def reminder(what: str) -> GmDecides:
    """A part of a move that is left to the GM, for whom play does not wait."""
    return GmDecides(what=what, optional=True)


def typed(*types: str) -> MoveType:
    return MoveType(types=types)


def flagged(flag: str) -> MoveFlag:
    return MoveFlag(flag=flag)


def stages(by: int, *stats: Stat, who: Role = "it") -> StatStages:
    return StatStages(stats=stats, stages=by, who=who)


def loses(share: Share, who: Role = "it") -> LoseHp:
    return LoseHp(who=who, amount=ShareOf(share=share))


def regains(share: Share, who: Role = "it") -> RegainHp:
    return RegainHp(who=who, amount=ShareOf(share=share))


ATTACK = MoveFact(fact="deals damage")
SUPER_EFFECTIVE = MoveFact(fact="is super effective")
STATUS = MoveCategory(category="status")
CONTACT = flagged("contact")
