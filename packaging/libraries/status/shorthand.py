"""Short ways to write what many status moves do."""

from collections.abc import Iterator
from typing import Any

from dicebeast.effects.outcomes.conditions import Inflict
from dicebeast.effects.outcomes.hp import RegainHp, SetHp
from dicebeast.effects.outcomes.stages import StatStages
from dicebeast.effects.outcomes.turns import Prevent
from dicebeast.effects.parts import Outcome, RuleTest
from dicebeast.effects.rule import Rule
from dicebeast.effects.terms import Role, Share, Stat
from dicebeast.effects.tests.creature import Fact, HasHp
from dicebeast.effects.tests.event import GameImmunities
from dicebeast.videogame.effects import Effect
from libraries.rules import regains, under, unless, when

Fields = dict[str, Any]
Entries = Iterator[tuple[str, Fields]]  # the ids of moves, with spaces between, and the fields that they share

HAS_RESERVE = Fact(fact="has a teammate to send in")
TARGET_HAS_MOVED = Fact(who="target", fact="has used a move")
TARGET_IS_TO_COME = Fact(who="target", fact="has yet to act this round")
OFFENCE: tuple[Stat, ...] = ("attack", "sp_attack")
DEFENCE: tuple[Stat, ...] = ("defense", "sp_defense")
PAST_SUBSTITUTE = ("passes a substitute",)
FOE_OR_ALLY = "a foe or an ally"


def does(*parts: Effect | Rule, **fields: Any) -> Fields:
    rules = tuple(part for part in parts if isinstance(part, Rule))
    return {"effects": tuple(part for part in parts if not isinstance(part, Rule)), "rules": rules, **fields}


def then(*parts: Outcome | RuleTest) -> Rule:
    """What follows for each creature that the move reaches, if the tests pass."""
    tests = tuple(part for part in parts if isinstance(part, RuleTest))
    return when("hits", *tests, *tuple(part for part in parts if isinstance(part, Outcome)))


def immune_if(*tests: RuleTest) -> Rule:
    """As with an attack, the immunity shows once the roll has hit."""
    return when("strikes", GameImmunities(), *tests, Prevent(says="{it} is immune"))


def gives(condition: str, who: Role = "target") -> Inflict:
    return Inflict(condition=condition, who=who)


def shifts(stats: tuple[Stat, ...], stages: int = 1, who: Role = "user") -> StatStages:
    return StatStages(stats=stats, stages=stages, who=who)


def pays(share: Share) -> SetHp:
    """No effect lessens this loss."""
    cost = f"max(1, user.max_hp / {share.removeprefix('1/')})"
    return SetHp(who="user", hp=f"user.hp - {cost}", words=f"the user pays {share} of its maximum HP")


def costs(share: Share) -> tuple[Rule, Rule]:
    """The user pays a share of its HP, and must have more than that."""
    too_weak = when("uses a move", HasHp(share=share), Prevent(says="{it} is too weak for that"))
    return too_weak, then(pays(share))


def by_terrain(generation: int, usual: Outcome, on_terrain: dict[str, Outcome], **fields: Any) -> Fields:
    if generation == 4:
        return does(then(usual), **fields)
    special = (then(under(terrain), outcome) for terrain, outcome in on_terrain.items())
    return does(then(unless(under(tag="terrain")), usual), *special, **fields)


def heals(share: Share) -> RegainHp:
    return regains(share, "target")
