"""One blow as a choreography sees it, and the motions that many of them share."""

from dataclasses import dataclass
from math import hypot

from dicebeast_desktop.show.effects import Effects, heading, scatter
from dicebeast_desktop.show.elements import DUST, Element
from dicebeast_desktop.show.figures import Figure
from dicebeast_desktop.show.geometry import Point
from dicebeast_desktop.show.moves import props
from dicebeast_desktop.show.tracks import Ease, Layer

PAUSE = 0.12  # everything holds for so long as a blow lands
_POWER = {1: 0.78, 2: 1.0, 3: 1.3}


@dataclass
class Shot:
    """One blow, for a choreography to animate from 0.9 s before `at` to 0.7 s after.

    The dice are out of its way from 0.4 s before.
    """

    fx: Effects
    at: float  # when the blow lands
    attacker: Figure
    target: Figure
    element: Element
    strength: int
    lands: bool  # False for a miss, and for a blow that is shrugged off

    def __post_init__(self) -> None:
        before = self.at - 0.01
        self.start, self.end = self.attacker.point(before, 0.28, 0.42), self.target.point(before, up=0.34)
        self.feet, self.home = self.target.point(before, up=0), self.attacker.point(before, up=0)
        self.way = (
            self.attacker.way
            if self.attacker is self.target or self.feet[0] == self.home[0]
            else 1
            if self.feet[0] > self.home[0]
            else -1
        )
        self.body = max(1.1, self.target.box(before).w / 100)  # board units to a hundredth of the target's size
        self.unit = self.body * _POWER[self.strength]
        self.distance = hypot(self.end[0] - self.start[0], self.end[1] - self.start[1])
        self.heading = heading(self.start, self.end)

    def count(self, usual: int) -> int:
        """How many particles, for so many at middling strength."""
        return round(usual * _POWER[self.strength])

    def near(self, ahead: float = 0, down: float = 0, of: Point | None = None) -> Point:
        """A point by the target's middle, in hundredths of its size. `ahead` is the way that the blow goes."""
        x, y = of or self.end
        return x + self.way * ahead * self.body, y + down * self.body

    def along(self, share: float, down: float = 0) -> Point:
        (x, y), (to_x, to_y) = self.start, self.end
        return x + (to_x - x) * share, y + (to_y - y) * share + down * self.body

    def wind_up(self, until: float = -0.3) -> Figure:
        """The attacker draws back and crouches."""
        tint = 0 if self.element is DUST else 0.35
        figure = self.attacker.begin(self.at - 0.85)
        return figure.to(self.at + until, ahead=-0.1, squash=0.07, tint=tint, colour=self.element.colour)

    def cast(self, release: float, until: float) -> None:
        """The attacker winds up, sends something off at `release`, and holds its pose."""
        figure = self.wind_up(release - 0.06).to(self.at + release + 0.05, Ease.OUT, ahead=0.08)
        figure.to(self.at + until, ahead=0.05).to(self.at + until + 0.2)

    def close_in(self, gap: float, arrives: float = 0, leaves: float = PAUSE, arc: float = 0) -> None:
        """The attacker winds up, rushes to within `gap` hundredths of the target, and springs back."""
        place = self.near(-gap, 0, self.feet)
        figure = self.wind_up(-0.34 + arrives / 3).to(self.at + arrives, Ease.IN, place=place, squash=0.06, arc=arc)
        figure.to(self.at + leaves, place=place).to(self.at + leaves + 0.3, arc=0.07)

    def gather(self, until: float) -> None:
        """Particles are drawn in to where the move will leave from."""
        for place, x, y in scatter(self.count(7)):
            begins = self.at - 0.88 + 0.2 * place
            start = self.near(x * 42, y * 42, self.start)
            when = begins, max(begins + 0.15, self.at + until)
            self.fx.mote(self.element, self.body * 0.5, when, start, self.start, ease=Ease.IN, opacity=(0.3, 2))

    def hit(self, size: float = 1, particles: int = 9) -> None:
        """The flash of a blow that lands, and the particles that it throws off."""
        if not self.lands:
            return
        if size and self.fx.may_flash(self.at):
            star, when = props.impact(self.element), (self.at, self.at + PAUSE + 0.14)
            self.fx.fly(
                star, self.unit * 0.8 * size, when, self.near(-8), ease=Ease.OUT, scale=(0.5, 1), opacity=(30, 0)
            )
        if particles:
            self.fx.burst(self.element, self.at + PAUSE / 2, self.end, self.unit * 50, self.count(particles))

    def dust(self, at: float, feet: Point) -> None:
        for place, large, _ in scatter(4):
            end = self.near((place - 0.5) * 100, -6, feet)
            self.fx.fly(
                props.puff(DUST),
                self.body * 0.3,
                (at, at + 0.45),
                feet,
                end,
                ease=Ease.OUT,
                scale=(0.4, 0.85 + 0.15 * large),
                opacity=(2, 0),
            )

    def ripple(self, at: float, feet: Point, size: float = 1.3) -> None:
        """A ring that spreads over the ground."""
        ring = props.ring(self.element)
        self.fx.fly(
            ring,
            self.unit * size,
            (at, at + 0.45),
            feet,
            ease=Ease.OUT,
            scale=(0.2, 1),
            shape=(1, 0.26),
            layer=Layer.GROUND,
        )
