"""A vector picture as data, which QPainter and a browser's canvas both paint."""

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from dicebeast_desktop.show.colours import css
from dicebeast_desktop.show.geometry import Box, Matrix, Path

Stops = tuple[tuple[float, str], ...]
# How a shape meets what the drawing holds so far: over it, only where it is, under it, or rubbing it out.
Mode = Literal["over", "atop", "under", "erase"]


class Linear(NamedTuple):
    """A gradient from one point to another."""

    x: float
    y: float
    to_x: float
    to_y: float
    stops: Stops


class Radial(NamedTuple):
    """A gradient from a centre outwards."""

    x: float
    y: float
    radius: float
    stops: Stops


Paint = str | Linear | Radial


class Fill(NamedTuple):
    """A filled path. With `even_odd`, what its outlines cover twice is left empty."""

    path: Path
    paint: Paint
    mode: Mode = "over"
    even_odd: bool = False


class Stroke(NamedTuple):
    """A line along a path, with round ends and corners."""

    path: Path
    paint: Paint
    width: float
    mode: Mode = "over"


class Text(NamedTuple):
    """One line of text. `y` is the middle of its capitals. It shrinks to fit `room`, if that is given."""

    text: str
    x: float
    y: float
    size: float
    colour: str
    bold: bool = True
    align: Literal["left", "center", "right"] = "center"
    room: float = 0
    outline: str = ""
    outline_width: float = 0
    font: str = ""  # a family's name, in place of the player's own


class Picture(NamedTuple):
    """A user's picture by its id. It stands on the foot of its box, or with `cover` fills the box and is cropped."""

    id: str
    box: Box
    cover: bool = False


class Group(NamedTuple):
    """Shapes in a space of their own. `clip` is in that space, and `opacity` acts on each shape singly."""

    shapes: tuple["Shape", ...]
    matrix: Matrix = Matrix()
    clip: Path | None = None
    opacity: float = 1


Shape = Fill | Stroke | Text | Picture | Group


@dataclass(frozen=True)
class Drawing:
    """Shapes from back to front. Nothing shows outside `box`, and a script moves and turns it by its (0, 0).

    Make each drawing once, in a cached function: it remembers its hash and its JSON.
    """

    box: Box
    shapes: tuple[Shape, ...]

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.box, self.shapes))

    @cached_property
    def json(self) -> str:
        data = {"box": _numbers(self.box), "shapes": [_shape_data(shape) for shape in self.shapes]}
        return json.dumps(data, separators=(",", ":"))

    @cached_property
    def digest(self) -> str:
        """The drawing's name in a script, which is the same for the same picture."""
        return hashlib.blake2b(self.json.encode(), digest_size=8).hexdigest()

    @cached_property
    def pictures(self) -> frozenset[str]:
        """The ids of the users' pictures in it."""
        return _pictures_in(self.shapes)


def _pictures_in(shapes: tuple[Shape, ...]) -> frozenset[str]:
    groups = (_pictures_in(shape.shapes) for shape in shapes if isinstance(shape, Group))
    return frozenset(shape.id for shape in shapes if isinstance(shape, Picture)).union(*groups)


def _numbers(values: tuple[float, ...]) -> list[float]:
    return [whole if (whole := round(value)) == (near := round(value, 4)) else near for value in values]


def path_data(path: Path) -> str:
    """The path as SVG writes it, to four figures."""
    return "".join(
        command + " ".join([f"{round(x, 3):.4g} {round(y, 3):.4g}" for x, y in points])
        for command, points in path.segments()
    ).replace(" -", "-")


def _paint_data(paint: Paint) -> object:
    if isinstance(paint, str):
        return css(paint)
    return [_numbers(paint[:-1]), [[round(place, 3), css(colour)] for place, colour in paint.stops]]


def _shape_data(shape: Shape) -> list[object]:
    match shape:
        case Fill(path, paint, mode, even_odd):
            return ["fill", path_data(path), _paint_data(paint), mode, int(even_odd)]
        case Stroke(path, paint, width, mode):
            return ["stroke", path_data(path), _paint_data(paint), mode, round(width, 3)]
        case Text(text, x, y, size, colour, bold, align, room, outline, width, font):
            place = _numbers((x, y, size, room, width))
            return ["text", text, place, css(colour), int(bold), align, css(outline), *filter(None, [font])]
        case Picture(name, box, cover):
            return ["picture", name, _numbers(box), int(cover)]
        case Group(shapes, matrix, clip, opacity):
            inner = [_shape_data(each) for each in shapes]
            return ["group", inner, _numbers(matrix), path_data(clip) if clip else "", round(opacity, 3)]
