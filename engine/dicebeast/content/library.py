"""The ready-made species, moves, items and trainers that ship with Dicebeast."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Protocol

import dicebeast_resources
from dicebeast.content.collection import Content, Models, parse_records
from dicebeast.content.fields import Record
from dicebeast.errors import NotFound
from dicebeast.words import listed

FOLDER = dicebeast_resources.ROOT / "libraries"
LIBRARIES = {
    "starter": ("Starter", "Original heroes and foes, ready to fight and safe to stream."),
    "gen4": ("Generation 4", "The 493 Pokémon and 467 moves that the original rules quote. Names and numbers."),
    "modern": ("Modern", "All 1,025 Pokémon with today's moves and type chart. Names and numbers."),
    "none": ("Empty", "Nobody yet: a blank page for your own."),
}


class HasLibraries(Protocol):
    """What `load_library` needs of a System, which is a layer above this one."""

    @property
    def name(self) -> str: ...
    @property
    def libraries(self) -> Mapping[str, tuple[str, ...]]: ...
    @property
    def models(self) -> Models: ...
    @property
    def unread_fields(self) -> Mapping[str, frozenset[str]]: ...


def load_library(system: HasLibraries, library: str) -> Content:
    return Content(record for file in library_files(system, library) for record in records_in(system, file))


@cache
def sample_trainers() -> frozenset[str]:
    """The ids of the trainers that come with any library. They are in each system's file of that library's name."""
    files = (file for library in LIBRARIES for file in FOLDER.glob(f"*/{library}.json"))
    return frozenset(each["id"] for file in files for each in json.loads(file.read_bytes()).get("trainer", ()))


def records_in(system: HasLibraries, file: bytes) -> list[Record]:
    """One of a library's files, as this system reads it."""
    by_kind = json.loads(file)
    for kind, unread in system.unread_fields.items():
        by_kind[kind] = [{name: sheet[name] for name in sheet.keys() - unread} for sheet in by_kind.get(kind, ())]
    return parse_records(by_kind, system.models)


def library_files(system: HasLibraries, library: str) -> list[bytes]:
    if library not in system.libraries:
        raise NotFound(f"{system.name} has no library “{library}”; choose {listed(system.libraries, 'or')}.")
    return [(FOLDER / name).read_bytes() for name in system.libraries[library]]
