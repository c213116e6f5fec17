"""A fight that has been prepared but not begun."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from dicebeast import limits
from dicebeast.content.fields import CreatureId, Hint, Named, Ref, Sheet, SoundId, SpeciesId, TrainerId

Player = Literal["person", "random", "greedy", "careful"]
PLAYERS: dict[Player, str] = {
    "person": "Played by a person",
    "random": "Computer, random",
    "greedy": "Computer, greedy",
    "careful": "Computer, careful",
}
Backdrop = Literal["dusk", "meadow", "forest", "shore", "cave", "city", "snow", "arena"]

# Every library has an encounter with this id, for "Try a battle".
FIRST_BATTLE = "first-battle"


class Recruit(Sheet):
    """A creature made from a species for this fight alone."""

    species: SpeciesId
    strength: int | None = Field(None, ge=0, le=limits.STAT)  # None: fresh from the species


class Team(Sheet):
    """Creatures under one trainer, or wild ones under none."""

    trainer: TrainerId = ""
    whole_party: bool = True
    creatures: tuple[CreatureId, ...] = ()
    recruits: tuple[Recruit, ...] = ()
    player: Player = "person"


class Lineup(Sheet):
    """One side of an encounter: its teams, and how many creatures it has on the field at once."""

    teams: tuple[Team, ...] = ()
    active: int | None = Field(None, ge=1, le=limits.CREATURES_IN_A_BATTLE)  # None: the system's custom


class Encounter(Named):
    """A fight that has been prepared: two sides and a battlefield. `campaign.battles.start` makes it a battle."""

    kind: ClassVar[str] = "encounter"
    home: Lineup = Field(default_factory=Lineup)
    away: Lineup = Field(default_factory=Lineup)
    backdrop: Backdrop = "dusk"
    music: SoundId = ""
    switches: dict[str, bool] = Field(default_factory=dict)
    # Weather and the like, which is there from the start.
    field_effects: Annotated[tuple[Annotated[str, Ref("condition")], ...], Hint("appended")] = ()
    surprised: Annotated[int | None, Hint("appended")] = Field(None, ge=0, le=1)  # the side that loses its first turn
