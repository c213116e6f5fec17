"""How records, setups and steps are written in a table's rows, and read back with a check."""

import hashlib
import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from pydantic import TypeAdapter

from dicebeast import limits
from dicebeast.battle.events import Event
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import Action, State
from dicebeast.battle.step import Step
from dicebeast.campaign.faults import BadRow
from dicebeast.content.collection import Models
from dicebeast.content.fields import Record

_STEP = TypeAdapter(tuple[Action, tuple[Event, ...], State])
# Near steps differ little. A longer run takes less room, but more work to read one step of it.
_STEPS_IN_A_RUN = 16


@contextmanager
def parsing() -> Iterator[None]:
    """Wraps code that parses stored values, where any failure means that they are garbled."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, zlib.error) as error:
        raise BadRow from error


def checksum(*texts: object) -> int:
    return zlib.crc32("\n".join(map(str, texts)).encode())


def picture_checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def about_row(key: str, value: str) -> dict[str, Any]:
    return {"key": key, "value": value, "checksum": checksum(key, value)}


def record_row(record: Record) -> dict[str, Any]:
    data = record.model_dump_json()
    return {"kind": record.kind, "id": record.id, "data": data, "checksum": checksum(record.kind, record.id, data)}


def pack(data: bytes, dictionary: bytes = b"") -> bytes:
    """Compresses. What the data have in common with the dictionary takes almost no room."""
    packer = zlib.compressobj(zdict=dictionary)
    return packer.compress(data) + packer.flush()


def unpack(packed: bytes, dictionary: bytes = b"") -> bytes:
    """Decompresses. zlib's own checksum notices a garbled byte."""
    unpacker = zlib.decompressobj(zdict=dictionary)
    with parsing():
        data = unpacker.decompress(packed, limits.UNPACKED_BYTES)
    if not unpacker.eof:
        raise BadRow
    return data


def pack_setup(setup: Setup) -> bytes:
    return pack(json.dumps(setup.to_json(), separators=(",", ":")).encode())


def unpack_setup(packed: bytes, models: Models) -> Setup:
    with parsing():
        return Setup.from_json(json.loads(unpack(packed)), models)


def start_of_run(number: int) -> int:
    """The first step of a step's run. Within a run, the earlier steps are the zlib dictionary of the next."""
    return number - number % _STEPS_IN_A_RUN


def pack_steps(first: int, steps: Iterable[Step], earlier: Iterable[bytes]) -> Iterator[bytes]:
    """Compresses steps numbered from `first`, given the JSON of those before it in its run."""
    dictionary = b"".join(earlier)
    for number, step in enumerate(steps, first):
        if number == start_of_run(number):
            dictionary = b""
        data = _STEP.dump_json((step.action, step.events, step.state))
        yield pack(data, dictionary)
        dictionary += data


def unpack_steps(stored: Iterable[tuple[int, bytes]]) -> Iterator[bytes]:
    """The JSON of steps that are given by number, in order, from the start of a run."""
    dictionary = b""
    for number, packed in stored:
        if number == start_of_run(number):
            dictionary = b""
        data = unpack(packed, dictionary)
        yield data
        dictionary += data


def parse_step(data: bytes, by_person: bool = False) -> Step:
    with parsing():
        return Step(*_STEP.validate_json(data), by_person)
