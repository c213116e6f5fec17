"""Tests about a creature. Where the role is several creatures, any one of them will do."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from pydantic import ConfigDict, Field

from dicebeast.battle.state import BENCH, ORDERS, Fighter
from dicebeast.battle.status import SwitchingOut
from dicebeast.content.fields import ItemId, SpeciesId, TypeName
from dicebeast.effects.formulas import damage_taken, foes_hits, rounds_out
from dicebeast.effects.move_use import MoveUse
from dicebeast.effects.parts import RuleTest
from dicebeast.effects.scene import Scene
from dicebeast.effects.statuses import (
    Fainted,
    Flinched,
    LastHit,
    LastMove,
    LostHp,
    OtherForm,
    OtherItem,
    StatLowered,
    StatRaised,
)
from dicebeast.effects.terms import (
    STAT_NAMES,
    UNNAMED,
    AbilityId,
    ConditionId,
    MainStat,
    Names,
    OptionalTag,
    Role,
    Share,
    Tag,
    Who,
    any_tagged,
    anyone,
    anyones,
    share_of,
)
from dicebeast.effects.triggers import WOULD_LOSE_HP
from dicebeast.words import listed


class CreatureTest(RuleTest):
    who: Who = "it"

    def is_so(self, scene: Scene) -> bool:
        return any(self.is_so_of(scene, fighter) for fighter in scene.everyone(self.who))

    def is_so_of(self, scene: Scene, fighter: Fighter) -> bool:
        raise NotImplementedError


def _any_of(names: Names, kind: str, ids: tuple[str, ...], tag: str, otherwise: str) -> str:
    """The records, and whatever has the tag."""
    return listed([*(names(kind, each) for each in ids), *([any_tagged(tag)] * bool(tag))], "or") or otherwise


class HasType(CreatureTest):
    model_config = ConfigDict(title="Has a type")
    test: Literal["type"] = "type"
    types: tuple[TypeName, ...] = Field(("Normal",), min_length=1, title="Types", description="Any one of these.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"{anyone(self.who)} is {listed(self.types, 'or')} type"

    def is_so_of(self, scene: Scene, fighter: Fighter) -> bool:
        return any(each in self.types for each in scene.effects.roster.types_of(fighter))


class HasHp(CreatureTest):
    model_config = ConfigDict(title="Has HP left")
    test: Literal["hp"] = "hp"
    compare: Literal["at most", "at least"] = Field("at most", title="Has", description="Which side of the share.")
    share: Share = Field("1/2", title="Share", description="Of its maximum HP.")

    def phrase(self, names: Names = UNNAMED) -> str:
        if (self.compare, self.share) == ("at least", "all"):
            return f"{anyone(self.who)} is unhurt"
        return f"{anyone(self.who)} has {self.compare} {self.share} of its HP"

    def is_so_of(self, scene: Scene, fighter: Fighter) -> bool:
        if self.compare == "at most":
            return fighter.hp <= share_of(self.share, fighter.max_hp)
        return -fighter.hp <= share_of(self.share, -fighter.max_hp)


_STATES = {
    "burn": "burned", "freeze": "frozen", "paralysis": "paralysed", "poison": "poisoned",
    "bad poison": "badly poisoned", "sleep": "asleep", "confusion": "confused",
}  # fmt: skip


class HasCondition(CreatureTest):
    model_config = ConfigDict(title="Is under a condition or weather")
    test: Literal["condition"] = "condition"
    conditions: tuple[ConditionId, ...] = Field(
        (), title="Conditions", description="Any one of these, on the creature, its side or the field."
    )
    tag: OptionalTag = Field("", title="Or tagged", description="Any condition with this tag, or in this group.")

    def phrase(self, names: Names = UNNAMED) -> str:
        if self.conditions and not self.tag and _STATES.keys() >= set(self.conditions):
            return f"{anyone(self.who)} is {listed((_STATES[each] for each in self.conditions), 'or')}"
        verb = "is marked as" if self.conditions and all(map(names.is_unseen, self.conditions)) else "is under"
        return f"{anyone(self.who)} {verb} {_any_of(names, 'condition', self.conditions, self.tag, 'nothing')}"

    def is_so_of(self, scene: Scene, fighter: Fighter) -> bool:
        effects = scene.effects
        present = effects.conditions_over(scene.play, fighter)
        return any(key in self.conditions or self.tag in effects.tags_of("condition", key) for key in present)


class HasAbility(CreatureTest):
    model_config = ConfigDict(title="Has an ability")
    test: Literal["ability"] = "ability"
    abilities: tuple[AbilityId, ...] = Field((), title="Abilities", description="Any one of these.")
    tag: OptionalTag = Field("", title="Or tagged", description="Any ability with this tag.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"{anyones(self.who)} ability is {_any_of(names, 'ability', self.abilities, self.tag, 'nothing')}"

    def is_so_of(self, scene: Scene, fighter: Fighter) -> bool:
        ability = scene.effects.roster.ability_of(fighter)
        return ability in self.abilities or self.tag in scene.effects.tags_of("ability", ability)


class HoldsItem(CreatureTest):
    model_config = ConfigDict(title="Holds an item")
    test: Literal["item"] = "item"
    items: tuple[ItemId, ...] = Field((), title="Items", description="Any one of these. With no tag either: anything.")
    tag: OptionalTag = Field("", title="Or tagged", description="Any item with this tag.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"{anyone(self.who)} holds {_any_of(names, 'item', self.items, self.tag, 'something')}"

    def is_so_of(self, scene: Scene, fighter: Fighter) -> bool:
        item = scene.effects.roster.item_of(fighter)
        if not (self.items or self.tag):
            return bool(item)
        return item in self.items or self.tag in scene.effects.tags_of("item", item)


class IsSpecies(CreatureTest):
    model_config = ConfigDict(title="Is of a species")
    test: Literal["species"] = "species"
    species: tuple[SpeciesId, ...] = Field((), title="Species", description="Any one of these, as its present form.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"{anyone(self.who)} is {_any_of(names, 'species', self.species, '', 'nothing')}"

    def is_so_of(self, scene: Scene, fighter: Fighter) -> bool:
        return scene.effects.roster.species_of(fighter).id in self.species


class BestStat(CreatureTest):
    model_config = ConfigDict(title="Has a best stat")
    test: Literal["best stat"] = "best stat"
    stat: MainStat = Field("attack", title="Stat", description="The highest of its species' base stats, HP aside.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"{anyones(self.who)} best stat is {STAT_NAMES[self.stat]}"

    def is_so_of(self, scene: Scene, fighter: Fighter) -> bool:
        return scene.effects.roster.best_stat(fighter) == self.stat


class LastMoveFlag(CreatureTest):
    model_config = ConfigDict(title="Its last move has a flag")
    test: Literal["last move flag"] = "last move flag"
    flag: Tag = Field("contact", title="Flag", description="Such as sound, or not for Encore.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"{anyones(self.who)} last move is flagged {self.flag}"

    def is_so_of(self, scene: Scene, fighter: Fighter) -> bool:
        last = fighter.statuses.get(LastMove)
        return bool(last and self.flag in scene.effects.roster.moves[last.move].flags)


def _is_grounded(scene: Scene, fighter: Fighter) -> bool:
    effects, play = scene.effects, scene.play
    airborne = "Flying" in effects.roster.types_of(fighter) or effects.has_trait(play, fighter, "floats")
    return not airborne or effects.has_trait(play, fighter, "is held to the ground")


def _has_yet_to_act(scene: Scene, fighter: Fighter) -> bool:
    """Odds are taken before the round starts, when nobody has acted."""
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
    """At a quarter of its HP, or at half with the trait for that."""
    early = scene.has_trait(fighter, "is in a pinch at half its HP")
    return fighter.hp <= share_of("1/2" if early else "1/4", fighter.max_hp)


def _teammate_has_mega_evolved(scene: Scene, fighter: Fighter) -> bool:
    """Whether one has changed form by an item tagged "mega stone", even if it has fainted since."""
    effects, roster = scene.effects, scene.effects.roster
    team = (f for f in scene.play.state.fighters if f.team == fighter.team and f is not fighter)
    changed = (f for f in team if OtherForm in f.statuses and f.statuses[OtherForm].species == roster.unlocked_form(f))
    return any("mega stone" in effects.tags_of("item", roster.item_of(other)) for other in changed)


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


class Fact(CreatureTest):
    model_config = ConfigDict(title="Is in a situation")
    test: Literal["fact"] = "fact"
    fact: FactName = Field("is on the ground", title="Situation", description="What must be true of it.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"{anyone(self.who)} {self.fact}"

    def is_so_of(self, scene: Scene, fighter: Fighter) -> bool:
        return FACTS[self.fact](scene, fighter)


class Related(CreatureTest):
    model_config = ConfigDict(title="Compares with another")
    test: Literal["related"] = "related"
    relation: RelationName = Field("is a foe of", title="Relation", description="How the two must stand.")
    other: Role = Field("user", title="The other", description="Whom it is compared with.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"{anyone(self.who)} {self.relation} {anyone(self.other)}"

    def is_so_of(self, scene: Scene, fighter: Fighter) -> bool:
        return any(RELATIONS[self.relation](scene, fighter, other) for other in scene.everyone(self.other))
