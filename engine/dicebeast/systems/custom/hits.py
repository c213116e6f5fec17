"""Whether an attack hits and is critical: rolled at the table, or counted for the exact odds."""

from collections import defaultdict
from operator import itemgetter, sub
from typing import NamedTuple

from dicebeast.battle.play import Play
from dicebeast.battle.state import Fighter
from dicebeast.dice.formula.odds import Rolled
from dicebeast.dice.rolls import Read
from dicebeast.dice.spread import Spread, certain, possible
from dicebeast.systems.custom.rolls import HouseFormula
from dicebeast.systems.custom.sheets import CustomOptions
from dicebeast.videogame.arithmetic import Hit, Terms, total
from dicebeast.words import number

Luck = tuple[int, int, bool]  # the values of `natural`, `margin` and `critical`


class Aim(NamedTuple):
    """All that decides a hit, apart from the dice."""

    names: tuple[tuple[str, int], ...]
    bonuses: Terms  # to the attack roll
    guards: Terms  # to the score to hit
    read: Read  # with advantage or disadvantage, the whole attack roll is made twice
    never_misses: bool
    critical: bool | None  # None if it is for the formula to say
    widened: int  # by how many faces the critical range has grown
    tells_natural: bool  # an effect needs to know the dice
    tells_critical: bool  # or may ask whether the hit is critical


class HitRolls:
    """The bonus of its `Hit` is the spread of the luck that such a hit can have had. Dice that fell have had one."""

    def __init__(self, options: CustomOptions, damage: HouseFormula) -> None:
        self.attack_roll, self.to_hit, self.critical = (
            HouseFormula(options, option) for option in ("attack_roll", "to_hit", "critical")
        )
        self._damage = damage
        self._reads_natural = "natural" in self.critical.names | damage.names
        self._reads_margin = "margin" in self.critical.names | damage.names
        # Otherwise there is no range of faces to widen.
        self.has_critical_range = "natural" in self.critical.names and not self.critical.formula.rolls_dice

    def roll(self, play: Play, user: Fighter, target: Fighter, aim: Aim) -> Hit | None:
        """The target rolls first, so that the user's dice have a number to reach."""
        names, natural = dict(aim.names), aim.tells_natural or self._reads_natural
        guard = self.to_hit.roll(play, target, names)
        told, tries = len(play.events), 1 if aim.read is Read.TOTAL else 2
        attacks = [self.attack_roll.roll(play, user, names, natural) for _ in range(tries)]
        attack = (min if aim.read is Read.WORST else max)(attacks, key=lambda each: (each.value, each.natural))
        score = guard.value + total(aim.guards)
        over = attack.value + total(aim.bonuses) - score
        hits = over >= 0 or aim.never_misses
        if play.narrating:
            if rolls := sum(bool(event.roll) for event in play.events[told:]):
                plain = rolls == 1 and self.attack_roll.formula.adds_to_one_roll and not aim.never_misses
                play.judge_roll(hits, attack.natural - over if plain else None)
            elif self.to_hit.formula.rolls_dice and told and play.events[told - 1].roll:
                play.judge_roll(not hits)
            play.show_working(self.to_hit.said(guard, aim.guards), user.id, target.id)
            said = self.attack_roll.said(attack, aim.bonuses)
            said += {Read.BEST: " (the better of two)", Read.WORST: " (the worse of two)"}.get(aim.read, "")
            verdict = "hit" if over >= 0 else "never misses" if hits else "miss"
            play.show_working(f"{said} against {number(score)}: {verdict}", user.id, target.id)
        if not hits:
            return None
        margin, critical = max(0, over), aim.critical
        if critical is None:
            critical = self._roll_critical(play, user, names | {"margin": margin}, attack.natural, aim.widened)
        return certain((attack.natural, margin, critical)), critical, attack.natural

    def _roll_critical(self, play: Play, user: Fighter, names: dict[str, int], natural: int, widened: int) -> bool:
        for shift in _shifts(widened):
            if (worked := self.critical.roll(play, user, names | {"natural": natural + shift})).value:
                break
        if play.narrating and (worked.value or self.critical.formula.rolls_dice):
            wider = " (a wider range)" if shift else ""
            play.show_working(f"Critical? {worked.working}{wider}: {'yes' if worked.value else 'no'}", user.id)
        return bool(worked.value)

    def spread(self, aim: Aim) -> Spread[Hit | None]:
        """The exact odds. Hits that differ only in their luck are one result, so the damage is rolled for it once."""
        names, edge = dict(aim.names), total(aim.bonuses) - total(aim.guards)
        natural = aim.tells_natural or self._reads_natural
        attacks, scores = self.attack_roll.spread(names, natural), self.to_hit.spread(names).map(itemgetter(0))
        if aim.read is not Read.TOTAL:
            attacks = attacks.combined(attacks, max if aim.read is Read.BEST else min)
        reads_margin, never_misses = self._reads_margin, aim.never_misses

        def natural_and_margin(attack: Rolled, score: int) -> tuple[int, int] | None:
            if (over := attack[0] - score + edge) < 0:
                return (attack[1], 0) if never_misses else None
            return attack[1], over * reads_margin

        if natural:
            rolls = attacks.combined(scores, natural_and_margin)
        else:  # the same, and quicker for two large pools
            rolls = attacks.map(itemgetter(0)).combined(scores, sub).map(lambda lead: natural_and_margin((lead, 0), 0))
        return self._kinds_of_hit(self._with_criticals(rolls, names, aim), aim)

    def _with_criticals(
        self, rolls: Spread[tuple[int, int] | None], names: dict[str, int], aim: Aim
    ) -> Spread[Luck | None]:
        shifts, is_critical, settled = _shifts(aim.widened), self.critical.value, aim.critical

        def without_dice(roll: tuple[int, int] | None) -> Luck | None:
            if roll is None:
                return None
            natural, margin = roll
            if settled is not None:
                return natural, margin, settled
            names["margin"] = margin
            for shift in shifts:
                names["natural"] = natural + shift
                if is_critical(names):
                    return natural, margin, True
            return natural, margin, False

        def with_dice(roll: tuple[int, int] | None) -> Spread[Luck | None]:
            if roll is None:
                return certain(None)
            names["natural"], names["margin"] = roll
            return self.critical.spread(names).map(lambda rolled: (*roll, bool(rolled[0])))

        rolled = aim.critical is None and self.critical.formula.rolls_dice
        return rolls.then(with_dice) if rolled else rolls.map(without_dice)

    def _kinds_of_hit(self, lucks: Spread[Luck | None], aim: Aim) -> Spread[Hit | None]:
        """Hits are told apart only by what effects can ask. Of their luck, each keeps what the damage reads."""
        natural, margin, critical = (name in self._damage.names for name in ("natural", "margin", "critical"))
        misses, kinds = 0, defaultdict[tuple[bool, int], defaultdict[Luck, int]](lambda: defaultdict(int))
        tells_critical, tells_natural = aim.tells_critical, aim.tells_natural
        for luck, ways in lucks.results:
            if luck is None:
                misses += ways
            else:
                kind = luck[2] and tells_critical, luck[0] * tells_natural
                kinds[kind][luck[0] * natural, luck[1] * margin, luck[2] and critical] += ways
        spreads = {kind: possible(each.items()) for kind, each in kinds.items()}
        return possible([(None, misses), *(((spread, *kind), spread.ways) for kind, spread in spreads.items())])


def _shifts(widened: int) -> list[int]:
    """What is added to `natural` in asking for a critical: nothing, and then whatever a widened range allows."""
    return sorted(range(-widened, widened + 1), key=abs) if widened else [0]
