"""One trainer with all that their team needs, for a player to send the GM. docs/team-file.md has the format."""

from collections.abc import Callable
from dataclasses import dataclass

from pydantic import ConfigDict

from dicebeast import limits
from dicebeast.battle.system import System
from dicebeast.campaign.pictures import picture_id
from dicebeast.content.collection import Content, dump_records
from dicebeast.content.fields import Named, without_notes
from dicebeast.content.records import Species, Trainer, TypeChart
from dicebeast.content.references import pictures
from dicebeast.exchange.bundles import Bundle, BundleReader, reachable
from dicebeast.exchange.chart import Types
from dicebeast.exchange.differences import has_another_picture, kept_versions, with_pictures
from dicebeast.exchange.files import megabytes
from dicebeast.exchange.merge import Merge
from dicebeast.exchange.overwrites import overwritten
from dicebeast.exchange.pictures import pixels
from dicebeast.exchange.preview import Clash, ExchangeError, Preview, Progress, no_progress
from dicebeast.exchange.teams import team_warnings

SUFFIX = ".dicebeast-team"
VERSION = 2
_KINDS = ("trainer", "creature", "species", "move", "ability", "item", "condition", "chart")


class _Document(Bundle):
    """A team file's JSON."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
    pictures: dict[str, bytes]


_READER = BundleReader("team", VERSION, _KINDS, _Document)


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
    records = [record if notes else without_notes(record) for record in team_records(content, _as_sent(trainer))]
    document = _Document(
        format="dicebeast-team",
        version=VERSION,
        rules=system.id,
        records=dump_records([*records, content.one(TypeChart)]),
        pictures={name: data for record in records for name in pictures(record) if (data := picture(name))},
    )
    data = document.model_dump_json(indent=1).encode()
    if len(data) > limits.IMPORT_BYTES:
        raise ExchangeError(f"The pictures make a file over {megabytes(limits.IMPORT_BYTES)}. Use smaller ones.")
    return data


def read_team_file(system: System, data: bytes) -> TeamFile:
    document, content = _READER.read(system, data)
    trainers = [_as_sent(trainer) for trainer in content.all(Trainer)]
    if len(trainers) != 1:
        raise _READER.damaged(system.glossary.say("it does not hold exactly one trainer"))
    team = trainers[0].party + trainers[0].box
    if len(set(team)) < len(team):
        raise _READER.damaged(system.glossary.say("its list of creatures is muddled"))
    cries = {species.cry for species in content.all(Species)}
    for name, file in document.pictures.items():
        (_check_cry if name in cries else _check_picture)(name, file)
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
    merge = Merge(content, team.content, clash, team_clash)
    differences = merge.differences()
    # A team that is otherwise unchanged may be sent again for its pictures.
    pictured = [each.sent for each in differences if has_another_picture(each)]
    preview.entries = with_pictures(merge.entries([team.trainer, *pictured], progress), differences)
    preview.entries.sort(key=lambda entry: _KINDS.index(entry.record.kind))
    used = {name for record in preview.ready for name in pictures(record)}
    preview.pictures = {name: data for name, data in team.pictures.items() if name in used}
    preview.warnings = overwritten(content, team.trainer, preview.entries)
    preview.warnings += team_warnings(system, content, preview.ready)
    preview.warnings += kept_versions(preview.entries[1:], differences)
    Types(system, content).add_missing(preview, team.content.one(TypeChart))
    return preview


def _check_cry(name: str, data: bytes) -> None:
    if name != picture_id(data) or len(data) > limits.SOUND_BYTES:
        raise _READER.damaged("one of its cries is not what it should be")


def _as_sent(trainer: Trainer) -> Trainer:
    """The trainer as a team file holds them: a player's, unless they were marked as the GM's."""
    return trainer.changed(role=trainer.role or "player", absent=False)


def _check_picture(name: str, data: bytes) -> None:
    if len(data) > limits.PICTURE_BYTES:
        raise ExchangeError(f"That file has a picture over the limit of {megabytes(limits.PICTURE_BYTES)}.")
    if name != picture_id(data) or (size := pixels(data)) is None:
        raise _READER.damaged("one of its pictures is not what it should be")
    if size > limits.PICTURE_PIXELS:
        most = limits.PICTURE_PIXELS // 10**6
        raise ExchangeError(f"That file has a picture over the limit of {most} megapixels.")


def team_records(content: Content, trainer: Trainer) -> list[Named]:
    """The trainer and all that can be reached from them."""
    return reachable(content, [trainer])
