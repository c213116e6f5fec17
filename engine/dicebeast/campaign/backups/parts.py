"""The parts that backups are made of: a picture, or some rows. Each is stored once, named by its SHA-256."""

import base64
import gzip
import hashlib
import json
import os
import re
import zlib
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

Row = tuple[str, tuple[Any, ...]]  # a table's name, and a row's values


class Parts:
    """A folder's parts. One that is missing or garbled reads as None, and the next backup writes it again."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @staticmethod
    def name_of(data: bytes) -> str:
        return hashlib.sha256(data).hexdigest()

    def has(self, name: str) -> bool:
        path = self._path(name)
        return bool(path and _is_sound(path, (file := path.stat()).st_mtime_ns, file.st_size))

    def get(self, name: str) -> bytes | None:
        path = self._path(name)
        return _read(path) if path else None

    def put(self, data: bytes, compress: bool = True) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        partial = self.folder / "partial"
        with partial.open("wb") as file:
            file.write(gzip.compress(data, 3 if compress else 0))
            file.flush()
            # Unwritten parts would otherwise pile up, and the campaign's next commit would wait for them all.
            os.fsync(file.fileno())
        partial.replace(self.folder / self.name_of(data))

    def sizes(self) -> dict[str, int]:
        return {path.name: path.stat().st_size for path in self.folder.glob("*")}

    def delete(self, name: str) -> None:
        (self.folder / name).unlink(missing_ok=True)

    def _path(self, name: str) -> Path | None:
        # A picture's checksum comes from a campaign file, and must never lead outside this folder.
        named = re.fullmatch("[0-9a-f]{64}", str(name))
        return self.folder / name if named and (self.folder / name).exists() else None


def parts_in(backup_folder: Path) -> Parts:
    return Parts(backup_folder / "parts")


def _read(path: Path) -> bytes | None:
    try:
        data = gzip.decompress(path.read_bytes())
    except (gzip.BadGzipFile, EOFError, zlib.error, FileNotFoundError):
        return None
    return data if Parts.name_of(data) == path.name else None


@lru_cache(20_000)
def _is_sound(path: Path, modified: int, size: int) -> bool:
    """Reads a part again only when its time or size has changed."""
    return _read(path) is not None


_ENCODER = json.JSONEncoder(default=lambda blob: {"base64": base64.b64encode(blob).decode()})


def dump_rows(rows: Iterable[Row]) -> bytes:
    """A line of JSON for each row."""
    return "\n".join(map(_ENCODER.encode, rows)).encode()


def load_rows(part: bytes) -> Iterator[Row]:
    for line in part.splitlines():
        table, values = json.loads(line, object_hook=lambda blob: base64.b64decode(blob["base64"]))
        yield table, values
