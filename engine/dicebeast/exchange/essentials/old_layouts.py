"""Reads the PBS files of older games, which have no headings, into the sections that a current game would have."""

import csv
import re
from collections.abc import Iterable
from itertools import islice

from dicebeast.exchange.essentials.folder import GameFile
from dicebeast.exchange.essentials.sections import BadLine, Line, Section, uncommented, written_lines
from dicebeast.exchange.names import tidy

# The keys that the values of a row stand for, after its number and its id.
_COLUMNS = {
    "moves": (
        "name", "functioncode", "power", "type", "category", "accuracy", "totalpp", "effectchance", "target",
        "priority", "flagletters", "description",
    ),
    "abilities": ("name", "description"),
    "items": ("name", "nameplural", "pocket", "price", "description", "fielduse", "battleuse", "specialuse", "move"),
    "classes": ("name",),
}  # fmt: skip
_COMMENT = re.compile(r'(?<=") *#[^"]*$')  # after a description
_FEWEST = {"moves": 10, "items": 3}
_MEMBER = ("item", "moves", "moves", "moves", "moves", "abilityindex", "gender", "form", "", "", "", "", "name")
# An old wild table has a fixed number of rows, whose chances go by the start of its method's name.
_WEIGHTS = {
    "land|cave|bugcontest": (20, 20, 10, 10, 10, 10, 5, 5, 4, 4, 1, 1),
    "water|rocksmash": (60, 30, 5, 4, 1),
    "oldrod": (70, 30),
    "goodrod": (60, 20, 20),
    "superrod": (40, 40, 15, 4, 1),
    "headbutt": (30, 25, 20, 10, 5, 5, 4, 1),
}


def is_old(file: GameFile) -> bool:
    first = next(written_lines(file), None)
    return file.kind in (*_COLUMNS, "trainers", "encounters") and first is not None and not first.value.startswith("[")


def read_old_sections(file: GameFile) -> tuple[list[Section], list[BadLine]]:
    lines = list(written_lines(file))
    if file.kind == "trainers":
        return _trainers(lines)
    if file.kind == "encounters":
        return _encounters(lines), []
    sections, faults = [], []
    for line in lines:
        try:
            sections.append(_row(file.kind, line))
        except BadLine as fault:
            faults.append(fault)
    return sections, faults


def _keyed(line: Line, keys: Iterable[str], values: Iterable[str]) -> list[Line]:
    return [line._replace(key=key, value=value.strip()) for key, value in zip(keys, values, strict=False) if key]


def _row(kind: str, line: Line) -> Section:
    try:
        # Essentials puts a backslash before a quotation mark inside a description.
        text = _COMMENT.sub("", line.value).replace('\\"', '""')
        values = next(csv.reader([text], skipinitialspace=True))
    except csv.Error as error:
        raise BadLine(line, "this line is too long to be a row of values") from error
    if len(values) < 2 + _FEWEST.get(kind, 1) or not values[0].strip().isdecimal():
        raise BadLine(line, "this is neither a heading in [brackets] nor a whole row of values")
    heading, values = line._replace(value=tidy(values[1])), values[2:]
    if kind == "items" and values[1].strip().isdecimal():  # from before items had plurals
        values.insert(1, "")
    if kind == "moves":  # some have a contest type before the description
        values[11:] = [value for value in values[11:] if value.strip()][-1:]
    return Section(heading, lines=_keyed(line, _COLUMNS[kind], values))


def _trainers(lines: list[Line]) -> tuple[list[Section], list[BadLine]]:
    """Reads an old trainers.txt.

    Each trainer has a line for its class, one for its name, one for its team's size and its items, and then its team.
    """
    sections: list[Section] = []
    rest = map(uncommented, lines)
    for first in rest:
        head = list(islice(rest, 2))
        if len(head) < 2 or not re.fullmatch(r"\d{1,2}", head[1].parts[0]):
            # With the count lost, nothing tells where the next trainer begins.
            return sections, [BadLine(first, "a trainer should begin here with a class, a name and a team's size")]
        size, *items = head[1].parts
        section = Section(first._replace(value=tidy(f"{first.value},{head[0].value}")))
        section.lines += _keyed(head[1], ["items"], [",".join(items)])
        for line in islice(rest, int(size)):
            section.lines += _keyed(line, ("pokemon", *_MEMBER), (",".join(line.parts[:2]), *line.parts[2:]))
        sections.append(section)
    return sections, []


def _encounters(lines: list[Line]) -> list[Section]:
    """Reads an old encounters.txt.

    Each map has a line with its number, perhaps one of densities, and then methods with rows that have no weight.
    """
    sections: list[Section] = []
    weights = iter(tuple[int, ...]())
    for written in lines:
        line = uncommented(written)
        if line.value.isdecimal():
            sections.append(Section(line, tidy(written.value.partition("#")[2])))
        elif not sections:
            sections.append(Section(line._replace(value="")))
        elif len(line.parts) == 1:
            weights = iter(next((row for start, row in _WEIGHTS.items() if re.match(start, line.value, re.I)), ()))
            sections[-1].lines.append(line)
        elif not line.parts[0].isdecimal():
            sections[-1].lines.append(line._replace(value=f"{next(weights, 1)},{line.value}"))
    return sections
