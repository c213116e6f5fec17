"""Building blocks of records. Editors read these annotations to choose a control for each field."""

import uuid
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, ClassVar, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from dicebeast import limits


@dataclass(frozen=True)
class Ref:
    """Marks a string as the id of another record. The empty string refers to nothing."""

    kind: str
    built_in: tuple[str, ...] = ()  # ids that need no record, so that nothing depends on their being stored


@dataclass(frozen=True)
class NameOf:
    """Marks a string as the name of another record or, where there is no such record, as only a note."""

    kind: str


@dataclass(frozen=True)
class Hint:
    """Marks a field for special handling: "type", "picture", "prose", "stat" or "hidden".

    For lasting effects: "rules" (a list of them), "formula" and "tag" (free text that others match). A field that is
    "appended" comes last in an exported table, after the columns that 0.1.0 wrote.

    For the editors alone: "inverse" (less is more, so it has no bar), "stepped" (changed with its sheet's + and −),
    "all" (its highest value stands for all) and "ruling" (a house rule whose default is not the author's).
    """

    word: str


Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.NAME_LENGTH)]
Line = Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.LINE_LENGTH)]
Prose = Annotated[str, StringConstraints(max_length=limits.NOTES_LENGTH), Hint("prose")]
TypeName = Annotated[Name, Hint("type")]
PictureId = Annotated[str, Hint("picture")]
SoundId = Annotated[str, Hint("picture"), Hint("hidden")]  # a sound file is stored just as a picture is
SpeciesId = Annotated[str, Ref("species")]
MoveId = Annotated[str, Ref("move")]
ItemId = Annotated[str, Ref("item")]
CreatureId = Annotated[str, Ref("creature")]
TrainerId = Annotated[str, Ref("trainer")]
Count = Annotated[int, Field(ge=0, le=limits.STAT)]


def new_id() -> str:
    return uuid.uuid4().hex


class Sheet(BaseModel):
    """The base of all records and their parts. It is validated and immutable, so it can be shared uncopied."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def changed(self, **fields: object) -> Self:
        """A validated copy with other values in these fields."""
        return self.model_validate({**dict(self), **fields})

    def stands_with(self, changes: Mapping[str, object]) -> bool:
        """Whether the sheet is still of use after these changes, which drop references to deleted records.

        A field that held one such id is given as "" in `changes`.
        """
        return all(value or not type(self).model_fields[name].is_required() for name, value in changes.items())


class Record(Sheet):
    """A sheet that is stored on its own, under its `kind` and `id`."""

    kind: ClassVar[str]
    id: Annotated[str, Hint("hidden")] = Field(default_factory=new_id, min_length=1, max_length=200)


class Named(Record):
    """A record with a name and the GM's notes."""

    name: Name = Field(title="Name", description="As shown in lists and in battle.")
    notes: Prose = Field("", title="GM's notes", description="Never shown to the audience.")


R = TypeVar("R", bound=Record)


def without_notes(record: R) -> R:
    """The record as anyone but the GM may have it."""
    return record.model_copy(update={"notes": ""}) if isinstance(record, Named) and record.notes else record
