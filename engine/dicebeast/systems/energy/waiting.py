"""Waiting: a creature steps in behind another, and chooses what to do when that one has acted."""

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import Fighter
from dicebeast.battle.status import LEAVING_FIELD, START_OF_TURN, SkipsTurn, Status
from dicebeast.effects.interpreter import Interpreter

WAIT = "wait"


class Waiting(Status, name="waiting for", ends=(START_OF_TURN, LEAVING_FIELD)):
    """The holder has put its turn after another creature's."""

    other: int


def wait(play: Play, fighter: Fighter, other: int) -> None:
    """`fighter` is first in the queue. Once it has no order, it is asked for one when its turn comes."""
    state = play.state
    del state.orders[fighter.id]
    # Those who are waiting for it go back with it.
    party = [fighter.id]
    for later in state.queue[1:]:
        if (waiting := state.fighters[later].statuses.get(Waiting)) and waiting.other in party:
            party.append(later)
    rest = [later for later in state.queue if later not in party]
    if other not in rest:
        why = "is waiting too" if other in party else "has no turn to come"
        play.tell(Kind.NOTE, f"{{actor}} need not wait: {{target}} {why}", fighter.id, other)
        return
    after = rest.index(other) + 1
    state.queue = rest[:after] + party + rest[after:]
    fighter.statuses.add(Waiting(other))
    play.tell(Kind.NOTE, "{actor} waits for {target}", fighter.id, other)


def has_a_say(effects: Interpreter, fighter: Fighter) -> bool:
    """Whether the fighter's turn is not already lost, so that there is something to wait for or to choose."""
    return not (effects.is_helpless(fighter) or SkipsTurn in fighter.statuses)
