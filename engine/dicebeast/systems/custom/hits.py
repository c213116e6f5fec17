"""Whether an attack hits and is critical: rolled at the table, or counted for the exact odds."""

from collections import defaultdict
from typing import NamedTuple

from dicebeast.battle.play import Play
from dicebeast.battle.state import Fighter
from dicebeast.dice.rolls import Read
from dicebeast.dice.spread import Spread, certain, possible
from dicebeast.systems.custom.rolls import HouseFormula, Names
from dicebeast.systems.custom.sheets import CustomOptions
from dicebeast.videogame.arithmetic import Hit, Terms, total
from dicebeast.words import number

Luck = tuple[int, int]  # the values of `natural` and `margin`


class Aim(NamedTuple):
    """All that decides a hit, apart from the dice."""

    names: tuple[tuple[str, int], ...]
    bonuses: Terms  # to the attack roll
    guards: Terms  # to the score to hit
    read: Read  # with advantage or disadvantage, the whole attack roll is made twice
    never_misses: bool
    critical: bool | None  # None if it is for the formula to say
    widened: int  # by how many faces the critical range has grown
    natural: bool  # an effect needs to know the dice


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
        names, natural = dict(aim.names), aim.natural or self._reads_natural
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
        luck = attack.natural, max(0, over)
        critical = self._roll_critical(play, user, names, luck, aim.widened) if aim.critical is None else aim.critical
        return certain(luck), critical, attack.natural

    def _roll_critical(self, play: Play, user: Fighter, names: Names, luck: Luck, widened: int) -> bool:
        for tried in _critical_tries(names, luck, widened):
            if (worked := self.critical.roll(play, user, tried)).value:
                break
        if play.narrating and (worked.value or self.critical.formula.rolls_dice):
            wider = " (a wider range)" if tried["natural"] != luck[0] else ""
            play.show_working(f"Critical? {worked.working}{wider}: {'yes' if worked.value else 'no'}", user.id)
        return bool(worked.value)

    def spread(self, aim: Aim) -> Spread[Hit | None]:
        """The exact odds. Hits that differ only in their luck are one result, so the damage is rolled for it once."""
        names, edge = dict(aim.names), total(aim.bonuses) - total(aim.guards)
        attacks = self.attack_roll.spread(names, aim.natural or self._reads_natural)
        if aim.read is not Read.TOTAL:
            attacks = attacks.combined(attacks, max if aim.read is Read.BEST else min)

        def luck_of(attack: tuple[int, int], score: tuple[int, int]) -> Luck | None:
            over = attack[0] + edge - score[0]
            if over < 0 and not aim.never_misses:
                return None
            return attack[1], over if over > 0 and self._reads_margin else 0

        def with_critical(luck: Luck | None) -> Spread[tuple[Luck | None, bool]]:
            if luck is None or aim.critical is not None:
                return certain((luck, bool(luck and aim.critical)))
            tries = [self.critical.spread(tried) for tried in _critical_tries(names, luck, aim.widened)]
            if len(tries) > 1:  # a range has no dice
                return certain((luck, any(each.results[0][0][0] for each in tries)))
            return tries[0].map(lambda rolled: (luck, bool(rolled[0])))

        outcomes = attacks.combined(self.to_hit.spread(names), luck_of).then(with_critical)
        keeps_natural, keeps_margin = (name in self._damage.names for name in ("natural", "margin"))
        misses, lucks = 0, defaultdict[tuple[bool, int], defaultdict[Luck, int]](lambda: defaultdict(int))
        for (luck, critical), ways in outcomes.results:
            if luck is None:
                misses += ways
            else:
                lucks[critical, luck[0] * aim.natural][luck[0] * keeps_natural, luck[1] * keeps_margin] += ways
        spreads = {kind: possible(each.items()) for kind, each in lucks.items()}
        return possible([(None, misses), *(((spread, *kind), spread.ways) for kind, spread in spreads.items())])


def _critical_tries(names: Names, luck: Luck, widened: int) -> list[Names]:
    """The names with which to ask for a critical: the true roll, and then its neighbours in a widened range."""
    natural, margin = luck
    shifts = sorted(range(-widened, widened + 1), key=abs)
    return [{**names, "natural": natural + shift, "margin": margin} for shift in shifts]
