"""Vectors for the dice. As on the screen x is right and y is down; z points at the viewer.

They are tuples because each call on a QVector3D costs more than the arithmetic, and a frame makes thousands.
"""

import math
from collections.abc import Iterable, Sequence
from typing import cast

from PySide6.QtGui import QQuaternion

Point = tuple[float, float]
Vector = tuple[float, float, float]
Matrix = tuple[Vector, Vector, Vector]  # a rotation matrix, by rows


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


def rotated(matrix: Matrix, a: Vector) -> Vector:
    return dot(matrix[0], a), dot(matrix[1], a), dot(matrix[2], a)


def matrix_of(rotation: QQuaternion) -> Matrix:
    """A rotation in the form that is quickest to apply to many vectors."""
    a, d, g, b, e, h, c, f, i = cast(Sequence[float], rotation.toRotationMatrix().data())  # by columns
    return (a, b, c), (d, e, f), (g, h, i)


def outline(points: Iterable[Point]) -> list[Point]:
    """The convex hull, in order (Andrew's monotone chain)."""
    ordered = sorted(points)
    hull: list[Point] = []
    for sweep in (ordered, ordered[::-1]):
        chain: list[Point] = []
        for x, y in sweep:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2], chain[-1]
                if (bx - ax) * (y - ay) - (by - ay) * (x - ax) > 1e-6:  # above a QQuaternion's rounding errors
                    break
                chain.pop()
            chain.append((x, y))
        hull += chain[:-1]
    return hull
