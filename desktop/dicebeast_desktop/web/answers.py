"""A page's answers to its seat's decisions and rolls."""

from collections.abc import Callable
from typing import Literal

from pydantic import BaseModel

from dicebeast.battle.typed import typed_faces
from dicebeast.errors import IllegalAction, require
from dicebeast.live.requests import Answer, Decision, RollRequest
from dicebeast.live.seat_access import SeatAccess


class AnswerMessage(BaseModel):
    """A `choose`, `withdraw` or `roll`."""

    type: Literal["choose", "withdraw", "roll"]
    request: str
    option: str = ""
    typed: str | None = None


def answer_from(message: AnswerMessage, access: SeatAccess, key: Callable[..., str], may_type: bool) -> Answer | None:
    """The answer in a page's message, or None if the seat has no such request open.

    A page can only pick from what it was offered, so it never makes a ruling.
    """
    request = next((each for each in (*access.pending(), *access.changeable()) if each.id == message.request), None)
    if isinstance(request, RollRequest) and message.type == "roll":
        if message.typed is None:
            return request.rolled()
        require(may_type, "The GM's computer makes this roll. Tap to roll it.")
        return request.rolled(*typed_faces(request.dice, message.typed))
    if isinstance(request, Decision) and message.type == "withdraw":
        return request.withdraw()
    if isinstance(request, Decision):
        for choice in request.menu:
            for action in choice.actions:
                if key(*action) == message.option:
                    return request.choose(action)
    if request:
        raise IllegalAction("That is not one of the choices on this turn.")
    return None
