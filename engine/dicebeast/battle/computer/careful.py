"""The careful player. It sees a fight as a race, and prices every action in HP taken from the foe.

A condition, buff or stance is worth what it does to the two sides' damage a turn, for as long as the race will last.
"""

from collections.abc import Callable
from math import inf

from dicebeast.battle.computer.forecast import MOST_REACHED, Forecast, Forecaster, likeliest_targets
from dicebeast.battle.computer.posture import Posture
from dicebeast.battle.state import ACTIVE, BENCH, FIELD, NOBODY, Action, Fighter, State

_HORIZON = 8  # the most turns that it looks ahead
_CARRIES_OVER = 2  # buffs and conditions go on counting after this race, against the next foe or for the next friend
_MOST_REGAINED = 0.75  # the share of a rate that healing each round is taken to undo, at most
_UNKNOWN_THREAT = 0.2  # of its HP a turn, from a foe that has shown no attack
_PATIENCE = 40  # by this round it has given up healing and switching for the sake of it, so that fights end
_STANCES_FOR = 2  # of its best moves
_TINY = 1e-4  # for a change that does nothing yet, but may if it is repeated
_LEAST_EXCHANGE, _MOST_EXCHANGE = 0.4, 2.5  # what one of our HP may count for, in the foe's

# Healing waits until this share of its HP is all that is left, or until so many of the foe's turns would finish it.
_HEAL_AT_SHARE, _HEAL_AT_TURNS_LEFT = 0.55, 1.6

_TIRING_SHARE = 0.15  # with less of its energy than this, it is about to drop out
_RESCUED_TURNS = 2  # the turns of damage that a refill is then worth
_BENCH_REFILL = 0.2  # a refill on the bench, against one on the field
_LOST_DICE = 0.5  # the share of its later damage that losing a whole pool of dice is taken to cost
_LEAST_LATER_TURNS = 0.5  # even one about to fall counts on this much more use from its dice and energy

_SWITCH_PATIENCE = 0.5  # with less patience left, it switches only when it can hurt nobody
_SWITCH_WHEN_STUCK = 0.5  # the chance that it does so then
_SWITCH_GAIN = 0.5  # the share of a better match-up that it expects to keep, since the foe can switch too
_STAYING_POWER = 0.5  # the power to which a replacement's turns of survival count, beside its damage


class Race:
    """One of our fighters against one foe: the HP a turn that each takes from the other, and so who falls first."""

    def __init__(self, forecaster: Forecaster, state: State, ours: Fighter, foe: Fighter) -> None:
        self._forecaster = forecaster
        self._state, self.ours, self.foe = state, ours, foe
        self.us, self.it = forecaster.posture(state, ours, guarded=False), forecaster.posture(state, foe)
        self._attacks = forecaster.attacks(ours.id, foe.id, forecaster.pools(ours), None)
        self._threats = forecaster.attacks(foe.id, ours.id, forecaster.pools(foe), foe.seen or ())
        self.known = forecaster.rate(self._threats, forecaster.plain[foe.id], forecaster.plain[ours.id]) > 0
        unafflicted = Posture(ours.id, (), self.us.buffs), Posture(foe.id, (), self.it.buffs)
        self.can_hurt = forecaster.rate(self._attacks, *unafflicted) > 0
        self.wears_foe_down = forecaster.condition_damage(self.it) > 0
        self.dealt, self.taken = self.rates(self.us, self.it)
        self._changes: dict[tuple[Posture, Posture], float] = {}
        # Our HP in the foe's: what we can deal in the time that it buys.
        self.exchange = min(_MOST_EXCHANGE, max(_LEAST_EXCHANGE, self.dealt / self.taken))

    def rates(self, us: Posture, it: Posture) -> tuple[float, float]:
        """The HP that the foe loses a turn, and that ours does. Never quite 0."""
        forecaster = self._forecaster
        dealt = forecaster.rate(self._attacks, us.unguarded(), it) + forecaster.condition_damage(it)
        taken = _UNKNOWN_THREAT * self.ours.max_hp
        if self.known:
            taken = forecaster.rate(self._threats, it.unguarded(), us)
        taken += forecaster.condition_damage(us)
        if forecaster.appraisal.elaborate:
            dealt -= min(forecaster.regeneration(it), _MOST_REGAINED * dealt)
            taken -= min(forecaster.regeneration(us), _MOST_REGAINED * taken)
        return dealt + _TINY, taken + _TINY

    def threat_to(self, friends: list[Fighter]) -> float:
        """The share of each of these that the foe could take in a turn, summed. A passing condition changes nothing."""
        if not self.known:
            return _UNKNOWN_THREAT * len(friends)
        forecaster, foe, shares = self._forecaster, self.foe, _TINY
        for friend in friends:
            threats = forecaster.attacks(foe.id, friend.id, forecaster.pools(foe), foe.seen or ())
            shares += forecaster.rate(threats, forecaster.plain[foe.id], forecaster.plain[friend.id]) / friend.max_hp
        return shares

    def turns(self, dealt: float, taken: float) -> float:
        """How many turns the race lasts at these rates."""
        return min(self.foe.hp / dealt, self.ours.hp / taken, _HORIZON)

    def lead(self) -> float:
        """Above 0 if ours wins the race: the share of a creature that is dealt a turn, less the share taken."""
        return self.dealt / self.foe.max_hp - self.taken / self.ours.max_hp

    def change(self, us: Posture, it: Posture) -> float:
        """The worth of going on in these postures."""
        if (worth := self._changes.get((us, it))) is None:
            worth = self._changes[us, it] = self._change(us, it)
        return worth

    def _change(self, us: Posture, it: Posture) -> float:
        lasting = us.unguarded()
        lasts = (lasting, it) != (self.us, self.it)
        dealt, taken = self.rates(lasting, it) if lasts else (self.dealt, self.taken)
        worth = 0.0
        # The time that a guard buys is worth nothing to one who has no use for it.
        if us.guard and (self.can_hurt or self.wears_foe_down):
            worth -= (self.rates(us, it)[1] - taken) * self.exchange
        if lasts:
            turns = _CARRIES_OVER * self.turns(dealt, taken)
            for key in _conditions(us) ^ _conditions(self.us) | _conditions(it) ^ _conditions(self.it):
                turns = min(turns, _HORIZON, self._forecaster.appraisal.turns_in_force(key))
            worth += (dealt - self.dealt - (taken - self.taken) * self.exchange) * turns
            worth += _TINY * (_stages(us) - _stages(self.us) - _stages(it) + _stages(self.it))
            worth += self._hazards(self.it, it) - self._hazards(self.us, us) * self.exchange
        return worth

    def _hazards(self, before: Posture, after: Posture) -> float:
        """The HP that a change to a side will cost its reserves as they come in. Each is taken to be like this one."""
        if before.areas == after.areas:
            return 0
        forecaster, fighters = self._forecaster, self._state.fighters
        side = fighters[before.id].side
        reserves = sum(each.side == side and each.place == BENCH and each.hp > 0 for each in fighters)
        added = forecaster.entry_damage(after.id, after.areas) - forecaster.entry_damage(before.id, before.areas)
        return reserves * added

    def refilled(self) -> float:
        """The worth of having all its dice or energy again."""
        forecaster, ours = self._forecaster, self.ours
        full = forecaster.unhurt[ours.id].meters
        dealt = forecaster.rate(forecaster.attacks(ours.id, self.foe.id, full, None), self.us, self.it)
        tiring = any(not pips and left < _TIRING_SHARE * most for left, most, pips in _meters(forecaster, ours))
        if tiring:
            return _RESCUED_TURNS * dealt
        return max(0, dealt - self.dealt) * min(ours.hp / self.taken - 1, _HORIZON) + _TINY


def _conditions(posture: Posture) -> set[str]:
    """Its own, and those of its side and the field."""
    return {*posture.conditions, *(key for _, key, _ in posture.areas)}


def _on_same_field(posture: Posture, other: Posture) -> Posture:
    """The first, under the conditions of the field that the other is under."""
    field = [each for each in other.areas if each[0] == FIELD]
    return posture._replace(areas=(*field, *(each for each in posture.areas if each[0] != FIELD)))


def _stages(posture: Posture) -> int:
    return sum(stages for _, stages in posture.buffs)


def _meters(forecaster: Forecaster, fighter: Fighter) -> list[tuple[int, int, bool]]:
    most, pips = forecaster.unhurt[fighter.id].meters, forecaster.pips[fighter.id]
    return list(zip(fighter.meters.values(), most, pips, strict=True))


class CarefulPlayer:
    """Weighs the actions of one fighter in one position."""

    def __init__(self, forecaster: Forecaster, state: State, me: Fighter) -> None:
        self._forecaster, self._appraisal = forecaster, forecaster.appraisal
        self._state, self._me = state, me
        foes = likeliest_targets(state, me, len(forecaster.roster.setup.creature(me.id).moves) * len(state.foes(me)))
        self._races = {foe.id: Race(forecaster, state, me, foe) for foe in foes}
        self._foes = {fighter.id for fighter in state.fighters if fighter.side != me.side}
        self._meters = _meters(forecaster, me)
        self._patience = max(0, 1 - state.round / _PATIENCE)
        # A foe's HP matters by how much harm to the whole side each point of it keeps in the fight.
        self._weights = dict.fromkeys(self._races, 1.0)
        if len(foes) > 1:
            friends = state.active(me.side)[:MOST_REACHED]
            urgency = {foe: race.threat_to(friends) / race.foe.hp for foe, race in self._races.items()}
            self._weights = {foe: each / max(urgency.values()) for foe, each in urgency.items()}

    def prospects(self) -> float:
        """How well it would do if it were sent in."""
        hp, races = self._me.hp, self._races.values()
        return sum(race.dealt / race.foe.hp * (hp / race.taken) ** _STAYING_POWER for race in races) or hp

    def best(self, actions: list[Action], luck: Callable[[], float]) -> Action | None:
        """The action that is worth most, or None if nothing is of any use."""
        if not self._races:
            return None
        self._main = max(self._races.values(), key=lambda race: race.dealt * self._weights[race.foe.id])
        later = max(_LEAST_LATER_TURNS, min(self._me.hp / self._main.taken, _HORIZON) - 1)
        self._still_to_deal = (self._main.dealt - _TINY) * later
        self._stuck = not any(race.can_hurt for race in self._races.values()) or self._is_barred(actions)
        # Late in a fight a coin decides, so that two who cannot hurt each other stop switching in step.
        self._would_switch = self._patience > _SWITCH_PATIENCE or (self._stuck and luck() < _SWITCH_WHEN_STUCK)
        worths = {action: self._worth(action) for action in actions if not action.stance}
        if self._main.known:
            # An action's last field is its stance.
            favourites = [a[:-1] for a in sorted(worths, key=worths.__getitem__, reverse=True)[:_STANCES_FOR]]
            worths |= {a: self._worth(a) for a in actions if a.stance and a[:-1] in favourites}
        best = max(worths, key=worths.__getitem__)
        return best if worths[best] > 0 or not self._stuck else None

    def _is_barred(self, actions: list[Action]) -> bool:
        """Whether an effect has left it no attack that could hurt, as when it is held to one move."""
        if not self._appraisal.elaborate:
            return False
        rate, us = self._forecaster.rate, Posture(self._me.id, changes=self._main.us.changes)
        attacks = (action for action in actions if action.target in self._races and not action.stance)
        return not any(rate((action,), us, Posture(action.target)) > 0 for action in attacks)

    def _worth(self, action: Action) -> float:
        """What the action gains a turn, less what it spends, in the foe's HP."""
        state, me, main = self._state, self._me, self._main
        reached = self._appraisal.reach(state, action)
        if not self._foes.isdisjoint(reached):
            worth, forecast = self._attack(action, reached)
        else:
            target = me if action.target == NOBODY else state.fighters[action.target]
            theirs = main.us if target is me else self._forecaster.posture(self._state, target)
            forecast = self._forecaster.forecast_now(state, action, main.us, theirs)
            worth = self._help(forecast, target) * self._weights[main.foe.id]
        turns = self._appraisal.turns_taken(action)
        worth = worth / turns if turns else worth + main.dealt + _TINY
        cost = self._cost(forecast) * self._weights[main.foe.id]
        # Thrift may choose among actions, but never makes idleness the better one.
        return worth * worth / (worth + cost) if worth > 0 else worth - cost

    def _attack(self, action: Action, reached: list[int]) -> tuple[float, Forecast]:
        me, main, forecaster = self._me, self._main, self._forecaster
        worth, forecast = 0.0, Forecast()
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
            return (worth - me.hp * main.exchange - main.dealt if allies else min(worth, _TINY / 2)), forecast
        if len(reached) > MOST_REACHED:
            worth *= len(reached) / MOST_REACHED
        if forecast.own_loss > 0:
            full_recoil = max(0, forecast.own_loss - forecaster.condition_damage(main.us))
            worth -= full_recoil * min(1, damage / (forecast.damage or 1)) * main.exchange
        return worth, forecast

    def _help(self, forecast: Forecast, ally: Fighter) -> float:
        """The worth of what it does for itself or for one of its own side."""
        me, main = self._me, self._main
        if forecast.fatal and me.hp > self._forecaster.condition_damage(main.us):
            return -me.hp
        if forecast.switches:
            return self._switch(ally)
        if not (forecast.damage < 0 or forecast.aftereffects or forecast.refills):
            return 0
        if ally.hp and ally.place != ACTIVE and not forecast.refills:
            return 0
        race = main if ally is me else Race(self._forecaster, self._state, ally, main.foe)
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
            worth += sum(
                chance * race.change(us, _on_same_field(race.it, us)) for _, us, chance in forecast.aftereffects
            )
        if self._appraisal.elaborate:  # some moves are paid for in HP
            worth -= max(0, forecast.own_loss - self._forecaster.condition_damage(main.us)) * main.exchange
        return worth

    def _switch(self, ally: Fighter) -> float:
        """The worth of giving its place to this ally."""
        main = self._main
        # The sides take turns to think of it, so that they do not chase each other's counters.
        our_round = (self._state.round + self._me.side) % 2 == 0
        if not (self._would_switch and (self._stuck or (main.known and our_round))):
            return -inf
        replacement = Race(self._forecaster, self._state, ally, main.foe)
        if not replacement.can_hurt:
            return -inf
        if self._stuck:
            return replacement.dealt
        turns_after_switching = replacement.turns(replacement.dealt, replacement.taken) - 1
        return (replacement.lead() - main.lead()) * main.foe.max_hp * turns_after_switching * _SWITCH_GAIN

    def _cost(self, forecast: Forecast) -> float:
        """The worth of what it spends. Lost dice weaken every later turn; energy matters only as it runs low."""
        cost = 0.0
        for meter, spent in enumerate(forecast.spent):
            if spent:
                left, _, pips = self._meters[meter]
                share = spent / left if left > spent else 1
                cost += self._still_to_deal * (_LOST_DICE * share if pips else share**2)
        return cost
