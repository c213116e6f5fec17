"""What a system adds to an invented species: its numbers and its moves, within that system's limits."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, ClassVar, NamedTuple

from dicebeast.content.collection import Content
from dicebeast.content.records import Move, Species

Fields = dict[str, Any]
POWERS = ("Weak", "Average", "Strong", "Mighty")


class Brief(NamedTuple):
    """What an Inventor is asked for."""

    content: Content
    rng: Random
    types: tuple[str, ...]
    stages: int
    power: int  # its place in POWERS
    name_move: Callable[[str], str]  # gives an unused name for a new move of a type, or of none


class Moveset(NamedTuple):
    """The fields that hold each stage's moves, and any moves that were made for them."""

    stages: list[Fields]
    new_moves: tuple[Move, ...] = ()


class Inventor(ABC):
    """A system's part in inventing a species or an evolution line."""

    stats: ClassVar[tuple[str, ...]]  # the fields to show
    moves_title: ClassVar[str] = "Moves"
    most_types: ClassVar[int] = 0
    barred_types: ClassVar[frozenset[str]] = frozenset()  # in lower case

    @abstractmethod
    def numbers(self, brief: Brief) -> list[Fields]:
        """The stats of each stage, the first stage first."""

    @abstractmethod
    def moves(self, brief: Brief, numbers: list[Fields]) -> Moveset: ...

    def evolution_levels(self, stages: int) -> Sequence[int | None]:
        return [None] * (stages - 1)

    def moves_in_words(self, content: Content, species: Species) -> list[str]:
        return [content.get(Move, lesson.move).name for lesson in species.learnset]


def spread(rng: Random, points: int, start: dict[str, int], most: int, leaning: dict[str, float]) -> dict[str, int]:
    """The stats in `start`, with more points given out one at a time by their leaning, and none above `most`."""
    stats = dict(start)
    for _ in range(points):
        if room := [stat for stat in stats if stats[stat] < most]:
            stats[rng.choices(room, [leaning[stat] for stat in room])[0]] += 1
    return stats


def leaning_among(rng: Random, stats: Sequence[str]) -> dict[str, float]:
    return {stat: rng.uniform(1, 3) for stat in stats}
