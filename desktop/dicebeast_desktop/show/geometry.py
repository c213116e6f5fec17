"""Boxes, transforms and paths. The y axis points down, and angles are in degrees clockwise."""

from collections.abc import Iterable, Iterator, Sequence
from math import cos, hypot, radians, sin, sqrt
from typing import NamedTuple

Point = tuple[float, float]
_POINTS_OF = {"M": 1, "L": 1, "Q": 2, "C": 3, "Z": 0}
_QUARTER = 0.552285  # how far the handles of a quarter circle reach, in radii


class Box(NamedTuple):
    """A rectangle, by its top left corner and its size."""

    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, x: float, y: float, w: float, h: float) -> "Box":
        return cls(x - w / 2, y - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def grown(self, margin: float) -> "Box":
        return Box(self.x - margin, self.y - margin, self.w + 2 * margin, self.h + 2 * margin)

    def united(self, other: "Box") -> "Box":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def overlaps(self, other: "Box") -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x <= self.right and self.y <= y <= self.bottom


class Matrix(NamedTuple):
    """An affine transform, in the order of SVG, canvas and QTransform. Each method acts in the space made so far."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def moved(self, x: float, y: float) -> "Matrix":
        return Matrix(*self[:4], *self.map(x, y))

    def scaled(self, across: float, down: float) -> "Matrix":
        a, b, c, d, e, f = self
        return Matrix(a * across, b * across, c * down, d * down, e, f)

    def turned(self, degrees: float) -> "Matrix":
        a, b, c, d, e, f = self
        x, y = cos(radians(degrees)), sin(radians(degrees))
        return Matrix(a * x + c * y, b * x + d * y, c * x - a * y, d * x - b * y, e, f)

    def map(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f


class Path(NamedTuple):
    """An outline: SVG's absolute commands M, L, Q, C and Z, and all their points in order."""

    commands: str = ""
    points: tuple[Point, ...] = ()

    @property
    def closed(self) -> bool:
        return self.commands.endswith("Z")

    def segments(self) -> Iterator[tuple[str, tuple[Point, ...]]]:
        at = 0
        for command in self.commands:
            yield command, self.points[at : (at := at + _POINTS_OF[command])]

    def mapped(self, matrix: Matrix) -> "Path":
        a, b, c, d, e, f = matrix
        return Path(self.commands, tuple([(a * x + c * y + e, b * x + d * y + f) for x, y in self.points]))

    def moved(self, dx: float, dy: float) -> "Path":
        return Path(self.commands, tuple([(x + dx, y + dy) for x, y in self.points]))

    def bounds(self) -> Box:
        """The box round the line itself, which is smaller than that round its control points."""
        xs, ys = [], []
        last = (0.0, 0.0)
        for command, points in self.segments():
            if command in "QC":
                xs += _extremes(last[0], *(x for x, _ in points))
                ys += _extremes(last[1], *(y for _, y in points))
            if points:
                last = points[-1]
                xs.append(last[0])
                ys.append(last[1])
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)) if xs else Box(0, 0, 0, 0)


def _extremes(start: float, *rest: float) -> list[float]:
    """The values at which one coordinate of a curve turns back."""
    end = rest[-1]
    one, two = rest[:2] if len(rest) == 3 else ((start + 2 * rest[0]) / 3, (end + 2 * rest[0]) / 3)
    if min(start, end) <= min(one, two) and max(one, two) <= max(start, end):
        return []
    a, b, c = end - start + 3 * (one - two), start - 2 * one + two, one - start
    if abs(a) < 1e-9:
        times = [-c / (2 * b)] if b else []
    else:
        root = sqrt(max(0, b * b - a * c))
        times = [(-b + root) / a, (-b - root) / a]
    return [((a * t + 3 * b) * t + 3 * c) * t + start for t in times if 0 < t < 1]


def joined(paths: Iterable[Path]) -> Path:
    """Several outlines as one path, to be filled or stroked together."""
    parts = list(paths)
    return Path("".join(part.commands for part in parts), tuple(point for part in parts for point in part.points))


def line(*points: Point) -> Path:
    return Path("M" + "L" * (len(points) - 1), points)


def polygon(*points: Point) -> Path:
    return Path("M" + "L" * (len(points) - 1) + "Z", points)


def ellipse(x: float, y: float, across: float, down: float = 0) -> Path:
    """An ellipse by its centre and radii; a circle if it has only one."""
    k = _QUARTER
    unit = (1, 0), (1, k), (k, 1), (0, 1), (-k, 1), (-1, k), (-1, 0), (-1, -k), (-k, -1), (0, -1), (k, -1), (1, -k)
    return Path("MCCCCZ", (*unit, unit[0])).mapped(Matrix(across, 0, 0, down or across, x, y))


def rectangle(box: Box, radius: float = 0) -> Path:
    corners = (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)
    return rounded_polygon(corners, min(radius, box.w / 2, box.h / 2)) if radius else polygon(*corners)


def rounded_polygon(corners: Sequence[Point], radius: float) -> Path:
    """A polygon whose corners are rounded off, from `radius` along each side."""
    points: list[Point] = []
    for place, (x, y) in enumerate(corners):
        ends = []
        for to_x, to_y in (corners[place - 1], corners[(place + 1) % len(corners)]):
            share = min(0.5, radius / (hypot(to_x - x, to_y - y) or 1))
            ends.append((x + (to_x - x) * share, y + (to_y - y) * share))
        handles = [(end_x + (x - end_x) * _QUARTER, end_y + (y - end_y) * _QUARTER) for end_x, end_y in ends]
        points += [ends[0], *handles, ends[1]]
    return Path("MC" + "LC" * (len(corners) - 1) + "Z", tuple(points))


def smooth(*corners: Point) -> Path:
    """A closed curve that bulges towards each corner. It touches a corner that is given twice."""
    middles = [
        ((x + to_x) / 2, (y + to_y) / 2)
        for (x, y), (to_x, to_y) in zip(corners, corners[1:] + corners[:1], strict=True)
    ]
    pairs = zip(corners, middles, strict=True)
    return Path("M" + "Q" * len(corners) + "Z", (middles[-1], *(point for pair in pairs for point in pair)))
