"""Tables of records: finding the headings in someone's rows, and writing our own."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.fields import Named, without_notes
from dicebeast.exchange import grids
from dicebeast.exchange.cell_writing import cell_text
from dicebeast.exchange.cells import CellReader, Unreadable, read_number, starts_with_a_choice
from dicebeast.exchange.columns import Column, columns, recognise, stacked
from dicebeast.exchange.grids import Grid
from dicebeast.exchange.names import NameIndex
from dicebeast.exchange.preview import ExchangeError
from dicebeast.words import plural

TABLE_KINDS = ("species", "move", "ability", "item", "condition", "house rule")
# Other people's tables fill these in their own way: "Head and legs", "generation-i", 2'04".
_OFTEN_FOREIGN = ("body", "features", "height", "generation", "legendary", "mythical")


@dataclass(frozen=True)
class ImportTable:
    """A grid of cells to import, with its headings and the field that each column is taken for."""

    name: str
    model: type[Named]
    grid: Grid
    start: int  # how many rows come before the first record, the headings among them
    headings: list[str]
    mapping: list[str | None]  # what each column is taken for

    @property
    def recognised(self) -> int:
        return sum(map(bool, self.mapping))

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """The rows that are not empty, numbered as a spreadsheet does."""
        rows = enumerate(self.grid[self.start :], self.start + 1)
        return ((number, row) for number, row in rows if any(map(str.strip, row)))

    def cells(self, place: int) -> list[str]:
        """The cells of one column that are not empty."""
        return [row[place] for row in self.grid[self.start :] if place < len(row) and row[place].strip()]

    def with_column(self, place: int, key: str | None) -> Self:
        mapping = [None if other == key else other for other in self.mapping]
        mapping[place] = key
        return replace(self, mapping=mapping)


def named_model(system: System, kind: str) -> type[Named]:
    model = system.models.get(kind)
    if model is None or not issubclass(model, Named):
        raise ExchangeError(f"{system.name} has no {plural(kind)}.")
    return model


def table_models(system: System) -> list[type[Named]]:
    return [named_model(system, kind) for kind in TABLE_KINDS if kind in system.models]


def find_table(name: str, grid: Grid, models: list[type[Named]]) -> ImportTable:
    """Finds a grid's row of headings, and the kind of record that they fit best."""
    top = grid[: grids.TOP_ROWS] or [[]]
    # A row of records under the headings adds none, and a tie goes to the single row.
    rows = [*enumerate(top, 1), *enumerate((stacked(*pair) for pair in pairwise(top)), 2)]
    tables = [
        ImportTable(name, model, grid, start, row, recognise(model, row)) for start, row in rows for model in models
    ]
    table = max(tables, key=lambda table: (*_fit(table), _is_named_for(table)))
    if table.recognised < 2 and "name" not in table.mapping:
        table = max(tables, key=lambda table: sum(bool(heading.strip()) for heading in table.headings))
    return _second_type(_without_false_matches(table))


def text_table(name: str, text: str, models: list[type[Named]]) -> ImportTable:
    """Splits the text with the separator that shows the most headings."""
    separator = max(grids.SEPARATORS, key=lambda s: _fit(find_table(name, grids.top_rows(text, s), models)))
    return find_table(name, grids.text_grid(text, separator), models)


def _is_named_for(table: ImportTable) -> bool:
    return any(word in table.name.casefold() for word in (table.model.kind, plural(table.model.kind)))


def _fit(table: ImportTable) -> tuple[int, int]:
    return table.recognised, 0 if table.recognised else len(table.headings)


def _without_false_matches(table: ImportTable) -> ImportTable:
    """Unmaps columns that only share a heading with ours: sentences under "Effect", a count under "Moves"."""
    for place, key in enumerate(table.mapping):
        column = columns(table.model).get(key or "")
        if column and (column.shape.item.sheets or key in _OFTEN_FOREIGN):
            cells = table.cells(place)
            if 2 * sum(_is_ours(cell, column) for cell in cells) < len(cells):
                describes = len(column.shape.item.sheets) > 1 and "notes" not in table.mapping
                table = table.with_column(place, "notes" if describes else None)
    return table


def _is_ours(cell: str, column: Column) -> bool:
    if len(column.shape.item.sheets) > 1:
        return starts_with_a_choice(cell, column.shape)
    if column.shape.item.sheets:
        return read_number(cell) is None
    try:
        CellReader(NameIndex(Content()), str).read(cell, column.shape)
    except Unreadable:
        return False
    return True


def _second_type(table: ImportTable) -> ImportTable:
    """Takes a blank heading after "Type" for the second type, as when the heading was merged over both."""
    if "type1" in table.mapping and "type2" not in table.mapping:
        place = table.mapping.index("type1") + 1
        if place < len(table.headings) and not table.headings[place].strip():
            cells = table.cells(place)
            if cells and all(len(cell.split()) == 1 and read_number(cell) is None for cell in cells):
                return table.with_column(place, "type2")
    return table


def export_table(system: System, content: Content, kind: str, notes: bool = True) -> bytes:
    """All records of a kind as CSV, with a byte-order mark for Excel. Without `notes`, that column is empty."""
    model = named_model(system, kind)
    return grids.grid_text(_rows(content, model, content.all(model), notes), ",").encode("utf-8-sig")


def copy_rows(system: System, content: Content, kind: str, records: Iterable[Named], notes: bool = False) -> str:
    """Records as text for the clipboard, with headings. `table_import.paste_rows` reads it back."""
    return grids.grid_text(_rows(content, named_model(system, kind), records, notes), "\t")


def _rows(content: Content, model: type[Named], records: Iterable[Named], notes: bool) -> Iterator[list[str]]:
    yield list(columns(model))
    for record in records if notes else map(without_notes, records):
        yield [_cell(content, record, column) for column in columns(model).values()]


def _cell(content: Content, record: Named, column: Column) -> str:
    value = getattr(record, column.field)
    if column.place is not None:
        value = value[column.place] if column.place < len(value) else None
    if column.percent and value == 1:
        return "1%"  # a bare 1 is how a workbook keeps 100%
    text = cell_text(value, column.shape, content)
    return text if isinstance(value, int | float) else grids.escape_formula(text)
