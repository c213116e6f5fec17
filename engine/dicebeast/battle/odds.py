"""The exact odds of an action, by running the real rule again over every way that its dice can fall."""

import random
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from typing import TypeVar

from dicebeast.battle.play import Play
from dicebeast.battle.round import Round
from dicebeast.battle.state import Action, State
from dicebeast.dice.exact import distribution
from dicebeast.dice.sources import Dice, StreamDice

T = TypeVar("T")


def odds_of(
    round: Round, state: State, action: Action, measure: Callable[[Play], T], samples: int = 0, hp_only: bool = False
) -> dict[T, Fraction]:
    """The chance of each value that `measure` can take after this one action.

    Given a number of `samples`, it is the share of so many seeded tries instead. With `hp_only`, `measure` reads no
    condition or stage, so a side effect that can change nothing else is not rolled.
    """
    in_force = round.in_force(state)

    def run(dice: Dice) -> T:
        play = Play(state.copy(), dice, None, True)
        play.in_force, play.hp_only = in_force, hp_only
        round.take_turn(play, action)
        return measure(play)

    if not samples:
        return distribution(run)
    dice = StreamDice(random.Random("odds").random)
    return {value: Fraction(times, samples) for value, times in Counter(run(dice) for _ in range(samples)).items()}
