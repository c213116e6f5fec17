"""A paste's EVs and nature."""

import re

_STATS = {
    "hp": ("hp",),
    "attack": ("atk", "attack"),
    "defense": ("def", "defense", "defence"),
    "sp_attack": ("spa", "satk", "spatk", "sat", "spc", "spattack"),
    "sp_defense": ("spd", "sdef", "spdef", "sdf", "spdefense", "spdefence"),
    "speed": ("spe", "speed"),
}
_SPELLINGS = {spelling: stat for stat, spellings in _STATS.items() for spelling in spellings}
_PART = re.compile(r"(\d{0,3})[-+−]? ?([a-z][a-z. ]*?)[-+−]?", re.I)  # a sign marks the nature's stats
_NATURE_AFTER = re.compile(r" ?\(([a-z]+)\)$", re.I)  # as Showdown's newer client writes it


def read_evs(text: str) -> dict[str, int] | None:
    """The EVs of "252 Atk / 4 SpD" by stat, or None if they cannot be read."""
    evs = {}
    for part in filter(None, map(str.strip, re.split("[/,]", _NATURE_AFTER.sub("", text)))):
        if not (found := _PART.fullmatch(part)):
            return None
        # Showdown still reads the old "Spd" as Speed, and "SpD" as Sp. Defense.
        stat = "speed" if found[2] == "Spd" else _SPELLINGS.get(re.sub("[. ]", "", found[2].lower()))
        if not stat:
            return None
        evs[stat] = int(found[1] or 0)
    return evs


def nature_after_evs(text: str) -> str:
    return found[1] if (found := _NATURE_AFTER.search(text)) else ""


def read_nature(text: str) -> str:
    """The nature of "Adamant Nature (+Atk, -SpA)"."""
    return re.sub(r" nature\b.*", "", text, flags=re.I)
