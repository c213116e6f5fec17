"""A place that the party can visit, with the tables of what lives there."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from dicebeast import limits
from dicebeast.content.encounter import Backdrop
from dicebeast.content.fields import Line, Named, Ref, Sheet, SoundId, SpeciesId, TrainerId

TimeOfDay = Literal["any", "morning", "day", "evening", "night"]
MOST_ROWS = 100  # so that each has a number on a d100
MOST_WEIGHT = 10_000


class WildRow(Sheet):
    """One line of a wild table. Its strengths are the system's own, and with neither it is fresh from the species."""

    species: SpeciesId
    weight: int = Field(10, ge=1, le=MOST_WEIGHT)
    lowest: int | None = Field(None, ge=0, le=limits.STAT)
    highest: int | None = Field(None, ge=0, le=limits.STAT)


class WildTable(Sheet):
    """What can be met in one way, such as by walking on the first floor at night."""

    method: Line = "Walking"
    time: TimeOfDay = "any"
    area: Line = ""  # a part of the place, such as a floor
    rows: tuple[WildRow, ...] = Field((), max_length=MOST_ROWS)

    @property
    def title(self) -> str:
        time = "" if self.time == "any" else self.time.capitalize()
        return " · ".join(filter(None, (self.area, self.method, time))) or "Wild"


class Place(Named):
    """A route, town or dungeon: its battlefield, the trainers who wait there and its wild tables."""

    kind: ClassVar[str] = "place"
    region: Line = Field("", title="Region", description="The land that it lies in. A search finds it.")
    backdrop: Backdrop = "meadow"
    switches: dict[str, bool] = Field(default_factory=dict)
    field_effects: tuple[Annotated[str, Ref("condition")], ...] = ()  # its weather
    music: SoundId = ""
    trainers: tuple[TrainerId, ...] = ()
    tables: tuple[WildTable, ...] = ()
