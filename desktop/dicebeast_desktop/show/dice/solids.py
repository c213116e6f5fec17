"""The shapes of the dice, each about 2 across, and how each lies when it shows a number."""

import math
from functools import cache
from itertools import product
from typing import NamedTuple

from dicebeast_desktop.show.dice import vectors
from dicebeast_desktop.show.dice.vectors import (
    Rotation,
    Vector,
    combined,
    cross,
    dot,
    minus,
    rotation_about,
    times,
    unit,
)
from dicebeast_desktop.show.geometry import Point


class Face(NamedTuple):
    """One face of a die: its number, its axes and its outline."""

    number: int
    centre: Vector
    right: Vector
    down: Vector
    normal: Vector
    corners: tuple[Point, ...]  # along `right` and `down`, from the centre


class Solid(NamedTuple):
    """The shape of a die with a given number of sides."""

    vertices: list[Vector]
    faces: list[Face]
    lean: Rotation  # a slight turn from square on, without which a cube would look like a square
    numeral: float  # the height of a numeral
    rounding: float  # how far from a corner its curve begins

    @property
    def is_disc(self) -> bool:
        return len(self.faces) == 2

    def face_of(self, number: int) -> Face:
        """The face with this number. A token has whatever number it needs on its front."""
        return next((face for face in self.faces if face.number == number), self.faces[0])

    def resting(self, number: int) -> Rotation:
        """The rotation that shows `number` upright to the viewer."""
        face = self.face_of(number)
        return combined((face.right, face.down, face.normal), self.lean)


_GOLDEN = (1 + math.sqrt(5)) / 2


def _mirrored(*point: float) -> list[Vector]:
    """A point with every choice of signs, and its coordinates cycled."""
    signed = product(*((along, -along) for along in point))
    return sorted({cycled for x, y, z in signed for cycled in ((x, y, z), (y, z, x), (z, x, y))})


_CUBE = _mirrored(1, 1, 1)
_OCTAHEDRON = _mirrored(1, 0, 0)
_ICOSAHEDRON = _mirrored(0, 1, _GOLDEN)
_DODECAHEDRON = _CUBE + _mirrored(0, _GOLDEN, 1 / _GOLDEN)


def _ring(count: int, z: float, offset: float = 0) -> list[Vector]:
    angles = (math.tau * (step + offset) / count for step in range(count))
    return [(math.cos(angle), math.sin(angle), z) for angle in angles]


def _trapezohedron() -> tuple[list[Vector], list[Vector]]:
    zigzag = math.tan(math.pi / 10) ** 2  # the height at which the kites are flat
    upper, pole = _ring(5, zigzag), (0.0, 0.0, 1.0)
    half = [*upper, pole]
    normals = [cross(minus(upper[step - 1], pole), minus(upper[step], pole)) for step in range(5)]
    return half + [times(each, -1) for each in half], normals + [times(each, -1) for each in normals]


def _face(number: int, normal: Vector, vertices: list[Vector], square: bool) -> Face:
    height = max(dot(vertex, normal) for vertex in vertices)
    corners = [vertex for vertex in vertices if dot(vertex, normal) > height - 1e-6]
    centre = vectors.middle(corners)
    top = max(corners, key=lambda corner: math.dist(corner, centre))
    if square:
        top = vectors.middle(sorted(corners, key=lambda corner: math.dist(corner, top))[:2])
    down = unit(minus(centre, top))
    right = cross(down, normal)
    flat = vectors.outline((dot(minus(each, centre), right), dot(minus(each, centre), down)) for each in corners)
    return Face(number, centre, right, down, normal, tuple(flat))


def _faces(vertices: list[Vector], normals: list[Vector], sides: int, square: bool) -> list[Face]:
    """A solid's numbered faces. Opposite ones add up to one more than their count, as on real dice."""
    ordered = sorted((unit(normal) for normal in normals), key=lambda normal: dot(normal, (0.31, 0.57, 0.83)))
    count = len(ordered)
    numbers = [place + 1 if min(place, count - 1 - place) % 2 else count - place for place in range(count)]
    return [
        _face((number - 1) % sides + 1, normal, vertices, square)
        for number, normal in zip(numbers, ordered, strict=True)
    ]


def _lean(sideways: float, forward: float) -> Rotation:
    return combined(rotation_about((0, 1, 0), -sideways), rotation_about((1, 0, 0), -forward))


@cache
def solid(sides: int) -> Solid:
    """The shape of a die. Two sides make a coin, and a number that no solid has makes a round token."""
    match sides:
        case 4:
            vertices = [corner for corner in _CUBE if math.prod(corner) > 0]
            normals = [times(corner, -1) for corner in vertices]
            radius, lean, numeral, rounding = 1.16, _lean(33, 2), 0.62, 0.17
        case 3 | 6:
            vertices, normals = _CUBE, _OCTAHEDRON
            radius, lean, numeral, rounding = 1.17, _lean(15, 15), 0.78, 0.24
        case 8:
            vertices, normals = _OCTAHEDRON, _CUBE
            radius, lean, numeral, rounding = 1.1, _lean(6, 2), 0.62, 0.12
        case 10:
            vertices, normals = _trapezohedron()
            radius, lean, numeral, rounding = 1.06, _lean(0, -14), 0.56, 0.1
        case 12:
            vertices, normals = _DODECAHEDRON, _ICOSAHEDRON
            radius, lean, numeral, rounding = 0.99, _lean(5, 5), 0.6, 0.1
        case 20:
            vertices, normals = _ICOSAHEDRON, _DODECAHEDRON
            radius, lean, numeral, rounding = 1.03, _lean(0, 0), 0.54, 0.07
        case _:
            vertices, normals = _ring(24, 0.12) + _ring(24, -0.12), [(0, 0, 1), (0, 0, -1)]
            radius, lean, numeral, rounding = 0.92, _lean(8, -18), 0.72, 0
    scale = radius / max(math.hypot(*vertex) for vertex in vertices)
    vertices = [times(vertex, scale) for vertex in vertices]
    return Solid(vertices, _faces(vertices, normals, sides, sides in (3, 6)), lean, numeral, rounding)
