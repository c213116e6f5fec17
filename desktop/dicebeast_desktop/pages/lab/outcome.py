"""Who wins this fight, how long it takes, and who is taken out."""

from collections.abc import Callable
from functools import partial

from dicebeast.battle.build_setup import build_setup
from dicebeast.lab.results import Result
from dicebeast.lab.simulation import simulate
from dicebeast.lab.spreadsheets import Rows, result_rows
from dicebeast.lab.trial import Plan
from dicebeast.lab.workers import Work
from dicebeast_desktop.pages.lab.reports import fight_charts, method
from dicebeast_desktop.pages.lab.study import Report, Study

_ENDLESS = "This fight may never end. Watch a battle to see why, then try other moves or house rules."


class OutcomeStudy(Study[Result]):
    """The Outcome tab: simulates the fight as it is set up."""

    title = "Outcome"
    question = "Is this fight fair?"
    advice = "Press Run. The computer plays both sides thousands of times, by this campaign's rules."

    def task(self, plan: Plan) -> Callable[[Work], Result]:
        system = self.controller.system
        return partial(simulate, system, build_setup(system, self.controller.campaign, self.fight()), plan)

    def report(self, found: Result) -> Report:
        notes = f"{found.trial.setup.name}: {method(found)}."
        warning = _ENDLESS if found.unfinished.share >= 0.25 else ""
        return Report(found.verdict, notes, fight_charts(self.controller, found), warning)

    def rows(self, found: Result) -> Rows:
        return result_rows(found)

    def samples(self, found: Result) -> dict[str, Result]:
        return {found.trial.setup.name: found}
