"""Vectors and rotations in space. As on the screen x is right and y is down; z points at the viewer."""

import math
from collections.abc import Iterable

from dicebeast_desktop.show.geometry import Point

Vector = tuple[float, float, float]
Rotation = tuple[Vector, Vector, Vector]  # a matrix, by rows


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def minus(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def times(a: Vector, factor: float) -> Vector:
    return a[0] * factor, a[1] * factor, a[2] * factor


def unit(a: Vector) -> Vector:
    return times(a, 1 / math.hypot(*a))


def middle(points: list[Vector]) -> Vector:
    x, y, z = (sum(along) / len(points) for along in zip(*points, strict=True))
    return x, y, z


def rotated(rotation: Rotation, a: Vector) -> Vector:
    return dot(rotation[0], a), dot(rotation[1], a), dot(rotation[2], a)


def rotation_about(axis: Vector, degrees: float) -> Rotation:
    """A rotation about an axis, by Rodrigues' formula."""
    x, y, z = unit(axis)
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    rest = 1 - cos
    return (
        (cos + x * x * rest, x * y * rest - z * sin, x * z * rest + y * sin),
        (y * x * rest + z * sin, cos + y * y * rest, y * z * rest - x * sin),
        (z * x * rest - y * sin, z * y * rest + x * sin, cos + z * z * rest),
    )


def combined(first: Rotation, then: Rotation) -> Rotation:
    a, b, c = zip(*first, strict=True)
    return rotated((a, b, c), then[0]), rotated((a, b, c), then[1]), rotated((a, b, c), then[2])


def outline(points: Iterable[Point]) -> list[Point]:
    """The convex hull, in order (Andrew's monotone chain)."""
    ordered = sorted(points)
    hull: list[Point] = []
    for sweep in (ordered, ordered[::-1]):
        chain: list[Point] = []
        for x, y in sweep:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2], chain[-1]
                if (bx - ax) * (y - ay) - (by - ay) * (x - ax) > 1e-6:  # above rounding errors
                    break
                chain.pop()
            chain.append((x, y))
        hull += chain[:-1]
    return hull
