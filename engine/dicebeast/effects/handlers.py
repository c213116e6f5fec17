"""Rules in the form in which they are run, and the set of those that are in force."""

from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple, TypeVar

from dicebeast.battle.state import NOBODY
from dicebeast.effects.triggers import ENDS_ROUND, ENDS_TURN, EXERTS_ITSELF, STARTS_TURN

S = TypeVar("S")
# One effect on one carrier: the fighter that holds it or NOBODY, its side or FIELD, and its record's kind and id.
Placed = tuple[int, int, str, str]
_SIMPLE = frozenset({STARTS_TURN, EXERTS_ITSELF, ENDS_TURN, ENDS_ROUND, "attack", "speed"})


class Cause(NamedTuple):
    """The record that a rule belongs to."""

    kind: str
    id: str
    name: str
    tags: frozenset[str] = frozenset()
    tone: str = ""


class Handler(NamedTuple, Generic[S]):
    """A compiled rule, where it is in force. `S` is the scene that its tests and outcomes are given."""

    cause: Cause
    order: int
    tests: tuple[Callable[[S], bool], ...]
    outcomes: tuple[Callable[[S], None], ...]
    holder: int = NOBODY  # the fighter that carries it
    area: int = NOBODY  # otherwise its side, or FIELD
    subjects: frozenset[int] = frozenset()  # the fighters whose triggers it answers


class _BySubject(dict[int, dict[str, tuple[Handler[S], ...]]]):
    """The handlers that answer each fighter's triggers, picked out when they are first needed."""

    __slots__ = ("_all",)

    def __init__(self, handlers: Mapping[str, tuple[Handler[S], ...]]) -> None:
        self._all = handlers

    def __missing__(self, fighter: int) -> dict[str, tuple[Handler[S], ...]]:
        found = self[fighter] = {}
        for key, handlers in self._all.items():
            for handler in handlers:
                if fighter in handler.subjects:
                    found[key] = (*found.get(key, ()), handler)
        return found


class InForce(dict[str, tuple[Handler[S], ...]]):
    """The handlers for each trigger and question, in order. It is empty, and so false, when no effect is in force."""

    __slots__ = ("about", "elaborate", "placed", "reads_natural", "suppressed")

    def __init__(
        self, handlers: Mapping[str, tuple[Handler[S], ...]], placed: tuple[Placed, ...], natural: bool
    ) -> None:
        super().__init__(handlers)
        self.about = _BySubject(handlers)  # the same, for one fighter
        self.placed = placed
        self.elaborate = not _SIMPLE.issuperset(handlers)  # something answers more than the standard conditions do
        self.reads_natural = natural
        self.suppressed: set[tuple[tuple[int, int], str, str]] = set()  # by carrier, kind and id
