"""Rolls outside combat, for the systems that have them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from dicebeast.content.collection import Content
from dicebeast.content.records import Creature
from dicebeast.dice.sources import Dice


class Check(NamedTuple):
    creature: Creature
    kind: str
    difficulty: int
    edge: str


class CheckResult(NamedTuple):
    passed: bool
    verdict: str  # "Success"
    working: str


class Checks(ABC):
    """The kinds of check that a system offers. Each list is in the game's words, with the usual choice first."""

    kinds: ClassVar[tuple[str, ...]]
    difficulties: ClassVar[Mapping[str, int]]
    edges: ClassVar[tuple[str, ...]]

    @abstractmethod
    def roll(self, content: Content, check: Check, dice: Dice) -> CheckResult: ...
