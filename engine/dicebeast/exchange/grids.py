"""Rows of text cells, from and to CSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from dicebeast import limits
from dicebeast.exchange.preview import ExchangeError

Grid = list[list[str]]

SEPARATORS = "\t,;|"
TOP_ROWS = 50  # how far down a table's headings may be
_FORMULA = re.compile(r"'*[=+\-@\s]")


def check_size(rows: int, columns: int) -> None:
    if rows > limits.TABLE_ROWS:
        raise ExchangeError(f"That table has more than the limit of {limits.TABLE_ROWS:,} rows.")
    if columns > limits.TABLE_COLUMNS:
        raise ExchangeError(f"That table has more than the limit of {limits.TABLE_COLUMNS:,} columns.")
    if rows * columns > limits.TABLE_CELLS:
        raise ExchangeError(f"That table has more than the limit of {limits.TABLE_CELLS:,} cells.")


def top_rows(text: str, separator: str) -> Grid:
    """Enough of a table to judge a separator by."""
    return list(islice(_reader(text[: csv.field_size_limit() - 2], separator), TOP_ROWS))


def text_grid(text: str, separator: str) -> Grid:
    grid: Grid = []
    try:
        # The added blank line comes out as an empty row, unless an open quotation mark swallows it.
        for row in _reader(text + "\n\n", separator):
            check_size(len(grid) - 1, len(row))
            grid.append(row)
    except csv.Error as error:
        raise ExchangeError(f"Row {len(grid) + 1} has an overlong cell, or a quotation mark left open.") from error
    if grid.pop():
        raise ExchangeError(f"Row {len(grid) + 1} has a quotation mark that is never closed.")
    check_size(len(grid) - 1, max(map(len, grid), default=0))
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
