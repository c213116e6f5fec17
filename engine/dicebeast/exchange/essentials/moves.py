"""A game's moves: numbers from the file, and effects from the library or from the FunctionCode."""

from typing import Any, get_args

from dicebeast import limits
from dicebeast.effects.terms import Category
from dicebeast.exchange.essentials.function_codes import Fields, code_of, spelled_out
from dicebeast.exchange.essentials.reading import Reading, name_of
from dicebeast.exchange.essentials.sections import BadLine, Section
from dicebeast.exchange.essentials.type_chart import GameTypes
from dicebeast.videogame.sheets import VideoMove
from dicebeast.words import folded, quoted

_CATEGORIES = {key: name for number, name in enumerate(get_args(Category)) for key in (name, str(number))}
# Each aim's names, and its number in older games without the leading zeros. Any other aims at one foe.
_TARGETS = {
    "all foes": "allnearfoes allfoes allopposing 4",
    "everyone else": "allnearothers allnonusers 8",
    "everyone": "allbattlers",
    "the user": "user 10",
    "an ally": "nearally partner 100",
    "the user or an ally": "userornearally userorpartner 200",
    "the user and its allies": "userandallies allallies",
    "the user's side": "userside 40",
    "the foes' side": "foeside opposingside 80",
    "the field": "bothsides 20",
}
_AIMS = {target: aim for aim, targets in _TARGETS.items() for target in targets.split()}
_HOSTILE = ("one foe", "all foes", "everyone else")
_HIGH_CRITICAL = "highcriticalhitrate"
_LETTERS = {
    "a": "contact", "g": "thawsuser", "h": _HIGH_CRITICAL, "i": "biting", "j": "punching", "k": "sound", "l": "powder",
    "m": "pulse", "n": "bomb", "o": "dance",
}  # fmt: skip
_FLAGS = {
    **{flag: flag for flag in ("contact", "sound", "powder", "pulse", "dance", "slicing", "wind")},
    "biting": "bite", "punching": "punch", "bomb": "bullet", "thawsuser": "thaws its user",
    "tramplesminimize": "minimize", "cannotmetronome": "not for Metronome",
}  # fmt: skip
_NO_CODES = ("", "placeholder", "unimplemented")  # which unrelated moves share


def read_moves(reading: Reading, types: GameTypes) -> None:
    sections = reading.sections("moves")
    known = [reading.known(VideoMove, section.id, section.text("name")) for section in sections]
    by_code: dict[str, list[VideoMove]] = {}
    for section, move in zip(sections, known, strict=True):
        if move and (code := section.text("functioncode").lower()) not in _NO_CODES:
            by_code.setdefault(code, []).append(move)
    for section, move in zip(sections, known, strict=True):
        with reading.step():
            fields = _numbers(reading, section, move)
            if written := section.text("type"):
                fields["type"] = move.type if move and written.upper() == "QMARKS" else types.name(written)
            fields = _with_effects(
                reading, section, fields, move, by_code.get(section.text("functioncode").lower(), [])
            )
            own = {"id": reading.claim("move", section.id, move), "name": name_of(section)}
            reading.add(
                section, VideoMove, fields | own | {"notes": section.text("description") or fields.get("notes", "")}
            )


def _numbers(reading: Reading, section: Section, known: VideoMove | None) -> Fields:
    def number(what: str, low: int, high: int, default: int, *keys: str) -> int:
        line = section.line(*keys)
        return reading.number(line, line.value, what, low, high) if line else default

    power = number("a move's power", 0, 999, known.power if known else 0, "power", "basedamage")
    category = known.category if known else "physical" if power else "status"
    if line := section.line("category"):
        if line.value.lower() not in _CATEGORIES:
            raise BadLine(line, f"the category is {quoted(line.value)}, and not Physical, Special or Status")
        category = _CATEGORIES[line.value.lower()]
    flags = [*map(folded, section.words("flags")), *(_LETTERS.get(each, "") for each in section.text("flagletters"))]
    aim = _AIMS.get(folded(section.text("target")).lstrip("0"), "one foe")
    return {
        "type": known.type if known else "Normal",
        "category": category,
        "power": 0 if category == "status" or power == 1 else power,  # 1 stands for a power that varies
        "accuracy": number("a move's accuracy", 0, 100, (known.accuracy or 0) if known else 100, "accuracy") or None,
        "pp": number("a move's PP", 1, 99, known.pp if known else 5, "totalpp"),
        "priority": number("a move's priority", -9, 9, 0, "priority"),
        "aim": aim if category == "status" or aim in _HOSTILE else "one foe",
        "high_critical": _HIGH_CRITICAL in flags,
        "flags": [_FLAGS[flag] for flag in flags if flag in _FLAGS],
        "chance": number("an effect's chance", 0, 999, 0, "effectchance") * (category != "status"),
    }


def _with_effects(
    reading: Reading, section: Section, numbers: Fields, known: VideoMove | None, same_code: list[VideoMove]
) -> Fields:
    """`same_code` are the library's moves to which this game gives the move's code."""
    chance, code = numbers.pop("chance"), code_of(section.text("functioncode"))
    if section.text("functioncode").upper() == "0A5":
        numbers["accuracy"] = None

    def suits(move: VideoMove | None) -> bool:
        return move is not None and (move.category == "status") == (numbers["category"] == "status")

    regular = spelled_out(code.name, max(5, min(chance or 100, 100)))
    usual = [reading.library.get(VideoMove, move) for move in code.moves]
    models = list(filter(suits, [*usual, *same_code] if code.is_certain else [*same_code, *usual]))
    if known and suits(known) and not (_is_plain(known) and regular and regular["effects"]):
        return _modelled_on(known, numbers, chance, known.flags)
    if regular and not (models and (any(map(suits, usual)) or not code.is_certain)):
        return _spelled(numbers, regular, chance)
    if models:
        kept = tuple(flag for flag in models[0].flags if flag not in _FLAGS.values())
        return _modelled_on(models[0], numbers, chance, kept)
    what = section.text("description") or f"what {code.name} does in the game"
    return numbers | {"effects": [{"effect": "gm", "what": what[: limits.LINE_LENGTH]}]}


def _is_plain(move: VideoMove) -> bool:
    return not (move.effects or move.rules)


def _spelled(numbers: Fields, regular: Fields, chance: int) -> Fields:
    """A move with the effects that its code spells out, and the flags that follow from them."""
    kinds = {effect["effect"] for effect in regular["effects"]}
    is_status = numbers["category"] == "status"
    on_target = any(effect.get("who") == "target" for effect in regular["effects"])
    aim = "the user" if is_status and kinds and not on_target else numbers["aim"]
    implied = {
        "side effect": chance,
        "flinching": "flinch" in kinds,
        "reckless": "recoil" in kinds,
        "heal": kinds & {"heal", "drain"},
        "several strikes": regular["strikes"] != "single",
        "thaws its target": numbers["type"] == "Fire" and not is_status,
        "reflectable": is_status and aim in _HOSTILE,
        "snatchable": aim == "the user",
    }
    return (
        numbers | regular | {"aim": aim, "flags": _once([*numbers["flags"], *(f for f, so in implied.items() if so)])}
    )


def _modelled_on(model: VideoMove, numbers: Fields, chance: int, flags: tuple[str, ...]) -> Fields:
    """A move that does what the library's does, with the file's numbers."""
    fields = dict(model) | numbers | {"flags": _once([*flags, *numbers["flags"]])}
    if model.aim not in _HOSTILE or numbers["aim"] not in _HOSTILE:
        fields["aim"] = model.aim  # its rules are written for that
    fields["power"] = numbers["power"] or model.power
    # The three fangs have 100 or 101, and their two chances in the game's code.
    chances = sum((getattr(each, "chance", None) or 100) < 100 for each in model.effects)
    is_fang = "flinching" in model.flags and chances > 1
    if 0 < chance <= 100 and "side effect" in model.flags and not (is_fang and chance == 100):
        effects = _with_chance(model.effects, chance)
        rules = tuple(rule.model_copy(update={"tests": _with_chance(rule.tests, chance)}) for rule in model.rules)
        if (effects, rules) != (model.effects, model.rules):
            fields |= {"effects": effects, "rules": rules, "summary": ""}
    return fields


def _with_chance(parts: tuple[Any, ...], chance: int) -> tuple[Any, ...]:
    """Effects or tests, with the least likely of them given another chance."""
    least = min((part.chance for part in parts if getattr(part, "chance", None)), default=0)
    return tuple(
        part.model_copy(update={"chance": max(5, chance)}) if getattr(part, "chance", None) == least else part
        for part in parts
    )


def _once(flags: list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(flags))
