"""All that one seat is given of a live battle."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from dicebeast.battle.view_model import BattleView
from dicebeast.live.requests import Answer, Decision, RollRequest
from dicebeast.live.updates import Update


@dataclass(frozen=True)
class SeatView:
    """All that one seat may know of a live battle."""

    board: BattleView | None  # None while the GM holds the screen
    updates: tuple[Update, ...]  # what the screen has yet to play, in order
    mark: int | None  # give it as `since` next time
    pending: tuple[Decision | RollRequest, ...]
    changeable: tuple[Decision, ...]
    awaited: tuple[int, ...]  # the fighters whose choice or roll is owed, by anyone
    paused: bool  # by the GM
    awaited_teams: tuple[int, ...] = ()  # theirs, and any that is choosing a replacement


class SeatAccess(NamedTuple):
    """`LiveBattle`'s calls for any seat, bound to one. It has none of the GM's controls."""

    pending: Callable[[], list[Decision | RollRequest]]
    changeable: Callable[[], list[Decision]]
    submit: Callable[[Answer], bool]
    view: Callable[[int | None], SeatView]
