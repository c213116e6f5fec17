"""SAME's attack: the accuracy roll, total damage, and the soak."""

from functools import cache
from math import log2

from dicebeast.battle.dice import ScriptedDice
from dicebeast.battle.events import Kind, Read
from dicebeast.battle.play import Play
from dicebeast.battle.state import Fighter, State
from dicebeast.systems.same.buffs import BUFFS, buff, change_to
from dicebeast.systems.same.roster import SameRoster
from dicebeast.systems.same.sheets import SameOptions
from dicebeast.systems.same.stats import LABELS, accuracy_penalty, base_damage
from dicebeast.videogame.arithmetic import Arithmetic, tell_immune, tell_miss
from dicebeast.videogame.battle_move import BattleMove
from dicebeast.words import addition, number, signed

EVASION = 8
KNOCKOUT_PENALTY = 5


class MoveNumbers:
    """A move in SAME's numbers, under the house rules."""

    def __init__(self, move: BattleMove, house: SameOptions) -> None:
        sheet = move.sheet
        self.knocks_out = move.knocks_out or (move.sleep_move and house.sleep_knocks_out)
        self.penalty = KNOCKOUT_PENALTY if self.knocks_out else accuracy_penalty(sheet)
        self.never_misses = sheet.accuracy is None and not self.knocks_out
        self.base_damage = base_damage(sheet) + house.damage_offset
        self.type_step = house.type_step if move.damaging or move.knocks_out else 0
        self.accuracy_dice = Read.TOTAL if sheet.strikes == "single" else Read.BEST
        self.soak_dice = Read.WORST if sheet.strikes == "barrage" else Read.TOTAL


class SameArithmetic(Arithmetic):
    def __init__(self, roster: SameRoster) -> None:
        self._roster = roster
        self.numbers = {move: MoveNumbers(move, roster.house_rules) for move in roster.moves.values()}
        self._ability_bonuses = [creature.ability_bonus for creature in roster.creatures]
        self._doublings = cache(self._count_doublings)

    def initiative(self, play: Play, fighter: Fighter) -> int:
        return self._roster.stat(fighter, "speed")

    def condition_damage(self, fighter: Fighter, hp: int) -> int:
        return hp

    def buff_size(self, stat: str, stages: int) -> str:
        return f"{BUFFS[stat].label} {signed(buff(stat, stages))}"

    def attack(self, play: Play, user: Fighter, target: Fighter, move: BattleMove) -> int | None:
        bonus = self._accuracy_roll(play, user, target, move)
        if bonus is None:
            tell_miss(play, user, target)
            return None
        play.landed = True
        steps = self.type_steps(target, move)
        if steps is None:
            tell_immune(play, user, target)
            return None
        if self.numbers[move].knocks_out:
            return play.hurt(target, target.hp, "{target} is taken out with one hit")
        if not move.damaging:
            return 0

        base, strength, types = self._damage_terms(user, move, steps)
        damage = base + strength + bonus + types
        if play.narrating:
            named = (LABELS[move.attacking_stat], strength), ("bonus", bonus), ("type", types)
            play.show_working(f"Damage {addition(f'{number(base)} base', *named)} = {number(damage)}", user.id)
        lost = self._soak_roll(play, user, target, move, damage, steps)
        return play.hurt(target, lost) if lost else 0

    def could_wound(self, state: State, user: Fighter, target: Fighter, move: BattleMove) -> bool:
        """With a 20 for accuracy and a 1 to soak."""
        knocks_out = self.numbers[move].knocks_out
        if knocks_out or not move.damaging:
            return knocks_out
        bonus = self._accuracy_roll(Play(state, ScriptedDice(20, 20)), user, target, move)
        if bonus is None:
            return False
        terms = self._damage_terms(user, move, self.type_steps(target, move) or 0)
        return sum(terms) + bonus > 1 + self._roster.stat(target, move.defending_stat)

    def _accuracy_roll(self, play: Play, user: Fighter, target: Fighter, move: BattleMove) -> int | None:
        """The accuracy bonus, or None for a miss."""
        numbers = self.numbers[move]
        penalty, gm = numbers.penalty, play.modifier(user) if user.statuses else 0
        aim_buff = change_to(user, "accuracy") if user.buffs else 0
        ability = self._ability_bonuses[user.id]
        aim = aim_buff + ability + gm - penalty
        evasion = EVASION + change_to(target, "evasion") if target.buffs else EVASION

        def bonus_of(die: int) -> int | None:
            over = die + aim - evasion
            if over > 0:
                return over // 2 if move.damaging else 0
            return 0 if numbers.never_misses else None

        bonus = play.dice.decide(user.id, "Accuracy", 20, bonus_of, 1, numbers.accuracy_dice)
        if play.narrating:
            roll, hits = play.last_number() + aim, bonus is not None
            play.judge_roll(hits, None if numbers.never_misses else evasion - aim + 1)
            terms = ("penalty", -penalty), ("buff", aim_buff), ("ability", ability), ("GM", gm)
            said = addition(play.last_roll(), *terms)
            said += f" = {number(roll)}" if penalty or aim_buff or ability or gm else ""
            verdict = f"over {evasion}: hit" if roll > evasion else "never misses" if hits else f"not over {evasion}"
            verdict += f", bonus {signed(bonus or 0)}" if hits and move.damaging else ""
            play.show_working(f"Accuracy {said}, {verdict}", user.id, target.id)
        return bonus

    def type_steps(self, target: Fighter, move: BattleMove) -> int | None:
        """Doublings on the type chart, less halvings. None if the target is immune."""
        return self._doublings(move.type, target.id) if self.numbers[move].type_step else 0

    def _count_doublings(self, attacking_type: str, target: int) -> int | None:
        factor = self._roster.chart_factor(attacking_type, target)
        return round(log2(factor)) if factor else None

    def _damage_terms(self, user: Fighter, move: BattleMove, steps: int) -> tuple[int, int, int]:
        """Base damage, Atk or SAt, and types."""
        numbers = self.numbers[move]
        return numbers.base_damage, self._roster.stat(user, move.attacking_stat), steps * numbers.type_step

    def _soak_roll(self, play: Play, user: Fighter, target: Fighter, move: BattleMove, damage: int, steps: int) -> int:
        """The HP lost: half of what the soak lets through, rounded up."""
        stat = move.defending_stat
        defence, gm = self._roster.stat(target, stat), play.modifier(target) if target.statuses else 0
        unsoaked = damage - defence - gm

        def loss(die: int, most: int = target.hp) -> int:
            half = (unsoaked - die + 1) // 2
            return 0 if half < 0 else most if half > most else half

        lost = play.dice.decide(target.id, "Soak", 20, loss, 1, self.numbers[move].soak_dice)
        if play.narrating:
            soak = play.last_number() + defence + gm
            play.judge_roll(soak >= damage, unsoaked)
            said = addition(play.last_roll(), (LABELS[stat], defence), ("GM", gm))
            play.show_working(f"Soak {said} = {number(soak)}", target=target.id)
            if steps:
                play.tell(Kind.FLOURISH, "Super effective" if steps > 0 else "Resisted", user.id, target.id)
            if lost:
                over = damage - soak
                half = loss(play.last_number(), most=over)
                rounded, capped = ", rounded up," if over % 2 else "", ", more than it has" if half > lost else ""
                halved = f"half{rounded} is {half}{capped}"
                play.show_working(f"{over} over the soak; {halved}", user.id, target.id)
            else:
                play.tell(Kind.MISS, "{target} soaks it all", user.id, target.id, "Soaked")
        return lost
