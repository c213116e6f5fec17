"""A game's species and their forms."""

import re
from dataclasses import dataclass
from typing import Any

from dicebeast import limits
from dicebeast.content.records import Learned
from dicebeast.exchange.essentials.battlers import Battlers
from dicebeast.exchange.essentials.evolutions import evolutions_of, lines_of_descent
from dicebeast.exchange.essentials.items import machine_moves
from dicebeast.exchange.essentials.reading import Reading, in_words, name_of
from dicebeast.exchange.essentials.sections import BadLine, Section
from dicebeast.exchange.essentials.type_chart import GameTypes
from dicebeast.exchange.names import with_form
from dicebeast.videogame.sheets import VideoSpecies
from dicebeast.words import folded, quoted

_STATS = ("hp", "attack", "defense", "speed", "sp_attack", "sp_defense")  # as BaseStats lists them
# In the order in which older games number them.
_BODIES = {
    "head": "orb", "serpentine": "serpent", "finned": "fish", "headarms": "floater", "headbase": "blob",
    "bipedaltail": "biped", "headlegs": "runner", "quadruped": "quadruped", "winged": "bird", "multiped": "jellyfish",
    "multibody": "cluster", "bipedal": "humanoid", "multiwinged": "moth", "insectoid": "beetle",
}  # fmt: skip
_BODIES |= {str(number): body for number, body in enumerate(_BODIES.values(), 1)}
_HABITATS = {"watersedge": "Water's edge", "roughterrain": "Rough terrain", "none": ""}
_IN_BATTLE = ("types", "type1", "type2", "basestats", "abilities", "moves", "megastone")
_FROM_THE_LIBRARY = ("body", "features", "colour", "habitat", "generation", "legendary", "mythical")
# A form that has the key on the left takes nothing from its species under those on the right.
_REPLACES = {"type1": "type2", "evolution": "evolutions", "evolutions": "evolution"}


@dataclass
class _Draft:
    """A species or form whose own lines have been read, but which refers to no other species yet."""

    game_id: str
    section: Section
    fields: dict[str, Any]
    known: VideoSpecies | None
    usual: "_Draft | None" = None  # of a form, its species
    form: int = 0


def read_species(reading: Reading, types: GameTypes, battlers: Battlers) -> dict[str, list[str]]:
    """Returns, by each species' id, the game's ids of its abilities in the order that AbilityIndex counts."""
    reader = _SpeciesReader(reading, types)
    for place, section in enumerate(reading.sections("species"), 1):
        with reading.step():
            reader.add_species(section, place)
    for section in reading.sections("forms"):
        with reading.step():
            reader.add_form(section)
    reader.finish(battlers)
    return {draft.fields["id"]: _ability_slots(draft.section) for draft in reader.drafts.values()}


class _SpeciesReader:
    def __init__(self, reading: Reading, types: GameTypes) -> None:
        self._reading, self._types = reading, types
        self.drafts: dict[str, _Draft] = {}  # by the game's ids, in which a form is BURROWL_1
        self._names: dict[str, str] = {}  # the ids of their records
        self._lessons: dict[tuple[str, str], Learned] = {}  # which many species share
        self._machines = machine_moves(reading)
        self._taught: dict[str, list[str]] = {}  # what an older game's tm.txt gives each species
        for section in reading.sections("machines"):
            for species in section.words(""):
                self._taught.setdefault(species.upper(), []).append(section.id)

    def add_species(self, section: Section, place: int) -> None:
        if not section.line("basestats"):
            raise BadLine(section.heading, f"{quoted(name_of(section))} has no BaseStats")
        heading = section.heading
        number = (
            self._reading.number(heading, heading.value, "a number", 0, 999_999) if heading.value.isdecimal() else place
        )
        fields = {"name": name_of(section), "number": number} | self._fields(section, self._taught.get(section.id, []))
        known = self._reading.known(VideoSpecies, "", name_of(section))
        # A translated game keeps the id and the stats. One that reuses the id for a new species does not.
        by_id = self._reading.known(VideoSpecies, section.id)
        if not known and by_id and all(getattr(by_id, stat) == fields[stat] for stat in _STATS):
            known = by_id
        self._keep(_Draft(section.id, section, fields, known))

    def add_form(self, own: Section) -> None:
        reading = self._reading
        if not (match := re.fullmatch(r"(\w+?) *[,\-_ ] *(\d{1,6})", own.id)):
            raise BadLine(own.heading, f"the heading {quoted(own.heading.value)} is not a species and a form's number")
        form, game_id = int(match[2]), f"{match[1]}_{int(match[2])}"
        if not (usual_id := reading.refer(own, "species", match[1])) or game_id in self.drafts:
            return
        usual = self.drafts.get(match[1])
        if usual:
            base: dict[str, Any] = {field: usual.fields[field] for field in ("name", "number")}
        else:
            base = dict(reading.record(VideoSpecies, usual_id))
        name = with_form(base["name"], re.sub(r"\bType\b:?", "", own.text("formname")))
        if name == base["name"] or name in self._names:
            if not own.line(*_IN_BATTLE):  # only a look, with no name of its own
                reading.alias("species", game_id, self._names.get(name, usual_id))
                return
            name = f"{name}-{form}"
        section = own
        if usual:
            hidden = {_REPLACES.get(line.key) for line in own.lines}
            section = own.inheriting(
                Section(own.heading, lines=[x for x in usual.section.lines if x.key not in hidden])
            )
        taught = self._taught.get(game_id) or self._taught.get(match[1], [])
        fields = base | self._fields(section, taught) | {"name": name}
        self._keep(_Draft(game_id, section, fields, reading.known(VideoSpecies, "", name), usual, form))

    def finish(self, battlers: Battlers) -> None:
        """Makes the records, now that every species has an id for the others to refer to."""
        reading, drafts = self._reading, self.drafts.values()
        own = {draft.fields["id"]: draft.fields for draft in drafts}
        for draft in drafts:
            # The library knows of the forms that the game's code gives, such as by holding a plate.
            forms = (form for form in draft.known.forms if form.species in own) if draft.known else ()
            draft.fields["forms"] = [dict(form) for form in forms if ("item", form.item) in reading.records]
            draft.fields["evolutions"] = ()
            with reading.step():
                draft.fields["evolutions"] = evolutions_of(reading, draft.section, draft.form, self.drafts)
        descent = lines_of_descent({key: fields["evolutions"] for key, fields in own.items()})
        for draft in drafts:
            if draft.usual and (stone := draft.section.text("megastone")):
                self._unlock(draft.usual, draft, reading.refer(draft.section, "item", stone))
        for draft in drafts:
            usual = draft.usual or draft
            first, stage = descent[usual.fields["id"]]
            picture = battlers.of_species(usual.game_id, usual.fields["number"], draft.form)
            fields = {"stage": min(stage, 2), "family": own[first]["name"][: limits.NAME_LENGTH], "picture": picture}
            reading.add(draft.section, VideoSpecies, draft.fields | fields)

    def _unlock(self, usual: _Draft, mega: _Draft, stone: str | None) -> None:
        if stone:
            others = [form for form in usual.fields["forms"] if form["species"] != mega.fields["id"]]
            usual.fields["forms"] = [*others, {"species": mega.fields["id"], "item": stone}]

    def _keep(self, draft: _Draft) -> None:
        if draft.known:
            draft.fields = {field: getattr(draft.known, field) for field in _FROM_THE_LIBRARY} | draft.fields
            draft.fields["body"] = draft.known.body  # which is finer than the game's fourteen shapes
        draft.fields["id"] = self._reading.claim("species", draft.game_id, draft.known)
        self._names[draft.fields["name"]] = draft.fields["id"]
        self.drafts[draft.game_id] = draft

    def _fields(self, section: Section, taught: list[str]) -> dict[str, Any]:
        """The fields to which the section gives a value."""
        reading = self._reading
        written = section.text("types") or f"{section.text('type1')},{section.text('type2')}"
        types = list(dict.fromkeys(self._types.name(each.strip()) for each in written.split(",") if each.strip()))
        if len(types) > 2:
            reading.warn(section.heading, "Only the first two types are kept of", name_of(section))
        tutored = reading.refer_all(section, "move", [*section.words("tutormoves"), *taught])
        flags, habitat = set(map(folded, section.words("flags"))), section.text("habitat")
        generation = section.line("generation")
        fields = {
            "notes": section.text("pokedex"),
            "types": types[:2],
            "abilities": reading.refer_all(section, "ability", _ability_slots(section)),
            "learnset": self._learnset(section),
            "machine_moves": [move for move in tutored if move in self._machines],
            "tutor_moves": [move for move in tutored if move not in self._machines],
            "egg_moves": reading.refer_all(section, "move", section.words("eggmoves")),
            "height": _measure(section, "height", 1000),
            "weight": _measure(section, "weight", 100_000),
            "colour": section.text("color").capitalize().replace("Gray", "Grey")[: limits.NAME_LENGTH],
            "body": _BODIES.get(folded(section.text("shape"))),
            "habitat": habitat and _HABITATS.get(folded(habitat), in_words(habitat)),
            "generation": generation and reading.number(generation, generation.value, "a generation", 0, 99),
            "legendary": bool(flags & {"legendary", "mythical"}),
            "mythical": "mythical" in flags,
        }
        if line := section.line("basestats"):
            stats = [part for part in line.parts if part]
            if len(stats) != len(_STATS):
                raise BadLine(line, f"BaseStats should be six numbers, and is {quoted(line.value)}")
            fields |= {
                stat: reading.number(line, n, "a base stat", 1, 255) for stat, n in zip(_STATS, stats, strict=True)
            }
        return {field: value for field, value in fields.items() if value}

    def _learnset(self, section: Section) -> list[Learned]:
        """Each move once, at the first level given."""
        learnset: dict[str, Learned] = {}
        for line in (line for line in section.lines if line.key == "moves"):
            parts = [part for part in line.parts if part]
            if len(parts) % 2:
                raise BadLine(line, "Moves should be pairs of a level and a move")
            for pair in zip(parts[::2], parts[1::2], strict=True):
                if pair not in self._lessons:
                    # -1 is for a move that can only be relearned.
                    level = 1 if pair[0] == "-1" else self._reading.number(line, pair[0], "a move's level", 0, 100)
                    if not (move := self._reading.refer(section, "move", pair[1])):
                        continue
                    self._lessons[pair] = Learned(move=move, level=level)
                learnset.setdefault(self._lessons[pair].move, self._lessons[pair])
        return list(learnset.values())


def _ability_slots(section: Section) -> list[str]:
    """A species' abilities as AbilityIndex counts them: two usual ones, which may be the same, then the hidden."""
    usual = section.words("abilities")
    return (usual * 2 if len(usual) == 1 else usual) + section.words("hiddenabilities", "hiddenability")


def _measure(section: Section, key: str, most: int) -> float:
    if not (line := section.line(key)):
        return 0
    if not re.fullmatch(r"\d+[.,]?\d*|[.,]\d+", line.value):
        raise BadLine(line, f"the {key} is {quoted(line.value)}, which is not a number")
    return min(most, float(line.value.replace(",", ".")))
