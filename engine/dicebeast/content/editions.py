"""The earlier editions of the libraries, kept as digests, which tell an untouched record from an edited one."""

import hashlib
import json
import zlib
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from dicebeast.content.fields import R, Record, Sheet
from dicebeast.content.library import FOLDER
from dicebeast.content.shapes import shapes

EDITION = 2  # of the libraries that ship now. Each earlier one has a file that packaging/library_digests.py made.

# The keys of a campaign's notes. A campaign without them dates from edition 1.
OFFERED = "library edition offered"


def given_note(library: str) -> str:
    """The note of the latest edition of a library that the campaign was given. What it lacks of that was deleted."""
    return f"edition of the {library} library"


class Edition(NamedTuple):
    """One library as it was released."""

    checksum: int  # of its files
    digests: dict[tuple[str, str], str]  # by kind and id


def released(system_id: str, library: str) -> dict[int, Edition]:
    """The library's earlier editions, by number."""
    editions = {}
    for number in range(1, EDITION):
        stored = _stored(number)
        if entry := stored["libraries"].get(system_id, {}).get(library):
            kinds = (pair for name in entry["files"] for pair in stored["files"][name].items())
            digests = {(kind, record_id): each for kind, by_id in kinds for record_id, each in by_id.items()}
            editions[number] = Edition(entry["checksum"], digests)
    return editions


@cache
def _stored(number: int) -> Any:
    return json.loads((FOLDER / "editions" / f"{number}.json").read_bytes())


def checksum(files: Iterable[bytes]) -> int:
    """The checksum of a library's files, whichever line endings they have."""
    return zlib.crc32(b"".join(files).replace(b"\r", b""))


def digest(record: Record) -> str:
    """A short fingerprint of a record. It ignores defaults, so that a model can gain fields without changing it."""
    return hashlib.blake2b(json.dumps(_set_values(record), sort_keys=True).encode(), digest_size=5).hexdigest()


def _set_values(value: Any) -> Any:
    if isinstance(value, Sheet):
        defaults = _defaults(type(value))
        return {name: _set_values(each) for name, each in value if name not in defaults or each != defaults[name]}
    return [_set_values(each) for each in value] if isinstance(value, tuple) else value


@cache
def _defaults(model: type[Sheet]) -> dict[str, Any]:
    """A model's default values, without the tags that tell one effect from another, which always count."""
    fields = model.model_fields.items()
    usual = ((name, field) for name, field in fields if name != "id" and name not in ("effect", "test"))
    return {name: field.get_default(call_default_factory=True) for name, field in usual if not field.is_required()}


def without_appended(record: R) -> R:
    """The record without the fields that were added after edition 1."""
    defaults = _defaults(type(record))
    return record.model_copy(update={name: defaults[name] for name in appended_fields(record)})


def appended_fields(record: Record) -> list[str]:
    return [name for name, shape in shapes(type(record)).items() if "appended" in shape.hints]
