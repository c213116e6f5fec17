"""Energy's attack: the roll to hit, the handful of d3, the halves for type and critical, and Defense."""

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import Fighter
from dicebeast.dice.rolls import Read
from dicebeast.effects.move_use import added, product
from dicebeast.effects.scene import plain
from dicebeast.systems.energy import stats
from dicebeast.systems.energy.buffs import A_USE
from dicebeast.systems.energy.roster import EnergyRoster
from dicebeast.systems.energy.stances import DODGE_GUARD, Dodging, InStance, stance_of
from dicebeast.videogame.arithmetic import (
    PAST_EVASION,
    Arithmetic,
    Hit,
    Terms,
    aim_terms,
    as_bonuses,
    critical_from,
    reading,
    roll_for_knockout,
    total,
)
from dicebeast.videogame.battle_move import BattleMove
from dicebeast.words import addition, listed, number

_TOTAL = Read.TOTAL  # an enum's members are slow to look up


class EnergyArithmetic(Arithmetic):
    loss_roll = "Damage roll"

    def __init__(self, roster: EnergyRoster) -> None:
        self._roster, self._house_rules = roster, roster.house_rules

    def initiative(self, play: Play, fighter: Fighter) -> int:
        speed = self._roster.stat(play, fighter, "speed")
        if self._house_rules.initiative == "speed":
            return speed
        die, gm = play.dice.total(fighter.id, "Initiative", 20), play.modifier(fighter)
        roll = die + speed // 2 + gm
        if play.narrating:
            said = addition(f"d20 {die}", ("for Speed", speed // 2), ("GM", gm))
            play.show_working(f"{{actor}}'s initiative: {said} = {roll}", fighter.id)
        return roll

    def knocks_out(self, move: BattleMove) -> bool:
        return bool(move.knockout_chance)

    def knockout_lands(self, play: Play, user: Fighter, target: Fighter, move: BattleMove) -> bool:
        """Whether a one-hit knockout that has hit works. Energy ignores accuracy, so only this roll keeps it fair."""
        return roll_for_knockout(play, user, target, move)

    def guard_of(self, play: Play, fighter: Fighter) -> int:
        """The score that a roll to hit it must beat."""
        usual, changes = self._guard(play, fighter, None)
        return usual + total(changes)

    def _guard(self, play: Play, fighter: Fighter, move: BattleMove | None) -> tuple[int, Terms]:
        """The fighter's guard from its Speed, and the terms that are added to that."""
        usual = stats.guard(self._roster.stat(play, fighter, "speed"))
        effects, statuses = self._roster.effects, fighter.statuses
        others = as_bonuses(effects.ask(play, fighter, "guard", move), 0) if "guard" in effects.listening else ()
        if not ("evasion" in fighter.buffs or InStance in statuses or Dodging in statuses):
            return usual, others
        stance, dodge = stance_of(fighter), DODGE_GUARD if Dodging in statuses else 0
        stages = 0 if move and move.ignored & PAST_EVASION else fighter.buffs.get("evasion", 0)
        return usual, (("buff", A_USE * stages), (stance.name.lower(), stance.guard), ("dodge", dodge), *others)

    def roll_to_hit(self, play: Play, user: Fighter, target: Fighter, move: BattleMove, natural: bool) -> Hit | None:
        if move.never_misses and not move.damaging:
            return 0, False, 0
        critical = critical_from(move)
        if move.never_misses:
            hit = play.dice.decide(user.id, "Critical", 20, lambda die: (0, die >= critical, die if natural else 0))
            if play.narrating:
                play.judge_roll(hit[1], critical, public=not move.modifiers)
                play.show_working(f"Never misses; {play.last_roll()} for a critical", user.id, target.id)
            return hit

        accuracy = stats.hit_bonus(self._roster.stats[user.id]["accuracy"])
        buff = 0 if "user's stages" in move.ignored else A_USE * user.buffs.get("accuracy", 0)
        stance, gm, dice = stance_of(user), play.modifier(user), _TOTAL
        usual, changes = self._guard(play, target, move)
        aim, guard = accuracy + buff + stance.to_hit + gm, usual + total(changes) if changes else usual
        terms: Terms = ()
        if move.live:
            terms, dice = aim_terms(move), reading(self._roster.effects, play, user, dice)
            aim += total(terms)
        needed = guard if self._house_rules.ties_hit else guard + 1

        def hit_of(die: int) -> Hit | None:
            return None if die + aim < needed and die != 20 else (0, die >= critical, die if natural else 0)

        result = play.dice.decide(user.id, "To hit", 20, hit_of, 1, dice)
        if play.narrating:
            roll = play.last_number() + aim
            play.judge_roll(result is not None, min(20, needed - aim))
            terms = ("Accuracy", accuracy), ("buff", buff), (stance.name.lower(), stance.to_hit), *terms, ("GM", gm)
            verdict = "hit" if roll >= needed else "miss" if result is None else "a natural 20 hits"
            said = f"{addition(play.last_roll(), *terms)} = {number(roll)}"
            parts = addition(str(usual), *changes)
            against = number(guard) if parts == str(usual) else f"{number(guard)} ({parts})"
            play.show_working(f"To hit {said} against guard {against}: {verdict}", user.id, target.id)
        return result

    def roll_damage(self, play: Play, user: Fighter, target: Fighter, move: BattleMove, hit: Hit, steps: int) -> int:
        strength = self._roster.attacking_stat(play, user, target, move)
        base, dice = base_and_dice(strength, move)
        gm = play.modifier(user)  # still there only if the move never misses
        parts, whole, changes = self._quarters(steps, hit[1]), 4, move.damage_changes() if move.modifiers else ()
        if changes:
            parts, whole = (product(changes) * parts / whole).as_integer_ratio()
        defence, bonus = self._taken_off(play, target, move), added(changes) if changes else 0
        least, most = self._house_rules.minimum_damage, move.most_damage(target)

        def after_defence(handful: int) -> int:
            return (base + handful + gm) * parts // whole + bonus - defence

        def loss(handful: int) -> int:
            left = after_defence(handful)
            left = least if left < least else left
            return most if left > most else left

        damage = play.dice.decide(user.id, self.loss_roll, 3, loss, dice) if dice else loss(0)
        if play.narrating:
            handful = play.last_number() if dice else 0
            rolled, left = base + handful + gm, after_defence(handful)
            share = f"{base} ({move.total_power}% of {stats.LABELS[move.attacking_stat]} {strength})"
            said = addition(share, (f"on {dice}d3", handful), ("GM", gm))
            play.show_working(f"Damage {said} = {number(rolled)}", user.id)
            if hit[1]:
                play.tell(Kind.SPECTACULAR, "Critical hit", user.id, target.id)
            if steps:
                play.tell(Kind.FLOURISH, "Super effective" if steps > 0 else "Resisted", user.id, target.id)
            said = number(rolled) if parts == whole else f"{number(rolled)} × {parts / whole:.4g}"
            said = addition(said, ("", bonus))
            said += f" ({plain(listed(change.cause for change in changes))})" if changes else ""
            said += f" = {number(left + defence)}" if parts != whole or bonus else ""
            said += f", less {defence} for {stats.LABELS[move.defending_stat]}: {number(left)}"
            play.show_working(said + (f", but at least {least}" if least > left else ""), user.id, target.id)
        if not damage:
            play.tell(Kind.MISS, "{target} shrugs it off", user.id, target.id, "No damage")
        return damage

    def type_steps(self, target: Fighter, move: BattleMove) -> int | None:
        """1 if super effective, -1 if resisted, however many times over. None if the target is immune."""
        if not (move.damaging or move.knocks_out):
            return 0
        factor = self._roster.type_factor(move, target)
        return (factor > 1) - (factor < 1) if factor else None

    def base_damage(self, play: Play, user: Fighter, move: BattleMove) -> tuple[int, int]:
        """The base, and how many d3 are added to it."""
        return base_and_dice(self._roster.attacking_stat(play, user, user, move), move)

    def _quarters(self, effect: int, critical: bool) -> int:
        """The factor for type and critical, in quarters so that damage is rounded down only once."""
        if self._house_rules.crit_stacking == "add":
            return 2 * (2 + effect + critical)
        return (2 + effect) * (2 + critical)

    def _taken_off(self, play: Play, target: Fighter, move: BattleMove) -> int:
        """What Defense or Sp. Defense takes off the damage."""
        against, staged = move if move.live else None, "target's stages" not in move.ignored
        return (
            self._roster.stat(play, target, move.defending_stat, against, staged)
            * self._house_rules.defense_share
            // 100
        )

    def could_wound(self, play: Play, user: Fighter, target: Fighter, move: BattleMove) -> bool:
        """Whether the move would do damage with a critical and a 3 on every die."""
        if not move.damaging:
            return self.knocks_out(move)
        base, dice = self.base_damage(play, user, move)
        most = (base + 3 * dice) * self._quarters(self.type_steps(target, move) or 0, True) // 4
        return self._house_rules.minimum_damage > 0 or most > self._taken_off(play, target, move)


def base_and_dice(strength: int, move: BattleMove) -> tuple[int, int]:
    base = strength * move.total_power // 100
    return base, base // 10
