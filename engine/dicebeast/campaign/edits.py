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

    @property
    def kinds(self) -> set[str]:
        return {record.kind for record in (*self.put, *self.delete)}
