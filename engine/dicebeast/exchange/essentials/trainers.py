"""A game's trainers and their teams."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from dicebeast import limits
from dicebeast.content.collection import Content
from dicebeast.content.records import Creature, Item, Trainer
from dicebeast.effects.records import Ability
from dicebeast.exchange.essentials.battlers import Battlers
from dicebeast.exchange.essentials.reading import Reading, in_words, name_of
from dicebeast.exchange.essentials.sections import BadLine, Section
from dicebeast.videogame.sheets import VideoSpecies
from dicebeast.words import quoted

_GENDERS = {"m": "male", "0": "male", "f": "female", "1": "female"}
Slots = Mapping[str, list[str]]  # by each species' id, the game's ids of its abilities


def read_trainers(reading: Reading, content: Content, slots: Slots, battlers: Battlers) -> None:
    """`content` has every species and move that a creature can need."""
    classes = {section.id: name_of(section) for section in reading.sections("classes")}
    seen: Counter[str] = Counter()
    for section in reading.sections("trainers"):
        with reading.step():
            kind, name, *_ = *section.heading.parts, ""
            group = classes.get(kind.upper()) or in_words(kind.partition("_")[0].upper())
            seen[section.id] += 1
            game_id = f"{section.id},{seen[section.id]}"
            members = [_creature(reading, content, slots, member) for member in _members(section)]
            party = [
                reading.add(section, Creature, fields | {"id": reading.claim("creature", f"{game_id},{place}")})
                for place, fields in enumerate(members)
                if fields
            ]
            bag = Counter(filter(None, (reading.refer(section, "item", item) for item in section.words("items"))))
            said = section.text("losetext")
            fields: dict[str, Any] = {
                "id": reading.claim("trainer", game_id),
                "name": name or group,
                "notes": said and f"On losing: “{said}”",
                "group": group[: limits.NAME_LENGTH],
                "role": "gm",
                "picture": battlers.of_class(kind),
                "bag": {item: min(count, limits.STAT) for item, count in bag.items()},
                "party": [creature.id for creature in party],
            }
            if "level" in reading.system.models["trainer"].model_fields:  # or its team would not obey
                fields["level"] = max((member["level"] for member in members if member), default=1)
            reading.add(section, Trainer, fields)


def species_id(reading: Reading, section: Section, game_id: str, form: str = "") -> str | None:
    """The species written as BURROWL or BURROWL_1. A form that the game does not define is its species."""
    usual, _, number = game_id.rpartition("_")
    found = reading.id_of("species", f"{game_id}_{form}" if form else game_id)
    return found or reading.refer(section, "species", usual if usual and number.isdecimal() else game_id)


def _members(section: Section) -> list[Section]:
    """Each "Pokemon =" line as a heading, over the lines that follow it."""
    members: list[Section] = []
    for line in section.lines:
        if line.key == "pokemon":
            members.append(Section(line))
        elif members:
            members[-1].lines.append(line)
    return members


def _creature(reading: Reading, content: Content, slots: Slots, member: Section) -> dict[str, Any] | None:
    line = member.heading
    if len(line.parts) < 2:
        raise BadLine(line, f"{quoted(line.value)} should be a species and a level")
    level = reading.number(line, line.parts[1], "a level", 1, 100)
    if not (found := species_id(reading, member, line.parts[0], member.text("form"))):
        return None
    species = content.get(VideoSpecies, found)
    fields = dict(reading.system.make_creature(content, species, reading.system.foe_strength(level, content)))
    fields["name"] = member.text("name") or species.name
    fields["gender"] = _GENDERS.get(member.text("gender")[:1].lower(), "none")
    fields["moves"] = reading.refer_all(member, "move", member.words("moves")) or fields["moves"]
    if (item := member.text("item")) and (held := reading.refer(member, "item", item)):
        fields["held_item"] = content.get(Item, held).name
    ability = member.text("ability") or member.text("abilityindex")
    if ability.isdecimal():
        choices = slots.get(found) or species.abilities
        ability = {str(index): each for index, each in enumerate(choices)}.get(ability, "")
    if chosen := ability and (content.find(Ability, ability) or _ability(reading, content, member, ability)):
        fields["ability"] = chosen.name
    return fields


def _ability(reading: Reading, content: Content, member: Section, game_id: str) -> Ability | None:
    return content.find(Ability, reading.refer(member, "ability", game_id) or "")
