"""Searches scales for a win rate, and plays no more battles than it takes to tell which way to go."""

from collections.abc import Callable, Iterable, Sequence

from dicebeast.battle.setup import Setup
from dicebeast.lab.balance.foes import Foes
from dicebeast.lab.balance.scales import Scale, Way
from dicebeast.lab.results import Result
from dicebeast.lab.trial import Plan, Trial
from dicebeast.lab.workers import WorkerPool

NEAR = 0.07  # a win rate this close to the one wanted counts as reaching it
_CLOSE_ENOUGH = 0.04  # a win rate this close ends the search
_FIRST_LOOK = 12  # battles, enough to show that most changes are far too much or too little


class Search:
    """Looks for foes that the home side beats in the `wanted` share of battles, from 0 to 1."""

    def __init__(
        self, system: str, setup_of: Callable[[Foes], Setup], wanted: float, plan: Plan, pool: WorkerPool
    ) -> None:
        self._system, self._setup_of, self._wanted, self._plan, self._pool = system, setup_of, wanted, plan, pool
        self._played: list[tuple[Foes, Result]] = []

    def result(self, foes: Foes, battles: int | None = None) -> Result:
        """The result of at least so many battles, or of all the plan's. Those played before are not played again."""
        battles = min(battles or self._plan.battles, self._plan.battles)
        earlier = next((result for other, result in reversed(self._played) if other == foes), None)
        if earlier and earlier.battles >= battles:
            return earlier
        # Workers that are given the same trial again keep what the computer has worked out for it.
        trial = earlier.trial if earlier else Trial(self._system, self._setup_of(foes), self._plan)
        [result] = self._pool.run([trial], range(earlier.battles if earlier else 0, battles))
        if earlier:
            result.tally.add(earlier.tally)
        self._played.append((foes, result))
        return result

    def surplus(self, foes: Foes) -> float:
        """The share of wins over that wanted, or 0 if it is close enough. It plays on while luck could explain it."""
        result = self.result(foes, _FIRST_LOOK)
        while result.battles < self._plan.battles and _within(result.home_wins.interval, self._wanted):
            result = self.result(foes, 2 * result.battles)
        over = result.home_wins.share - self._wanted
        return over if abs(over) > _CLOSE_ENOUGH else 0

    def miss(self, foes: Foes) -> float:
        """How far the foes are from the share wanted, by all the plan's battles."""
        return abs(self.result(foes).home_wins.share - self._wanted)

    def reaches(self, foes: Foes) -> bool:
        self.surplus(foes)
        wins = self.result(foes, _FIRST_LOOK).home_wins
        return abs(wins.share - self._wanted) <= NEAR and self.miss(foes) <= NEAR

    def along(self, foes: Foes, first: Way, ways: Sequence[Way]) -> Foes | None:
        """The foes changed in the `first` way, and in as few other `ways` as it takes. None if the first cannot."""
        scale = first(foes)
        notches = [notch for notch in self._around(scale) if notch] or self._one_notch(scale)
        if not notches:
            return None
        tried = [self.nearest(map(scale.at, notches))]
        for way in (way for way in ways if way != first):
            if self.reaches(tried[-1]):
                return tried[-1]
            scale = way(tried[-1])
            tried.append(self.nearest(map(scale.at, [*self._around(scale), 0])))
        # Every step may be too long. Then one that goes too far can be taken partly back in another way.
        if not self.reaches(tried[-1]) and (too_far := self._past_the_mark(foes, tried[-1], ways)):
            for way in ways:
                if self.reaches(self.nearest(tried)):
                    break
                scale = way(too_far)
                tried += map(scale.at, self._around(scale))
        return self.nearest(tried)

    def _past_the_mark(self, start: Foes, foes: Foes, ways: Sequence[Way]) -> Foes | None:
        """The foes, or those one notch away, whose win rate is on the other side of the wanted one from `start`."""
        notch = 1 if self.surplus(start) > 0 else -1
        if notch * self.surplus(foes) <= 0:
            return foes
        for way in ways:
            scale = way(foes)
            if scale.lowest <= notch <= scale.highest and notch * self.surplus(scale.at(notch)) <= 0:
                return scale.at(notch)
        return None

    def _one_notch(self, scale: Scale) -> list[int]:
        notch = 1 if self.surplus(scale.at(0)) > 0 else -1
        return [notch] if scale.lowest <= notch <= scale.highest else []

    def nearest(self, choices: Iterable[Foes]) -> Foes:
        return min(choices, key=lambda foes: abs(self.surplus(foes)))

    def _around(self, scale: Scale) -> list[int]:
        """A notch with no surplus, or the two on either side of where it would be.

        The search moves away from 0 until it overshoots, and then halves the gap.
        """
        too_easy, too_hard = scale.lowest - 1, scale.highest + 1
        notch, stride = 0, max(1, (scale.highest - scale.lowest) // 40)
        while over := self.surplus(scale.at(notch)):
            too_easy, too_hard = (notch, too_hard) if over > 0 else (too_easy, notch)
            if too_hard - too_easy == 1:
                return [each for each in (too_easy, too_hard) if scale.lowest <= each <= scale.highest]
            stride *= 2
            notch += min(stride, (too_hard - too_easy) // 2) * (1 if over > 0 else -1)
        return [notch]


def _within(interval: tuple[float, float], share: float) -> bool:
    return interval[0] <= share <= interval[1]
