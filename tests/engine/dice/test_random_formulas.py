"""Seeded random formulas, against Python's own arithmetic and against icepool."""

import operator
from fractions import Fraction
from random import Random

import icepool
import pytest

from dicebeast.battle.dice import ShownStreamDice
from dicebeast.dice.exact import distribution
from dicebeast.dice.formula import parse
from dicebeast.dice.sources import StreamDice

NAMES = {"level": 3, "user.hp": 17, "stages": -2, "dodges": 0}
# Each operator's precedence and meaning.
OPERATORS = {
    "or": (1, lambda a, b: int(bool(a or b))),
    "and": (2, lambda a, b: int(bool(a and b))),
    "=": (4, lambda a, b: int(a == b)),
    "!=": (4, lambda a, b: int(a != b)),
    "<": (4, lambda a, b: int(a < b)),
    "<=": (4, lambda a, b: int(a <= b)),
    ">": (4, lambda a, b: int(a > b)),
    "≥": (4, lambda a, b: int(a >= b)),
    "+": (5, operator.add),
    "-": (5, operator.sub),
    "*": (6, operator.mul),
    "/": (6, lambda a, b: a // b if b else 0),
}
FUNCTIONS = {"min": (2, min), "max": (3, max), "abs": (1, abs), "if": (3, lambda test, a, b: a if test else b)}
ATOM = 9


def handful(count, sides, suffix, number):
    if count < 1:
        return icepool.Die([0])
    die = icepool.d(sides)
    if suffix in ("kh", "kl"):
        return (die.highest if suffix == "kh" else die.lowest)(count, keep=min(number, count))
    if suffix == "cs>=":
        return count @ die.map(lambda face: int(face >= number))
    return count @ (die.explode(depth=3, end=0) if suffix == "!" else die)


class Maker:
    """Makes a formula's text, with no needless brackets, together with its icepool die."""

    def __init__(self, seed, handfuls):
        self.chance, self.handfuls = Random(seed), handfuls

    def operand(self, depth, least):
        text, precedence, die = self.formula(depth)
        return (text if precedence >= least else f"({text})"), die

    def formula(self, depth):
        chance = self.chance
        kind = chance.choice(["operator"] * 5 + ["function", "prefix"]) if depth else "leaf"
        if kind == "operator":
            symbol = chance.choice([*OPERATORS, *"+-*/" * 3])
            precedence, meaning = OPERATORS[symbol]
            left, a = self.operand(chance.randrange(depth), precedence + (precedence == 4))
            right, b = self.operand(depth - 1, precedence + 1)
            return f"{left} {symbol} {right}", precedence, icepool.map(meaning, a, b)
        if kind == "function":
            name = chance.choice(list(FUNCTIONS))
            count, meaning = FUNCTIONS[name]
            texts, dice = zip(*(self.operand(depth - 1, 0) for _ in range(count)), strict=True)
            return f"{name}({', '.join(texts)})", ATOM, icepool.map(meaning, *dice, star=False)
        if kind == "prefix":
            symbol, precedence, meaning = chance.choice([("-", 7, operator.neg), ("not ", 3, lambda a: int(not a))])
            text, die = self.operand(depth - 1, precedence)
            return symbol + text, precedence, die.map(meaning, star=False)
        if self.handfuls and chance.random() < 0.7:
            return self.dice()
        leaf = chance.choice([*NAMES, *range(10)])
        return str(leaf), ATOM, icepool.Die([NAMES.get(leaf, leaf)])

    def dice(self):
        self.handfuls -= 1
        chance = self.chance
        counts = {"": [1], "2": [2], "4": [4], "level ": [3], "(d4 - 2)": [-1, 0, 1, 2]}
        count, sides, number = chance.choice(list(counts)), chance.randint(1, 5), chance.randint(1, 4)
        suffix = chance.choice(["", "kh", "kl", "cs>=", "!"])
        die = icepool.Die([handful(n, sides, suffix, number) for n in counts[count]])
        return f"{count}d{sides}{suffix}{'' if suffix in ('', '!') else number}", 8, die


def chances(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


def exact(text):
    return distribution(lambda dice: parse(text).value(NAMES, dice))


def test_arithmetic():
    for seed in range(400):
        text, _, die = Maker(seed, 0).formula(4)
        formula, (value,) = parse(text), die.outcomes()
        assert formula.value(NAMES) == formula.work_out(NAMES).value == value, text
        assert formula.bounds(NAMES) == (value, value), text
        least, most = formula.bounds({name: (n - 2, n + 3) for name, n in NAMES.items()})
        assert least <= value <= most, text


def test_odds_bounds_and_rolls():
    for seed in range(250):
        text, _, die = Maker(seed, 2).formula(seed % 4)
        formula, expected = parse(text), chances(die)
        assert exact(text) == expected, text
        least, most = formula.bounds(NAMES)
        assert least <= min(expected) and max(expected) <= most, text
        simulated = formula.value(NAMES, StreamDice(Random(seed).random))
        assert simulated in expected, text
        assert formula.work_out(NAMES, ShownStreamDice(Random(seed).random)).value == simulated, text


@pytest.mark.parametrize(
    "term",
    [(10, 6, "kh", 3), (30, 10, "kl", 12), (5, 100, "kh", 2), (20, 6, "cs>=", 4), (10, 6, "!", ""), (1, 9999, "", "")],
    ids=str,
)
def test_the_odds_of_large_handfuls(term):
    assert exact("{}d{}{}{}".format(*term)) == chances(handful(*term))


def test_a_pool_of_twenty_against_twenty():
    pool = handful(20, 6, "cs>=", 4)
    assert exact("20d6cs>=4 - 20d6cs>=4") == chances(pool - pool)
