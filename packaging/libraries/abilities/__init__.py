"""The abilities of a library. The source gives their names, and each module here what one family of them does."""

from collections.abc import Iterable

from dicebeast.content.records import Species
from dicebeast.content.references import references
from dicebeast.effects.records import Ability, Condition
from libraries.abilities import attacking, common, defending, field, forms, immunities, meddling, stats, when_hit
from libraries.source import Source, slug

FAMILIES = attacking, defending, field, forms, immunities, meddling, stats, when_hit
CONDITIONS = *common.MARKS, *defending.CONDITIONS, *field.CONDITIONS, *meddling.CONDITIONS, *stats.CONDITIONS


def derive_abilities(source: Source, species: Iterable[Species]) -> list[Ability | Condition]:
    """Every ability that one of these species can have, and the conditions that only abilities give."""
    tables = [family.MODERN for family in FAMILIES] + [family.GEN4 for family in FAMILIES if source.generation == 4]
    behaviours = {key: behaviour for table in tables for keys, behaviour in table.items() for key in keys.split()}
    names = {name for one in species for name in source.pokedex[one.id]["abilities"].values()}
    abilities = [Ability(id=slug(name), name=name, **behaviours[slug(name)]._asdict()) for name in sorted(names)]
    needed = {key for ability in abilities for key in references(ability)}
    return [*abilities, *(condition for condition in CONDITIONS if (condition.kind, condition.id) in needed)]
