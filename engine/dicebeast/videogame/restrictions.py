"""What lasting effects forbid a creature to choose."""

from dicebeast.battle.play import Play
from dicebeast.battle.state import Fighter
from dicebeast.effects.scene import Scene
from dicebeast.effects.triggers import CHOOSES_MOVE
from dicebeast.videogame.roster import STRUGGLE, VideoRoster

TRAPPED = "cannot switch out"


def forbids_move(roster: VideoRoster, play: Play, user: Fighter, move: str) -> str:
    """The name of the effect that keeps it from the move, if any does."""
    answered, used = (play.in_force or roster.effects.in_force(play)).about[user.id], roster.moves[move]
    if not (CHOOSES_MOVE in answered or CHOOSES_MOVE in used.handlers) or move == STRUGGLE.id:
        return ""
    scene = Scene(roster.effects, play, user, user, None, used)
    return roster.effects.fire(CHOOSES_MOVE, scene).reason


def forbids_switch(roster: VideoRoster, play: Play, fighter: Fighter) -> str:
    """The name of the effect that keeps it on the field, if any does."""
    traps = roster.effects.ask(play, fighter, TRAPPED)
    return traps[0].cause if traps and not roster.effects.has_trait(play, fighter, "can always switch out") else ""
