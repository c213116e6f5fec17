"""A table's rows by column, with the habits of other people's tables put into ours."""

import re
from typing import NamedTuple

from dicebeast.exchange.cells import NOTHING, read_number
from dicebeast.exchange.columns import FORM, Column, columns
from dicebeast.exchange.grids import unescape_formula
from dicebeast.exchange.names import FORM_LETTERS, tidy, with_form
from dicebeast.exchange.preview import Preview, Problem, Progress
from dicebeast.exchange.tables import CRITICAL_SCALES, ImportTable
from dicebeast.exchange.translations import YES_OR_NO
from dicebeast.words import folded, quoted, some

# PokéAPI's tables number these from 1.
_NUMBERED = {
    "typeid": "Normal Fighting Flying Poison Ground Rock Bug Ghost Steel Fire Water Grass Electric Psychic Ice "
    "Dragon Dark Fairy",
    "damageclassid": "status physical special",
}
_SUMS = {"total", "totals", "sum", "average", "averages", "mean"}
_FAILED_FORMULA = re.compile(r"#[A-Z/0]+[?!]|#N/A|#NV|Err:\d+")
_NEVER_MISSES = re.compile(
    r"0|101|inf|.*(always|never|can.?t miss|sure|必中|toujours|immer|siempre|sempre|infa[il]l).*"
)
_COMMENT = re.compile(r"#+\s*[^\W\d](?!\d)|#+$|//")
# "#019A", "No. 19", "19.1", "019-Mega".
_DEX_NUMBER = re.compile(r"(?:#|n[or°º]?\.?|№)? ?(\d{1,6})(?:[.,_-]\d\d?|[ ._(-]*([^\W\d_][\w -]*)\)?)?", re.I)
# Not a slip such as "4O", but "KO", "Var Dmg", "20–120", "40+" or "2x25".
_WORDS_FOR_A_NUMBER = re.compile(r"\D+|.*([^\W\d]{2}|\d ?[-–~/x×] ?\d|\d ?[+x×]$).*")
_PP_AND_MOST = re.compile(r"(\d+) ?(\(.*\)|/ ?\d+)")


class Row(NamedTuple):
    """One row of a table that names a record."""

    number: int
    name: str
    cells: dict[str, str]  # by column
    remarks: list[str]  # for its notes


def read_rows(table: ImportTable, preview: Preview, progress: Progress) -> list[Row]:
    """The table's rows that name a record. The others, and each guess made, are noted in the preview."""
    rows = _named_rows(table, preview, progress)
    if rows and _is_sum(rows[-1]):
        preview.ignored.append(f"Row {rows.pop().number}, which sums up the others")
    if not rows and not preview.problems:
        preview.problems.append(Problem(0, "The table has headings but no rows below them."))
    for key, column in columns(table.model).items():
        if column.percent and key in table.mapping:
            _read_percentages(rows, key)
        if key in ("power", "accuracy") and key in table.mapping:
            _note_words(rows, column, preview)
    if "body" not in table.mapping:  # which the tables that we write have
        _read_stages(rows, preview)
    return rows


def _named_rows(table: ImportTable, preview: Preview, progress: Progress) -> list[Row]:
    rows, comments = [], []
    names: set[str] = set()
    headings = {key: folded(heading) for key, heading in zip(table.mapping, table.headings, strict=True) if key}
    for number, row in table.rows():
        progress(number, len(table.grid))
        padded = row + [""] * len(table.mapping)
        cells = {key: unescape_formula(cell) for key, cell in zip(table.mapping, padded, strict=False) if key}
        if _COMMENT.match(row[0].strip()) and not (table.is_an_export or _FAILED_FORMULA.fullmatch(row[0].strip())):
            comments.append(str(number))
            continue
        # Repeated headings, rules and code fences, and rows with nothing in the columns that count.
        if row == table.headings or re.fullmatch(r"```|[-:\s]*", "".join(cells.values()).strip()):
            continue
        _reword(cells, headings)
        name = tidy(cells["name"])
        if headings["name"] == "identifier":
            name = name.replace("-", " ").title()
        if table.model.kind == "species":
            name, letters = _species_name(name, cells), _take_form_letters(cells)
            name = with_form(name, FORM_LETTERS.get(letters.lower(), letters)) if letters and name in names else name
            names.add(name)
        if cause := _fault(name, row[len(table.headings) :]):
            preview.problems.append(Problem(number, cause))
        else:
            rows.append(Row(number, name, cells, []))
    if comments:
        preview.ignored.append(f"Comments, in {'rows' if len(comments) > 1 else 'row'} {some(comments)}")
    return rows


def _reword(cells: dict[str, str], headings: dict[str, str]) -> None:
    """Puts our words in place of other programs' codes."""
    for key, heading in headings.items():
        text = cells[key].strip()
        if heading in _NUMBERED:
            cells[key] = {str(n): word for n, word in enumerate(_NUMBERED[heading].split(), 1)}.get(text, text)
        elif heading in CRITICAL_SCALES and key == "high_critical" and (stage := read_number(text)) is not None:
            cells[key] = "yes" if stage >= CRITICAL_SCALES[heading] and "%" not in text else "no"
        elif key == "pp" and (both := _PP_AND_MOST.fullmatch(text)):
            cells[key] = both[1]


def _take_form_letters(cells: dict[str, str]) -> str:
    """Leaves a bare number under "No.", and returns any letters that came after it."""
    text = tidy(cells.get("number", ""))
    if "?" in text and not text.strip("#?"):
        cells["number"] = ""
    elif match := _DEX_NUMBER.fullmatch(text):
        cells["number"] = match[1]
        return match[2] or ""
    return ""


def _note_words(rows: list[Row], column: Column, preview: Preview) -> None:
    """Moves words that stand in place of a number, such as "KO", to the notes."""
    moved = []
    for row in rows:
        text = tidy(row.cells[column.key])
        is_blank = text.casefold() in NOTHING - {"varies"}
        # A blank accuracy never misses, which "about 80" does not mean.
        is_a_fault = _FAILED_FORMULA.fullmatch(text) or (column.percent and any(map(str.isdigit, text)))
        if not (is_blank or is_a_fault) and read_number(text) is None and _WORDS_FOR_A_NUMBER.fullmatch(text[:200]):
            row.remarks.append(f"{column.title}: {text}")
            row.cells[column.key] = ""
            moved.append(f"{row.name} ({quoted(text)})")
    if moved:
        preview.warnings.append(f"{column.title} is not a number for {some(moved, 5)}, so it is left out and noted.")


def _fault(name: str, spare_cells: list[str]) -> str:
    if any(map(str.strip, spare_cells)):
        return f"{quoted(name)} has more cells than there are headings. Is a separator astray?"
    if _FAILED_FORMULA.fullmatch(name):
        return f"The name is {quoted(name)}: the spreadsheet took it for a formula. Type ' in front of it."
    return "" if name else "The name is missing."


def _species_name(name: str, cells: dict[str, str]) -> str:
    form = tidy(cells.get(FORM, ""))
    # Web tables put the form on a second line of the name's cell.
    first, _, rest = cells["name"].strip().partition("\n")
    if not form and tidy(first) in rest:
        name, form = tidy(first), tidy(rest)
    return name and with_form(name, "" if form.casefold() in NOTHING else form)


def _is_sum(row: Row) -> bool:
    others = [cell for key, cell in row.cells.items() if key != "name" and cell.strip()]
    return folded(row.name) in _SUMS and all(read_number(cell) is not None for cell in others)


def _read_percentages(rows: list[Row], key: str) -> None:
    """Rewrites a column as percentages: 0.95 becomes 95, and any mark for "never misses" a blank."""
    for row in rows:
        text = row.cells[key].strip().casefold()[:200]
        if _NEVER_MISSES.fullmatch(text) or (text != "1" and YES_OR_NO.get(text)):
            row.cells[key] = ""
    values = [(row, read_number(row.cells[key])) for row in rows if "%" not in row.cells[key]]
    shares = [(row, value) for row, value in values if value is not None]
    if all(value <= 1 for _, value in shares):
        for row, share in shares:
            row.cells[key] = str(round(share * 100))


def _read_stages(rows: list[Row], preview: Preview) -> None:
    """Renumbers evolution stages from 0 where the table counts from 1, and warns of the guess."""
    stages = [read_number(row.cells.get("stage", "")) for row in rows]
    if not rows or not set(stages) <= {1, 2, 3}:
        return
    if 3 in stages:
        for row, stage in zip(rows, stages, strict=True):
            row.cells["stage"] = str((stage or 1) - 1)
        preview.warnings.append("The stages run from 1 to 3, so stage 1 is taken as not yet evolved.")
    else:
        preview.warnings.append("Stage 1 is taken as evolved once. For the first of a line, write 0.")
