"""Lays out a campaign's tables, and brings older ones up to today's format.

Each Alembic revision is named after the format version that it makes.
"""

import sqlite3
from collections.abc import Callable
from pathlib import Path

from sqlalchemy import Connection
from sqlalchemy.dialects.sqlite import dialect
from sqlalchemy.schema import CreateTable

from dicebeast.campaign import tables
from dicebeast.campaign.connections import engine_for, table_names
from dicebeast.errors import CampaignError

# Compiled once, since every working copy is laid out afresh.
_CREATE_TABLES = [str(CreateTable(table).compile(dialect=dialect())) for table in tables.metadata.tables.values()]


def lay_out(sqlite: sqlite3.Connection, version: int = tables.FORMAT_VERSION) -> None:
    """Makes the empty tables of a format in a new database."""
    # The file then shrinks whenever something is deleted from it.
    sqlite.execute("PRAGMA auto_vacuum = FULL")
    with engine_for(sqlite).begin() as connection:
        sqlite.execute(f"PRAGMA application_id = {tables.APPLICATION_ID}")
        if version < tables.FORMAT_VERSION:
            run_revisions(connection, version)
        else:
            for statement in _CREATE_TABLES:
                sqlite.execute(statement)
            # What `alembic stamp` would do.
            sqlite.execute("CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY)")
            sqlite.execute("INSERT INTO alembic_version VALUES (?)", (str(version),))
            sqlite.execute(f"PRAGMA user_version = {version}")


def upgrade(
    sqlite: sqlite3.Connection,
    check: Callable[[sqlite3.Connection], None] | None = None,
    after_battle: Callable[[], None] = lambda: None,
) -> None:
    """One transaction, which is committed only if no row was lost and `check` raises nothing."""
    # Alembic alters a table by copying it and dropping the old one, which would cascade to every battle's steps.
    # SQLite ignores this pragma inside a transaction.
    sqlite.execute("PRAGMA foreign_keys = OFF")
    try:
        with engine_for(sqlite).begin() as connection:
            before = _counts(sqlite)
            run_revisions(connection, tables.FORMAT_VERSION, after_battle)
            after = _counts(sqlite)
            if lost := [name for name, count in before.items() if after.get(name, 0) < count]:
                raise CampaignError(f"Updating this campaign would lose some of its {lost[0]}, so it is unchanged.")
            if check:
                check(sqlite)
    finally:
        sqlite.execute("PRAGMA foreign_keys = ON")


def run_revisions(connection: Connection, version: int, after_battle: Callable[[], None] = lambda: None) -> None:
    # Alembic takes half a second to import, and a current file never needs it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection, "after_battle": after_battle})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    command.upgrade(config, str(version))
    connection.exec_driver_sql(f"PRAGMA user_version = {version}")


def _counts(sqlite: sqlite3.Connection) -> dict[str, int]:
    """The rows in each table, and the numbers given to battles so far, which must never be given again."""
    names = [name for name in table_names(sqlite) if name in tables.metadata.tables]
    counts = {name: sqlite.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in names}
    (numbered,) = sqlite.execute("SELECT total(seq) FROM sqlite_sequence WHERE name = 'battles'").fetchone()
    return counts | {"battle numbers": numbered}
