"""SQLite connections, set up as every campaign needs them."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import Engine, StaticPool, create_engine, event


def connect(path: Path | None = None, create: bool = False) -> sqlite3.Connection:
    """Opens a database.

    With no path it is a private one on disk, which SQLite deletes when it is closed or the process dies.
    """
    name = _uri(path, "rwc" if create else "rw") if path else ""
    sqlite = sqlite3.connect(name, uri=True, isolation_level=None, check_same_thread=False)
    sqlite.execute("PRAGMA foreign_keys = ON")
    # Campaigns are mailed about, so nothing in a file's own schema is trusted to run.
    sqlite.execute("PRAGMA trusted_schema = OFF")
    return sqlite


def engine_for(sqlite: sqlite3.Connection) -> Engine:
    """SQLAlchemy over a connection that the caller goes on owning."""
    engine = create_engine("sqlite://", creator=lambda: sqlite, poolclass=StaticPool)
    # Python's sqlite3 would not begin a transaction before a read, or a change to the tables themselves.
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    return engine


@contextmanager
def attached(sqlite: sqlite3.Connection, path: Path) -> Iterator[None]:
    """One transaction, in which the tables of another file can be read as `source.TABLE`."""
    sqlite.execute("ATTACH ? AS source", (_uri(path, "rw"),))
    try:
        with sqlite:
            sqlite.execute("BEGIN")
            yield
    finally:
        sqlite.execute("DETACH source")


def table_names(sqlite: sqlite3.Connection) -> list[str]:
    """The tables that hold a campaign of any format, in the order in which they were made."""
    query = "SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name != 'alembic_version' ORDER BY rowid"
    return [name for (name,) in sqlite.execute(query)]


def column_names(sqlite: sqlite3.Connection, table: str) -> list[str]:
    return [column[1] for column in sqlite.execute(f"PRAGMA main.table_info({table})")]


def _uri(path: Path, mode: str) -> str:
    # Not `as_uri`, which gives a Windows network share a host that SQLite refuses.
    return f"file:{quote(os.fsencode(path), safe='')}?mode={mode}"
