"""The journal in order, and as Markdown."""

import re
from itertools import groupby

from dicebeast.content.collection import Content
from dicebeast.content.journal import Entry, Topic, written

TOPICS: dict[Topic, str] = {
    "note": "Note",
    "oracle": "Oracle",
    "plot": "Plot question",
    "facts": "Facts",
    "scene": "Scene",
    "check": "Check",
    "battle": "Battle",
    "catch": "Catch",
    "evolution": "Evolution",
}

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&]|^[-+=]")
_NUMBERED = re.compile(r"^(\d+)([.)])")


def entries(content: Content) -> list[Entry]:
    return sorted(content.all(Entry), key=lambda entry: entry.number)


def written_next(content: Content, entry: Entry) -> Entry:
    return written(content, entry)[0]


def as_markdown(title: str, journal: list[Entry]) -> str:
    paragraphs = [f"# {_plain(title)}"]
    for day, of_the_day in groupby(journal, lambda entry: entry.day):
        paragraphs.append(f"## Day {day}")
        for entry in of_the_day:
            paragraphs += _paragraphs(entry)
    return "\n\n".join(paragraphs) + "\n"


def _paragraphs(entry: Entry) -> list[str]:
    paragraphs = []
    if entry.topic != "note":
        lines = [f"**{TOPICS[entry.topic]}** {_plain(entry.question)}".rstrip()]
        lines += [f"**{_plain(entry.result)}**"] if entry.result else []
        lines += [_plain(" · ".join(f"{name}: {word}" for name, word in entry.facts))] if entry.facts else []
        lines += [f"*{_plain(entry.working)}*"] if entry.working else []
        lines += [_plain(line) for line in (entry.outcome, *entry.loot) if line]
        paragraphs.append("  \n".join(f"> {line}" for line in lines))
    for paragraph in re.split(r"\n\s*\n", entry.note.strip()):
        if paragraph:
            paragraphs.append("  \n".join(map(_plain, paragraph.splitlines())))
    return paragraphs


def _plain(text: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))
