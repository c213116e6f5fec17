"""What happened in a step. The board, the log and replays show these and never rerun a rule."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from dicebeast.battle.state import NOBODY
from dicebeast.content.animations import Animation
from dicebeast.dice.rolls import Roll


class Verdict(NamedTuple):
    """What a roll had to show, and whether it did. Rolls for an amount or an order of play have none."""

    succeeded: bool  # for the one who rolled
    # What the dice themselves must come to, with every modifier allowed for; it may be beyond their range.
    # None if no number decides, as with a coin or a move that never misses, or if the number is hidden.
    target_number: int | None = None
    at_most: bool = False  # the dice must show that or less, and not that or more
    public: bool = False  # the number comes from the rules alone, so it tells nothing of any creature's stats


class Kind(StrEnum):
    """What an event is, which decides how the board shows it."""

    ROUND = "round"  # a new round; amount is its number
    ACT = "act"  # the heading of a turn
    ROLL = "roll"  # dice on the table; has no line in the log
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
    """One thing that happened. `sentence` says it in words.

    `text` has blanks for {actor}, {target}, {what} and {amount}, so that a name can be disguised later. Users' text
    goes in `what`, never in `text`. Outside WORKING, a text that spells out a figure must come with `without_figures`.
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
    verdict: Verdict | None = None  # on that roll
    # What to say instead where a side's numbers are secret; empty to say nothing. None if `text` holds no figure.
    without_figures: str | None = None
    animation: Animation | None = None  # of the move that an ACT uses
    in_silhouette: str | None = None  # what to say of a silhouette, where `text` names the target's form or types

    def sentence(self, names: Sequence[str]) -> str:
        """The text with its blanks filled in. `names` are the fighters', as in `BattleView.names`."""

        def fill(blank: re.Match[str]) -> str:
            value = getattr(self, blank[1])
            return names[value] if blank[1] in ("actor", "target") else str(value)

        return _BLANK.sub(fill, self.text)
