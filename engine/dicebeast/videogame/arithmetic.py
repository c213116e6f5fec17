"""The arithmetic: all that the video games' round leaves to a system's own dice and numbers."""

from abc import ABC, abstractmethod
from functools import cache
from math import log2
from typing import Any

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import Fighter
from dicebeast.dice.rolls import Read
from dicebeast.effects.interpreter import Interpreter
from dicebeast.effects.move_use import Modifier
from dicebeast.effects.scene import by_chance, plain
from dicebeast.videogame.battle_move import BattleMove

# What a roll that hit gives the damage: the system's own bonus, whether it is critical, and the die that counted.
# The die is 0 unless it was asked for, because odds then follow fewer paths.
Hit = tuple[Any, bool, int]
Terms = tuple[tuple[str, int], ...]  # numbers to add, each with its cause for the log
PAST_EVASION = frozenset({"target's stages", "target's evasion"})  # a move that ignores either
_BEST = Read.BEST  # an enum's members are slow to look up
_READINGS = {-1: Read.WORST, 0: Read.TOTAL, 1: Read.BEST}


class Arithmetic(ABC):
    """A system's dice and numbers. It knows nothing of turns, targets or triggers: effects reach it on the move."""

    loss_roll = ""  # the purpose of a `decide` whose meaning is what `roll_damage` returns, if it makes one

    @abstractmethod
    def roll_to_hit(self, play: Play, user: Fighter, target: Fighter, move: BattleMove, natural: bool) -> Hit | None:
        """Rolls to hit, and returns None for a miss. `natural` says that an effect needs to know the die."""

    @abstractmethod
    def roll_damage(self, play: Play, user: Fighter, target: Fighter, move: BattleMove, hit: Hit, steps: int) -> int:
        """The HP that a hit would take, at most `move.most_damage(target)`. If none, it tells why."""

    @abstractmethod
    def initiative(self, play: Play, fighter: Fighter) -> int:
        """The fighter's rank in this round. Highest goes first, after move priority."""

    @abstractmethod
    def type_steps(self, target: Fighter, move: BattleMove) -> int | None:
        """Above 0 if the move is super effective, and below if it is resisted. None if the target is immune."""

    @abstractmethod
    def could_wound(self, play: Play, user: Fighter, target: Fighter, move: BattleMove) -> bool:
        """Whether the move would take any HP on the best of rolls. It changes nothing."""

    def knocks_out(self, move: BattleMove) -> bool:
        """Whether a hit takes all the target's HP."""
        return False

    def knockout_lands(self, play: Play, user: Fighter, target: Fighter, move: BattleMove) -> bool:
        """Makes any further roll that a move which `knocks_out` needs once it has hit."""
        return True

    def is_outmatched(self, user: Fighter, target: Fighter, move: BattleMove) -> bool:
        """Whether a move that `knocks_out` fails on this target without a roll."""
        return False


@cache
def _bonus(parts: int, whole: int, a_doubling: int) -> int:
    return round(a_doubling * log2(max(parts / whole, 2**-10)))


def as_bonuses(modifiers: tuple[Modifier, ...], a_doubling: int) -> Terms:
    """Converts each multiplier separately to a number to add, on a scale where ×2 is worth `a_doubling`."""
    return tuple(
        [(plain(each.cause), _bonus(*each.factor.as_integer_ratio(), a_doubling) + each.added) for each in modifiers]
    )


def total(terms: Terms) -> int:
    return sum([value for _, value in terms])


def aim_terms(move: BattleMove) -> Terms:
    """What effects add to the roll to hit. Accuracy ×2 is +8."""
    return as_bonuses(move.changes("accuracy", "roll to hit"), 8) if move.modifiers else ()


def critical_from(move: BattleMove) -> int:
    """The lowest face of a d20 that makes a hit critical."""
    if move.critical_rule is not None:
        return 1 if move.critical_rule else 21
    stages = total(as_bonuses(move.changes("critical stages"), 0)) if move.modifiers else 0
    return 20 - move.sheet.high_critical - stages


def roll_for_knockout(play: Play, user: Fighter, target: Fighter, move: BattleMove) -> bool:
    """A roll against a one-hit knockout's own chance, for rules that ignore its poor accuracy."""
    lands = by_chance(play, user.id, "Knockout", move.knockout_chance)
    if not lands:
        play.tell(Kind.MISS, "{target} shrugs it off", user.id, target.id, "No damage")
    return lands


def reading(effects: Interpreter, play: Play, user: Fighter, usual: Read) -> Read:
    """How the dice of the roll to hit are read, once advantage and disadvantage have cancelled out."""
    advantage = usual is _BEST or effects.has_trait(play, user, "rolls with advantage")
    return _READINGS[advantage - effects.has_trait(play, user, "rolls with disadvantage")]
