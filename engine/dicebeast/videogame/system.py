"""What every system with the video games' species, moves and effects has in common."""

from collections.abc import Iterable

from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.fields import Record
from dicebeast.content.records import Species
from dicebeast.effects.records import Ability, Condition, HouseRule
from dicebeast.videogame.sheets import VideoSpecies
from dicebeast.videogame.standard_conditions import standard_conditions

EFFECT_SHEETS = (Ability, Condition, HouseRule)


class VideoSystem(System):
    adventure_preset = {"abilities": True, "held_items": True, "game_immunities": True}

    def built_in(self, kind: str) -> Iterable[Record]:
        return standard_conditions() if kind == Condition.kind else ()


def first_ability(content: Content, species: Species) -> str:
    """The name of the ability that a creature made from the species has."""
    assert isinstance(species, VideoSpecies)
    ability = content.find(Ability, species.abilities[0]) if species.abilities else None
    return ability.name if ability else ""
