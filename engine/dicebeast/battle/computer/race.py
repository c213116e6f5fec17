"""A fight as a race between two rates: the HP dealt a turn, and the HP taken."""

from functools import lru_cache, partial
from math import inf
from typing import NamedTuple

from dicebeast.battle.computer.forecast import Forecaster
from dicebeast.battle.computer.posture import Posture
from dicebeast.battle.state import BENCH, Fighter, State

HORIZON = 8  # the most turns that the computer looks ahead
TINY = 1e-4  # for a change that does nothing yet, but may if it is repeated
_CARRIES_OVER = 2  # buffs and conditions go on counting after this race, against the next foe or for the next friend
_MOST_REGAINED = 0.75  # the share of a rate that healing each round is taken to undo, at most
_UNKNOWN_THREAT = 0.2  # the share of our HP a turn that a foe is taken to deal, until it shows an attack
_LEAST_EXCHANGE, _MOST_EXCHANGE = 0.4, 2.5  # what one of our HP may count for, in the foe's
_TIRING_SHARE = 0.15  # with less of its energy than this, it is about to drop out
_RESCUED_TURNS = 2  # the turns of damage that a refill is then worth
_MATCHUPS = 1024  # how many are cached


class _Change(NamedTuple):
    """How a matchup changes if the fighters go on in other postures."""

    guard: float  # the worth of one round's guard
    dealt: float = 0  # the two rates from then on, or 0 if nothing lasts
    taken: float = 0
    most_turns: float = inf  # for which it can last
    stages: int = 0  # that ours gains on the foe


class Matchup:
    """The part of a race that does not depend on HP, and so is worked out once for many positions."""

    def __init__(
        self,
        forecaster: Forecaster,
        us: Posture,
        it: Posture,
        our_pools: tuple[int, ...],
        its_pools: tuple[int, ...],
        seen: tuple[str, ...],
    ) -> None:
        self._forecaster, self.us, self.it = forecaster, us, it
        self._attacks = forecaster.attacks(us.id, it.id, our_pools, None)
        self._threats = forecaster.attacks(it.id, us.id, its_pools, seen)
        self.known = forecaster.rate(self._threats, Posture(it.id), Posture(us.id)) > 0
        unafflicted = Posture(us.id, buffs=us.buffs), Posture(it.id, buffs=it.buffs)
        self.can_hurt = forecaster.rate(self._attacks, *unafflicted) > 0
        self.wears_foe_down = forecaster.condition_damage(it) > 0
        self.dealt, self.taken = self._rates(us, it)
        # Our HP in the foe's: what we can deal in the time that it buys.
        self.exchange = min(_MOST_EXCHANGE, max(_LEAST_EXCHANGE, self.dealt / self.taken))
        self._changes: dict[tuple[Posture, Posture], _Change] = {}

    def _rates(self, us: Posture, it: Posture) -> tuple[float, float]:
        """The HP that the foe loses a turn, and that ours does. Never quite 0."""
        forecaster = self._forecaster
        dealt = forecaster.rate(self._attacks, us.unguarded(), it) + forecaster.condition_damage(it)
        taken = _UNKNOWN_THREAT * forecaster.unhurt[us.id].hp
        if self.known:
            taken = forecaster.rate(self._threats, it.unguarded(), us)
        taken += forecaster.condition_damage(us)
        if forecaster.appraisal.elaborate:
            dealt -= min(forecaster.regeneration(it), _MOST_REGAINED * dealt)
            taken -= min(forecaster.regeneration(us), _MOST_REGAINED * taken)
        return dealt + TINY, taken + TINY

    def change(self, us: Posture, it: Posture) -> _Change:
        if (change := self._changes.get((us, it))) is None:
            change = self._changes[us, it] = self._change(us, it)
        return change

    def _change(self, us: Posture, it: Posture) -> _Change:
        lasting, guard = us.unguarded(), 0.0
        dealt, taken = self._rates(lasting, it)
        # The time that a guard buys is worth nothing to one who has no use for it.
        if us.guard and (self.can_hurt or self.wears_foe_down):
            guard -= (self._rates(us, it)[1] - taken) * self.exchange
        if (lasting, it) == (self.us, self.it):
            return _Change(guard)
        changed = _conditions(us) ^ _conditions(self.us) | _conditions(it) ^ _conditions(self.it)
        most_turns = min(HORIZON, *map(self._forecaster.turns_in_force, changed)) if changed else inf
        stages = _stages(us) - _stages(self.us) - _stages(it) + _stages(self.it)
        return _Change(guard, dealt, taken, most_turns, stages)


class Races:
    """Starts races, and remembers their matchups."""

    def __init__(self, forecaster: Forecaster) -> None:
        self.forecaster = forecaster
        self._matchup = lru_cache(_MATCHUPS)(partial(Matchup, forecaster))

    def between(self, state: State, ours: Fighter, foe: Fighter) -> "Race":
        forecaster = self.forecaster
        us, it = forecaster.posture(state, ours, guarded=False), forecaster.posture(state, foe)
        matchup = self._matchup(us, it, forecaster.pools(ours), forecaster.pools(foe), foe.seen or ())
        return Race(forecaster, matchup, state, ours, foe)


class Race:
    """One of our fighters against one foe: the HP a turn that each takes from the other, and so who falls first."""

    def __init__(self, forecaster: Forecaster, matchup: Matchup, state: State, ours: Fighter, foe: Fighter) -> None:
        self._forecaster, self._matchup, self._state = forecaster, matchup, state
        self.ours, self.foe, self.us, self.it = ours, foe, matchup.us, matchup.it
        self.known, self.can_hurt = matchup.known, matchup.can_hurt  # the foe has shown an attack; ours has one
        self.dealt, self.taken, self.exchange = matchup.dealt, matchup.taken, matchup.exchange
        self.wears_foe_down = matchup.wears_foe_down

    def threat_to(self, friends: list[Fighter]) -> float:
        """The share of each of these that the foe could take in a turn, summed. A passing condition changes nothing."""
        if not self.known:
            return _UNKNOWN_THREAT * len(friends)
        forecaster, foe, shares = self._forecaster, self.foe, TINY
        for friend in friends:
            threats = forecaster.attacks(foe.id, friend.id, forecaster.pools(foe), foe.seen or ())
            shares += forecaster.rate(threats, forecaster.plain[foe.id], forecaster.plain[friend.id]) / friend.max_hp
        return shares

    def turns(self, dealt: float, taken: float) -> float:
        """How many turns the race lasts at these rates."""
        return min(self.foe.hp / dealt, self.ours.hp / taken, HORIZON)

    def lead(self) -> float:
        """Above 0 if ours wins the race: the share of a creature that is dealt a turn, less the share taken."""
        return self.dealt / self.foe.max_hp - self.taken / self.ours.max_hp

    def change(self, us: Posture, it: Posture) -> float:
        """The worth of going on in these postures."""
        worth, dealt, taken, most_turns, stages = self._matchup.change(us, it)
        if dealt:
            turns = min(_CARRIES_OVER * self.turns(dealt, taken), most_turns)
            worth += (dealt - self.dealt - (taken - self.taken) * self.exchange) * turns
            worth += TINY * stages
            if it.areas != self.it.areas or us.areas != self.us.areas:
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
        tiring = any(not pips and left < _TIRING_SHARE * most for left, most, pips in meters_of(forecaster, ours))
        if tiring:
            return _RESCUED_TURNS * dealt
        return max(0, dealt - self.dealt) * min(ours.hp / self.taken - 1, HORIZON) + TINY


def _conditions(posture: Posture) -> set[str]:
    """The conditions on a fighter, its side and the field."""
    return {*posture.conditions, *[key for _, key, _ in posture.areas]} if posture.areas else {*posture.conditions}


def _stages(posture: Posture) -> int:
    return sum([stages for _, stages in posture.buffs]) if posture.buffs else 0


def meters_of(forecaster: Forecaster, fighter: Fighter) -> list[tuple[int, int, bool]]:
    """For each of a fighter's meters: what is left, its maximum, and whether it counts dice."""
    most, pips = forecaster.unhurt[fighter.id].meters, forecaster.pips[fighter.id]
    return list(zip(fighter.meters.values(), most, pips, strict=True))
