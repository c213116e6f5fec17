"""Species from the source's Pokédex: forms, abilities, moves, evolutions, and where and how they live."""

import re
import unicodedata
from collections.abc import Iterator

from dicebeast.content.records import Evolution, Learned
from dicebeast.videogame.sheets import Form, VideoSpecies
from libraries.looks import body_and_features
from libraries.source import Entry, Source, Table, slug

STATS = {"hp": "hp", "atk": "attack", "def": "defense", "spa": "sp_attack", "spd": "sp_defense", "spe": "speed"}

# The source's Generation 4 Pokédex also lists later forms, mostly undated.
GEN4_SPECIES_WITH_FORMS = {
    "Arceus",
    "Castform",
    "Cherrim",
    "Deoxys",
    "Giratina",
    "Pichu",
    "Rotom",
    "Shaymin",
    "Wormadam",
}

HABITATS = {"waters-edge": "Water's edge", "rough-terrain": "Rough terrain"}

TAUGHT = {"M": "machine_moves", "E": "egg_moves", "T": "tutor_moves"}  # by the source's letters

TRIGGERS = {
    "levelFriendship": "high friendship",
    "levelHold": "a level gained holding {evoItem}",
    "levelMove": "a level gained knowing {evoMove}",
    "levelExtra": "a level gained",
    "useItem": "{evoItem}",
    "trade": "a trade",
}


def derive_species(source: Source) -> list[VideoSpecies]:
    pokedex = {key: entry for key, entry in source.pokedex.items() if _belongs(entry, source.generation)}
    ordered = sorted(pokedex, key=lambda key: (pokedex[key]["num"], "forme" in pokedex[key], key))
    evolutions: dict[str, list[Evolution]] = {key: [] for key in ordered}
    for key in ordered:
        if (earlier := slug(pokedex[key].get("prevo", ""))) in pokedex:
            evolutions[earlier].append(_evolution(key, pokedex[key], pokedex[earlier]))
    forms: dict[str, list[Form]] = {key: [] for key in ordered}
    for usual, form, item in item_forms(source):
        forms[usual].append(Form(species=form, item=slug(item)))
    return [_species(source, pokedex, key, evolutions[key]).changed(forms=forms[key]) for key in ordered]


def item_forms(source: Source) -> Iterator[tuple[str, str, str]]:
    """Each species that a held item gives another form, that form, and the item's name. Z-Crystals are left out."""
    for key, entry in source.pokedex.items():
        item = entry.get("requiredItem") or entry.get("requiredItems", [""])[0]
        if item and _belongs(entry, source.generation) and not entry["forme"].endswith(("Tera", "Ultra")):
            usual = entry.get("battleOnly") or _usual_form(entry)
            yield from ((slug(each), key, item) for each in ([usual] if isinstance(usual, str) else usual))


def _belongs(entry: Entry, generation: int) -> bool:
    """Fan-made species are numbered below 1, and forms that are only a look have no number."""
    if entry.get("num", 0) < 1:
        return False
    if generation == 4 and "forme" in entry:
        return entry["baseSpecies"] in GEN4_SPECIES_WITH_FORMS and entry.get("gen", 4) <= 4
    return not entry.get("forme", "").endswith(("Gmax", "Totem"))


def _species(source: Source, pokedex: Table, key: str, evolutions: list[Evolution]) -> VideoSpecies:
    entry, line = pokedex[key], _line(pokedex, key)
    facts = source.facts[entry["num"]]
    body, features = body_and_features(source, key, facts["shape"])
    return VideoSpecies.model_validate(
        {
            "id": key,
            "name": _name(entry["name"]),
            "number": entry["num"],
            "types": entry["types"],
            "learnset": _learnset(source, key),
            "evolutions": evolutions,
            "stage": len(line) - 1,
            "body": body,
            "features": features,
            "colour": entry["color"].replace("Gray", "Grey"),
            "height": entry["heightm"],
            "habitat": HABITATS.get(facts["habitat"], facts["habitat"].capitalize()),
            "generation": facts["generation"],
            "legendary": facts["legendary"],
            "mythical": "Mythical" in pokedex[slug(entry.get("baseSpecies", key))].get("tags", ()),
            "family": _name(line[0].get("baseSpecies") or line[0]["name"]),
            "abilities": [slug(name) for _, name in sorted(entry["abilities"].items()) if name],
            "weight": entry["weightkg"],
            **{field: sorted(_taught(source, pokedex, key, letter)) for letter, field in TAUGHT.items()},
            **{STATS[stat]: value for stat, value in entry["baseStats"].items()},
        }
    )


def _name(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _line(pokedex: Table, key: str) -> list[Entry]:
    """Its line from the first stage up to itself. A form that nothing evolves into has its species' line."""
    entry = pokedex[key]
    if (earlier := slug(entry.get("prevo", ""))) in pokedex:
        return [*_line(pokedex, earlier), entry]
    return _line(pokedex, _usual_form(entry)) if "forme" in entry else [entry]


def _usual_form(entry: Entry) -> str:
    usual = entry.get("changesFrom") or entry.get("battleOnly") or entry["baseSpecies"]
    return slug(usual if isinstance(usual, str) else usual[0])


def _learnset(source: Source, key: str) -> list[Learned]:
    """Its latest level-up moves, each at the first level given. A form with none has its species', and its own move."""
    ways = source.learnsets.get(key, {}).get("learnset", {})
    # "4L13" is level 13 in Generation 4. "4R" comes with the form, as Rotom's appliance moves do.
    lessons = [
        (int(match[1]), int(match[2]), move)
        for move, codes in ways.items()
        for code in codes
        if (match := re.fullmatch(r"(\d)L(\d+)", code)) and int(match[1]) <= source.generation
    ]
    if not lessons:
        own = [Learned(move=move) for move, codes in ways.items() if f"{source.generation}R" in codes]
        return own + _learnset(source, _usual_form(source.pokedex[key]))
    latest = max(generation for generation, _, _ in lessons)
    levels: dict[str, int] = {}
    for generation, level, move in sorted(lessons):
        if generation == latest:
            levels.setdefault(move, level)
    return [Learned(move=move, level=level) for move, level in levels.items()]


def _taught(source: Source, pokedex: Table, key: str, letter: str) -> set[str]:
    """Its machine, egg or tutor moves, from the latest generation that has it. A line shares its egg moves."""
    entry, ways = source.pokedex[key], source.learnsets.get(key, {}).get("learnset", {})
    codes = {code for each in ways.values() for code in each if int(code[0]) <= source.generation}
    latest = max((code[0] for code in codes if code[1] == "L"), default=None)
    moves = {move for move, each in ways.items() if f"{latest or source.generation}{letter}" in each}
    if latest is None:
        moves |= _taught(source, pokedex, _usual_form(entry), letter)
    elif letter == "E" and (earlier := slug(entry.get("prevo", ""))) in pokedex:
        moves |= _taught(source, pokedex, earlier, letter)
    return moves


def _evolution(key: str, entry: Entry, earlier: Entry) -> Evolution:
    trigger = entry.get("evoType", "")
    # Where the source has no item for an item evolution, its condition names one.
    words = [TRIGGERS.get(trigger, "").format_map({"evoItem": "", **entry})]
    if trigger == "trade" and "evoItem" in entry:
        words.append(f"holding {entry['evoItem']}")
    words.append(entry.get("evoCondition", ""))
    if "evoRegion" in entry:
        words.append(f"in {entry['evoRegion']}")
    if entry.get("gender") in ("M", "F") and "gender" not in earlier:
        words.append("if male" if entry["gender"] == "M" else "if female")
    how = " ".join(filter(None, words))
    return Evolution(species=key, level=entry.get("evoLevel"), how=how[:1].upper() + how[1:])
