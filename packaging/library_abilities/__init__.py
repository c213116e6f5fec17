"""The abilities of a library. The source gives their names."""

from collections.abc import Iterable

from library_source import Source, slug

from dicebeast.content.records import Species
from dicebeast.effects.records import Ability


def derive_abilities(source: Source, species: Iterable[Species]) -> list[Ability]:
    """Every ability that one of these species can have."""
    names = {name for one in species for name in source.pokedex[one.id]["abilities"].values()}
    return [Ability(id=slug(name), name=name, reminder="what it does") for name in sorted(names)]
