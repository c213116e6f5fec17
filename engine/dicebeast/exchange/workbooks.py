"""The sheets of an Excel or OpenDocument workbook, as rows of text."""

import io
import re
import zipfile
import zlib
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

from dicebeast import limits
from dicebeast.exchange.files import megabytes
from dicebeast.exchange.grids import Grid, check_size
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
            _check_unpacked(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            for name in (sheet.name for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet):
                sheet = book.get_sheet_by_name(name)
                last_row, last_column = sheet.end or (0, 0)
                check_size(last_row + 1, last_column + 1)
                grids[name] = [[_text(cell) for cell in row] for row in sheet.to_python(skip_empty_area=False)]
    except _DAMAGE as error:
        raise ExchangeError("That workbook cannot be read: it is damaged, too big or has a password.") from error
    return grids


def _text(cell: object) -> str:
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)


def _check_unpacked(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
            raise ExchangeError(f"That workbook unpacks to more than the limit of {megabytes(limits.UNPACKED_BYTES)}.")
        for member in archive.infolist():
            if re.fullmatch(r"content\.xml|xl/worksheets/.*\.xml", member.filename, re.I):
                parser = expat.ParserCreate()
                parser.StartElementHandler = _SizeChecker().note
                with archive.open(member) as file:
                    parser.ParseFile(file)


class _SizeChecker:
    """Refuses a sheet whose filled cells reach too far, for which Calamine would allocate gigabytes."""

    def __init__(self) -> None:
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
            check_size(self._row, self._widest)
