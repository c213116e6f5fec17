"""What can go wrong with a campaign file, each told with its cause and a way forward."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from dicebeast.errors import CampaignError


class CannotOpen(CampaignError):
    """There is no sound campaign at the path. If there once was, a backup is the way forward."""

    def __init__(self, path: Path, message: str) -> None:
        super().__init__(message)
        self.path = path


class Damaged(CannotOpen):
    """The file is a campaign, but some of it cannot be read. The rest may be salvaged."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, f"“{path.name}” is damaged or was cut short; restore a backup of it.")


class CannotSave(CampaignError):
    """The campaign can still be read, so a copy elsewhere is the way forward."""

    def __init__(self, path: Path, cause: str, advice: str) -> None:
        super().__init__(f"“{path.name}” {cause}; {advice}.")
        self.path = path


class FileLost(CannotSave):
    """The file no longer holds the campaign that is open."""

    def __init__(self, path: Path, cause: str = "was moved, replaced or deleted while it was open") -> None:
        super().__init__(path, cause, "save a copy to carry on")


class BadRow(Exception):
    """A stored row fails its checksum or makes no sense. `explaining` reports it as damage."""


def read_only(path: Path) -> CannotSave:
    return CannotSave(path, "or its folder is read-only, so nothing could be saved in it", "work on a copy instead")


def not_a_campaign(path: Path, what: str = "not a Dicebeast campaign") -> CannotOpen:
    return CannotOpen(path, f"“{path.name}” is {what}; choose a campaign, or import a table or a team into one.")


@contextmanager
def explaining(path: Path, checking: bool = False) -> Iterator[None]:
    """Turns storage errors into CampaignErrors about this file.

    While `checking` a file that is not yet trusted, a missing table or a broken constraint is damage too.
    """
    try:
        yield
    except BadRow as error:
        raise Damaged(path) from error
    except DBAPIError as error:
        assert isinstance(error.orig, sqlite3.Error)
        raise _fault_of(error.orig, path, checking) from error
    except sqlite3.Error as error:
        raise _fault_of(error, path, checking) from error
    except UnicodeDecodeError as error:  # SQLite quoted a garbled schema in its own message
        raise Damaged(path) from error
    except OSError as error:
        raise CampaignError(f"“{path.name}” could not be read or written: {error.strerror}.") from error


def _fault_of(error: sqlite3.Error, path: Path, checking: bool) -> CampaignError:
    code = getattr(error, "sqlite_errorcode", 0)
    if code == sqlite3.SQLITE_READONLY_DBMOVED:
        return FileLost(path)
    match code & 0xFF:
        case sqlite3.SQLITE_NOTADB:
            return not_a_campaign(path)
        case sqlite3.SQLITE_CORRUPT:
            return Damaged(path)
        case sqlite3.SQLITE_ERROR | sqlite3.SQLITE_CONSTRAINT | sqlite3.SQLITE_MISMATCH if checking:
            return Damaged(path)
        case 0 if isinstance(error, sqlite3.OperationalError):  # Python's own error, for text that is not UTF-8
            return Damaged(path)
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return CampaignError(f"“{path.name}” is being read or written by another program; try again in a moment.")
        case sqlite3.SQLITE_READONLY:
            return read_only(path)
        case sqlite3.SQLITE_FULL:
            return CannotSave(path, "could not be saved because the disk is full", "make room and try again")
        case sqlite3.SQLITE_IOERR | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            cause = "could not be reached: its disk may be full, unplugged or closed to you"
            return CannotSave(path, cause, "check the disk and try again")
    return CampaignError(f"That could not be done to “{path.name}”, which is as it was ({error}).")
