"""SAME's attack: the accuracy roll, total damage, and the soak."""

from functools import cache
from math import log2

from dicebeast.battle.dice import ScriptedDice
from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import Fighter
from dicebeast.dice.rolls import Read
from dicebeast.systems.same.buffs import A_DOUBLING, buff
from dicebeast.systems.same.roster import SameRoster
from dicebeast.systems.same.sheets import SameOptions
from dicebeast.systems.same.stats import LABELS, accuracy_penalty, base_damage, modifier
from dicebeast.videogame.arithmetic import (
    PAST_EVASION,
    Arithmetic,
    Hit,
    Terms,
    aim_terms,
    as_bonuses,
    critical_from,
    reading,
    total,
)
from dicebeast.videogame.battle_move import BattleMove
from dicebeast.words import addition, number, signed

KNOCKOUT_PENALTY = 5
_NO_CRITICAL = 21  # beyond any face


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
        self.critical_from = critical_from(move) if house.critical_damage and move.damaging else _NO_CRITICAL


@cache
def _doublings(factor: float) -> int | None:
    return round(log2(factor)) if factor else None


class SameArithmetic(Arithmetic):
    loss_roll = "Soak"

    def __init__(self, roster: SameRoster) -> None:
        self._roster, house = roster, roster.house_rules
        self.numbers = {key: MoveNumbers(move, house) for key, move in roster.moves.items()}
        self._ability_bonuses = [creature.ability_bonus for creature in roster.creatures]
        self._evasion, self._least, self._critical = house.evasion, house.minimum_damage, house.critical_damage

    def initiative(self, play: Play, fighter: Fighter) -> int:
        return self._roster.stat(play, fighter, "speed")

    def knocks_out(self, move: BattleMove) -> bool:
        return self.numbers[move.id].knocks_out

    def is_outmatched(self, user: Fighter, target: Fighter, move: BattleMove) -> bool:
        roster = self._roster
        return roster.game_immunities and roster.strength(target.id) > roster.strength(user.id)

    def type_steps(self, target: Fighter, move: BattleMove) -> int | None:
        """Doublings on the type chart, less halvings. None if the target is immune."""
        return _doublings(self._roster.type_factor(move, target)) if self.numbers[move.id].type_step else 0

    def could_wound(self, play: Play, user: Fighter, target: Fighter, move: BattleMove) -> bool:
        """Whether the move would do damage with a 20 for accuracy and a 1 to soak."""
        knocks_out = self.numbers[move.id].knocks_out
        if knocks_out or not move.damaging:
            return knocks_out
        lucky = Play(play.state, ScriptedDice(20, 20, 1, 1), alone=True)
        if (hit := self.roll_to_hit(lucky, user, target, move, False)) is None:
            return False
        lucky.dice = ScriptedDice(1, 1)
        damage = self._total_damage(lucky, user, target, move, hit, self.type_steps(target, move) or 0)
        return bool(self._least) or damage > 1 + self._roster.stat(play, target, move.defending_stat)

    def roll_to_hit(self, play: Play, user: Fighter, target: Fighter, move: BattleMove, natural: bool) -> Hit | None:
        """The hit's bonus is the accuracy bonus."""
        numbers, ignored = self.numbers[move.id], move.ignored
        penalty, gm = numbers.penalty, play.modifier(user) if user.statuses else 0
        aim_buff = (
            buff("accuracy", user.buffs.get("accuracy", 0)) if user.buffs and "user's stages" not in ignored else 0
        )
        ability, evasion = self._ability_bonuses[user.id], self._evasion
        aim = aim_buff + ability + gm - penalty
        if target.buffs and ignored.isdisjoint(PAST_EVASION):
            evasion += buff("evasion", target.buffs.get("evasion", 0))
        never_misses, damaging = numbers.never_misses, move.damaging
        critical, dice = numbers.critical_from, numbers.accuracy_dice
        terms: Terms = ()
        if move.live:
            effects = self._roster.effects
            if self._critical and damaging:
                critical = critical_from(move)
            if move.modifiers:
                terms = aim_terms(move)
                if damaging and not self._critical:  # with no criticals, each stage is +1 to hit
                    terms += as_bonuses(move.changes("critical stages"), 0)
                aim += total(terms)
            if guards := effects.ask(play, target, "guard", move):
                evasion += total(as_bonuses(guards, 0))
            never_misses |= move.never_misses and move.sheet.accuracy is not None
            dice = reading(effects, play, user, dice)

        def hit_of(die: int) -> Hit | None:
            over = die + aim - evasion
            if over > 0 or never_misses:
                return over // 2 if over > 0 and damaging else 0, die >= critical, die if natural else 0
            return None

        hit = play.dice.decide(user.id, "Accuracy", 20, hit_of, 1, dice)
        if play.narrating:
            roll = play.last_number() + aim
            play.judge_roll(hit is not None, None if never_misses else evasion - aim + 1)
            terms = (("penalty", -penalty), ("buff", aim_buff), ("ability", ability), *terms, ("GM", gm))
            said = addition(play.last_roll(), *terms)
            said += f" = {number(roll)}" if any(value for _, value in terms) else ""
            verdict = f"over {evasion}: hit" if roll > evasion else "never misses" if hit else f"not over {evasion}"
            verdict += f", bonus {signed(hit[0])}" if hit and damaging else ""
            play.show_working(f"Accuracy {said}, {verdict}", user.id, target.id)
        return hit

    def _total_damage(self, play: Play, user: Fighter, target: Fighter, move: BattleMove, hit: Hit, steps: int) -> int:
        numbers, stat = self.numbers[move.id], move.attacking_stat
        base, types, bonus, critical = numbers.base_damage, steps * numbers.type_step, hit[0], self._critical * hit[1]
        terms: Terms = ()
        if move.live:
            if move.power != move.sheet.power:
                base += modifier(move.power) - modifier(move.sheet.power)
            strength = self._roster.attacking_stat(play, user, target, move)
            terms = as_bonuses(move.damage_changes(), A_DOUBLING) if move.modifiers else ()
        else:
            strength = self._roster.stat(play, user, stat)
        damage: int = base + strength + bonus + types + critical + (total(terms) if terms else 0)
        if play.narrating:
            named = (LABELS[stat], strength), ("bonus", bonus), ("type", types), ("critical", critical), *terms
            play.show_working(f"Damage {addition(f'{number(base)} base', *named)} = {number(damage)}", user.id)
        return damage

    def roll_damage(self, play: Play, user: Fighter, target: Fighter, move: BattleMove, hit: Hit, steps: int) -> int:
        """Half of what the soak lets through, rounded up."""
        damage, stat, least = self._total_damage(play, user, target, move, hit, steps), move.defending_stat, self._least
        if move.live:
            defence = self._roster.stat(play, target, stat, move, "target's stages" not in move.ignored)
        else:
            defence = self._roster.stat(play, target, stat)
        gm = play.modifier(target) if target.statuses else 0
        unsoaked, most = damage - defence - gm, move.most_damage(target) if move.live else target.hp

        def loss(die: int) -> int:
            half = (unsoaked - die + 1) // 2
            half = least if half < least else half
            return most if half > most else half

        lost = play.dice.decide(target.id, self.loss_roll, 20, loss, 1, self.numbers[move.id].soak_dice)
        if play.narrating:
            soak = play.last_number() + defence + gm
            play.judge_roll(soak >= damage, unsoaked)
            said = addition(play.last_roll(), (LABELS[stat], defence), ("GM", gm))
            play.show_working(f"Soak {said} = {number(soak)}", target=target.id)
            if hit[1]:
                play.tell(Kind.SPECTACULAR, "Critical hit", user.id, target.id)
            if steps:
                play.tell(Kind.FLOURISH, "Super effective" if steps > 0 else "Resisted", user.id, target.id)
            self._tell_loss(play, user, target, damage - soak, lost)
        return lost

    def _tell_loss(self, play: Play, user: Fighter, target: Fighter, over: int, lost: int) -> None:
        half = (over + 1) // 2
        if not lost:
            play.tell(Kind.MISS, "{target} soaks it all", user.id, target.id, "Soaked")
        elif half < self._least:
            play.show_working(f"A hit costs at least {self._least} HP", user.id, target.id)
        else:
            rounded, capped = ", rounded up," if over % 2 else "", ", more than it has" if half > target.hp else ""
            play.show_working(f"{over} over the soak; half{rounded} is {half}{capped}", user.id, target.id)
