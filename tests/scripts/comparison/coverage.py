"""Keeps each record's latest verdict, and writes the counts and lists of docs/coverage.md from them."""

import json
import textwrap
from collections import defaultdict
from pathlib import Path

from comparison.battles import GENERATIONS
from comparison.showdown import FOLDER
from comparison.trials import CONFIRMED, DIFFERS, NOT_EXERCISED
from dicebeast.content.library import load_library
from dicebeast.systems import load_system
from helpers.rules.claims import BY_THE_GM, IDLE, IN_FULL, IN_PART, claiming

PAGE = Path(__file__).parents[3] / "docs" / "coverage.md"
GENERATED = "<!-- The rest is written by tests/scripts/compare.py --write. -->"
TARGETS = {"gen4": ("97%", "90%", "90%", "80"), "modern": ("95%", "85%", "75%", "120")}
_VERDICTS = FOLDER / f"verdicts of {PAGE.parents[1].name}"  # each checkout has its own
NOT_COMPARED = "not compared"
_KINDS = {"move": "Moves", "ability": "Abilities", "item": "Held items"}


def _file(library, record):
    return _VERDICTS / library / f"{record.kind}-{record.id}.json"


def keep(library, record, verdict):
    _file(library, record).parent.mkdir(parents=True, exist_ok=True)
    _file(library, record).write_text(json.dumps([verdict.word, [*verdict.intended], record.model_dump_json()]))


def kept(library, record):
    """The word of its latest verdict and the reasons for its intended differences, or None if it has changed since."""
    file = _file(library, record)
    word, reasons, tried = json.loads(file.read_text()) if file.exists() else (None, None, None)
    return (word, reasons) if tried == record.model_dump_json() else None


class Counts:
    """One library's claims, and the verdicts on them."""

    def __init__(self, library):
        self.library, self._content = library, load_library(load_system("same"), library)

    def claiming(self, kind, *claims):
        return claiming(self._content, kind, *claims)

    def verdict(self, record):
        return kept(self.library, record) or (NOT_COMPARED, [])

    def found(self, kind, word):
        return [record for record in self.claiming(kind, IN_FULL) if self.verdict(record)[0] == word]

    def share(self, kind, *claims):
        some, every = len(self.claiming(kind, *claims)), len(self.claiming(kind, IN_FULL, IN_PART, BY_THE_GM))
        return f"{some} of {every} ({some / every:.1%})"

    def column(self):
        """The cells of the table, by their row's title."""
        moves, in_full, abilities, items = (f"; target {target}" for target in TARGETS[self.library])
        cells = [
            ("**Moves that play without the GM**", self.share("move", IN_FULL, IN_PART) + moves),
            ("**Moves in full, with no reminder**", self.share("move", IN_FULL) + in_full),
            self._checked("move"),
            ("**Abilities that act**, of those that matter", self.share("ability", IN_FULL, IN_PART) + abilities),
            ("Abilities in full", self.share("ability", IN_FULL)),
            self._checked("ability"),
            ("**Held items that act**", f"{len(self.claiming('item', IN_FULL, IN_PART))}{items}"),
            ("Held items in full", len(self.claiming("item", IN_FULL))),
            self._checked("item"),
        ]
        return dict(cells)

    def _checked(self, kind):
        counts = (len(self.found(kind, word)) for word in (CONFIRMED, NOT_EXERCISED, DIFFERS))
        rest = f"; {len(new)} {NOT_COMPARED}" if (new := self.found(kind, NOT_COMPARED)) else ""
        return f"{_KINDS[kind]} in full: confirmed / not exercised / differing", " / ".join(map(str, counts)) + rest


def _names(title, libraries, pick):
    """A line of a list. A name that is in only one library's share says so."""
    old, new = ({record.name for record in pick(counts)} for counts in libraries)
    parts = [(label, names) for label, names in (("", old & new), ("`gen4`: ", old - new), ("`modern`: ", new - old))]
    said = " ".join(f"{label}{', '.join(sorted(names))}." for label, names in parts if names)
    return [textwrap.fill(f"- **{title}.** {said}", 130, subsequent_indent="  ", break_on_hyphens=False)] * bool(said)


def write():
    libraries = [Counts(library) for library in GENERATIONS]
    old, new = (counts.column() for counts in libraries)
    lines = ["## Counts", "", "| | `gen4` | `modern` |", "|---|---|---|"]
    lines += [f"| {title} | {old[title]} | {new[title]} |" for title in old]
    lines += ["", "## What is left", "", "Each record's reminder says what is missing.", ""]
    for kind, title in _KINDS.items():
        for claim in (BY_THE_GM, IN_PART, *[IDLE] * (kind == "ability")):
            lines += _names(f"{title}, {claim}", libraries, lambda c, key=(kind, claim): c.claiming(*key))
        for word in (NOT_EXERCISED, DIFFERS, NOT_COMPARED):
            lines += _names(f"{title} in full, {word}", libraries, lambda c, key=(kind, word): c.found(*key))
    lines += ["", "## Intended differences", ""]
    by_reason = defaultdict(lambda: defaultdict(list))
    for counts in libraries:
        for record in (record for kind in _KINDS for record in counts.claiming(kind, IN_FULL)):
            for reason in counts.verdict(record)[1]:
                by_reason[reason][counts].append(record)
    for reason, records in sorted(by_reason.items()):
        lines += _names(reason[0].upper() + reason[1:], libraries, records.__getitem__)
    method = PAGE.read_text(encoding="utf-8").partition(GENERATED)[0]
    PAGE.write_text("\n".join([method + GENERATED, "", *lines, ""]), encoding="utf-8")
