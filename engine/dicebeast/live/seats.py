"""Who is asking a live battle: the GM, a player or a viewer."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from dicebeast.battle.setup import Setup
from dicebeast.battle.state import NOBODY
from dicebeast.words import some


@dataclass(frozen=True)
class Seat:
    """A place at a live battle, which settles what its holder may see and do.

    `Seat.GM` sees everything, may choose for any person, and alone makes rulings. `Seat.AUDIENCE` only watches.
    A player's seat, from `LiveBattle.seats`, chooses for one team, and sees its own side exactly.
    """

    role: Literal["gm", "player", "audience"]
    team: int = NOBODY

    GM: ClassVar["Seat"]
    AUDIENCE: ClassVar["Seat"]

    def acts_for(self, team: int) -> bool:
        """Whether this seat may make the team's decisions and rolls."""
        return self.role == "gm" or (self.role == "player" and self.team == team)


Seat.GM = Seat("gm")
Seat.AUDIENCE = Seat("audience")


def team_name(setup: Setup, team: int) -> str:
    """A team's trainer or, if it has none, its creatures."""
    trainer = setup.trainer(team)
    return trainer.name if trainer else some((each.name for each in setup.entrants if each.team == team), 1)
