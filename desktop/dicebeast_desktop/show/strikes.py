"""Finds the blows in a step: who strikes whom with what, and the event with which each blow lands."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from dicebeast.battle.events import Event, Kind
from dicebeast.battle.state import NOBODY
from dicebeast.battle.view_model import BattleView
from dicebeast.content.animations import DUEL, WEAPON, Animation

_RESULTS = {Kind.HURT, Kind.MISS, Kind.HEAL, Kind.CONDITION, Kind.BUFF}
_UNSEEN = {Kind.ROLL, Kind.WORKING}


class Strike(NamedTuple):
    """One use of a move on one target, which may be its user."""

    animation: Animation
    actor: int  # NOBODY for a move that was used earlier
    target: int
    result: Kind  # of the event that tells what came of it
    dodged: bool = False  # it misses, and is not stopped or shrugged off


def strikes_in(events: Sequence[Event], view: BattleView) -> dict[int, Strike]:
    """Each blow, by the index of the event that it lands with."""
    acts = [index for index, event in enumerate(events) if event.kind is Kind.ACT]
    strikes = {}
    for start, end in pairwise([*acts, len(events)]):
        if animation := _animation_of(events[start], view):
            for index, strike in _strikes_of(animation, events[start:end]):
                strikes[start + index] = strike
    return strikes


def _animation_of(act: Event, view: BattleView) -> Animation | None:
    """The events of a battle that 0.1.0 saved name no animation, so their attacks get a plain one."""
    if act.target == NOBODY:
        return None
    if act.animation or act.actor == NOBODY or view.cards[act.actor].side == view.cards[act.target].side:
        return act.animation
    return Animation("charge", type=act.tone) if act.tone else WEAPON


def _strikes_of(animation: Animation, turn: Sequence[Event]) -> Iterator[tuple[int, Strike]]:
    """The first result on each target is a blow. Further targets are told apart by having dice of their own."""
    act, struck, rolled = turn[0], set[int](), False
    for index, event in enumerate(turn):
        rolled |= event.kind is Kind.ROLL
        if event.kind not in _RESULTS or event.target in struck or event.target == NOBODY:
            continue
        if animation == DUEL:
            if event.kind not in (Kind.HURT, Kind.MISS):
                continue
            actor = act.actor if event.target == act.target else act.target
        elif event.target == act.target or (rolled and act.actor not in (event.target, act.target)):
            actor = act.actor
        else:
            continue
        dodged = event.kind is Kind.MISS and event.what in ("", "Miss", "Dodged", "Out of reach")
        lands = _first_word_of(index, turn)
        yield lands, Strike(WEAPON if animation == DUEL else animation, actor, event.target, event.kind, dodged)
        struck.add(event.target)
        rolled = False
    if not struck and animation != DUEL:
        told = next((index for index, event in enumerate(turn) if index and event.kind not in _UNSEEN), 0)
        yield told, Strike(animation, act.actor, act.target, Kind.NOTE)


def _first_word_of(result: int, turn: Sequence[Event]) -> int:
    """Where the telling of a result begins: "Super effective" comes with the blow, even if sums are told between."""
    first = result
    for index in reversed(range(result)):
        if turn[index].kind is Kind.FLOURISH:
            first = index
        elif turn[index].kind is not Kind.WORKING:
            break
    return first
