"""What is written under the dice: what they were for, what they needed, and what came of them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from dicebeast.battle.events import Verdict
from dicebeast.dice.rolls import Read, Roll, Successes
from dicebeast.words import capitalised, counted, number


class Caption(NamedTuple):
    """The words under some dice. Before they land there is no total, and nothing has passed or failed."""

    title: str
    total: str = ""
    note: str = ""  # a second line: "needs 12+"
    passed: bool | None = None
    more: int = 0  # how many of its dice there is no room for


class Run(NamedTuple):
    """Rolls that lie together over one caption."""

    title: str
    rolls: range


def with_rollers(rolls: Sequence[Roll], names: Sequence[str]) -> list[Roll]:
    """The rolls, with the roller's name in the caption wherever several roll for the same thing."""
    rollers = Counter(topic for _, topic in {_subject(roll) for roll in rolls})

    def purpose(roll: Roll) -> str:
        roller, topic = _subject(roll)
        if (sharing := rollers[topic]) == 1:
            return roll.request.purpose
        return f"{topic} · {names[roller]}" if sharing == 2 else names[roller]

    return [roll._replace(request=roll.request._replace(purpose=purpose(roll))) for roll in rolls]


def runs(rolls: Sequence[Roll], verdicts: Sequence[Verdict | None]) -> list[Run]:
    """Groups rolls by caption. Exploding dice share one with those that they set off.

    So do single dice in a row for one thing, unless they are judged: "Where" for "Where, first coin".
    """
    made: list[Run] = []
    for index, roll in enumerate(rolls):
        before = rolls[index - 1]
        singles = len(roll.faces) == len(before.faces) == 1 and not (verdicts[index] or verdicts[index - 1])
        if index and (explodes(before) or (singles and _subject(roll) == _subject(before))):
            made[-1] = Run(_subject(roll)[1], range(made[-1].rolls.start, index + 1))
        else:
            made.append(Run(_title(roll), range(index, index + 1)))
    return made


def explodes(roll: Roll) -> bool:
    """Whether a roll sets off another, which is then the next."""
    return roll.request.read is Read.EXPLODING and roll.request.sides in roll.faces


def _title(roll: Roll) -> str:
    return capitalised(" ".join(roll.request.purpose.split()))


def _subject(roll: Roll) -> tuple[int, str]:
    return roll.request.roller, _title(roll).partition(",")[0]


def total(rolls: Sequence[Roll]) -> str:
    """The total to show under a run. Empty for coins, and for dice that each speak for themselves."""
    _, _, sides, dice, read = rolls[0].request
    if read is Read.HEADS or not rolls[0].faces:
        return ""
    if isinstance(read, Successes):
        return counted(rolls[0].result(), "success", "successes") if len(rolls) == 1 else ""
    added = all(map(explodes, rolls[:-1])) if len(rolls) > 1 else dice > 1 or sides == 100
    return number(sum(roll.result() for roll in rolls)) if added else ""


def widest_total(rolls: Sequence[Roll]) -> str:
    """The longest total that a run could have. Room is left for it, so that the caption's size tells nothing."""
    request = rolls[0].request
    if isinstance(request.read, Successes) and len(rolls) == 1:
        return f"{request.dice} successes"
    return total([Roll(roll.request, (roll.request.sides,) * len(roll.faces)) for roll in rolls])


def needs(roll: Roll, verdict: Verdict | None) -> str:
    """The second line while the dice are in the air: "needs 12+", "needs 1–2". A blank keeps the line's place."""
    if not verdict:
        return ""
    if verdict.target_number is None or roll.request.read is Read.HEADS:
        return "…"
    lowest = Roll(roll.request, (1,) * len(roll.faces)).result()
    target = verdict.target_number
    if not verdict.at_most:
        return f"needs {number(max(lowest, target))}+"
    return f"needs {lowest}–{number(target)}" if target > lowest else f"needs {number(target)}"


def needed(roll: Roll, verdict: Verdict | None) -> str:
    """The second line once they have landed. It gives no number that is secret, or that another rule overrode."""
    if not verdict:
        return ""
    target, result = verdict.target_number, roll.result()
    if target is not None and (result <= target if verdict.at_most else result >= target) == verdict.succeeded:
        return needs(roll, verdict).replace("needs", "needed")
    return "passed" if verdict.succeeded else "failed"
