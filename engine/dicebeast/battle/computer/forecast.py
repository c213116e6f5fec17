"""What an action is likely to do, found by trying it out between two fighters alone, and then remembered."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from dicebeast.battle.dice import Dice, ScriptedDice
from dicebeast.battle.odds import TooManyWays, TypicalRolls
from dicebeast.battle.play import Play
from dicebeast.battle.rules import Rules
from dicebeast.battle.state import ACTIVE, BENCH, Action, Area, Detail, Fighter, State
from dicebeast.battle.status import Status

MEMORY = 2048  # answers of each kind; a bound, so that a long simulation takes no more room than a short one
MOST_REACHED = 4  # a move on a crowd is judged by its first few
_TURNS_LEFT = 2  # of any condition, so that none ends within the forecast
_BEST_ATTACKS = 2  # that are kept for each pair of fighters
_USUAL_TARGETS, _FEW_TARGETS, _MANY_MOVES = 4, 2, 12  # one with many moves weighs fewer targets
_TOO_RARE = 0.07  # a side effect less likely than this is not worth the time to weigh


class Posture(NamedTuple):
    """All about a fighter that bears on an attack, but its HP and meters."""

    id: int
    conditions: tuple[str, ...] = ()
    buffs: tuple[tuple[str, int], ...] = ()
    guard: tuple[Status, ...] = ()  # a stance, a dodge, a rescue
    changes: tuple[Status, ...] = ()  # another form, a lost item
    details: tuple[tuple[str, Detail], ...] = ()
    areas: tuple[tuple[int, str, int], ...] = ()  # the conditions of its side and the field, with their layers


class Health(NamedTuple):
    """What a fighter has left, and where it is."""

    hp: int
    meters: tuple[int, ...]
    place: str = ACTIVE


class Forecast(NamedTuple):
    """What one action is likely to do to its target and its user."""

    losses: tuple[tuple[int, float], ...] = ()  # the target's, with their chances; below 0 for healing
    damage: float = 0  # their mean
    own_loss: float = 0  # the user's, on average
    fatal: bool = False  # to the user
    spent: tuple[float, ...] = ()  # from each of the user's meters, on average
    aftereffects: tuple[tuple[Posture, Posture, float], ...] = ()  # the user and the target, if either may change
    refills: bool = False  # the target's meters
    switches: bool = False  # the target takes the user's place

    def against(self, hp: int) -> tuple[float, float]:
        """The mean loss of a target with so many HP left, and the chance of a knockout."""
        damage = knockout = 0.0
        for lost, chance in self.losses:
            if lost >= hp:
                lost = hp
                knockout += chance
            damage += lost * chance
        return damage, knockout


class Forecaster:
    """Makes and remembers forecasts.

    Every answer follows from its arguments alone, so a battle goes the same way whatever was asked before it.
    """

    def __init__(self, rules: Rules, switches: Mapping[str, bool]) -> None:
        self.roster, self.decisions, self.appraisal = rules.roster, rules.decisions, rules.appraisal
        self._take_turn = rules.round.take_turn
        self._opening = rules.opening()
        self._opening.switches.update(switches)
        meters = [rules.meters(fighter.id).values() for fighter in self._opening.fighters]
        self.unhurt = [Health(rules.max_hp(n), tuple(meter.maximum for meter in own)) for n, own in enumerate(meters)]
        self.pips = [tuple(meter.pips for meter in own) for own in meters]
        self._plain = [Posture(fighter.id) for fighter in self._opening.fighters]
        self.forecast = lru_cache(MEMORY)(self._forecast)
        self.attacks = lru_cache(MEMORY)(self._attacks)
        self.rate = lru_cache(MEMORY)(self._rate)
        self.condition_damage = lru_cache(MEMORY)(self._condition_damage)

    def posture(self, state: State, fighter: Fighter, guarded: bool = True) -> Posture:
        guard = self.appraisal.guards(fighter) if guarded and fighter.statuses else ()
        changes = self.roster.changes(fighter) if fighter.statuses else ()
        if not (fighter.conditions or fighter.buffs or changes or state.areas):
            return Posture(fighter.id, guard=guard) if guard else self._plain[fighter.id]
        conditions, buffs = tuple(sorted(fighter.conditions)), tuple(sorted(fighter.buffs.items()))
        details = tuple(sorted(fighter.details.items())) if fighter.details else ()
        return Posture(fighter.id, conditions, buffs, guard, changes, details, self._areas_over(state, fighter))

    def _areas_over(self, state: State, fighter: Fighter) -> tuple[tuple[int, str, int], ...]:
        if not state.areas:
            return ()
        kinds, areas = self.roster.conditions, [area for area in state.areas.values() if area.side != 1 - fighter.side]
        found = (
            (a.side, key, _TURNS_LEFT if kinds[key].timed else n) for a in areas for key, n in a.conditions.items()
        )
        return tuple(sorted(found))

    def pools(self, fighter: Fighter) -> tuple[int, ...]:
        """Its meters, with each bar full: dice limit how hard it can strike, but a bar only how often."""
        meters = zip(fighter.meters.values(), self.unhurt[fighter.id].meters, self.pips[fighter.id], strict=True)
        return tuple([left if pips else most for left, most, pips in meters])

    def blow(self, action: Action, user: Posture, target: Posture) -> Forecast:
        """The forecast of an attack between unhurt fighters."""
        return self.forecast(action._replace(target=target.id), user, target, self.unhurt[user.id], None)

    def _fighter(self, posture: Posture, health: Health | None) -> Fighter:
        fighter = self._opening.fighters[posture.id].copy()
        fighter.hp, meters, fighter.place = health or self.unhurt[posture.id]
        fighter.meters = dict(zip(fighter.meters, meters, strict=True))
        fighter.conditions = dict.fromkeys(posture.conditions, _TURNS_LEFT)
        fighter.buffs = dict(posture.buffs)
        fighter.details = dict(posture.details)
        fighter.statuses.clear()
        for status in posture.guard + posture.changes:
            fighter.statuses.add(status)
        return fighter

    def _alone(self, *fighters: Fighter, areas: tuple[tuple[int, str, int], ...] = ()) -> State:
        """A position with copies of these fighters. The rest stay on the bench, where no action touches them.

        The bags are shared too: an action that is tried out takes from them, but never looks in.
        """
        opening = self._opening
        state = State(opening.fighters.copy(), opening.bags, opening.places, opening.switches)
        for fighter in fighters:
            state.fighters[fighter.id] = fighter.copy()
        for side, key, value in areas:
            state.areas.setdefault(side, Area(side)).conditions[key] = value
        return state

    def _forecast(
        self, action: Action, user: Posture, target: Posture, health: Health, target_health: Health | None
    ) -> Forecast:
        acting = self._fighter(user, health)
        struck = acting if target.id == user.id else self._fighter(target, target_health)

        def run(dice: Dice) -> State:
            play = Play(self._alone(acting, struck, areas=user.areas + target.areas), dice, alone=True)
            self._take_turn(play, action)
            return play.state

        losses: defaultdict[int, float] = defaultdict(float)
        aftereffects: defaultdict[tuple[Posture, Posture], float] = defaultdict(float)
        own_loss, spent, survives, refills, switches = 0.0, dict.fromkeys(acting.meters, 0.0), False, False, False
        try:
            for state, ways, out_of in TypicalRolls().every_way(run):
                chance, me, it = ways / out_of, state.fighters[user.id], state.fighters[target.id]
                losses[struck.hp - it.hp] += chance
                own_loss += (acting.hp - me.hp) * chance
                for key, left in me.meters.items():
                    spent[key] += max(0, acting.meters[key] - left) * chance
                    refills |= it.meters[key] > struck.meters[key]
                survives |= me.hp > 0
                switches |= me.place == BENCH
                if _changed(acting, me) or _changed(struck, it) or state.areas or user.areas or target.areas:
                    aftereffects[self.posture(state, me), self.posture(state, it)] += chance
        except TooManyWays:
            return Forecast(spent=tuple(spent.values()))
        return Forecast(
            tuple(losses.items()),
            sum(lost * chance for lost, chance in losses.items()),
            own_loss,
            not survives,
            tuple(spent.values()),
            tuple(
                (me, it, chance)
                for (me, it), chance in aftereffects.items()
                if chance > _TOO_RARE and (me, it) != (user, target)
            ),
            refills,
            switches,
        )

    def _attacks(
        self, user: int, target: int, pools: tuple[int, ...], seen: tuple[str, ...] | None
    ) -> tuple[Action, ...]:
        """Its best few ways to hurt the target. Of a foe's, only those that it has shown count."""
        decisions, appraisal = self.decisions, self.appraisal
        mine, theirs = Posture(user), Posture(target)
        state = self._alone(self._fighter(mine, self.unhurt[user]._replace(meters=pools)), self._fighter(theirs, None))
        rates = {
            action: self._rate((action,), mine, theirs)
            for action in decisions.options(state, state.fighters[user])
            if action.target == target
            and not (action.stance or appraisal.needs_gm(action) or appraisal.catches(action))
            if (seen is None or appraisal.is_open(action, seen)) and not decisions.refusal(state, action)
        }
        best = sorted(rates, key=rates.__getitem__, reverse=True)
        # When none can hurt, there is no telling which a buff would bring to life.
        return tuple(best[: _BEST_ATTACKS if any(rates.values()) else 4 * _BEST_ATTACKS])

    def _rate(self, attacks: tuple[Action, ...], user: Posture, target: Posture) -> float:
        """The HP a turn that the best of these attacks takes, if its user lives to use it again."""
        forecasts = ((self.blow(action, user, target), action) for action in attacks)
        rates = (f.damage / self.appraisal.turns_taken(action) for f, action in forecasts if not f.fatal)
        return max(rates, default=0.0)

    def _condition_damage(self, posture: Posture) -> int:
        """The HP a round that its conditions take."""
        state = self._alone(self._fighter(posture, None), areas=posture.areas)
        fighter = state.fighters[posture.id]
        self.appraisal.take_condition_damage(Play(state, ScriptedDice()), fighter)
        return self.unhurt[posture.id].hp - fighter.hp


def _changed(before: Fighter, after: Fighter) -> bool:
    return before.conditions != after.conditions or before.buffs != after.buffs or before.statuses != after.statuses


def likeliest_targets(state: State, fighter: Fighter, actions: int) -> list[Fighter]:
    """The foes worth a thought, those nearest a knockout first. The more it could do to each, the fewer."""
    foes = sorted(state.foes(fighter), key=lambda foe: foe.hp)
    return foes[: _FEW_TARGETS if actions > _MANY_MOVES * len(foes) else _USUAL_TARGETS]
