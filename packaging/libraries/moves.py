"""Moves from the source's tables, as Dicebeast's effects."""

from collections.abc import Iterator
from fractions import Fraction

from dicebeast.effects.outcomes.attacks import Ignore
from dicebeast.effects.rule import Rule
from dicebeast.videogame.sheets import FRIENDLY_AIMS, VideoMove
from libraries.attacks import attack_parts
from libraries.attacks.shorthand import Part
from libraries.flags import flags_of
from libraries.source import Entry, Source
from libraries.species import STATS
from libraries.status import status_moves
from libraries.summaries import SUMMARIES

CONDITIONS = {
    "brn": "burn",
    "frz": "freeze",
    "par": "paralysis",
    "psn": "poison",
    "tox": "bad poison",
    "slp": "sleep",
    "confusion": "confusion",
}
BUFFS = STATS | {"accuracy": "accuracy", "evasion": "evasion"}
AIMS = {
    **dict.fromkeys(("normal", "any", "adjacentFoe", "randomNormal", "scripted"), "one foe"),
    "allAdjacentFoes": "all foes",
    "allAdjacent": "everyone else",
    "self": "the user",
}
# Fields that are either translated here or play no part in a battle. Any other is a sign of a hidden effect.
UNDERSTOOD = {
    "accuracy", "basePower", "boosts", "category", "chance", "contestType", "critRatio", "drain", "flags", "heal",
    "isNonstandard", "maxMove", "multihit", "name", "noPPBoosts", "num", "ohko", "pp", "priority", "recoil",
    "secondaries", "secondary", "self", "selfBoost", "selfdestruct", "status", "tags", "target",
    "thawsTarget", "type", "volatileStatus", "zMove",
}  # fmt: skip
VOLATILE = (None, "confusion", "flinch", "mustrecharge")
# The source has code for these, but their data says it all, or a held item's own rules do.
NOTHING_HIDDEN = {
    "bounce", "darkvoid", "detect", "dig", "dive", "fly", "freezeshock", "geomancy", "iceburn", "ivycudgel", "judgment",
    "multiattack", "protect", "razorwind", "skyattack", "technoblast",
}  # fmt: skip


def derive_moves(source: Source) -> list[VideoMove]:
    """Each is the source's data, and then what `libraries.attacks` or `libraries.status` says of it."""
    attacks, status = attack_parts(source.generation), status_moves(source.generation)
    moves = []
    for key, entry in sorted(source.moves.items()):
        if not _belongs(entry):
            continue
        move = _move(key, entry, source.generation)
        if key in attacks:
            move = _with_parts(move, attacks[key])
        elif key in status:
            move = _overridden(move, status[key])
        elif key not in NOTHING_HIDDEN and (entry["target"] not in AIMS or _hides_something(entry)):
            raise ValueError(f"{move.name} has an effect in the source's code that nobody has written down.")
        moves.append(
            _with_general_rules(move, entry).changed(summary=SUMMARIES.get(key, "") if move.all_rules() else "")
        )
    return moves


def _with_parts(move: VideoMove, parts: list[Part]) -> VideoMove:
    move = move.changed(**{name: value for part in parts if isinstance(part, dict) for name, value in part.items()})
    effects = [part for part in parts if not isinstance(part, dict | Rule)]
    return move.changed(
        effects=(*move.effects, *effects), rules=tuple(part for part in parts if isinstance(part, Rule))
    )


def _with_general_rules(move: VideoMove, entry: Entry) -> VideoMove:
    """With the rules that follow from the source's fields, whatever else the move does."""
    rules = []
    if entry.get("sleepUsable"):
        rules.append(Rule(when="starts its turn", then=(Ignore(tag="sleep"),)))
    if "protect" not in entry["flags"] and move.aim not in FRIENDLY_AIMS:
        rules.append(Rule(when="attacks", then=(Ignore(tag="protection"),)))
    return move.changed(rules=(*rules, *move.rules))


def _overridden(move: VideoMove, fields: Entry) -> VideoMove:
    return move.changed(**fields | {"flags": (*move.flags, *fields.get("flags", ()))})


def _belongs(entry: Entry) -> bool:
    """Not fan-made or unreleased, a Z-Move or Max Move, or Hidden Power again under each type."""
    special = entry.keys() & {"isZ", "isMax", "placeholderFor"}
    return not special and entry.get("isNonstandard") not in ("CAP", "Future")


def _move(key: str, entry: Entry, generation: int) -> VideoMove:
    hits = entry.get("multihit", 1)
    return VideoMove.model_validate(
        {
            "id": key,
            "name": entry["name"],
            # Generation 4's Curse has a type that is on no chart.
            "type": entry["type"].replace("???", "Ghost"),
            "category": entry["category"].lower(),
            "power": entry["basePower"],
            "accuracy": None if entry["accuracy"] is True else entry["accuracy"],
            "pp": entry["pp"],
            "priority": entry["priority"],
            "strikes": "single" if hits == 1 else "double" if hits == 2 else "barrage",
            "aim": _aim(entry),
            "high_critical": entry.get("critRatio", 1) > 1,
            "effects": list(_effects(entry)),
            "flags": flags_of(key, entry, generation),
        }
    )


def _aim(entry: Entry) -> str:
    """A move on the field or on allies needs no foe and no roll."""
    return AIMS.get(entry["target"], "the user")


def _hides_something(part: Entry) -> bool:
    unknown = any(value is not None for field, value in part.items() if field not in UNDERSTOOD)
    if unknown or part.get("volatileStatus") not in VOLATILE:
        return True
    return any(_hides_something(inner) for inner in (*_secondaries(part), part.get("self")) if inner)


def _secondaries(entry: Entry) -> list[Entry]:
    return entry.get("secondaries") or ([entry["secondary"]] if entry.get("secondary") else [])


def _effects(entry: Entry) -> Iterator[Entry]:
    if "charge" in entry["flags"]:
        # Fly, Dig and their kin are the ones that keep a condition on the user meanwhile.
        yield {"effect": "two-turn", "out_of_reach": "condition" in entry}
    if entry.get("ohko"):
        yield {"effect": "one-hit knockout", "chance": entry["accuracy"]}
    if entry.get("stallingMove") and entry["name"] not in ("Endure", "Mat Block"):
        yield {"effect": "protect"}
    for effect in ("heal", "drain", "recoil"):
        if entry.get(effect):
            yield {"effect": effect, "share": str(Fraction(*entry[effect]).limit_denominator(8))}
    yield from _changes(entry, "user" if _aim(entry) == "the user" else "target")
    yield from _changes(entry.get("selfBoost", {}), "user")
    for secondary in _secondaries(entry):
        yield from _changes(secondary, "target")
    if "recharge" in entry["flags"]:
        yield {"effect": "recharge"}
    if entry.get("selfdestruct"):
        yield {"effect": "self-knockout"}


def _changes(part: Entry, who: str, chance: int = 100) -> Iterator[Entry]:
    """The stages, conditions and flinch of a move, or of one of its side effects."""
    chance = part.get("chance", chance)
    boosts = part.get("boosts") or {}
    for stages in sorted(set(boosts.values()), reverse=True):
        stats = [name for stat, name in BUFFS.items() if boosts.get(stat) == stages]
        yield {"effect": "stages", "stats": stats, "stages": stages, "who": who, "chance": chance}
    for status in (part.get("status"), part.get("volatileStatus")):
        if status in CONDITIONS:
            yield {"effect": "condition", "condition": CONDITIONS[status], "who": who, "chance": chance}
        elif status == "flinch":
            yield {"effect": "flinch", "chance": chance}
    if part.get("self"):
        yield from _changes(part["self"], "user", chance)
