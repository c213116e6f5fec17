"""A game's wild tables, as places."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from dicebeast import limits
from dicebeast.content.collection import Content
from dicebeast.content.place import MOST_ROWS, MOST_WEIGHT, Place
from dicebeast.exchange.essentials.reading import Reading, in_words
from dicebeast.exchange.essentials.sections import BadLine, Line, Section
from dicebeast.exchange.essentials.trainers import species_id
from dicebeast.words import quoted

_METHODS = {"Land": "Walking", "Cave": "Walking", "Water": "Surfing"}
_TIMED = re.compile(r"(.+?)(Morning|Day|Evening|Night)?")
_BACKDROPS = {"cave": "cave", "land": "meadow", "wate": "shore"}  # by the start of a method, the first that fits


def read_places(reading: Reading, content: Content) -> None:
    """Maps of one name make one place, in which each is an area. So is each later version of a map's tables."""
    map_names = {_map(section): section.text("name") or section.comment for section in reading.sections("maps")}
    by_name: dict[str, list[Section]] = {}
    for section in reading.sections("encounters"):
        name = map_names[_map(section)] = section.comment or map_names.get(_map(section)) or f"Map {_map(section)}"
        by_name.setdefault(name, []).append(section)
    for name, sections in by_name.items():
        with reading.step():
            several = len(set(map(_map, sections))) > 1
            tables = [table for section in sections for table in _tables(reading, content, section, several)]
            starts = {line.value[:4].lower() for section in sections for line in section.lines}
            backdrop = next((backdrop for start, backdrop in _BACKDROPS.items() if start in starts), "meadow")
            fields = {"id": reading.claim("place", sections[0].id + name), "name": name}
            reading.add(sections[0], Place, fields | {"backdrop": backdrop, "tables": tables})


def _map(section: Section) -> str:
    return section.heading.parts[0].lstrip("0") or "0"


def _tables(reading: Reading, content: Content, section: Section, several: bool) -> Iterator[dict[str, Any]]:
    version = "".join(section.heading.parts[1:2]).lstrip("0")
    area = ", ".join([f"Map {_map(section)}"] * several + [f"Version {version}"] * bool(version))
    by_method: dict[str, list[Line]] = {}
    method = ""
    for line in section.lines:
        if line.key or not line.parts[0] or (not method and line.parts[0].isdecimal()):
            raise BadLine(line, "a way of meeting creatures, such as Land, should come here")
        if line.parts[0].isdecimal():
            by_method.setdefault(method, []).append(line)
        elif len(line.parts) > 2:
            raise BadLine(line, f"{quoted(line.value)} should begin with its chance")
        else:
            method = line.parts[0]
    for method, lines in by_method.items():
        match = _TIMED.fullmatch(method)
        way, time = match.groups() if match else (method, None)
        if rows := _rows(reading, content, section, lines):
            title = _METHODS.get(way) or in_words(way)
            yield {"method": title, "time": (time or "any").lower(), "area": area[: limits.LINE_LENGTH], "rows": rows}


def _rows(reading: Reading, content: Content, section: Section, lines: list[Line]) -> list[dict[str, Any]]:
    """Rows that come to the same in these rules are one row."""
    weights: Counter[tuple[str, int | None, int | None]] = Counter()
    for line in lines:
        parts = [part for part in line.parts if part]
        if len(parts) < 3:
            raise BadLine(line, f"{quoted(line.value)} should be a chance, a species and a level")
        weight = reading.number(line, parts[0], "a wild creature's chance", 0, MOST_WEIGHT)
        levels = [reading.number(line, level, "a level", 1, 100) for level in parts[2:4]]
        lowest, highest = (reading.system.foe_strength(level, content) for level in (min(levels), max(levels)))
        if weight and (species := species_id(reading, section, parts[1])):
            weights[species, lowest, highest] += weight
    if len(weights) > MOST_ROWS:
        where = section.comment or f"Map {_map(section)}"
        reading.warn(section.heading, f"Only the first {MOST_ROWS} rows of a wild table are kept in", where)
    return [
        {"species": species, "weight": min(weight, MOST_WEIGHT), "lowest": lowest, "highest": highest}
        for (species, lowest, highest), weight in list(weights.items())[:MOST_ROWS]
    ]
