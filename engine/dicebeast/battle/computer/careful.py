"""The careful player. It sees a fight as a race, and prices every action in HP taken from the foe.

A condition, buff or stance is worth what it does to the two sides' damage a turn, for as long as the race will last.
"""

from collections.abc import Callable
from math import inf

from dicebeast.battle.computer.forecast import MOST_REACHED, likeliest_targets
from dicebeast.battle.computer.posture import Posture
from dicebeast.battle.computer.race import HORIZON, TINY, Races, meters_of
from dicebeast.battle.computer.tryouts import NO_DAMAGE, Forecast
from dicebeast.battle.state import ACTIVE, FIELD, NOBODY, Action, Fighter, State

_PATIENCE = 40  # by this round it has given up healing and switching for the sake of it, so that fights end
_STANCES_FOR = 2  # how many of its best moves are also tried in other stances

# Healing waits until this share of its HP is all that is left, or until so many of the foe's turns would finish it.
_HEAL_AT_SHARE, _HEAL_AT_TURNS_LEFT = 0.55, 1.6

_BENCH_REFILL = 0.2  # a refill on the bench, against one on the field
_LOST_DICE = 0.5  # the share of its later damage that losing a whole pool of dice is taken to cost
_LEAST_LATER_TURNS = 0.5  # even one about to fall counts on this much more use from its dice and energy

_SWITCH_PATIENCE = 0.5  # with less patience left, it switches only when it can hurt nobody
_SWITCH_WHEN_STUCK = 0.5  # the chance that it does so then
_SWITCH_GAIN = 0.5  # the share of a better match-up that it expects to keep, since the foe can switch too
_STAYING_POWER = 0.5  # the power to which a replacement's turns of survival count, beside its damage


def _on_same_field(posture: Posture, other: Posture) -> Posture:
    """The first posture, with the field conditions of the other."""
    if not (posture.areas or other.areas):
        return posture
    field = [each for each in other.areas if each[0] == FIELD]
    return posture._replace(areas=(*field, *(each for each in posture.areas if each[0] != FIELD)))


class CarefulPlayer:
    """Weighs the actions of one fighter in one position."""

    def __init__(self, races: Races, state: State, me: Fighter) -> None:
        self._forecaster = forecaster = races.forecaster
        self._appraisal, self._race = forecaster.appraisal, races.between
        self._state, self._me = state, me
        foes = state.foes(me)
        if len(foes) > 1:
            foes = likeliest_targets(state, me, len(forecaster.roster.setup.creature(me.id).moves) * len(foes))
        self._races = {foe.id: races.between(state, me, foe) for foe in foes}
        self._foes = {fighter.id for fighter in state.fighters if fighter.side != me.side}
        self._meters = meters_of(forecaster, me)
        self._patience = max(0, 1 - state.round / _PATIENCE)
        # Each foe's HP is weighted by the harm that it can do to the whole side, per point of HP.
        self._weights = dict.fromkeys(self._races, 1.0)
        if len(foes) > 1:
            friends = state.active(me.side)[:MOST_REACHED]
            urgency = {foe: race.threat_to(friends) / race.foe.hp for foe, race in self._races.items()}
            if most := max(urgency.values()):  # there is none while its side has nobody on the field
                self._weights = {foe: each / most for foe, each in urgency.items()}

    def prospects(self) -> float:
        """How well the fighter would do if it were sent in."""
        hp, races = self._me.hp, self._races.values()
        return sum(race.dealt / race.foe.hp * (hp / race.taken) ** _STAYING_POWER for race in races) or hp

    def best(self, actions: list[Action], luck: Callable[[], float]) -> Action | None:
        """The action that is worth most, or None if nothing is of any use."""
        if not self._races:
            return None
        self._main = max(self._races.values(), key=lambda race: race.dealt * self._weights[race.foe.id])
        later = max(_LEAST_LATER_TURNS, min(self._me.hp / self._main.taken, HORIZON) - 1)
        self._still_to_deal = (self._main.dealt - TINY) * later
        self._stuck = not any(race.can_hurt for race in self._races.values()) or self._is_barred(actions)
        # Late in a fight a coin decides, so that two who cannot hurt each other stop switching in step.
        would_switch = self._patience > _SWITCH_PATIENCE or (self._stuck and luck() < _SWITCH_WHEN_STUCK)
        # The sides take turns to think of it, so that they do not chase each other's counters.
        our_round = (self._state.round + self._me.side) % 2 == 0
        self._considers_switching = would_switch and (self._stuck or (self._main.known and our_round))
        worths = {action: self._worth(action) for action in actions if not action.stance}
        if self._main.known and len(worths) < len(actions):
            # An action's last field is its stance.
            favourites = {a[:-1] for a in sorted(worths, key=worths.__getitem__, reverse=True)[:_STANCES_FOR]}
            worths |= {a: self._worth(a) for a in actions if a.stance and a[:-1] in favourites}
        best = max(worths, key=worths.__getitem__)
        return best if worths[best] > 0 or not self._stuck else None

    def _is_barred(self, actions: list[Action]) -> bool:
        """Whether an effect has left the fighter no attack that could hurt, as Encore may."""
        if not self._appraisal.elaborate:
            return False
        rate, plain = self._forecaster.rate, self._forecaster.plain
        us = Posture(self._me.id, changes=self._main.us.changes)
        attacks = (action for action in actions if action.target in self._races and not action.stance)
        return not any(rate((action,), us, plain[action.target]) > 0 for action in attacks)

    def _worth(self, action: Action) -> float:
        """What the action gains a turn, less what it spends, in the foe's HP."""
        state, me, main = self._state, self._me, self._main
        if not self._considers_switching and self._appraisal.only_switches(action):
            return -inf
        reached = self._appraisal.reach(state, action)
        if not self._foes.isdisjoint(reached):
            worth, forecast = self._attack(action, reached)
        else:
            target = me if action.target == NOBODY else state.fighters[action.target]
            theirs = main.us if target is me else self._forecaster.posture(state, target)
            forecast = self._forecaster.forecast_now(state, action, main.us, theirs)
            worth = self._help(forecast, target) * self._weights[main.foe.id]
        turns = self._forecaster.turns_taken(action)
        worth = worth / turns if turns else worth + main.dealt + TINY
        cost = self._cost(forecast) * self._weights[main.foe.id]
        # Costs may decide between actions, but never make doing nothing the best.
        return worth * worth / (worth + cost) if worth > 0 else worth - cost

    def _attack(self, action: Action, reached: list[int]) -> tuple[float, Forecast]:
        me, main, forecaster = self._me, self._main, self._forecaster
        worth, forecast = 0.0, NO_DAMAGE
        if len(reached) == 1 and reached[0] not in self._races:
            return -1, forecast
        for other in reached[:MOST_REACHED]:
            target, race = self._state.fighters[other], self._races.get(other)
            theirs = race.it if race else forecaster.posture(self._state, target)
            forecast = forecaster.blow_now(self._state, action, main.us, theirs)
            damage, knockout = forecast.against(target.hp)
            harm = damage + knockout * main.dealt
            if race:
                aftereffects = 0.0
                for us, it, chance in forecast.aftereffects:
                    aftereffects += chance * race.change(us, it)
                worth += (harm + (1 - knockout) * aftereffects) * self._weights[target.id]
            else:
                worth += -harm if target.side == me.side else harm * min(self._weights.values())
        if forecast.fatal:
            allies = sum(f.side == me.side and forecaster.roster.able(f) for f in self._state.fighters) - 1
            return (worth - me.hp * main.exchange - main.dealt if allies else min(worth, TINY / 2)), forecast
        if len(reached) > MOST_REACHED:
            worth *= len(reached) / MOST_REACHED
        if forecast.own_loss > 0:
            full_recoil = max(0, forecast.own_loss - forecaster.condition_damage(main.us))
            worth -= full_recoil * min(1, damage / (forecast.damage or 1)) * main.exchange
        return worth, forecast

    def _help(self, forecast: Forecast, ally: Fighter) -> float:
        """The worth of what the action does for its user or an ally."""
        me, main = self._me, self._main
        if forecast.fatal and me.hp > self._forecaster.condition_damage(main.us):
            return -me.hp
        if forecast.switches:
            return self._switch(ally)
        if not (forecast.damage < 0 or forecast.aftereffects or forecast.refills):
            return 0
        if ally.hp and ally.place != ACTIVE and not forecast.refills:
            return 0
        race = main if ally is me else self._race(self._state, ally, main.foe)
        worth = 0.0
        if forecast.damage < 0:
            low_hp = max(_HEAL_AT_TURNS_LEFT * race.taken, _HEAL_AT_SHARE * ally.max_hp)
            due = not ally.hp or (ally.place == ACTIVE and ally.hp <= low_hp)
            worth -= forecast.damage * main.exchange * self._patience * due
        if not ally.hp:
            return worth + (self._stuck and race.can_hurt) * race.dealt
        if forecast.refills:
            worth += race.refilled() * (1 if ally.place == ACTIVE else _BENCH_REFILL)
        if ally.place == ACTIVE:
            worth += sum([p * race.change(us, _on_same_field(race.it, us)) for _, us, p in forecast.aftereffects])
        if self._appraisal.elaborate and forecast.own_loss > 0:  # some moves are paid for in HP
            worth -= max(0, forecast.own_loss - self._forecaster.condition_damage(main.us)) * main.exchange
        return worth

    def _switch(self, ally: Fighter) -> float:
        """The worth of switching out for this ally."""
        main = self._main
        if not self._considers_switching:
            return -inf
        replacement = self._race(self._state, ally, main.foe)
        if not replacement.can_hurt:
            return -inf
        if self._stuck:
            return replacement.dealt
        turns_after_switching = replacement.turns(replacement.dealt, replacement.taken) - 1
        return (replacement.lead() - main.lead()) * main.foe.max_hp * turns_after_switching * _SWITCH_GAIN

    def _cost(self, forecast: Forecast) -> float:
        """The worth of the dice and energy that an action spends.

        Lost dice weaken every later turn; energy matters only as it runs low.
        """
        cost = 0.0
        for meter, spent in enumerate(forecast.spent):
            if spent:
                left, _, pips = self._meters[meter]
                share = spent / left if left > spent else 1
                cost += self._still_to_deal * (_LOST_DICE * share if pips else share**2)
        return cost
