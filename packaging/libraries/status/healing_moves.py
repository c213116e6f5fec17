"""Status moves that heal or cure."""

from dicebeast.effects.amounts import Points
from dicebeast.effects.outcomes.conditions import EndCondition, Inflict
from dicebeast.effects.outcomes.hp import Heal, RegainHp, SetHp
from dicebeast.effects.outcomes.turns import Prevent
from dicebeast.effects.tests.creature import HasHp, HasType
from dicebeast.effects.tests.event import FormulaTest
from libraries.rules import fails_if, spares_if, under, unless, when
from libraries.status.shorthand import FOE_OR_ALLY, HAS_RESERVE, Entries, does, gives, heals, shifts, then


def entries(generation: int) -> Entries:
    sun, weather, sand = under("sun"), under(tag="weather"), under("sandstorm")
    by_weather = (
        then(unless(weather), Heal()),
        then(sun, Heal(share="2/3")),
        then(weather, unless(sun), Heal(share="1/4")),
    )
    yield "moonlight morningsun synthesis", does(*by_weather)
    yield "shoreup", does(then(unless(sand), Heal()), then(sand, Heal(share="2/3")))
    unhurt = when("uses a move", HasHp(compare="at least", share="all"), Prevent(says="{it} is unhurt"))
    yield "roost", does(Heal(), unhurt, then(HasType(types=("Flying",)), gives("roost", "user")))
    asleep = under("sleep")
    sleeps = Inflict(condition="sleep", who="user", turns="2")
    yield "rest", does(unhurt, fails_if(asleep), then(sleeps), then(asleep, Heal(share="all")))
    yield (
        "swallow",
        does(fails_if(unless(under("stockpile"))), notes="It heals 1/4, 1/2 or all of its HP, by how much is stored."),
    )
    yield "healpulse", does(then(heals("1/2")), aim=FOE_OR_ALLY)
    grassy = under("grassyterrain")
    yield "floralhealing", does(then(unless(grassy), heals("1/2")), then(grassy, heals("2/3")), aim=FOE_OR_ALLY)
    yield "lifedew", does(then(heals("1/4")), aim="the user and its allies")
    cured = EndCondition(tag="major", who="target")
    yield "junglehealing lunarblessing", does(then(heals("1/4"), cured), aim="the user and its allies")
    yield "purify", does(spares_if(unless(under(who="target", tag="major"))), then(cured, Heal()), aim=FOE_OR_ALLY)
    everyone = (EndCondition(tag="major", who=who) for who in ("team", "allies"))
    yield "aromatherapy healbell", does(then(*everyone), aim="the user's side")
    yield "refresh", does(then(EndCondition(conditions=("burn", "paralysis", "poison", "bad poison"), who="user")))
    yield "takeheart", does(shifts(("sp_attack", "sp_defense")), then(EndCondition(tag="major", who="user")))
    yield (
        "painsplit",
        does(
            then(
                SetHp(
                    who="user and target",
                    hp="max(1, (user.hp + target.hp) / 2)",
                    words="the user and the target share their HP evenly",
                )
            )
        ),
    )
    saps = RegainHp(
        who="user",
        amount=Points(
            points="target.base_attack",
            scale="video-game HP",
            words="HP by the target's base Attack, with its stages,",
        ),
    )
    yield (
        "strengthsap",
        does(
            spares_if(FormulaTest(formula="target.attack_stages <= -6", words="the target's Attack can go no lower")),
            then(saps, shifts(("attack",), -1, "target")),
        ),
    )
    for move in ("healingwish", "lunardance"):
        yield move, does(fails_if(unless(HAS_RESERVE)), then(gives(move, "user"), SetHp(who="user")))
