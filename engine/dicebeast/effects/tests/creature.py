"""Tests about a creature. Where the role is several creatures, any one of them will do."""

from functools import partial
from typing import Literal

from pydantic import ConfigDict, Field

from dicebeast.battle.state import Fighter
from dicebeast.content.fields import ItemId, SpeciesId, TypeName
from dicebeast.effects.parts import RuleTest
from dicebeast.effects.scene import Scene
from dicebeast.effects.statuses import (
    LastMove,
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
from dicebeast.effects.tests.facts import FACTS, RELATIONS, FactName, RelationName
from dicebeast.words import listed


class CreatureTest(RuleTest):
    who: Who = "it"

    def is_so(self, scene: Scene) -> bool:
        who = self.who
        if who == "it":
            return self.is_so_of(scene, scene.it)
        return any(map(partial(self.is_so_of, scene), scene.everyone(who)))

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
        return not set(self.types).isdisjoint(scene.effects.roster.types_of(fighter))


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
        return f"{anyones(self.who)} last move is flagged “{self.flag}”"

    def is_so_of(self, scene: Scene, fighter: Fighter) -> bool:
        last = fighter.statuses.get(LastMove)
        return bool(last and self.flag in scene.effects.roster.moves[last.move].flags)


class Fact(CreatureTest):
    model_config = ConfigDict(title="Is in a situation")
    test: Literal["fact"] = "fact"
    fact: FactName = Field("is on the ground", title="Situation", description="What must be true of it.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return names.say(f"{anyone(self.who)} {self.fact}")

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
