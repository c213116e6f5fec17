"""What an action is likely to do, found by trying it out between two fighters alone, and then remembered."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from functools import cache, lru_cache
from itertools import starmap
from math import inf
from operator import mul
from typing import NamedTuple

from dicebeast.battle.computer.posture import Health, Posture, Postures, health_of
from dicebeast.battle.computer.trials import every_way, sampled_ways
from dicebeast.battle.dice import ScriptedDice
from dicebeast.battle.play import Play
from dicebeast.battle.rules import Rules
from dicebeast.battle.state import BENCH, FIELD, NOBODY, Action, Fighter, State
from dicebeast.dice.sources import Dice

MEMORY = 8192  # answers of each kind; a bound, so that a long simulation takes no more room than a short one
MOST_REACHED = 4  # a move on a crowd is judged by its first few
_BEST_ATTACKS = 2  # how many are kept for each pair of fighters
_USUAL_TARGETS, _FEW_TARGETS, _MANY_MOVES = 4, 2, 12  # one with many moves weighs fewer targets
_LASTING_TURNS = 3  # for which a condition that is caught on entering is taken to hurt
_TOO_RARE = 0.07  # a side effect less likely than this is not worth the time to weigh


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
    absorbed: float = 0  # the mean loss of whatever covers the target, which `damage` includes

    def against(self, hp: int) -> tuple[float, float]:
        """The mean loss of a target with so many HP left, and the chance of a knockout."""
        damage, knockout = self.absorbed, 0.0
        for lost, chance in self.losses:
            if lost >= hp:
                lost = hp
                knockout += chance
            damage += lost * chance
        return damage, knockout


NO_DAMAGE = Forecast()


class Forecaster(Postures):
    """Makes and remembers forecasts.

    Every answer follows from its arguments alone, so a battle goes the same way whatever was asked before it.
    """

    def __init__(self, rules: Rules, switches: Mapping[str, bool]) -> None:
        super().__init__(rules, switches)
        self.decisions = rules.decisions
        self._take_turn = rules.round.take_turn
        self._is_hazard = cache(self.appraisal.acts_only_on_entering)
        self._relevance = lru_cache(MEMORY)(self.appraisal.relevance)
        self._has_side_effects = lru_cache(MEMORY)(lambda a: self._relevance(a, True) != self._relevance(a, False))
        self._most_restored = lru_cache(MEMORY)(self.appraisal.most_restored)
        self.turns_in_force = cache(self.appraisal.turns_in_force)
        self.turns_taken = lru_cache(MEMORY)(self.appraisal.turns_taken)
        self.blow = lru_cache(MEMORY)(self._blow)
        self._preview = lru_cache(MEMORY)(self._preview_of)
        self.regeneration = lru_cache(MEMORY)(self._regeneration)
        self.entry_damage = lru_cache(MEMORY)(self._entry_damage)
        self.forecast = lru_cache(MEMORY)(self._forecast)
        self.attacks = lru_cache(MEMORY)(self._attacks)
        self.rate = lru_cache(MEMORY)(self._rate)
        self.condition_damage = lru_cache(MEMORY)(self._condition_damage)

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

    def _preview_of(
        self, action: Action, user: Posture, target: Posture, health: Health, target_health: Health | None
    ) -> Hashable:
        fighters = self._fighter(user, health), self._fighter(target, target_health)
        return self.appraisal.preview(self._alone(*fighters, areas=user.areas + target.areas), action)

    def _forecast(
        self,
        action: Action,
        user: Posture,
        target: Posture,
        health: Health,
        target_health: Health | None,
        hp_only: bool = False,
    ) -> Forecast:
        plain = self.appraisal.is_plain(action)
        predictable = plain and not (user.conditions and self.appraisal.may_stray(user.conditions))
        acting = self._fighter(user, health, not predictable)
        struck = acting if target.id == user.id else self._fighter(target, target_health, not predictable)
        fighters, areas = (acting,) if struck is acting else (acting, struck), user.areas + target.areas
        in_force = self.roster.in_force(self._alone(*fighters, areas=areas))

        def run(dice: Dice) -> Play:
            play = Play(self._alone(*map(Fighter.copy, fighters), areas=areas), dice, None, True)
            play.in_force, play.hp_only = in_force, hp_only
            self._take_turn(play, action)
            return play

        losses: defaultdict[int, float] = defaultdict(float)
        aftereffects: defaultdict[tuple[Posture, Posture], float] = defaultdict(float)
        own_loss, spent, survives, refills, switches = 0.0, dict.fromkeys(acting.meters, 0.0), False, False, False
        cover, absorbed = self.appraisal.cover(struck) if struck is not acting else 0, 0.0
        if plain:
            loss_roll = self.appraisal.loss_roll(action) if predictable else ""
            ways = every_way(run, loss_roll, inf if hp_only else struck.hp)
        else:
            ways = sampled_ways(run)
        if not ways:
            return Forecast(spent=tuple(spent.values()))
        for play, chance, extras in ways:
            state = play.state
            me, it = state.fighters[user.id], state.fighters[target.id]
            # What a berry gives back is no reason to strike more softly.
            regained = max(0, -play.aside.get(it.id, 0)) if play.aside and it is not me else 0
            lost = struck.hp - it.hp + regained
            for extra, share in extras:
                losses[lost + extra] += chance * share
            absorbed += (cover - self.appraisal.cover(it)) * chance if cover else 0
            own_loss += (acting.hp - me.hp) * chance
            for key, left in me.meters.items():
                spent[key] += max(0, acting.meters[key] - left) * chance
                refills |= it.meters[key] > struck.meters[key]
            survives |= me.hp > 0
            switches |= me.place == BENCH
            if not hp_only and (areas or state.areas or _changed(acting, me) or _changed(struck, it)):
                aftereffects[self.posture(state, me), self.posture(state, it)] += chance
        before = user.without_history(), target.without_history()
        return Forecast(
            tuple(losses.items()),
            sum(starmap(mul, losses.items())) + absorbed,
            own_loss,
            not survives,
            tuple(spent.values()),
            tuple(
                [(*after, chance) for after, chance in aftereffects.items() if chance > _TOO_RARE and after != before]
            ),
            refills,
            switches,
            absorbed,
        )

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

    def _condition_damage(self, posture: Posture) -> int:
        """The HP that a fighter loses to its conditions each round."""
        state = self._alone(self._fighter(posture, None), areas=posture.areas)
        fighter = state.fighters[posture.id]
        self.appraisal.take_condition_damage(Play(state, ScriptedDice()), fighter)
        return self.unhurt[posture.id].hp - fighter.hp

    def _regeneration(self, posture: Posture) -> int:
        """The HP that a wounded fighter regains from its effects each round."""
        unhurt = self.unhurt[posture.id]
        hurt = unhurt._replace(hp=unhurt.hp - unhurt.hp // 3)
        state = self._alone(self._fighter(posture, hurt), areas=posture.areas)
        self.appraisal.take_condition_damage(Play(state, ScriptedDice()), state.fighters[posture.id])
        return max(0, state.fighters[posture.id].hp - hurt.hp)

    def _entry_damage(self, fighter: int, areas: tuple[tuple[int, str, int], ...]) -> int:
        """The HP that it would cost the fighter to take the field under these conditions, at once and soon after."""
        own_side = tuple(each for each in areas if each[0] != FIELD)
        state = self._alone(self._fighter(Posture(fighter), None), areas=own_side)
        entering = state.fighters[fighter]
        self.appraisal.enter(Play(state, ScriptedDice()), entering)
        later = self.condition_damage(Posture(fighter, tuple(entering.conditions)))
        return entering.max_hp - entering.hp + _LASTING_TURNS * later


def _changed(before: Fighter, after: Fighter) -> bool:
    return before.conditions != after.conditions or before.buffs != after.buffs or before.statuses != after.statuses


def likeliest_targets(state: State, fighter: Fighter, actions: int) -> list[Fighter]:
    """The foes worth considering, those nearest a knockout first. A fighter with many moves considers fewer."""
    foes = sorted(state.foes(fighter), key=lambda foe: foe.hp)
    return foes[: _FEW_TARGETS if actions > _MANY_MOVES * len(foes) else _USUAL_TARGETS]
