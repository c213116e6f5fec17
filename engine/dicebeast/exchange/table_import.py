"""Turns the rows of a table into records, and names each row that cannot be one."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from pydantic import ValidationError

from dicebeast.battle.system import System
from dicebeast.content.fields import Named, new_id
from dicebeast.content.references import Key, remapped
from dicebeast.content.shelves import Content
from dicebeast.exchange import grids
from dicebeast.exchange.cells import NOTHING, CellReader, Unreadable, read_number
from dicebeast.exchange.chart import Types, UnknownType
from dicebeast.exchange.columns import FORM, Column, columns
from dicebeast.exchange.names import Directory, tidy, with_form
from dicebeast.exchange.preview import Clash, Entry, Fate, Preview, Problem, Progress, plural, quoted, unwatched
from dicebeast.exchange.shapes import misfits
from dicebeast.exchange.tables import Table, find_table, named_model, text_table
from dicebeast.words import counted, folded, some

# PokéAPI's tables number these from 1.
_NUMBERED = {
    "typeid": "Normal Fighting Flying Poison Ground Rock Bug Ghost Steel Fire Water Grass Electric Psychic Ice "
    "Dragon Dark Fairy",
    "damageclassid": "status physical special",
}
_SUMS = {"total", "totals", "sum", "average", "averages", "mean"}
_ESSENTIAL = {"type", "type1", "category", "power", "accuracy", "pp"}  # with the stats: no default passes unsaid
_FAILED_FORMULA = re.compile(r"#[A-Z/0]+[?!]|#N/A|#NV|Err:\d+")
_GARBLED = re.compile(r"[a-z]([ŽŠŸŒ‚ƒ„†‡ˆ‰‹›˜]|\?[a-z])|Ã[\x80-\xbf]|\ufffd")  # accents, saved in another code page
_NEVER_MISSES = {"0", "101", "true", "inf"}


class _Row(NamedTuple):
    number: int
    name: str
    cells: dict[str, str]


def preview_table(
    system: System,
    content: Content,
    table: Table,
    clash: Clash = "skip",
    new_types: bool = False,
    progress: Progress = unwatched,
) -> Preview:
    """With `new_types`, a type that is not on the chart is added to it and is no problem."""
    return _TableImport(system, content, table, clash, new_types).run(progress)


def paste_rows(system: System, content: Content, kind: str, text: str, clash: Clash = "keep both") -> Preview:
    """Rows from the clipboard. Without headings, their columns are taken in the order of an export."""
    model = named_model(system, kind)
    table = text_table("", text, [model])
    if "name" not in table.mapping or table.recognised < min(2, len(table.headings)):
        keys = list(columns(model))
        table = replace(find_table("", [keys], [model]), grid=grids.text_grid(text, "\t"), start=0)
    return replace(preview_table(system, content, table, clash), label=f"Paste {plural(kind)}")


class _TableImport:
    def __init__(self, system: System, content: Content, table: Table, clash: Clash, new_types: bool) -> None:
        self.table, self.model, self.clash = table, table.model, clash
        self.directory = Directory(content)
        self.names = self.directory.names(self.model.kind)
        self.types = Types(system, content, new_types)
        self.reader = CellReader(self.directory, self.types.named)
        self.columns = [column for key, column in columns(self.model).items() if key in table.mapping]
        self.preview = Preview(f"Import {plural(self.model.kind)}")

    def run(self, progress: Progress) -> Preview:
        preview = self.preview
        if "name" not in self.table.mapping:
            cause = "No column is headed “Name”." if any(map(any, self.table.grid)) else "The table is empty."
            preview.problems.append(Problem(0, cause))
            return preview
        rows = self._rows(progress)
        if not rows and not preview.problems:
            preview.problems.append(Problem(0, "The table has headings but no rows below them."))
        self._read_percentages(rows)
        self._read_stages(rows)
        # Every row has its id before any is read, because an evolution may name a later row.
        places = self._places(rows, progress)
        failed: dict[Key, str | None] = {}
        for done, (row, place, fate) in enumerate(places):
            progress(len(places) * 2 + done * 3, len(places) * 5)
            if record := self._record(row, place):
                same = fate in ("skip", "replace") and record == place
                preview.entries.append(Entry(row.number, record, "same" if same else fate))
            elif fate in ("new", "keep both"):
                failed[self.model.kind, place.id] = None
        if failed:
            preview.entries = [e._replace(record=remapped(e.record, failed) or e.record) for e in preview.entries]
        preview.problems.sort()
        self.types.add_missing(preview)
        self._remark()
        self._remark_on_blanks(rows)
        return preview

    def _rows(self, progress: Progress) -> list[_Row]:
        table, rows = self.table, []
        headings = {key: folded(heading) for key, heading in zip(table.mapping, table.headings, strict=True) if key}
        for number, row in table.rows():
            progress(number, len(table.grid) * 5)
            padded = row + [""] * len(table.mapping)
            cells = {key: grids.unguarded(cell) for key, cell in zip(table.mapping, padded, strict=False) if key}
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
            if self.model.kind == "species":
                name = self._species_name(name, cells)
            if any(map(str.strip, row[len(table.headings) :])):
                cause = f"{quoted(name)} has more cells than there are headings. Is a separator astray?"
                self.preview.problems.append(Problem(number, cause))
            elif _FAILED_FORMULA.fullmatch(name):
                cause = f"The name is {quoted(name)}: the spreadsheet took it for a formula. Type ' in front of it."
                self.preview.problems.append(Problem(number, cause))
            elif not name:
                self.preview.problems.append(Problem(number, "The name is missing."))
            else:
                rows.append(_Row(number, name, cells))
        if rows and _is_sum(rows[-1]):
            self.preview.ignored.append(f"Row {rows.pop().number}, which sums up the others")
        return rows

    def _species_name(self, name: str, cells: dict[str, str]) -> str:
        form = tidy(cells.get(FORM, ""))
        # Web tables put the form on a second line of the name's cell.
        first, _, rest = cells["name"].strip().partition("\n")
        if not form and tidy(first) in rest:
            name, form = tidy(first), tidy(rest)
        return name and with_form(name, "" if form.casefold() in NOTHING else form)

    def _read_percentages(self, rows: list[_Row]) -> None:
        """A workbook keeps 95% as 0.95, and each table has its own mark for a move that never misses."""
        for key in (column.key for column in self.columns if column.percent):
            for row in rows:
                if row.cells[key].strip().casefold() in _NEVER_MISSES:
                    row.cells[key] = ""
            values = [(row, read_number(row.cells[key])) for row in rows if "%" not in row.cells[key]]
            shares = [(row, value) for row, value in values if value is not None]
            if all(value <= 1 for _, value in shares):
                for row, share in shares:
                    row.cells[key] = str(round(share * 100))

    def _read_stages(self, rows: list[_Row]) -> None:
        """Ours count from 0, and many tables' from 1."""
        stages = [read_number(row.cells.get("stage", "")) for row in rows]
        # Rows that we wrote have a Body column.
        if not rows or not set(stages) <= {1, 2, 3} or "body" in self.table.mapping:
            return
        if 3 in stages:
            for row, stage in zip(rows, stages, strict=True):
                row.cells["stage"] = str((stage or 1) - 1)
            self.preview.warnings.append("The stages run from 1 to 3, so stage 1 is taken as not yet evolved.")
        else:
            self.preview.warnings.append("Stage 1 is taken as evolved once. For the first of a line, write 0.")

    def _places(self, rows: list[_Row], progress: Progress) -> list[tuple[_Row, Named, Fate]]:
        """For each row, the record that has its name already, or the id and name of a new one."""
        first: dict[str, _Row] = {}
        for row in rows:
            first.setdefault(row.name.casefold(), row)
        stored = self.directory.content.shelf(self.model.kind)
        claimed: set[str] = set()
        places: list[tuple[_Row, Named, Fate]] = []
        for done, row in enumerate(rows):
            progress(len(rows) + done, len(rows) * 5)
            twin = first[row.name.casefold()]
            if twin is not row and twin.cells == row.cells:
                self.preview.ignored.append(f"Row {row.number}, which repeats row {twin.number}")
                continue
            if twin is not row and self.clash != "keep both":
                cause = f"{quoted(row.name)} is in row {twin.number} too, with other values."
                self.preview.problems.append(Problem(row.number, cause))
                continue
            old = self.names.find(row.name)
            # A looser spelling gives way to the row that spells the name exactly.
            if old and (old.id not in stored or old.id in claimed or first.get(old.name.casefold(), twin) is not twin):
                old = None
            if old:
                claimed.add(old.id)
            if old and self.clash != "keep both":
                places.append((row, old, self.clash))
                continue
            copy = old or twin is not row
            name = self.names.unused(row.name) if copy else row.name
            while copy and name.casefold() in first:
                name = self.names.unused(row.name)
            place = Named.model_construct(id=new_id(), name=name, notes="")
            self.names.add(place)
            places.append((row, place, "keep both" if copy else "new"))
        return places

    def _record(self, row: _Row, place: Named) -> Named | None:
        fields: dict[str, Any] = dict(place)
        problems = []
        types: dict[str, list[str]] = {}
        for column in self.columns[1:]:
            text = row.cells[column.key]
            try:
                if column.place is None:
                    fields[column.field] = self._value(text, column)
                else:
                    types.setdefault(column.field, []).extend(self._types(text))
            except Unreadable as error:
                typed = text if isinstance(error, UnknownType) else ""
                cause = f"{_whose(row)} {column.title} {error.cause}."
                problems.append(Problem(row.number, cause, typed, error.suggestions))
        if not problems:
            try:
                return self.model.model_validate(fields | {k: tuple(dict.fromkeys(v)) for k, v in types.items()})
            except ValidationError as error:
                problems = [Problem(row.number, f"{_whose(row)} {cause}") for cause in misfits(self.model, error)]
        self.preview.problems += problems
        return None

    def _value(self, text: str, column: Column) -> Any:
        shape, field = column.shape, self.model.model_fields[column.field]
        bare = text.strip().casefold()
        words = shape.base is str and not shape.choices and "type" not in shape.hints
        if words or bare not in NOTHING or bare in shape.choices or shape.optional or "stat" in shape.hints:
            return self.reader.read(text, shape)
        if shape.base is tuple:
            return ()
        if field.is_required():
            raise Unreadable("is empty")
        return field.get_default(call_default_factory=True)

    def _types(self, text: str) -> list[str]:
        """One cell may hold both: "Grass/Poison", "Grass Poison"."""
        text = tidy(text)
        parts = [text] if self.types.knows(text) else [part.strip(" '\"[]") for part in re.split("[/,;|+&]", text)]
        if len(parts) == 1 and not self.types.knows(parts[0]):
            words = re.findall(r"[A-Z][a-z]+|[^\s-]+", parts[0])
            parts = words if words and all(map(self.types.knows, words)) else parts
        if text.casefold() in NOTHING and not self.types.knows(text):
            return []
        return [self.types.named(part) for part in parts if part]

    def _remark(self) -> None:
        preview, table = self.preview, self.table
        unused = [
            quoted(heading) if heading.strip() else f"{place + 1} (no heading)"
            for place, heading in enumerate(table.headings)
            if not table.mapping[place] and (heading.strip() or table.cells(place))
        ]
        if unused:
            preview.ignored.insert(0, f"{'Columns' if len(unused) > 1 else 'Column'} {some(unused)}")
        essential = (c for c in columns(self.model).values() if "stat" in c.shape.hints or c.key in _ESSENTIAL)
        missing = [column.title for column in essential if column not in self.columns]
        if missing and any(entry.fate in ("new", "keep both") for entry in preview.entries):
            preview.warnings.append(f"No column gives {some(missing)}, so what is new starts with the usual value.")
        if garbled := [quoted(record.name) for record in preview.ready if _GARBLED.search(record.name)]:
            advice = "If so, save the file as “CSV UTF-8” or as .xlsx."
            preview.warnings.append(f"Accents may have been spoilt in {some(garbled, 3)}. {advice}")
        for kind, names in self.reader.absent.items():
            preview.warnings.append(
                f"The table names {counted(len(names), kind, plural(kind))} that this campaign lacks, left out for "
                f"now: {some([quoted(name) for name in names], 5)}. Add them, then import again with Replace."
            )

    def _remark_on_blanks(self, rows: list[_Row]) -> None:
        coming = {entry.line for entry in self.preview.entries if entry.changes}
        for column in self.columns:
            usual = self.model.model_fields[column.field].default
            if column.key in _ESSENTIAL and usual and not column.shape.optional:
                blank = (r.name for r in rows if r.number in coming and r.cells[column.key].strip() in NOTHING)
                if names := list(blank):
                    self.preview.warnings.append(f"{column.title} is empty for {some(names, 5)}, and taken as {usual}.")


def _whose(row: _Row) -> str:
    return f"{quoted(row.name)[1:-1]}'s"


def _is_sum(row: _Row) -> bool:
    others = [cell for key, cell in row.cells.items() if key != "name" and cell.strip()]
    return folded(row.name) in _SUMS and all(read_number(cell) is not None for cell in others)
