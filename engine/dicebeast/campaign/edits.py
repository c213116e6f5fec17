"""A change to a campaign's records: all of it happens, and is undone, or none of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from dicebeast.content.fields import Record


@dataclass(frozen=True)
class Edit:
    """One undoable change to a campaign, for `Campaign.apply`: records to put, and records to delete."""

    label: str  # finishes the menu's "Undo …": "Rename Mosslet"
    put: Sequence[Record] = ()  # added, or in place of the record with the same id
    delete: Sequence[Record] = ()
    pictures: Mapping[str, bytes] = field(default_factory=dict)  # by picture_id
    back_up_first: bool = False  # for an import
    notes: Mapping[str, str] = field(default_factory=dict)  # the campaign's notes that change with it
    joins_last: bool = False  # one undo takes it back with the edit before, if that has the same label

    def followed_by(self, later: "Edit") -> "Edit":
        """One edit that does this and then the later one."""
        touched = {(record.kind, record.id) for record in (*later.put, *later.delete)}
        put, delete = ([r for r in records if (r.kind, r.id) not in touched] for records in (self.put, self.delete))
        pictures, notes = {**self.pictures, **later.pictures}, {**self.notes, **later.notes}
        return Edit(self.label, [*put, *later.put], [*delete, *later.delete], pictures, notes=notes)

    @property
    def kinds(self) -> set[str]:
        return {record.kind for record in (*self.put, *self.delete)}
