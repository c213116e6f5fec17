"""Status moves that switch creatures, change the order of turns, or call another move."""

from dicebeast.effects.outcomes.hp import SpendEnergy
from dicebeast.effects.outcomes.identity import CopyMove
from dicebeast.effects.outcomes.turns import ChangeTurnOrder, Say, SwitchOut, UseMove
from dicebeast.effects.parts import Outcome
from dicebeast.effects.tests.creature import Fact, LastMoveFlag
from dicebeast.videogame.effects import GmDecides
from libraries.rules import fails_if, reminder, spares_if, under, unless
from libraries.status.shorthand import (
    FOE_OR_ALLY,
    OFFENCE,
    PAST_SUBSTITUTE,
    TARGET_HAS_MOVED,
    TARGET_IS_TO_COME,
    Entries,
    by_terrain,
    does,
    gives,
    shifts,
    then,
)


def entries(generation: int) -> Entries:
    for family in (_switches, _callers, _others):
        yield from family(generation)


def _switches(generation: int) -> Entries:
    yield "roar whirlwind", does(then(SwitchOut(who="target", forced=True)))
    yield "batonpass", does(then(SwitchOut(passes=True)))
    yield "partingshot", does(shifts(OFFENCE, -1, "target"), then(SwitchOut()))
    yield "chillyreception", does(gives("snow", "user"), then(SwitchOut()), aim="the field")
    escapes = Say(says="{it} cannot teleport out of this battle")
    flees = does(reminder("a wild creature, or one that faces only wild ones, flees"), then(escapes))
    yield "teleport", does(then(SwitchOut())) if generation > 4 else flees
    too_late = spares_if(unless(TARGET_IS_TO_COME))
    yield "afteryou", does(too_late, then(ChangeTurnOrder(acts="next")), aim=FOE_OR_ALLY)
    yield "quash", does(too_late, then(ChangeTurnOrder(acts="last")))


def _callers(generation: int) -> Entries:
    """Moves that use or copy another."""
    at_random = "a foe at random"
    yield "metronome", does(then(UseMove(which="any move at all", unless="not for Metronome", at=at_random)))
    yield "assist", does(then(UseMove(which="one of its team's", unless="not for Assist", at=at_random)))
    last = UseMove(which="the last move that anyone used", unless="not for Copycat", at=at_random)
    yield "copycat", does(then(last))
    talks = UseMove(which="one of its own", unless="not for Sleep Talk", at=at_random)
    yield (
        "sleeptalk",
        does(fails_if(unless(under("sleep"))), then(talks)),
    )

    mirrors = UseMove(which="the target's last move", unless="not for Mirror Move")
    older = [reminder("it copies the last move that was aimed at the user, if that is another")] * (generation == 4)
    yield "mirrormove", does(*older, then(mirrors), aim="one foe", flags=PAST_SUBSTITUTE)
    steals = UseMove(which="the move that the target has chosen", unless="not for Me First")
    yield (
        "mefirst",
        does(
            spares_if(Fact(who="target", fact="is about to attack", negated=True)),
            then(gives("mefirst", "user"), steals),
        ),
    )
    repeats = UseMove(who="target", which="the target's last move", unless="not for Instruct", at=at_random)
    yield "instruct", does(then(repeats), aim=FOE_OR_ALLY)
    natural = {
        "electricterrain": "thunderbolt",
        "grassyterrain": "energyball",
        "mistyterrain": "moonblast",
        "psychicterrain": "psychic",
    }
    called: dict[str, Outcome] = {terrain: UseMove(moves=(move,)) for terrain, move in natural.items()}
    if generation > 4:
        usual = UseMove(moves=("triattack",))
        yield "naturepower", by_terrain(generation, usual, called, aim="one foe", flags=PAST_SUBSTITUTE)
    else:
        yield "naturepower", does(then(UseMove(moves=("triattack",), at="a foe at random")))
    yield "mimic", does(spares_if(LastMoveFlag(who="target", flag="not for Mimic")), then(CopyMove()))
    keeps = reminder("it keeps the copied move for good, so change its sheet after the battle")
    yield "sketch", does(keeps, spares_if(LastMoveFlag(who="target", flag="not for Sketch")), then(CopyMove()))


def _others(generation: int) -> Entries:
    yield "splash", does(then(Say(says="But nothing happens")))
    yield "celebrate", does(then(Say(says="{it} celebrates")))
    yield "holdhands", does(then(Say(says="{it} is glad of the company", who="target")), aim="an ally")
    yield "happyhour", does(reminder("prize money is doubled"), then(Say(says="Everyone cheers up")))
    yield "allyswitch", does(GmDecides(what="the user and its ally trade places"))
    yield "courtchange", does(GmDecides(what="the two sides trade their screens and hazards"))
    yield "revivalblessing", does(GmDecides(what="a fainted teammate returns at half its HP"))
    yield "spite", does(spares_if(unless(TARGET_HAS_MOVED)), then(SpendEnergy(who="target", uses=4)))
