"""What a table's cells suggest, where its headings say too little."""

from collections.abc import Callable
from dataclasses import replace

from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.fields import Named
from dicebeast.exchange.cells import read_number
from dicebeast.exchange.chart import Types
from dicebeast.exchange.columns import columns
from dicebeast.exchange.names import NameIndex
from dicebeast.exchange.tables import ImportTable, table_models
from dicebeast.exchange.translations import english_category, english_type

_SAMPLE = 200


def best_guess(system: System, content: Content, table: ImportTable) -> ImportTable:
    """The table as the kind whose names it holds, if its headings left that open."""
    models = table_models(system)
    if not table.start and "move" in system.models and _places(table, english_category):
        return table.as_kind(next(model for model in models if model.kind == "move"))
    if not table.kind_is_open:
        return table
    index = NameIndex(content)

    def known(model: type[Named]) -> float:
        places = [table.mapping.index("name")] if "name" in table.mapping else range(len(table.headings))
        return max((_share(table, place, index.names(model.kind).find) for place in places), default=0)

    model = max(models, key=known)
    return table.as_kind(model) if known(model) > 1 / 3 else table


def with_guessed_columns(system: System, content: Content, table: ImportTable) -> ImportTable:
    """A table with no headings, with its names, types and categories found by their words."""
    if table.start:
        return table
    keys, types = columns(table.model), Types(system, content)
    mapping: list[str | None] = [None] * len(table.headings)
    guesses = [
        (["category"], _places(table, english_category)),
        (["type", "type1", "type2"], _places(table, lambda cell: english_type(cell) or types.knows(cell))),
        (["name"], _places(table, lambda cell: read_number(cell) is None)),
    ]
    for wanted, places in guesses:
        free = [place for place in places if not mapping[place]]
        for key, place in zip((key for key in wanted if key in keys), free, strict=False):
            mapping[place] = key
    return replace(table, mapping=mapping)


def _places(table: ImportTable, fits: Callable[[str], object]) -> list[int]:
    return [place for place in range(len(table.headings)) if _share(table, place, fits) > 1 / 2]


def _share(table: ImportTable, place: int, fits: Callable[[str], object]) -> float:
    cells = table.cells(place, _SAMPLE)
    return sum(bool(fits(cell.strip())) for cell in cells) / max(1, len(cells))
