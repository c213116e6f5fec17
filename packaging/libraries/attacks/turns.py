"""Damaging moves that take more than one turn, or act out of turn."""

from dicebeast.effects.outcomes.attacks import Redirect
from dicebeast.effects.outcomes.conditions import EndCondition, Inflict
from dicebeast.effects.outcomes.delays import Delay
from dicebeast.effects.outcomes.stages import StatStages
from dicebeast.effects.outcomes.turns import Prevent
from dicebeast.effects.rule import Rule
from dicebeast.videogame.effects import Pursues
from libraries.attacks.shorthand import Entries
from libraries.rules import reminder, under, unless, when


def _keeps_up(condition: str) -> Rule:
    return when("hits", unless(under(condition)), Inflict(condition=condition, who="user"))


def entries(generation: int) -> Entries:
    yield "outrage petaldance ragingfury thrash", _keeps_up("rampage")
    aimless = "outrage petaldance ragingfury struggle thrash uproar"
    yield aimless, when("starts its turn", Redirect(at="a foe at random"))
    yield "iceball rollout", _keeps_up("rollout")
    yield "uproar", _keeps_up("uproar"), when("hits", EndCondition(conditions=("sleep",), who="everyone"))
    yield (
        "bide",
        when("uses a move", unless(under("bide")), Inflict(condition="bide", who="user"), Prevent(quietly=True)),
    )
    yield "doomdesire futuresight", when("uses a move", Delay(condition="futureattack"))
    yield "pursuit", Pursues()

    yield "skullbash", when("gets ready", StatStages(stats=("defense",), stages=1, who="user"))
    yield "electroshot meteorbeam", when("gets ready", StatStages(stats=("sp_attack",), stages=1, who="user"))
    yield "solarbeam solarblade", when("gets ready", under("sun"), Prevent())
    yield "electroshot", when("gets ready", under("rain"), Prevent())
    yield "makeitrain", reminder("against two foes, its Sp. Attack should fall only after both are hit")
    yield "skydrop", reminder("the target is carried up too, and a Flying type takes no damage")
