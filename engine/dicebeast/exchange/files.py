"""Reading and writing the user's files, within the limits."""

from pathlib import Path

from dicebeast import limits
from dicebeast.exchange.preview import ExchangeError

# What Excel, Notepad and Numbers save in. Among all that chardet knows, a short table is often taken for a rarer one.
_ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1252 mac-roman cp1250 cp1251 koi8-r cp932 euc-jp"
_ENCODINGS += " gb18030 big5 cp949"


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
    import chardet  # only an import needs it

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS.split(), compat_names=False)
    if found["encoding"] is None:
        raise ExchangeError("That file is not a table, a team or any other text that Dicebeast can read.")
    return data.decode(found["encoding"], "replace")


def megabytes(size: int) -> str:
    return f"{size // 1_000_000} MB"
