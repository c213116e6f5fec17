"""A game's abilities and items. Those that the library knows act as the library's do."""

from typing import Any

from dicebeast import limits
from dicebeast.content.records import Item
from dicebeast.effects.records import Ability
from dicebeast.exchange.essentials.reading import Reading, name_of
from dicebeast.exchange.essentials.sections import Section
from dicebeast.words import folded

# The library's medicine and balls have names of their own. These are the games' items that act as each does.
_LIKE = {
    "fineball": "GREATBALL",
    "grandball": "ULTRABALL MASTERBALL",
    "ball": "POKEBALL",
    "potion": "BERRYJUICE SWEETHEART FRESHWATER",
    "strongpotion": "SUPERPOTION HYPERPOTION SODAPOP LEMONADE MOOMOOMILK ENERGYPOWDER ENERGYROOT",
    "fullpotion": "MAXPOTION FULLRESTORE",
    "burnsalve": "BURNHEAL",
    "warmtea": "ICEHEAL PARALYZEHEAL PARLYZHEAL",
    "smellingsalts": "AWAKENING",
    "cureall": "FULLHEAL HEALPOWDER LAVACOOKIE OLDGATEAU CASTELIACONE LUMIOSEGALETTE SHALOURSABLE BIGMALASADA",
    "revive": "MAXREVIVE REVIVALHERB",
    "pptonic": "ETHER MAXETHER ELIXIR MAXELIXIR",
}
_LIBRARY_IDS = {game_id: like for like, game_ids in _LIKE.items() for game_id in game_ids.split()}
_ONLY_CURES = {"ICEHEAL": "freeze", "PARALYZEHEAL": "paralysis", "PARLYZHEAL": "paralysis", "AWAKENING": "sleep"}
_A_MEGA_STONE = "venusaurite"
_OLD_BALLS = ("3", "4")  # in the column of special uses


def read_abilities(reading: Reading) -> None:
    for section in reading.sections("abilities"):
        with reading.step():
            name, description = name_of(section), section.text("description")
            if known := reading.known(Ability, section.id, name):
                fields = dict(known)
            else:
                fields = {"reminder": description[: limits.LINE_LENGTH] or "whatever it does in the game"}
                reading.warn(
                    section.heading, "The battle only reminds you of these abilities, until you give them rules", name
                )
            own = {"id": reading.claim("ability", section.id, known), "name": name, "notes": description}
            reading.add(section, Ability, fields | own)


def read_items(reading: Reading) -> None:
    stones = {section.text("megastone").upper() for section in reading.sections("forms")}
    for section in reading.sections("items"):
        with reading.step():
            name, line = name_of(section), section.line("price")
            known = reading.known(Item, section.id, name)
            fields = dict(known) if known else _like_the_librarys(reading, section, section.id in stones)
            if line:
                fields["price"] = reading.number(line, line.value, "a price", 0, 10**9)
            own = {"id": reading.claim("item", section.id, known), "name": name, "notes": section.text("description")}
            reading.add(section, Item, fields | own)


def machine_moves(reading: Reading) -> set[str | None]:
    """The ids of the moves that the game's TMs, HMs and TRs teach."""
    return {reading.id_of("move", move) for section in reading.sections("items") for move in section.words("move")}


def _like_the_librarys(reading: Reading, section: Section, is_stone: bool) -> dict[str, Any]:
    """The fields of the library's item that does the same under another name, if there is one."""
    flags = set(map(folded, section.words("flags", "type")))
    is_ball = bool(flags & {"pokeball", "snagball"}) or section.text("specialuse") in _OLD_BALLS
    like = _LIBRARY_IDS.get(section.id, _A_MEGA_STONE if is_stone else "ball" if is_ball else "")
    fields = dict(reading.library.find(Item, like) or {})
    if section.id in _ONLY_CURES:
        fields["cures"] = (_ONLY_CURES[section.id],)
    elif section.id == "FULLRESTORE":
        fields["cures"] = dict(reading.library.get(Item, "cureall"))["cures"]
    elif section.id in ("HYPERPOTION", "ENERGYROOT"):
        fields["heals"] *= 2
    elif section.id == "MASTERBALL" and fields:
        fields["ball_power"] = 999
    return fields
