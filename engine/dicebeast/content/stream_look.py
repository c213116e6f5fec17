"""The streamer's own look, which every board of a campaign wears."""

from typing import Annotated, ClassVar

from pydantic import StringConstraints

from dicebeast.content.fields import Hint, Line, PictureId, Record

Colour = Annotated[str, StringConstraints(pattern=r"^(#[0-9a-f]{6})?$")]


class StreamLook(Record):
    """A campaign's backdrop, logo, colours and font. A field that is empty leaves the usual."""

    kind: ClassVar[str] = "look"
    id: Annotated[str, Hint("hidden")] = "look"
    backdrop: PictureId = ""  # in place of every encounter's
    logo: PictureId = ""
    home_colour: Colour = ""
    away_colour: Colour = ""
    home_dice: Colour = ""  # usually the side's colour
    away_dice: Colour = ""
    tray_dice: Colour = ""  # of the tray's and the oracle's rolls that go on air
    font: Line = ""  # a family's name
    font_file: PictureId = ""  # that holds the family, kept with the pictures; without one it must be installed
