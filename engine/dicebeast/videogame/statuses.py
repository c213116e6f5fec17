"""What the video games' round remembers of a creature from one turn to another."""

from dicebeast.battle.state import Fighter, State
from dicebeast.battle.status import LEAVING_FIELD, START_OF_TURN, Status


class Charging(Status, name="charging", ends=(START_OF_TURN, LEAVING_FIELD)):
    """The holder has spent the first turn of a two-turn move, and strikes on its next."""

    move_slot: int  # among the moves that it knows
    move: str = ""  # or its id, if it was called or copied


class Aiming(Status, name="charging at", ends=(LEAVING_FIELD,)):
    """Whom the holder's latest two-turn move was aimed at."""

    target: int


class OutOfReach(Status, name="out of reach", ends=(START_OF_TURN, LEAVING_FIELD)):
    """No move or ball can touch it while it charges."""


class Recharging(Status, name="recharging", ends=(LEAVING_FIELD,)):
    """The holder loses its next turn, which uses this up."""


class Protected(Status, name="protected", ends=(LEAVING_FIELD,)):
    """The round in which it last protected itself. It is safe in that one, and cannot protect itself in the next."""

    round: int


def is_protected(state: State, fighter: Fighter) -> bool:
    protected = fighter.statuses.get(Protected)
    return protected is not None and protected.round == state.round
