"""The odds of the buttons on show, worked out beside the window and kept until the position changes."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QObject, Signal

from dicebeast.battle.battle import Battle
from dicebeast.battle.state import Action
from dicebeast.lab.chances import Odds
from dicebeast.lab.forecast import Forecast, forecast_of, odds_by_target
from dicebeast.lab.workers import Work
from dicebeast_desktop.widgets.background import TaskRunner

TargetOdds = list[tuple[str, Odds]]


class ButtonOdds(QObject):
    """Works out the odds of actions in a thread, and gives each button its Forecast once they are known."""

    learned = Signal(bool)  # more are known; True once all are

    def __init__(self, battle: Battle, parent: QObject) -> None:
        super().__init__(parent)
        self._battle = battle
        self._state = battle.state  # that the odds are of: a result may arrive after the battle has moved on
        self._known: dict[Action, TargetOdds] = {}
        self.background = TaskRunner(self)
        self.background.progressed.connect(lambda: self.learned.emit(False))

    def forget(self) -> None:
        # A new dictionary, so that a thread still busy with the old position writes where nobody reads.
        self._known, self._state = {}, self._battle.state
        self.background.cancel()

    def want(self, actions: Iterable[Action]) -> None:
        known, system, setup, state = self._known, self._battle.system, self._battle.setup, self._state.copy()
        missing = [action for action in dict.fromkeys(actions) if action not in known]

        def work_out(work: Work) -> None:
            rules = system.rules(setup)
            for action in missing:
                aims = []
                for odds in odds_by_target(rules, state, action):
                    aims.append((setup.entrants[odds.target].name, odds))
                    # The short wait also lets the window draw.
                    if work.cancel.wait(0.001):
                        return
                known[action] = aims

        if missing:
            self.background.start(work_out, lambda _: self.learned.emit(True))
        else:
            self.background.cancel()
        self.learned.emit(not missing)

    def forecast(self, actions: Sequence[Action]) -> Forecast | None:
        """The odds for one button, whose actions differ only in their target. None until they are known."""
        if any(action not in self._known for action in actions):
            return None
        aims = [aim for action in actions for aim in self._known[action]]
        battle = self._battle
        return forecast_of(battle.system, battle.rules, self._state, actions[0], aims) if aims else Forecast()
