"""What ABS12 remembers of a character through a battle."""

from dicebeast.battle.status import Status

RESCUE_BONUS = 2


class Initiative(Status, name="initiative", ends=()):
    """The holder's initiative, rolled once for the whole battle."""

    total: int


class TurnRank(Status, name="moment", ends=()):
    """The holder's rank in the latest round: its initiative, unless the GM has put it above all others."""

    rank: int


class Rescuing(Status, name="rescuing", ends=()):
    """Whom the holder guards.

    `specials.end_rescue` ends this and the ally's bonus, on its next turn or as it leaves.
    """

    ally: int


class Rescuers(Status, name="rescuers", ends=()):
    """How many allies are guarding it, each for `RESCUE_BONUS` Defence."""

    count: int


class Experience(Status, name="experience", ends=()):
    """The points that the holder's kills have earned."""

    points: int
