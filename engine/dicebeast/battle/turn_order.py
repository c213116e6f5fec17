"""Who goes first, and other things that a die settles."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import TypeVar

from dicebeast.battle.play import Play

T = TypeVar("T")
_RANK = itemgetter(0)


def highest_first(play: Play, ranked: list[tuple[tuple[int, ...], int]]) -> list[int]:
    """Fighters, given as (rank, id), by falling rank. Ties roll off on a d20 until they are broken."""
    if len(ranked) == 2:
        (rank, fighter), (other_rank, other) = ranked
        if rank != other_rank:
            return [fighter, other] if rank > other_rank else [other, fighter]
    return _with_roll_offs(play, ranked)


def _with_roll_offs(play: Play, ranked: list[tuple[tuple[int, ...], int]]) -> list[int]:
    ranked.sort(key=_RANK, reverse=True)
    order = []
    for _, group in groupby(ranked, _RANK):
        tied = [fighter for _, fighter in group]
        order += tied if len(tied) == 1 else highest_first(play, [(_roll_off(play, f), f) for f in tied])
    return order


def _roll_off(play: Play, fighter: int) -> tuple[int, ...]:
    roll = play.dice.total(fighter, "Roll-off", 20)
    if play.narrating:
        play.show_working(f"Roll-off for {{actor}}: d20 {roll}", fighter)
    return (roll,)


def at_random(play: Play, roller: int, purpose: str, things: Sequence[T]) -> T:
    """Picks one of the things, by a die with that many sides."""
    if len(things) == 1:
        return things[0]
    roll = play.dice.pick(roller, purpose, len(things))
    if play.narrating:
        play.show_working(f"{purpose}: d{len(things)} {roll}", roller)
    return things[roll - 1]
