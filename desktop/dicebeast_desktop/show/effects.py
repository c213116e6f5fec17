"""Gathers a step's passing effects: things that fly, bursts of particles, flashes, shakes and sounds."""

from collections.abc import Iterator
from math import atan2, cos, degrees, log2, sin, tau

from dicebeast_desktop.show.drawing import Drawing
from dicebeast_desktop.show.elements import Element, particle
from dicebeast_desktop.show.geometry import Box, Point
from dicebeast_desktop.show.script import Sound
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.show.tracks import Ease, Key, Layer, Track

Pair = tuple[float, float]  # a value at the start of a flight, and at its end
LATE_FADE = (4, 0)  # an opacity above 1 counts as 1, so this fades only in the last quarter
_GOLDEN = 0.618034
_FLASH_GAP = 0.34  # real seconds, for no more than three flashes in any one


def scatter(count: int) -> Iterator[tuple[float, float, float]]:
    """For each particle: its place in their order from 0 to 1, and two numbers from -1 to 1 with no pattern."""
    for index in range(count):
        yield index / max(1, count - 1), (index * _GOLDEN + 0.3) % 1 * 2 - 1, (index * 0.414214 + 0.6) % 1 * 2 - 1


def heading(start: Point, end: Point) -> float:
    return degrees(atan2(end[1] - start[1], end[0] - start[0]))


class Effects:
    """Collects a step's particles and other effects. With reduced motion, it drops those that move."""

    def __init__(self, staging: Staging) -> None:
        self.tracks: list[Track] = []
        self.sounds: list[Sound] = []
        self.shakes: list[tuple[float, float, float]] = []  # start, seconds, board units
        self.dimmed: list[Pair] = []  # when the backdrop darkens behind a mighty move
        self._still = staging.reduced_motion
        self._flashes: list[float] = []
        self._flash_gap = _FLASH_GAP * max(1, staging.speed)

    def show(self, drawing: Drawing, size: float, *keys: Key, layer: Layer = Layer.EFFECTS) -> None:
        if not self._still:
            # Few sizes, so that a player rasterises each drawing only a few times.
            self.tracks.append(Track((drawing,), keys, layer, 2 ** (round(log2(size) * 4) / 4)))

    def fly(
        self,
        drawing: Drawing,
        size: float,
        when: Pair,
        start: Point,
        end: Point | None = None,
        *,
        ease: Ease = Ease.LINEAR,
        arc: float = 0,
        scale: Pair = (1, 1),
        shape: Pair = (1, 1),
        turn: Pair = (0, 0),
        opacity: Pair = LATE_FADE,
        layer: Layer = Layer.EFFECTS,
    ) -> None:
        """Shows a drawing between two poses. `shape` stretches or mirrors it across and down, all the way."""
        across, down = shape
        first = Key(when[0], *start, opacity[0], scale[0] * across, scale[0] * down, turn[0])
        last = Key(when[1], *(end or start), opacity[1], scale[1] * across, scale[1] * down, turn[1], ease, arc)
        self.show(drawing, size, first, last, layer=layer)

    def mote(
        self,
        element: Element,
        size: float,
        when: Pair,
        start: Point,
        end: Point,
        *,
        ease: Ease = Ease.LINEAR,
        arc: float = 0,
        scale: Pair = (1, 1),
        opacity: Pair = LATE_FADE,
    ) -> None:
        """Flies one particle, turned as its kind are."""
        ahead = round(heading(start, end))
        spun = round(when[0] * 1700) % 360
        turn = {"ahead": (ahead, ahead), "upright": (0, 0), "spinning": (spun, spun + 300)}[element.bearing]
        self.fly(particle(element), size, when, start, end, ease=ease, arc=arc, scale=scale, turn=turn, opacity=opacity)

    def burst(self, element: Element, at: float, centre: Point, reach: float, count: int) -> None:
        for place, far, large in scatter(count):
            angle, way = tau * place * (count - 1) / count + 0.3, reach * (0.85 + 0.3 * far)
            end = centre[0] + way * cos(angle), centre[1] + way * sin(angle) * 0.85
            scale = 0.4, 0.8 + 0.2 * large
            self.mote(element, reach / 75, (at, at + 0.55), centre, end, ease=Ease.OUT, scale=scale, opacity=(14, 0))

    def drift(self, element: Element, at: float, box: Box, count: int = 8, up: bool = True) -> None:
        """Particles that rise through a figure's box, or sink."""
        for place, late, large in scatter(count):
            x, begins = box.x + box.w * (0.15 + 0.7 * place), at + 0.14 * (late + 1)
            low, high = (x, box.y + box.h * (0.85 + 0.08 * large)), (x, box.y + box.h * (0.25 + 0.1 * large))
            start, end = (low, high) if up else (high, low)
            self.mote(element, 0.5 + box.w / 260, (begins, begins + 0.5), start, end, scale=(0.5, 1))

    def may_flash(self, at: float) -> bool:
        """Whether something bright may appear at this time, which is then taken."""
        if self._still or any(0 < abs(at - other) < self._flash_gap for other in self._flashes):
            return False
        self._flashes.append(at)
        return True

    def shake(self, at: float, seconds: float, reach: float) -> None:
        if not self._still and all(at >= start + length for start, length, _ in self.shakes):
            self.shakes.append((at, seconds, reach))

    def dim(self, start: float, end: float) -> None:
        if not self._still:
            self.dimmed.append((start, end))

    def sound(self, at: float, name: str) -> None:
        self.sounds.append(Sound(at, name))
