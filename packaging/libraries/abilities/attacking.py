"""Abilities that change their holder's own moves, or everyone's."""

from dicebeast.effects.outcomes.attacks import Certainly, Ignore, Matchup, SetMoveFlag, SetMoveType
from dicebeast.effects.outcomes.conditions import Flinch
from dicebeast.effects.outcomes.modifiers import Add
from dicebeast.effects.outcomes.turns import Prevent, Say
from dicebeast.effects.parts import RuleTest
from dicebeast.effects.rule import Rule
from dicebeast.effects.tests.creature import Fact, HasAbility, HasHp, HasType, Related
from dicebeast.effects.tests.event import ByChance, CausedBy, FormulaTest
from dicebeast.effects.tests.move import MoveFact
from libraries.abilities.common import (
    AILING,
    BREAKABLE,
    BY_ANOTHER,
    CRITICAL,
    PHYSICAL,
    SPECIAL,
    UNDAUNTED,
    Behaviour,
    Behaviours,
    breakable,
    does,
    gives,
    keeps_stats,
    times,
    unharmed_by,
)
from libraries.rules import ATTACK, CONTACT, NOT_KNOCKOUT, STATUS, SUPER_EFFECTIVE, flagged, typed, under, unless, when

STRUGGLE = flagged("struggle")
_CHANGEABLE = unless(flagged("keeps its type"))
PAST_ABILITIES = Ignore(tag=BREAKABLE)


def stronger(by: float, *tests: RuleTest) -> Rule:
    return when("attacks", *tests, times(by))


def _in_a_pinch(type_name: str) -> Behaviour:
    return does(stronger(1.5, typed(type_name), HasHp(share="1/3")))


def _turns_normal_into(type_name: str) -> Behaviour:
    return does(when("uses a move", typed("Normal"), _CHANGEABLE, SetMoveType(type=type_name), times(1.2)))


def _helps_allies(by: float, *tests: RuleTest) -> Behaviour:
    return does(when("attacks", *tests, times(by), whose="an ally"))


def _aura(type_name: str) -> Behaviour:
    broken = HasAbility(who="everyone", abilities=("aurabreak",))
    return does(
        when("enters", Say(says="{it} gives off an aura")),
        when("attacks", typed(type_name), unless(broken), times(4 / 3), whose="anyone"),
        when("attacks", typed(type_name), broken, times(0.75), whose="anyone"),
    )


def _ruin(ability: str, stat: str) -> Behaviour:
    weakens = when("always", unless(HasAbility(abilities=(ability,))), times(0.75, stat), whose="anyone else")
    return does(when("enters", Say(says="{it} weakens all around it")), weakens)


def _with_ally(*abilities: str) -> Behaviour:
    return does(when("always", HasAbility(who="allies", abilities=abilities), times(1.5, "sp_attack")))


def _goes(by: int, what: str, *tests: RuleTest) -> Rule:
    return when("starts the round", *tests, Add.model_validate({"what": what, "amount": str(by)}))


HITS_GHOSTS = when("attacks", typed("Normal", "Fighting"), Matchup(against="Ghost"))
SEES_CLEARLY = keeps_stats("accuracy"), when("attacks", Ignore(tag="target's evasion"))
_SURE = Certainly(), Ignore(tag="out of reach")
_WEAK_MOVE = FormulaTest(formula="raised_power <= 60", words="the move's power is 60 or less")

MODERN: Behaviours = {
    "blaze": _in_a_pinch("Fire"),
    "overgrow": _in_a_pinch("Grass"),
    "swarm": _in_a_pinch("Bug"),
    "torrent": _in_a_pinch("Water"),
    "hugepower purepower": does(stronger(2, PHYSICAL)),
    "hustle": does(stronger(1.5, PHYSICAL), when("attacks", PHYSICAL, NOT_KNOCKOUT, times(0.8, "accuracy"))),
    "guts": does(when("attacks", PHYSICAL, AILING, times(1.5), Ignore(tag="user's conditions"))),
    "toxicboost": does(stronger(1.5, PHYSICAL, under("poison", "bad poison"))),
    "flareboost": does(stronger(1.5, SPECIAL, under("burn"))),
    "defeatist": does(stronger(0.5, HasHp(share="1/2"))),
    "technician": does(stronger(1.5, _WEAK_MOVE)),
    # The games' bonus for the user's own type goes from 1.5 to 2.
    "adaptability": does(stronger(4 / 3, MoveFact(fact="is of the user's own type"), unless(STRUGGLE))),
    "tintedlens": does(when("strikes", MoveFact(fact="is resisted"), times(2))),
    "neuroforce": does(when("strikes", SUPER_EFFECTIVE, times(1.25))),
    "sniper": does(when("strikes", CRITICAL, times(1.5))),
    "superluck": does(when("attacks", Add(what="critical stages"))),
    "merciless": does(
        when("attacks", under("poison", "bad poison", who="target"), Certainly(what="is a critical hit"))
    ),
    "rivalry": does(
        stronger(1.25, Related(relation="has the same gender as", other="target")),
        stronger(0.75, Related(relation="has the opposite gender to", other="target")),
    ),
    "analytic": does(stronger(1.3, unless(Fact(who="everyone", fact="has yet to act this round")))),
    "stakeout": does(stronger(2, Fact(who="target", fact="has only just come in"))),
    "supremeoverlord": does(
        *(stronger(1 + n / 10, FormulaTest(formula=f"it.fainted_teammates == {n}")) for n in range(1, 5)),
        stronger(1.5, FormulaTest(formula="it.fainted_teammates >= 5")),
        reminder="only teammates who had fainted before it came in should count",
    ),
    "ironfist": does(stronger(1.2, flagged("punch"))),
    "reckless": does(stronger(1.2, flagged("reckless"))),
    "strongjaw": does(stronger(1.5, flagged("bite"))),
    "megalauncher": does(
        stronger(1.5, flagged("pulse")),
        when(
            "would regain HP",
            CausedBy(cause="a move's effect"),
            flagged("pulse"),
            Related(who="user", relation="is", other="holder"),
            times(1.5, "amount"),
            whose="anyone else",
        ),
    ),
    "sharpness": does(stronger(1.5, flagged("slicing"))),
    "toughclaws": does(stronger(1.3, CONTACT)),
    "punkrock": breakable(stronger(1.3, flagged("sound")), when("is struck", flagged("sound"), times(0.5))),
    "sheerforce": does(
        when("attacks", flagged("side effect"), times(1.3), times(0, "side effect chance")),
        when(
            "would lose HP",
            flagged("side effect"),
            CausedBy(cause="an item"),
            unless(BY_ANOTHER),
            Prevent(quietly=True),
        ),
    ),
    "serenegrace": does(when("attacks", times(2, "side effect chance"))),
    # A barrage stands for three strikes.
    "skilllink": does(stronger(5 / 3, flagged("two to five strikes"))),
    "parentalbond": does(
        stronger(1.25, MoveFact(fact="is aimed at one creature"), unless(flagged("several strikes"))),
        reminder="the two strikes are played as one, so give side effects their second chance",
    ),
    "steelworker": does(stronger(1.5, typed("Steel"))),
    "transistor": does(stronger(1.3, typed("Electric"))),
    "dragonsmaw": does(stronger(1.5, typed("Dragon"))),
    "rockypayload": does(stronger(1.5, typed("Rock"))),
    "firemane": does(stronger(1.5, typed("Fire"))),
    "sandforce": does(stronger(1.3, under("sandstorm"), typed("Rock", "Ground", "Steel")), unharmed_by("sandstorm")),
    "battery": _helps_allies(1.3, SPECIAL),
    "powerspot": _helps_allies(1.3),
    "steelyspirit": does(when("attacks", typed("Steel"), times(1.5), whose="it or an ally")),
    "plus minus": _with_ally("plus", "minus"),
    "darkaura": _aura("Dark"),
    "fairyaura": _aura("Fairy"),
    "aurabreak": does(when("enters", Say(says="{it} turns every aura against itself"))),
    "tabletsofruin": _ruin("tabletsofruin", "attack"),
    "vesselofruin": _ruin("vesselofruin", "sp_attack"),
    "swordofruin": _ruin("swordofruin", "defense"),
    "beadsofruin": _ruin("beadsofruin", "sp_defense"),
    "aerilate": _turns_normal_into("Flying"),
    "dragonize": _turns_normal_into("Dragon"),
    "galvanize": _turns_normal_into("Electric"),
    "pixilate": _turns_normal_into("Fairy"),
    "refrigerate": _turns_normal_into("Ice"),
    "normalize": does(when("uses a move", _CHANGEABLE, SetMoveType(type="Normal"), times(1.2))),
    "liquidvoice": does(when("uses a move", flagged("sound"), SetMoveType(type="Water"))),
    "compoundeyes": does(when("attacks", NOT_KNOCKOUT, times(1.3, "accuracy"))),
    "victorystar": does(when("attacks", NOT_KNOCKOUT, times(1.1, "accuracy"), whose="it or an ally")),
    "noguard": does(when("attacks", *_SURE), when("is attacked", *_SURE)),
    "keeneye illuminate": breakable(*SEES_CLEARLY),
    "mindseye": breakable(*SEES_CLEARLY, HITS_GHOSTS),
    "scrappy": does(HITS_GHOSTS, UNDAUNTED),
    "moldbreaker teravolt turboblaze": does(
        when("enters", Say(says="{it} will break through abilities")), when("uses a move", PAST_ABILITIES, order=-9)
    ),
    "myceliummight": does(
        _goes(-1, "place in its priority", STATUS), when("uses a move", STATUS, PAST_ABILITIES, order=-9)
    ),
    "infiltrator": does(when("uses a move", Ignore(tag="screen"), Ignore(tag="ward"), Ignore(tag="substitute"))),
    "unseenfist": does(when("uses a move", CONTACT, Ignore(tag="protection"))),
    "piercingdrill": does(
        when("uses a move", CONTACT, Ignore(tag="protection")),
        stronger(0.25, CONTACT, Fact(who="target", fact="is protecting itself")),
    ),
    "propellertail stalwart": does(when("uses a move", Ignore(tag="redirection"), order=-9)),
    "corrosion": does(when("uses a move", Ignore(tag="immunity to poison"), Ignore(tag="immunity to bad poison"))),
    "longreach": does(when("uses a move", SetMoveFlag(flag="contact", has=False))),
    "stench": does(when("hits", ATTACK, unless(flagged("flinch")), Flinch(chance=10))),
    "poisontouch": does(when("hits", CONTACT, gives("poison", "target", 30))),
    "toxicchain": does(when("hits", ATTACK, gives("bad poison", "target", 30))),
    "prankster": does(
        _goes(1, "priority", STATUS),
        when("strikes", STATUS, HasType(who="target", types=("Dark",)), Related(other="target"), Prevent()),
    ),
    "galewings": does(_goes(1, "priority", typed("Flying"), HasHp(compare="at least", share="all"))),
    "triage": does(_goes(3, "priority", flagged("heal"))),
    "stall": does(_goes(-1, "place in its priority")),
    "quickdraw": does(
        when(
            "starts the round",
            ATTACK,
            ByChance(chance=30),
            Add(what="place in its priority"),
            Say(says="{it} is quick off the mark"),
        )
    ),
}

GEN4: Behaviours = {
    "plus": _with_ally("minus"),
    "minus": _with_ally("plus"),
    "technician": does(stronger(1.5, _WEAK_MOVE, unless(STRUGGLE))),
    "normalize": does(when("uses a move", unless(STRUGGLE), SetMoveType(type="Normal"))),
    "keeneye": breakable(keeps_stats("accuracy")),
    "scrappy": does(HITS_GHOSTS),
    "illuminate stench": does(),
}
