"""What came of a simulation: its figures, and a verdict in plain words."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from math import hypot
from typing import NamedTuple

from dicebeast.battle.state import AWAY, HOME
from dicebeast.lab.trial import DRAW, MOST_ROUNDS, UNFINISHED, Tally, Trial
from dicebeast.words import counted, listed

_Z = 1.959964  # for 95% confidence


class Rate(NamedTuple):
    times: int
    out_of: int

    @property
    def share(self) -> float:
        return self.times / self.out_of

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval, which stays accurate near 0 and 1."""
        times, out_of = self
        middle = times + _Z**2 / 2
        margin = _Z * (times * (out_of - times) / out_of + _Z**2 / 4) ** 0.5
        return max(0, (middle - margin) / (out_of + _Z**2)), min(1, (middle + margin) / (out_of + _Z**2))

    def differs_from(self, other: "Rate") -> bool:
        """Whether two rates differ by more than luck explains, with 95% confidence.

        This is Newcombe's test, made of the two intervals.
        """
        lesser, greater = sorted((self, other), key=lambda rate: rate.share)
        luck = hypot(lesser.interval[1] - lesser.share, greater.share - greater.interval[0])
        return greater.share - lesser.share > luck


class Casualty(NamedTuple):
    """How often a fighter is out of the fight when it ends."""

    fighter: int
    side: int
    name: str
    rate: Rate


@dataclass(frozen=True)
class Result:
    trial: Trial
    tally: Tally

    @property
    def battles(self) -> int:
        return self.tally.endings.total()

    def rate(self, ending: int) -> Rate:
        """`ending` is HOME, AWAY, DRAW or UNFINISHED."""
        return Rate(self.tally.endings[ending], self.battles)

    @property
    def home_wins(self) -> Rate:
        return self.rate(HOME)

    @property
    def away_wins(self) -> Rate:
        return self.rate(AWAY)

    @property
    def draws(self) -> Rate:
        return self.rate(DRAW)

    @property
    def unfinished(self) -> Rate:
        return self.rate(UNFINISHED)

    @property
    def endings(self) -> dict[int, str]:
        """A heading for each ending: "Ranger Wren wins", "Draw"."""
        home, away = self.sides
        return {HOME: _wins(home), AWAY: _wins(away), DRAW: "Draw", UNFINISHED: "Unfinished"}

    def example(self, ending: int) -> int | None:
        """The number of a battle that ended so, for `replay`."""
        return self.tally.first.get(ending)

    @property
    def lengths(self) -> dict[int, int]:
        """How many battles took each number of rounds, shortest first. An unfinished one counts as MOST_ROUNDS."""
        return dict(sorted(self.tally.lengths.items()))

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * battles for rounds, battles in self.lengths.items()) / self.battles

    @property
    def median_rounds(self) -> int:
        so_far = zip(self.lengths, accumulate(self.lengths.values()), strict=True)
        return next(rounds for rounds, battles in so_far if 2 * battles >= self.battles)

    @property
    def faints(self) -> list[Casualty]:
        setup, falls = self.trial.setup, self.tally.faints
        return [
            Casualty(fighter, setup.teams[entrant.team].side, entrant.name, Rate(falls[fighter], self.battles))
            for fighter, entrant in enumerate(setup.entrants)
        ]

    @cached_property
    def sides(self) -> tuple[str, str]:
        """What the board calls each side, unless that is the same for both."""
        home, away = self.trial.setup.side_name(HOME), self.trial.setup.side_name(AWAY)
        return (home, away) if home != away else ("The home side", "The away side")

    @property
    def verdict(self) -> str:
        """Such as "Ranger Wren wins 7 times in 10, in about 6 rounds."""
        undecided = [
            f"{words} {_how_often(rate)}"
            for words, rate in (("a draw", self.draws), (f"still going after {MOST_ROUNDS} rounds", self.unfinished))
            if rate.share >= 0.05
        ]
        rest = f" It is {listed(undecided)}." if undecided else ""
        if not self.home_wins.times and not self.away_wins.times:
            return f"Nobody wins.{rest}"
        side = HOME if self.home_wins.times >= self.away_wins.times else AWAY
        median = self.median_rounds
        length = f", in about {counted(median, 'round')}" if median < MOST_ROUNDS else ""
        often = _how_often(self.rate(side))
        who = "Each side wins" if often == _how_often(self.rate(1 - side)) else self.endings[side]
        return f"{who} {often}{length}.{rest}"


def _wins(name: str) -> str:
    plural = " and " in name or (name.startswith("The ") and name.endswith("s") and not name.endswith("ss"))
    return f"{name} {'win' if plural else 'wins'}"


def _how_often(rate: Rate) -> str:
    if rate.times == rate.out_of:
        return "every time"
    if 0.04 <= rate.share < 0.075:
        return "once in 20"
    tenths = round(10 * rate.share)
    return {0: "hardly ever", 1: "once in 10", 10: "nearly every time"}.get(tenths, f"{tenths} times in 10")
