"""Finds the matchup that decides a fight, from who takes out whom in a few of its battles."""

import threading
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from dicebeast.battle.events import Event, Kind
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import AWAY, HOME, NOBODY
from dicebeast.content.records import Move, TypeChart
from dicebeast.lab.results import Result
from dicebeast.lab.simulation import replay
from dicebeast.lab.workers import Cancelled

_BATTLES = 12
_STEPS = 2_000  # it stops early once its battles have taken so many


class Matchup(NamedTuple):
    """The winning side's fighter that takes out the most foes, and the foe that it takes out most often."""

    victor: int
    victim: int
    move: str  # the name of the one that it mostly does it with, if any
    times: int  # the battles in which it took that foe out
    knockouts: int  # all of its own
    battles: int

    def title(self, setup: Setup) -> str:
        return f"{setup.entrants[self.victor].name} against {setup.entrants[self.victim].name}"

    def sentence(self, setup: Setup) -> str:
        victor, victim = setup.entrants[self.victor].name, setup.entrants[self.victim].name
        text = f"{victor} takes out {victim} in {self.times} of {self.battles} battles"
        if move := setup.content.named(Move, self.move):
            text += f", mostly with {move.name}"
            type, types = getattr(move, "type", ""), setup.species(self.victim).types
            if setup.content.one(TypeChart).factor(type, types) > 1:
                text += f" ({type} against {'/'.join(types)})"
        each = self.knockouts / self.battles
        return f"{text}." + (f" In all, {victor} takes out {each:.1f} a battle." if self.knockouts > self.times else "")


def deciding_matchup(result: Result, cancel: threading.Event) -> Matchup | None:
    """Replays the first of a result's battles. None if the side that wins most takes nobody out in them."""
    setup = result.trial.setup
    sides = [setup.teams[entrant.team].side for entrant in setup.entrants]
    winners = HOME if result.home_wins.times >= result.away_wins.times else AWAY
    knockouts: list[tuple[int, int, str]] = []
    battles = steps = 0
    while battles < min(_BATTLES, result.battles) and steps < _STEPS:
        if cancel.is_set():
            raise Cancelled
        battle = replay(result, battles)
        events = [event for step in battle.store.steps(0, battle.length) for event in step.events]
        knockouts += [each for each in _knockouts(events, sides) if sides[each[0]] == winners]
        battles, steps = battles + 1, steps + battle.length
    if not knockouts:
        return None
    [(victor, total)] = Counter(victor for victor, _, _ in knockouts).most_common(1)
    [(victim, times)] = Counter(victim for who, victim, _ in knockouts if who == victor).most_common(1)
    [(move, _)] = Counter(move for *pair, move in knockouts if pair == [victor, victim]).most_common(1)
    return Matchup(victor, victim, move, min(times, battles), total, battles)


def _knockouts(events: list[Event], sides: list[int]) -> Iterator[tuple[int, int, str]]:
    """Victor, victim and move. The victor is the last foe in whose turn the victim lost HP."""
    turn, last_hurt_by = Event(Kind.ACT), {}
    for event in events:
        if event.kind in (Kind.ACT, Kind.ROUND):
            turn = event
        elif event.kind == Kind.HURT and turn.kind == Kind.ACT:
            # The target counts too, for blows that are exchanged in one turn.
            for who, move in ((turn.actor, turn.what), (turn.target, "")):
                if who != NOBODY and sides[who] != sides[event.target]:
                    last_hurt_by[event.target] = (who, event.target, move)
                    break
        elif event.kind == Kind.FAINT and event.target in last_hurt_by:
            yield last_hurt_by.pop(event.target)
