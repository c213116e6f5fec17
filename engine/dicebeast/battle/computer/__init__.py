"""The computer opponent. It judges by the rules' own odds, and reads no sealed order and no unshown move.

docs/opponent.md describes its three levels.
"""

import random
from collections.abc import Callable, Mapping
from functools import lru_cache

from dicebeast.battle.computer.careful import Deliberation
from dicebeast.battle.computer.forecast import Forecaster
from dicebeast.battle.computer.greedy import Greed
from dicebeast.battle.rules import Rules
from dicebeast.battle.state import FLEE, NOBODY, Action, State, Turn, by_button


def choose(rules: Rules, state: State, turn: Turn, level: str = "greedy", seed: str = "") -> Action:
    return _computer_for(rules, tuple(state.switches.items())).choose(state, turn, level, random.Random(seed).random)


@lru_cache(maxsize=1)
def _computer_for(rules: Rules, switches: tuple[tuple[str, bool], ...]) -> "Computer":
    return Computer(rules, dict(switches))


class Computer:
    """For many choices on one battlefield. What it remembers makes it faster, and never changes a choice."""

    def __init__(self, rules: Rules, switches: Mapping[str, bool]) -> None:
        self._rules = rules
        self._forecaster = Forecaster(rules, switches)
        self._greed = Greed(self._forecaster)

    def choose(self, state: State, turn: Turn, level: str, luck: Callable[[], float]) -> Action:
        greedy = level == "greedy"
        if greedy and turn.actor != NOBODY and not turn.reacting:
            attack = self._greed.hardest_blow(state, state.fighters[turn.actor])
            if attack:
                return attack
        legal, appraisal = self._rules.legal(state, turn), self._rules.appraisal
        actions = [a for a in legal if a.verb != FLEE and not (appraisal.needs_gm(a) or appraisal.catches(a))]
        if len(actions) == 1 or (greedy and turn.reacting):
            return actions[0]
        if level == "random":
            return _at_random(actions, luck)
        if turn.actor == NOBODY:
            if greedy:
                return max(actions, key=lambda send: state.fighters[send.actor].hp)
            return max(actions, key=lambda send: self._deliberation(state, send.actor).prospects())
        # A greedy player who cannot hurt anybody has to think too.
        return self._deliberation(state, turn.actor).best(actions, luck) or _at_random(actions, luck)

    def _deliberation(self, state: State, fighter: int) -> Deliberation:
        return Deliberation(self._forecaster, state, state.fighters[fighter])


def _at_random(actions: list[Action], luck: Callable[[], float]) -> Action:
    """Any button, and then any of its targets, stances and numbers of dice."""
    buttons = by_button(actions)
    button = buttons[int(luck() * len(buttons))]
    return button[int(luck() * len(button))]
