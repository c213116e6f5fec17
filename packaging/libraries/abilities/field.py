"""Abilities that set, stop or feed on weather and terrain, and those that hold creatures on the field."""

from dicebeast.effects.outcomes.attacks import Matchup
from dicebeast.effects.outcomes.conditions import EndCondition
from dicebeast.effects.outcomes.modifiers import Suppress
from dicebeast.effects.outcomes.turns import Prevent, Say
from dicebeast.effects.parts import RuleTest
from dicebeast.effects.records import Condition
from dicebeast.effects.rule import Rule
from dicebeast.effects.tests.creature import BestStat, Fact, HasAbility, HasType
from dicebeast.effects.tests.event import CausedBy, NewCondition
from libraries.abilities.common import (
    PHYSICAL,
    SNOWY,
    SPECIAL,
    UNIQUE,
    Behaviour,
    Behaviours,
    breakable,
    does,
    gives,
    times,
    trait,
    unharmed_by,
)
from libraries.rules import ATTACK, loses, regains, typed, under, unless, when

from .attacking import stronger
from .stats import MAIN_STATS

FOR_EVER = "9999"


def _brings(condition: str, turns: str = "") -> Rule:
    return when("enters", gives(condition, turns=turns))


def _primal(weather: str, *rules: Rule) -> Behaviour:
    """Weather that lasts while its bringer stays, and gives way only to another of its kind."""
    clears = under(weather), EndCondition(conditions=(weather,))
    ordinary = NewCondition(tag="weather"), unless(CausedBy(cause="an ability", tag="primal"))
    return does(
        when("enters", EndCondition(conditions=(weather,)), gives(weather, turns=FOR_EVER)),
        when("would gain a condition", under(weather), *ordinary, Prevent(says="The weather holds"), whose="anyone"),
        when("leaves", *clears),
        when("faints", *clears),
        *rules,
        tags=("primal",),
    )


def _drowns_out(weather: str, type_name: str) -> Rule:
    return when("uses a move", under(weather), typed(type_name), ATTACK, Prevent(), whose="anyone")


def _energised_by(condition: str) -> Behaviour:
    """Its best stat rises while the condition lasts. A Booster Energy marks it as spent, and then it stays so."""
    fades = unless(under(condition)), unless(under("abilityspent")), EndCondition(conditions=("energised",))
    return does(
        when("sees the field change", under(condition), gives("energised")),
        when("sees the field change", *fades),
        tags=(UNIQUE,),
    )


def _traps(*tests: RuleTest) -> Behaviour:
    return does(when("always", *tests, trait("cannot switch out"), whose="a foe"))


_NO_SHADOW_TAG = unless(HasAbility(abilities=("shadowtag",)))
_NO_GHOST = unless(HasType(types=("Ghost",)))
_GROUNDED, _STEEL = Fact(fact="is on the ground"), HasType(types=("Steel",))

MODERN: Behaviours = {
    "drizzle": does(_brings("rain")),
    "drought": does(_brings("sun")),
    "sandstream": does(_brings("sandstorm")),
    "snowwarning": does(_brings("snow")),
    "electricsurge": does(_brings("electricterrain")),
    "grassysurge": does(_brings("grassyterrain")),
    "mistysurge": does(_brings("mistyterrain")),
    "psychicsurge": does(_brings("psychicterrain")),
    "orichalcumpulse": does(_brings("sun"), stronger(4 / 3, PHYSICAL, under("sun"))),
    "hadronengine": does(_brings("electricterrain"), stronger(4 / 3, SPECIAL, under("electricterrain"))),
    "primordialsea": _primal("rain", _drowns_out("rain", "Fire")),
    "desolateland": _primal("sun", _drowns_out("sun", "Water")),
    "deltastream": _primal("strongwinds"),
    "megasol": does(
        stronger(1.5, typed("Fire"), unless(under("sun"))),
        stronger(0.5, typed("Water"), unless(under("sun"))),
        reminder="in every other way too, its moves work as in sun",
    ),
    "airlock cloudnine": does(
        when("enters", Say(says="{it} stills the weather")), when("always", Suppress(kind="condition", tag="weather"))
    ),
    "teraformzero": does(when("enters", EndCondition(tag="weather"), EndCondition(tag="terrain")), tags=(UNIQUE,)),
    "screencleaner": does(when("enters", EndCondition(tag="screen", who="everyone"))),
    "raindish": does(when("ends the round", under("rain"), regains("1/16"))),
    "icebody": does(when("ends the round", SNOWY, regains("1/16")), unharmed_by("hail")),
    "solarpower": does(stronger(1.5, SPECIAL, under("sun")), when("ends the round", under("sun"), loses("1/8"))),
    "protosynthesis": _energised_by("sun"),
    "quarkdrive": _energised_by("electricterrain"),
    "shadowtag": _traps(_NO_SHADOW_TAG, _NO_GHOST),
    "arenatrap": _traps(_GROUNDED, _NO_GHOST),
    "magnetpull": _traps(_STEEL, _NO_GHOST),
    "suctioncups": breakable(when("always", trait("cannot be forced out"))),
}

GEN4: Behaviours = {
    "icebody": does(when("ends the round", under("hail"), regains("1/16")), unharmed_by("hail")),
    "drizzle": does(_brings("rain", FOR_EVER)),
    "drought": does(_brings("sun", FOR_EVER)),
    "sandstream": does(_brings("sandstorm", FOR_EVER)),
    "snowwarning": does(_brings("hail", FOR_EVER)),
    "shadowtag": _traps(_NO_SHADOW_TAG),
    "arenatrap": _traps(_GROUNDED),
    "magnetpull": _traps(_STEEL),
}

CONDITIONS = (
    Condition(
        id="strongwinds", name="Strong winds", carrier="the field", group="weather", replaces="always", duration=5,
        tone="neutral", begins="Strong winds blow", ends="The winds drop",
        rules=(when("is struck", typed("Electric", "Ice", "Rock"), Matchup(against="Flying")),),
    ),
    Condition(
        id="energised", name="Energised", tone="good", ends_on_leaving=True, lasting=False,
        begins="{it}'s best stat is heightened",
        rules=tuple(
            when("always", BestStat(stat=stat), times(1.5 if stat == "speed" else 1.3, stat)) for stat in MAIN_STATS
        ),
    ),
)  # fmt: skip
