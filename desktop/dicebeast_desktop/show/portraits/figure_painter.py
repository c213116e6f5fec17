"""Collects a figure's shapes, back to front, then fits, outlines and shades them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from typing import NamedTuple

from dicebeast_desktop.show.colours import mix
from dicebeast_desktop.show.drawing import Drawing, Fill, Group, Shape, Stroke
from dicebeast_desktop.show.geometry import Box, Matrix, Path, Point, joined
from dicebeast_desktop.show.portraits.curves import curve
from dicebeast_desktop.show.portraits.palettes import INK

BASELINE = 0.94  # where the feet are, as a share of a portrait's height
SQUARE = Box(-50, -100 * BASELINE, 100, 100)  # of every portrait, with the feet at (0, 0)

Outline = Path | str
_SHADE, _SHEEN = "#2c54186e", "#46fffceb"
_SILHOUETTE, _SILHOUETTE_RIM = "#191528", "#9d97c4"


class _Solid(NamedTuple):
    """An outlined and shaded part of a figure."""

    path: Path
    colour: str
    bounds: Box  # of its control points, so a little too large
    marks: list[Fill]


def _box_round(points: Sequence[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


class FigurePainter:
    """Takes the shapes of one figure, which is about 100 units tall and faces right, and makes its Drawing."""

    def __init__(self, detailed: bool) -> None:
        self._detailed = detailed
        self._parts: list[_Solid | Fill | Stroke] = []
        self._solids: list[_Solid] = []
        self._place = Matrix()

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0, wide: float = 1) -> Iterator[None]:
        """Draws a part in its own coordinates. `turn` is in degrees clockwise; a negative `wide` flips it."""
        outer = self._place
        self._place = outer.moved(x, y).turned(turn).scaled(scale * wide, scale)
        yield
        self._place = outer

    def solid(self, outline: Outline, colour: str, casts: bool = False) -> None:
        """Adds an outlined and shaded part, which may cast a shadow on those behind."""
        path = self._placed(outline)
        solid = _Solid(path, colour, _box_round(path.points), [])
        if casts and self._detailed:
            shadow, reach = Fill(path.moved(-1, 3.5), _SHADE), solid.bounds.moved(-1, 3.5)
            for behind in self._solids:
                if behind.bounds.bottom > solid.bounds.cy and behind.bounds.overlaps(reach):
                    behind.marks.append(shadow)
        self._parts.append(solid)
        self._solids.append(solid)

    def mark(self, outline: Outline, colour: str) -> None:
        """A patch of colour that stays within the last solid."""
        self._solids[-1].marks.append(Fill(self._placed(outline), colour))

    def flat(self, outline: Outline, colour: str) -> None:
        self._parts.append(Fill(self._placed(outline), colour))

    def line(self, points: str, colour: str = INK, width: float = 1.1) -> None:
        if self._detailed or width > 1:
            self._parts.append(Stroke(curve(points, False).mapped(self._place), colour, width))

    def _placed(self, outline: Outline) -> Path:
        return (curve(outline) if isinstance(outline, str) else outline).mapped(self._place)

    def finish(self, stature: float, silhouette: bool = False) -> Drawing:
        """The figure, standing in its square. `stature` is the share of the square that it fills."""
        bounds = self._bounds()
        rim = 2.1 if self._detailed else 3.4  # the pen round the whole figure, half of which shows
        scale = stature * (92 - rim) / max(bounds.w / 1.06, bounds.h)
        shapes: list[Shape] = []
        if silhouette:
            shapes += [Stroke(solid.path, _SILHOUETTE_RIM, rim / scale) for solid in self._solids]
            shapes += [Fill(solid.path, _SILHOUETTE) for solid in self._solids]
        else:
            if self._detailed:
                shapes += [Stroke(solid.path, mix(solid.colour, INK, 0.82), rim / scale) for solid in self._solids]
            pen = (0.9 if self._detailed else 2) / scale
            for part in self._parts:
                shapes += self._painted(part, pen) if isinstance(part, _Solid) else (part,)
        place = Matrix().moved(0, -rim / 2).scaled(scale, scale).moved(-bounds.cx, -bounds.bottom)
        return Drawing(SQUARE, (Group(tuple(shapes), place),))

    def _bounds(self) -> Box:
        """Exact bounds are slow, so they are found only for the solids that may bulge past every curve's ends."""
        ends = _box_round([point for solid in self._solids for point in solid.path.points[::3]])
        bulging = (
            solid
            for solid in self._solids
            if not (ends.contains(*solid.bounds[:2]) and ends.contains(solid.bounds.right, solid.bounds.bottom))
        )
        return reduce(Box.united, (solid.path.bounds() for solid in bulging), ends)

    def _painted(self, solid: _Solid, pen: float) -> Iterator[Shape]:
        path, marks = solid.path, list(solid.marks)
        if self._detailed:
            depth = min(solid.bounds.w, solid.bounds.h, 40) * 0.13
            crescents = [(depth * 0.8, -depth, _SHADE), (-depth * 0.25, depth * 0.42, _SHEEN)]
            # Filled even-odd with a shifted copy of itself, a shape leaves a crescent along one edge.
            for dx, dy, paint in crescents if path.closed else [(depth, 0, _SHADE)]:
                marks.append(Fill(joined((path.moved(dx, dy), path)), paint, even_odd=True))
        yield Fill(path, solid.colour)
        if marks:
            yield Group(tuple(marks), clip=path)  # a clip's edge is jagged, but the outline covers it
        yield Stroke(path, mix(solid.colour, INK, 0.74), pen)
