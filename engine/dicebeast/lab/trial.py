"""Numbered battles, played by the computer. Each has luck of its own, so it goes the same way wherever it is played."""

import random
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from dicebeast.battle.computer import Computer
from dicebeast.battle.play import Play
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import NOBODY, PROCEED, Action, State
from dicebeast.battle.step import opening_step
from dicebeast.content.encounter import Player
from dicebeast.dice.sources import StreamDice
from dicebeast.systems import load_system

MOST_ROUNDS = 200
# A battle's ending is the side that won it, or one of these.
DRAW, UNFINISHED = NOBODY, -2


@dataclass(frozen=True)
class Plan:
    """How many battles, and how each side plays. A person is played by the careful computer."""

    battles: int = 1000
    seed: str = "1"
    levels: tuple[Player, Player] = ("greedy", "greedy")


@dataclass(frozen=True)
class Trial:
    """All that a worker needs to play any battle of a simulation."""

    system: str
    setup: Setup
    plan: Plan


@dataclass
class Tally:
    """Counts alone, so that it takes the same room for any number of battles, added in any order."""

    endings: Counter[int] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    faints: Counter[int] = field(default_factory=Counter)
    first: dict[int, int] = field(default_factory=dict)  # the lowest-numbered battle with each ending
    stalemates: int = 0  # draws in which nobody could hurt anybody

    def add(self, other: "Tally") -> None:
        self.endings.update(other.endings)
        self.lengths.update(other.lengths)
        self.faints.update(other.faints)
        self.stalemates += other.stalemates
        for ending, number in other.first.items():
            self.first[ending] = min(number, self.first.get(ending, number))


class Simulator:
    """Plays the battles of one trial in this process."""

    def __init__(self, trial: Trial) -> None:
        self.rules = load_system(trial.system).rules(trial.setup)
        self.opening = opening_step(self.rules)
        self._computer = Computer(self.rules, self.opening.state.switches)
        self._seed = trial.plan.seed
        self._levels = [trial.plan.levels[team.side] for team in trial.setup.teams]
        self._starters = [fighter.id for fighter in self.opening.state.fighters if self.rules.able(fighter)]

    def luck(self, number: int) -> Callable[[], float]:
        """The stream of numbers from which one battle takes its dice and the computer's random choices."""
        return random.Random(f"{self._seed}/{number}").random

    def next_action(self, state: State, luck: Callable[[], float]) -> Action:
        turn = self.rules.turn(state)
        return self._computer.choose(state, turn, self._levels[turn.team], luck) if turn else PROCEED

    def play(self, number: int) -> State:
        """Plays one battle, with no text and no copies of the state, and returns how it ended."""
        luck, rules, choose, levels = self.luck(number), self.rules, self._computer.choose, self._levels
        state = self.opening.state.copy()
        play, next_turn, apply = Play(state, StreamDice(luck)), rules.turn, rules.apply
        while not state.outcome and state.round <= MOST_ROUNDS:
            turn = next_turn(state)
            apply(play, choose(state, turn, levels[turn.team], luck) if turn else PROCEED)
        return state

    def tally(self, numbers: range) -> Tally:
        tally, able = Tally(), self.rules.roster.able
        for number in numbers:
            state = self.play(number)
            ending = state.outcome.winner if state.outcome else UNFINISHED
            tally.endings[ending] += 1
            tally.stalemates += bool(state.outcome and state.outcome.how == "stalemate")
            tally.first.setdefault(ending, number)
            tally.lengths[min(state.round, MOST_ROUNDS)] += 1
            for fighter in self._starters:
                if not able(state.fighters[fighter]):
                    tally.faints[fighter] += 1
        return tally


class BatchPlayer:
    """Plays batches, and says how many seconds each took. A trial comes with the first of its batches only."""

    _simulator: Simulator

    def play(self, trial: Trial | None, numbers: range) -> tuple[Tally, float]:
        if trial:
            self._simulator = Simulator(trial)
        started = time.perf_counter()
        return self._simulator.tally(numbers), time.perf_counter() - started
