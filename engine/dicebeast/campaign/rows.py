"""How records, setups and steps are written in a table's rows, and read back with a check."""

import hashlib
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pydantic import TypeAdapter

from dicebeast import limits
from dicebeast.battle.events import Event
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import Action, State
from dicebeast.battle.step import Step
from dicebeast.campaign.faults import BadRow
from dicebeast.content.fields import Record
from dicebeast.content.shelves import Models

_STEP = TypeAdapter(tuple[Action, tuple[Event, ...], State])


@contextmanager
def parsing() -> Iterator[None]:
    """Around code that makes sense of stored values, where any failure means that they are garbled."""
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
    """zlib's own checksum notices a garbled byte."""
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


def step_json(step: Step) -> bytes:
    return _STEP.dump_json((step.action, step.events, step.state))


def unpack_step(packed: bytes, dictionary: bytes, by_person: bool = False) -> Step:
    with parsing():
        return Step(*_STEP.validate_json(unpack(packed, dictionary)), by_person)
