"""One trainer with all that their team needs, for a player to send the GM. docs/team-file.md has the format."""

from codecs import BOM_UTF8
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from dicebeast import limits
from dicebeast.battle.system import System
from dicebeast.campaign.pictures import picture_id
from dicebeast.content.collection import Content, dump_records
from dicebeast.content.fields import Named, Record, without_notes
from dicebeast.content.records import Trainer, TypeChart
from dicebeast.content.references import named_by, pictures, references
from dicebeast.content.shapes import field_errors, names_nothing
from dicebeast.exchange.chart import Types
from dicebeast.exchange.files import megabytes
from dicebeast.exchange.merge import Merge
from dicebeast.exchange.overwrites import overwritten
from dicebeast.exchange.pictures import pixels
from dicebeast.exchange.preview import Clash, ExchangeError, Preview, Progress, no_progress
from dicebeast.exchange.teams import team_warnings
from dicebeast.systems import SYSTEMS
from dicebeast.words import quoted, some

SUFFIX = ".dicebeast-team"
VERSION = 2
_KINDS = ("trainer", "creature", "species", "move", "ability", "item", "condition", "chart")
_DAMAGED = "That team file is damaged: {}. Ask for a fresh copy."


class _Header(BaseModel):
    """The fields that every version of a team file starts with."""

    format: Literal["dicebeast-team"]
    version: int = Field(ge=1)


class _Document(_Header):
    """A team file's JSON."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
    rules: str
    records: dict[str, list[dict[str, Any]]]
    pictures: dict[str, bytes]


@dataclass(frozen=True)
class TeamFile:
    """A team file once it has been read and checked."""

    trainer: Trainer
    content: Content
    pictures: dict[str, bytes]


def write_team_file(
    system: System, content: Content, trainer: Trainer, picture: Callable[[str], bytes | None], notes: bool = False
) -> bytes:
    """A trainer's team file. The GM's notes go in only with `notes`."""
    records = [record if notes else without_notes(record) for record in team_records(content, trainer)]
    document = _Document(
        format="dicebeast-team",
        version=VERSION,
        rules=system.id,
        records=dump_records([*records, content.one(TypeChart)]),
        pictures={name: data for record in records for name in pictures(record) if (data := picture(name))},
    )
    data = document.model_dump_json(indent=1).encode()
    if len(data) > limits.IMPORT_BYTES:
        raise ExchangeError(
            f"This team's pictures make a file over {megabytes(limits.IMPORT_BYTES)}. Use smaller ones."
        )
    return data


def read_team_file(system: System, data: bytes) -> TeamFile:
    text = data.removeprefix(BOM_UTF8)  # which Notepad may add
    try:
        if _Header.model_validate_json(text).version > VERSION:
            raise ExchangeError("That team file was saved by a newer Dicebeast. Update to import it.")
        document = _Document.model_validate_json(text)
    except ValidationError as error:
        raise ExchangeError("That is not a Dicebeast team file, or it is cut short or damaged.") from error
    if document.rules != system.id:
        rules = SYSTEMS[document.rules].name if document.rules in SYSTEMS else quoted(document.rules)
        raise ExchangeError(f"That team was built for {rules}, and this campaign plays {system.name}.")
    if sum(map(len, document.records.values())) > limits.TABLE_ROWS:
        raise ExchangeError(f"That team file has more than the limit of {limits.TABLE_ROWS:,} sheets.")
    content = Content(_record(system, kind, fields) for kind, sheets in document.records.items() for fields in sheets)
    trainers = content.all(Trainer)
    if len(trainers) != 1:
        raise ExchangeError(_DAMAGED.format("it does not hold exactly one trainer"))
    team = trainers[0].party + trainers[0].box
    if len(set(team)) < len(team):
        raise ExchangeError(_DAMAGED.format("its list of creatures is muddled"))
    for name, picture in document.pictures.items():
        _check_picture(name, picture)
    needed = Content([*team_records(content, trainers[0]), content.one(TypeChart)])
    return TeamFile(trainers[0], needed, document.pictures)


def preview_team_file(
    system: System,
    content: Content,
    team: TeamFile,
    clash: Clash = "skip",
    team_clash: Clash = "keep both",
    progress: Progress = no_progress,
) -> Preview:
    """What importing a team file would do. `team_clash` is for the trainer, and `clash` for the rest."""
    preview = Preview(f"Import {team.trainer.name}")
    preview.entries = Merge(content, team.content, clash, team_clash).entries([team.trainer], progress)
    preview.entries.sort(key=lambda entry: _KINDS.index(entry.record.kind))
    used = {name for record in preview.ready for name in pictures(record)}
    preview.pictures = {name: data for name, data in team.pictures.items() if name in used}
    preview.warnings = overwritten(content, team.trainer, preview.entries)
    preview.warnings += team_warnings(system, content, preview.ready)
    differing = [entry.record.name for entry in preview.entries[1:] if entry.status == "skip"]
    if differing:
        preview.warnings.append(f"The file has its own version of {some(differing)}; the campaign's is used.")
    Types(system, content).add_missing(preview, team.content.one(TypeChart))
    return preview


def _check_picture(name: str, data: bytes) -> None:
    if len(data) > limits.PICTURE_BYTES:
        raise ExchangeError(f"That team file has a picture over the limit of {megabytes(limits.PICTURE_BYTES)}.")
    if name != picture_id(data) or (size := pixels(data)) is None:
        raise ExchangeError(_DAMAGED.format("one of its pictures is not what it should be"))
    if size > limits.PICTURE_PIXELS:
        most = limits.PICTURE_PIXELS // 10**6
        raise ExchangeError(f"That team file has a picture over the limit of {most} megapixels.")


def _record(system: System, kind: str, fields: dict[str, Any]) -> Record:
    if kind not in _KINDS or kind not in system.models:
        raise ExchangeError(_DAMAGED.format("it holds something that is no part of a team"))
    model = system.models[kind]
    try:
        record = model.model_validate(fields)
    except ValidationError as error:
        name = quoted(str(fields["name"])) if fields.get("name") else f"a nameless {kind}"
        raise ExchangeError(
            f"That team file cannot be used because of {name}: {field_errors(model, error)[0]}"
        ) from error
    if names_nothing(record):
        raise ExchangeError(_DAMAGED.format(f"a {kind} in it has an empty entry"))
    return record


def team_records(content: Content, trainer: Trainer) -> list[Named]:
    """The trainer and all that can be reached from them."""
    records: list[Named] = [trainer]
    seen = {(trainer.kind, trainer.id)}
    for record in records:
        for kind, record_id in references(record) + named_by(content, record):
            if (kind, record_id) not in seen:
                seen.add((kind, record_id))
                other = content.of_kind(kind).get(record_id)
                if not isinstance(other, Named):
                    raise ExchangeError(f"{quoted(record.name)} needs a {kind} that is missing.")
                records.append(other)
    return records
