"""Splits a PBS file into sections: a heading in brackets, and the "Key = value" lines under it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from dicebeast.exchange.essentials.folder import GameFile
from dicebeast.exchange.names import tidy

_HEADING = re.compile(r"\s*\[([^\]]*)\]\s*(?:#(.*))?")
_PROSE = {"description", "pokedex", "losetext"}  # in which # starts no comment


class BadLine(Exception):
    """A line of a PBS file cannot be understood, so its whole section is left out."""

    def __init__(self, line: "Line", cause: str) -> None:
        super().__init__(cause)
        self.line = line


class Line(NamedTuple):
    file: str
    number: int
    key: str  # in lower case; empty where the line is only values
    value: str

    @property
    def parts(self) -> list[str]:
        return list(map(str.strip, self.value.split(",")))


@dataclass
class Section:
    """A heading and its lines, to which none may be added once a value has been asked for."""

    heading: Line
    comment: str = ""  # after the heading, where encounters.txt has the map's name
    lines: list[Line] = field(default_factory=list)

    @cached_property
    def id(self) -> str:
        """The name by which other files refer to it. Older games number their sections, and give it in a key."""
        return (self.text("internalname") or self.heading.value).upper()

    @cached_property
    def _last(self) -> dict[str, Line]:
        return {line.key: line for line in self.lines if line.value}

    def line(self, *keys: str) -> Line | None:
        """The last line that gives a value to the first of these keys that has one."""
        return next(filter(None, map(self._last.get, keys)), None)

    def text(self, *keys: str) -> str:
        line = self.line(*keys)
        return tidy(line.value) if line else ""

    def words(self, *keys: str) -> list[str]:
        """The comma-separated values of these keys, however often they repeat."""
        return [part for line in self.lines if line.key in keys for part in line.parts if part]

    def inheriting(self, earlier: "Section") -> "Section":
        """This section, with the lines of the earlier one for the keys that it lacks."""
        own = {line.key for line in self.lines}
        return Section(self.heading, self.comment, [*(x for x in earlier.lines if x.key not in own), *self.lines])


def written_lines(file: GameFile) -> Iterator[Line]:
    """The lines that are neither blank nor a comment, as yet unsplit."""
    for number, text in enumerate(re.split(r"\r\n?|\n", file.text), 1):
        if (text := text.lstrip("\ufeff").strip()) and not text.startswith("#"):
            yield Line(file.name, number, "", text)


def uncommented(line: Line) -> Line:
    return line._replace(value=line.value.partition("#")[0].strip())


def _unquoted(value: str) -> str:
    return value[1:-1] if value.count('"') == 2 and value[0] == value[-1] == '"' else value


def read_sections(file: GameFile) -> list[Section]:
    """Lines above the first heading make a section with an empty heading."""
    sections: list[Section] = []
    for line in written_lines(file):
        if heading := _HEADING.fullmatch(line.value):
            sections.append(Section(line._replace(value=tidy(heading[1])), tidy(heading[2] or "")))
            continue
        if not sections:
            sections.append(Section(line._replace(value="")))
        key, equals, value = line.value.partition("=")
        if equals and "#" not in key:
            key = "".join(key.lower().split())
            value = value if key in _PROSE else value.partition("#")[0]
            sections[-1].lines.append(Line(line.file, line.number, key, _unquoted(value.strip())))
        else:
            sections[-1].lines.append(uncommented(line))
    return sections
