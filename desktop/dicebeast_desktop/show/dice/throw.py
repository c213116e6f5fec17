"""Rolls on a table, as tracks. Earlier dice slide aside only as the next are thrown, so no gap foretells a hit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from math import inf, isfinite
from random import Random
from typing import NamedTuple

from dicebeast.battle.events import Verdict
from dicebeast.dice.rolls import Read, Roll
from dicebeast_desktop.show.dice import captions, keyframes
from dicebeast_desktop.show.dice.captions import Caption, Run
from dicebeast_desktop.show.dice.keyframes import DieOnTable, Flying, Stop
from dicebeast_desktop.show.dice.layout import Group, Layout, Place, lay_out
from dicebeast_desktop.show.dice.markings import RADIUS, UNKNOWN, Die
from dicebeast_desktop.show.dice.marks import Mark, marks_of
from dicebeast_desktop.show.dice.motion import ROLL_SECONDS, flight
from dicebeast_desktop.show.dice.pictures import REACH
from dicebeast_desktop.show.dice.plates import TEXT, plate, plate_size
from dicebeast_desktop.show.dice.solids import solid
from dicebeast_desktop.show.drawing import Drawing
from dicebeast_desktop.show.geometry import Box
from dicebeast_desktop.show.tracks import Track

_RADIUS = 0.45  # of a die, in cells
_PERCENTILE_WIDTH = 2.1  # of a pair, in cells
_MANY = 8  # more dice than this show every other pose of their tumble, which halves their script


class Thrown(NamedTuple):
    """One roll to show."""

    roll: Roll
    colour: str
    at: float = -inf  # when it is thrown, and never before the roll ahead of it; -inf if it lies there already
    verdict: Verdict | None = None
    direction: int = 1  # 1 if it rolls in from the left, and -1 from the right
    note: str = ""  # a second line for its caption, if it has no verdict


class _Arrangement(NamedTuple):
    """The table from one throw until the next."""

    at: float
    runs: list[Run]
    layout: Layout

    @property
    def die_size(self) -> float:
        return self.layout.cell * _RADIUS / RADIUS


@dataclass(frozen=True)
class Throw:
    """Lays rolls out in the first of `areas` that suits them. With `still`, they appear as they would have landed."""

    rolls: Sequence[Thrown]
    areas: tuple[Box, ...]
    zoom: float = 1
    seed: int = 0
    shadows: bool = True
    still: bool = False
    headroom: float = 60  # how far above their area dice may bounce

    @property
    def length(self) -> float:
        return max(0, self.rolls[-1].at + ROLL_SECONDS + keyframes.MARK_SECONDS) if self.rolls else 0

    def tracks(self) -> list[Track]:
        """Shadows at the back and captions in front. Later dice pass over earlier ones."""
        dice = list(self._dice())
        return [
            *(keyframes.shadow_track(die) for die in dice if self.shadows),
            *(track for die in dice for track in keyframes.halo_tracks(die)),
            *(self._caption_track(index) for index in range(len(self._arrangements[-1].runs) if dice else 0)),
            *map(keyframes.die_track, dice),
            *(track for die in dice for track in keyframes.badge_tracks(die)),
        ]

    def boxes(self) -> list[list[Box]]:
        """Where each die of each roll comes to rest. Those for which there is no room are left out."""
        boxes = []
        for thrown, dice in zip(self.rolls, self._stops, strict=True):
            wide = _die_width(thrown.roll)
            lasts = [(stops[-1], 2 * RADIUS * stops[-1].size) for stops in dice]
            boxes.append([Box.around(stop.x, stop.y, side * wide, side) for stop, side in lasts])
        return boxes

    def _appears(self, thrown: Thrown) -> float:
        return thrown.at + ROLL_SECONDS if self.still and thrown.roll.faces else thrown.at

    @cached_property
    def _arrangements(self) -> list[_Arrangement]:
        made = []
        for at, count in {self._appears(thrown): index + 1 for index, thrown in enumerate(self.rolls)}.items():
            out = self.rolls[:count]
            runs = captions.runs([each.roll for each in out], [each.verdict for each in out])
            made.append(_Arrangement(at, runs, lay_out(tuple(map(self._group, runs)), self.areas, self.zoom)))
        return made

    def _group(self, run: Run) -> Group:
        rolls = [self.rolls[index].roll for index in run.rolls]
        width, height = plate_size(self._widest_caption(run))
        dice = sum(roll.request.dice for roll in rolls)
        return Group(dice, width / TEXT, height / TEXT, max(map(_die_width, rolls)))

    @cached_property
    def _stops(self) -> list[list[list[Stop]]]:
        """Each die's place in each arrangement, by roll and by die. A die that loses its place is never shown."""
        stops: list[list[list[Stop]]] = [[] for _ in self.rolls]
        for arrangement in reversed(self._arrangements):
            for run, place in zip(arrangement.runs, arrangement.layout.places, strict=True):
                centres = iter(place.centres)
                for index in run.rolls:
                    here = islice(centres, self.rolls[index].roll.request.dice)
                    found = [Stop(arrangement.at, x, y, arrangement.die_size) for x, y in here]
                    if arrangement is self._arrangements[-1]:
                        stops[index] = [[stop] for stop in found]
                    else:
                        stops[index] = [[stop, *later] for stop, later in zip(found, stops[index], strict=False)]
        return stops

    def _dice(self) -> Iterator[DieOnTable]:
        rng = Random(self.seed)
        areas = {arrangement.at: arrangement.layout.area for arrangement in self._arrangements}
        stride = 2 if sum(map(len, self._stops)) > _MANY else 1
        for thrown, dice in zip(self.rolls, self._stops, strict=True):
            roll = thrown.roll
            marks = marks_of(roll, thrown.verdict) if roll.faces else [Mark.NONE] * len(dice)
            for face, mark, stops in zip(roll.faces or [UNKNOWN] * len(dice), marks, dice, strict=False):
                for die, number, offset in _solids(thrown, face):
                    moved = [stop._replace(x=stop.x + offset * stop.size) for stop in stops]
                    flying = None
                    if roll.faces and isfinite(thrown.at) and not self.still:
                        area = areas[moved[0].at]
                        area = area._replace(y=area.y - self.headroom, h=area.h + self.headroom)
                        flying = _flying(rng, die, moved[0], area, thrown.direction, stride)
                    yield DieOnTable(die, number, mark, moved, flying)

    # Captions

    def _caption(self, run: Run, landed: bool) -> Caption:
        last = self.rolls[run.rolls[-1]]
        if not landed:
            return Caption(run.title, "", captions.needs(last.roll, last.verdict) or last.note)
        total = captions.total([self.rolls[index].roll for index in run.rolls])
        passed = last.verdict.succeeded if last.verdict else None
        return Caption(run.title, total, captions.needed(last.roll, last.verdict) or last.note, passed)

    def _widest_caption(self, run: Run) -> Caption:
        """A caption as large as any that the run could come to have."""
        caption = self._caption(run, landed=False)
        total = captions.widest_total([self.rolls[index].roll for index in run.rolls])
        note = "passed" if caption.note == "…" else caption.note.replace("needs", "needed")
        return caption._replace(total=total, note=note)

    def _caption_track(self, index: int) -> Track:
        """The caption of one run, which changes as its dice land, and as dice join it or crowd it."""
        shown = [each for each in self._arrangements if index < len(each.runs)]
        changes: list[tuple[float, Drawing]] = []
        stops: list[Stop] = []
        for at, runs, layout in shown:
            if index and not stops and not self.still:  # the earlier captions must first slide out of its way
                at += keyframes.SLIDE_SECONDS * (len(shown) < len(self._arrangements))
            run, place, size = runs[index], layout.places[index], layout.text / TEXT
            stops.append(Stop(at, place.caption.cx, place.caption.y, size))
            lands = self.rolls[run.rolls[-1]].at + ROLL_SECONDS
            if at < lands:
                changes.append((at, self._plate(run, place, size, landed=False)))
            changes.append((max(at, lands), self._plate(run, place, size, landed=True)))
        return keyframes.changing(changes, stops)

    def _plate(self, run: Run, place: Place, size: float, landed: bool) -> Drawing:
        more = self._group(run).dice - len(place.centres)
        widest = plate_size(self._widest_caption(run)._replace(more=more))[0]
        return plate(self._caption(run, landed)._replace(more=more), round(min(widest, place.caption.w / size)))


def _die_width(roll: Roll) -> float:
    return _PERCENTILE_WIDTH if roll.request.sides == 100 else 1


def _solids(thrown: Thrown, face: int) -> list[tuple[Die, int, float]]:
    """What is thrown for one die, each with its number and its offset. A d100 is the usual pair of d10s."""
    request = thrown.roll.request
    if request.sides != 100:
        return [(Die(request.sides, thrown.colour, request.read is Read.HEADS), face, 0)]
    tens, units = (digit or 10 for digit in divmod(face % 100, 10)) if face else (UNKNOWN, UNKNOWN)
    return [
        (Die(10, thrown.colour, step=10), tens, -1.08 * RADIUS),
        (Die(10, thrown.colour, step=1), units, 1.08 * RADIUS),
    ]


def _flying(rng: Random, die: Die, rest: Stop, area: Box, direction: int, stride: int) -> Flying:
    """A flight that keeps inside its area, and so clear of the fighters."""
    radius, disc = rest.size * RADIUS, solid(die.sides).is_disc
    behind = (rest.x - area.x if direction > 0 else area.right - rest.x) - radius * REACH
    above = rest.y - area.y - radius * REACH
    run_up = min(radius * rng.uniform(1.8, 3) * (0.3 if disc else 1), behind)
    hop = min(radius * rng.uniform(1.3, 2), above)
    return Flying(list(flight(rng, disc, direction, stride)), direction * max(0, run_up), max(0, hop))
