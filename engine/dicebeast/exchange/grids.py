"""Rows of text cells, from and to CSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from statistics import median_high

from dicebeast import limits
from dicebeast.exchange.preview import ExchangeError

Grid = list[list[str]]

SEPARATORS = "\t,;|"
TOP_ROWS = 50  # how far down a table's headings may be
_PADDING = 100  # columns, past which blank ones are dropped
_FORMULA = re.compile(r"'*[=+\-@\s]")


def check_size(rows: int, columns: int) -> None:
    if rows > limits.TABLE_ROWS:
        raise ExchangeError(f"That table has more than the limit of {limits.TABLE_ROWS:,} rows.")
    if columns > limits.TABLE_COLUMNS:
        raise ExchangeError(f"That table has more than the limit of {limits.TABLE_COLUMNS:,} columns.")
    if rows * columns > limits.TABLE_CELLS:
        raise ExchangeError(f"That table has more than the limit of {limits.TABLE_CELLS:,} cells.")


def check_reach(last_row: int, last_column: int) -> None:
    """Blank rows are not counted as the table's, but each still takes memory."""
    if last_row > limits.TABLE_ROWS_WITH_BLANKS or last_row * last_column > limits.TABLE_CELLS:
        raise ExchangeError("That table's cells lie too far apart. Delete the empty rows and columns around them.")


def top_rows(text: str, separator: str) -> Grid:
    """Enough of a table to judge a separator by."""
    return list(islice(_reader(text[: csv.field_size_limit() - 2], separator), TOP_ROWS))


def usual_width(rows: Grid) -> int:
    """How many cells most rows have."""
    return median_high(map(len, rows)) if rows else 0


def text_grid(text: str, separator: str) -> Grid:
    grid: Grid = []
    filled = widest = 0
    row: list[str] = []
    try:
        # The added blank line comes out as an empty row, unless an open quotation mark swallows it.
        for row in _reader(text + "\n\n", separator):
            grid.append(kept := trimmed(row))
            filled, widest = filled + bool(kept), max(widest, len(kept))
            check_size(filled - 1, widest)
            check_reach(len(grid), 1)
    except csv.Error as error:
        raise ExchangeError(f"Row {len(grid) + 1} has an overlong cell, or a quotation mark left open.") from error
    if row:
        raise ExchangeError(f"Row {len(grid)} has a quotation mark that is never closed.")
    return without_last_blanks(grid)


def trimmed(row: list[str]) -> list[str]:
    """A row without the blanks that would count against the limits: all of a blank row, and a long run at the end."""
    if not any(map(str.strip, row)):
        return []
    return row if any(map(str.strip, row[_PADDING:])) else row[:_PADDING]


def without_last_blanks(grid: Grid) -> Grid:
    while grid and not grid[-1]:
        grid.pop()
    return grid


def _reader(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def grid_text(rows: Iterable[list[str]], separator: str) -> str:
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    return out.getvalue()


def escape_formula(text: str) -> str:
    """The text with an apostrophe in front, if a spreadsheet would otherwise run it as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unescape_formula(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text
