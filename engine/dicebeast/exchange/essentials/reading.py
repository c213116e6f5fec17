"""What the readers of a game's files share: its sections, the records made so far, and what to tell the user."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

from dicebeast import limits
from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.fields import Named
from dicebeast.content.library import load_library
from dicebeast.exchange.essentials.folder import Game, GameFile
from dicebeast.exchange.essentials.old_layouts import is_old, read_old_sections
from dicebeast.exchange.essentials.sections import BadLine, Line, Section, read_sections
from dicebeast.exchange.names import NameIndex, Names, tidy
from dicebeast.exchange.preview import Problem, Progress
from dicebeast.words import folded, quoted, some

N = TypeVar("N", bound=Named)
_NUMBER = re.compile(r"[+-]?\d{1,12}")
_LISTS = ("encounters", "machines")  # whose lines have no keys
_WITH_IDS = ("types", "species", "forms", "moves", "abilities", "items")


class Reading:
    """The state of one game's import, while its records are made."""

    def __init__(self, system: System, campaign: Content, game: Game, progress: Progress) -> None:
        self.system, self.campaign, self.game = system, campaign, game
        self.problems: list[Problem] = []
        self.records: dict[tuple[str, str], Named] = {}  # the game's own, by kind and id
        self.wanted: list[tuple[str, str]] = []  # those of them that the user asked for
        self.borrowed: list[tuple[str, str]] = []  # the campaign's and the library's that they refer to
        self._progress, self._done = progress, 0
        self._warnings: dict[str, dict[str, None]] = {}
        self._ids: dict[tuple[str, str], str | None] = {}  # by kind and the game's id
        self._taken: dict[str, set[str]] = {}  # names, by kind
        self._numbering = Names(())
        self._sections: dict[str, list[Section]] = {}
        for file in game.files:
            progress(0, 1)
            self._sections.setdefault(file.kind, []).extend(self._split(file))
        for kind in _WITH_IDS:
            self._sections[kind] = self._without_repeats(self.sections(kind))
        self._total = sum(map(len, self._sections.values()))
        self.library = load_library(system, "modern")
        self._library_names, self._campaign_names = NameIndex(self.library), NameIndex(campaign)

    def sections(self, kind: str) -> list[Section]:
        return self._sections.get(kind, [])

    @contextmanager
    def step(self) -> Iterator[None]:
        """Reports progress by one section, and turns a bad line in it into a problem."""
        self._done += 1
        self._progress(min(self._done, self._total), self._total)
        try:
            yield
        except BadLine as fault:
            self._refuse(fault)

    def warn(self, line: Line, what: str, name: str) -> None:
        """Adds a name to the one warning that begins with `what`."""
        if self.game.is_wanted(line.file):
            self._warnings.setdefault(what, {})[name[: limits.NAME_LENGTH]] = None

    def warnings(self) -> list[str]:
        return [f"{what}: {some(names)}." for what, names in self._warnings.items()]

    def number(self, line: Line, text: str, what: str, low: int, high: int) -> int:
        """A whole number from a line. One beyond the range becomes the nearest within it, with a warning."""
        if not _NUMBER.fullmatch(text):
            raise BadLine(line, f"{what} is {quoted(text)}, which is not a whole number")
        if not low <= int(text) <= high:
            where = f"line {line.number} of {line.file}"
            self.warn(line, f"Where {what} was not from {low:,} to {high:,}, it became the nearest that is", where)
        return max(low, min(high, int(text)))

    def known(self, model: type[N], game_id: str, name: str = "") -> N | None:
        """The library's record that has this id or this name."""
        found = self.library.find(model, folded(game_id)) or self._library_names.names(model.kind).find(name)
        return cast(N | None, found)

    def claim(self, kind: str, game_id: str, known: Named | None = None) -> str:
        """Gives a record its id, which is the same at every import. Effects know the library's records by theirs."""
        key = kind, game_id.upper()
        if known and self._ids.setdefault((f"library {kind}", known.id), game_id) == game_id:
            own = known.id
        else:
            own = hashlib.sha256(ascii(key).encode()).hexdigest()[:32]
        self._ids[key] = own
        return own

    def alias(self, kind: str, game_id: str, record_id: str) -> None:
        self._ids[kind, game_id] = record_id

    def add(self, section: Section, model: type[N], fields: dict[str, Any]) -> N:
        """Makes a record in the system's own model. A name that the game uses twice is numbered."""
        taken, name = self._taken.setdefault(model.kind, set()), fields["name"][: limits.NAME_LENGTH]
        while model.kind != "creature" and name.casefold() in taken:
            name = self._numbering.unused(fields["name"])
        taken.add(name.casefold())
        notes = fields.get("notes", "")[: limits.NOTES_LENGTH]
        record = cast(N, self.system.models[model.kind].model_validate(fields | {"name": name, "notes": notes}))
        self.records[record.kind, record.id] = record
        if self.game.is_wanted(section.heading.file) and record.kind != "creature":
            self.wanted.append((record.kind, record.id))
        return record

    def id_of(self, kind: str, game_id: str) -> str | None:
        """The id of the record that the game means: its own, or else the campaign's, or else the library's."""
        key = kind, game_id.upper()
        if key not in self._ids:
            sources = ((self.campaign, self._campaign_names), (self.library, self._library_names))
            found = (
                held.of_kind(kind).get(folded(game_id)) or index.names(kind).find(game_id) for held, index in sources
            )
            self._ids[key] = borrowed = next((record.id for record in found if record), None)
            self.borrowed += [(kind, borrowed)] if borrowed else []
        return self._ids[key]

    def refer(self, section: Section, kind: str, game_id: str) -> str | None:
        """As `id_of`, with a warning where there is no such record."""
        if not (found := self.id_of(kind, game_id)):
            self.warn(
                section.heading, f"Left out, as neither the game nor the libraries have such a {kind}", tidy(game_id)
            )
        return found

    def refer_all(self, section: Section, kind: str, game_ids: Iterable[str]) -> tuple[str, ...]:
        found = [self._ids.get((kind, each)) or self.refer(section, kind, each) for each in game_ids]
        return tuple(dict.fromkeys(filter(None, found)))

    def record(self, model: type[N], record_id: str) -> N:
        own = cast(N | None, self.records.get((model.kind, record_id)))
        return own or self.campaign.find(model, record_id) or self.library.get(model, record_id)

    def _refuse(self, fault: BadLine) -> None:
        if self.game.is_wanted(fault.line.file):
            self.problems.append(Problem(fault.line.number, f"In {fault.line.file}, {fault}."))

    def _split(self, file: GameFile) -> Iterator[Section]:
        sections, faults = read_old_sections(file) if is_old(file) else (read_sections(file), [])
        for section in sections:
            stray = next((line for line in section.lines if not line.key and file.kind not in _LISTS), None)
            if not section.heading.value:
                faults.append(BadLine(section.heading, "a heading in [brackets] should come here"))
            elif stray:
                faults.append(BadLine(stray, f"{quoted(stray.value)} is not written as “Key = value”"))
            else:
                yield section
        for fault in faults:
            self._refuse(fault)

    def _without_repeats(self, sections: list[Section]) -> list[Section]:
        by_id: dict[str, Section] = {}
        for section in sections:
            if earlier := by_id.get(section.id):
                self.warn(section.heading, "Defined twice, so the later values count", section.id)
            by_id[section.id] = section.inheriting(earlier) if earlier else section
        return list(by_id.values())


def name_of(section: Section) -> str:
    return section.text("name") or in_words(section.id)


def in_words(game_id: str) -> str:
    """An id as a name, for lack of a better: OldRod is Old Rod, and BIRD_KEEPER is Bird Keeper."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z0-9])|_", " ", game_id)
    return tidy(spaced.title())[: limits.NAME_LENGTH].strip() or "Unnamed"
