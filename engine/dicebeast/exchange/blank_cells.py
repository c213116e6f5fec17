"""Takes out of an Excel workbook the cells that only look empty: a stray space, or a formula that gives no text."""

import io
import re
import zipfile

SHEET = re.compile(r"content\.xml|xl/worksheets/.*\.xml", re.I)
_CELL = re.compile(
    rb"<c\b([^<>]*)>(?:<f\b[^<>]*/>|<f\b[^<>]*>[^<]*</f>)?"
    rb"(?:<v\b[^<>]*>([^<]*)</v>|<v ?/>|<is><t\b[^<>]*>([^<]*)</t></is>)</c>"
)
_TAG = re.compile(rb"<[^<>]*>")
_STRINGS = "xl/sharedStrings.xml"


def without_blank_cells(data: bytes) -> bytes:
    """The workbook without them. One in the last row would make a sheet a million rows long."""
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out, "w") as new:
        strings = re.split(rb"<si\b[^<>]*>", old.read(_STRINGS))[1:] if _STRINGS in old.namelist() else []
        blanks = {b"%d" % place for place, text in enumerate(strings) if _is_blank(_TAG.sub(b"", text))}

        def kept(cell: re.Match[bytes]) -> bytes:
            value = cell[2] or cell[3] or b""
            return b"" if _is_blank(value) or (b't="s"' in cell[1] and value in blanks) else cell[0]

        for name in dict.fromkeys(old.namelist()):
            new.writestr(name, _CELL.sub(kept, old.read(name)) if SHEET.fullmatch(name) else old.read(name))
    return out.getvalue()


def _is_blank(text: bytes) -> bool:
    return not text.decode(errors="replace").strip()
