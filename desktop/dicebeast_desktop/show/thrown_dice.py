"""The dice of a step on the board, between the two sides."""

from collections.abc import Sequence
from colorsys import rgb_to_hsv
from functools import lru_cache

from dicebeast.battle.state import HOME, NOBODY
from dicebeast.battle.view_model import BattleView
from dicebeast.dice.rolls import Read
from dicebeast_desktop.show.colours import channels
from dicebeast_desktop.show.dice.captions import with_rollers
from dicebeast_desktop.show.dice.free_roll import CARD
from dicebeast_desktop.show.dice.throw import Throw, Thrown
from dicebeast_desktop.show.geometry import Box
from dicebeast_desktop.show.layout import Layout
from dicebeast_desktop.show.look import in_font
from dicebeast_desktop.show.pacing import Handful
from dicebeast_desktop.show.palette import BOARD
from dicebeast_desktop.show.script import Script
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.show.tracks import Track

_STALE_OPACITY = 0.5
_KEYED_STALE_OPACITY = 0.7  # on a key colour, what is half seen through is not drawn at all
_tracks_of = lru_cache(maxsize=8)(Throw.tracks)  # every side of the table is usually shown the same dice


def dice_tracks(handfuls: Sequence[Handful], view: BattleView, layout: Layout, staging: Staging) -> list[Track]:
    return _dimmed_if_stale(_tracks_of(_throw(handfuls, view, layout, staging)), handfuls, staging)


def dice_script(handfuls: Sequence[Handful], view: BattleView, staging: Staging) -> Script:
    """The dice with no board round them, for the overlay."""
    area = Box(8, 44, CARD.w - 16, CARD.h - 44)
    throw = Throw(_thrown(handfuls, view, staging), (area,), 1, view.round, True, staging.reduced_motion, area.y)
    tracks = tuple(_dimmed_if_stale(throw.tracks(), handfuls, staging))
    return in_font(Script(CARD.w, CARD.h, throw.length, tracks), staging.font)


def _dimmed_if_stale(tracks: list[Track], handfuls: Sequence[Handful], staging: Staging) -> list[Track]:
    if not (handfuls and handfuls[0].stale):
        return tracks.copy()
    opacity = _KEYED_STALE_OPACITY if staging.key_colour else _STALE_OPACITY
    return [track._replace(keys=tuple(key._replace(opacity=opacity) for key in track.keys)) for track in tracks]


def die_boxes(handfuls: Sequence[Handful], view: BattleView, layout: Layout, staging: Staging) -> list[list[Box]]:
    """Where the dice come to rest, by roll and by die."""
    return _throw(handfuls, view, layout, staging).boxes()


def dice_colour(wanted: str, key_colour: str = "") -> str:
    """The colour that was asked for, or grey if a chroma key would remove that."""
    if not key_colour:
        return wanted
    (hue, saturation, _), (key_hue, _, _) = (rgb_to_hsv(*channels(each)) for each in (wanted, key_colour))
    return BOARD.muted if saturation > 0.2 and abs((hue - key_hue + 0.5) % 1 - 0.5) < 1 / 8 else wanted


def _thrown(handfuls: Sequence[Handful], view: BattleView, staging: Staging) -> tuple[Thrown, ...]:
    thrown: list[Thrown] = []
    rolls = [roll for handful in handfuls for roll in handful.rolls]
    timed = [(handful.thrown, verdict) for handful in handfuls for verdict in handful.verdicts]
    for roll, (at, verdict) in zip(with_rollers(rolls, view.names), timed, strict=True):
        roller = roll.request.roller
        side = NOBODY if roller == NOBODY else view.cards[roller].side
        colour = dice_colour(BOARD.muted if side == NOBODY else staging.dice_colours[side], staging.key_colour)
        verb = "flipping" if roll.request.read is Read.HEADS else "rolling"
        note = "" if roll.faces else f"{view.names[roller]} is {verb}"
        thrown.append(Thrown(roll, colour, at, verdict, 1 if side == HOME else -1, note))
    return tuple(thrown)


def _throw(handfuls: Sequence[Handful], view: BattleView, layout: Layout, staging: Staging) -> Throw:
    thrown = _thrown(handfuls, view, staging)
    areas: tuple[Box, ...] = layout.dice_area, layout.large_dice_area
    if view.outcome:
        areas = tuple(area if area.y >= layout.result.bottom else layout.final_dice_area for area in areas)
    # On a key colour nothing is half seen through, so a shadow would be a black blot.
    shadows = not staging.key_colour
    return Throw(thrown, areas, layout.dice_scale / layout.scale, view.round, shadows, staging.reduced_motion)
