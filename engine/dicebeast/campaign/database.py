"""The database of an open campaign: a private working copy, whose every change is written to the file first.

A sync tool may replace or delete the file at any moment. The working copy then still has all the work.
"""

import logging
import os
import sqlite3
import threading
import weakref
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, event

from dicebeast.campaign import backups, migrations, rows, tables
from dicebeast.campaign.checking import bad_notes, bad_records, check_everything
from dicebeast.campaign.connections import connect, engine_for
from dicebeast.campaign.faults import CannotOpen, CannotSave, Damaged, explaining, read_only
from dicebeast.campaign.file import REVISION, CampaignFile, Progress, Statement, new_file, picture_in, revision_of
from dicebeast.campaign.lock import lock
from dicebeast.campaign.pictures import unlist_missing_pictures
from dicebeast.errors import CampaignError
from dicebeast.folders import data_folder, path_key, same_file

# Copying the pictures of a larger file would keep the GM waiting. They are read from it, or else from its backups.
COPIED_WHOLE = 32_000_000
# Nor need the window wait while a file larger than this is copied and checked.
LOADED_AT_ONCE = 8_000_000


class Database:
    """A campaign's working copy and its file. Any thread may use it, one at a time; a backup blocks no other."""

    def __init__(
        self,
        path: Path,
        read_only: bool = False,
        records_only: bool = False,
        in_background: bool = False,
        progress: Progress | None = None,
    ) -> None:
        """Read-only, it takes no lock and even a migration leaves the file alone. See `Campaign.open` for the rest."""
        self.path = path
        self.read_only = read_only
        self.behind = False  # the file lacks the latest change
        self._file = CampaignFile(path)
        self._backups = backups.folder_for(path)
        self._in_use, self._backing_up = threading.RLock(), threading.Lock()
        self._statements: list[Statement] = []  # the writes of the transaction under way
        self._out_of_step: CampaignError | None = None
        self._loading: Future[None] | None = None
        with ExitStack() as opened, explaining(path, checking=True):
            if read_only:
                self._sqlite = opened.enter_context(closing(connect()))
            else:
                self._file.check_writable()
                opened.enter_context(closing(lock(path)))
                self._bring_file_up_to_date(progress)
                self._working_copy = data_folder("Open") / path_key(path)
                self._sqlite = opened.enter_context(_working_copy(self._working_copy))
            self._engine = engine_for(self._sqlite)
            event.listen(self._engine, "before_cursor_execute", self._note_statement)
            if in_background and not read_only and self._file.size() > LOADED_AT_ONCE:
                self._first_notes = self._file.notes()
                self.revision = self._opened_at = self._first_notes.get(REVISION)
                loader = ThreadPoolExecutor(1, "loading")
                self._loading = loader.submit(self._load_in_background)
                loader.shutdown(wait=False)
            else:
                self._load(records_only)
                self.revision = self._opened_at = revision_of(self._sqlite)
            self._release = weakref.finalize(self, opened.pop_all().close)

    def _bring_file_up_to_date(self, progress: Progress | None) -> None:
        if self._file.version() < tables.FORMAT_VERSION:
            with backups.before_upgrade(self._file):
                self._file.upgrade(progress)
        self._file.compact()

    def _load(self, records_only: bool) -> None:
        version = self._file.version()
        left_out = []
        if records_only:
            left_out = ["battles", *tables.OF_A_BATTLE, "pictures", "picture_checksums"]
        elif version == tables.FORMAT_VERSION and self._file.size() > COPIED_WHOLE:
            left_out = ["pictures"]
        migrations.lay_out(self._sqlite, version)
        self._file.copy_into(self._sqlite, left_out)
        if version < tables.FORMAT_VERSION:
            migrations.upgrade(self._sqlite, check_everything)
        elif bad_notes(self._sqlite) or bad_records(self._sqlite):
            raise Damaged(self.path)
        if not self.read_only:
            # With a write-ahead log, a backup reads one unchanging snapshot while edits go on.
            self._sqlite.execute("PRAGMA journal_mode = WAL")

    def _load_in_background(self) -> None:
        with explaining(self.path, checking=True):
            self._load(records_only=False)
            if revision_of(self._sqlite) != self.revision:
                raise CannotOpen(self.path, f"“{self.path.name}” changed while it was being opened; open it again.")

    def _wait_until_loaded(self) -> None:
        """Raises whatever was found wrong with the file."""
        if self._loading:
            self._loading.result()

    @property
    def loading(self) -> bool:
        """Whether it is still being copied in the background, so that reading it would wait."""
        return bool(self._loading and not self._loading.done())

    @property
    def failed_to_load(self) -> bool:
        """Whether loading in the background has failed. Nothing can then be read or written."""
        return bool(self._loading and self._loading.done() and self._loading.exception())

    @contextmanager
    def _using(self) -> Iterator[None]:
        self._wait_until_loaded()
        with self._in_use, explaining(self.path):
            if not self._release.alive:
                raise CampaignError(f"“{self.path.name}” has been closed; open it again to use it.")
            yield

    # Reading and writing

    def note(self, key: str) -> str:
        """A value of the table `about`, which need not wait for the working copy."""
        if self.loading or self.failed_to_load:
            return self._first_notes.get(key, "")
        with self._using():
            (value,) = self._sqlite.execute("SELECT max(value) FROM about WHERE key = ?", (key,)).fetchone()
            return value or ""

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """A transaction whose writes reach both the file and the working copy, or neither."""
        with self._using(), self._engine.connect() as connection:
            try:
                yield connection
                if self._statements:
                    self._commit(connection)
            except BaseException:
                self.behind = self.behind or bool(self._statements)
                raise
            finally:
                self._statements = []

    def _note_statement(self, _: object, __: object, sql: str, parameters: Any, ___: object, many: bool) -> None:
        if sql.startswith(("INSERT", "UPDATE", "DELETE")):
            self._statements.append((sql, parameters if many else [parameters]))

    def _commit(self, connection: Connection) -> None:
        if self.read_only:
            raise read_only(self.path)
        if self._out_of_step:
            raise self._out_of_step
        revision = os.urandom(8).hex()
        connection.execute(tables.SET_NOTE, rows.about_row(REVISION, revision))
        self._file.write(self.revision, self._statements)
        self.revision = revision
        # Until the working copy has the change as well, another must not be built on it.
        self._out_of_step = CannotSave(self.path, "is saved, but the disk is full", "make room and open it again")
        connection.commit()
        self._out_of_step, self.behind = None, False

    def check_file(self) -> None:
        """Raises FileLost if the file no longer holds this campaign."""
        with self._using():
            try:
                self._file.write(self.revision, ())
            except CannotSave:
                self.behind = True
                raise

    def picture(self, picture: str) -> bytes | None:
        """A picture's bytes, or None if the campaign has no such picture or no undamaged copy of it is left."""
        with self._using():
            row = self._sqlite.execute("SELECT checksum FROM picture_checksums WHERE id = ?", (picture,)).fetchone()
            return self._find_picture(self._sqlite, picture, row[0]) if row else None

    def _find_picture(self, working_copy: sqlite3.Connection, picture: str, checksum: str) -> bytes | None:
        data = picture_in(working_copy, picture)
        if data is None:
            data = self._file.picture(picture)
        sound = data is not None and rows.picture_checksum(data) == checksum
        return data if sound else backups.parts_in(self._backups).get(checksum)

    # Copies

    def save_copy(self, copy: Path) -> int:
        """Works even if the file is gone. Returns how many pictures could be found nowhere, and were left out."""
        with self._using():
            if same_file(copy, self.path):
                raise CampaignError(f"“{copy.name}” is the campaign itself; give the copy another name.")
            with new_file(copy, self.path) as partial:
                self._sqlite.execute("VACUUM INTO ?", (str(partial),))
                with closing(connect(partial)) as target, target:
                    target.execute("BEGIN")
                    target.execute("DELETE FROM pictures")
                    for picture, checksum in target.execute("SELECT id, checksum FROM picture_checksums").fetchall():
                        if (data := self._find_picture(self._sqlite, picture, checksum)) is not None:
                            target.execute("INSERT INTO pictures VALUES (?, ?)", (picture, data))
                    return unlist_missing_pictures(target)

    def back_up(self) -> None:
        """Backs up the working copy as it is now, unless the newest backup is the same. Raises Damaged if it is."""
        if self.read_only:
            raise read_only(self.path)
        self._wait_until_loaded()
        with self._backing_up, explaining(self.path), closing(connect(self._working_copy)) as snapshot:
            snapshot.execute("BEGIN")
            missing = backups.back_up(self._backups, snapshot, lambda *key: self._find_picture(snapshot, *key))
        # One that was deleted while the backup ran is no loss.
        with self._using():
            listed = {picture for (picture,) in self._sqlite.execute("SELECT id FROM picture_checksums")}
        if any(self.picture(picture) is None for picture in listed.intersection(missing)):
            self.check_file()
            raise Damaged(self.path)

    def close(self) -> None:
        """Closes the database. If the file lacks some of the work, that is backed up first."""
        if self._loading:
            wait([self._loading])
        try:
            if self._release.alive and self.revision != self._opened_at:
                self._rescue_if_lost()
        finally:
            with self._backing_up, self._in_use:
                self._release()

    def _rescue_if_lost(self) -> None:
        try:
            self.check_file()
        except CampaignError as error:
            log = logging.getLogger(__name__)
            try:
                self.back_up()
                log.warning("%s Its latest state is in %s.", error, self._backups)
            except CampaignError as failure:
                log.error("%s The last backup failed: %s", error, failure)


@contextmanager
def _working_copy(path: Path) -> Iterator[sqlite3.Connection]:
    """A database that lasts until the campaign is closed. One left by a crash is deleted: the file has it all."""

    def delete() -> None:
        for suffix in ("", "-wal", "-shm"):
            Path(f"{path}{suffix}").unlink(missing_ok=True)

    delete()
    try:
        with closing(connect(path, create=True)) as sqlite:
            sqlite.execute("PRAGMA synchronous = OFF")
            yield sqlite
    finally:
        with suppress(OSError):  # on Windows, a virus scanner may still hold it
            delete()
