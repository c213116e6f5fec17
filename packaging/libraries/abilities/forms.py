"""Abilities that change their holder's form or type."""

from dicebeast.effects.outcomes.conditions import EndCondition
from dicebeast.effects.outcomes.identity import ChangeForm, ChangeTypes, Transform
from dicebeast.effects.outcomes.turns import Prevent
from dicebeast.effects.parts import Outcome, RuleTest
from dicebeast.effects.rule import Rule
from dicebeast.effects.tests.creature import HasCondition, HasHp, IsSpecies
from dicebeast.effects.tests.event import CausedBy, NewCondition
from dicebeast.effects.tests.move import MoveFact, MoveIs
from dicebeast.effects.triggers import Trigger
from libraries.abilities.common import (
    BREAKABLE,
    FIXED,
    ONCE_A_STAY,
    PHYSICAL,
    SNOWY,
    UNIQUE,
    Behaviour,
    Behaviours,
    does,
    gives,
    times,
    trait,
)
from libraries.rules import ATTACK, loses, stages, under, unless, when

from .attacking import STRUGGLE
from .immunities import keeps_out

FIELD: Trigger = "sees the field change"


def _is(*species: str) -> IsSpecies:
    return IsSpecies(species=species)


def _turns(trigger: Trigger, before: str, after: str, *parts: RuleTest | Outcome) -> Rule:
    """From any of the forms `before`, with spaces between them. At the end of a round, it is after all damage."""
    order = 9 if trigger == "ends the round" else 0
    return when(trigger, _is(*before.split()), ChangeForm(species=after), *parts, order=order)


def _by_hp(healthy: str, hurt: str, test: HasHp, *triggers: Trigger) -> list[Rule]:
    return [
        rule
        for trigger in triggers
        for rule in (_turns(trigger, healthy, hurt, test), _turns(trigger, hurt, healthy, unless(test)))
    ]


def _own(*rules: Rule, reminder: str = "", tags: tuple[str, ...] = ()) -> Behaviour:
    return does(*rules, tags=(FIXED, UNIQUE, *tags), reminder=reminder)


def _takes_a_hit(before: str, after: str, *parts: RuleTest | Outcome) -> Rule:
    shielded = CausedBy(), _is(before), Prevent(says="{it} is unharmed")
    return when("would lose HP", *shielded, ChangeForm(species=after), *parts)


def _forecast(*cold: str) -> Behaviour:
    forms = "castform castformsunny castformrainy castformsnowy"
    return does(
        _turns(FIELD, forms, "castformsunny", under("sun")),
        _turns(FIELD, forms, "castformrainy", under("rain")),
        _turns(FIELD, forms, "castformsnowy", under(*cold)),
        _turns(FIELD, forms, "castform", unless(under("sun", "rain", *cold))),
        tags=(UNIQUE,),
    )


_HALF, _QUARTER = HasHp(share="1/2"), HasHp(share="1/4")
_DIVES = MoveIs(moves=("surf", "dive"))
_TERRAINS = {"electric": "Electric", "grassy": "Grass", "misty": "Fairy", "psychic": "Psychic"}

MODERN: Behaviours = {
    "forecast": _forecast("hail", "snow"),
    "flowergift": does(
        when("attacks", PHYSICAL, under("sun"), times(1.5), whose="it or an ally"),
        when("is struck", under("sun"), times(1.5, "sp_defense"), whose="it or an ally"),
        _turns(FIELD, "cherrim", "cherrimsunshine", under("sun")),
        _turns(FIELD, "cherrimsunshine", "cherrim", unless(under("sun"))),
        tags=(BREAKABLE, UNIQUE),
    ),
    "multitype rkssystem": _own(when("enters", ChangeForm())),
    "zenmode": _own(
        *_by_hp("darmanitan", "darmanitanzen", _HALF, "ends the round"),
        *_by_hp("darmanitangalar", "darmanitangalarzen", _HALF, "ends the round"),
        _turns("leaves", "darmanitanzen", "darmanitan"),
        _turns("leaves", "darmanitangalarzen", "darmanitangalar"),
    ),
    "schooling": _own(*_by_hp("wishiwashischool", "wishiwashi", _QUARTER, "enters", "ends the round")),
    "shieldsdown": _own(
        *_by_hp("miniormeteor", "minior", _HALF, "enters", "ends the round"),
        keeps_out("yawn", tag="major", given=(_is("miniormeteor"),)),
    ),
    "powerconstruct": _own(
        _turns("ends the round", "zygarde zygarde10", "zygardecomplete", _HALF),
        reminder="its Complete form also has more HP",
    ),
    "stancechange": _own(
        _turns("uses a move", "aegislash", "aegislashblade", ATTACK),
        _turns("uses a move", "aegislashblade", "aegislash", MoveIs(moves=("kingsshield",))),
        _turns("leaves", "aegislashblade", "aegislash"),
    ),
    "disguise": _own(_takes_a_hit("mimikyu", "mimikyubusted", loses("1/8")), tags=(BREAKABLE,)),
    "iceface": _own(
        _takes_a_hit("eiscue", "eiscuenoice", PHYSICAL),
        _turns("enters", "eiscuenoice", "eiscue", SNOWY),
        when(
            "gains a condition",
            NewCondition(conditions=("hail", "snow")),
            _is("eiscuenoice").changed(who="holder"),
            ChangeForm(who="holder", species="eiscue"),
            whose="anyone",
        ),
        tags=(BREAKABLE,),
    ),
    "gulpmissile": _own(
        _turns("uses a move", "cramorant", "cramorantgorging", _DIVES, _HALF),
        _turns("uses a move", "cramorant", "cramorantgulping", _DIVES),
        _turns(
            "is hit", "cramorantgulping", "cramorant", ATTACK, loses("1/4", "user"), stages(-1, "defense", who="user")
        ),
        _turns("is hit", "cramorantgorging", "cramorant", ATTACK, loses("1/4", "user"), gives("paralysis", "user")),
        _turns("leaves", "cramorantgulping cramorantgorging", "cramorant"),
    ),
    "hungerswitch": does(
        _turns("ends the round", "morpekohangry", "morpeko", gives("abilityspent")),
        _turns("ends the round", "morpeko", "morpekohangry", unless(under("abilityspent"))),
        when("ends the round", EndCondition(conditions=("abilityspent",)), order=9),
        _turns("leaves", "morpekohangry", "morpeko"),
        tags=(UNIQUE,),
    ),
    "zerotohero": _own(_turns("leaves", "palafin", "palafinhero")),
    "terashift": _own(_turns("enters", "terapagos", "terapagosterastal"), reminder="its new form also has more HP"),
    "imposter": does(when("enters", Transform(other="foes")), tags=(UNIQUE,)),
    "libero protean": does(
        when(
            "uses a move",
            unless(STRUGGLE),
            unless(MoveFact(fact="is of the user's only type")),
            *ONCE_A_STAY,
            ChangeTypes(how="takes the move's type"),
            order=9,
        )
    ),
    "mimicry": does(
        *(when(FIELD, under(f"{name}terrain"), ChangeTypes(types=(kind,))) for name, kind in _TERRAINS.items()),
        when(FIELD, unless(HasCondition(tag="terrain")), ChangeTypes(how="has its own types again")),
    ),
    "illusion": does(tags=(UNIQUE,), reminder="it looks like the last of its team until a move hurts it"),
    "commander": does(
        tags=(UNIQUE,),
        reminder="beside a Dondozo it hides in its mouth and cannot act or be hit, and Dondozo's stats rise 2 stages",
    ),
}

GEN4: Behaviours = {
    "forecast": _forecast("hail"),
    "multitype": _own(when("enters", ChangeForm()), when("always", trait("cannot lose its item"))),
}
