"""The dice make way: they slide aside while a blow crosses the board, and move down for the result."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, reduce

from dicebeast.battle.state import NOBODY
from dicebeast_desktop.show.geometry import Box
from dicebeast_desktop.show.layout import Layout
from dicebeast_desktop.show.pacing import Timeline
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.show.thrown_dice import dice_tracks
from dicebeast_desktop.show.tracks import Ease, Key, Track, pose_at

_LEAVES, _RETURNS, _SLIDE = -0.62, 0.78, 0.22  # seconds from a blow, and for each way


def dice_on_board(timeline: Timeline, layout: Layout, staging: Staging) -> Sequence[Track]:
    # Where they land must not foretell that the battle ends.
    undecided = replace(timeline.after, outcome=timeline.opening.outcome)
    tracks: Sequence[Track] = dice_tracks(timeline.handfuls, undecided, layout, staging)
    for beat in () if staging.reduced_motion else timeline.beats:
        if beat.strike and beat.strike.actor not in (beat.strike.target, NOBODY):
            tracks = _aside(tuple(tracks), beat.at + _LEAVES, beat.at + _RETURNS, layout.dice_aside)
    if undecided != timeline.after:
        ends = next(at for at, view in timeline.views if view.outcome)
        lying = dice_tracks(timeline.ended().handfuls, timeline.after, layout, staging)
        tracks = [*_until(tracks, ends), *(track._replace(keys=(track.keys[-1]._replace(at=ends),)) for track in lying)]
    return tracks


def _until(tracks: Sequence[Track], end: float) -> Iterator[Track]:
    for track in tracks:
        keys = tuple(key for key in track.keys if key.at < end)
        if pose := pose_at(track, end):
            keys += (pose._replace(at=end),)
        if keys:
            yield track._replace(keys=keys, stays=False)


@lru_cache(maxsize=8)  # every side of the table is usually shown the same dice
def _aside(tracks: tuple[Track, ...], start: float, end: float, room: Box) -> tuple[Track, ...]:
    poses = [(track, pose) for track in tracks if (pose := pose_at(track, start + _SLIDE))]
    if not poses:
        return tracks
    whole = reduce(Box.united, (track.reach(pose) for track, pose in poses))
    shrink = min(0.9, room.w / whole.w, room.h / whole.h)

    def moved(key: Key) -> Key:
        if not start < key.at < end:
            return key
        share = min(1, (key.at - start) / _SLIDE, (end - key.at) / _SLIDE)
        scale = 1 + (shrink - 1) * share
        x = whole.cx + (room.cx - whole.cx) * share + (key.x - whole.cx) * scale
        y = whole.y + (room.y - whole.y) * share + (key.y - whole.y) * scale
        return key._replace(x=x, y=y, scale_x=key.scale_x * scale, scale_y=key.scale_y * scale)

    def slid(track: Track) -> Track:
        times = start, start + _SLIDE, end - _SLIDE, end
        added = [pose._replace(at=at, ease=Ease.SMOOTH, arc=0) for at in times if (pose := pose_at(track, at))]
        return track._replace(keys=tuple(map(moved, sorted([*track.keys, *added], key=lambda key: key.at))))

    return tuple([slid(track) if track.stays or track.keys[-1].at > start else track for track in tracks])
