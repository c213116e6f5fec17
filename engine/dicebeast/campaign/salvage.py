"""Ways back from a damaged file: its newest sound backup, or a new file with all of it that can still be read."""

import sqlite3
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from dicebeast.campaign import migrations, tables
from dicebeast.campaign.backups import Backup, backups_of
from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.checking import bad_battles, bad_notes, bad_records, models_of
from dicebeast.campaign.connections import attached, column_names, connect, table_names
from dicebeast.campaign.edits import Edit
from dicebeast.campaign.faults import BadRow, explaining
from dicebeast.campaign.file import CampaignFile, new_file
from dicebeast.campaign.pictures import unlist_missing_pictures
from dicebeast.campaign.rows import picture_checksum
from dicebeast.content.references import references, remapped
from dicebeast.errors import CampaignError
from dicebeast.folders import same_file

# A table is given up after this many row numbers in a run have led only to damaged pages.
_PATIENCE = 20_000


@dataclass
class Salvaged:
    """Counts of "record", "battle" and "picture" that could not be read from the damaged file."""

    restored: Counter[str] = field(default_factory=Counter)  # taken from the backup
    lost: Counter[str] = field(default_factory=Counter)
    torn: set[str] = field(default_factory=set)  # tables with damaged pages, which do not say what they held


def newest_sound_backup(campaign: Path) -> Backup | None:
    """The newest backup of which every record, battle and picture can be read."""
    for backup in backups_of(campaign):
        with suppress(CampaignError, OSError):
            if backup.is_file:
                Campaign.open(backup.path, read_only=True).close()
            if backup.is_file or backup.has_every_part():
                return backup
    return None


def salvage(damaged: Path, copy: Path, backup: Backup | None) -> Salvaged:
    """Makes a sound campaign of the readable rows, with the backup's in place of the others. `damaged` is only read."""
    if same_file(damaged, copy):
        raise CampaignError(f"“{copy.name}” is the damaged campaign itself; give the copy another name.")
    with new_file(copy, damaged) as partial, explaining(damaged), closing(connect(partial, create=True)) as sqlite:
        salvaged = Salvaged(torn=_copy_readable_rows(damaged, sqlite))
        sqlite.create_function("picture_checksum", 1, picture_checksum)
        with _as_file(backup) as earlier, attached(sqlite, earlier):
            for mend in (_mend_notes, _mend_records, _mend_battles, _mend_pictures):
                mend(sqlite, salvaged)
    with Campaign.open(copy) as campaign:
        salvaged.lost["record"] += _drop_broken_references(campaign)
    return salvaged


def _copy_readable_rows(damaged: Path, sqlite: sqlite3.Connection) -> set[str]:
    """Copies the readable rows into an empty database, in today's format. Returns the tables with damaged pages."""
    version, torn = CampaignFile(damaged).version(), set[str]()
    migrations.lay_out(sqlite, version)
    sqlite.execute("PRAGMA foreign_keys = OFF")
    with closing(connect(damaged)) as source, sqlite:
        source.execute("PRAGMA writable_schema = ON")  # reads a file that was cut short
        source.text_factory = lambda text: text.decode(errors="replace")
        sqlite.execute("BEGIN")
        for table in table_names(sqlite):
            columns = column_names(sqlite, table)
            sqlite.execute(f"DELETE FROM {table}")  # SQLite writes in `sqlite_sequence` by itself
            if not _is_sound(source, table):
                torn.add(table)
            for row in _readable_rows(source, table, columns):
                if not _insert(sqlite, table, row):
                    torn.add(table)
    migrations.upgrade(sqlite)
    return torn


def _is_sound(source: sqlite3.Connection, table: str) -> bool:
    with suppress(sqlite3.DatabaseError, UnicodeDecodeError):
        return source.execute(f"PRAGMA quick_check({table})").fetchall() == [("ok",)]
    return False


def _readable_rows(source: sqlite3.Connection, table: str, columns: list[str]) -> Iterator[tuple[Any, ...]]:
    """A table's rows, stepping over those on damaged pages."""
    # One row a query, because Python reads a row ahead and would lose the last one before the damage.
    query = f"SELECT rowid, {', '.join(columns)} FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT 1"
    number = failures = 0
    while failures < _PATIENCE:
        try:
            row = source.execute(query, (number,)).fetchone()
        except (sqlite3.DatabaseError, UnicodeDecodeError, OverflowError):
            number, failures = number + 1, failures + 1
            continue
        if row is None:
            return
        number, failures = max(row[0], number + 1), 0
        yield row[1:]


def _insert(sqlite: sqlite3.Connection, table: str, row: tuple[Any, ...]) -> bool:
    """Inserts a row. Returns False if the table's constraints refuse it."""
    with suppress(sqlite3.IntegrityError):
        sqlite.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
        return True
    return False


@contextmanager
def _as_file(backup: Backup | None) -> Iterator[Path]:
    """The backup as a campaign file in today's format, or an empty one."""
    with tempfile.TemporaryDirectory() as folder:
        file = CampaignFile(Path(folder) / "backup")
        if backup:
            backup.restore(file.path)
            if file.version() < tables.FORMAT_VERSION:
                file.upgrade()
        else:
            file.path.touch()
            file.lay_out()
        yield file.path


# Each of these deletes the bad rows of one sort, and takes what it can from the backup, which is `source`.


def _mend_notes(sqlite: sqlite3.Connection, salvaged: Salvaged) -> None:
    sqlite.executemany("DELETE FROM about WHERE key = ?", [(key,) for key in bad_notes(sqlite)])
    try:
        models_of(sqlite)
    except BadRow:
        if not sqlite.execute("REPLACE INTO about SELECT * FROM source.about WHERE key = 'system'").rowcount:
            raise CampaignError("Too little of that campaign can be read to salvage it.") from None


def _mend_records(sqlite: sqlite3.Connection, salvaged: Salvaged) -> None:
    take = "INSERT OR IGNORE INTO records SELECT * FROM source.records"
    for key in bad_records(sqlite, models_of(sqlite)):
        (checksum,) = sqlite.execute("SELECT checksum FROM records WHERE (kind, id) = (?, ?)", key).fetchone()
        sqlite.execute("DELETE FROM records WHERE (kind, id) = (?, ?)", key)
        # The checksum finds it where the id itself is what was garbled.
        taken = sqlite.execute(f"{take} WHERE (kind, id) = (?, ?) OR checksum = ?", (*key, checksum)).rowcount
        (salvaged.restored if taken else salvaged.lost)["record"] += 1
    if "records" in salvaged.torn:
        salvaged.restored["record"] += sqlite.execute(take).rowcount


def _mend_battles(sqlite: sqlite3.Connection, salvaged: Salvaged) -> None:
    bad = bad_battles(sqlite, models_of(sqlite))
    sqlite.executemany("DELETE FROM battles WHERE id = ?", [(battle,) for battle in bad])
    for table in tables.OF_A_BATTLE:
        sqlite.execute(f"DELETE FROM {table} WHERE battle NOT IN (SELECT id FROM battles)")
    absent = [battle for (battle,) in sqlite.execute("SELECT id FROM source.battles EXCEPT SELECT id FROM battles")]
    wanted = [battle for battle in absent if battle in bad or "battles" in salvaged.torn]
    for battle in wanted:
        sqlite.execute("INSERT INTO battles SELECT * FROM source.battles WHERE id = ?", (battle,))
        for table in tables.OF_A_BATTLE:
            sqlite.execute(f"INSERT INTO {table} SELECT * FROM source.{table} WHERE battle = ?", (battle,))
    salvaged.restored["battle"] += len(wanted)
    salvaged.lost["battle"] += len(set(bad).difference(wanted))


def _mend_pictures(sqlite: sqlite3.Connection, salvaged: Salvaged) -> None:
    actual = "picture_checksum(CAST(data AS BLOB))"
    sqlite.execute(f"INSERT OR IGNORE INTO picture_checksums SELECT id, {actual} FROM pictures")
    if salvaged.torn & {"pictures", "picture_checksums"}:
        sqlite.execute("INSERT OR IGNORE INTO picture_checksums SELECT * FROM source.picture_checksums")
    sqlite.execute(f"DELETE FROM pictures WHERE (id, {actual}) NOT IN (SELECT * FROM picture_checksums)")
    take = "INSERT OR IGNORE INTO pictures SELECT * FROM source.pictures WHERE id IN (SELECT id FROM picture_checksums)"
    salvaged.restored["picture"] += sqlite.execute(take).rowcount
    salvaged.lost["picture"] += unlist_missing_pictures(sqlite)
    sqlite.execute(f"REPLACE INTO picture_checksums SELECT id, {actual} FROM pictures")


def _drop_broken_references(campaign: Campaign) -> int:
    """Returns how many records could not stand without a lost one, such as a creature without its species."""
    dropped = 0
    while gone := {
        key: None for each in campaign for key in references(each) if key[1] not in campaign.of_kind(key[0])
    }:
        mended = [(record, remapped(record, gone)) for record in campaign]
        fallen = [record for record, now in mended if now is None]
        campaign.apply(Edit("Salvage", [now for record, now in mended if now and now != record], fallen))
        dropped += len(fallen)
    return dropped
