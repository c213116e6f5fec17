"""Abilities that stop or soften the moves aimed at their holder, or other harm."""

from dicebeast.effects.outcomes.attacks import Certainly, Ignore, Matchup, Redirect
from dicebeast.effects.outcomes.hp import HoldOn, SpendEnergy
from dicebeast.effects.outcomes.turns import Prevent, UseMove
from dicebeast.effects.parts import Outcome, RuleTest
from dicebeast.effects.records import Condition
from dicebeast.effects.rule import Rule
from dicebeast.effects.tests.creature import Fact, HasHp, HasType, Related
from dicebeast.effects.tests.event import CausedBy, NewCondition
from dicebeast.effects.tests.move import MoveFact, MoveIs
from libraries.abilities.common import (
    AILING,
    BREAKABLE,
    BY_A_FOE,
    BY_ANOTHER,
    SNOWY,
    SPECIAL,
    UNIQUE,
    Behaviours,
    breakable,
    caused_by,
    does,
    gives,
    times,
    trait,
    unharmed_by,
)
from libraries.rules import (
    ATTACK,
    CONTACT,
    NOT_KNOCKOUT,
    STATUS,
    SUPER_EFFECTIVE,
    flagged,
    loses,
    regains,
    stages,
    typed,
    under,
    unless,
    when,
)

from .attacking import STRUGGLE, stronger
from .immunities import keeps_out
from .stats import BOOST_AFTER_KNOCKOUT

UNHURT = HasHp(compare="at least", share="all")
KNOCKOUT = flagged("one-hit knockout")


def takes(by: float, *tests: RuleTest) -> Rule:
    return when("is struck", *tests, times(by))


def immune(test: RuleTest, *gains: Outcome) -> Rule:
    return when("is struck", test, Prevent(), *gains)


def _despite_type(own_type: str, test: RuleTest, *gains: Outcome) -> Rule:
    """`immune` for a holder whose type already keeps such a move from striking it."""
    exposed = unless(Fact(fact="is protecting itself")), unless(Fact(fact="is out of reach"))
    return when("is attacked", test, HasType(types=(own_type,)), *exposed, Prevent(), *gains)


def _absorbs_electricity(*gains: Outcome) -> tuple[Rule, Rule]:
    return immune(typed("Electric"), *gains), _despite_type("Ground", typed("Electric"), *gains)


def _harder_to_hit(by: float, *tests: RuleTest) -> Rule:
    return when("is attacked", *tests, NOT_KNOCKOUT, times(by, "accuracy"))


def _draws(type_name: str) -> Rule:
    return when("uses a move", typed(type_name), Redirect(), whose="anyone else")


def _shelters(by: float, *tests: RuleTest) -> Rule:
    return when("is struck", *tests, times(by), whose="an ally")


_LEVITATES = (
    when("always", trait("floats")),
    when(
        "is struck", typed("Ground"), ATTACK, unless(Fact(fact="is on the ground")),
        unless(flagged("grounding")), Prevent(),
    ),
)  # fmt: skip
_BURN_HALVED = when("would lose HP", caused_by("burn"), times(0.5, "amount"))
_BOUNCES = (
    flagged("reflectable"),
    unless(MoveFact(fact="was called by an effect")),
    Prevent(says="The move bounces back"),
    UseMove(who="holder", which="the move being used", at="the user"),
)
_QUIETLY = Prevent(quietly=True)
_GUARDED_FROM_ALL_BUT_HITS = (
    when("would lose HP", BY_ANOTHER, unless(CausedBy()), unless(caused_by("confusion")), _QUIETLY),
    when("would lose HP", CausedBy(cause="an item"), _QUIETLY),
    when("would lose HP", CausedBy(cause="a move's effect"), flagged("reckless"), _QUIETLY),
)

MODERN: Behaviours = {
    "thickfat": breakable(takes(0.5, typed("Fire", "Ice"))),
    "heatproof": breakable(takes(0.5, typed("Fire")), _BURN_HALVED),
    "filter solidrock": breakable(takes(0.75, SUPER_EFFECTIVE)),
    "prismarmor": does(takes(0.75, SUPER_EFFECTIVE)),
    "multiscale": breakable(takes(0.5, UNHURT)),
    "shadowshield": does(takes(0.5, UNHURT)),
    "fluffy": breakable(takes(0.5, CONTACT), takes(2, typed("Fire"))),
    "icescales": breakable(takes(0.5, SPECIAL)),
    "waterbubble": breakable(takes(0.5, typed("Fire")), stronger(2, typed("Water")), keeps_out("burn")),
    "purifyingsalt": breakable(takes(0.5, typed("Ghost")), keeps_out("yawn", tag="major")),
    "friendguard": breakable(_shelters(0.75)),
    "furcoat": breakable(when("is struck", times(2, "defense"))),
    "marvelscale": breakable(when("is struck", AILING, times(1.5, "defense"))),
    "grasspelt": breakable(when("is struck", under("grassyterrain"), times(1.5, "defense"))),
    "terashell": does(
        when("is struck", ATTACK, UNHURT, Matchup(result="is resisted", against="")), tags=(BREAKABLE, UNIQUE)
    ),
    "battlearmor shellarmor": breakable(when("is attacked", Certainly(what="is no critical hit"))),
    "unaware": breakable(
        when("attacks", Ignore(tag="target's stages")), when("is attacked", Ignore(tag="user's stages"))
    ),
    "sandveil": breakable(_harder_to_hit(0.8, under("sandstorm")), unharmed_by("sandstorm")),
    "snowcloak": breakable(_harder_to_hit(0.8, SNOWY), unharmed_by("hail")),
    "tangledfeet": breakable(_harder_to_hit(0.5, under("confusion"))),
    "wonderskin": breakable(_harder_to_hit(0.5, STATUS)),
    "sturdy": breakable(immune(KNOCKOUT), when("would lose HP", CausedBy(), UNHURT, HoldOn(), order=1)),
    "wonderguard": breakable(when("is struck", ATTACK, unless(SUPER_EFFECTIVE), unless(STRUGGLE), Prevent())),
    "levitate": breakable(*_LEVITATES),
    "eelevate": breakable(*_LEVITATES, BOOST_AFTER_KNOCKOUT),
    "voltabsorb": breakable(*_absorbs_electricity(regains("1/4"))),
    "waterabsorb": breakable(immune(typed("Water"), regains("1/4"))),
    "eartheater": breakable(
        immune(typed("Ground"), regains("1/4")), _despite_type("Flying", typed("Ground"), regains("1/4"))
    ),
    "dryskin": breakable(
        immune(typed("Water"), regains("1/4")),
        takes(1.25, typed("Fire")),
        when("ends the round", under("rain"), regains("1/8")),
        when("ends the round", under("sun"), loses("1/8")),
    ),
    "flashfire": breakable(immune(typed("Fire"), gives("firedup"))),
    "motordrive": breakable(*_absorbs_electricity(stages(1, "speed"))),
    "sapsipper": breakable(immune(typed("Grass"), stages(1, "attack"))),
    "wellbakedbody": breakable(immune(typed("Fire"), stages(2, "defense"))),
    "lightningrod": does(
        _draws("Electric"), *_absorbs_electricity(stages(1, "sp_attack")), tags=(BREAKABLE, "redirection")
    ),
    "stormdrain": does(
        _draws("Water"), immune(typed("Water"), stages(1, "sp_attack")), tags=(BREAKABLE, "redirection")
    ),
    "windrider": breakable(
        immune(flagged("wind"), stages(1, "attack")),
        when("enters", under("tailwind"), stages(1, "attack")),
        when(
            "gains a condition",
            NewCondition(conditions=("tailwind",)),
            stages(1, "attack", who="holder"),
            whose="it or an ally",
        ),
    ),
    "soundproof": breakable(immune(flagged("sound"))),
    "bulletproof": breakable(immune(flagged("bullet"))),
    "overcoat": breakable(immune(flagged("powder")), unharmed_by("sandstorm", "hail")),
    "goodasgold": breakable(immune(STATUS)),
    "telepathy": breakable(when("is struck", ATTACK, unless(BY_A_FOE), Prevent())),
    "armortail dazzling queenlymajesty": breakable(
        when("is attacked", MoveFact(fact="has priority"), BY_A_FOE, Prevent(), whose="it or an ally")
    ),
    "magicbounce": breakable(
        when("is attacked", *_BOUNCES),
        when("uses a move", MoveFact(fact="is aimed at the foes' side"), *_BOUNCES, whose="a foe"),
    ),
    "damp": breakable(when("uses a move", flagged("explosive"), Prevent(), whose="anyone")),
    "shielddust": breakable(when("is struck", flagged("side effect"), times(0, "side effects on the target"))),
    "magicguard": does(*_GUARDED_FROM_ALL_BUT_HITS),
    "rockhead": does(
        when("would lose HP", CausedBy(cause="a move's effect", tag="recoil"), unless(STRUGGLE), _QUIETLY)
    ),
    "liquidooze": does(
        when(
            "would regain HP",
            CausedBy(cause="anything", tag="drain"),
            Related(who="user", relation="is", other="holder"),
            times(-1, "amount"),
            whose="anyone else",
        )
    ),
    "pressure": does(when("is attacked", BY_A_FOE, SpendEnergy(who="user"))),
}

GEN4: Behaviours = {
    "snowcloak": breakable(_harder_to_hit(0.8, under("hail")), unharmed_by("hail")),
    "sturdy": breakable(immune(KNOCKOUT)),
    "lightningrod": breakable(_draws("Electric")),
    "voltabsorb": breakable(immune(typed("Electric"), regains("1/4"))),
    "motordrive": breakable(immune(typed("Electric"), stages(1, "speed"))),
    "stormdrain": breakable(_draws("Water")),
    "flashfire": breakable(when("is struck", typed("Fire"), unless(under("freeze")), Prevent(), gives("firedup"))),
    "wonderguard": breakable(
        when(
            "is struck",
            ATTACK,
            unless(SUPER_EFFECTIVE),
            unless(STRUGGLE),
            unless(MoveIs(moves=("firefang",))),
            Prevent(),
        )
    ),
    "magicguard": does(*_GUARDED_FROM_ALL_BUT_HITS, when("starts its turn", under("paralysis"), Ignore(tag="major"))),
}

CONDITIONS = (
    Condition(
        id="firedup", name="Fired up", tone="good", ends_on_leaving=True, lasting=False, begins="{it} is fired up",
        rules=(stronger(1.5, typed("Fire")),),
    ),
)  # fmt: skip
