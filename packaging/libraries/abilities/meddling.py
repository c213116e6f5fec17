"""Abilities that reveal, copy, take or silence items, moves and other abilities."""

from dicebeast.effects.outcomes.conditions import RememberMove
from dicebeast.effects.outcomes.identity import ChangeAbility, ShowMove
from dicebeast.effects.outcomes.items import ChangeItem
from dicebeast.effects.outcomes.modifiers import Suppress
from dicebeast.effects.outcomes.turns import Prevent, Say, UseMove
from dicebeast.effects.records import Condition
from dicebeast.effects.terms import Stat
from dicebeast.effects.tests.creature import Fact, HasAbility
from dicebeast.effects.tests.event import ByChance, CausedBy
from dicebeast.effects.tests.move import MoveFact
from libraries.abilities.common import (
    FIXED,
    PHYSICAL,
    UNIQUE,
    Behaviour,
    Behaviours,
    breakable,
    does,
    gives,
    times,
    trait,
)
from libraries.rules import ATTACK, CONTACT, flagged, regains, stages, under, unless, when

from .stats import after_knockout

_BERRY = CausedBy(cause="an item", tag="berry")
_USED_UP = CausedBy(cause="an item", tag="used up")
_UNNERVES = (
    when("enters", Say(says="{it} puts its foes off their berries")),
    when("always", Suppress(kind="item", tag="berry"), whose="a foe"),
)
_OWN_MOVE = MoveFact(fact="is one that the holder knows")
_ATE = Fact(fact="has eaten its berry")


def _as_one(stat: Stat) -> Behaviour:
    return does(*_UNNERVES, after_knockout(stages(1, stat, who="holder")), tags=(FIXED, UNIQUE))


MODERN: Behaviours = {
    "frisk": does(when("enters", ChangeItem(who="foes", how="is shown"))),
    "forewarn": does(when("enters", ShowMove(who="foes"))),
    "anticipation": does(
        when("enters", Fact(who="foes", fact="knows a move that the holder fears"), Say(says="{it} shudders"))
    ),
    "trace": does(
        when("enters", unless(HasAbility(who="foes", tag=UNIQUE)), ChangeAbility(how="becomes that of", other="foes")),
        tags=(UNIQUE,),
    ),
    "powerofalchemy receiver": does(
        when(
            "faints",
            unless(HasAbility(tag=UNIQUE)),
            ChangeAbility(who="holder", how="becomes that of", other="it"),
            whose="an ally",
        ),
        tags=(UNIQUE,),
    ),
    "neutralizinggas": does(
        when("enters", Say(says="{it} gives off a gas that stops other abilities")),
        when("always", unless(HasAbility(tag=FIXED)), Suppress(), whose="anyone else"),
        tags=(UNIQUE,),
    ),
    "dancer": does(
        when(
            "has used a move",
            flagged("dance"),
            MoveFact(fact="has hit"),
            unless(MoveFact(fact="was called by an effect")),
            UseMove(who="holder", which="the move being used", at="a foe at random"),
            whose="anyone else",
        )
    ),
    "hospitality": does(when("enters", regains("1/4", "allies"))),
    "gorillatactics": does(
        when("attacks", PHYSICAL, times(1.5)), when("uses a move", _OWN_MOVE, gives("singleminded"))
    ),
    "stickyhold": breakable(when("always", trait("cannot lose its item"))),
    "klutz": does(when("always", Suppress(kind="item"))),
    "unnerve": does(*_UNNERVES),
    "asoneglastrier": _as_one("attack"),
    "asonespectrier": _as_one("sp_attack"),
    "pickpocket": does(
        when("is hit", CONTACT, unless(Fact(fact="has fainted")), ChangeItem(who="user", how="goes to", other="it"))
    ),
    "magician": does(
        when("has used a move", ATTACK, MoveFact(fact="has hit"), ChangeItem(who="target", how="goes to"))
    ),
    "symbiosis": does(
        when("loses its item", _USED_UP, ChangeItem(who="holder", how="goes to", other="it"), whose="an ally")
    ),
    "gluttony": does(when("always", trait("is in a pinch at half its HP"))),
    "cheekpouch": does(when("loses its item", _BERRY, _USED_UP, regains("1/3"))),
    "ripen": does(
        when("would regain HP", _BERRY, times(2, "amount")),
        when("would change stages", _BERRY, times(2, "amount")),
        reminder="berries that soften a hit or hurt the attacker also do twice as much",
    ),
    "harvest": does(
        when("ends the round", _ATE, under("sun"), ChangeItem(how="comes back"), order=9),
        when("ends the round", _ATE, ByChance(chance=50), ChangeItem(how="comes back"), order=9),
    ),
    "cudchew": does(reminder="it eats its berry once more at the end of the next round"),
    "pickup": does(reminder="with no item, it picks up one that another creature has used up this round"),
    "ballfetch honeygather runaway": does(),
}

GEN4: Behaviours = {"pickup": does()}

CONDITIONS = (
    Condition(
        id="singleminded", name="Single-minded", unseen=True, ends_on_leaving=True, lasting=False,
        rules=(
            when("this begins", RememberMove(which="the move being used")),
            when("chooses a move", unless(MoveFact(fact="is the remembered one")), Prevent()),
        ),
    ),
)  # fmt: skip
