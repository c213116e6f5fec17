"""An attack: the roll to hit, the handful of d3, the halves for type and critical, and Defense."""

from typing import TYPE_CHECKING

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import Fighter, State
from dicebeast.systems.energy import stats
from dicebeast.systems.energy.buffs import A_USE
from dicebeast.systems.energy.stances import DODGE_GUARD, DODGING, stance_of
from dicebeast.videogame.moves import miss, no_effect
from dicebeast.videogame.technique import Technique
from dicebeast.words import addition, number

if TYPE_CHECKING:
    from dicebeast.systems.energy.rules import EnergyRules

MISS, HIT, CRITICAL = range(3)
_STRIKES = {"single": 1, "double": 2, "barrage": 3}


def attack(rules: "EnergyRules", play: Play, user: Fighter, target: Fighter, technique: Technique) -> int | None:
    result = roll_to_hit(rules, play, user, target, technique)
    if result == MISS:
        miss(play, user, target)
        return None
    play.landed = True
    effect = type_half(rules, target, technique)
    if effect is None:
        no_effect(play, user, target)
        return None
    if not technique.damaging:
        return 0

    critical = result == CRITICAL
    base, dice = base_damage(rules, user, technique)
    gm = play.modifier(user)  # still there only if the move never misses
    factor, defence = quarters(rules, effect, critical), taken_off(rules, target, technique)

    def after_defence(handful: int) -> int:
        return (base + handful + gm) * factor // 4 - defence

    def loss(handful: int) -> int:
        return min(max(rules.house.minimum_damage, after_defence(handful)), target.hp)

    damage = play.dice.decide(user.id, "Damage roll", 3, loss, dice) if dice else loss(0)
    if play.narrating:
        handful = play.last_number() if dice else 0
        rolled, left, stat = base + handful + gm, after_defence(handful), technique.attacking_stat
        share = f"{base} ({power_of(technique)}% of {stats.LABELS[stat]} {rules.stat(user, stat)})"
        play.show_working(
            f"Damage {addition(share, (f'on {dice}d3', handful), ('GM', gm))} = {number(rolled)}", user.id
        )
        if critical:
            play.tell(Kind.SPECTACULAR, "Critical hit", user.id, target.id)
        if effect:
            play.tell(Kind.FLOURISH, "Super effective" if effect > 0 else "Resisted", user.id, target.id)
        said = number(rolled) if factor == 4 else f"{number(rolled)} × {factor / 4:g} = {number(left + defence)}"
        said += f", less {defence} for {stats.LABELS[technique.defending_stat]}: {number(left)}"
        least = rules.house.minimum_damage
        play.show_working(said + (f", but at least {least}" if least > left else ""), user.id, target.id)
    if not damage:
        play.tell(Kind.MISS, "{target} shrugs it off", user.id, target.id, "No damage")
        return 0
    return play.hurt(target, damage)


def guard_of(rules: "EnergyRules", fighter: Fighter) -> int:
    return stats.guard(rules.stat(fighter, "speed")) + sum(change for _, change in _guard_changes(fighter))


def _guard_changes(fighter: Fighter) -> tuple[tuple[str, int], ...]:
    stance, dodge = stance_of(fighter), DODGE_GUARD if DODGING in fighter.marks else 0
    return ("buff", A_USE * fighter.buffs.get("evasion", 0)), (stance.name.lower(), stance.guard), ("dodge", dodge)


def roll_to_hit(rules: "EnergyRules", play: Play, user: Fighter, target: Fighter, technique: Technique) -> int:
    move = technique.move
    never_misses = move.accuracy is None
    if never_misses and not technique.damaging:
        return HIT
    critical_from = 19 if move.high_critical else 20
    if never_misses:
        critical = not play.dice.at_most(user.id, "Critical", 20, critical_from - 1)
        if play.narrating:
            play.show_working(f"Never misses; {play.last_roll()} for a critical", user.id, target.id)
        return CRITICAL if critical else HIT

    accuracy, buff = stats.hit_bonus(rules.sheets[user.id]["accuracy"]), A_USE * user.buffs.get("accuracy", 0)
    stance, gm = stance_of(user), play.modifier(user)
    aim, guard = accuracy + buff + stance.to_hit + gm, guard_of(rules, target)
    needed = guard if rules.house.ties_hit else guard + 1

    def result_of(die: int) -> int:
        if die + aim < needed and die != 20:
            return MISS
        return CRITICAL if die >= critical_from else HIT

    result = play.dice.decide(user.id, "To hit", 20, result_of)
    if play.narrating:
        roll = play.last_number() + aim
        terms = ("Accuracy", accuracy), ("buff", buff), (stance.name.lower(), stance.to_hit), ("GM", gm)
        verdict = "hit" if roll >= needed else "miss" if result == MISS else "a natural 20 hits"
        said = f"{addition(play.last_roll(), *terms)} = {number(roll)}"
        usual = stats.guard(rules.stat(target, "speed"))
        parts = addition(str(usual), *_guard_changes(target))
        against = number(guard) if parts == str(usual) else f"{number(guard)} ({parts})"
        play.show_working(f"To hit {said} against guard {against}: {verdict}", user.id, target.id)
    return result


def type_half(rules: "EnergyRules", target: Fighter, technique: Technique) -> int | None:
    """1 if super effective, -1 if resisted, however many times over. None if the target is immune."""
    if not (technique.damaging or technique.knocks_out):
        return 0
    factor = rules.chart_factor(technique.type, target.id)
    return (factor > 1) - (factor < 1) if factor else None


def power_of(technique: Technique) -> int:
    return technique.move.power * _STRIKES[technique.move.strikes]


def base_damage(rules: "EnergyRules", user: Fighter, technique: Technique) -> tuple[int, int]:
    """The base, and how many d3 are added to it."""
    base = rules.stat(user, technique.attacking_stat) * power_of(technique) // 100
    return base, base // 10


def quarters(rules: "EnergyRules", effect: int, critical: bool) -> int:
    """The factor for type and critical, in quarters so that damage is rounded down only once."""
    if rules.house.crit_stacking == "add":
        return 2 * (2 + effect + critical)
    return (2 + effect) * (2 + critical)


def taken_off(rules: "EnergyRules", target: Fighter, technique: Technique) -> int:
    return rules.stat(target, technique.defending_stat) * rules.house.defense_share // 100


def could_wound(rules: "EnergyRules", state: State, user: Fighter, target: Fighter, technique: Technique) -> bool:
    """With a critical, and a 3 on every die."""
    if not technique.damaging:
        return False
    base, dice = base_damage(rules, user, technique)
    most = (base + 3 * dice) * quarters(rules, type_half(rules, target, technique) or 0, True) // 4
    return rules.house.minimum_damage > 0 or most > taken_off(rules, target, technique)
