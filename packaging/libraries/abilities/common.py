"""The tests, outcomes and kinds of rule that many abilities share."""

from typing import Any, NamedTuple

from dicebeast.effects.outcomes.conditions import Inflict
from dicebeast.effects.outcomes.modifiers import Multiply, Trait
from dicebeast.effects.outcomes.turns import Prevent
from dicebeast.effects.records import Condition
from dicebeast.effects.rule import Rule
from dicebeast.effects.terms import Role, Stat
from dicebeast.effects.tests.creature import HasCondition, Related
from dicebeast.effects.tests.event import CausedBy, StageChange
from dicebeast.effects.tests.move import MoveCategory, MoveFact
from libraries.rules import under, unless, when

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


def caused_by(*conditions: str) -> CausedBy:
    return CausedBy(cause="a condition", conditions=conditions)


def times(by: float, what: Any = "damage") -> Multiply:
    return Multiply(what=what, by=by)


def trait(name: Any) -> Trait:
    return Trait(trait=name)


def gives(condition: str, who: Role = "it", chance: int = 100, turns: str = "") -> Inflict:
    return Inflict(condition=condition, who=who, chance=chance, turns=turns)


def unharmed_by(*conditions: str) -> Rule:
    return when("would lose HP", caused_by(*conditions), Prevent(quietly=True))


def keeps_stats(*stats: Stat) -> Rule:
    return when("would change stages", StageChange(stats=stats), BY_ANOTHER, Prevent())


CRITICAL = MoveFact(fact="is a critical hit")
PHYSICAL = MoveCategory(category="physical")
SPECIAL = MoveCategory(category="special")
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
