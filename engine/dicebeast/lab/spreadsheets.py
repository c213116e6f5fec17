"""The Lab's results as rows of a spreadsheet."""

from dicebeast.exchange.grids import escape_formula, grid_text
from dicebeast.lab.results import Rate, Result
from dicebeast.lab.studies import Matrix

Row = list[str | int | float]
Rows = list[Row]
_HEADINGS: Row = ["Measure", "Of", "Battles", "Percent", "Low (95% confidence)", "High (95% confidence)"]


def result_rows(result: Result) -> Rows:
    rows = [_HEADINGS]
    rows += [["Ending", heading, *_cells(result.rate(ending))] for ending, heading in result.endings.items()]
    rows += [["Taken out", casualty.name, *_cells(casualty.rate)] for casualty in result.faints]
    return rows + [["Rounds", rounds, *_cells(Rate(n, result.battles))] for rounds, n in result.lengths.items()]


def comparison_rows(results: dict[str, Result]) -> Rows:
    """Several results in one table, each under its title."""
    rows: Rows = [["House rules", *_HEADINGS]]
    return rows + [[title, *row] for title, result in results.items() for row in result_rows(result)[1:]]


def matrix_rows(matrix: Matrix) -> Rows:
    """A species matrix as rows, the strongest first. A species has no cell against itself."""
    order = matrix.ranking()
    rows: Rows = [["Percent won against", "Overall", *(matrix.names[column] for column in order)]]
    for row in order:
        duels: Row = ["" if column == row else _percent(matrix.wins(row, column).share) for column in order]
        rows.append([matrix.names[row], _percent(matrix.overall(row).share), *duels])
    return rows


def as_csv(rows: Rows) -> bytes:
    """A file that a spreadsheet opens with every name as text."""
    cells = ([escape_formula(cell) if isinstance(cell, str) else str(cell) for cell in row] for row in rows)
    return grid_text(cells, ",").encode("utf-8-sig")


def _cells(rate: Rate) -> Row:
    return [rate.times, *map(_percent, (rate.share, *rate.interval))]


def _percent(share: float) -> float:
    return round(100 * share, 2)
