"""The odds on players' buttons: whether they may be told, and working them out in a thread."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from dicebeast.battle.battle import Battle
from dicebeast.battle.secrecy import Secrets
from dicebeast.battle.state import Action
from dicebeast.lab.forecast import Line, forecast_of, odds_by_target


def keeps_odds_secret(battle: Battle, side: int) -> bool:
    """Whether odds shown to this side would rest on something that it may not know."""
    own, foes = battle.controls.secrets[side], battle.controls.secrets[1 - side]
    equipment = foes.hide_abilities and battle.rules.roster.allows_equipment
    return foes.hides_figures or foes.silhouettes or foes.hide_rulings or own.hide_rulings or equipment


def secrets_allowing_odds(battle: Battle, side: int) -> list[Secrets]:
    """The battle's secrets, less those that keep odds from this side."""
    secrets = [each.changed(hide_rulings=False) for each in battle.controls.secrets]
    secrets[1 - side] = secrets[1 - side].changed(
        hp="exact", private_rolls=False, silhouettes=False, hide_abilities=False
    )
    return secrets


class SeatOdds:
    """Keeps the odds of one position. `learned` is called, from another thread, when more are known."""

    def __init__(self, learned: Callable[[], object]) -> None:
        self._learned = learned
        self._worker = ThreadPoolExecutor(1, "odds")
        self._position: object = None
        self._known: dict[Action, Sequence[Line]] = {}
        self._asked: list[Action] = []

    def lines(self, action: Action) -> Sequence[Line]:
        """An action's odds, or nothing until they are known. `work_out` then finds those that were asked for."""
        if action not in self._known:
            self._known[action] = ()
            self._asked.append(action)
        return self._known[action]

    def follow(self, battle: Battle) -> None:
        """Forgets the odds if the position has changed, other than by a sealed order."""
        position = battle.rules, battle.state.without_orders()
        if position != self._position:
            self._position, self._known, self._asked = position, {}, []

    def work_out(self, battle: Battle, names: Sequence[str]) -> None:
        """`names` are the fighters', as the seat that asked knows them."""
        asked, self._asked = self._asked, []
        known, system, setup, state = self._known, battle.system, battle.setup, battle.state.copy()

        def work() -> None:
            rules = system.rules(setup)
            for action in asked:
                if known is not self._known:
                    return
                aims = [(names[odds.target], odds) for odds in odds_by_target(rules, state, action)]
                known[action] = forecast_of(system, rules, state, action, aims).lines
                time.sleep(0.001)  # lets the window draw
            self._learned()

        if asked:
            self._worker.submit(work)

    def close(self) -> None:
        self._known = {}
        self._worker.shutdown(wait=False, cancel_futures=True)
