"""What a move's FunctionCode means: effects that its regular name spells out, or a library move that has it."""

import csv
import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from dicebeast.content.library import FOLDER

Fields = dict[str, Any]

_STATS = {
    "Attack": "attack", "Atk": "attack", "Defense": "defense", "Def": "defense", "SpAtk": "sp_attack",
    "SpDef": "sp_defense", "Speed": "speed", "Spd": "speed", "Accuracy": "accuracy", "Acc": "accuracy",
    "Evasion": "evasion", "Eva": "evasion", "MainStats": "attack defense sp_attack sp_defense speed",
}  # fmt: skip
_CONDITIONS = {
    "Sleep": "sleep", "BadPoison": "bad poison", "Poison": "poison", "Paralyze": "paralysis", "Burn": "burn",
    "Freeze": "freeze", "Frostbite": "freeze", "Confuse": "confusion", "Flinch": "",
}  # fmt: skip
_SHARES = {"Quarter": "1/4", "Third": "1/3", "Half": "1/2", "TwoThirds": "2/3", "ThreeQuarters": "3/4"}
_MARKS = {"TwoTurnAttack": "two-turn", "AttackAndSkipNextTurn": "recharge", "UserFaints": "self-knockout"}
_STAT, _CONDITION, _SHARE = ("|".join(words) for words in (_STATS, _CONDITIONS, _SHARES))
_PART = re.compile(
    rf"(?P<way>Raise|Lower)(?P<whose>User|Target)(?P<stages>(?:(?:{_STAT})+[1-6])+)"
    rf"|(?P<conditions>(?:{_CONDITION})+)(?P<whom>User|Target)"
    rf"|Recoil(?P<recoil>{_SHARE})OfDamageDealt"
    rf"|HealUserBy(?P<drain>{_SHARE})OfDamageDone"
    rf"|HealUser(?P<heal>{_SHARE})OfTotalHP"
    r"|Hit(?P<strikes>TwoToFive|Two|Three|Four|Five|Ten)Times"
    rf"|(?P<mark>{'|'.join(_MARKS)})|None|And"
)
_LONGEST = 120
_LAST_COMMON_NUMBER = 0x132  # games that added later moves themselves numbered them as they liked


class Code(NamedTuple):
    name: str
    moves: tuple[str, ...] = ()  # the ids of library moves that have it
    is_certain: bool = True  # it means the same in every game


def code_of(written: str) -> Code:
    """The code as written in moves.txt: a name or, in older games, a hexadecimal number."""
    if not re.fullmatch(r"[0-9A-Fa-f]{1,4}", written):
        return _codes().get(written.lower(), Code(written))
    number = int(written, 16)
    code = _codes().get(f"{number:03x}", Code(f"{number:03X}"))
    return code._replace(is_certain=number <= _LAST_COMMON_NUMBER)


def spelled_out(name: str, chance: int) -> Fields | None:
    """The `effects` and `strikes` of a regular name such as RaiseUserAttack2, or None unless all of it is regular."""
    parts = list(_PART.finditer(name[:_LONGEST]))
    if sum(len(part[0]) for part in parts) != len(name):
        return None
    strikes = next(("double" if part["strikes"] == "Two" else "barrage" for part in parts if part["strikes"]), "single")
    return {"effects": [effect for part in parts for effect in _effects(part, chance)][:20], "strikes": strikes}


def _effects(part: re.Match[str], chance: int) -> Iterator[Fields]:
    for names, stages in re.findall(r"(\D+)(\d)", part["stages"] or ""):
        is_cost = part["way"] + part["whose"] == "LowerUser"  # which the user always pays
        yield {
            "effect": "stages",
            "stats": [stat for name in re.findall(_STAT, names) for stat in _STATS[name].split()],
            "stages": int(stages) if part["way"] == "Raise" else -int(stages),
            "who": part["whose"].lower(),
            "chance": 100 if is_cost else chance,
        }
    for name in re.findall(_CONDITION, part["conditions"] or ""):
        if condition := _CONDITIONS[name]:
            yield {"effect": "condition", "condition": condition, "who": part["whom"].lower(), "chance": chance}
        else:
            yield {"effect": "flinch", "chance": chance}
    for effect in ("recoil", "drain", "heal"):
        if part[effect]:
            yield {"effect": effect, "share": _SHARES[part[effect]]}
    if part["mark"]:
        yield {"effect": _MARKS[part["mark"]]}


@cache
def _codes() -> dict[str, Code]:
    """Each code under its name and its old numbers, in lower case."""
    lines = (FOLDER / "essentials-codes.csv").read_text(encoding="utf-8").splitlines()
    return {
        key.lower(): Code(row["name"], tuple(row["moves"].split()))
        for row in csv.DictReader(lines)
        for key in (row["name"], *row["numbers"].split())
    }
