"""The tracks of one die: its flight, its shadow, its mark, and its slides to make room for later dice."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from dicebeast_desktop.show.colours import mix
from dicebeast_desktop.show.dice.markings import RADIUS, Die
from dicebeast_desktop.show.dice.marks import Mark, badge, halo, shadow
from dicebeast_desktop.show.dice.motion import ROLL_SECONDS, Moment
from dicebeast_desktop.show.dice.pictures import resting, tumbling
from dicebeast_desktop.show.drawing import Drawing
from dicebeast_desktop.show.tracks import Ease, Key, Layer, Track, pose_at

MARK_SECONDS = 0.28  # for a mark to appear, once its die has landed
SLIDE_SECONDS = 0.22
_APPEAR_SECONDS = 0.07
_GREY = "#4a5168"
_DROPPED_SCALE = 0.86
_SMALL = 0.55  # of the size of its drawing


class Stop(NamedTuple):
    """Where something lies from one time on, and how large. The first is when it appears: -inf if before the step."""

    at: float
    x: float
    y: float
    size: float  # board units to one of its drawing's


class Flying(NamedTuple):
    """A die's way to its first stop."""

    moments: Sequence[Moment]
    run_up: float  # how far to the left it starts
    hop: float


class DieOnTable(NamedTuple):
    """One solid that is thrown. A d100 is two."""

    die: Die
    number: int
    mark: Mark
    stops: Sequence[Stop]
    flying: Flying | None  # None if it only appears

    @property
    def small(self) -> bool:
        return self.stops[-1].size < _SMALL


def lying(
    drawings: Sequence[Drawing],
    stops: Sequence[Stop],
    arrival: Sequence[Key] = (),
    offset: tuple[float, float] = (0, 0),
    scale: float = 1,
) -> Track:
    """A track that plays `arrival`, whose scales are relative to the first stop, and then slides to each later one.

    With no arrival it appears at its first stop. `offset` is from each stop, in the units of the drawing.
    """
    size, first = max(stop.size for stop in stops) * scale, stops[0]

    def at_stop(key: Key, stop: Stop) -> Key:
        grown = stop.size * scale / size
        x, y = stop.x + offset[0] * stop.size + key.x, stop.y + offset[1] * stop.size + key.y
        return Key(key.at, x, y, key.opacity, key.scale_x * grown, key.scale_y * grown, *key[6:])

    arrival = arrival or [Key(max(0, first.at), 0, 0)]
    keys, settled = [at_stop(key, first) for key in arrival], arrival[-1]
    for before, stop in pairwise(stops):
        if stop[1:] != before[1:]:
            # A mark that is still appearing finishes on the way, so that all slide together.
            pose = pose_at(Track((), tuple(keys), stays=True), stop.at) or keys[0]
            keys = [key for key in keys if key.at < stop.at]
            keys.append(pose._replace(at=stop.at, ease=Ease.LINEAR))
            keys.append(at_stop(settled._replace(at=stop.at + SLIDE_SECONDS, ease=Ease.SMOOTH), stop))
    return Track(tuple(drawings), tuple(keys), Layer.DICE, size, stays=True)


def changing(changes: Sequence[tuple[float, Drawing]], stops: Sequence[Stop]) -> Track:
    """A track that slides from stop to stop, and shows each drawing from its time on."""
    drawings = list(dict.fromkeys(drawing for _, drawing in changes))
    frames = {max(0, at): drawings.index(drawing) for at, drawing in changes}
    track = lying(drawings, stops)
    poses = {at: pose for at in frames if (pose := pose_at(track, at))}
    timed = {at: pose._replace(at=at, ease=Ease.LINEAR) for at, pose in poses.items()}
    keys = sorted((timed | {key.at: key for key in track.keys}).items())
    return track._replace(
        keys=tuple(key._replace(frame=frames[max(since for since in frames if since <= at)]) for at, key in keys)
    )


def die_track(thrown: DieOnTable) -> Track:
    """A die's track. A die that does not count turns grey and shrinks, once all have landed."""
    die, number, mark, stops, flying = thrown
    last = resting(die if mark.counts else die._replace(colour=mix(die.colour, _GREY, 0.88)), number, thrown.small)
    if not flying:
        return lying([last], stops, scale=1 if mark.counts else _DROPPED_SCALE)
    face_up = resting(die, number, thrown.small)
    frames: dict[Drawing, int] = {}
    keys = []
    for done, to_go, height, pose, lean in flying.moments:
        frame = frames.setdefault(face_up if pose is None else tumbling(die, pose), len(frames))
        seconds, x, y = done * ROLL_SECONDS, -flying.run_up * to_go, -flying.hop * height
        keys.append(Key(stops[0].at + seconds, x, y, min(1, seconds / _APPEAR_SECONDS), turn=lean, frame=frame))
    landed = Key(stops[0].at + ROLL_SECONDS, 0, 0, frame=frames.setdefault(last, len(frames)))
    if not mark.counts:
        small = _DROPPED_SCALE
        keys += [landed, landed._replace(at=landed.at + MARK_SECONDS / 2, scale_x=small, scale_y=small)]
    elif mark is Mark.WORST:
        shudder = enumerate((0, -9, 8, -5, 3, 0))
        keys += [landed._replace(at=landed.at + MARK_SECONDS * step / 5, turn=turn) for step, turn in shudder]
    elif mark in (Mark.BEST, Mark.EXPLODES):
        swollen = landed._replace(at=landed.at + MARK_SECONDS / 3, scale_x=1.22, scale_y=1.22, ease=Ease.OUT)
        keys += [landed, swollen, landed._replace(at=landed.at + MARK_SECONDS, ease=Ease.SMOOTH)]
    return lying(list(frames), stops, keys)


def shadow_track(thrown: DieOnTable) -> Track:
    keys = []
    if flying := thrown.flying:
        for done, to_go, height, *_ in [*flying.moments[:-1:4], flying.moments[-1]]:
            opacity = (1 - 0.55 * height) if done else 0
            keys.append(Key(thrown.stops[0].at + done * ROLL_SECONDS, -flying.run_up * to_go, 0, opacity))
    return lying([shadow()], thrown.stops, keys, offset=(4, RADIUS * 0.8))


def halo_tracks(thrown: DieOnTable) -> Iterator[Track]:
    if drawing := halo(thrown.mark):
        yield lying([drawing], thrown.stops, _popping(thrown, turn=-40), scale=0.88)


def badge_tracks(thrown: DieOnTable) -> Iterator[Track]:
    """On small dice a badge is relatively larger, so that its sign can still be made out."""
    if drawing := badge(thrown.mark):
        scale = 1.25 if thrown.small else 1
        yield lying([drawing], thrown.stops, _popping(thrown), (RADIUS * 0.72, -RADIUS * 0.72), scale)


def _popping(thrown: DieOnTable, turn: float = 0) -> list[Key]:
    lands = thrown.stops[0].at + ROLL_SECONDS
    if not thrown.flying:
        return []
    return [Key(lands, 0, 0, 1, 0.3, 0.3, turn), Key(lands + MARK_SECONDS, 0, 0, ease=Ease.POP)]
