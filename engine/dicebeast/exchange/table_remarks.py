"""The warnings on an imported table as a whole: what it lacks, and what was assumed."""

import re
from collections.abc import Iterable, Mapping

from dicebeast.exchange.cells import NOTHING
from dicebeast.exchange.columns import columns
from dicebeast.exchange.preview import Preview
from dicebeast.exchange.rows import Row
from dicebeast.exchange.tables import ImportTable
from dicebeast.words import counted, plural, quoted, some

_ESSENTIAL = {"type", "type1", "category", "power", "accuracy", "pp"}  # with the stats: no default passes unsaid
# What another alphabet looks like when it is read as ours: "ÉtÉVÉM", "FlabÃ©bÃ©".
_GARBLE = re.compile("[a-zß-ÿ][À-Þ]|[À-Þ].(?=[À-Þ])|[¡-¿ƒ†‡•∂-≥\ufffd]")


def remark_on_table(table: ImportTable, rows: list[Row], absent: Mapping[str, Iterable[str]], preview: Preview) -> None:
    """`absent` has, by kind, the names in the table that the campaign lacks."""
    if garbled := [quoted(row.name) for row in rows if len(_GARBLE.findall(row.name)) > 1]:
        preview.warnings.append(f"Names such as {garbled[0]} look garbled. Save the file as “CSV UTF-8” or as .xlsx.")
    if any(entry.status in ("new", "keep both") for entry in preview.entries):
        _remark_on_missing_columns(table, preview)
    if unused := table.unused_columns():
        preview.ignored.insert(0, f"{'Columns' if len(unused) > 1 else 'Column'} {some(unused)}")
    for kind, lacking in absent.items():
        names = [quoted(name) for name in lacking]
        preview.warnings.append(
            f"The table names {counted(len(names), kind, plural(kind))} that this campaign lacks, left out for "
            f"now: {some(names, 5)}. Add them, then import again with Replace."
        )
    _remark_on_blanks(table, rows, preview)
    if not table.is_an_export:
        _remark_on_idle_moves(preview)


def _remark_on_missing_columns(table: ImportTable, preview: Preview) -> None:
    if table.kind_is_open:
        preview.warnings.append(
            f"The table does not say what its rows are; they are taken as {plural(table.model.kind)}."
        )
    essential = (c for c in columns(table.model).values() if "stat" in c.shape.hints or c.key in _ESSENTIAL)
    if missing := [column.title for column in essential if column.key not in table.mapping]:
        preview.warnings.append(f"No column gives {some(missing)}, so what is new starts with the usual value.")


def _remark_on_blanks(table: ImportTable, rows: list[Row], preview: Preview) -> None:
    coming = {entry.line for entry in preview.entries if entry.changes}
    for key, column in columns(table.model).items():
        usual = table.model.model_fields[column.field].default
        if key in table.mapping and key in _ESSENTIAL and usual and not column.shape.optional:
            blank = (row.name for row in rows if row.number in coming and row.cells[key].strip() in NOTHING)
            if names := list(blank):
                preview.warnings.append(f"{column.title} is empty for {some(names, 5)}, and taken as {usual}.")


def _remark_on_idle_moves(preview: Preview) -> None:
    moves = (move for move in preview.ready if getattr(move, "power", None) == 0)
    if idle := [move.name for move in moves if not (getattr(move, "effects", ()) or getattr(move, "rules", ()))]:
        has, it = ("has", "it") if len(idle) == 1 else ("have", "them")
        preview.warnings.append(
            f"{some(idle, 5)} {has} no effect yet. Give {it} one on the Moves page; words in a table do nothing."
        )
