"""A quick look at a fight before it begins: who is likely to win, and whether it will be any fun."""

import threading
from dataclasses import dataclass, replace

from dicebeast.battle.setup import Setup
from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.records import Options
from dicebeast.lab.results import Result
from dicebeast.lab.trial import MOST_ROUNDS, Plan, Simulator, Tally, Trial
from dicebeast.lab.workers import Cancelled
from dicebeast.words import listed

_PLAN = Plan(battles=200)
_TURNS = 6_000  # it stops early once its battles have taken about so many
_ROUNDS_A_KNOCKOUT = 15  # any slower is a drag
_WORTH_CHANGING = 0.7  # a rule is advised only if it leaves less than this share of the tedium


@dataclass(frozen=True)
class Estimate:
    result: Result  # of up to 200 battles between greedy players; `result.verdict` is the line to show
    warning: str = ""  # empty if all is well
    advice: str = ""  # names the house rule that would help, if one would
    remedy: Options | None = None  # the house rules with that change, ready to be put in the campaign


def estimate(system: System, setup: Setup, cancel: threading.Event | None = None) -> Estimate:
    """Plays in the calling thread, usually for a few tenths of a second. Raises `Cancelled`."""
    result = _sample(system, setup, cancel)
    warning = _warning(result)
    if not warning:
        return Estimate(result)
    house = setup.content.one(type(system.options("table")))
    unused = {option: value for option, value in system.table_preset.items() if getattr(house, option) != value}
    # One rule is tried at a time before all together, so that the advice changes as little as it can.
    changes = [{option: value} for option, value in unused.items()] + ([unused] if len(unused) > 1 else [])
    best, remedy = result, {}
    for change in changes:
        tried = _sample(system, replace(setup, content=Content([*setup.content, house.changed(**change)])), cancel)
        if _tedium(tried) < _WORTH_CHANGING * _tedium(best):
            best, remedy = tried, change
        if not _warning(best):
            break
    if not remedy:
        return Estimate(result, warning)
    rules = listed(f"“{type(house).model_fields[option].title}” to {_said(value)}" for option, value in remedy.items())
    advice = f"In House Rules, setting {rules} would help: the fight would take about {best.median_rounds} rounds."
    return Estimate(result, warning, advice, house.changed(**remedy))


def _sample(system: System, setup: Setup, cancel: threading.Event | None) -> Result:
    trial = Trial(system.id, setup, _PLAN)
    simulator, tally, turns = Simulator(trial), Tally(), 0
    on_the_field = min(sum(setup.places), len(setup.entrants))
    for number in range(_PLAN.battles):
        if cancel and cancel.is_set():
            raise Cancelled
        battle = simulator.tally(range(number, number + 1))
        tally.add(battle)
        turns += on_the_field * sum(battle.lengths)
        if turns > _TURNS:
            break
    return Result(trial, tally)


def _stuck(result: Result) -> float:
    return (result.unfinished.times + result.tally.stalemates) / result.battles


def _tedium(result: Result) -> float:
    return result.mean_rounds + MOST_ROUNDS * _stuck(result)


def _warning(result: Result) -> str:
    if _stuck(result) == 1:
        return "Nobody can win this fight."
    if _stuck(result) >= 0.25:
        return "This fight often ends with nobody able to win."
    setup = result.trial.setup
    knockouts = max(1, len(setup.entrants) / min(sum(setup.places), len(setup.entrants)))
    if result.median_rounds > _ROUNDS_A_KNOCKOUT * knockouts:
        return f"This fight will drag: it takes about {result.median_rounds} rounds."
    return ""


def _said(value: object) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)
