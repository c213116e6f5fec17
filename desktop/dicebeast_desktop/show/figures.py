"""A fighter's creature through a step: where it rests, and the keys that move it from there."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from dicebeast.battle.state import ACTIVE, HOME
from dicebeast.battle.view_model import Card, Look
from dicebeast_desktop.show.conditions import condition_marks
from dicebeast_desktop.show.drawing import Drawing, Fill, Group, Shape, Stroke
from dicebeast_desktop.show.geometry import Box, Matrix, Point, rectangle
from dicebeast_desktop.show.layout import Layout, Spot
from dicebeast_desktop.show.pacing import Timeline
from dicebeast_desktop.show.portraits import Face, drawn_portrait, portrait
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.show.tracks import Ease, Key, Layer, Track, between

_BADLY_HURT = 0.25  # the share of its HP at which it shows on a creature's face
_BREATH = 2.6  # seconds


class Stance(NamedTuple):
    """A departure from standing still. `ahead` and `up` are shares of the creature's size."""

    ahead: float = 0
    up: float = 0
    scale: float = 1
    lean: float = 0
    opacity: float = 1


_POSES = {
    "fallen": Stance(ahead=0.36, up=0.16, scale=0.88, lean=-75),
    "hidden": Stance(opacity=0.52),
    "away": Stance(ahead=-0.08, up=0.42, scale=0.62, opacity=0.85),
}


class Figure:
    """Motions are given in order of time: `begin`, then each pose with `to`. A new one cuts the last short."""

    def __init__(self, fighter: int, timeline: Timeline, layout: Layout, staging: Staging) -> None:
        self.fighter, self._timeline, self._layout, self._staging = fighter, timeline, layout, staging
        self.way = 1 if timeline.after.cards[fighter].side == HOME else -1  # that it faces
        self.in_front = False  # of the others, as an attacker is
        self._frames: dict[tuple[Look, Face, frozenset[str]], int] = {}
        self._size = self.spot(0).figure.w
        self._keys = [self._key(-1)._replace(at=0)]

    def card(self, at: float) -> Card:
        return self._timeline.view_at(at).cards[self.fighter]

    def spot(self, at: float) -> Spot:
        return self._layout.spot_of(self.card(at))

    def box(self, at: float) -> Box:
        return self.spot(at).figure

    def point(self, at: float, ahead: float = 0, up: float = 0.4) -> Point:
        """A point on the creature at rest, measured from its feet in shares of its size."""
        spot = self.spot(at)
        return spot.figure.cx + self.way * ahead * self._size, spot.ground - up * self._size

    @property
    def is_shown(self) -> bool:
        return self._keys[-1].opacity > 0

    def is_still(self, at: float) -> bool:
        return self._keys[-1].at <= at

    def begin(self, at: float) -> "Figure":
        keys, cut = self._keys, None
        while len(keys) > 1 and keys[-1].at > at:
            cut = keys.pop()
        keys.append(
            between(keys[-1], cut, at)._replace(at=at, arc=0)
            if cut
            else keys[-1]._replace(at=at, ease=Ease.JUMP, arc=0)
        )
        return self

    def to(
        self,
        at: float,
        ease: Ease = Ease.SMOOTH,
        *,
        ahead: float = 0,
        up: float = 0,
        place: Point | None = None,
        scale: float = 1,
        squash: float = 0,
        lean: float = 0,
        arc: float = 0,
        opacity: float | None = None,
        tint: float = 0,
        colour: str = "#ffffff",
        face: Face | None = None,
    ) -> "Figure":
        """Adds a pose, as a departure from how it rests at that time. `place` is for its feet, in board units.

        A large picture is three times as slow to turn as to scale, so `squash` is the usual way to show effort.
        """
        key = self._key(at, face)
        key = key._replace(ease=ease, opacity=key.opacity if opacity is None else opacity)
        if not self._staging.reduced_motion:
            x, y = place or (key.x, key.y)
            key = key._replace(
                x=x + self.way * ahead * self._size,
                y=y - up * self._size,
                scale_x=key.scale_x * scale * (1 + squash),
                scale_y=key.scale_y * scale * (1 - squash),
                turn=key.turn + self.way * lean,
                arc=arc * self._size,
                tint=tint,
                colour=colour,
            )
        elif key[1:3] != self._keys[-1][1:3]:
            key = key._replace(ease=Ease.JUMP)
        self._keys.append(key)
        return self

    def settle(self, at: float, seconds: float) -> None:
        """Takes up a new pose, face or place that no motion has led to."""
        if self.is_still(at + seconds) and _posed(self._keys[-1]) != _posed(self._key(at)):
            self.begin(at).to(at + seconds)

    def tracks(self) -> Iterator[Track]:
        """The creature, and over it the marks of its conditions, which move with it."""
        keys, loop = self._keys, 0.0
        if not any(key.opacity for key in keys):
            return
        if self._staging.idle_motion and not self._staging.reduced_motion and keys[-1].opacity:
            last, loop = keys[-1]._replace(ease=Ease.SMOOTH, arc=0), _BREATH + self.fighter % 3 * 0.3
            full = last._replace(at=last.at + loop / 2, scale_x=last.scale_x * 0.99, scale_y=last.scale_y * 1.025)
            keys = [*keys, full, last._replace(at=last.at + loop)]
        missing = self._staging.missing_pictures
        bodies = tuple(facing(look, face, self.way, look.picture in missing) for look, face, _ in self._frames)
        track = Track(bodies, tuple(keys), Layer.FIGURES, self._size / 100, True, loop, fighter=self.fighter)
        yield track
        if any(tones for *_, tones in self._frames):
            marks = tuple(condition_marks(tones) for *_, tones in self._frames)
            yield track._replace(drawings=marks, keys=tuple(key._replace(tint=0) for key in keys))

    def _key(self, at: float, face: Face | None = None) -> Key:
        card = self.card(at) if at >= 0 else self._timeline.opening.cards[self.fighter]
        spot, stance = self._layout.spot_of(card), _POSES.get(card.pose, Stance())
        tones = frozenset(chip.tone for chip in card.chips if card.able) | (
            {"sleep"} if card.pose == "asleep" else set()
        )
        shown = (
            card.look,
            face or _face_of(card),
            frozenset(tone for tone in tones if condition_marks(frozenset([tone])).shapes),
        )
        return Key(
            at,
            spot.figure.cx + self.way * stance.ahead * self._size,
            spot.ground - stance.up * self._size,
            stance.opacity if card.place == ACTIVE else 0,
            stance.scale,
            stance.scale,
            self.way * stance.lean,
            frame=self._frames.setdefault(shown, len(self._frames)),
        )


def _posed(key: Key) -> Key | None:
    """What of a key can be seen."""
    return key._replace(at=0, ease=Ease.LINEAR, arc=0, colour="") if key.opacity else None


def _face_of(card: Card) -> Face:
    if not card.able:
        return "fainted"
    return "asleep" if card.pose == "asleep" else "hurt" if card.hp <= card.max_hp * _BADLY_HURT else "calm"


@lru_cache(maxsize=96)
def facing(look: Look, face: Face, way: int, without_picture: bool = False) -> Drawing:
    """A portrait that faces right if `way` is 1, and left if it is -1."""
    drawing = drawn_portrait(look, face) if without_picture else portrait(look, face)
    box = drawing.box
    if not drawing.pictures:  # what is left out of its box need not be blitted
        inked = _inked(drawing.shapes).grown(3)
        left, top = max(box.x, inked.x), max(box.y, inked.y)
        box = Box(left, top, min(box.right, inked.right) - left, min(box.bottom, inked.bottom) - top)
    if way > 0:
        return Drawing(box, drawing.shapes)
    return Drawing(box._replace(x=-box.right), (Group(drawing.shapes, Matrix(a=-1)),))


def _inked(shapes: tuple[Shape, ...]) -> Box:
    """A box round the shapes' points."""
    points = [point for shape in shapes if isinstance(shape, Fill | Stroke) for point in shape.path.points]
    for group in shapes:
        if isinstance(group, Group) and group.shapes:
            points += (group.clip or rectangle(_inked(group.shapes))).mapped(group.matrix).points
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
