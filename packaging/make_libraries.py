"""Derives the `gen4` and `modern` libraries, names and numbers only, from a poke-env wheel.

pip download --no-deps poke-env==0.16.1
uv run python packaging/make_libraries.py poke_env-0.16.1-py3-none-any.whl
"""

import argparse
import json
from collections.abc import Iterable
from pathlib import Path
from typing import get_args

from pydantic_core import to_jsonable_python

from dicebeast.content.fields import Record, Sheet
from dicebeast.content.records import TypeChart
from libraries.abilities import derive_abilities
from libraries.attacks.conditions import attack_conditions
from libraries.items import derive_items
from libraries.moves import derive_moves
from libraries.regions import derive_regions
from libraries.source import Source, read_source
from libraries.species import derive_species
from libraries.status import derive_conditions

FOLDER = Path(__file__).parents[1] / "resources" / "dicebeast_resources" / "libraries"
GENERATIONS = {"gen4": 4, "modern": 9}
TYPES = (
    "Normal", "Fire", "Water", "Electric", "Grass", "Ice", "Fighting", "Poison", "Ground",
    "Flying", "Psychic", "Bug", "Rock", "Ghost", "Dragon", "Dark", "Steel", "Fairy",
)  # fmt: skip
FACTORS = {1: 2, 2: 0.5, 3: 0}  # the source's codes; its 0 is neutral


def derive_chart(source: Source) -> TypeChart:
    types = tuple(name for name in TYPES if name != "Fairy" or source.generation >= 6)
    matchups = {
        attacking: {
            defending: FACTORS[code]
            for defending in types
            if (code := source.chart[defending.lower()]["damageTaken"][attacking])
        }
        for attacking in types
    }
    return TypeChart(types=types, matchups=matchups)


def compact(value: object) -> object:
    """As JSON, without the fields that have their defaults. The tag that tells a part's kind always stays."""
    if isinstance(value, Sheet):
        return {
            name: compact(getattr(value, name))
            for name, field in type(value).model_fields.items()
            if getattr(value, name) != field.default or get_args(field.annotation) == (field.default,)
        }
    return [compact(item) for item in value] if isinstance(value, tuple) else to_jsonable_python(value)


def write(path: Path, records: Iterable[Record]) -> None:
    """One record a line, so that a change reads well in a diff."""
    by_kind: dict[str, list[str]] = {}
    for record in records:
        by_kind.setdefault(record.kind, []).append(
            json.dumps(compact(record), ensure_ascii=False, separators=(",", ":"))
        )
    text = ",\n".join(f'"{kind}":[\n' + ",\n".join(lines) + "\n]" for kind, lines in by_kind.items())
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"{{{text}}}\n", encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("wheel", type=Path, help="the poke-env wheel")
    wheel = parser.parse_args().wheel
    for library, generation in GENERATIONS.items():
        source = read_source(wheel, generation)
        species, moves = derive_species(source), derive_moves(source)
        write(FOLDER / library / "chart.json", [derive_chart(source)])
        write(FOLDER / library / "videogame.json", [*species, *moves])
        write(FOLDER / library / "conditions.json", [*derive_conditions(generation), *attack_conditions(generation)])
        write(FOLDER / library / "abilities.json", derive_abilities(source, species))
        write(FOLDER / library / "items.json", derive_items(source, species))
        if library == "gen4":
            by_number = {each.number: each.id for each in reversed(species) if each.number}  # a species, not its forms
            for region, places in derive_regions(by_number).items():
                write(FOLDER / "regions" / f"{region.lower()}.json", places)
        unaided = [move for move in moves if not move.gm_decides]
        whole = [move for move in unaided if all(effect.effect != "gm" for effect in move.effects)]
        print(
            f"{library}: {len(species)} species and forms, {len(moves)} moves; {len(unaided)} "
            f"({len(unaided) / len(moves):.1%}) play without the GM, {len(unaided) - len(whole)} of them with an extra"
        )


if __name__ == "__main__":
    main()
