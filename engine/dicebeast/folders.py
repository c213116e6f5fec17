"""Where Dicebeast keeps its own files, and how it tells the user's files apart."""

import hashlib
import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder(name: str) -> Path:
    """A folder in the user's data folder, which DICEBEAST_DATA moves elsewhere."""
    folder = Path(os.environ.get("DICEBEAST_DATA") or user_data_path("Dicebeast", appauthor=False)) / name
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def path_key(path: Path) -> str:
    """A digest of where a file is, to name Dicebeast's own files about it."""
    return hashlib.sha256(os.fsencode(os.path.normcase(path.resolve()))).hexdigest()[:32]


def same_file(one: Path, other: Path) -> bool:
    """Whether both paths lead to one file. `samefile` alone says yes on drives that number every file 0 (WebDAV)."""
    if not (one.exists() and other.exists()):
        return False
    return one.samefile(other) if one.stat().st_ino else path_key(one) == path_key(other)
