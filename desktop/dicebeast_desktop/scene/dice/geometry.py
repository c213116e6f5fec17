"""Vectors and turns. As on the screen x is right and y is down; z points at the viewer."""

import math
from collections.abc import Iterable

Point = tuple[float, float]
Vector = tuple[float, float, float]
Rotation = tuple[Vector, Vector, Vector]  # a rotation matrix, by rows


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


def then(first: Rotation, second: Rotation) -> Rotation:
    (a, b, c), (d, e, f), (g, h, i) = first
    columns = (a, d, g), (b, e, h), (c, f, i)
    return rotated(columns, second[0]), rotated(columns, second[1]), rotated(columns, second[2])


def about(axis: Vector, angle: float) -> Rotation:
    """The turn through `angle` radians about a unit axis (Rodrigues' formula)."""
    x, y, z = axis
    cos, sin = math.cos(angle), math.sin(angle)
    rest = 1 - cos
    return (
        (cos + x * x * rest, x * y * rest - z * sin, x * z * rest + y * sin),
        (x * y * rest + z * sin, cos + y * y * rest, y * z * rest - x * sin),
        (x * z * rest - y * sin, y * z * rest + x * sin, cos + z * z * rest),
    )


def outline(points: Iterable[Point]) -> list[Point]:
    """The convex hull, in order (Andrew's monotone chain)."""
    ordered = sorted(points)
    hull: list[Point] = []
    for sweep in (ordered, ordered[::-1]):
        chain: list[Point] = []
        for x, y in sweep:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2], chain[-1]
                if (bx - ax) * (y - ay) - (by - ay) * (x - ax) > 1e-9:
                    break
                chain.pop()
            chain.append((x, y))
        hull += chain[:-1]
    return hull
