"""A table's rows by column, with the habits of other people's tables put into ours."""

import re
from typing import NamedTuple

from dicebeast.exchange.cells import NOTHING, read_number
from dicebeast.exchange.columns import FORM, columns
from dicebeast.exchange.grids import unescape_formula
from dicebeast.exchange.names import tidy, with_form
from dicebeast.exchange.preview import Preview, Problem, Progress
from dicebeast.exchange.tables import ImportTable
from dicebeast.words import folded, quoted

# PokéAPI's tables number these from 1.
_NUMBERED = {
    "typeid": "Normal Fighting Flying Poison Ground Rock Bug Ghost Steel Fire Water Grass Electric Psychic Ice "
    "Dragon Dark Fairy",
    "damageclassid": "status physical special",
}
_SUMS = {"total", "totals", "sum", "average", "averages", "mean"}
_FAILED_FORMULA = re.compile(r"#[A-Z/0]+[?!]|#N/A|#NV|Err:\d+")
_NEVER_MISSES = {"0", "101", "true", "inf"}


class Row(NamedTuple):
    """One row of a table that names a record."""

    number: int
    name: str
    cells: dict[str, str]  # by column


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
    if "body" not in table.mapping:  # which the tables that we write have
        _read_stages(rows, preview)
    return rows


def _named_rows(table: ImportTable, preview: Preview, progress: Progress) -> list[Row]:
    rows = []
    headings = {key: folded(heading) for key, heading in zip(table.mapping, table.headings, strict=True) if key}
    for number, row in table.rows():
        progress(number, len(table.grid))
        padded = row + [""] * len(table.mapping)
        cells = {key: unescape_formula(cell) for key, cell in zip(table.mapping, padded, strict=False) if key}
        # Repeated headings, rules and code fences, and rows with nothing in the columns that count.
        if row == table.headings or re.fullmatch(r"```|[-:\s]*", "".join(cells.values()).strip()):
            continue
        for key, heading in headings.items():
            if heading in _NUMBERED:
                words = {str(n): word for n, word in enumerate(_NUMBERED[heading].split(), 1)}
                cells[key] = words.get(cells[key].strip(), cells[key])
        name = tidy(cells["name"])
        if headings["name"] == "identifier":
            name = name.replace("-", " ").title()
        if table.model.kind == "species":
            name = _species_name(name, cells)
        if cause := _fault(name, row[len(table.headings) :]):
            preview.problems.append(Problem(number, cause))
        else:
            rows.append(Row(number, name, cells))
    return rows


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
        if row.cells[key].strip().casefold() in _NEVER_MISSES:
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
