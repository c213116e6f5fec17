"""What an import would do, for the user to see before anything changes."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from dicebeast.campaign.edits import Edit
from dicebeast.content.fields import Named, Record
from dicebeast.errors import DicebeastError
from dicebeast.glossary import USUAL, Glossary
from dicebeast.words import counted, listed

Clash = Literal["skip", "replace", "keep both"]  # what to do about a name that the campaign has
Status = Literal["new", "same", "skip", "replace", "keep both", "update", "fill in", "edited"]
Progress = Callable[[int, int], None]  # told how much is done, of how much; it cancels by raising


class ExchangeError(DicebeastError):
    """A file or a paste cannot be read or written."""


class Problem(NamedTuple):
    """Why a row or a line cannot be imported."""

    line: int  # the row of a table or the line of a paste, from 1; 0 if it is about the whole
    cause: str
    typed: str = ""  # the name that was not known
    suggestions: tuple[str, ...] = ()


class Setting(NamedTuple):
    """An option that an import changes."""

    title: str
    new: str
    old: str

    def __str__(self) -> str:
        return f"{self.title}: “{self.new}”, in place of “{self.old}”."


class PreviewEntry(NamedTuple):
    """One record of an import, and what will be done with it."""

    line: int
    record: Named
    status: Status
    detail: str = ""  # in place of the usual summary of the record

    @property
    def changes(self) -> bool:
        return self.status not in ("same", "skip", "edited")


@dataclass
class Preview:
    """An import's records, problems and warnings. `edit` carries it out."""

    label: str  # for the Undo menu
    unit: str = "Row"
    entries: list[PreviewEntry] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)  # what cannot be imported
    warnings: list[str] = field(default_factory=list)  # what is imported, but needs a look
    ignored: list[str] = field(default_factory=list)  # what has no meaning here
    also: list[Record] = field(default_factory=list)  # what changes along with the entries: the type chart, names
    settings: list[Setting] = field(default_factory=list)  # a sentence for each option that `also` changes
    pictures: dict[str, bytes] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)  # for the campaign

    @property
    def ready(self) -> list[Named]:
        return [entry.record for entry in self.entries if entry.changes]

    @property
    def changes_anything(self) -> bool:
        return bool(self.settings or self.ready)

    @property
    def edit(self) -> Edit:
        """Everything that is ready, as one undoable step."""
        return Edit(self.label, [*self.ready, *self.also], pictures=self.pictures, back_up_first=True, notes=self.notes)

    def summary(self, glossary: Glossary = USUAL) -> str:
        """What is ready to import, such as "3 species and 1 move"."""
        parts = [counted(len(self.settings), "setting")] if self.settings else []
        return kinds_counted(self.ready, parts, glossary)

    def problem_lines(self) -> list[str]:
        return [
            (f"{self.unit} {problem.line}: " if problem.line else "")
            + problem.cause
            + (f" Did you mean {listed(problem.suggestions, 'or')}?" if problem.suggestions else "")
            for problem in self.problems
        ]


def kinds_counted(records: Iterable[Record], first: Iterable[str] = (), glossary: Glossary = USUAL) -> str:
    kinds = Counter(record.kind for record in records)
    return listed([*first, *(glossary.counted(count, kind) for kind, count in kinds.items())]) or "nothing"


def no_progress(done: int, total: int) -> None:
    """A Progress that does nothing, for an import that nobody is watching."""
