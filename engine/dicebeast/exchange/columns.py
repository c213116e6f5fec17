"""The columns of a kind of record, and the headings that other people's tables give them."""

import re
from functools import cache, lru_cache
from itertools import zip_longest
from typing import NamedTuple

from dicebeast.content.fields import Named
from dicebeast.content.shapes import Shape, shapes, title
from dicebeast.exchange.translations import HEADINGS
from dicebeast.words import folded

FORM = "form"

# By column, the likeliest first.
_SPELLINGS = {
    "name": "name englishname nameen nameenglish english",
    FORM: "form forme formname variant variation alternateformname alternateform altform",
    "number": "nationaldex nationaldexnumber nationalnumber nationalno natdex ndex national nat pokedexnumber "
    "pokedexno pokedexid pokedex dexnumber dexno dexnum dex number no num nr # id",
    "type1": "type1 types1 typei primarytype typeprimary firsttype maintype type types typing element",
    "type2": "type2 types2 typeii secondarytype typesecondary secondtype othertype subtype type",
    "type": "type types type1 movetype primarytype biome element typeid",
    "hp": "hitpoints health healthpoints maxhp",
    "attack": "atk att at physicalattack",
    "defense": "def defence df physicaldefense",
    "sp_attack": "spatk spa spatt spattack satt specialattack specialatk satk sat spat spcatk specatk",
    "sp_defense": "spdef specialdefense specialdefence spdefence specialdef sdef sdf spdf spcdef specdef",
    "speed": "spe spd spee",
    "special": "spc spec spcl sp",
    "category": "cat class damageclass damagecategory movecategory kind split damagetype damageclassid",
    "power": "pow pwr bp basepower damage dmg att",
    "accuracy": "acc accuracypercent",
    "pp": "powerpoints uses",
    "priority": "prio pri",
    "high_critical": "crit crits highcrit critical highcritratio highcritrate critrate critratio",
    "learnset": "moves levelupmoves",
    "evolutions": "evolvesinto evolvesto",
    "effects": "effect",
    "colour": "color",
    "height": "heightm",
    "generation": "gen",
    "legendary": "islegendary",
    "mythical": "ismythical",
    "price": "cost buy buyprice",
    "notes": "note description desc shortdesc effect effects shorteffect comment comments",
}
# Headings over the names that also tell what the rows are.
_KIND_SPELLINGS = {
    "species": "pokemonname speciesname monstername creaturename fakemonname pokemon fakemon creature monster mon "
    "species",
    "move": "movename attackname move moves attack",
    "ability": "abilityname ability abilities",
    "item": "itemname item items helditem berry",
    "condition": "conditionname condition",
}
_STAT_LETTERS = {"h": "hp", "a": "atk", "b": "def", "c": "spatk", "d": "spdef", "s": "spe"}  # as Japanese players write
_COMMENT = re.compile(r"(?:(?:#+|//+|--|;+) *)?(?:(?:columns?|fields?|format|headers?|headings?) ?: *)?", re.I)


class Column(NamedTuple):
    """One column of a table of records, and the field that it holds."""

    key: str  # its heading in an export
    title: str
    field: str
    shape: Shape
    place: int | None = None  # which of a species' types it holds

    @property
    def percent(self) -> bool:
        return self.field == "accuracy" and self.shape.high == 100


@cache
def columns(model: type[Named]) -> dict[str, Column]:
    """A model's columns by key, in the order of an export: name, types, stats, the rest."""
    found = []
    for name, shape in shapes(model).items():
        # A picture has no text, and a creature cannot be given to a second trainer by copying a row.
        if shape.hints & {"hidden", "picture"} or shape.item.ref == "creature":
            continue
        if shape.base is tuple and "type" in shape.item.hints and shape.most in (1, 2):
            labels = ["Type"] if shape.most == 1 else ["Type 1", "Type 2"]
            found += [Column(folded(label), label, name, shape, place) for place, label in enumerate(labels)]
        else:
            found.append(Column(name, title(model, name), name, shape))
    found.sort(
        key=lambda c: (
            "appended" in c.shape.hints,
            c.key != "name",
            "type" not in c.shape.item.hints,
            "stat" not in c.shape.hints,
            c.key == "notes",
        )
    )
    return {column.key: column for column in found}


def column_titles(model: type[Named]) -> dict[str, str]:
    """Everything that a column of a table can be taken for."""
    titles = {key: column.title for key, column in columns(model).items()}
    return {"name": titles["name"], FORM: "Form"} | titles if model.kind == "species" else titles


def recognise(model: type[Named], headings: list[str]) -> list[str | None]:
    """The column that each heading stands for, if any."""
    spelled = [_spelling(heading) for heading in headings]
    if "sp_defense" in columns(model) and (place := _special_defense_as_spd(headings, spelled)) is not None:
        spelled[place] = "spdef"
    if set(_STAT_LETTERS) <= set(spelled):
        spelled = [_STAT_LETTERS.get(spelling, spelling) for spelling in spelled]
    if "spe" in spelled and _translated("speed") & set(spelled):  # beside Vitesse, "Spé" is Special
        spelled[spelled.index("spe")] = "special"
    if {"type0", "types0"} & set(spelled):  # a list that a program spread over columns counts from 0
        spelled = [{"type0": "type1", "type1": "type2"}.get(s.replace("types", "type"), s) for s in spelled]
    mapping: list[str | None] = [None] * len(headings)
    present = set(spelled) - {""}
    for spelling, key in _candidates(model):
        if spelling in present and spelling in spelled and key not in mapping:
            place = spelled.index(spelling)
            mapping[place], spelled[place] = key, ""
    return mapping


def heads_names(model: type[Named], heading: str) -> bool:
    return (_spelling(heading), "name") in _candidates(model)


def kind_words(kind: str) -> list[str]:
    """What a heading or a file's name may call records of a kind."""
    return [*_KIND_SPELLINGS.get(kind, folded(kind)).split(), *map(folded, HEADINGS.get(kind, "").split())]


def uncommented(row: list[str]) -> list[str]:
    """Headings that are written as a comment, such as "# Columns: Name,Type", without its marks."""
    first = row[0].strip() if row else ""
    marks = _COMMENT.match(first)
    rest = first[marks.end() :] if marks else first
    if not rest or rest == first:
        return row
    # A comment need not use the separator of the rows below it.
    return [rest, *row[1:]] if any(row[1:]) else re.split(r" *[,;|\t] *", rest)


def stacked(upper: list[str], lower: list[str]) -> list[str]:
    """Headings that take two rows: "Name" over nothing, "Base stats" over "HP", "Special" over "Atk" and "Def"."""
    headings, group = [], ""
    for above, below in zip_longest(upper, lower, fillvalue=""):
        group = above.strip() or group
        both = f"{group} {below.strip()}".strip()
        headings.append(above if not below.strip() else both if _spelling(both) in _STAT_SPELLINGS else below)
    return headings


def _special_defense_as_spd(headings: list[str], spelled: list[str]) -> int | None:
    """The index of a "Spd" heading that means Sp. Defense, as in Showdown, and not Speed."""
    places = [place for place, spelling in enumerate(spelled) if spelling == "spd"]
    if not places or _all_spellings("sp_defense") & set(spelled):
        return None
    for place in places:
        if "SpD" in headings[place]:
            return place
    if sum(spelling in _all_spellings("speed") for spelling in spelled) < 2:
        return None
    return next((place for place in places if spelled[place - 1] in _all_spellings("sp_attack")), places[0])


def _all_spellings(key: str) -> set[str]:
    return {folded(key), *_SPELLINGS[key].split(), *_translated(key)}


def _translated(key: str) -> set[str]:
    return set(map(folded, HEADINGS.get(key, "").split()))


@lru_cache(maxsize=4096)
def _spelling(heading: str) -> str:
    """A heading reduced for matching, without a unit or the words around a stat, as in "Base HP"."""
    heading = heading.strip()[:80]
    if heading == "#":
        return heading
    bare = re.sub(r"^(base|basis)?(stats?)?(?=.)|stats?$|(de)?base$|種族値", "", folded(heading))
    return bare if bare in _STAT_SPELLINGS else folded(heading)


_STAT_SPELLINGS = {
    spelling
    for stat in ("hp", "attack", "defense", "sp_attack", "sp_defense", "speed", "special", "accuracy", "pp")
    for spelling in _all_spellings(stat)
}


@cache
def _candidates(model: type[Named]) -> list[tuple[str, str]]:
    titles = column_titles(model)
    own = [(_spelling(key), key) for key in titles] + [(_spelling(label), key) for key, label in titles.items()]
    english = [(spelling, key) for key in titles for spelling in _SPELLINGS.get(key, "").split()]
    translated = [(folded(spelling), key) for key in titles for spelling in HEADINGS.get(key, "").split()]
    return own + english + translated + [(spelling, "name") for spelling in (*kind_words(model.kind), "identifier")]
