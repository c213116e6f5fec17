"""Status moves that change stats and their stages."""

from typing import get_args

from dicebeast.effects.outcomes.hp import SetHp
from dicebeast.effects.outcomes.identity import ChangeStats
from dicebeast.effects.outcomes.stages import MoveStages
from dicebeast.effects.roll_table import RollTable, Row
from dicebeast.effects.terms import Stat
from dicebeast.effects.tests.creature import Fact, HasAbility, HasType
from dicebeast.effects.tests.event import FormulaTest
from libraries.rules import fails_if, spares_if, under, unless
from libraries.status.shorthand import (
    DEFENCE,
    FOE_OR_ALLY,
    OFFENCE,
    PAST_SUBSTITUTE,
    TARGET_IS_TO_COME,
    Entries,
    costs,
    does,
    gives,
    shifts,
    then,
)

_ALL_FIVE: tuple[Stat, ...] = ("attack", "defense", "sp_attack", "sp_defense", "speed")


def entries(generation: int) -> Entries:
    modern = generation > 4
    maxed = fails_if(FormulaTest(formula="user.attack_stages >= 6", words="the user's Attack can go no higher"))
    yield "bellydrum", does(maxed, *costs("1/2"), then(shifts(("attack",), 12)))
    lowest = "min(user.attack_stages, user.sp_attack_stages, user.speed_stages)"
    no_use = fails_if(
        FormulaTest(formula=f"{lowest} >= 6", words="the user's Attack, Sp. Attack and Speed can go no higher")
    )
    yield "filletaway", does(no_use, *costs("1/2"), then(shifts((*OFFENCE, "speed"), 2)))
    yield "clangoroussoul", does(*costs("1/3"), then(shifts(_ALL_FIVE)))
    yield "noretreat", does(shifts(_ALL_FIVE), gives("noretreat", "user"), fails_if(under("noretreat")))
    yield "stockpile", does(gives("stockpile", "user"), shifts(DEFENCE))
    yield "charge", does(gives("charge", "user"), shifts(("sp_defense",)))
    yield "defensecurl", does(shifts(("defense",)), gives("defensecurl", "user"))
    yield "minimize", does(shifts(("evasion",), 1 + modern), gives("minimize", "user"))
    yield "autotomize", does(shifts(("speed",), 2), gives("autotomize", "user"))
    rows = (Row(faces=(face,), then=(shifts((stat,), 2, "target"),)) for face, stat in enumerate(get_args(Stat), 1))
    yield "acupressure", does(then(RollTable(sides=7, rows=tuple(rows))), aim="the user or an ally")
    if modern:
        sun = under("sun")
        yield "growth", does(then(unless(sun), shifts(OFFENCE)), then(sun, shifts(OFFENCE, 2)))
        yield "howl", does(shifts(("attack",), 1, "target"), aim="the user and its allies")
    yield "aromaticmist", does(shifts(("sp_defense",), 1, "target"), aim="an ally")
    yield "coaching", does(shifts(("attack", "defense"), 1, "target"), aim="an ally")
    yield "decorate", does(shifts(OFFENCE, 2, "target"), aim=FOE_OR_ALLY)
    yield "swagger flatter spicyextract", {"aim": FOE_OR_ALLY}
    yield "dragoncheer", does(gives("dragoncheer"), aim="an ally")
    yield "helpinghand", does(then(TARGET_IS_TO_COME, gives("helpinghand")), aim="an ally")
    charged = HasAbility(who="target", abilities=("plus", "minus"))
    for move, stats in (("gearup", OFFENCE), ("magneticflux", DEFENCE)):
        yield move, does(then(charged, shifts(stats, 1, "target")), aim="the user and its allies")
    grass, on_ground = HasType(who="target", types=("Grass",)), Fact(who="target", fact="is on the ground")
    everyone = {"aim": "everyone", "flags": PAST_SUBSTITUTE}
    yield "flowershield", does(then(grass, shifts(("defense",), 1, "target")), **everyone)
    yield "rototiller", does(then(grass, on_ground, shifts(OFFENCE, 1, "target")), **everyone)
    clean = unless(under("poison", "bad poison", who="target"))
    yield "venomdrench", does(shifts((*OFFENCE, "speed"), -1, "target"), spares_if(clean))

    yield "memento", does(shifts(OFFENCE, -2, "target"), then(SetHp(who="user")))
    yield "haze", does(then(MoveStages(who="everyone")), aim="the field")
    yield "topsyturvy", does(then(MoveStages(how="are inverted")), aim=FOE_OR_ALLY)
    focused = [then(under("focusenergy", who="target"), gives("focusenergy", "user"))] * modern
    yield "psychup", does(then(MoveStages(how="are copied by the holder")), *focused, aim=FOE_OR_ALLY)
    for move, stats in (("heartswap", ()), ("powerswap", OFFENCE), ("guardswap", DEFENCE)):
        yield move, does(then(MoveStages(how="are swapped with the holder's", stats=stats)), aim=FOE_OR_ALLY)
    yield (
        "powertrick powershift",
        does(then(ChangeStats(who="user", how="trade places", stats=("attack", "defense")))),
    )
    for move, stats in (("powersplit", OFFENCE), ("guardsplit", DEFENCE)):
        yield move, does(then(ChangeStats(how="are averaged with the target's", stats=stats)), aim=FOE_OR_ALLY)
    yield (
        "speedswap",
        does(then(ChangeStats(how="are swapped with the target's", stats=("speed",))), aim=FOE_OR_ALLY),
    )
