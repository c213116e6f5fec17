"""Tells what a file holds by looking at it, whatever it is called."""

import re
from dataclasses import dataclass
from pathlib import Path

from dicebeast.battle.system import System
from dicebeast.exchange import grids, rules_file
from dicebeast.exchange.essentials.folder import Game, game_of_one_file, holds_a_game, open_game, with_neighbours
from dicebeast.exchange.files import decode, read_file
from dicebeast.exchange.packed import is_packed
from dicebeast.exchange.picture_files import PictureFiles
from dicebeast.exchange.pictures import pixels
from dicebeast.exchange.preview import ExchangeError
from dicebeast.exchange.showdown import could_be_a_team, looks_like_a_paste
from dicebeast.exchange.tables import ImportTable, find_table, table_models, text_table
from dicebeast.exchange.team_file import SUFFIX, TeamFile, read_team_file
from dicebeast.exchange.workbooks import is_workbook, workbook_grids

_MARKUP = re.compile(r'\s*(<[!?a-z]+[\s>-]|\[\s*[{\["])', re.I)


@dataclass(frozen=True)
class Paste:
    """The text of a Showdown paste, and the name of its file."""

    name: str
    text: str


@dataclass(frozen=True)
class RulesFile:
    """The bytes of a rules file."""

    data: bytes


# A workbook's tables come with the likeliest first.
Source = list[ImportTable] | Paste | TeamFile | RulesFile | Game | PictureFiles


def open_source(system: System, path: Path) -> Source:
    if (path.is_dir() and not holds_a_game(path)) or path.suffix.lower() == ".zip":
        pictures = PictureFiles(path)
        if pictures.names:
            return pictures
        pictures.close()
    if path.is_dir():
        return open_game(path)
    source = read_source(system, path.name, read_file(path))
    return with_neighbours(source, path) if isinstance(source, Game) else source


def read_source(system: System, file_name: str, data: bytes) -> Source:
    name, suffix = Path(file_name).stem, Path(file_name).suffix.lower()
    models = table_models(system)
    if data.startswith(b"SQLite format"):
        raise ExchangeError(f"“{file_name}” is a campaign or another database. Export a table or a team from it first.")
    if pixels(data) is not None:
        raise ExchangeError(f"“{file_name}” is a picture: drop it on a portrait, or use Pictures… to match many.")
    if data.startswith((b"%PDF", b"{\\rtf")):
        raise ExchangeError(f"“{file_name}” is a document: copy its table into a spreadsheet, and import that.")
    if is_workbook(data):
        tables = [find_table(sheet, grid, models) for sheet, grid in workbook_grids(data).items() if grid]
        if not tables:
            raise ExchangeError(f"“{file_name}” is empty.")
        return sorted(tables, key=lambda table: -table.recognised)
    text = decode(data)
    if not text.strip():
        raise ExchangeError(f"“{file_name}” is empty.")
    if suffix == rules_file.SUFFIX or rules_file.is_rules_file(text):
        return RulesFile(data)
    if suffix == SUFFIX or text.lstrip().startswith("{"):
        return read_team_file(system, data)  # always UTF-8, so nothing is guessed
    if suffix not in (".csv", ".tsv") and (game := game_of_one_file(file_name, text)):
        return game
    if is_packed(text.lstrip()[:2_000]):
        return Paste(name, text)
    if _MARKUP.match(text):
        raise ExchangeError(f"“{file_name}” is a web page or a program's data: save its table as CSV, and import that.")
    if suffix not in (".csv", ".tsv") or looks_like_a_paste(text):
        tops = [grids.top_rows(text, separator) for separator in grids.SEPARATORS]
        if not any(_is_headed(find_table(name, top, models)) for top in tops) and not _is_even_table(text, tops):
            if not could_be_a_team(text):
                raise ExchangeError(f"“{file_name}” is not a table, a team or anything else that can be imported.")
            return Paste(name, text)
    return [text_table(name, text, models)]


def _is_headed(table: ImportTable) -> bool:
    """Whether there are headings with rows to match. A line of prose or a nickname may also read as a heading."""
    rows = [row for _, row in table.rows()] or [table.headings]
    width = grids.usual_width(rows)
    names = table.cells(table.mapping.index("name")) if "name" in table.mapping else []
    ragged = 2 * sum(len(row) > len(table.headings) for row in rows) > len(rows)
    if ragged or 3 * sum(len(name.split()) > 5 for name in names) > len(names):
        return False
    if table.recognised > 1:
        return width > 1
    alone = table.start <= 3 and not "".join(table.headings).endswith(":")
    return "name" in table.mapping and width == len(table.headings) and (width > 1 or alone)


def _is_even_table(text: str, tops: list[grids.Grid]) -> bool:
    """Whether one separator gives every line the same few cells."""
    widths = ({len(row) for row in top if row} for top in tops)
    return not looks_like_a_paste(text) and any(len(each) == 1 and min(each) > 2 for each in widths)
