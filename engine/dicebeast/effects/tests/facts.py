"""The yes-or-no facts that a rule can test: of one creature, and between two."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from dicebeast.battle.state import BENCH, ORDERS, Fighter
from dicebeast.battle.status import SwitchingOut
from dicebeast.effects.formulas import damage_taken, foes_hits, rounds_out
from dicebeast.effects.mega_evolution import has_mega_evolved, puts_off_mega_evolution
from dicebeast.effects.move_use import MoveUse
from dicebeast.effects.scene import Scene
from dicebeast.effects.statuses import (
    Fainted,
    Flinched,
    LastHit,
    LastMove,
    LostHp,
    OtherItem,
    StatLowered,
    StatRaised,
)
from dicebeast.effects.terms import (
    share_of,
)
from dicebeast.effects.triggers import WOULD_LOSE_HP


def _is_grounded(scene: Scene, fighter: Fighter) -> bool:
    effects, play = scene.effects, scene.play
    airborne = "Flying" in effects.roster.types_of(fighter) or effects.has_trait(play, fighter, "floats")
    return not airborne or effects.has_trait(play, fighter, "is held to the ground")


def _has_yet_to_act(scene: Scene, fighter: Fighter) -> bool:
    """Whether the fighter has yet to act this round. True for odds, which are taken before the round starts."""
    return fighter.id in scene.play.state.queue or scene.play.state.phase == ORDERS


def _coming_attack(scene: Scene, fighter: Fighter) -> MoveUse | None:
    state, roster = scene.play.state, scene.effects.roster
    order = state.orders.get(fighter.id) if fighter.id in state.queue else None
    if order is None:
        return None
    # One that takes no orders goes on with the move that its condition remembers.
    kept_up = (each.move for key, each in fighter.details.items() if scene.effects.conditions[key].takes_over)
    move = roster.moves.get(order.what or next(kept_up, ""))
    return move if move and move.damaging else None


def _is_switching_out(scene: Scene, fighter: Fighter) -> bool:
    order = scene.play.state.orders.get(fighter.id) if fighter.id in scene.play.state.queue else None
    return SwitchingOut in fighter.statuses or bool(order and order.verb == "switch")


def _has_just_succeeded(scene: Scene, fighter: Fighter) -> bool:
    last = fighter.statuses.get(LastMove)
    return bool(last and last.streak and last.round == scene.play.state.round)


def _has_used_the_rest(scene: Scene, fighter: Fighter) -> bool:
    others = {move for move in scene.effects.roster.moves_of(fighter) if not (scene.move and move == scene.move.id)}
    return bool(others) and LastMove in fighter.statuses and others <= set(fighter.statuses[LastMove].used)


def _lost_an_ally(scene: Scene, fighter: Fighter) -> bool:
    fell = Fainted(scene.play.state.round - 1)
    return any(f.side == fighter.side and f.statuses.get(Fainted) == fell for f in scene.play.state.fighters)


def _was_hurt_by(category: str) -> Callable[[Scene, Fighter], bool]:
    return lambda scene, fighter: bool(foes_hits(scene, fighter, category))


def _has_reserve(scene: Scene, fighter: Fighter) -> bool:
    team = (f for f in scene.play.state.fighters if f.team == fighter.team and f.place == BENCH)
    return any(map(scene.effects.roster.able, team))


def _has_fallen_to_half(scene: Scene, fighter: Fighter) -> bool:
    return fighter is scene.it and 0 < fighter.hp <= fighter.max_hp // 2 < fighter.hp + scene.amount


def _has_eaten(scene: Scene, fighter: Fighter) -> bool:
    had = fighter.statuses.get(OtherItem)
    return bool(had and not had.item and "berry" in scene.effects.tags_of("item", had.used))


def _is_feared(scene: Scene, fighter: Fighter) -> bool:
    roster = scene.effects.roster
    for move in (roster.moves[each] for each in roster.moves_of(fighter)):
        factor = roster.type_factor(move, scene.holder)
        if (move.damaging and factor > 1) or (factor and "one-hit knockout" in move.flags):
            return True
    return False


def _is_in_a_pinch(scene: Scene, fighter: Fighter) -> bool:
    """Whether the fighter is down to a quarter of its HP, or to half if a trait says so."""
    early = scene.has_trait(fighter, "is in a pinch at half its HP")
    return fighter.hp <= share_of("1/2" if early else "1/4", fighter.max_hp)


def _teammate_has_mega_evolved(scene: Scene, fighter: Fighter) -> bool:
    team = (f for f in scene.play.state.fighters if f.team == fighter.team and f is not fighter)
    return any(has_mega_evolved(scene.effects, other) for other in team)


FACTS: dict[str, Callable[[Scene, Fighter], bool]] = {
    "is on the ground": _is_grounded,
    "has only just come in": lambda s, f: rounds_out(s, f) < 1,
    "has flinched": lambda s, f: Flinched in f.statuses,
    "has just fallen to half its HP": _has_fallen_to_half,
    "has eaten its berry": _has_eaten,
    "knows a move that the holder fears": _is_feared,
    "has fainted": lambda s, f: not f.hp,
    "has yet to act this round": _has_yet_to_act,
    "is about to attack": lambda s, f: s.play.alone or bool(_coming_attack(s, f)),
    "is about to attack with priority": lambda s, f: bool((move := _coming_attack(s, f)) and move.priority > 0),
    "is switching out": _is_switching_out,
    "is in its first round on the field": lambda s, f: rounds_out(s, f) <= 1,
    "was hurt by a move this round": lambda s, f: damage_taken(s, f) > 0,
    "was hurt by a physical move this round": _was_hurt_by("physical"),
    "was hurt by a special move this round": _was_hurt_by("special"),
    "has lost HP this round": lambda s, f: LostHp in f.statuses or damage_taken(s, f) > 0,
    "had a stat raised this round": lambda s, f: StatRaised in f.statuses,
    "had a stat lowered this round": lambda s, f: StatLowered in f.statuses,
    "lost an ally last round": _lost_an_ally,
    "has succeeded with a move this round": _has_just_succeeded,
    "has used all its other moves": _has_used_the_rest,
    "has used a move": lambda s, f: LastMove in f.statuses,
    "failed with its last move": lambda s, f: LastMove in f.statuses and not f.statuses[LastMove].streak,
    "has lost its item": lambda s, f: OtherItem in f.statuses and not f.statuses[OtherItem].item,
    "has a teammate to send in": _has_reserve,
    "is down to 1/4 of its HP": _is_in_a_pinch,
    "would be knocked out": lambda s, f: s.trigger == WOULD_LOSE_HP and f is s.it and s.amount >= f.hp,
    "has a lowered stat": lambda s, f: any(stages < 0 for stages in f.buffs.values()),
    "cannot afford its last move": lambda s, f: s.effects.roster.is_spent(f),
    "has a teammate who has Mega Evolved": _teammate_has_mega_evolved,
    "was told not to Mega Evolve": lambda s, f: puts_off_mega_evolution(s.play.state, f),
    "can still evolve": lambda s, f: bool(s.effects.roster.species_of(f).evolutions),
    "has a form that its item unlocks": lambda s, f: bool(s.effects.roster.unlocked_form(f)),
    "has an ally beside it": lambda s, f: len(s.play.state.active(f.side)) > 1,
    "is out of reach": lambda s, f: bool(s.effects.roster.hiding_places(f)),
    "is underground or underwater": lambda s, f: bool(
        s.effects.roster.hiding_places(f) & {"underground", "underwater"}
    ),
    "is choosing its order": lambda s, f: s.play.state.phase == ORDERS or f.id not in s.play.state.orders,
    "protected itself last round": lambda s, f: s.effects.roster.was_protected(s.play.state, f),
    "is protecting itself": lambda s, f: s.effects.roster.is_protected(s.play.state, f),
}


def _genders(scene: Scene, *fighters: Fighter) -> set[str]:
    return {scene.effects.roster.setup.creature(fighter.id).gender for fighter in fighters}


def _share_a_type(scene: Scene, one: Fighter, other: Fighter) -> bool:
    roster = scene.effects.roster
    return not set(roster.types_of(one)).isdisjoint(roster.types_of(other))


def _was_hurt_by_them(scene: Scene, one: Fighter, other: Fighter) -> bool:
    hits = last.hits_in(scene.play.state.round) if (last := one.statuses.get(LastHit)) else []
    return any(attacker == other.id for attacker, _, _ in hits)


RELATIONS: dict[str, Callable[[Scene, Fighter, Fighter], bool]] = {
    "is": lambda s, a, b: a.id == b.id,
    "is a foe of": lambda s, a, b: a.side != b.side,
    "has just been hurt by": _was_hurt_by_them,
    "shares a type with": _share_a_type,
    "has the same gender as": lambda s, a, b: _genders(s, a, b) in ({"female"}, {"male"}),
    "has the opposite gender to": lambda s, a, b: _genders(s, a, b) == {"female", "male"},
}

if TYPE_CHECKING:
    FactName = str
    RelationName = str
else:
    FactName = Literal[*FACTS]
    RelationName = Literal[*RELATIONS]
