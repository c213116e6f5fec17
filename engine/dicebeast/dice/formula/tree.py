"""The parts of a parsed formula, and the error that points at one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from dicebeast.errors import DicebeastError

# Each with an example of its use.
FUNCTIONS = {"min": "min(a, b)", "max": "max(a, b)", "abs": "abs(a)", "if": "if(test, a, b)"}


class Place(NamedTuple):
    """A slice of the formula's text. It is empty where something is missing."""

    start: int
    end: int


class FormulaError(DicebeastError):
    """A mistake in a formula, with its place in the text."""

    def __init__(self, message: str, place: Place) -> None:
        super().__init__(message, place)  # both, so that it can cross from a worker process
        self.place = place

    def __str__(self) -> str:
        return str(self.args[0])


@dataclass(frozen=True, eq=False)
class Number:
    place: Place
    value: int


@dataclass(frozen=True, eq=False)
class Name:
    place: Place
    name: str


@dataclass(frozen=True, eq=False)
class Brackets:
    place: Place
    inside: "Node"


@dataclass(frozen=True, eq=False)
class Prefix:
    place: Place
    operator: str  # "+", "-" or "not"
    operand: "Node"


@dataclass(frozen=True, eq=False)
class Chain:
    """Operands of one precedence, taken from left to right: `a + b - c`, `a < b`, `a and b`."""

    place: Place
    first: "Node"
    rest: tuple[tuple[str, "Node"], ...]  # each operator with the operand after it


@dataclass(frozen=True, eq=False)
class Call:
    place: Place
    function: str
    arguments: tuple["Node", ...]


@dataclass(frozen=True, eq=False)
class DiceTerm:
    place: Place
    count: "Node"
    sides: "Node"
    suffix: Literal["", "kh", "kl", "cs>=", "!"]
    number: "Node | None"  # after the suffix: how many to keep, or the least face of a success


Node = Number | Name | Brackets | Prefix | Chain | Call | DiceTerm


def children(node: Node) -> tuple[Node, ...]:
    match node:
        case Number() | Name():
            return ()
        case Brackets():
            return (node.inside,)
        case Prefix():
            return (node.operand,)
        case Chain():
            return (node.first, *(operand for _, operand in node.rest))
        case Call():
            return node.arguments
        case DiceTerm():
            return (node.count, node.sides, node.number) if node.number else (node.count, node.sides)


def walk(node: Node) -> Iterator[Node]:
    """The node and all that it holds, in the order of the text."""
    yield node
    for child in children(node):
        yield from walk(child)


def is_constant(node: Node) -> bool:
    return not any(isinstance(part, Name | DiceTerm) for part in walk(node))
