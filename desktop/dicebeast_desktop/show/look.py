"""Dresses a script in the streamer's own look: its colours, logo and font."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from dicebeast.content.stream_look import StreamLook
from dicebeast_desktop.show.drawing import Drawing, Group, Picture, Shape, Text
from dicebeast_desktop.show.geometry import Box
from dicebeast_desktop.show.palette import BOARD, SIDES
from dicebeast_desktop.show.pieces import piece
from dicebeast_desktop.show.script import Script
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.show.tracks import Layer, Track


def look_fields(look: StreamLook) -> dict[str, Any]:
    """The fields of a `Staging` that a look sets."""
    home, away = look.home_colour or SIDES[0], look.away_colour or SIDES[1]
    return {
        "backdrop_picture": look.backdrop,
        "logo": look.logo,
        "font": look.font,
        "side_colours": (home, away),
        "dice_colours": (look.home_dice or home, look.away_dice or away),
        "tray_colour": look.tray_dice or BOARD.accent,
    }


def logo_tracks(room: Box, staging: Staging) -> list[Track]:
    """The logo, as large as fits, if there is one."""
    if not staging.logo:
        return []
    logo = piece(room, _logo, staging.logo)
    return [logo.track(Layer.CARDS, logo.key(0), stays=True)]


def in_font(script: Script, font: str) -> Script:
    """The script with all its text in a family of type."""
    if not font:
        return script
    tracks = (
        track._replace(drawings=tuple(_drawing_in(font, each) for each in track.drawings)) for track in script.tracks
    )
    return replace(script, tracks=tuple(tracks))


def _logo(box: Box, picture: str) -> list[Shape]:
    return [Picture(picture, box)]


@lru_cache(maxsize=1024)
def _drawing_in(font: str, drawing: Drawing) -> Drawing:
    changed = Drawing(drawing.box, tuple(_shape_in(font, shape) for shape in drawing.shapes))
    return drawing if changed == drawing else changed


def _shape_in(font: str, shape: Shape) -> Shape:
    if isinstance(shape, Group):
        return shape._replace(shapes=tuple(_shape_in(font, each) for each in shape.shapes))
    return shape._replace(font=font) if isinstance(shape, Text) else shape
