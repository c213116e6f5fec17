"""Suggests changes to an encounter's foes that give the win rate that the GM wants."""

from dataclasses import dataclass
from typing import NamedTuple

from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter
from dicebeast.lab.balance.changes import Change, changes_between
from dicebeast.lab.balance.deciding import Matchup, deciding_matchup
from dicebeast.lab.balance.foes import Fight, Foes
from dicebeast.lab.balance.scales import Scales
from dicebeast.lab.balance.search import NEAR, Search
from dicebeast.lab.results import Result
from dicebeast.lab.trial import Plan
from dicebeast.lab.workers import Work, WorkerPool
from dicebeast.words import capitalised, listed

_MOST_SUGGESTIONS = 3
_USUAL_TRIES = 8  # counted as if played in full, for the progress bar
_BATTLES_AS_IT_STANDS = 100  # unless it is near the win rate wanted


class Suggestion(NamedTuple):
    """One way to change the foes, and how the fight then goes."""

    ways: list[str]  # "fewer foes", "other moves"
    changes: list[Change]
    fight: Fight  # its encounter keeps its id
    result: Result

    @property
    def title(self) -> str:
        return capitalised(listed(self.ways))


@dataclass(frozen=True)
class Balance:
    """The encounter as it stands, and ways to change it: those that reach the win rate, or else the nearest."""

    wanted: float
    before: Result
    matchup: Matchup | None
    suggestions: tuple[Suggestion, ...]  # none if it is balanced already, or if nothing comes nearer

    @property
    def reached(self) -> bool:
        best = self.suggestions[0].result if self.suggestions else self.before
        return abs(best.home_wins.share - self.wanted) <= NEAR


def balance(
    system: System, content: Content, encounter: Encounter, wanted: float, plan: Plan, work: Work | None = None
) -> Balance:
    """`wanted` is the home side's share of wins, from 0 to 1. Only the likeliest changes take all `plan.battles`."""
    work = work or Work()
    with WorkerPool(work, plan.battles * _USUAL_TRIES) as pool:
        scales = Scales(system, content, encounter)
        search = Search(system.id, lambda foes: scales.fight(foes).setup(system, content), wanted, plan, pool)
        suggestions = [] if search.reaches(scales.standing) else _suggestions(system, scales, search)
        before = search.result(scales.standing, _BATTLES_AS_IT_STANDS)
    miss = abs(before.home_wins.share - wanted)
    nearer = [each for each in suggestions if abs(each.result.home_wins.share - wanted) < miss]
    simplest_first = tuple(sorted(nearer, key=lambda each: len(each.ways)))
    return Balance(wanted, before, deciding_matchup(before, work.cancel), simplest_first)


def _suggestions(system: System, scales: Scales, search: Search) -> list[Suggestion]:
    """Starts from each way of changing the foes in turn, until it has enough that differ in their ways."""

    def suggestion(foes: Foes) -> Suggestion:
        result = search.result(foes)
        ways, changes = changes_between(system, scales.standing, foes, scales.setup, result.trial.setup)
        return Suggestion(ways, changes, scales.fight(foes), result)

    reaching: dict[frozenset[str], Suggestion] = {}
    misses: list[Foes] = []
    for first in (scales.strength, scales.number, scales.stage, scales.moves, scales.on_the_field):
        if len(reaching) < _MOST_SUGGESTIONS and (foes := search.along(scales.standing, first, scales.ways)):
            if search.reaches(foes):
                made = suggestion(foes)
                reaching.setdefault(frozenset(made.ways), made)
            else:
                misses.append(foes)
    return list(reaching.values()) or ([suggestion(search.nearest(misses))] if misses else [])
