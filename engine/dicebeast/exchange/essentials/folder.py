"""Finds the PBS files of a game, and tells what each holds."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from dicebeast import limits
from dicebeast.exchange.files import decode, megabytes, read_file
from dicebeast.exchange.preview import ExchangeError

# A file has one of these names, or continues it as pokemon_gen9.txt does. The longer of two alike comes first.
_KINDS = {
    "pokemon_metrics": "", "pokemon_forms": "forms", "pokemonforms": "forms", "pokemon": "species", "types": "types",
    "moves": "moves", "abilities": "abilities", "items": "items", "tm": "machines", "trainers": "trainers",
    "trainer_types": "classes", "trainertypes": "classes", "trainernames": "classes", "encounters": "encounters",
    "map_metadata": "maps",
}  # fmt: skip
_SECTION = r"\[[^\]\n]+\]\n"
_KEYS = _SECTION + r"(?:[\w ]+=.*\n)*?(?:{}) *="
# How each kind begins, once comments and blank lines are gone, for a file that has been given another name.
_OPENINGS = {
    "trainers": _KEYS.format("Pokemon") + r"|\w+\n.+\n\d(?:,.*)?\n\w+,\d",
    "encounters": r"\[\d+(?:, *\d+)?\]\n\w+(?:, *\d+)?\n\d+, *\w+,|\d+\n(?:[\d,]+\n)?\w+\n\w+,\d",
    "forms": r"\[\w+[,-] *\d+\]\n[\w ]+=",
    "species": _KEYS.format("BaseStats"),
    "moves": _KEYS.format("TotalPP|FunctionCode")
    + r"|\d+,\w+,[^,\n]+,[0-9A-F]{3},\d+,\w+,(?:Physical|Special|Status),",
    "items": _KEYS.format("Pocket|NamePlural"),
    "types": _KEYS.format("Weaknesses|Resistances|Immunities"),
}
_ANY_OPENING = _SECTION + r"(?:[\w ]+=|\[|\w+(?:,\w*)*\n)|\d+, *[A-Z][A-Z0-9_]+[a-z_]?\w*,"
_GLANCE = 20_000  # characters


class GameFile(NamedTuple):
    name: str
    kind: str  # a value of _KINDS
    text: str


@dataclass(frozen=True)
class Game:
    """The PBS files of a fan game. Where the user chose one file, the others only supply what that one needs."""

    name: str
    files: tuple[GameFile, ...]
    chosen: str = ""  # the name of that one file
    graphics: Path | None = None
    passed_over: tuple[str, ...] = ()  # the folder's other files and folders

    def is_wanted(self, file_name: str) -> bool:
        return self.chosen in ("", file_name)


def holds_a_game(folder: Path) -> bool:
    return any(_kind_by_name(path.name) and path.is_file() for path in _listed(child(folder, "PBS") or folder))


def open_game(folder: Path) -> Game:
    """Reads a PBS folder, or the game's folder that holds it."""
    folder = folder.resolve()
    folder = child(folder, "PBS") or folder
    paths = _listed(folder)
    known = [path for path in paths if _kind_by_name(path.name) and path.is_file()]
    if not known:
        raise ExchangeError(f"“{folder.name}” is not a Pokémon Essentials game: it has no file such as pokemon.txt.")
    files: list[GameFile] = []
    for path in known:
        files.append(_read(path))
        if sum(len(file.text) for file in files) > limits.IMPORT_BYTES:
            raise ExchangeError(f"“{folder.name}” is too big to import: the limit is {megabytes(limits.IMPORT_BYTES)}.")
    others = tuple(path.name for path in paths if path not in known and not path.name.startswith("."))
    name = folder.parent.name if folder.name.upper() == "PBS" else folder.name
    return Game(name, tuple(files), graphics=_graphics(folder), passed_over=others)


def game_of_one_file(file_name: str, text: str) -> Game | None:
    """The file as a game, or None if it is not a PBS file."""
    lines = (line.partition("#")[0].strip() for line in text[:_GLANCE].lstrip("\ufeff").splitlines())
    opening = "".join(f"{line}\n" for line in lines if line)
    by_text = next((kind for kind, pattern in _OPENINGS.items() if re.match(pattern, opening)), "")
    by_name = _kind_by_name(file_name) if by_text or re.match(_ANY_OPENING, opening) else ""
    kind = by_name or by_text
    if kind in ("classes", "maps", "machines") or (not kind and re.match(_SECTION + r"\w+ *=", opening)):
        raise ExchangeError(f"“{file_name}” has nothing to import by itself. Choose the game's whole PBS folder.")
    return Game(file_name, (GameFile(file_name, kind, text),), file_name) if kind else None


def with_neighbours(game: Game, path: Path) -> Game:
    """A game of one file, with the PBS files and pictures that lie beside that file."""
    folder = path.resolve().parent
    files = {file.name: file for file in game.files}
    for other in _listed(folder) if _kind_by_name(path.name) else ():
        if other.name not in files and _kind_by_name(other.name):
            with suppress(ExchangeError):  # the user did not ask for it
                files[other.name] = _read(other)
    ordered = sorted(files.values(), key=lambda file: file.name.lower())
    return replace(game, files=tuple(ordered), graphics=_graphics(folder))


def child(folder: Path, name: str) -> Path | None:
    """The folder of that name inside this one, in any case: these games are made on Windows."""
    return next((path for path in _listed(folder) if path.name.lower() == name.lower() and path.is_dir()), None)


def _listed(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir(), key=lambda path: path.name.lower())
    except OSError as error:
        raise ExchangeError(f"“{folder}” could not be read: {error.strerror}.") from error


def _graphics(folder: Path) -> Path | None:
    """The Graphics folder beside the PBS folder, which may be this folder or, for "PBS/Gen 8", its parent."""
    game = folder.parent.parent if folder.parent.name.upper() == "PBS" else folder.parent
    with suppress(ExchangeError):  # the user may be allowed to read only what they chose
        return child(game, "Graphics")
    return None


def _kind_by_name(file_name: str) -> str:
    stem, _, suffix = file_name.lower().rpartition(".")
    found = (kind for name, kind in _KINDS.items() if stem == name or stem.startswith(f"{name}_"))
    return next(found, "") if suffix == "txt" else ""


def _read(path: Path) -> GameFile:
    data = read_file(path)
    try:
        return GameFile(path.name, _kind_by_name(path.name), decode(data) if data else "")
    except ExchangeError as error:
        raise ExchangeError(f"“{path.name}” is not text that Dicebeast can read. Save it as UTF-8.") from error
