"""Showdown's packed teams: a whole team on one line, as its servers, bots and backups keep them."""

import re
from typing import NamedTuple

_STATS = ("HP", "Atk", "Def", "SpA", "SpD", "Spe")
# Nickname, species, item, ability, moves, nature, EVs, gender, IVs, shiny, level and the rest.
_FIRST_SET = r"(?=[^|]|\|[^|])(?:[^|\]]*\|){6}[\d,]*\|[MFN]?\|[\d,]*\|S?\|\d*\|"
# A backup puts the format and the team's name first: "gen4ou]Folder/Name|".
_TEAM = re.compile(rf"(?:[\w-]*\](?:[^|/]*/)?([^|]*)\|)?(?={_FIRST_SET})")
_FIELDS = 12


class PackedSet(NamedTuple):
    """One creature of a packed team, with its details as the lines that a paste would have."""

    nickname: str
    species: str
    gender: str
    item: str
    lines: list[str]


def is_packed(line: str) -> bool:
    return bool(_TEAM.match(line.strip()))


def unpacked(line: str) -> tuple[str, list[PackedSet | None]]:
    """A packed team's name, if it has one, and its creatures. One that is cut short or muddled is None."""
    start = _TEAM.match(line)
    assert start
    return start[1] or "", [_set(text.split("|")) for text in line[start.end() :].split("]") if text]


def _set(fields: list[str]) -> PackedSet | None:
    if len(fields) != _FIELDS:
        return None
    nickname, species, item, ability, moves, nature, evs, gender, ivs, shiny, level, _ = fields
    details = {
        # Older teams give the ability's place among the species' own, the first of which it has anyway.
        "Ability slot" if ability in ("1", "H", "S") else "Ability": "" if ability == "0" else ability,
        "Level": level,
        "EVs": _spread(evs),
        "IVs": _spread(ivs),
        "Shiny": shiny and "Yes",
    }
    lines = [f"{label}: {value}" for label, value in details.items() if value]
    lines += [f"{nature.capitalize()} Nature"] if nature else []
    lines += [f"- {re.sub('(?i)^hiddenpower(?=[a-z])', 'Hidden Power ', move)}" for move in moves.split(",") if move]
    return PackedSet(nickname if species else "", species or nickname, gender.lower().strip("n"), item, lines)


def _spread(values: str) -> str:
    return " / ".join(f"{value} {stat}" for stat, value in zip(_STATS, values.split(","), strict=False) if value)
