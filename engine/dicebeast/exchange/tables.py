"""Tables of records: finding the headings in someone's rows, and writing our own."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from typing import Self

from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.fields import Named, without_notes
from dicebeast.exchange import grids
from dicebeast.exchange.cell_writing import cell_text
from dicebeast.exchange.cells import CellReader, Unreadable, read_number, starts_with_a_choice
from dicebeast.exchange.columns import FORM, Column, columns, heads_names, kind_words, recognise, stacked, uncommented
from dicebeast.exchange.grids import Grid
from dicebeast.exchange.names import NameIndex
from dicebeast.exchange.preview import ExchangeError
from dicebeast.exchange.translations import english_category, english_type
from dicebeast.words import folded, plural, quoted

TABLE_KINDS = ("species", "move", "ability", "item", "condition", "house rule")
# Other people's tables fill these in their own way: "Head and legs", "generation-i", 2'04".
_OFTEN_FOREIGN = ("body", "features", "height", "weight", "generation", "legendary", "mythical", "high_critical")
CRITICAL_SCALES = {"critratio": 2, "critrate": 1}  # by heading, the least number that is a high chance
_OF_ANY_KIND = {None, "name", "number", "notes", FORM}
_ITEM_NAME = re.compile(r"(ball|berry|potion|stone|heal|plate|gem|incense|mail|fossil|repel|ether)$|^[th]m ?\d", re.I)
_SAMPLE = 200  # rows


@dataclass(frozen=True)
class ImportTable:
    """A grid of cells to import, with its headings and the field that each column is taken for."""

    name: str
    model: type[Named]
    grid: Grid
    start: int  # how many rows come before the first record, the headings among them; 0 if it has none
    headings: list[str]
    mapping: list[str | None]  # what each column is taken for
    kind_is_open: bool = False  # nothing in the table says that its rows are of this model

    @property
    def is_an_export(self) -> bool:
        return self.headings == list(columns(self.model))

    @property
    def recognised(self) -> int:
        return sum(map(bool, self.mapping))

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """The rows that are not empty, numbered as a spreadsheet does."""
        rows = enumerate(self.grid[self.start :], self.start + 1)
        return ((number, row) for number, row in rows if any(map(str.strip, row)))

    def cells(self, place: int, most: int | None = None) -> list[str]:
        """The cells of one column that are not empty, in the first `most` rows."""
        rows = islice(self.grid, self.start, most and self.start + most)
        return [row[place] for row in rows if place < len(row) and row[place].strip()]

    def unused_columns(self) -> list[str]:
        """The headings of the columns that hold something and are taken for nothing."""
        return [
            quoted(heading) if heading.strip() else f"{place + 1} (no heading)"
            for place, heading in enumerate(self.headings)
            if not self.mapping[place] and (heading.strip() or self.cells(place))
        ]

    def as_kind(self, model: type[Named]) -> "ImportTable":
        """The table with its rows taken for another kind of record, under the same headings."""
        return _mapped(ImportTable(self.name, model, self.grid, self.start, self.headings, []))

    def with_headings(self, headed: bool) -> "ImportTable":
        """The table with its first row taken for headings, or for a record."""
        first = next((place for place, row in enumerate(self.grid) if any(map(str.strip, row))), 0)
        if headed and self.grid:
            return _mapped(replace(self, start=first + 1, headings=self.grid[first]))
        return _mapped(replace(self, start=0, headings=[""] * max(map(len, self.grid), default=0)))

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
    top = [uncommented(row) for row in grid[: grids.TOP_ROWS]] or [[]]
    # A row of records under the headings adds none, and a tie goes to the single row.
    rows = [*enumerate(top, 1), *enumerate((stacked(*pair) for pair in pairwise(top)), 2)]
    tables = [
        max((ImportTable(name, model, grid, start, row, recognise(model, row)) for start, row in rows), key=_fit)
        for model in models
    ]
    if headed := [_mapped(table) for table in tables if _has_headings(table)]:
        table = max(headed, key=lambda table: ("name" in table.mapping, _evidence(table), table.recognised))
        table = table if table.recognised + 2 >= max(each.recognised for each in headed) else max(headed, key=_evidence)
    else:
        table = max(tables, key=_is_named_for)
        start, widest = max(enumerate(top, 1), key=lambda row: sum(bool(cell.strip()) for cell in row[1]))
        table = _mapped(replace(table, start=start, headings=widest))
        table = table if _stands_over_numbers(table) else table.with_headings(False)
    return replace(table, kind_is_open=len(models) > 1 and not _evidence(table))


def text_table(name: str, text: str, models: list[type[Named]]) -> ImportTable:
    """Splits the text with the separator that shows the most headings, with rows to match."""

    def fit(separator: str) -> tuple[int, float]:
        table = find_table(name, grids.top_rows(text, separator), models)
        width = grids.usual_width([row for _, row in table.rows()]) or len(table.headings)
        return min(table.recognised, width if width < 2 else table.recognised), width

    return find_table(name, grids.text_grid(text, max(grids.SEPARATORS, key=fit)), models)


def _fit(table: ImportTable) -> tuple[bool, int]:
    return _has_headings(table), table.recognised


def _has_headings(table: ImportTable) -> bool:
    """Whether the first row is headings. A record may hold a heading's word, such as "Special", but has numbers too."""
    if table.recognised < 2 and "name" not in table.mapping:
        return False
    numbers = sum(read_number(heading) is not None for heading in table.headings)
    return table.recognised > 2 or not numbers or "name" in map(folded, table.headings)


def _stands_over_numbers(table: ImportTable) -> bool:
    """Whether a row of unknown words is headings all the same: it has no number, and a column of numbers is below."""
    below = (table.cells(place, _SAMPLE) for place, heading in enumerate(table.headings) if folded(heading))
    return all(read_number(cell) is None and not english_type(cell) for cell in table.headings) and any(
        cells and all(read_number(cell) is not None for cell in cells) for cells in below
    )


def _evidence(table: ImportTable) -> float:
    """How much says that the rows are of the table's model: its columns, its own name, and what its rows are called."""
    evidence = 1.1 * _is_named_for(table)
    for place, key in enumerate(table.mapping):
        cells = table.cells(place, _SAMPLE) if key in ("name", "category", "type", "type1") else []
        if key == "name":
            evidence += 1.5 * (folded(table.headings[place]) in kind_words(table.model.kind))
            items = sum(bool(_ITEM_NAME.search(cell.strip())) for cell in cells)
            evidence += 1.2 * (table.model.kind == "item" and items > 1 and 6 * items > len(cells))
        elif key not in _OF_ANY_KIND:
            # A table of items has a "Category" or a "Type" too, with other words under it.
            known = english_category if key == "category" else english_type
            evidence += 1 if not cells or any(known(cell) or cell.isdigit() for cell in cells) else 0.3
    return evidence


def _is_named_for(table: ImportTable) -> bool:
    """Whether the file or the sheet is called after the kind. Anything may be called after Pokémon."""
    words = [folded(word) for word in re.findall(r"[A-Z]?[^\W\d_A-Z]+|[A-Z]+", table.name)]
    if words[-1:] != ["pokemon"] or len(words) > 1:
        words = [word for word in words if word not in ("pokemon", "fakemon", "monster", "mon")]
    own = {word + ending for word in kind_words(table.model.kind) for ending in ("", "s", "n")}
    return bool(own.intersection(words)) or (table.model.kind == "species" and bool({"pokedex", "dex"} & set(words)))


def _mapped(table: ImportTable) -> ImportTable:
    table = replace(table, mapping=recognise(table.model, table.headings))
    return _fullest_names(_second_type(_without_false_matches(table)))


def _fullest_names(table: ImportTable) -> ImportTable:
    """Of two columns of names, as in two languages, takes the one that has a name for more rows."""
    if "name" not in table.mapping:
        return table
    free = (place for place, key in enumerate(table.mapping) if not key)
    places = [table.mapping.index("name"), *(p for p in free if heads_names(table.model, table.headings[p]))]
    return table.with_column(max(places, key=lambda place: len(table.cells(place))), "name") if places[1:] else table


def _without_false_matches(table: ImportTable) -> ImportTable:
    """Unmaps columns that only share a heading with ours: sentences under "Effect", a count under "Moves"."""
    for place, key in enumerate(table.mapping):
        column = columns(table.model).get(key or "")
        if (
            column
            and folded(table.headings[place]) not in CRITICAL_SCALES
            and (column.shape.item.sheets or key in _OFTEN_FOREIGN)
        ):
            cells = table.cells(place, _SAMPLE)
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
