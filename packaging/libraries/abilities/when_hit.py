"""Abilities that answer a hit on their holder."""

from dicebeast.effects.amounts import ShareOf
from dicebeast.effects.outcomes.hp import LoseHp
from dicebeast.effects.outcomes.identity import ChangeAbility, ChangeTypes
from dicebeast.effects.outcomes.turns import SwitchOut
from dicebeast.effects.parts import Outcome, RuleTest
from dicebeast.effects.roll_table import RollTable, Row
from dicebeast.effects.rule import Rule
from dicebeast.effects.tests.creature import Fact, HasAbility, HasType, HoldsItem, Related
from dicebeast.effects.tests.event import NewCondition
from libraries.abilities.common import CRITICAL, INTIMIDATION, PHYSICAL, Behaviour, Behaviours, does, gives
from libraries.rules import ATTACK, CONTACT, flagged, loses, stages, typed, unless, when

from .attacking import STRUGGLE


def _attacked(*parts: RuleTest | Outcome) -> Rule:
    return when("is hit", ATTACK, *parts)


def _touched(*parts: RuleTest | Outcome) -> Behaviour:
    return does(when("is hit", CONTACT, *parts))


_HALVED = Fact(fact="has just fallen to half its HP")
_SPORES = RollTable(
    sides=20,
    rows=tuple(
        Row(faces=(face, face + 1), words=condition, then=(gives(condition, "user"),))
        for face, condition in ((1, "sleep"), (3, "paralysis"), (5, "poison"))
    ),
)
_SPORE_PROOF = (
    HasType(who="user", types=("Grass",)),
    HasAbility(who="user", abilities=("overcoat",)),
    HoldsItem(who="user", items=("safetygoggles",)),
)

MODERN: Behaviours = {
    "static": _touched(gives("paralysis", "user", 30)),
    "flamebody": _touched(gives("burn", "user", 30)),
    "poisonpoint": _touched(gives("poison", "user", 30)),
    "effectspore": _touched(*map(unless, _SPORE_PROOF), _SPORES),
    "cutecharm": _touched(Related(relation="has the opposite gender to"), gives("attract", "user", 30)),
    "roughskin ironbarbs": _touched(loses("1/8", "user")),
    "gooey tanglinghair": _touched(stages(-1, "speed", who="user")),
    "mummy lingeringaroma": _touched(ChangeAbility(who="user", how="becomes that of", other="it")),
    "wanderingspirit": _touched(ChangeAbility(who="user", how="is swapped with that of", other="it")),
    "perishbody": _touched(gives("perishsong", "user and target")),
    "spicyspray": does(_attacked(gives("burn", "user"))),
    "cursedbody": does(
        when(
            "has used a move",
            Related(who="holder", relation="has just been hurt by"),
            unless(STRUGGLE),
            gives("disable", chance=30),
            whose="anyone else",
        )
    ),
    "colorchange": does(_attacked(unless(STRUGGLE), ChangeTypes(how="takes the move's type"))),
    "angerpoint": does(when("is hit", CRITICAL, stages(12, "attack"))),
    "stamina": does(_attacked(stages(1, "defense"))),
    "weakarmor": does(when("is hit", PHYSICAL, stages(-1, "defense"), stages(2, "speed"))),
    "justified": does(_attacked(typed("Dark"), stages(1, "attack"))),
    "rattled": does(
        _attacked(typed("Bug", "Dark", "Ghost"), stages(1, "speed")),
        when("has changed stages", INTIMIDATION, stages(1, "speed")),
    ),
    "watercompaction": does(_attacked(typed("Water"), stages(2, "defense"))),
    "steamengine": does(_attacked(typed("Fire", "Water"), stages(6, "speed"))),
    "cottondown": does(_attacked(stages(-1, "speed", who="foes"), stages(-1, "speed", who="allies"))),
    "berserk": does(when("is hit", _HALVED, stages(1, "sp_attack"))),
    "angershell": does(
        when("is hit", _HALVED, stages(1, "attack", "sp_attack", "speed"), stages(-1, "defense", "sp_defense"))
    ),
    "emergencyexit wimpout": does(when("has lost HP", _HALVED, SwitchOut())),
    "sandspit": does(_attacked(gives("sandstorm"))),
    "seedsower": does(_attacked(gives("grassyterrain"))),
    "toxicdebris": does(when("is hit", PHYSICAL, gives("toxicspikes", "foes"))),
    "electromorphosis": does(_attacked(gives("charge"))),
    "windpower": does(
        _attacked(flagged("wind"), gives("charge")),
        when(
            "gains a condition",
            NewCondition(conditions=("tailwind",)),
            gives("charge", "holder"),
            whose="it or an ally",
        ),
    ),
    "aftermath": does(
        when("faints", CONTACT, unless(HasAbility(who="everyone", abilities=("damp",))), loses("1/4", "user"))
    ),
    "innardsout": does(when("faints", LoseHp(who="user", amount=ShareOf(share="all", of="the HP lost")))),
}

GEN4: Behaviours = {"effectspore": _touched(_SPORES)}
