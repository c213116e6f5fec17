"""The Pokémon Showdown tables inside a poke-env wheel."""

import json
import re
import unicodedata
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

Entry = dict[str, Any]
Table = dict[str, Entry]


class Source(NamedTuple):
    generation: int
    pokedex: Table
    moves: Table
    learnsets: Table
    chart: Table


def read_source(wheel: Path, generation: int) -> Source:
    names = (
        f"pokedex/gen{generation}pokedex",
        f"moves/gen{generation}moves",
        "learnset",
        f"typechart/gen{generation}typechart",
    )
    with ZipFile(wheel) as archive:
        return Source(generation, *(json.loads(archive.read(f"poke_env/data/static/{name}.json")) for name in names))


def slug(name: str) -> str:
    """The source's key for a name: “Flabébé” is “flabebe”."""
    return re.sub("[^a-z0-9]", "", unicodedata.normalize("NFD", name).lower())
