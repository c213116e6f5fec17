"""What happened in a step. The board, the log and replays show these and never rerun a rule."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from dicebeast.battle.state import NOBODY
from dicebeast.dice.rolls import Read as Read
from dicebeast.dice.rolls import Request as Request
from dicebeast.dice.rolls import Roll as Roll


class Kind(StrEnum):
    ROUND = "round"  # a new round; amount is its number
    ACT = "act"  # the heading of a turn; the actor lunges if it has a target among its foes
    ROLL = "roll"  # dice on the table; has no text
    WORKING = "working"  # arithmetic: the only kind whose text may hold a stat or a total
    MISS = "miss"
    FLOURISH = "flourish"  # a few words that float over the target: "Super effective"
    SPECTACULAR = "spectacular"  # a flourish that the board celebrates
    HURT = "hurt"
    HEAL = "heal"
    CONDITION = "condition"
    BUFF = "buff"  # amount is above or below 0
    FAINT = "faint"
    ENTER = "enter"
    LEAVE = "leave"
    THROW = "throw"  # a ball; followed by MISS, BREAK_FREE or CAUGHT
    BREAK_FREE = "break_free"
    CAUGHT = "caught"
    NOTE = "note"
    GM_DECIDES = "gm_decides"  # play waits for the GM
    OVERRULE = "overrule"
    END = "end"  # amount is the winning side, or NOBODY


_BLANK = re.compile(r"\{(actor|target|what|amount)\}")


class Event(NamedTuple):
    """`text` has blanks for {actor}, {target}, {what} and {amount}, so that a name can be disguised later.

    Users' text goes in `what`, never in `text`.
    """

    kind: Kind
    text: str = ""
    actor: int = NOBODY
    target: int = NOBODY
    what: str = ""
    amount: int = 0
    hp: int | None = None  # the target's HP afterwards
    tone: str = ""  # a chip tone or a type, for colour
    roll: Roll | None = None

    def sentence(self, names: Sequence[str]) -> str:
        def fill(blank: re.Match[str]) -> str:
            value = getattr(self, blank[1])
            return names[value] if blank[1] in ("actor", "target") else str(value)

        return _BLANK.sub(fill, self.text)
