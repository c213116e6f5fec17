"""Turns the rows of a table into records, and names each row that cannot be one."""

import re
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.fields import Named, new_id
from dicebeast.content.references import Key, remapped
from dicebeast.content.shapes import field_errors
from dicebeast.exchange import grids
from dicebeast.exchange.cells import NOTHING, CellReader, Unreadable
from dicebeast.exchange.chart import Types, UnknownType
from dicebeast.exchange.columns import FORM, Column, columns
from dicebeast.exchange.names import NameIndex, plain_name, tidy
from dicebeast.exchange.preview import Clash, Preview, PreviewEntry, Problem, Progress, Status, no_progress
from dicebeast.exchange.rows import Row, read_rows
from dicebeast.exchange.table_remarks import remark_on_table
from dicebeast.exchange.tables import ImportTable, find_table, named_model, text_table
from dicebeast.exchange.translations import english_type
from dicebeast.garbage import without_garbage_collection
from dicebeast.words import folded, plural, quoted

_BETWEEN_TYPES = re.compile("[/,;|+&・、／]")


@without_garbage_collection()
def preview_table(
    system: System,
    content: Content,
    table: ImportTable,
    clash: Clash = "skip",
    new_types: bool = False,
    progress: Progress = no_progress,
) -> Preview:
    """What importing a table would do. With `new_types`, unknown types are added to the chart."""
    return _TableImport(system, content, table, clash, new_types).run(progress)


def paste_rows(system: System, content: Content, kind: str, text: str, clash: Clash = "keep both") -> Preview:
    """What importing rows from the clipboard would do. Without headings, columns are in an export's order."""
    model = named_model(system, kind)
    table = text_table("", text, [model])
    if "name" not in table.mapping or table.recognised < min(2, len(table.headings)):
        keys = list(columns(model))
        table = replace(find_table("", [keys], [model]), grid=grids.text_grid(text, "\t"), start=0)
    return replace(preview_table(system, content, table, clash), label=f"Paste {plural(kind)}")


class _TableImport:
    """The state of one table's import, while its Preview is built."""

    def __init__(self, system: System, content: Content, table: ImportTable, clash: Clash, new_types: bool) -> None:
        self.table, self.model, self.clash = table, table.model, clash
        self.name_index = NameIndex(content)
        self.names = self.name_index.names(self.model.kind)
        self.types = Types(system, content, new_types)
        self.reader = CellReader(self.name_index, self._type)
        self.columns = [column for key, column in columns(self.model).items() if key in table.mapping]
        self.preview = Preview(f"Import {plural(self.model.kind)}")

    def run(self, progress: Progress) -> Preview:
        preview = self.preview
        if "name" not in self.table.mapping:
            cause = "No column is headed “Name”." if self.table.start else "The table has no row of headings."
            preview.problems.append(Problem(0, cause if any(map(any, self.table.grid)) else "The table is empty."))
            return preview
        # Reading the rows is the first fifth of the work, placing them the second, and the records the rest.
        rows = read_rows(self.table, preview, lambda done, total: progress(done, total * 5))
        # Every row has its id before any is read, because an evolution may name a later row.
        places = self._places(rows, progress)
        failed: dict[Key, str | None] = {}
        for done, (row, place, status) in enumerate(places):
            progress(len(places) * 2 + done * 3, len(places) * 5)
            if record := self._record(row, place):
                same = status in ("skip", "replace") and record == place
                preview.entries.append(PreviewEntry(row.number, record, "same" if same else status))
            elif status in ("new", "keep both"):
                failed[self.model.kind, place.id] = None
        if failed:
            preview.entries = [e._replace(record=remapped(e.record, failed) or e.record) for e in preview.entries]
        preview.problems.sort()
        self.types.add_missing(preview)
        remark_on_table(self.table, rows, self.reader.absent, preview)
        return preview

    def _places(self, rows: list[Row], progress: Progress) -> list[tuple[Row, Named, Status]]:
        """For each row, the record that has its name already, or the id and name of a new one."""
        first: dict[str, Row] = {}
        for row in rows:
            first.setdefault(row.name.casefold(), row)
        has_forms = self.model.kind == "species" and not self.table.is_an_export
        plain = {folded(row.name): row for row in reversed(rows) if has_forms and folded(row.name)}
        stored = self.name_index.content.of_kind(self.model.kind)
        claimed: set[str] = set()
        places: list[tuple[Row, Named, Status]] = []
        for done, row in enumerate(rows):
            progress(len(rows) + done, len(rows) * 5)
            twin = first[row.name.casefold()]
            if twin is not row and twin.cells == row.cells:
                self.preview.ignored.append(f"Row {row.number}, which repeats row {twin.number}")
                continue
            usual = plain.get(plain_name(row.name), row) if plain else row
            if usual is not row and twin is row and _sheet_cells(usual) == _sheet_cells(row):
                self.preview.ignored.append(f"Row {row.number}, which is the usual form of row {usual.number}")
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

    def _record(self, row: Row, place: Named) -> Named | None:
        fields: dict[str, Any] = dict(place)
        name, problems = quoted(row.name).strip("“”"), []
        types: dict[str, list[str]] = {}
        for column in self.columns[1:]:  # the place has the name
            text = row.cells[column.key]
            if column.field == "notes" and not text.strip():
                continue  # they may have been left out of the export, so the campaign's stay
            try:
                if column.place is None:
                    fields[column.field] = self._value(text, column)
                else:
                    types.setdefault(column.field, []).extend(self._types(text))
            except Unreadable as error:
                typed = text if isinstance(error, UnknownType) else ""
                cause = f"{name}'s {column.title} {error.cause}."
                problems.append(Problem(row.number, cause, typed, error.suggestions))
        if remarks := [remark for remark in row.remarks if remark not in fields["notes"]]:
            fields["notes"] = "\n".join(filter(None, [fields["notes"], *remarks]))
        if not problems:
            try:
                return self.model.model_validate(fields | {k: tuple(dict.fromkeys(v)) for k, v in types.items()})
            except ValidationError as error:
                problems = [Problem(row.number, f"{name}: {cause}") for cause in field_errors(self.model, error)]
        self.preview.problems += problems
        return None

    def _value(self, text: str, column: Column) -> Any:
        shape, field = column.shape, self.model.model_fields[column.field]
        bare = text.strip().casefold()
        blank = bare in NOTHING and bare not in shape.choices
        free_text = shape.base is str and not shape.choices and "type" not in shape.hints
        # A blank takes the field's usual value, but never in place of a stat.
        if not blank or free_text or shape.optional or "stat" in shape.hints:
            return self.reader.read(text, shape)
        if shape.base is tuple:
            return ()
        if field.is_required():
            raise Unreadable("is empty")
        return field.get_default(call_default_factory=True)

    def _types(self, text: str) -> list[str]:
        """The types in a cell, which may hold two: "Grass/Poison", "Grass Poison"."""
        text = tidy(text)
        if text.casefold() in NOTHING and not self.types.knows(text):
            return []
        parts = [text] if self._is_type(text) else [part.strip(" '\"[]") for part in _BETWEEN_TYPES.split(text)]
        if len(parts) == 1 and not self._is_type(parts[0]):
            for pattern in (r"[^\s-]+", r"[A-Z][a-z]+|[^\s-]+"):
                if (words := re.findall(pattern, parts[0])) and all(map(self._is_type, words)):
                    return [self._type(word) for word in words]
        return [self._type(part) for part in parts if self.types.knows(part) or part.casefold() not in NOTHING]

    def _is_type(self, text: str) -> bool:
        return self.types.knows(self._in_english(text))

    def _type(self, text: str) -> str:
        return self.types.named(self._in_english(text))

    def _in_english(self, text: str) -> str:
        """The chart's own words come first: a campaign may have a type called Sol or Gift."""
        english = None if self.types.knows(text) else english_type(text)
        return english if english and self.types.knows(english) else text


def _sheet_cells(row: Row) -> dict[str, str]:
    return {key: cell for key, cell in row.cells.items() if key not in ("name", "number", "notes", FORM)}
