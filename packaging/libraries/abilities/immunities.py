"""Abilities that keep out, cure or make use of conditions."""

from dicebeast.effects.outcomes.conditions import EndCondition, PassOn
from dicebeast.effects.outcomes.turns import Prevent
from dicebeast.effects.parts import RuleTest
from dicebeast.effects.rule import Rule, Whose
from dicebeast.effects.tests.creature import HasCondition, HasType, Related
from dicebeast.effects.tests.event import ByChance, CausedBy, NewCondition, StageChange
from dicebeast.effects.tests.move import MoveIs
from libraries.abilities.common import (
    AILING,
    BY_ANOTHER,
    FIXED,
    UNDAUNTED,
    UNIQUE,
    Behaviours,
    breakable,
    does,
    gives,
    times,
    trait,
    unharmed_by,
)
from libraries.rules import ATTACK, loses, regains, stages, typed, under, unless, when

POISONS = "poison", "bad poison"
CURED = EndCondition(tag="major")


def keeps_out(*conditions: str, tag: str = "", given: tuple[RuleTest, ...] = (), whose: Whose = "it") -> Rule:
    return when("would gain a condition", NewCondition(conditions=conditions, tag=tag), *given, Prevent(), whose=whose)


def _free_of(*conditions: str) -> tuple[Rule, Rule]:
    """An ability that is gained in battle acts as on entering, so it cures what its holder has."""
    return keeps_out(*conditions), when("enters", EndCondition(conditions=conditions))


def _cannot_rest(*tests: RuleTest, whose: Whose = "it") -> Rule:
    return when("uses a move", MoveIs(moves=("rest",)), *tests, Prevent(), whose=whose)


def _passes_on(*conditions: str, given_as: str = "") -> Rule:
    from_another = unless(Related(relation="is", other="user"))
    back = gives(given_as, "user") if given_as else PassOn()
    return when("gains a condition", NewCondition(conditions=conditions), from_another, back)


_UNCHARMED = when("is struck", MoveIs(moves=("captivate",)), Prevent())
_STEADY = when("always", trait("cannot flinch"))
_GRASS = HasType(types=("Grass",))

# Mold Breaker gets past those that cure too, but in the games they cure at once, so it comes to the same.
MODERN: Behaviours = {
    "limber": does(*_free_of("paralysis")),
    "immunity": does(*_free_of(*POISONS)),
    "waterveil": does(*_free_of("burn")),
    "magmaarmor": does(*_free_of("freeze")),
    "insomnia vitalspirit": does(*_free_of("sleep", "yawn"), _cannot_rest()),
    "owntempo": does(*_free_of("confusion"), UNDAUNTED),
    "oblivious": does(*_free_of("attract", "taunt"), _UNCHARMED, UNDAUNTED),
    "thermalexchange": does(*_free_of("burn"), when("is hit", ATTACK, typed("Fire"), stages(1, "attack"))),
    "innerfocus": breakable(_STEADY, UNDAUNTED),
    "leafguard": breakable(keeps_out("yawn", tag="major", given=(under("sun"),)), _cannot_rest(under("sun"))),
    "comatose": does(
        keeps_out("yawn", tag="major"),
        _cannot_rest(),
        tags=(FIXED, UNIQUE),
        reminder="it counts as asleep for moves and abilities that need a sleeper",
    ),
    "sweetveil": breakable(keeps_out("sleep", "yawn", whose="it or an ally"), _cannot_rest(whose="it or an ally")),
    "aromaveil": breakable(keeps_out(tag="mental", whose="it or an ally")),
    "pastelveil": breakable(
        keeps_out(*POISONS, whose="it or an ally"),
        when("enters", EndCondition(conditions=POISONS), EndCondition(conditions=POISONS, who="allies")),
    ),
    "flowerveil": breakable(
        keeps_out("yawn", tag="major", given=(_GRASS, BY_ANOTHER), whose="it or an ally"),
        when("would change stages", StageChange(), _GRASS, BY_ANOTHER, Prevent(), whose="it or an ally"),
    ),
    "earlybird": does(when("would gain a condition", NewCondition(conditions=("sleep",)), times(0.5, "amount"))),
    "naturalcure": does(when("leaves", CURED)),
    "regenerator": does(when("leaves", regains("1/3"))),
    # These cure before poison bites.
    "shedskin": does(when("ends the round", AILING, ByChance(chance=33), CURED, order=-1)),
    "hydration": does(when("ends the round", under("rain"), CURED, order=-1)),
    "healer": does(
        when("ends the round", HasCondition(tag="major"), ByChance(chance=30), CURED, whose="an ally", order=-1)
    ),
    "poisonheal": does(unharmed_by(*POISONS), when("ends the round", under(*POISONS), regains("1/8"))),
    "synchronize": does(_passes_on("burn", "paralysis", *POISONS)),
    "poisonpuppeteer": does(
        when(
            "gains a condition",
            NewCondition(conditions=POISONS),
            CausedBy(cause="a move's effect"),
            Related(who="user", relation="is", other="holder"),
            gives("confusion"),
            whose="anyone else",
        ),
        tags=(UNIQUE,),
    ),
    "baddreams": does(when("ends the round", under("sleep"), loses("1/8"), whose="a foe")),
}

GEN4: Behaviours = {
    "owntempo": does(*_free_of("confusion")),
    "oblivious": does(*_free_of("attract"), _UNCHARMED),
    "innerfocus": breakable(_STEADY),
    "leafguard": breakable(keeps_out("yawn", tag="major", given=(under("sun"), unless(MoveIs(moves=("rest",)))))),
    "synchronize": does(_passes_on("burn", "paralysis"), _passes_on(*POISONS, given_as="poison")),
}
