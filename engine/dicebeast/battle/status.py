"""Statuses: small typed facts that the rules remember about a fighter or a battle, each of which says when it ends.

    class Flinched(Status, name="flinched", ends=(END_OF_ROUND, LEAVING_FIELD)):
        pass

    fighter.statuses.add(Flinched())
    if Flinched in fighter.statuses: ...

The round announces each moment, and never names the statuses that end at it.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, dataclass_transform

if TYPE_CHECKING:
    from pydantic import GetCoreSchemaHandler
    from pydantic_core import CoreSchema


class Moment:
    """A point in play at which statuses may end."""

    def __init__(self) -> None:
        self.ending: set[type[Status]] = set()


START_OF_TURN = Moment()  # the holder's own next turn
END_OF_ATTACK = Moment()  # an attack that waited for reactions is rolled, or called off
END_OF_ROUND = Moment()
LEAVING_FIELD = Moment()

_NAMED: dict[str, type["Status"]] = {}


@dataclass_transform(frozen_default=True)
class Status:
    """Each subclass becomes a frozen dataclass, whose fields must be plain JSON values, with tuples for lists.

    `name` is what campaign files call it. With `ends=()` it stays until a rule uses it up, or for the whole battle.
    """

    name: ClassVar[str]

    def __init_subclass__(cls, name: str, ends: tuple[Moment, ...]) -> None:
        assert name not in _NAMED, f"Two statuses are called {name}."
        cls.name = name
        _NAMED[name] = dataclass(unsafe_hash=True)(cls)  # mypy keeps it frozen; `frozen` would treble its cost
        for moment in ends:
            moment.ending.add(cls)

    def is_prolonged(self, moment: Moment, others: "Statuses") -> bool:
        """Whether one of its holder's longer statuses keeps it going past a moment at which it would end."""
        return False

    def as_marks(self) -> dict[str, int]:
        """How `marks` shows it: its name with its one field, or with 1."""
        return {self.name: next(iter(vars(self).values()), 1)}


S = TypeVar("S", bound=Status)


class Statuses(dict[type[Status], Status]):
    """One holder's statuses, at most one of each type."""

    __slots__ = ()

    if TYPE_CHECKING:
        # The dictionary's own methods, which give a status of the type asked for.
        def __getitem__(self, kind: type[S]) -> S: ...
        def get(self, kind: type[S]) -> S | None: ...  # type: ignore[override]
        def pop(self, kind: type[S], default: None) -> S | None: ...  # type: ignore[override]

    def add(self, status: Status) -> None:
        self[type(status)] = status

    def end(self, moment: Moment) -> None:
        """Ends the statuses that last until this moment."""
        if moment.ending.isdisjoint(self):
            return
        for kind in moment.ending.intersection(self):
            if not self[kind].is_prolonged(moment, self):
                del self[kind]

    def as_marks(self) -> dict[str, int]:
        return {name: value for status in self.values() for name, value in status.as_marks().items()}

    def to_json(self) -> dict[str, dict[str, Any]]:
        return {status.name: vars(status) for status in self.values()}

    @classmethod
    def from_json(cls, stored: dict[str, dict[str, Any]]) -> "Statuses":
        """The system that declares them must have been loaded."""
        return cls({_NAMED[name]: _NAMED[name](**_with_tuples(fields)) for name, fields in stored.items()})

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: "GetCoreSchemaHandler") -> "CoreSchema":
        from pydantic_core import core_schema

        dump = core_schema.plain_serializer_function_ser_schema(cls.to_json)
        return core_schema.no_info_plain_validator_function(cls.from_json, serialization=dump)


def _with_tuples(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in fields.items()}


# The statuses that every system honours. The first three are the GM's rulings.


class Modifier(Status, name="modifier", ends=()):
    """Added to the holder's next roll, which uses it up."""

    amount: int


class SkipsTurn(Status, name="skip", ends=()):
    """The holder loses its next turn, which uses it up."""


class GoesFirst(Status, name="first", ends=()):
    """The holder goes first when the order of play is next settled, which uses it up."""


class Caught(Status, name="captor", ends=()):
    """Which team has caught the holder."""

    team: int


class Unmarked(Status, name="unmarked", ends=()):
    """The base of the statuses that 0.1.0 did not have, which `marks` leaves out."""

    def as_marks(self) -> dict[str, int]:
        return {}


class Replacing(Unmarked, name="replacing", ends=()):
    """On the battle: someone is switching out or has just come in, which is dealt with before anything else."""


class SwitchingOut(Unmarked, name="switching out", ends=(LEAVING_FIELD,)):
    """An effect is sending the holder back to the bench."""

    forced: bool  # a die picks who comes in
    passes: bool  # its stages go to that one
