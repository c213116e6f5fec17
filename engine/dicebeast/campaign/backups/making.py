"""Makes backups. Nothing that is damaged becomes one."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from dicebeast.campaign import tables
from dicebeast.campaign.backups.backup import COUNTS, MANIFEST_SUFFIX, Backup, Manifest, backups_in, folder_for
from dicebeast.campaign.backups.parts import Parts, Row, dump_rows, parts_in
from dicebeast.campaign.backups.thinning import thin_out
from dicebeast.campaign.checking import bad_notes, bad_records, check_listings, check_steps
from dicebeast.campaign.faults import BadRow
from dicebeast.campaign.file import CampaignFile
from dicebeast.errors import CampaignError


def back_up(folder: Path, snapshot: sqlite3.Connection, picture: Callable[[str, str], bytes | None]) -> list[str]:
    """Stores the parts that the folder lacks, then their manifest. Raises BadRow if the snapshot is damaged.

    `picture` finds one by its id and checksum. Returns the ids of those that it could not find.
    """
    parts = parts_in(folder)
    rows = _store_rows(parts, snapshot)
    pictures, missing = {}, []
    for picture_id, checksum in snapshot.execute("SELECT id, checksum FROM picture_checksums").fetchall():
        if not parts.has(checksum):
            if (data := picture(picture_id, checksum)) is None:
                missing.append(picture_id)
                continue
            parts.put(data, compress=False)
        pictures[picture_id] = checksum

    counts = dict(snapshot.execute(COUNTS))
    manifest = Manifest(format=tables.FORMAT_VERSION, counts=counts, rows=rows, pictures=pictures)
    earlier = backups_in(folder)
    if not earlier or earlier[0].manifest() != manifest:
        backup = Backup.new(folder, MANIFEST_SUFFIX)
        unnamed = folder / "partial"
        unnamed.write_text(manifest.model_dump_json(), encoding="utf-8")
        unnamed.replace(backup.path)
        thin_out(backup)
    return missing


def _store_rows(parts: Parts, snapshot: sqlite3.Connection) -> list[str]:
    """A part for each thing that changes by itself: the list of battles, each kind of record, and each battle."""

    def select(table: str, where: str = "true", *parameters: object) -> Iterator[Row]:
        return (
            (table, row) for row in snapshot.execute(f"SELECT * FROM {table} WHERE {where} ORDER BY rowid", parameters)
        )

    def store(rows: list[Row], check: Callable[[], None] | None = None) -> str:
        data = dump_rows(rows)
        if not parts.has(name := parts.name_of(data)):
            if check:
                check()
            parts.put(data)
        return name

    if bad_notes(snapshot) or bad_records(snapshot):
        raise BadRow
    check_listings(snapshot)
    # The sequence comes first, since adding a battle would otherwise begin it.
    names = [store([row for table in ("about", "sqlite_sequence", "battles") for row in select(table)])]
    for (kind,) in snapshot.execute("SELECT DISTINCT kind FROM records").fetchall():
        names.append(store(list(select("records", "kind = ?", kind))))
    for (battle,) in snapshot.execute("SELECT id FROM battles").fetchall():
        rows = [row for table in tables.OF_A_BATTLE for row in select(table, "battle = ?", battle)]
        names.append(store(rows, partial(check_steps, snapshot, battle)))
    return names


@contextmanager
def before_upgrade(file: CampaignFile) -> Iterator[None]:
    """Keeps a whole copy, which the older Dicebeast can still open. It goes again if the upgrade is refused."""
    backup = Backup.new(folder_for(file.path), tables.SUFFIX)
    file.copy_to(backup.path)
    try:
        yield
    except CampaignError:
        backup.path.unlink()
        raise
