"""Tells what a file holds by looking at it, whatever it is called."""

from dataclasses import dataclass
from pathlib import Path

from dicebeast.battle.system import System
from dicebeast.exchange import grids, rules_file
from dicebeast.exchange.essentials.folder import Game, game_of_one_file, open_game, with_neighbours
from dicebeast.exchange.files import decode, read_file
from dicebeast.exchange.preview import ExchangeError
from dicebeast.exchange.showdown import looks_like_a_paste
from dicebeast.exchange.tables import ImportTable, find_table, table_models, text_table
from dicebeast.exchange.team_file import SUFFIX, TeamFile, read_team_file
from dicebeast.exchange.workbooks import is_workbook, workbook_grids


@dataclass(frozen=True)
class Paste:
    """The text of a Showdown paste, and the name of its file."""

    name: str
    text: str


@dataclass(frozen=True)
class RulesFile:
    """The bytes of a rules file."""

    data: bytes


Source = list[ImportTable] | Paste | TeamFile | RulesFile | Game  # a workbook's tables come with the likeliest first


def open_source(system: System, path: Path) -> Source:
    if path.is_dir():
        return open_game(path)
    source = read_source(system, path.name, read_file(path))
    return with_neighbours(source, path) if isinstance(source, Game) else source


def read_source(system: System, file_name: str, data: bytes) -> Source:
    name, suffix = Path(file_name).stem, Path(file_name).suffix.lower()
    models = table_models(system)
    if data.startswith(b"SQLite format"):
        raise ExchangeError(f"“{file_name}” is a campaign or another database. Export a table or a team from it first.")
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
    if suffix not in (".csv", ".tsv") or looks_like_a_paste(text):
        glimpses = (find_table(name, grids.top_rows(text, separator), models) for separator in grids.SEPARATORS)
        if not any(table.recognised > 1 or "name" in table.mapping for table in glimpses):
            return Paste(name, text)
    return [text_table(name, text, models)]
