"""The odds of the buttons on show, worked out beside the window and kept until the position changes."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QObject, Signal

from dicebeast.battle.battle import Battle
from dicebeast.battle.state import Action
from dicebeast.content.records import Move
from dicebeast.lab.chances import Odds, action_odds, threat_odds
from dicebeast.lab.workers import Work
from dicebeast_desktop.pages.battle.forecast import ActionKind, Forecast, forecast, threat_forecast
from dicebeast_desktop.widgets.background import TaskRunner

TargetOdds = list[tuple[str, Odds]]


class ButtonOdds(QObject):
    """Works out the odds of actions in a thread, and gives each button its Forecast once they are known."""

    learned = Signal(bool)  # more are known; True once all are

    def __init__(self, battle: Battle, parent: QObject) -> None:
        super().__init__(parent)
        self._battle = battle
        self._known: dict[Action, TargetOdds] = {}
        self.background = TaskRunner(self)
        self.background.progressed.connect(lambda: self.learned.emit(False))

    def forget(self) -> None:
        # A new dictionary, so that a thread still busy with the old position writes where nobody reads.
        self._known = {}
        self.background.cancel()

    def want(self, actions: Iterable[Action]) -> None:
        known, system, setup, state = self._known, self._battle.system, self._battle.setup, self._battle.state.copy()
        missing = [action for action in dict.fromkeys(actions) if action not in known]

        def work_out(work: Work) -> None:
            rules = system.rules(setup)
            for action in missing:
                reached, side = rules.reach(state, action), state.fighters[action.actor].side
                foes = [fighter for fighter in reached if state.fighters[fighter].side != side]
                aims = []
                for target in foes or reached or [action.actor]:
                    # The short wait also lets the window draw.
                    if work.cancel.wait(0.001):
                        return
                    if odds := threat_odds(rules, state, action) or action_odds(rules, state, action, target):
                        aims.append((setup.entrants[target].name, odds))
                known[action] = aims

        if missing:
            self.background.start(work_out, lambda _: self.learned.emit(True))
        else:
            self.background.cancel()
        self.learned.emit(not missing)

    def forecast(self, actions: Sequence[Action]) -> Forecast | None:
        """For one button, whose actions differ only in their target. None until it is known."""
        if any(action not in self._known for action in actions):
            return None
        aims = [aim for action in actions for aim in self._known[action]]
        if not aims:
            return Forecast()
        battle, action = self._battle, actions[0]
        fighters, hp = battle.state.fighters, battle.system.rules.health
        if battle.rules.appraisal.threat(battle.state):
            return threat_forecast(*aims[0], hp)
        foes = [(name, odds) for name, odds in aims if fighters[odds.target].side != fighters[action.actor].side]
        return forecast(foes or aims, ActionKind(action.actor, self._attacks(action), action.amount > 0), hp)

    def _attacks(self, action: Action) -> bool:
        setup = self._battle.setup
        move = setup.content.find(Move, action.what)
        if move is None:
            return action.amount > 0
        return self._battle.system.builder.move_view(setup.content, setup.creature(action.actor), move).attacks
