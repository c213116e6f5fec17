"""Forecasts for a position: which tryout answers a question, so that few serve for many positions."""

from collections.abc import Mapping
from functools import cache, lru_cache

from dicebeast.battle.computer.posture import Health, Posture, health_of
from dicebeast.battle.computer.tryouts import MEMORY, NO_DAMAGE, Forecast, Tryouts
from dicebeast.battle.computer.ways import SAMPLES
from dicebeast.battle.rules import Rules
from dicebeast.battle.state import NOBODY, Action, Fighter, State

MOST_REACHED = 4  # a move on a crowd is judged by its first few
_BEST_ATTACKS = 2  # how many are kept for each pair of fighters
_USUAL_TARGETS, _FEW_TARGETS, _MANY_MOVES = 4, 2, 12  # one with many moves weighs fewer targets


class Forecaster(Tryouts):
    """Makes and remembers forecasts.

    Every answer follows from its arguments alone, so a battle goes the same way whatever was asked before it.
    """

    def __init__(self, rules: Rules, switches: Mapping[str, bool], samples: int = SAMPLES) -> None:
        super().__init__(rules, switches, samples)
        self.decisions = rules.decisions
        self._is_hazard = cache(self.appraisal.acts_only_on_entering)
        self._relevance = lru_cache(MEMORY)(self.appraisal.relevance)
        self._has_side_effects = lru_cache(MEMORY)(lambda a: self._relevance(a, True) != self._relevance(a, False))
        self._most_restored = lru_cache(MEMORY)(self.appraisal.most_restored)
        self.turns_in_force = cache(self.appraisal.turns_in_force)
        self.turns_taken = lru_cache(MEMORY)(self.appraisal.turns_taken)
        self.blow = lru_cache(MEMORY)(self._blow)
        self.attacks = lru_cache(MEMORY)(self._attacks)
        self.rate = lru_cache(MEMORY)(self._rate)

    def _blow(self, action: Action, user: Posture, target: Posture, hp_only: bool) -> Forecast:
        """The forecast of an attack between unhurt fighters. With `hp_only` it is good only for damage and cost.

        It is made without what cannot bear on it, so that one forecast serves many positions.
        """
        action = action if action.target == target.id else action._replace(target=target.id)
        ours, theirs = self._bearing_on(action, user, target, hp_only)
        # Where nothing would be saved, one whole forecast serves both uses.
        saves = hp_only and self._has_side_effects(action)
        forecast = self.forecast(action, ours, theirs, self.unhurt[user.id], None, saves)
        if hp_only or not forecast.aftereffects or (ours, theirs) == (user, target):
            return forecast
        restored = [(me.restored(ours, user), it.restored(theirs, target), p) for me, it, p in forecast.aftereffects]
        return forecast._replace(aftereffects=tuple(restored))

    def _bearing_on(self, action: Action, user: Posture, target: Posture, hp_only: bool) -> tuple[Posture, Posture]:
        relevance = self._relevance(action, hp_only)
        if not relevance or self.appraisal.may_stray(user.conditions):
            return user, target
        return user.only(relevance[0], self._is_hazard), target.only(relevance[1], self._is_hazard)

    def blow_now(self, state: State, action: Action, user: Posture, target: Posture, hp_only: bool = False) -> Forecast:
        """As `blow`, but with the fighters' real HP and history if the attack's own rules depend on those."""
        if self.appraisal.is_situational(action):
            user, target = self._bearing_on(action, user, target, hp_only)
            action = action if action.target == target.id else action._replace(target=target.id)
            unhurt = self.unhurt[user.id]
            ours, theirs = self.with_history(state, user), self.with_history(state, target)
            health = Health(state.fighters[user.id].hp, unhurt.meters)
            their_health = Health(state.fighters[target.id].hp, self.unhurt[target.id].meters)
            usual = self._preview(action, user, target, unhurt, None)
            if self._preview(action, ours, theirs, health, their_health) != usual:
                return self.forecast(action, ours, theirs, health, their_health, hp_only)
        return self.blow(action, user, target, hp_only)

    def damage_of(self, action: Action, user: Posture, target: Posture, state: State | None = None) -> Forecast:
        """As `blow`, or `blow_now` in a position, for the damage and the cost."""
        if self.appraisal.is_harmless(action) and not self.appraisal.may_stray(user.conditions):
            return NO_DAMAGE
        return self.blow_now(state, action, user, target, True) if state else self.blow(action, user, target, True)

    def forecast_now(self, state: State, action: Action, user: Posture, target: Posture) -> Forecast:
        """The forecast of an action between fighters as they are, with their HP, meters and places."""
        if (restored := self._most_restored(action)) is not None and not self.appraisal.may_stray(user.conditions):
            theirs = self._typical_health(state.fighters[target.id], restored)
            usual = self.forecast(
                action, user, target, theirs if user.id == target.id else self.unhurt[user.id], theirs
            )
            if usual.damage <= 0 and usual.own_loss <= 0:
                return usual
        healths = (health_of(state.fighters[user.id]), health_of(state.fighters[target.id]))
        if self.appraisal.is_situational(action):
            user, target = self.with_history(state, user), self.with_history(state, target)
        return self.forecast(action, user, target, *healths)

    def does_nothing(self, state: State, action: Action) -> bool:
        """Whether the action would fail, or leave its user and its target as they are."""
        user = self.posture(state, state.fighters[action.actor], guarded=False)
        target = user if action.target in (NOBODY, user.id) else self.posture(state, state.fighters[action.target])
        forecast = self.forecast_now(state, action, user, target)
        return not (forecast.damage or forecast.aftereffects or forecast.refills or forecast.switches)

    def _attacks(
        self, user: int, target: int, pools: tuple[int, ...], seen: tuple[str, ...] | None
    ) -> tuple[Action, ...]:
        """The user's best few ways to hurt the target. If the user is a foe, only moves that it has shown count."""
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
        # When none can hurt, there is no telling which one a buff would make useful.
        return tuple(best[: _BEST_ATTACKS if any(rates.values()) else 4 * _BEST_ATTACKS])

    def _rate(self, attacks: tuple[Action, ...], user: Posture, target: Posture) -> float:
        """The HP a turn that the best of these attacks takes, if its user lives to use it again."""
        rates = []
        for action in attacks:
            if not (forecast := self.damage_of(action, user, target)).fatal:
                rates.append(forecast.damage / self.turns_taken(action))
        return max(rates, default=0.0)


def likeliest_targets(state: State, fighter: Fighter, actions: int) -> list[Fighter]:
    """The foes worth considering, those nearest a knockout first. A fighter with many moves considers fewer."""
    foes = sorted(state.foes(fighter), key=lambda foe: foe.hp)
    return foes[: _FEW_TARGETS if actions > _MANY_MOVES * len(foes) else _USUAL_TARGETS]
