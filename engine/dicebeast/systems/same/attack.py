"""An attack: the accuracy roll, total damage, and the soak."""

from math import log2
from typing import TYPE_CHECKING

from dicebeast.battle.dice import ScriptedDice
from dicebeast.battle.events import Kind, Read
from dicebeast.battle.play import Play
from dicebeast.battle.state import Fighter, State
from dicebeast.systems.same.buffs import change_to
from dicebeast.systems.same.sheets import SameOptions
from dicebeast.systems.same.stats import LABELS, accuracy_penalty, base_damage
from dicebeast.videogame.moves import miss, no_effect
from dicebeast.videogame.technique import Technique
from dicebeast.words import addition, number, signed

if TYPE_CHECKING:
    from dicebeast.systems.same.rules import SameRules

EVASION = 8
KNOCKOUT_PENALTY = 5


class Blow:
    """A move in SAME's numbers, under the house rules."""

    def __init__(self, technique: Technique, house: SameOptions) -> None:
        move = technique.move
        self.knocks_out = technique.knocks_out or (technique.sleep_move and house.sleep_knocks_out)
        self.penalty = KNOCKOUT_PENALTY if self.knocks_out else accuracy_penalty(move)
        self.never_misses = move.accuracy is None and not self.knocks_out
        self.base_damage = base_damage(move) + house.damage_offset
        self.type_step = house.type_step if technique.damaging or technique.knocks_out else 0
        self.accuracy_dice = Read.TOTAL if move.strikes == "single" else Read.BEST
        self.soak_dice = Read.WORST if move.strikes == "barrage" else Read.TOTAL


def attack(rules: "SameRules", play: Play, user: Fighter, target: Fighter, technique: Technique) -> int | None:
    bonus = accuracy_roll(rules, play, user, target, technique)
    if bonus is None:
        miss(play, user, target)
        return None
    play.landed = True
    steps = type_steps(rules, target, technique)
    if steps is None:
        no_effect(play, user, target)
        return None
    if rules.blows[technique].knocks_out:
        return play.hurt(target, target.hp, "{target} is taken out with one hit")
    if not technique.damaging:
        return 0

    terms = damage_terms(rules, user, technique, bonus, steps)
    damage = sum(terms)
    if play.narrating:
        base, strength, _, types = terms
        named = (LABELS[technique.attacking_stat], strength), ("bonus", bonus), ("type", types)
        play.show_working(f"Damage {addition(f'{number(base)} base', *named)} = {number(damage)}", user.id)
    lost = soak_roll(rules, play, user, target, technique, damage, steps)
    return play.hurt(target, lost) if lost else 0


def could_wound(rules: "SameRules", state: State, user: Fighter, target: Fighter, technique: Technique) -> bool:
    """With a 20 for accuracy and a 1 to soak."""
    knocks_out = rules.blows[technique].knocks_out
    if knocks_out or not technique.damaging:
        return knocks_out
    bonus = accuracy_roll(rules, Play(state, ScriptedDice(20, 20)), user, target, technique)
    if bonus is None:
        return False
    terms = damage_terms(rules, user, technique, bonus, type_steps(rules, target, technique) or 0)
    return sum(terms) > 1 + rules.stat(target, technique.defending_stat)


def accuracy_roll(rules: "SameRules", play: Play, user: Fighter, target: Fighter, technique: Technique) -> int | None:
    """The accuracy bonus, or None for a miss."""
    blow = rules.blows[technique]
    penalty, gm = blow.penalty, play.modifier(user) if user.marks else 0
    buff = change_to(user, "accuracy") if user.buffs else 0
    ability = rules.creatures[user.id].ability_bonus
    aim = buff + ability + gm - penalty
    evasion = EVASION + change_to(target, "evasion") if target.buffs else EVASION

    def bonus_of(die: int) -> int | None:
        over = die + aim - evasion
        if over > 0:
            return over // 2 if technique.damaging else 0
        return 0 if blow.never_misses else None

    bonus = play.dice.decide(user.id, "Accuracy", 20, bonus_of, 1, blow.accuracy_dice)
    if play.narrating:
        roll, hits = play.last_number() + aim, bonus is not None
        said = addition(play.last_roll(), ("penalty", -penalty), ("buff", buff), ("ability", ability), ("GM", gm))
        said += f" = {number(roll)}" if penalty or buff or ability or gm else ""
        verdict = f"over {evasion}: hit" if roll > evasion else "never misses" if hits else f"not over {evasion}"
        verdict += f", bonus {signed(bonus or 0)}" if hits and technique.damaging else ""
        play.show_working(f"Accuracy {said}, {verdict}", user.id, target.id)
    return bonus


def type_steps(rules: "SameRules", target: Fighter, technique: Technique) -> int | None:
    """Doublings on the type chart, less halvings. None if the target is immune."""
    if not rules.blows[technique].type_step:
        return 0
    factor = rules.chart_factor(technique.type, target.id)
    return round(log2(factor)) if factor else None


def damage_terms(
    rules: "SameRules", user: Fighter, technique: Technique, bonus: int, steps: int
) -> tuple[int, int, int, int]:
    """Base damage, Atk or SAt, the accuracy bonus, and types."""
    blow = rules.blows[technique]
    return blow.base_damage, rules.stat(user, technique.attacking_stat), bonus, steps * blow.type_step


def soak_roll(
    rules: "SameRules", play: Play, user: Fighter, target: Fighter, technique: Technique, damage: int, steps: int
) -> int:
    """The HP lost: half of what the soak lets through, rounded up."""
    stat = technique.defending_stat
    defence, gm = rules.stat(target, stat), play.modifier(target) if target.marks else 0

    def loss(die: int, most: int = target.hp) -> int:
        over = damage - (die + defence + gm)
        return min((over + 1) // 2, most) if over > 0 else 0

    lost = play.dice.decide(target.id, "Soak", 20, loss, 1, rules.blows[technique].soak_dice)
    if play.narrating:
        soak = play.last_number() + defence + gm
        said = addition(play.last_roll(), (LABELS[stat], defence), ("GM", gm))
        play.show_working(f"Soak {said} = {number(soak)}", target=target.id)
        if steps:
            play.tell(Kind.FLOURISH, "Super effective" if steps > 0 else "Resisted", user.id, target.id)
        if lost:
            over = damage - soak
            half = loss(play.last_number(), most=over)
            halved = f"half{', rounded up,' if over % 2 else ''} is {half}{', more than it has' if half > lost else ''}"
            play.show_working(f"{over} over the soak; {halved}", user.id, target.id)
        else:
            play.tell(Kind.MISS, "{target} soaks it all", user.id, target.id, "Soaked")
    return lost
