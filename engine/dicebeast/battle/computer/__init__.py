"""The computer opponent. It judges by the rules' own odds, and reads no sealed order and no unshown move.

docs/opponent.md describes its three levels.
"""

import random
from collections.abc import Callable, Mapping
from functools import lru_cache

from dicebeast.battle.computer.careful import CarefulPlayer
from dicebeast.battle.computer.forecast import Forecaster
from dicebeast.battle.computer.greedy import GreedyPlayer
from dicebeast.battle.rules import Rules
from dicebeast.battle.state import FLEE, NOBODY, Action, State, Turn, by_button


def choose(rules: Rules, state: State, turn: Turn, level: str = "greedy", seed: str = "") -> Action:
    """The computer's answer to a turn, at the level "random", "greedy" or "careful"."""
    return _computer_for(rules, tuple(state.switches.items())).choose(state, turn, level, random.Random(seed).random)


@lru_cache(maxsize=1)
def _computer_for(rules: Rules, switches: tuple[tuple[str, bool], ...]) -> "Computer":
    return Computer(rules, dict(switches))


class Computer:
    """Makes many choices on one battlefield. What it remembers makes it faster, and never changes a choice."""

    def __init__(self, rules: Rules, switches: Mapping[str, bool]) -> None:
        self._rules = rules
        self._forecaster = Forecaster(rules, switches)
        self._greedy = GreedyPlayer(self._forecaster)

    def choose(self, state: State, turn: Turn, level: str, luck: Callable[[], float]) -> Action:
        """One of the turn's legal actions. Whatever is left to chance comes from `luck`."""
        if level == "greedy":
            if turn.reacting:
                return self._rules.offered(state, turn)[0]
            if turn.actor != NOBODY and (attack := self._greedy.hardest_blow(state, state.fighters[turn.actor])):
                return attack
        return self._weigh_all(state, turn, level, luck)

    def _weigh_all(self, state: State, turn: Turn, level: str, luck: Callable[[], float]) -> Action:
        legal, appraisal = self._rules.legal(state, turn), self._rules.appraisal
        actions = [a for a in legal if a.verb != FLEE and not (appraisal.needs_gm(a) or appraisal.catches(a))]
        if len(actions) == 1:
            return actions[0]
        if level == "random":
            return _at_random(actions, luck)
        if turn.actor == NOBODY:
            if level == "greedy":
                return max(actions, key=lambda send: state.fighters[send.actor].hp)
            return max(actions, key=lambda send: self._careful(state, send.actor).prospects())
        # A greedy player who cannot hurt anybody has to think too.
        return self._careful(state, turn.actor).best(actions, luck) or _at_random(actions, luck)

    def _careful(self, state: State, fighter: int) -> CarefulPlayer:
        return CarefulPlayer(self._forecaster, state, state.fighters[fighter])


def _at_random(actions: list[Action], luck: Callable[[], float]) -> Action:
    """Any button, and then any of its targets, stances and numbers of dice."""
    buttons = by_button(actions)
    button = buttons[int(luck() * len(buttons))]
    return button[int(luck() * len(button))]
