"""Status moves that put a condition on one creature."""

from dicebeast.effects.outcomes.attacks import Certainly, Ignore, Redirect
from dicebeast.effects.outcomes.conditions import EndCondition, PassOn
from dicebeast.effects.outcomes.identity import ChangeTypes
from dicebeast.effects.outcomes.stages import MoveStages
from dicebeast.effects.outcomes.turns import Prevent, SwitchOut
from dicebeast.effects.tests.creature import HasAbility, HasType, IsSpecies, LastMoveFlag, Related
from dicebeast.effects.tests.event import FormulaTest
from dicebeast.effects.tests.move import MoveFact
from libraries.rules import fails_if, spares_if, under, unless, when
from libraries.status.shorthand import (
    FOE_OR_ALLY,
    HAS_RESERVE,
    PAST_SUBSTITUTE,
    TARGET_HAS_MOVED,
    TARGET_IS_TO_COME,
    Entries,
    costs,
    does,
    gives,
    immune_if,
    pays,
    shifts,
    then,
)


def entries(generation: int) -> Entries:
    modern = generation > 4
    for move in ["taunt", "torment", "healblock", "embargo", "foresight", "miracleeye"]:
        yield move, does(gives(move))
    for move in ["focusenergy", "aquaring", "ingrain", "imprison", "magiccoat", "snatch", "grudge", "laserfocus"]:
        yield move, does(gives(move, "user"))
    yield "odorsleuth", does(gives("foresight"))
    yield "lockon mindreader", does(gives("lockon"))
    yield "block meanlook spiderweb", does(gives("trapped"))
    yield "octolock", does(gives("octolock"))
    yield "tarshot", does(shifts(("speed",), -1, "target"), gives("tarshot"))
    yield "gastroacid", does(gives("gastroacid"), spares_if(HasAbility(who="target", tag="fixed")), aim=FOE_OR_ALLY)
    yield "disable", does(gives("disable"), spares_if(unless(TARGET_HAS_MOVED)))
    barred = LastMoveFlag(who="target", flag="not for Encore")
    yield "encore", does(gives("encore"), spares_if(unless(TARGET_HAS_MOVED)), spares_if(barred))
    yield "nightmare", does(gives("nightmare"), spares_if(unless(under("sleep", who="target"))))
    yield "yawn", does(gives("yawn"), spares_if(under(who="target", tag="major")))
    yield "perishsong", does(gives("perishsong"), aim="everyone", flags=PAST_SUBSTITUTE)
    if modern:
        yield "darkvoid", does(gives("sleep"), fails_if(unless(IsSpecies(species=("darkrai",)))))
    yield "electrify", does(gives("electrify"), spares_if(unless(TARGET_IS_TO_COME)))
    pinned = under("gravity", "ingrain", who="target", tag="grounding")
    yield "telekinesis", does(gives("telekinesis"), spares_if(pinned), aim=FOE_OR_ALLY)
    yield "magnetrise", does(gives("magnetrise", "user"), fails_if(under("ingrain", tag="grounding")))
    again = fails_if(FormulaTest(formula="user.streak > 0", words="it worked on the user's last turn"))
    yield "destinybond", does(gives("destinybond", "user"), *[again] * modern)

    indifferent = spares_if(Related(who="target", relation="has the opposite gender to", negated=True))
    yield "attract", does(gives("attract"), indifferent)
    yield "captivate", does(shifts(("sp_attack",), -2, "target"), indifferent)
    yield "leechseed", does(gives("leechseed"))
    grounded = immune_if(MoveFact(fact="is of a type that the target is immune to"))
    yield "thunderwave", does(gives("paralysis"), grounded)
    sure = when("attacks", HasType(types=("Poison",)), Certainly(), Ignore(tag="out of reach"))
    yield "toxic", does(gives("bad poison"), *[sure] * modern)

    grass = [immune_if(HasType(who="target", types=("Grass",)))] * modern
    for move, condition in {
        "poisonpowder": "poison",
        "stunspore": "paralysis",
        "sleeppowder spore": "sleep",
        "powder": "powder",
    }.items():
        yield move, does(gives(condition), *grass)
    yield "cottonspore", does(shifts(("speed",), -2, "target"), *grass)
    yield "magicpowder", does(then(ChangeTypes(who="target", types=("Psychic",))), *grass, aim=FOE_OR_ALLY)

    ghost = HasType(who="user", types=("Ghost",))
    slower_and_stronger = shifts(("speed",), -1), shifts(("attack", "defense"))
    yield (
        "curse",
        does(
            when("uses a move", unless(ghost), Redirect(at="the user")),
            spares_if(ghost, under("curse", who="target")),
            then(ghost, gives("curse"), pays("1/2")),
            then(unless(ghost), *slower_and_stronger),
        ),
    )
    has_one = when("uses a move", under("substitute"), Prevent(says="{it} has a substitute already"))
    hides = gives("substitute", "user"), EndCondition(tag="binding", who="user")
    yield "substitute", does(has_one, *costs("1/4"), then(*hides))
    # Of all that Baton Pass would hand over, only the substitute goes.
    bare = MoveStages(who="user"), EndCondition(tag="passed on", who="user")
    sheds = then(*bare, *hides, SwitchOut(passes=True))
    yield "shedtail", does(has_one, fails_if(unless(HAS_RESERVE)), *costs("1/2"), sheds)
    shifted = PassOn(who="target", tag="major")
    yield (
        "psychoshift",
        does(
            fails_if(unless(under(tag="major"))),
            spares_if(under(who="target", tag="major")),
            then(shifted),
            then(under(who="target", tag="major"), EndCondition(tag="major", who="user")),
        ),
    )
