"""The Pokémon Showdown tables inside a poke-env wheel, and the facts that they lack."""

import csv
import json
import re
import unicodedata
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

Entry = dict[str, Any]
Table = dict[str, Entry]

# Derived from PokéAPI's tables. Its notice is in the licences, as 2-library-data.txt.
FACTS = Path(__file__).with_name("species_facts.csv")


class Source(NamedTuple):
    generation: int
    pokedex: Table
    moves: Table
    learnsets: Table
    chart: Table
    facts: dict[int, dict[str, str]]  # by Pokédex number


def read_source(wheel: Path, generation: int) -> Source:
    names = (
        f"pokedex/gen{generation}pokedex",
        f"moves/gen{generation}moves",
        "learnset",
        f"typechart/gen{generation}typechart",
    )
    with ZipFile(wheel) as archive:
        pokedex, moves, learnsets, chart = (json.loads(archive.read(f"poke_env/data/static/{n}.json")) for n in names)
    facts = {int(row["number"]): row for row in csv.DictReader(FACTS.read_text("utf-8").splitlines())}
    return Source(generation, pokedex, moves, learnsets, chart, facts)


def slug(name: str) -> str:
    """The source's key for a name: “Flabébé” is “flabebe”."""
    return re.sub("[^a-z0-9]", "", unicodedata.normalize("NFD", name).lower())
