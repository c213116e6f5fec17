"""Invents a species or an evolution line, in five parts that can each be kept while the others are drawn again."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.fields import Named, new_id
from dicebeast.content.inventor import Brief, Fields, Moveset
from dicebeast.content.records import Move, Species, TypeChart
from dicebeast.inventing import vocabulary
from dicebeast.inventing.names import Namer, theme_of
from dicebeast.inventing.vocabulary import ANIMALS, HAUNTS, MONSTERS, THEMES

Part = Literal["name", "types", "stats", "moves", "portrait"]
_TWO_TYPES = 0.45  # the share of inventions that have two, where the system allows it
_LAST_NUMBER = 999_990  # after which there is no room for a line
_METRES = {1: (1.0,), 2: (0.5, 1.5), 3: (0.4, 0.9, 1.8)}  # of each stage, by the length of the line


class Wish(NamedTuple):
    """What the GM asks for."""

    type: str = ""  # empty for any
    stages: int = 1
    power: int = 1  # its place in `content.inventor.POWERS`


@dataclass(frozen=True)
class Invention:
    """An evolution line, as its parts. Each list has an entry for each stage."""

    types: tuple[str, ...]
    haunt: str  # in a game with no types, the theme that stands in for one
    animal: str  # which both its name and its portrait follow
    names: list[str]
    numbers: list[Fields]
    moves: Moveset
    portraits: list[Fields]  # with the ids, since a portrait goes by its species' id

    def line(self, system: System, content: Content) -> list[Species]:
        """The invented species, numbered after the campaign's last."""
        model, levels = system.models[Species.kind], system.inventor.evolution_levels(len(self.names))
        last = max((each.number for each in content.all(Species) if each.number is not None), default=None)
        line = []
        for stage, name in enumerate(self.names):
            fields = {"name": name, **self.numbers[stage], **self.moves.stages[stage], **self.portraits[stage]}
            if self.types:
                fields["types"] = self.types
            if last is not None and last < _LAST_NUMBER:
                fields["number"] = last + stage + 1
            if stage < len(levels):
                fields["evolutions"] = [{"species": self.portraits[stage + 1]["id"], "level": levels[stage]}]
            species = model.model_validate({"stage": stage, **fields})
            assert isinstance(species, Species)
            line.append(species)
        return line

    def records(self, system: System, content: Content) -> list[Named]:
        """All that must be put in the campaign."""
        return [*self.line(system, content), *self.moves.new_moves]


def invent(
    system: System,
    content: Content,
    wish: Wish,
    rng: Random,
    earlier: Invention | None = None,
    keep: Collection[Part] = (),
) -> Invention:
    """A new invention, with the parts of an `earlier` one that are named in `keep`. It must have as many stages."""
    kept = {part: earlier for part in keep if earlier}
    stages = wish.stages if system.has("evolution") else 1
    types = kept["types"].types if "types" in kept else _types(system, content, wish.type, rng)
    followed = kept.get("name") or kept.get("portrait")
    haunt = "" if system.has("types") else followed.haunt if followed else rng.choice(list(HAUNTS))
    animal = followed.animal if followed else _animal(types, haunt, rng)
    namer = Namer(rng, (each.name for each in (*content.all(Species), *content.all(Move))))

    def name_move(type_name: str) -> str:
        if type_name or haunt:
            starts, ends = HAUNTS.get(haunt) or theme_of(type_name).roots, vocabulary.TYPED_MOVE_ENDS
        else:
            starts, ends = vocabulary.PLAIN_MOVE_STARTS, vocabulary.PLAIN_MOVE_ENDS
        return namer.two_words(starts.split(), ends.split())

    if "name" in kept:
        names = kept["name"].names
    elif haunt:
        names = [namer.two_words(HAUNTS[haunt].split(), MONSTERS[animal].split())]
    else:
        roots = [root for name in types[:1] + types or ("",) for root in theme_of(name).roots.split()]
        names = namer.line(roots, ANIMALS[animal], stages)
    brief = Brief(content, rng, types, stages, wish.power, name_move)
    numbers = kept["stats"].numbers if "stats" in kept else system.inventor.numbers(brief)
    moves = kept["moves"].moves if "moves" in kept else system.inventor.moves(brief, numbers)
    portraits = kept["portrait"].portraits if "portrait" in kept else _portraits(brief, haunt, animal)
    return Invention(types, haunt, animal, names, numbers, moves, portraits)


def types_to_choose(system: System, content: Content) -> list[str]:
    chart = content.one(TypeChart).types if system.has("types") else ()
    return [name for name in chart if name.casefold() not in system.inventor.barred_types]


def _types(system: System, content: Content, wanted: str, rng: Random) -> tuple[str, ...]:
    choices = types_to_choose(system, content)
    if not choices:
        return ()
    first = wanted if wanted in choices else rng.choice(choices)
    others = [name for name in choices if name != first and name.casefold() != "normal"]
    two = others and system.inventor.most_types > 1 and rng.random() < _TWO_TYPES
    return (first, rng.choice(others)) if two else (first,)


def _animal(types: tuple[str, ...], haunt: str, rng: Random) -> str:
    if haunt:
        return rng.choice([each for each in (*THEMES[haunt].animals.split(), "brute", "skeleton") if each in MONSTERS])
    suited = [theme_of(name).animals.split() for name in types or ("",)]
    # A second type that needs a certain body, as Bug and Flying do, has its way.
    if len(types) > 1 and types[1].casefold() in vocabulary.SHAPING_TYPES:
        suited.reverse()
    return rng.choice([each for each in suited[0] if each in suited[-1]] or suited[0])


def _portraits(brief: Brief, haunt: str, animal: str) -> list[Fields]:
    rng, shape = brief.rng, ANIMALS[animal]
    shared: Fields = {"body": shape.body, "features": shape.features, "portrait_seed": rng.randrange(1, 2**31)}
    if haunt:
        return [{"id": new_id(), **shared, "colour": rng.choice(THEMES[haunt].colours.split()), "stage": 2}]
    shared["family"] = f"{'/'.join(brief.types)} {animal}".strip()
    return [{"id": new_id(), **shared, "height": height} for height in _METRES[brief.stages]]
