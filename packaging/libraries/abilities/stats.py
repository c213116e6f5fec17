"""Abilities that raise, lower or guard stats."""

from itertools import permutations

from dicebeast.effects.outcomes.stages import MoveStages, RaiseBestStat, RepeatStages
from dicebeast.effects.outcomes.turns import LoseTurn, Prevent, Say
from dicebeast.effects.parts import Outcome, RuleTest
from dicebeast.effects.records import Condition
from dicebeast.effects.roll_table import RollTable, Row
from dicebeast.effects.rule import Rule
from dicebeast.effects.terms import Stat
from dicebeast.effects.tests.creature import Fact, HoldsItem, Related
from dicebeast.effects.tests.event import CausedBy, FormulaTest, StageChange
from libraries.abilities.common import (
    AILING,
    BREAKABLE,
    BY_A_FOE,
    BY_ANOTHER,
    INTIMIDATION,
    ONCE_A_BATTLE,
    SNOWY,
    UNIQUE,
    Behaviour,
    Behaviours,
    breakable,
    does,
    gives,
    keeps_stats,
    times,
    trait,
    unharmed_by,
)
from libraries.rules import stages, under, unless, when

MAIN_STATS: tuple[Stat, ...] = ("attack", "defense", "sp_attack", "sp_defense", "speed")


def after_knockout(*parts: RuleTest | Outcome) -> Rule:
    return when("faints", Related(who="user", relation="is", other="holder"), *parts, whose="anyone else")


def _twice_as_fast(test: RuleTest) -> Rule:
    return when("always", test, times(2, "speed"))


def _when_lowered(stat: Stat) -> Behaviour:
    by_a_hazard = CausedBy(cause="a condition")
    return does(*(when("has changed stages", StageChange(), by, stages(2, stat)) for by in (BY_A_FOE, by_a_hazard)))


def _on_entering(stat: Stat, *parts: RuleTest | Outcome) -> Rule:
    return when("enters", *parts, stages(1, stat))


BOOST_AFTER_KNOCKOUT = after_knockout(RaiseBestStat(who="holder"))
_SOFTER_DEFENSE = FormulaTest(formula="foes.base_defense < foes.base_sp_defense")
_MOODS = tuple(
    Row(faces=(face,), then=(stages(2, up), stages(-1, down)))
    for face, (up, down) in enumerate(permutations(MAIN_STATS, 2), 1)
)

MODERN: Behaviours = {
    "intimidate": does(when("enters", stages(-1, "attack", who="foes")), tags=("intimidating",)),
    "supersweetsyrup": does(when("enters", *ONCE_A_BATTLE, stages(-1, "evasion", who="foes"))),
    "intrepidsword": does(_on_entering("attack", *ONCE_A_BATTLE)),
    "dauntlessshield": does(_on_entering("defense", *ONCE_A_BATTLE)),
    "embodyaspectteal": does(_on_entering("speed"), tags=(UNIQUE,)),
    "embodyaspecthearthflame": does(_on_entering("attack"), tags=(UNIQUE,)),
    "embodyaspectwellspring": does(_on_entering("sp_defense"), tags=(UNIQUE,)),
    "embodyaspectcornerstone": does(_on_entering("defense"), tags=(UNIQUE,)),
    "download": does(_on_entering("attack", _SOFTER_DEFENSE), _on_entering("sp_attack", unless(_SOFTER_DEFENSE))),
    "costar": does(when("enters", MoveStages(who="allies", how="are copied by the holder"))),
    "curiousmedicine": does(when("enters", MoveStages(who="allies"))),
    "speedboost": does(when("ends the round", unless(Fact(fact="has only just come in")), stages(1, "speed"), order=9)),
    "moody": does(when("ends the round", RollTable(sides=20, rows=_MOODS), order=9)),
    "steadfast": does(when("ends its turn", Fact(fact="has flinched"), stages(1, "speed"))),
    "moxie chillingneigh": does(after_knockout(stages(1, "attack", who="holder"))),
    "grimneigh": does(after_knockout(stages(1, "sp_attack", who="holder"))),
    "beastboost": does(BOOST_AFTER_KNOCKOUT),
    "battlebond": does(
        after_knockout(*ONCE_A_BATTLE, stages(1, "attack", "sp_attack", "speed", who="holder")), tags=("fixed", UNIQUE)
    ),
    "soulheart": does(when("faints", stages(1, "sp_attack", who="holder"), whose="anyone else")),
    "clearbody whitesmoke": breakable(keeps_stats()),
    "fullmetalbody": does(keeps_stats()),
    "hypercutter": breakable(keeps_stats("attack")),
    "bigpecks": breakable(keeps_stats("defense")),
    "guarddog": breakable(
        when("would change stages", INTIMIDATION, times(-1, "amount")), when("always", trait("cannot be forced out"))
    ),
    "mirrorarmor": does(
        when(
            "would change stages",
            StageChange(),
            BY_ANOTHER,
            unless(CausedBy(cause="an ability", tag="mirroring")),
            Prevent(),
            RepeatStages(who="user"),
        ),
        tags=(BREAKABLE, "mirroring"),
    ),
    "opportunist": does(
        when(
            "has changed stages",
            StageChange(way="raised"),
            unless(CausedBy(cause="anything", tag="mirroring")),
            RepeatStages(who="holder"),
            whose="a foe",
        ),
        tags=("mirroring",),
    ),
    "contrary": breakable(when("would change stages", times(-1, "amount"))),
    "simple": breakable(when("would change stages", times(2, "amount"))),
    "defiant": _when_lowered("attack"),
    "competitive": _when_lowered("sp_attack"),
    "swiftswim": does(_twice_as_fast(under("rain"))),
    "chlorophyll": does(_twice_as_fast(under("sun"))),
    "sandrush": does(_twice_as_fast(under("sandstorm")), unharmed_by("sandstorm")),
    "slushrush": does(_twice_as_fast(SNOWY)),
    "surgesurfer": does(_twice_as_fast(under("electricterrain"))),
    # The second rule undoes what paralysis does to the stat.
    "quickfeet": does(when("always", AILING, times(1.5, "speed")), _twice_as_fast(under("paralysis"))),
    "unburden": does(when("loses its item", gives("unburdened"))),
    "slowstart": does(
        when("enters", Say(says="{it} is slow to get going")),
        when("always", FormulaTest(formula="it.rounds_out <= 5"), times(0.5, "attack"), times(0.5, "speed")),
    ),
    "truant": does(
        when("starts its turn", under("loafing"), LoseTurn(says="{it} loafs about"), order=-1),
        when("starts its turn", gives("loafing"), order=-1),
    ),
    "heavymetal": breakable(when("always", times(2, "weight"))),
    "lightmetal": breakable(when("always", times(0.5, "weight"))),
}

GEN4: Behaviours = {}

CONDITIONS = (
    Condition(
        id="unburdened", name="Unburdened", tone="good", ends_on_leaving=True, lasting=False,
        begins="{it} is lighter on its feet", rules=(_twice_as_fast(unless(HoldsItem())),),
    ),
)  # fmt: skip
