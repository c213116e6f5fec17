"""The tests, outcomes and kinds of rule that many abilities share."""

from typing import Any, NamedTuple

from library_rules import under, unless, when

from dicebeast.effects.amounts import ShareOf
from dicebeast.effects.outcomes.conditions import Inflict
from dicebeast.effects.outcomes.hp import LoseHp, RegainHp
from dicebeast.effects.outcomes.modifiers import Multiply, Trait
from dicebeast.effects.outcomes.stages import StatStages
from dicebeast.effects.outcomes.turns import Prevent
from dicebeast.effects.records import Condition
from dicebeast.effects.rule import Rule
from dicebeast.effects.terms import Role, Share, Stat
from dicebeast.effects.tests.creature import HasCondition, Related
from dicebeast.effects.tests.event import CausedBy, StageChange
from dicebeast.effects.tests.move import MoveCategory, MoveFact, MoveFlag, MoveType

BREAKABLE = "breakable"  # Mold Breaker gets past it
UNIQUE = "unique"  # Trace and Receiver do not copy it
FIXED = "fixed"  # nothing replaces or suppresses it


class Behaviour(NamedTuple):
    """All of an ability but its name."""

    rules: tuple[Rule, ...] = ()
    tags: tuple[str, ...] = ()
    reminder: str = ""


Behaviours = dict[str, Behaviour]  # by ability ids, with spaces between those that do the same


def does(*rules: Rule, tags: tuple[str, ...] = (), reminder: str = "") -> Behaviour:
    return Behaviour(rules, tags, reminder)


def breakable(*rules: Rule, reminder: str = "") -> Behaviour:
    return Behaviour(rules, (BREAKABLE,), reminder)


def typed(*types: str) -> MoveType:
    return MoveType(types=types)


def flagged(flag: str) -> MoveFlag:
    return MoveFlag(flag=flag)


def caused_by(*conditions: str) -> CausedBy:
    return CausedBy(cause="a condition", conditions=conditions)


def times(by: float, what: Any = "damage") -> Multiply:
    return Multiply(what=what, by=by)


def trait(name: Any) -> Trait:
    return Trait(trait=name)


def stages(by: int, *stats: Stat, who: Role = "it") -> StatStages:
    return StatStages(stats=stats, stages=by, who=who)


def gives(condition: str, who: Role = "it", chance: int = 100, turns: str = "") -> Inflict:
    return Inflict(condition=condition, who=who, chance=chance, turns=turns)


def loses(share: Share, who: Role = "it") -> LoseHp:
    return LoseHp(who=who, amount=ShareOf(share=share))


def regains(share: Share, who: Role = "it") -> RegainHp:
    return RegainHp(who=who, amount=ShareOf(share=share))


def unharmed_by(*conditions: str) -> Rule:
    return when("would lose HP", caused_by(*conditions), Prevent(quietly=True))


def keeps_stats(*stats: Stat) -> Rule:
    return when("would change stages", StageChange(stats=stats), BY_ANOTHER, Prevent())


ATTACK = MoveFact(fact="deals damage")
SUPER_EFFECTIVE = MoveFact(fact="is super effective")
CRITICAL = MoveFact(fact="is a critical hit")
PHYSICAL = MoveCategory(category="physical")
SPECIAL = MoveCategory(category="special")
STATUS = MoveCategory(category="status")
CONTACT = flagged("contact")
AILING = HasCondition(tag="major")
BY_ANOTHER = CausedBy(cause="not its own doing")
BY_A_FOE = Related(who="user", relation="is a foe of", other="holder")
INTIMIDATION = CausedBy(cause="an ability", tag="intimidating")
UNDAUNTED = when("would change stages", INTIMIDATION, Prevent())
SNOWY = under("hail", "snow")

# What abilities remember.
MARKS = (
    Condition(id="abilityspent", name="Spent until it leaves", unseen=True, ends_on_leaving=True, lasting=False),
    Condition(id="abilityused", name="Spent for this battle", unseen=True, lasting=False),
    Condition(id="loafing", name="Loafing", unseen=True, duration=1, ends_on_leaving=True, lasting=False),
)
ONCE_A_STAY = unless(under("abilityspent", who="holder")), gives("abilityspent", "holder")
ONCE_A_BATTLE = unless(under("abilityused", who="holder")), gives("abilityused", "holder")
