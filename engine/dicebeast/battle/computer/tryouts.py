"""Trying an action or a condition out on scratch fighters, and summing up what comes of it."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from functools import lru_cache
from itertools import starmap
from math import inf
from operator import mul
from typing import NamedTuple

from dicebeast.battle.computer.posture import Health, Posture, Postures
from dicebeast.battle.computer.ways import every_way, sampled_ways
from dicebeast.battle.dice import ScriptedDice
from dicebeast.battle.play import Play
from dicebeast.battle.rules import Rules
from dicebeast.battle.state import BENCH, FIELD, Action, Fighter
from dicebeast.dice.sources import Dice

MEMORY = 8192  # answers of each kind; a bound, so that a long simulation takes no more room than a short one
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


class Tryouts(Postures):
    """Runs the rules between fighters who are alone on the field, and remembers each answer under its arguments."""

    def __init__(self, rules: Rules, switches: Mapping[str, bool], samples: int) -> None:
        super().__init__(rules, switches)
        self._samples = samples  # of an action that is not plain
        self._take_turn = rules.round.take_turn
        self._preview = lru_cache(MEMORY)(self._preview_of)
        self.forecast = lru_cache(MEMORY)(self._forecast)
        self.condition_damage = lru_cache(MEMORY)(self._condition_damage)
        self.regeneration = lru_cache(MEMORY)(self._regeneration)
        self.entry_damage = lru_cache(MEMORY)(self._entry_damage)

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
            ways = sampled_ways(run, self._samples)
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
