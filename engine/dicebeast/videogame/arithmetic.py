"""The arithmetic: all that the video games' round leaves to a system's own dice and numbers."""

from abc import ABC, abstractmethod

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import Fighter, State
from dicebeast.videogame.battle_move import BattleMove


class Arithmetic(ABC):
    """It needs only the roster. It knows nothing of turns, targets or a move's other effects."""

    @abstractmethod
    def attack(self, play: Play, user: Fighter, target: Fighter, move: BattleMove) -> int | None:
        """Rolls to hit and for damage. Returns the HP lost, or None if the move's effects do not follow."""

    @abstractmethod
    def initiative(self, play: Play, fighter: Fighter) -> int:
        """The fighter's rank in this round. Highest goes first, after move priority."""

    @abstractmethod
    def type_steps(self, target: Fighter, move: BattleMove) -> int | None:
        """Above 0 if the move is super effective, and below if it is resisted. None if the target is immune."""

    @abstractmethod
    def could_wound(self, state: State, user: Fighter, target: Fighter, move: BattleMove) -> bool:
        """Whether the move would take any HP on the best of rolls."""

    @abstractmethod
    def condition_damage(self, fighter: Fighter, hp: int) -> int:
        """Converts a condition's HP cost from SAME's scale to this system's."""

    @abstractmethod
    def buff_size(self, stat: str, stages: int) -> str:
        """What so many stages come to, as a chip says it: "Atk −4"."""

    def stages_a_use(self, stat: str, stages: int) -> int:
        """How far one use of a move shifts a stat that the video games shift by `stages`."""
        return stages


def tell_miss(play: Play, user: Fighter, target: Fighter) -> None:
    if play.narrating:
        play.tell(Kind.MISS, "It misses {target}", user.id, target.id, "Miss")


def tell_immune(play: Play, user: Fighter, target: Fighter) -> None:
    """A hit on an immune target is still a hit, for the odds."""
    play.tell(Kind.MISS, "{target} is immune", user.id, target.id, "Immune")
