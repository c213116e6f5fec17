"""One backup: where it is, what it holds, and how it becomes a campaign file again."""

from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from dicebeast.campaign import migrations, tables
from dicebeast.campaign.backups.parts import load_rows, parts_in
from dicebeast.campaign.connections import connect
from dicebeast.campaign.faults import Damaged, explaining
from dicebeast.campaign.file import CampaignFile, new_file
from dicebeast.errors import CampaignError
from dicebeast.folders import data_folder, path_key

MANIFEST_SUFFIX = ".json"
COUNTS = "SELECT kind, count(*) FROM records GROUP BY kind UNION ALL SELECT 'battle', count(*) FROM battles"
_STAMP = "%Y-%m-%d %H.%M.%S.%f"


class Manifest(BaseModel):
    """The list of a backup's parts."""

    model_config = ConfigDict(defer_build=True)

    format: int
    counts: dict[str, int]  # records of each kind, and "battle"
    rows: list[str]  # the parts that hold rows
    pictures: dict[str, str]  # the part of each picture, by its id

    @property
    def parts(self) -> set[str]:
        return {*self.rows, *self.pictures.values()}


class Backup(NamedTuple):
    """One backup. Its path is a manifest, or else a whole copy of a file in an older format."""

    made: datetime
    path: Path

    @classmethod
    def new(cls, folder: Path, suffix: str) -> "Backup":
        folder.mkdir(exist_ok=True)
        made = datetime.now(UTC)
        return cls(made, folder / (made.strftime(_STAMP) + suffix))

    @property
    def campaign(self) -> str:
        return self.path.parent.name.rpartition("-")[0]

    @property
    def is_file(self) -> bool:
        return self.path.suffix == tables.SUFFIX

    def manifest(self) -> Manifest | None:
        """The backup's manifest, or None if the backup is a whole file or the manifest is garbled."""
        with suppress(ValueError):
            return None if self.is_file else Manifest.model_validate_json(self.path.read_bytes())
        return None

    def has_every_part(self) -> bool:
        manifest = self.manifest()
        return bool(manifest and all(map(parts_in(self.path.parent).has, manifest.parts)))

    def contents(self) -> dict[str, int]:
        """How many records of each kind it holds, and how many of "battle"."""
        with explaining(self.path, checking=True):
            if self.is_file:
                with closing(connect(self.path)) as sqlite:
                    return dict(sqlite.execute(COUNTS))
            return self._readable_manifest().counts

    def restore(self, copy: Path) -> int:
        """Makes a campaign file in the backup's own format. Returns how many of its pictures could not be read."""
        try:
            if self.is_file:
                CampaignFile(self.path).copy_to(copy)
                return 0
            with new_file(copy, self.path) as partial:
                return self._assemble(partial)
        except Damaged as error:
            raise CampaignError("That backup is damaged; choose an earlier one.") from error

    def _assemble(self, path: Path) -> int:
        manifest, parts = self._readable_manifest(), parts_in(self.path.parent)
        if manifest.format > tables.FORMAT_VERSION:
            raise CampaignError("That backup was made by a newer Dicebeast; update to restore it.")
        with closing(connect(path, create=True)) as sqlite, sqlite:
            migrations.lay_out(sqlite, manifest.format)
            sqlite.execute("BEGIN")
            for name in manifest.rows:
                if (part := parts.get(name)) is None:
                    raise Damaged(self.path)
                for table, values in load_rows(part):
                    sqlite.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(values))})", values)
            missing = 0
            for picture, name in manifest.pictures.items():
                if (data := parts.get(name)) is None:
                    missing += 1
                else:
                    sqlite.execute("INSERT INTO pictures VALUES (?, ?)", (picture, data))
                    sqlite.execute("INSERT INTO picture_checksums VALUES (?, ?)", (picture, name))
        return missing

    def _readable_manifest(self) -> Manifest:
        if manifest := self.manifest():
            return manifest
        raise Damaged(self.path)


def folder_for(campaign: Path) -> Path:
    """A campaign's folder of backups. It is named by the path, which is known even if the file is unreadable."""
    return data_folder("Backups") / f"{campaign.stem[:60]}-{path_key(campaign)[:8]}"


def backups_of(campaign: Path | None = None) -> list[Backup]:
    """A campaign's backups, newest first. With no campaign, those of every campaign."""
    folders = [folder_for(campaign)] if campaign else data_folder("Backups").glob("*")
    return sorted((backup for folder in folders for backup in backups_in(folder)), reverse=True)


def backups_in(folder: Path) -> list[Backup]:
    """The backups in a folder, newest first."""
    found = []
    for path in folder.glob("*.*"):
        if path.suffix in (tables.SUFFIX, MANIFEST_SUFFIX):
            with suppress(ValueError):
                found.append(Backup(datetime.strptime(path.stem, _STAMP).replace(tzinfo=UTC), path))
    return sorted(found, reverse=True)
