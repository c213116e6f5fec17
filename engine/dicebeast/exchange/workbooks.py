"""The sheets of an Excel or OpenDocument workbook, as rows of text."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

from dicebeast import limits
from dicebeast.exchange.blank_cells import SHEET, without_blank_cells
from dicebeast.exchange.files import megabytes
from dicebeast.exchange.grids import Grid, check_reach, check_size, trimmed, without_last_blanks
from dicebeast.exchange.preview import ExchangeError

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ADDRESS = re.compile(r"([A-Z]{1,9})(\d+)")
_DAMAGE = CalamineError, expat.ExpatError, zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError, OSError


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def workbook_grids(data: bytes) -> dict[str, Grid]:
    """The cells of each sheet of a workbook, by the sheet's name."""
    grids = {}
    try:
        if data.startswith(_ZIP):
            data = _checked(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            for name in (sheet.name for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet):
                sheet = book.get_sheet_by_name(name)
                last_row, last_column = sheet.end or (0, 0)
                check_reach(last_row + 1, last_column + 1)
                rows = sheet.to_python(skip_empty_area=False)
                grid = grids[name] = without_last_blanks([trimmed([_text(cell) for cell in row]) for row in rows])
                check_size(sum(map(bool, grid)) - 1, max(map(len, grid), default=0))
    except _DAMAGE as error:
        raise ExchangeError("That workbook cannot be read: it is damaged, too big or has a password.") from error
    return grids


def _text(cell: object) -> str:
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)


def _checked(data: bytes) -> bytes:
    """A zipped workbook that is safe to open."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if not any(map(SHEET.fullmatch, archive.namelist())) and "xl/workbook.bin" not in archive.namelist():
            raise ExchangeError("That file is a zip or a document, and not a spreadsheet.")
        if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
            raise ExchangeError(f"That workbook unpacks to more than the limit of {megabytes(limits.UNPACKED_BYTES)}.")
    try:
        _check_sheets(data, check_size)
    except ExchangeError:
        data = without_blank_cells(data)
        _check_sheets(data, check_reach)
    return data


def _check_sheets(data: bytes, check: Callable[[int, int], None]) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for member in archive.infolist():
            if SHEET.fullmatch(member.filename):
                parser = expat.ParserCreate()
                parser.StartElementHandler = _SizeChecker(check).note
                with archive.open(member) as file:
                    parser.ParseFile(file)


class _SizeChecker:
    """Refuses a sheet whose filled cells reach too far, for which Calamine would allocate gigabytes."""

    def __init__(self, check: Callable[[int, int], None]) -> None:
        self._check = check
        self._row = self._column = self._widest = 0

    def note(self, tag: str, attributes: dict[str, str]) -> None:
        filled = tag.rpartition(":")[2] in ("v", "is")
        if address := _ADDRESS.fullmatch(attributes.get("r", "")):
            self._row = int(address[2])
            self._column = sum((ord(c) - ord("A") + 1) * 26**place for place, c in enumerate(reversed(address[1])))
        elif tag == "table:table":
            self._row = self._widest = 0
        elif tag == "table:table-row":
            self._row += int(attributes.get("table:number-rows-repeated", 1))
            self._column = 0
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            self._column += int(attributes.get("table:number-columns-repeated", 1))
            filled = any(name.startswith("office:") for name in attributes)
        if filled:
            self._widest = max(self._widest, self._column)
            self._check(self._row, self._widest)
