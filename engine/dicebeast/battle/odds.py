"""The exact odds of an action, by running the real rule again over every way that its dice can fall."""

import random
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from typing import TypeVar

from dicebeast.battle.play import Blow, Play
from dicebeast.battle.round import Round
from dicebeast.battle.state import Action, State
from dicebeast.dice.exact import spread_of
from dicebeast.dice.sources import Dice, StreamDice
from dicebeast.dice.spread import Spread, certain

T = TypeVar("T")


def odds_of(
    round: Round, state: State, action: Action, measure: Callable[[Play], T], samples: int = 0, hp_only: bool = False
) -> dict[T, Fraction]:
    """The chance of each value that `measure` can take after this one action.

    Given a number of `samples`, it is the share of so many seeded tries instead. With `hp_only`, `measure` reads no
    condition or stage, so a side effect that can change nothing else is not rolled.
    """
    in_force = round.in_force(state)

    def played(dice: Dice, last_blows: list[Blow] | None = None) -> Play:
        play = Play(state.copy(), dice, None, True)
        play.in_force, play.hp_only, play.last_blows = in_force, hp_only, last_blows
        round.take_turn(play, action)
        return play

    def run(dice: Dice) -> T | Spread[T]:
        play = played(dice, [])
        return _after(play, play.last_blows[0], measure) if play.last_blows else measure(play)

    if not samples:
        return spread_of(run).then(lambda result: result if isinstance(result, Spread) else certain(result)).chances()
    dice = StreamDice(random.Random("odds").random)
    tries = Counter(measure(played(dice)) for _ in range(samples))
    return {value: Fraction(times, samples) for value, times in tries.items()}


def _after(play: Play, blow: Blow, measure: Callable[[Play], T]) -> Spread[T]:
    """What is measured after each loss that a turn's last blow can deal, without playing the turn again for each."""
    before = blow.target.hp, play.state.quiet, play.unsettled

    def roll(dice: Dice) -> int:
        play.dice = dice
        return blow.roll()

    def measured(lost: int) -> T:
        blow.target.hp, play.state.quiet, play.unsettled = before
        play.hurt(blow.target, lost)
        return measure(play)

    return spread_of(roll).map(measured)
