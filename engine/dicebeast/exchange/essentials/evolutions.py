"""How a game's species evolve."""

from collections.abc import Container, Iterable, Mapping

from dicebeast import limits
from dicebeast.content.records import Evolution, Item, Move, Species
from dicebeast.exchange.essentials.reading import Reading, in_words
from dicebeast.exchange.essentials.sections import Line, Section
from dicebeast.words import capitalised

# In the words of the library's own evolutions. A method's name may go on with one of _ENDINGS.
_METHODS = {
    "level": "", "item": "{}", "trade": "a trade", "tradeitem": "a trade holding {}", "tradespecies": "a trade for {}",
    "happiness": "high friendship", "maxhappiness": "the highest friendship", "holditem": "a level gained holding {}",
    "dayholditem": "a level gained holding {} during the day", "nightholditem": "a level gained holding {} at night",
    "hasmove": "a level gained knowing {}", "hasmovetype": "a level gained knowing a move of type {}",
    "hasinparty": "a level gained with {} in the party", "location": "a level gained on map {}",
    "attackgreater": "with Attack above Defense", "defensegreater": "with Defense above Attack",
    "atkdefequal": "with Attack equal to Defense", "silcoon": "by chance", "cascoon": "by chance", "ninjask": "",
    "shedinja": "with room in the party and a spare ball",
}  # fmt: skip
_ENDINGS = {
    "male": "if male", "female": "if female", "day": "during the day", "night": "at night", "morning": "in the morning",
    "afternoon": "in the afternoon", "evening": "in the evening", "rain": "in rain", "sun": "in sunshine",
}  # fmt: skip
_WORDINGS = _METHODS | {
    method + ending: f"{how} {when}".strip() for method, how in _METHODS.items() for ending, when in _ENDINGS.items()
}
_BY_LEVEL = ("level", "attackgreater", "defensegreater", "atkdefequal", "silcoon", "cascoon", "ninjask", "shedinja")


def evolutions_of(reading: Reading, section: Section, form: int, game_ids: Container[str]) -> list[Evolution]:
    """A section's evolutions, from one line of triples or a line for each.

    A form evolves into the form of the same number, if there is one.
    """
    evolutions = []
    for line in (line for line in section.lines if line.key in ("evolution", "evolutions")):
        parts = [*line.parts, "", ""]
        for into, method, detail in zip(parts[::3], parts[1::3], parts[2::3], strict=False):
            if into and method.lower() != "none":
                same_form = f"{into.upper()}_{form}"
                if species := reading.refer(section, "species", same_form if same_form in game_ids else into):
                    evolutions.append(_evolution(reading, line, species, method, detail))
    return evolutions


def _evolution(reading: Reading, line: Line, species: str, method: str, detail: str) -> Evolution:
    key, level = method.lower(), None
    if key.startswith(_BY_LEVEL) and detail.isdecimal():
        level, detail = reading.number(line, detail, "an evolution's level", 1, 100), ""
    detail = detail and _named(reading, key, detail)
    if key in _WORDINGS:
        how = _WORDINGS[key].format(detail)
    else:
        how = in_words(method).lower() + (f": {detail}" if detail else "") if method else ""
    return Evolution(species=species, level=level, how=capitalised(how)[: limits.LINE_LENGTH])


def _named(reading: Reading, method: str, detail: str) -> str:
    for word, model in (("item", Item), ("move", Move)):
        if word in method and (found := reading.id_of(model.kind, detail)):
            return reading.record(model, found).name
    known = reading.known(Species, detail)
    return known.name if known else in_words(detail)


def lines_of_descent(evolutions: Mapping[str, Iterable[Evolution]]) -> dict[str, tuple[str, int]]:
    """For each species' id, the first of its line and how many times that has evolved to become it."""
    later = {evolution.species for each in evolutions.values() for evolution in each}
    descent: dict[str, tuple[str, int]] = {}
    # Those that something evolves into come last, and are only still unplaced if their line runs in a circle.
    for first in sorted(evolutions, key=lambda species: species in later):
        waiting = [(first, 0)]
        for species, stage in waiting:
            if species in evolutions and species not in descent:
                descent[species] = first, stage
                waiting += [(evolution.species, stage + 1) for evolution in evolutions[species]]
    return descent
