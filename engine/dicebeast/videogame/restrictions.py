"""What lasting effects forbid a creature to choose."""

from dicebeast.battle.play import Play
from dicebeast.battle.state import Fighter
from dicebeast.effects.scene import Scene
from dicebeast.effects.triggers import CHOOSES_MOVE
from dicebeast.videogame.roster import STRUGGLE, VideoRoster


def forbids_move(roster: VideoRoster, play: Play, user: Fighter, move: str) -> str:
    """The name of the effect that keeps it from the move, if any does."""
    if move == STRUGGLE.id:
        return ""
    if CHOOSES_MOVE not in roster.moves[move].handlers and CHOOSES_MOVE not in roster.effects.in_force(play):
        return ""
    scene = Scene(roster.effects, play, user, user, move=roster.moves[move])
    return roster.effects.fire(CHOOSES_MOVE, scene).reason


def forbids_switch(roster: VideoRoster, play: Play, fighter: Fighter) -> str:
    """The name of the effect that keeps it on the field, if any does."""
    traps = roster.effects.ask(play, fighter, "cannot switch out")
    return traps[0].cause if traps and not roster.effects.has_trait(play, fighter, "can always switch out") else ""
