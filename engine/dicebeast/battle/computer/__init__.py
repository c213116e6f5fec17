"""The computer opponent. It judges by the rules' own odds, and reads no sealed order and no unshown move.

docs/opponent.md describes its three levels.
"""

import random
from collections.abc import Callable, Mapping
from functools import lru_cache, partial

from dicebeast.battle.computer.careful import CarefulPlayer
from dicebeast.battle.computer.conceding import ENDLESS, FIRST_CONCESSION, is_behind, is_hopeless
from dicebeast.battle.computer.forecast import Forecaster
from dicebeast.battle.computer.greedy import GREEDY_SAMPLES, GreedyPlayer
from dicebeast.battle.computer.race import Races
from dicebeast.battle.computer.tryouts import MEMORY
from dicebeast.battle.rules import Rules
from dicebeast.battle.state import CONCEDE, FLEE, NOBODY, Action, State, Turn, by_button


def choose(
    rules: Rules, state: State, turn: Turn, level: str = "greedy", seed: str = "", may_concede: bool = False
) -> Action:
    """The computer's answer to a turn, at the level "random", "greedy" or "careful"."""
    computer = _computer_for(rules, tuple(state.switches.items()))
    return computer.choose(state, turn, level, random.Random(seed).random, may_concede)


@lru_cache(maxsize=1)
def _computer_for(rules: Rules, switches: tuple[tuple[str, bool], ...]) -> "Computer":
    return Computer(rules, dict(switches))


class Computer:
    """Makes many choices on one battlefield. What it remembers makes it faster, and never changes a choice."""

    def __init__(self, rules: Rules, switches: Mapping[str, bool]) -> None:
        self._rules = rules
        self._may_pick = lru_cache(MEMORY)(self._is_for_computers)
        self._buttons = lru_cache(MEMORY)(lambda *legal: by_button(filter(self._may_pick, legal)))
        self._races = self._greedy_races = Races(Forecaster(rules, switches))
        if rules.appraisal.elaborate:  # otherwise nothing is sampled, and the two levels can share what they remember
            self._greedy_races = Races(Forecaster(rules, switches, GREEDY_SAMPLES))
        self._greedy = GreedyPlayer(self._greedy_races.forecaster)

    def choose(
        self, state: State, turn: Turn, level: str, luck: Callable[[], float], may_concede: bool = False
    ) -> Action:
        """One of the turn's legal actions, or a concession. Whatever is left to chance comes from `luck`."""
        endless = state.round >= ENDLESS and may_concede
        if endless and (concession := _concession(state, turn, partial(is_behind, luck))):
            return concession
        if level == "greedy":
            if turn.reacting:
                return self._rules.offered(state, turn)[0]
            if turn.actor != NOBODY and (attack := self._greedy.hardest_blow(state, state.fighters[turn.actor])):
                return attack
        elif level == "random":
            buttons = self._buttons(*self._rules.legal(state, turn))
            return buttons[0][0] if len(buttons) == len(buttons[0]) == 1 else _at_random(buttons, luck)
        return self._weigh_all(state, turn, level, luck, may_concede)

    def _weigh_all(self, state: State, turn: Turn, level: str, luck: Callable[[], float], may_concede: bool) -> Action:
        actions = list(filter(self._may_pick, self._rules.legal(state, turn)))
        may_give_up = may_concede and state.round >= FIRST_CONCESSION and turn.actor != NOBODY
        if len(actions) == 1 and not may_give_up:
            return actions[0]
        races = self._greedy_races if level == "greedy" else self._races
        if turn.actor == NOBODY:
            if level == "greedy":
                return max(actions, key=lambda send: state.fighters[send.actor].hp)
            return max(actions, key=lambda send: CarefulPlayer(races, state, state.fighters[send.actor]).prospects())
        # A greedy player who cannot hurt anybody has to think too.
        best = CarefulPlayer(races, state, state.fighters[turn.actor]).best(actions, luck)
        if not best and may_give_up:
            best = _concession(state, turn, partial(is_hopeless, races))
        return best or _at_random(by_button(_active(races.forecaster, state, actions)), luck)

    def _is_for_computers(self, action: Action) -> bool:
        appraisal = self._rules.appraisal
        return action.verb != FLEE and not (appraisal.needs_gm(action) or appraisal.catches(action))


def _active(forecaster: Forecaster, state: State, actions: list[Action]) -> list[Action]:
    """The actions that do more than guard and would not fail, if there are any."""
    appraisal = forecaster.appraisal
    active = [action for action in actions if not appraisal.only_guards(action)] or actions
    return [a for a in active if not (appraisal.elaborate and forecaster.does_nothing(state, a))] or active


def _concession(state: State, turn: Turn, is_lost: Callable[[State, int], bool]) -> Action | None:
    """The action of conceding. Like fleeing, it is taken on a creature's own turn."""
    own_turn = turn.actor != NOBODY and not turn.reacting
    return Action(CONCEDE, turn.actor) if own_turn and is_lost(state, state.fighters[turn.actor].side) else None


def _at_random(buttons: list[list[Action]], luck: Callable[[], float]) -> Action:
    """Picks any button, and then any of that button's targets, stances and numbers of dice."""
    button = buttons[int(luck() * len(buttons))]
    return button[int(luck() * len(button))]
