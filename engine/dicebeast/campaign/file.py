"""The campaign file on disk. It is opened afresh for each use, so a file that has been swapped is always noticed."""

import os
import sqlite3
import stat
import uuid
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from dicebeast.campaign import faults, migrations, tables
from dicebeast.campaign.checking import bad_notes, check_everything
from dicebeast.campaign.connections import attached, column_names, connect, table_names
from dicebeast.campaign.faults import CannotOpen, Damaged, FileLost, explaining
from dicebeast.campaign.lock import lock
from dicebeast.errors import CampaignError

# The key in `about` of a random word that changes with every commit.
REVISION = "revision of this file"

Statement = tuple[str, Sequence[Any]]  # SQL, and one set of parameters for each time that it runs
Progress = Callable[[int, int], None]  # is told how much is done, and of how much


class CampaignFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._place = path.absolute()  # a program may change its working folder

    @contextmanager
    def _connected(self, checking: bool = False) -> Iterator[sqlite3.Connection]:
        with explaining(self.path, checking), closing(connect(self._place)) as sqlite:
            yield sqlite

    def size(self) -> int:
        with explaining(self.path):
            return self._place.stat().st_size

    def check_writable(self) -> None:
        path = self._place
        # The folder must take SQLite's journal.
        if not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
            raise faults.read_only(self.path)

    def lay_out(self) -> None:
        with self._connected() as sqlite:
            migrations.lay_out(sqlite)

    def version(self) -> int:
        """The file's format version. Refuses anything but a campaign that this Dicebeast can read."""
        with self._connected(checking=True) as sqlite:
            # Without this, SQLite will not read even the header of a file that was cut short.
            sqlite.execute("PRAGMA writable_schema = ON")
            (owner,) = sqlite.execute("PRAGMA application_id").fetchone()
            (version,) = sqlite.execute("PRAGMA user_version").fetchone()
        if not self.size():
            raise Damaged(self.path)
        if owner != tables.APPLICATION_ID:
            raise faults.not_a_campaign(self.path, "another program's database")
        if version > tables.FORMAT_VERSION:
            raise CampaignError(f"“{self.path.name}” was saved by a newer Dicebeast; update to open it.")
        if version < 1:
            raise Damaged(self.path)
        return int(version)

    def copy_into(self, sqlite: sqlite3.Connection, leaving_out: Collection[str] = ()) -> None:
        """Fills the empty tables of a database of the same format, once SQLite has found the file's own sound."""
        with explaining(self.path, checking=True), attached(sqlite, self._place):
            wanted = [table for table in table_names(sqlite) if table not in leaving_out]
            # The whole file, unless that would read the large tables that are being left out.
            for scope in [f"({table})" for table in wanted] if leaving_out else [""]:
                if sqlite.execute(f"PRAGMA source.quick_check{scope}").fetchall() != [("ok",)]:
                    raise Damaged(self.path)
            for table in wanted:
                sqlite.execute(f"DELETE FROM main.{table}")  # SQLite writes in `sqlite_sequence` by itself
                columns = ", ".join(column_names(sqlite, table))
                sqlite.execute(f"INSERT INTO main.{table} SELECT {columns} FROM source.{table} ORDER BY rowid")

    def copy_to(self, copy: Path) -> None:
        """Copies the whole file, in the format that it has now."""
        with new_file(copy, self.path) as partial, self._connected(checking=True) as sqlite:
            sqlite.execute("VACUUM INTO ?", (str(partial),))

    def upgrade(self, progress: Progress | None = None) -> None:
        with self._connected(checking=True) as sqlite:
            # Each battle is converted, and later checked.
            done, (total,) = count(1), sqlite.execute("SELECT 2 * count(*) FROM battles").fetchone()

            def after_battle() -> None:
                if progress:
                    progress(next(done), total)

            migrations.upgrade(sqlite, lambda sqlite: check_everything(sqlite, after_battle), after_battle)

    def notes(self) -> dict[str, str]:
        with self._connected(checking=True) as sqlite:
            if bad_notes(sqlite):
                raise Damaged(self.path)
            return dict(sqlite.execute("SELECT key, value FROM about"))

    def compact(self) -> None:
        """Gives back the room that an upgrade freed. If the disk has no room for that, the next opening tries again."""
        with suppress(CampaignError), self._connected() as sqlite:
            if sqlite.execute("PRAGMA auto_vacuum").fetchone() != (1,):
                sqlite.execute("PRAGMA auto_vacuum = FULL")
                sqlite.execute("VACUUM")

    def picture(self, picture: str) -> bytes | None:
        """A picture's bytes, or None if they cannot be read from this file."""
        with suppress(CampaignError), self._connected() as sqlite:
            return picture_in(sqlite, picture)
        return None

    def write(self, revision: str | None, statements: Sequence[Statement]) -> None:
        """Runs the statements in one transaction. Raises FileLost unless the file is at that revision."""
        try:
            if not self._place.is_file():
                raise FileLost(self.path)
            with self._connected() as sqlite, sqlite:
                sqlite.execute("BEGIN IMMEDIATE" if statements else "BEGIN")
                if not column_names(sqlite, "about") or revision_of(sqlite) != revision:
                    raise FileLost(self.path)
                for sql, parameters in statements:
                    sqlite.executemany(sql, parameters)
        except Damaged as error:
            raise FileLost(self.path, "was damaged while it was open") from error
        except CannotOpen as error:
            raise FileLost(self.path) from error
        except OSError as error:
            raise FileLost(self.path, "can no longer be reached") from error


def revision_of(sqlite: sqlite3.Connection) -> str | None:
    revision: str | None = sqlite.execute("SELECT max(value) FROM about WHERE key = ?", (REVISION,)).fetchone()[0]
    return revision


def picture_in(sqlite: sqlite3.Connection, picture: str) -> bytes | None:
    row = sqlite.execute("SELECT CAST(data AS BLOB) FROM pictures WHERE id = ?", (picture,)).fetchone()
    return row[0] if row else None


@contextmanager
def new_file(path: Path, source: Path) -> Iterator[Path]:
    """Gives a place to build a campaign, which is checked before it is named, so it never spoils a good file."""
    partial = path.absolute().with_name(f"{uuid.uuid4().hex[:12]}.partial")
    with ExitStack() as cleanup, explaining(path):
        if path.exists():
            cleanup.enter_context(closing(lock(path)))
        cleanup.callback(partial.unlink, missing_ok=True)
        yield partial
        with explaining(source, checking=True), closing(connect(partial)) as sqlite:
            if sqlite.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
                raise Damaged(source)
        with partial.open("rb+") as written:
            os.fsync(written.fileno())
        partial.replace(path)
