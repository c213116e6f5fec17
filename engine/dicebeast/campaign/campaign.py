"""An open campaign: its records, pictures and battles."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import Self

from sqlalchemy import Connection, bindparam, delete, literal_column, select
from sqlalchemy.dialects.sqlite import insert

from dicebeast.battle.system import System
from dicebeast.campaign import rows, tables
from dicebeast.campaign.battles import Battles
from dicebeast.campaign.converting import in_system_models
from dicebeast.campaign.database import Database
from dicebeast.campaign.edits import Edit
from dicebeast.campaign.faults import CannotOpen, Damaged
from dicebeast.campaign.file import CampaignFile, Progress
from dicebeast.campaign.pictures import add_pictures, drop_pictures, pictures_of
from dicebeast.campaign.stored_records import StoredRecords
from dicebeast.content.collection import Content
from dicebeast.content.editions import EDITION, OFFERED, given_note
from dicebeast.content.fields import Record
from dicebeast.content.heroes import with_heroes_following
from dicebeast.content.library import load_library
from dicebeast.content.nicknames import with_names_following
from dicebeast.content.records import Options
from dicebeast.errors import CampaignError
from dicebeast.systems import load_system


class Campaign(Content):
    """A campaign file, open: its records, pictures and battles. Get one from `create` or `open`.

    Each record is read when it is first asked for. Every change is committed as it is made.
    """

    def __init__(self, database: Database) -> None:
        super().__init__()
        self.database = database
        if not self.note("system"):
            raise Damaged(database.path)
        self.system = load_system(self.note("system"))
        self.battles = Battles(database, self.system, self)
        self.revision = 0  # counts edits, undos and redos, so that what is made from the records can be kept
        self._undo: list[Edit] = []
        self._redo: list[Edit] = []

    @classmethod
    def create(cls, path: Path, system: System, options: Options | None = None, library: str = "starter") -> Self:
        """Makes a new campaign file and opens it. Never overwrites a file."""
        notes = {"system": system.id, "library": library, given_note(library): str(EDITION), OFFERED: str(EDITION)}
        edit = Edit("New campaign", [*load_library(system, library), options or system.options("table")], notes=notes)
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            raise CampaignError(f"“{path.name}” exists already; choose another name.") from None
        except OSError as error:
            raise CampaignError(f"“{path}” could not be made: {error.strerror}.") from error
        with ExitStack() as unless_made:
            unless_made.callback(path.unlink)
            CampaignFile(path).lay_out()
            database = unless_made.enter_context(closing(Database(path)))
            with database.transaction() as connection:
                _write(connection, edit)
            unless_made.pop_all()
        campaign = cls(database)
        for kind in system.models.keys() - {Options.kind}:  # this spares reading the library back
            campaign._hold(kind, {record.id: record for record in edit.put if record.kind == kind})
        return campaign

    @classmethod
    def open(
        cls,
        path: Path,
        read_only: bool = False,
        *,
        records_only: bool = False,
        in_background: bool = False,
        progress: Progress | None = None,
    ) -> Self:
        """One writer at a time. Any number may read, even while it is open in the window.

        `records_only` is read-only and leaves out the battles and pictures, which is quicker for a large file.
        With `in_background`, a large file is copied and checked in a thread. Every read and change waits for that,
        and raises any fault that it found. `progress` follows the update of a file in an older format.
        """
        try:
            found = path.is_file()
        except OSError as error:
            raise CannotOpen(path, f"“{path}” could not be read: {error.strerror}.") from error
        if not found:
            raise CannotOpen(path, f"There is no campaign at “{path}”.")
        database = Database(path, read_only or records_only, records_only, in_background, progress)
        try:
            return cls(database)
        except BaseException:
            database.close()
            raise

    def save_copy(self, copy: Path) -> None:
        """Saves a copy with all the work so far, even if the file has since been moved, replaced or deleted."""
        self.database.save_copy(copy)

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def path(self) -> Path:
        return self.database.path

    @property
    def name(self) -> str:
        return self.path.stem

    # Reading

    def of_kind(self, kind: str) -> Mapping[str, Record]:
        if kind not in self._by_kind and kind in self.system.models:
            records = tables.records.c
            query = select(records.id, records.data).where(records.kind == kind).order_by(literal_column("rowid"))
            with self.database.transaction() as connection:
                stored = {key: str(data) for key, data in connection.execute(query)}
            self._hold(kind, stored)
        return super().of_kind(kind)

    def _hold(self, kind: str, stored: Mapping[str, Record | str]) -> None:
        built_in = {record.id: record for record in self.system.built_in(kind)}
        self._by_kind[kind] = StoredRecords(self.system.models[kind], {**built_in, **stored}, self.path)

    def __iter__(self) -> Iterator[Record]:
        for kind in self.system.models:
            yield from self.of_kind(kind).values()

    def picture(self, picture: str) -> bytes | None:
        return self.database.picture(picture)

    def note(self, key: str) -> str:
        """A small fact about the campaign that is not an edit, such as the battle that was last open."""
        return self.database.note(key)

    def set_note(self, key: str, value: str) -> None:
        if self.note(key) != value:
            with self.database.transaction() as connection:
                _write_notes(connection, {key: value})

    # The one path for edits

    def apply(self, edit: Edit) -> Edit:
        """Saves the edit as one change, or raises DicebeastError and saves none of it.

        Returns it as it was made: in the system's own models, and with the creatures that follow a renamed species.
        """
        edit = replace(edit, put=with_names_following(self, in_system_models(self.system, self, edit.put)))
        if not self.system.has("trainers"):
            edit = replace(edit, put=with_heroes_following(self, edit.put))
        if edit.back_up_first:
            self.database.back_up()
        undoing = self._commit(edit)
        if edit.joins_last and self.undo_label == edit.label:
            undoing = undoing.followed_by(self._undo.pop())
        self._undo.append(undoing)
        self._redo.clear()
        return edit

    def undo(self) -> Edit:
        """Takes back the latest edit, and returns the edit that did so."""
        self._redo.append(self._commit(self._undo[-1]))
        return self._undo.pop()

    def redo(self) -> Edit:
        self._undo.append(self._commit(self._redo[-1]))
        return self._redo.pop()

    @property
    def undo_label(self) -> str | None:
        return self._undo[-1].label if self._undo else None

    @property
    def redo_label(self) -> str | None:
        return self._redo[-1].label if self._redo else None

    def _commit(self, edit: Edit) -> Edit:
        """Returns the edit that undoes it, made from a snapshot of what it replaces."""
        before = [(record, self.of_kind(record.kind).get(record.id)) for record in (*edit.put, *edit.delete)]
        replaced = [old for _, old in before if old]
        let_go = pictures_of(replaced) - pictures_of(edit.put)
        kept_for_undo = {picture: data for picture in let_go if (data := self.picture(picture)) is not None}
        if let_go:
            changed = {(record.kind, record.id) for record in replaced}
            let_go -= pictures_of(record for record in self if (record.kind, record.id) not in changed)
        notes = {key: self.note(key) for key in edit.notes}
        with self.database.transaction() as connection:
            _write(connection, edit)
            drop_pictures(connection, let_go)
        self.revision += 1
        for record in edit.put:
            self._by_kind[record.kind][record.id] = record
        for record in edit.delete:
            self._by_kind[record.kind].pop(record.id, None)
            for built_in in self.system.built_in(record.kind):  # deleting one puts it back as it came
                self._by_kind[record.kind].setdefault(built_in.id, built_in)
        return Edit(edit.label, replaced, [new for new, old in before if not old], kept_for_undo, notes=notes)


def _write(connection: Connection, edit: Edit) -> None:
    records = tables.records
    add_pictures(connection, edit.pictures)
    _write_notes(connection, edit.notes)
    if edit.put:
        new = insert(records).excluded
        upsert = insert(records).on_conflict_do_update(set_={"data": new.data, "checksum": new.checksum})
        connection.execute(upsert, [rows.record_row(record) for record in edit.put])
    if edit.delete:
        removal = delete(records).where(records.c.kind == bindparam("k"), records.c.id == bindparam("i"))
        connection.execute(removal, [{"k": record.kind, "i": record.id} for record in edit.delete])


def _write_notes(connection: Connection, notes: Mapping[str, str]) -> None:
    for key, value in notes.items():
        connection.execute(tables.SET_NOTE, rows.about_row(key, value))
