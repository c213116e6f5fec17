"""The oracle, and the drama escalator that plot questions are asked under."""

from bisect import bisect_left
from enum import IntEnum
from fractions import Fraction

from dicebeast.battle.state import NOBODY
from dicebeast.content.journal import CALM, Drama, Entry, Likelihood, SoloTables
from dicebeast.dice.exact import distribution
from dicebeast.dice.sources import Dice
from dicebeast.words import addition, number, signed


class Answer(IntEnum):
    """The oracle's answers, from the firmest no to the firmest yes."""

    NO_ALSO = 0
    NO = 1
    NO_HOWEVER = 2
    YES_HOWEVER = 3
    YES = 4
    YES_ALSO = 5

    @property
    def is_yes(self) -> bool:
        return self >= Answer.YES_HOWEVER


def consult(tables: SoloTables, modifier: int, dice: Dice) -> tuple[int, Answer]:
    die = dice.total(NOBODY, "The oracle", 12)
    return die, Answer(bisect_left(tables.up_to, die + modifier))


def chance_of_yes(tables: SoloTables, modifier: int) -> Fraction:
    return distribution(lambda dice: consult(tables, modifier, dice)[1].is_yes).get(True, Fraction(0))


def ask(tables: SoloTables, question: str, likelihood: Likelihood, dice: Dice) -> Entry:
    die, answer = consult(tables, likelihood.modifier, dice)
    working = f"{likelihood.name}: {_sum(die, likelihood.modifier)}."
    return _answered(tables, answer).changed(topic="oracle", question=question, working=working)


def ask_of_the_plot(tables: SoloTables, question: str, drama: Drama, dice: Dice) -> tuple[Entry, Drama]:
    """Asks a plot question. A no raises the drama, and a yes with no "however" resets it."""
    die, answer = consult(tables, drama.modifier, dice)
    after = drama.changed(value=CALM) if answer >= Answer.YES else drama if answer.is_yes else escalated(drama)
    working = f"{'Climax' if drama.climax else 'Drama'}: {_sum(die, drama.modifier)}."
    working += f" The drama {'stays at' if after.modifier == drama.modifier else 'is now'} {signed(after.modifier)}."
    return _answered(tables, answer).changed(topic="plot", question=question, working=working), after


def escalated(drama: Drama) -> Drama:
    """The drama raised by one, as after a failed plot goal."""
    return drama.changed(value=drama.modifier + 1)


def _answered(tables: SoloTables, answer: Answer) -> Entry:
    twist = answer not in (Answer.NO, Answer.YES)
    return Entry(result=tables.answers[answer], tone="good" if answer.is_yes else "bad", twist=twist)


def _sum(die: int, modifier: int) -> str:
    return addition(f"d12 {die}", ("", modifier)) + (f" = {number(die + modifier)}" if modifier else "")
