"""When the computer gives a fight up. It does so only from behind, so a fight that neither can win stays a draw."""

from collections.abc import Callable

from dicebeast.battle.computer.race import Races
from dicebeast.battle.state import ACTIVE, BENCH, State

FIRST_CONCESSION = 8  # the round until which it goes on trying; most hopeless fights are over by then
ENDLESS = 150  # the round from which a fight is taken to have no end, as when healing keeps up with the damage


def is_hopeless(races: Races, state: State, side: int) -> bool:
    """Whether nobody on the side can hurt any foe on the field. False for a side that may yet be caught."""
    forecaster, foes = races.forecaster, state.active(1 - side)
    if _share_left(state, side) >= _share_left(state, 1 - side):
        return False
    if any(forecaster.appraisal.catches(action) for foe in foes for action in forecaster.decisions.options(state, foe)):
        return False
    friends = (each for each in state.fighters if each.side == side and forecaster.roster.able(each))
    each_race = (races.between(state, friend, foe) for friend in friends for foe in foes)
    return not any(race.can_hurt or race.wears_foe_down for race in each_race)


def is_behind(luck: Callable[[], float], state: State, side: int) -> bool:
    """Whether the side has the smaller share of its HP left. Luck breaks a tie."""
    ours, theirs = _share_left(state, side), _share_left(state, 1 - side)
    return ours < theirs or (ours == theirs and luck() < 0.5)


def _share_left(state: State, side: int) -> float:
    own = [each for each in state.fighters if each.side == side and each.place in (ACTIVE, BENCH)]
    return sum(each.hp for each in own) / sum(each.max_hp for each in own)
