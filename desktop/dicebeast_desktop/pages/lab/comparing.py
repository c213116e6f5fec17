"""One fight under two sets of house rules."""

from collections.abc import Callable

from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter
from dicebeast.content.records import Options
from dicebeast.content.shapes import title
from dicebeast.errors import DicebeastError
from dicebeast.lab.results import Result
from dicebeast.lab.spreadsheets import Rows, comparison_rows
from dicebeast.lab.studies import compare_rules
from dicebeast.lab.trial import Plan
from dicebeast.lab.workers import Work
from dicebeast.words import counted, listed
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.lab.charts import LengthChart
from dicebeast_desktop.pages.lab.reports import endings, method, panel, side_by_side, wins_instead
from dicebeast_desktop.pages.lab.rule_choice import RuleChoice, rule_text
from dicebeast_desktop.pages.lab.study import Report, Study
from dicebeast_desktop.widgets import label

Comparison = dict[str, Result]
_MAY_BE_LUCK = "The win rates are so close that any difference may be luck."
_ONE_SWITCHED = "Otherwise this campaign's rules"
_MOST_LETTERS = 240  # of the rules that differ; any more would squeeze the charts
_ADOPTED = "These are now the campaign's house rules. Undo takes it back."


class RulesStudy(Study[Comparison]):
    """The House rules tab: simulates the fight under two sets of rules, and compares the results."""

    title = "House rules"
    question = "What would other house rules change?"
    advice = "Choose two sets above, or press Change… to try your own values. Then press Compare."
    verb = "Compare"
    amounts = (100, 1_000, 10_000, 100_000)
    unit = "battles each"

    def __init__(self, controller: CampaignController, fight: Callable[[], Encounter]) -> None:
        super().__init__(controller, fight)
        self._choices = RuleChoice(controller, "First"), RuleChoice(controller, "Second")
        self._choices[1].choose_another()
        for choice in self._choices:
            choice.changed.connect(self.outdate)
            choice.adopted.connect(lambda: self.say(_ADOPTED, "good"))
        self.above.addLayout(side_by_side(*self._choices))
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        for choice in self._choices:
            choice.refresh()

    def compare_with(self, before: Options) -> None:
        """Runs at once, with those rules first and the campaign's second."""
        self._choices[0].choose("The rules before", before)
        self._choices[1].choose_the_campaigns()
        self.run()

    def task(self, plan: Plan) -> Callable[[Work], Comparison]:
        system, content, fight = self.controller.system, Content(self.controller.campaign), self.fight()
        rules, titles = [c.options() for c in self._choices], [c.title() for c in self._choices]
        if rules[0] == rules[1]:
            raise DicebeastError("These two sets are the same. Press Change… to try another value.")
        if titles[0] == titles[1]:
            titles = [f"{titles[0]}, on the left", f"{titles[1]}, on the right"]
        return lambda work: dict(zip(titles, compare_rules(system, content, fight, rules, plan, work), strict=True))

    def report(self, found: Comparison) -> Report:
        first, second = found.values()
        panels = []
        for (name, result), other in zip(found.items(), (second, first), strict=True):
            differences = _differences(result, other)
            rules = label(_ONE_SWITCHED if differences == name else differences, "muted", wrap=True)
            rounds = label(f"How many rounds: {result.mean_rounds:.1f} on average", "muted")
            panels.append(panel(name, "", rules, endings(result), rounds, LengthChart(result, other)))
        verdict = f"With “{list(found)[1]}”, {wins_instead(first, second)}.\n{_length_instead(first, second)}"
        notes = f"{first.trial.setup.name}: {method(first)}, under each set. To play by a set, press Adopt above it."
        warning = "" if first.home_wins.differs_from(second.home_wins) else _MAY_BE_LUCK
        return Report(verdict, notes, side_by_side(*panels), warning)

    def rows(self, found: Comparison) -> Rows:
        return comparison_rows(found)

    def samples(self, found: Comparison) -> dict[str, Result]:
        return found


def _differences(result: Result, other: Result) -> str:
    ours, theirs = (each.trial.setup.content.all(Options)[0] for each in (result, other))
    own = {name: value for name, value in ours if value != getattr(theirs, name)}
    texts = [rule_text(type(ours), name, value) for name, value in own.items()]
    if len(" · ".join(texts)) > _MOST_LETTERS:
        return f"They differ in {listed(title(type(ours), name) for name in own)}."
    return " · ".join(texts)


def _length_instead(first: Result, second: Result) -> str:
    if first.median_rounds == second.median_rounds:
        return "It takes about as long."
    return f"It takes {counted(second.median_rounds, 'round')}, not {first.median_rounds}."
