"""Energy's attack: the roll to hit, the handful of d3, the halves for type and critical, and Defense."""

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import Fighter, State
from dicebeast.systems.energy import buffs, stats
from dicebeast.systems.energy.buffs import A_USE
from dicebeast.systems.energy.roster import EnergyRoster
from dicebeast.systems.energy.stances import DODGE_GUARD, Dodging, stance_of
from dicebeast.videogame.arithmetic import Arithmetic, tell_immune, tell_miss
from dicebeast.videogame.battle_move import BattleMove
from dicebeast.words import addition, number

MISS, HIT, CRITICAL = range(3)
_STRIKES = {"single": 1, "double": 2, "barrage": 3}


class EnergyArithmetic(Arithmetic):
    def __init__(self, roster: EnergyRoster) -> None:
        self._roster, self._house_rules = roster, roster.house_rules

    def initiative(self, play: Play, fighter: Fighter) -> int:
        speed = self._roster.stat(fighter, "speed")
        if self._house_rules.initiative == "speed":
            return speed
        die, gm = play.dice.total(fighter.id, "Initiative", 20), play.modifier(fighter)
        roll = die + speed // 2 + gm
        if play.narrating:
            said = addition(f"d20 {die}", ("for Speed", speed // 2), ("GM", gm))
            play.show_working(f"{{actor}}'s initiative: {said} = {roll}", fighter.id)
        return roll

    def condition_damage(self, fighter: Fighter, hp: int) -> int:
        return max(1, hp * fighter.max_hp // 16)

    def stages_a_use(self, stat: str, stages: int) -> int:
        return max(-1, min(stages, 1)) if stat in buffs.FLAT else stages

    def buff_size(self, stat: str, stages: int) -> str:
        return buffs.buff_size(stat, stages)

    def attack(self, play: Play, user: Fighter, target: Fighter, move: BattleMove) -> int | None:
        result = self._roll_to_hit(play, user, target, move)
        if result == MISS:
            tell_miss(play, user, target)
            return None
        play.landed = True
        effect = self.type_steps(target, move)
        if effect is None:
            tell_immune(play, user, target)
            return None
        if not move.damaging:
            return 0

        critical = result == CRITICAL
        base, dice = self.base_damage(user, move)
        gm = play.modifier(user)  # still there only if the move never misses
        factor, defence = self._quarters(effect, critical), self._taken_off(target, move)

        def after_defence(handful: int) -> int:
            return (base + handful + gm) * factor // 4 - defence

        def loss(handful: int) -> int:
            return min(max(self._house_rules.minimum_damage, after_defence(handful)), target.hp)

        damage = play.dice.decide(user.id, "Damage roll", 3, loss, dice) if dice else loss(0)
        if play.narrating:
            handful = play.last_number() if dice else 0
            rolled, left, stat = base + handful + gm, after_defence(handful), move.attacking_stat
            share = f"{base} ({power_of(move)}% of {stats.LABELS[stat]} {self._roster.stat(user, stat)})"
            play.show_working(
                f"Damage {addition(share, (f'on {dice}d3', handful), ('GM', gm))} = {number(rolled)}", user.id
            )
            if critical:
                play.tell(Kind.SPECTACULAR, "Critical hit", user.id, target.id)
            if effect:
                play.tell(Kind.FLOURISH, "Super effective" if effect > 0 else "Resisted", user.id, target.id)
            said = number(rolled) if factor == 4 else f"{number(rolled)} × {factor / 4:g} = {number(left + defence)}"
            said += f", less {defence} for {stats.LABELS[move.defending_stat]}: {number(left)}"
            least = self._house_rules.minimum_damage
            play.show_working(said + (f", but at least {least}" if least > left else ""), user.id, target.id)
        if not damage:
            play.tell(Kind.MISS, "{target} shrugs it off", user.id, target.id, "No damage")
            return 0
        return play.hurt(target, damage)

    def guard_of(self, fighter: Fighter) -> int:
        """The score that a roll to hit it must beat."""
        changes = sum(change for _, change in _guard_changes(fighter)) if fighter.buffs or fighter.statuses else 0
        return stats.guard(self._roster.stat(fighter, "speed")) + changes

    def _roll_to_hit(self, play: Play, user: Fighter, target: Fighter, move: BattleMove) -> int:
        never_misses = move.sheet.accuracy is None
        if never_misses and not move.damaging:
            return HIT
        critical_from = 19 if move.sheet.high_critical else 20
        if never_misses:
            critical = not play.dice.at_most(user.id, "Critical", 20, critical_from - 1)
            if play.narrating:
                play.judge_roll(critical, critical_from, public=True)
                play.show_working(f"Never misses; {play.last_roll()} for a critical", user.id, target.id)
            return CRITICAL if critical else HIT

        accuracy, buff = stats.hit_bonus(self._roster.stats[user.id]["accuracy"]), A_USE * user.buffs.get("accuracy", 0)
        stance, gm = stance_of(user), play.modifier(user)
        aim, guard = accuracy + buff + stance.to_hit + gm, self.guard_of(target)
        needed = guard if self._house_rules.ties_hit else guard + 1

        def result_of(die: int) -> int:
            if die + aim < needed and die != 20:
                return MISS
            return CRITICAL if die >= critical_from else HIT

        result = play.dice.decide(user.id, "To hit", 20, result_of)
        if play.narrating:
            roll = play.last_number() + aim
            play.judge_roll(result != MISS, min(20, needed - aim))
            terms = ("Accuracy", accuracy), ("buff", buff), (stance.name.lower(), stance.to_hit), ("GM", gm)
            verdict = "hit" if roll >= needed else "miss" if result == MISS else "a natural 20 hits"
            said = f"{addition(play.last_roll(), *terms)} = {number(roll)}"
            usual = stats.guard(self._roster.stat(target, "speed"))
            parts = addition(str(usual), *_guard_changes(target))
            against = number(guard) if parts == str(usual) else f"{number(guard)} ({parts})"
            play.show_working(f"To hit {said} against guard {against}: {verdict}", user.id, target.id)
        return result

    def type_steps(self, target: Fighter, move: BattleMove) -> int | None:
        """1 if super effective, -1 if resisted, however many times over. None if the target is immune."""
        if not (move.damaging or move.knocks_out):
            return 0
        factor = self._roster.chart_factor(move.type, target.id)
        return (factor > 1) - (factor < 1) if factor else None

    def base_damage(self, user: Fighter, move: BattleMove) -> tuple[int, int]:
        """The base, and how many d3 are added to it."""
        base = self._roster.stat(user, move.attacking_stat) * power_of(move) // 100
        return base, base // 10

    def _quarters(self, effect: int, critical: bool) -> int:
        """The factor for type and critical, in quarters so that damage is rounded down only once."""
        if self._house_rules.crit_stacking == "add":
            return 2 * (2 + effect + critical)
        return (2 + effect) * (2 + critical)

    def _taken_off(self, target: Fighter, move: BattleMove) -> int:
        """What Defense or Sp. Defense takes off the damage."""
        return self._roster.stat(target, move.defending_stat) * self._house_rules.defense_share // 100

    def could_wound(self, state: State, user: Fighter, target: Fighter, move: BattleMove) -> bool:
        """With a critical, and a 3 on every die."""
        if not move.damaging:
            return False
        base, dice = self.base_damage(user, move)
        most = (base + 3 * dice) * self._quarters(self.type_steps(target, move) or 0, True) // 4
        return self._house_rules.minimum_damage > 0 or most > self._taken_off(target, move)


def _guard_changes(fighter: Fighter) -> tuple[tuple[str, int], ...]:
    stance, dodge = stance_of(fighter), DODGE_GUARD if Dodging in fighter.statuses else 0
    return ("buff", A_USE * fighter.buffs.get("evasion", 0)), (stance.name.lower(), stance.guard), ("dodge", dodge)


def power_of(move: BattleMove) -> int:
    """The percent of the attacking stat that the move deals, with all its strikes."""
    return move.sheet.power * _STRIKES[move.sheet.strikes]
