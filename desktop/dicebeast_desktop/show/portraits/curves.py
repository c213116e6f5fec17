"""Outlines, written as the points that a smooth line passes through. Up is negative."""

from functools import lru_cache
from math import hypot

from dicebeast_desktop.show.geometry import Path, ellipse

Point = tuple[float, float, bool]  # x, y, and whether the line turns sharply here
Joint = tuple[float, float, float]  # x, y, radius


@lru_cache(maxsize=1024)
def curve(points: str, closed: bool = True) -> Path:
    """Reads "0,0 10,5! 3,9". An exclamation mark makes a corner."""
    pairs = ((word.rstrip("!").split(","), word.endswith("!")) for word in points.split())
    return _through([(float(x), float(y), corner) for (x, y), corner in pairs], closed)


oval = lru_cache(maxsize=1024)(ellipse)


@lru_cache(maxsize=512)
def limb(*joints: Joint) -> Path:
    """A tapering tube with a round tip. It is open at its root, so that it grows out of what is behind it."""
    left: list[Point] = []
    right: list[Point] = []
    for index, (x, y, radius) in enumerate(joints):
        before, after = joints[max(0, index - 1)], joints[min(len(joints) - 1, index + 1)]
        dx, dy = _direction(after[0] - before[0], after[1] - before[1])
        left.append((x + dy * radius, y - dx * radius, False))
        right.append((x - dy * radius, y + dx * radius, False))
    return _through([*left, (x + dx * radius, y + dy * radius, False), *reversed(right)], closed=False)


def _direction(dx: float, dy: float) -> tuple[float, float]:
    length = hypot(dx, dy) or 1
    return dx / length, dy / length


def _through(points: list[Point], closed: bool) -> Path:
    count = len(points)
    headings = []
    for index, (x, y, corner) in enumerate(points):
        if corner or (not closed and index in (0, count - 1)):
            headings.append((0.0, 0.0))
            continue
        before, after = points[index - 1], points[(index + 1) % count]
        arriving, leaving = _direction(x - before[0], y - before[1]), _direction(after[0] - x, after[1] - y)
        headings.append(_direction(arriving[0] + leaving[0], arriving[1] + leaving[1]))
    through = [points[0][:2]]
    for index in range(count if closed else count - 1):
        following = (index + 1) % count
        (x, y, _), (to_x, to_y, _) = points[index], points[following]
        (out_x, out_y), (in_x, in_y) = headings[index], headings[following]
        pull = 0.37 * hypot(to_x - x, to_y - y)
        through += (x + out_x * pull, y + out_y * pull), (to_x - in_x * pull, to_y - in_y * pull), (to_x, to_y)
    return Path("M" + "C" * (len(through) // 3) + "Z" * closed, tuple(through))
