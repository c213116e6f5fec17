"""The exact odds of one action in the present position, in the terms that a button shows."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import lcm
from typing import NamedTuple

from dicebeast.battle.appraisal import Appraisal
from dicebeast.battle.dice import ScriptedDice
from dicebeast.battle.odds import odds_of
from dicebeast.battle.play import Play
from dicebeast.battle.round import Round
from dicebeast.battle.rules import Rules
from dicebeast.battle.state import ACTIVE, BENCH, CAUGHT, FLEE, NOBODY, SEND, Action, State
from dicebeast.battle.status import Modifier, SkipsTurn
from dicebeast.dice.exact import TooManyPaths, TooManyWays

Distribution = dict[int, Fraction]  # in rising order, and summing to 1
SAMPLES = 10_000  # any chance is then right to within one point, 19 times in 20
_MOST_PAIRS = 100_000


@dataclass(frozen=True)
class Odds:
    """What one action does to one fighter, by itself: no poison at the round's end, and no reaction."""

    target: int
    hit: Fraction  # the attack hits, the ball holds or the item works; a turn lost to a condition is no hit
    hp_lost: Distribution  # never more than the target has
    hp_gained: Distribution
    knockout: Fraction
    # As the user's dice and energy run down, but with the same buffs and conditions. None if too long to work out.
    knockout_in_three: Fraction | None
    capture: Fraction | None  # None unless it is a ball
    spent: dict[str, Distribution]  # by the label of each meter that the user may lose from: "Energy", "Normal dice"
    effectiveness: str  # "Super effective", "Resisted", "Immune" or nothing
    samples: int = 0  # how many tries these are the shares of, if there were too many paths to be exact

    @property
    def damage_range(self) -> tuple[int, int] | None:
        """The least and the most HP that a wound takes. None if it cannot wound."""
        wounds = [hp for hp in self.hp_lost if hp]
        return (wounds[0], wounds[-1]) if wounds else None

    @property
    def mean_damage(self) -> Fraction:
        return sum((hp * chance for hp, chance in self.hp_lost.items()), Fraction(0))


class _Result(NamedTuple):
    hit: bool
    lost: int  # below 0 if it was healed
    caught: bool
    meters: tuple[int, ...]  # the user's, afterwards
    standing: bool  # the user has HP left


def action_odds(rules: Rules, state: State, action: Action, target: int | None = None) -> Odds | None:
    """The odds for the action's own target, or for another of those in `rules.reach(state, action)`.

    A move that reaches several is worked out as if it struck that one alone. Gives None for fleeing and sending in, and
    for a handful of dice too large to count. It reads no sealed order and changes nothing.
    """
    if action.verb in (SEND, FLEE):
        return None
    if target is None:
        target = action.actor if action.target == NOBODY else action.target
    with suppress(TooManyWays):
        return odds_against(rules, state, action, target)
    return None


def odds_against(rules: Rules, state: State, action: Action, target: int, repeated: bool = True) -> Odds:
    """As `action_odds`, but raises TooManyWays, which says why there are none."""
    seen = _alone(rules.appraisal, state, action, target)
    hp, meters = seen.fighters[target].hp, seen.fighters[action.actor].meters
    try:
        results, samples = _results(rules.round, seen, action, target), 0
    except TooManyPaths:
        results, samples = _results(rules.round, seen, action, target, SAMPLES), SAMPLES
    hp_lost = _merged((max(0, result.lost), chance) for result, chance in results.items())
    spent = {
        rules.meters(action.actor)[key].label: _merged((had - r.meters[index], p) for r, p in results.items())
        for index, (key, had) in enumerate(meters.items())
        if any(result.meters[index] < had for result in results)
    }
    factor = rules.appraisal.type_factor(seen, action, seen.fighters[target])
    return Odds(
        target=target,
        hit=_chance(results, lambda result: result.hit),
        hp_lost=hp_lost,
        hp_gained=_merged((max(0, -result.lost), chance) for result, chance in results.items()),
        knockout=_chance(results, lambda result: result.lost == hp > 0),
        knockout_in_three=_in_three(rules.round, seen, action, target, results) if repeated and not samples else None,
        capture=_chance(results, lambda result: result.caught) if rules.appraisal.catches(action) else None,
        spent=spent,
        effectiveness="Super effective" if factor > 1 else "" if factor == 1 else "Resisted" if factor else "Immune",
        samples=samples,
    )


def threat_odds(rules: Rules, state: State, reaction: Action) -> Odds | None:
    """What the attack that has been declared would do to the one who answers it so. None if there is no such attack."""
    attack = rules.appraisal.threat(state)
    if attack is None:
        return None
    play = Play(state.copy(), ScriptedDice(), alone=True)
    rules.round.take_turn(play, reaction)
    with suppress(TooManyWays):
        return odds_against(rules, play.state, attack, reaction.actor, repeated=False)
    return None


def _alone(appraisal: Appraisal, state: State, action: Action, target: int) -> State:
    """A copy with no sealed orders, and without the others whom the action would reach."""
    seen = state.copy()
    seen.orders.clear()
    seen.queue.clear()
    reached = appraisal.reach(seen, action)
    for other in reached if target in reached else ():
        if other not in (target, action.actor) and seen.fighters[other].place == ACTIVE:
            seen.fighters[other].place = BENCH
    return seen


def _results(round: Round, state: State, action: Action, target: int, samples: int = 0) -> dict[_Result, Fraction]:
    hp = state.fighters[target].hp

    def measure(play: Play) -> _Result:
        user, struck = play.state.fighters[action.actor], play.state.fighters[target]
        # What other effects did to the target, such as a berry's healing, is not the move's doing.
        lost = hp - struck.hp - (play.aside.get(target, 0) if struck is not user else 0)
        return _Result(play.landed, lost, struck.place == CAUGHT, tuple(user.meters.values()), user.hp > 0)

    return odds_of(round, state, action, measure, samples, hp_only=True)


def _chance(results: dict[_Result, Fraction], counts: Callable[[_Result], bool]) -> Fraction:
    return sum((chance for result, chance in results.items() if counts(result)), Fraction(0))


def _merged(chances: Iterable[tuple[int, Fraction]]) -> Distribution:
    merged: Distribution = {}
    for value, chance in chances:
        merged[value] = merged[value] + chance if value in merged else chance
    return dict(sorted(merged.items()))


def _in_three(
    round: Round, state: State, action: Action, target: int, first: dict[_Result, Fraction]
) -> Fraction | None:
    """The chance of a knockout within three uses, given the results of the first."""
    if not any(result.lost > 0 for result in first):
        return Fraction(0)
    hp, user = state.fighters[target].hp, state.fighters[action.actor]
    later = state.copy()
    for fighter in later.fighters:
        for ruling in (Modifier, SkipsTurn):  # these count once
            fighter.statuses.pop(ruling, None)
    alike = later == state
    rested = tuple(user.meters.values())

    @cache
    def again(meters: tuple[int, ...]) -> dict[_Result, Fraction]:
        if meters == rested and alike:
            return first
        later.fighters[action.actor].meters = dict(zip(user.meters, meters, strict=True))
        return _results(round, later, action, target)

    # Ways to have come so far, by the user's meters and then by HP lost. Whole numbers add faster than fractions.
    so_far, out_of, knockout = {rested: Counter({0: 1})}, 1, Fraction(0)
    for use in range(3):
        try:
            uses = {meters: again(meters) if use else first for meters in so_far}
        except TooManyWays:
            return None
        if sum(len(uses[meters]) * len(so_far[meters]) for meters in so_far) > _MOST_PAIRS:
            return None
        scale = lcm(*(chance.denominator for results in uses.values() for chance in results.values()))
        before, so_far, out_of, ended = so_far, {}, out_of * scale, 0
        for meters, results in uses.items():
            for result, chance in results.items():
                ways = chance.numerator * (scale // chance.denominator)
                for lost, count in before[meters].items():
                    if lost + result.lost >= hp:
                        ended += count * ways
                    elif result.standing and use < 2:
                        if result.meters not in so_far:
                            so_far[result.meters] = Counter()
                        so_far[result.meters][lost + result.lost] += count * ways
        knockout += Fraction(ended, out_of)
    return knockout
