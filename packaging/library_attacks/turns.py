"""Damaging moves that take more than one turn, or act out of turn."""

from dicebeast.effects.outcomes.conditions import EndCondition, Inflict
from dicebeast.effects.outcomes.delays import Delay
from dicebeast.effects.outcomes.stages import StatStages
from dicebeast.effects.outcomes.turns import Prevent
from dicebeast.effects.rule import Rule
from dicebeast.videogame.effects import Pursues
from library_attacks.shorthand import Entries, reminder, rule, under, unless


def _keeps_up(condition: str) -> Rule:
    return rule("hits", unless(under(condition)), Inflict(condition=condition, who="user"))


def entries(generation: int) -> Entries:
    yield "outrage petaldance ragingfury thrash", _keeps_up("rampage")
    yield "iceball rollout", _keeps_up("rollout")
    yield "uproar", _keeps_up("uproar"), rule("hits", EndCondition(conditions=("sleep",), who="everyone"))
    yield (
        "bide",
        rule("uses a move", unless(under("bide")), Inflict(condition="bide", who="user"), Prevent(quietly=True)),
    )
    yield "doomdesire futuresight", rule("uses a move", Delay(condition="futureattack"))
    yield "pursuit", Pursues()

    yield "skullbash", rule("gets ready", StatStages(stats=("defense",), stages=1, who="user"))
    yield "electroshot meteorbeam", rule("gets ready", StatStages(stats=("sp_attack",), stages=1, who="user"))
    yield "solarbeam solarblade", rule("gets ready", under("sun"), Prevent())
    yield "electroshot", rule("gets ready", under("rain"), Prevent())
    yield "skydrop", reminder("the target is carried up too, and a Flying type takes no damage")
