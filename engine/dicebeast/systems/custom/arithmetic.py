"""An attack and the order of a round, by the GM's formulas."""

from collections.abc import Iterable
from functools import lru_cache

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import Fighter
from dicebeast.dice.exact import EveryRoll
from dicebeast.dice.rolls import Read
from dicebeast.dice.spread import Spread
from dicebeast.effects.move_use import Modifier, added, modified, product
from dicebeast.effects.scene import plain
from dicebeast.systems.custom.hits import Aim, HitRolls, Luck
from dicebeast.systems.custom.names import OF_THE_ROLL
from dicebeast.systems.custom.rolls import HouseFormula
from dicebeast.systems.custom.roster import CustomRoster
from dicebeast.systems.custom.stats import doublings
from dicebeast.videogame.arithmetic import (
    PAST_EVASION,
    Arithmetic,
    Hit,
    Terms,
    aim_terms,
    as_bonuses,
    reading,
    roll_for_knockout,
    total,
)
from dicebeast.videogame.battle_move import BattleMove
from dicebeast.words import addition, listed, number

Values = tuple[tuple[str, int], ...]  # of a formula's names


class CustomArithmetic(Arithmetic):
    def __init__(self, roster: CustomRoster) -> None:
        self._roster, options = roster, roster.house_rules
        self._initiative, self._damage = HouseFormula(options, "initiative"), HouseFormula(options, "damage")
        self._hits = hits = HitRolls(options, self._damage)
        self._aim_names = sorted((hits.attack_roll.names | hits.to_hit.names | hits.critical.names) - {*OF_THE_ROLL})
        self._damage_names = sorted(self._damage.names - {"critical", *OF_THE_ROLL})
        self._accuracy_counts = "accuracy" in hits.attack_roll.names | hits.to_hit.names
        # The computer asks for the same odds over and over.
        self._hit_spread, self._damage_spread = lru_cache(512)(hits.spread), lru_cache(512)(self._count_damage)

    def _values(self, play: Play, user: Fighter, target: Fighter, move: BattleMove, names: Iterable[str]) -> Values:
        return tuple([(name, self._roster.attack_name(play, user, target, move, name)) for name in names])

    def initiative(self, play: Play, fighter: Fighter) -> int:
        formula = self._initiative
        worked = formula.roll(play, fighter, self._roster.creature_names(play, fighter, formula.names))
        gm = play.modifier(fighter) if formula.formula.rolls_dice else 0
        if play.narrating and formula.formula.rolls_dice:
            said = formula.said(worked, (("GM", gm),)).removeprefix(formula.title)
            play.show_working(f"{{actor}}'s initiative{said}", fighter.id)
        return worked.value + gm

    def knocks_out(self, move: BattleMove) -> bool:
        return move.knocks_out

    def knockout_lands(self, play: Play, user: Fighter, target: Fighter, move: BattleMove) -> bool:
        """Whether a one-hit knockout that has hit works. It needs a further roll if the formulas ignore accuracy."""
        return self._accuracy_counts or not move.knockout_chance or roll_for_knockout(play, user, target, move)

    def type_steps(self, target: Fighter, move: BattleMove) -> int | None:
        if not (move.damaging or move.knocks_out):
            return 0
        return doublings(factor) if (factor := self._roster.type_factor(move, target)) else None

    def roll_to_hit(self, play: Play, user: Fighter, target: Fighter, move: BattleMove, natural: bool) -> Hit | None:
        gm = play.modifier(user) if user.statuses else 0
        if isinstance(play.dice, EveryRoll):
            return play.dice.follow(lambda: self._hit_spread(self._aim(play, user, target, move, natural, gm)))
        return self._hits.roll(play, user, target, self._aim(play, user, target, move, natural, gm))

    def _aim(self, play: Play, user: Fighter, target: Fighter, move: BattleMove, natural: bool, gm: int) -> Aim:
        accuracy = 0 if "user's stages" in move.ignored else user.buffs.get("accuracy", 0)
        evasion = 0 if move.ignored & PAST_EVASION else target.buffs.get("evasion", 0)
        bonuses: Terms = (("buff", accuracy), ("GM", gm))
        guards: Terms = (("buff", evasion),)
        read, widened = Read.TOTAL, 0
        if move.live:
            effects, keener = self._roster.effects, as_bonuses(move.changes("critical stages"), 0)
            bonuses += aim_terms(move)
            guards += as_bonuses(effects.ask(play, target, "guard", move), 0)
            read = reading(effects, play, user, read)
            if self._hits.has_critical_range:
                widened = max(0, min(total(keener), 100))
            elif move.damaging:
                bonuses += keener
        names, critical = self._values(play, user, target, move, self._aim_names), move.damaging and move.critical_rule
        return Aim(names, bonuses, guards, read, move.never_misses, critical, widened, natural, move.live)

    def roll_damage(self, play: Play, user: Fighter, target: Fighter, move: BattleMove, hit: Hit, steps: int) -> int:
        if isinstance(play.dice, EveryRoll):
            return play.dice.follow_number(lambda: self._losses(play, user, target, move, hit[0]))
        [(luck, _)] = hit[0].results
        names = _with_luck(self._values(play, user, target, move, self._damage_names), luck)
        worked, changes = self._damage.roll(play, user, names), move.damage_changes() if move.modifiers else ()
        damage = _changed(worked.value, changes)
        if play.narrating:
            play.show_working(self._damage.said(worked), user.id)
            if changes:
                factor, bonus = float(product(changes)), added(changes)
                said = number(max(0, worked.value)) + ("" if factor == 1 else f" × {factor:.4g}")
                causes = plain(listed(change.cause for change in changes))
                play.show_working(f"{addition(said, ('', bonus))} ({causes}) = {damage}", user.id, target.id)
            if hit[1]:
                play.tell(Kind.SPECTACULAR, "Critical hit", user.id, target.id)
            if steps:
                play.tell(Kind.FLOURISH, "Super effective" if steps > 0 else "Resisted", user.id, target.id)
            if not damage:
                play.tell(Kind.MISS, "{target} shrugs it off", user.id, target.id, "No damage")
        return min(damage, move.most_damage(target))

    def _losses(self, play: Play, user: Fighter, target: Fighter, move: BattleMove, lucks: Spread[Luck]) -> Spread[int]:
        """The exact odds of what `roll_damage` gives."""
        changes, most = move.damage_changes(), move.most_damage(target)
        rolls = self._damage_spread(self._values(play, user, target, move, self._damage_names), lucks)
        return rolls.map(lambda rolled: min(_changed(rolled[0], changes), most))

    def _count_damage(self, values: Values, lucks: Spread[Luck]) -> Spread[tuple[int, int]]:
        if not self._damage.formula.rolls_dice:
            return lucks.map(lambda luck: (self._damage.value(_with_luck(values, luck)), 0))
        return lucks.then(lambda luck: self._damage.spread(_with_luck(values, luck)))

    def could_wound(self, play: Play, user: Fighter, target: Fighter, move: BattleMove) -> bool:
        """Whether the move might do damage, by the formulas' bounds. It may wrongly say yes, but never wrongly no."""
        aim = self._aim(play, user, target, move, False, 0)
        attack, score = (each.formula.bounds(dict(aim.names)) for each in (self._hits.attack_roll, self._hits.to_hit))
        best = attack.most + total(aim.bonuses) - score.least - total(aim.guards)
        if best < 0 and not aim.never_misses:
            return False
        if not move.damaging:
            return move.knocks_out
        known = dict(self._values(play, user, target, move, self._damage_names))
        return self._damage.formula.bounds({**known, "critical": (0, 1), "margin": (0, max(0, best))}).most > 0


def _with_luck(values: Values, luck: Luck) -> dict[str, int]:
    return dict(values, natural=luck[0], margin=luck[1], critical=int(luck[2]))


def _changed(rolled: int, changes: tuple[Modifier, ...]) -> int:
    """What the damage formula came to, after effects."""
    damage = rolled if rolled > 0 else 0
    return max(0, modified(damage, changes)) if changes else damage
