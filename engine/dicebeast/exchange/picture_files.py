"""The picture files in a folder or a zip, and in the folders inside it."""

import os
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from dicebeast import limits
from dicebeast.exchange.files import megabytes
from dicebeast.exchange.preview import ExchangeError

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif")
# A password raises RuntimeError, and an unknown packing NotImplementedError, which is one.
_DAMAGE = zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError, OSError


class PictureFiles:
    """The pictures of a folder or a zip, by their names inside it. A zip is read in place, and never unpacked."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._zip: zipfile.ZipFile | None = None
        self._members: dict[str, zipfile.ZipInfo] = {}
        self.names = self._in_folder() if path.is_dir() else self._in_zip()

    def read(self, name: str) -> bytes:
        short = PurePosixPath(name).name
        try:
            with self._zip.open(self._members[name]) if self._zip else (self.path / name).open("rb") as file:
                data = file.read(limits.PICTURE_BYTES + 1)
        except _DAMAGE as error:
            raise ExchangeError(f"{short} cannot be read: it is damaged, locked or has a password.") from error
        if len(data) > limits.PICTURE_BYTES:
            raise ExchangeError(f"{short} is too large: a picture may be up to {megabytes(limits.PICTURE_BYTES)}.")
        return data

    def close(self) -> None:
        if self._zip:
            self._zip.close()

    def _in_folder(self) -> list[str]:
        names: list[str] = []
        seen = 0
        for folder, inner, files in os.walk(self.path):
            inner[:] = [name for name in inner if not name.startswith(".")]
            seen += len(inner) + len(files)
            self._check_count(seen)
            paths = (Path(folder, file) for file in files if _is_picture(file))
            names += [path.relative_to(self.path).as_posix() for path in paths if path.is_file()]
        return sorted(names)

    def _in_zip(self) -> list[str]:
        try:
            if self.path.stat().st_size > limits.UNPACKED_BYTES:
                raise ExchangeError(f"“{self.path.name}” is over the limit of {megabytes(limits.UNPACKED_BYTES)}.")
            self._zip = zipfile.ZipFile(self.path)
        except _DAMAGE as error:
            raise ExchangeError(f"“{self.path.name}” is not a folder or a zip that can be read.") from error
        try:
            self._check_count(len(self._zip.infolist()))
            named = ((_member_name(member), member) for member in self._zip.infolist())
            self._members = {name: member for name, member in named if _is_picture(name)}
            if sum(member.file_size for member in self._members.values()) > limits.UNPACKED_BYTES:
                most = megabytes(limits.UNPACKED_BYTES)
                raise ExchangeError(f"“{self.path.name}” unpacks to more than the limit of {most}.")
        except ExchangeError:
            self.close()
            raise
        return sorted(self._members)

    def _check_count(self, count: int) -> None:
        if count > limits.PICTURE_FILES:
            raise ExchangeError(f"“{self.path.name}” holds more than the limit of {limits.PICTURE_FILES:,} files.")


def _member_name(member: zipfile.ZipInfo) -> str:
    """A zip member's name. macOS writes UTF-8 without saying so, and old Windows tools write backslashes."""
    name = member.filename
    try:
        name = name if member.flag_bits & 0x800 else name.encode("cp437").decode()
    except UnicodeError:
        name = member.filename
    return name.replace("\\", "/")


def _is_picture(name: str) -> bool:
    """macOS adds a hidden "._" twin of every file, which is no picture."""
    return name.lower().endswith(SUFFIXES) and not PurePosixPath(name).name.startswith(".")
