"""A campaign's pictures, and its sound files with them. One is kept for as long as a record or a battle uses it."""

import hashlib
import sqlite3
from collections.abc import Collection, Iterable, Mapping

from sqlalchemy import Connection, delete, select
from sqlalchemy.dialects.sqlite import insert

from dicebeast.campaign import rows, tables
from dicebeast.content.fields import Record
from dicebeast.content.references import pictures


def picture_id(data: bytes) -> str:
    """A picture's id, from its content. So a picture is kept once, and never changes under a battle."""
    return hashlib.sha256(data).hexdigest()[:32]


def pictures_of(records: Iterable[Record]) -> set[str]:
    return {picture for record in records for picture in pictures(record)}


def add_pictures(connection: Connection, files: Mapping[str, bytes]) -> None:
    for picture, data in files.items():
        listing = {"id": picture, "checksum": rows.picture_checksum(data)}
        if connection.execute(insert(tables.picture_checksums).on_conflict_do_nothing(), listing).rowcount:
            connection.execute(insert(tables.pictures).prefix_with("OR REPLACE"), {"id": picture, "data": data})


def drop_pictures(connection: Connection, unwanted: Collection[str]) -> None:
    """Deletes those of the pictures that no battle shows. The caller knows that no record does."""
    if unwanted:
        unused = set(unwanted).difference(connection.scalars(select(tables.battle_pictures.c.picture)))
        for picture in unused:
            for table in (tables.pictures, tables.picture_checksums):
                connection.execute(delete(table).filter_by(id=picture))


def unlist_missing_pictures(sqlite: sqlite3.Connection) -> int:
    """Takes the pictures that could not be copied off a new file's lists. Returns how many."""
    return sqlite.execute("DELETE FROM picture_checksums WHERE id NOT IN (SELECT id FROM pictures)").rowcount
