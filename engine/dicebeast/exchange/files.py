"""Reading and writing the user's files, within the limits."""

from pathlib import Path

from charset_normalizer import from_bytes

from dicebeast import limits
from dicebeast.exchange.preview import ExchangeError

# Unicode and Excel's Western default. Short tables are too little to tell other old code pages apart by.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def read_file(path: Path) -> bytes:
    try:
        if path.stat().st_size > limits.IMPORT_BYTES:
            raise ExchangeError(f"“{path.name}” is too big to import: the limit is {megabytes(limits.IMPORT_BYTES)}.")
        return path.read_bytes()
    except OSError as error:
        raise ExchangeError(f"“{path}” could not be read: {error.strerror}.") from error


def write_file(path: Path, data: bytes) -> None:
    """Writes a file atomically, so that a failure leaves an older file of that name whole."""
    draft = path.parent / f".{path.name}.part"
    try:
        try:
            draft.write_bytes(data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise ExchangeError(f"“{path}” could not be written: {error.strerror}.") from error


def decode(data: bytes) -> str:
    # Not best(), which judges by prose, and takes a name like ★Star★ for a mistake.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1)
    match = max(matches, key=lambda match: match.multi_byte_usage, default=None)
    if match is None or "\0" in str(match):
        raise ExchangeError("That file is not text that Dicebeast can read. Save it as “CSV UTF-8” or as .xlsx.")
    return str(match)


def megabytes(size: int) -> str:
    return f"{size // 1_000_000} MB"
