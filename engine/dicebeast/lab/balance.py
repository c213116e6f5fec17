"""Searches the foes' strength for the win rate that the GM wants."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter
from dicebeast.errors import DicebeastError
from dicebeast.lab.results import Result
from dicebeast.lab.scaling import FoeScaler, ScaledEncounter
from dicebeast.lab.trial import Plan, Trial
from dicebeast.lab.workers import Work, WorkerPool

_NEAR = 0.07  # to the share of wins wanted, for that share to count as reached
_CLOSE_ENOUGH = 0.02  # to stop searching
_GLANCE = 40  # battles, which tell most strengths to be far too high or low
_USUAL_TRIES = 4  # played in full, for the progress bar


@dataclass(frozen=True)
class Balance:
    wanted: float
    scaled: ScaledEncounter  # the nearest that it found
    before: Result  # of the encounter as it stands
    after: Result  # of the scaled encounter

    @property
    def reached(self) -> bool:
        return abs(self.after.home_wins.share - self.wanted) <= _NEAR

    @property
    def unchanged(self) -> bool:
        """Nothing that it tried came nearer than the encounter as it stands."""
        return all(foe.before == foe.after for foe in self.scaled.foes)


def balance(
    system: System, content: Content, encounter: Encounter, wanted: float, plan: Plan, work: Work | None = None
) -> Balance:
    """`wanted` is the home side's share of wins, from 0 to 1. Only the likeliest strengths take all `plan.battles`."""
    if system.strength is None:
        raise DicebeastError(f"{system.name} has no one number that makes a creature stronger.")
    scaler = FoeScaler(system, system.strength, content, encounter)
    scaled = cache(scaler.scaled)
    played: list[tuple[ScaledEncounter, int, Result]] = []

    with WorkerPool(work or Work(), plan.battles * _USUAL_TRIES) as pool:

        def play(number: int, battles: int = plan.battles) -> Result:
            fight = scaled(number)
            for other, count, result in played:
                if other == fight and count >= battles:
                    return result
            setup = build_setup(system, Content([*content, *fight.sheets]), fight.encounter)
            [result] = pool.run([Trial(system.id, setup, replace(plan, battles=battles))])
            played.append((fight, battles, result))
            return result

        def surplus(number: int) -> float:
            """Of wins over those wanted. 0 if it is close enough."""
            wins = play(number, min(_GLANCE, plan.battles)).home_wins
            least, most = wins.interval
            if not least <= wanted <= most:
                return wins.share - wanted
            over = play(number).home_wins.share - wanted
            return over if abs(over) > _CLOSE_ENOUGH else 0

        finalists = [0, *_search(surplus, scaler.lowest, scaler.highest)]
        nearest = min(finalists, key=lambda number: (abs(play(number).home_wins.share - wanted), abs(number)))
        return Balance(wanted, scaled(nearest), play(0), play(nearest))


def _search(surplus: Callable[[int], float], lowest: int, highest: int) -> list[int]:
    """A notch with no surplus, or those on either side of where it would be.

    It strides away from the fight as it stands until it overshoots, and then halves the gap.
    """
    too_easy, too_hard = lowest - 1, highest + 1
    number, stride = 0, 1
    while over := surplus(number):
        too_easy, too_hard = (number, too_hard) if over > 0 else (too_easy, number)
        if too_hard - too_easy == 1:
            return [n for n in (too_easy, too_hard) if lowest <= n <= highest]
        stride *= 2
        number += min(stride, (too_hard - too_easy) // 2) * (1 if over > 0 else -1)
    return [number]
