"""The exact odds of seeded random rule sets, against the rulebook written again in icepool."""

from collections import Counter
from fractions import Fraction
from functools import cache
from random import Random

import icepool
import pytest

from dicebeast.battle.play import Play
from dicebeast.dice.exact import distribution
from dicebeast.lab.chances import action_odds
from helpers.rules.custom import CUSTOM, beast, fight, move
from helpers.rules.custom_odds import template_attack
from helpers.rules.rulebook_odds import fractions
from helpers.rules.same import use

STATS = ("attack", "defense", "sp_attack", "sp_defense", "speed")
OF_AN_ATTACK = [
    *(f"{role}.{fact}" for role in ("user", "target") for fact in ("level", "hp", "max_hp", *STATS)),
    *["attack", "defense", "power", "accuracy", "high_critical", "effectiveness", "same_type"] * 3,
]
# Against a Fire move. None is immune, to a Normal one.
TARGETS = {
    ("Grass", "Bug"): 2,
    ("Grass",): 1,
    ("Grass", "Water"): 0,
    ("Rock",): -1,
    ("Rock", "Water"): -2,
    ("Ghost",): None,
}


@cache
def handful(count, sides, suffix):
    die = icepool.d(sides)
    if count < 1:
        return icepool.Die([0])
    if suffix in ("kh1", "kl2"):
        return die.highest(count) if suffix == "kh1" else die.lowest(count, keep=min(2, count))
    return count @ {"": die, "cs>=3": die.map(lambda face: int(face >= 3)), "!": die.explode(depth=3, end=0)}[suffix]


class RandomFormula:
    """Its text, and its meaning in Python."""

    def __init__(self, luck, names, terms):
        self.luck, self.names, self.terms = luck, names, []
        self.text, self.meaning = self.number()
        for _ in range(terms):
            self.text, self.meaning = self.joined((self.text, self.meaning), self.dice(), "++-")
        self.text, self.meaning = self.joined((self.text, self.meaning), self.number(), "++--//")

    def number(self):
        """Small, and sometimes below 0."""
        name, less, over = self.luck.choice(self.names), self.luck.randint(0, 6), self.luck.choice([1, 2, 3, -2])
        over *= 20 if name in ("power", "accuracy", "base") or name.endswith("hp") else 1
        return f"(({name} - {less}) / {over})", lambda n, _: (n[name] - less) // over

    def dice(self):
        (text, count), place = self.number(), len(self.terms)
        sides, suffix = self.luck.randint(2, 4), self.luck.choice(["", "", "kh1", "kl2", "cs>=3", "!"])
        most = 1 if suffix == "!" else 3
        self.terms.append(lambda n: handful(min(most, count(n, ()) + 2), sides, suffix))
        return f"(min({most}, {text} + 2))d{sides}{suffix}", lambda _, rolls: rolls[place]

    def joined(self, left, right, symbols):
        symbol = self.luck.choice(symbols)
        join = {"+": int.__add__, "-": int.__sub__, "/": lambda a, b: a // b if b else 0}[symbol]
        return f"({left[0]} {symbol} {right[0]})", lambda n, rolls: join(left[1](n, rolls), right[1](n, rolls))

    def roll(self, n, meant=lambda value, natural: value):
        dice = [term(n) for term in self.terms] or [icepool.Die([0])]
        return icepool.map(lambda *rolls: meant(self.meaning(n, rolls), sum(rolls)), *dice, star=False)


class Case:
    """A rule set, two creatures with stages, and a move."""

    def __init__(self, seed):
        luck = Random(seed)
        self.formulas = {
            "stat": RandomFormula(luck, ["base", "level"], 0),
            "staged": RandomFormula(luck, ["stat", "stages"], 0),
            "attack_roll": RandomFormula(luck, OF_AN_ATTACK, luck.choice([0, 1, 1, 2])),
            "to_hit": RandomFormula(luck, OF_AN_ATTACK, luck.randint(0, 1)),
            "critical": RandomFormula(luck, [*OF_AN_ATTACK, *["natural", "margin"] * 20], luck.randint(0, 1)),
            "damage": RandomFormula(
                luck, [*OF_AN_ATTACK, *["natural", "margin", "critical"] * 20], luck.choice([0, 1, 1])
            ),
        }
        types = luck.choice(list(TARGETS))
        self.immune = TARGETS[types] is None
        self.move = move(
            type="Normal" if self.immune else "Fire", category=luck.choice(["physical", "special"]),
            power=luck.randint(10, 90), accuracy=luck.choice([None, 55, 100]), high_critical=luck.random() < 0.5,
            strikes=luck.choice(["single", "double", "barrage"]),
        )  # fmt: skip
        own_type = luck.choice(["Fire", "Normal"])
        self.names = {
            "power": self.move.power * {"single": 1, "double": 2, "barrage": 3}[self.move.strikes],
            "accuracy": self.move.accuracy or 100,
            "high_critical": int(self.move.high_critical),
            "effectiveness": TARGETS[types] or 0,
            "same_type": int(own_type == self.move.type),
        }
        sheets = [{stat: luck.randint(1, 255) for stat in ("hp", *STATS)} | {"level": luck.randint(1, 9)} for _ in "ut"]
        own = {"user": sheets[0], "target": sheets[1]}
        self.buffs = [
            {stat: luck.choice([-2, 1]) for stat in luck.sample([*STATS, "accuracy", "evasion"], 3)} for _ in own
        ]
        for (role, sheet), buffs in zip(own.items(), self.buffs, strict=True):
            self.add_names(role, sheet, buffs, luck.randint(6, 12))
        special = "sp_" * (self.move.category == "special")
        self.names |= {"attack": self.names[f"user.{special}attack"], "defense": self.names[f"target.{special}defense"]}

        # Random formulas would mostly always hit or always miss, so the score is moved to where the dice matter.
        self.edge = self.buffs[0].get("accuracy", 0) - self.buffs[1].get("evasion", 0)
        attack, to_hit = (self.formulas[option].roll(self.names) for option in ("attack_roll", "to_hit"))
        self.shift = (attack - to_hit).median_low() + self.edge + luck.randint(-1, 1)
        texts = {option: formula.text for option, formula in self.formulas.items()}
        for option, ending in {"to_hit": f"+ {self.shift}", "critical": "> 1", "damage": "+ 3 + critical"}.items():
            texts[option] += ending
        self.table = fight(beast(self.move, types=(own_type,), **sheets[0]), beast(types=types, **sheets[1]), **texts)
        for fighter, role, buffs in zip(self.table.state.fighters, own, self.buffs, strict=True):
            fighter.buffs, fighter.hp = buffs, self.names[f"{role}.hp"]

    def add_names(self, role, sheet, buffs, hp):
        facts = {"level": sheet["level"], "hp": hp, "max_hp": 10 + sheet["hp"] // 5 + 2 * sheet["level"]}
        for stat in STATS:
            facts[stat] = self.formulas["stat"].meaning({"base": sheet[stat], "level": sheet["level"]}, ())
            if stat in buffs:
                facts[stat] = self.formulas["staged"].meaning({"stat": facts[stat], "stages": buffs[stat]}, ())
        self.names |= {f"{role}.{fact}": value for fact, value in facts.items()}

    def by_the_book(self):
        """The chance of a hit, and a die of the HP lost."""
        formulas, names = self.formulas, self.names

        def contest(attack, to_hit):
            over = attack[0] + self.edge - to_hit - self.shift
            return (1, attack[1], max(0, over)) if over >= 0 or self.move.accuracy is None else (0, 0, 0)

        def lost(hit, natural, margin):
            if self.immune or not hit:
                return 0
            rolled = names | {"natural": natural, "margin": margin}
            critical = formulas["critical"].roll(rolled, lambda value, _: int(value > 1))
            damage = critical.map(lambda it: formulas["damage"].roll(rolled | {"critical": it}) + 3 + it)
            return damage.clip(0, names["target.hp"])

        attacks = formulas["attack_roll"].roll(names, lambda value, natural: (value, natural))
        contests = icepool.map(contest, attacks, formulas["to_hit"].roll(names), star=False)
        return contests.marginals[0].probability(1), contests.map(lost, star=True)


class AsAtTheTable:
    """Hides that these are exact dice, so that the rules roll one by one as they do in play."""

    def __init__(self, dice):
        self._dice = dice

    def __getattr__(self, name):
        return getattr(self._dice, name)


def rolled_one_by_one(table):
    def run(dice):
        play = Play(table.state.copy(), AsAtTheTable(dice), alone=True)
        table.rules.round.take_turn(play, use())
        return table[1].hp - play.state.fighters[1].hp

    return distribution(run)


def test_random_rule_sets():
    seen = Counter()
    for seed in range(100):
        case = Case(seed)
        hit, lost = case.by_the_book()
        odds = action_odds(case.table.rules, case.table.state, use())
        assert (odds.hit, odds.hp_lost, odds.samples) == (hit, fractions(lost), 0), seed
        if seed < 25:
            assert rolled_one_by_one(case.table) == odds.hp_lost, seed
        seen.update(may_miss=0 < hit < 1, varies=len(odds.hp_lost) > 2)
    assert min(seen.values()) >= 25


@pytest.mark.parametrize("template", CUSTOM.presets)
@pytest.mark.parametrize("level", [1, 52])
def test_the_templates(template, level):
    table = fight(beast(move(power=80), level=level, attack=75), beast(level=level, defense=150), template)
    expected = template_attack(template, level, 80, 75, 150)()
    assert action_odds(table.rules, table.state, use()).hp_lost == fractions(expected)


def test_natural_is_only_the_dice_that_were_rolled():
    table = fight(beast(move()), beast(), attack_roll="if(d2 = 1, 20, 20 - d2)", critical="0", damage="natural")
    assert action_odds(table.rules, table.state, use()).hp_lost == {1: Fraction(1, 2), 3: 0.25, 4: 0.25}


def test_many_terms_stay_exact():
    table = fight(beast(move()), beast(), attack_roll="+".join(["d20"] * 6), to_hit="d20 + d20 + d20 + 3d20")
    odds = action_odds(table.rules, table.state, use())
    assert (odds.hit, odds.samples) == ((6 @ icepool.d20 >= 6 @ icepool.d20).probability(True), 0)
