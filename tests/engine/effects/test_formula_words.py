"""A rule's sentence says its formulas in the table's words, and says nothing twice."""

import pytest

from dicebeast.effects.amounts import Points
from dicebeast.effects.formulas import NAMES
from dicebeast.effects.outcomes.attacks import SetPower
from dicebeast.effects.outcomes.hp import SetHp
from dicebeast.effects.records import Ability
from dicebeast.effects.rule import Rule
from dicebeast.effects.tests.event import FormulaTest


@pytest.mark.parametrize(
    ("part", "words"),
    [
        (FormulaTest(formula="turns_left > 1"), "the time left is more than 1"),
        (FormulaTest(formula="it.fainted_teammates == 2"), "its number of fainted teammates is 2"),
        (FormulaTest(formula="round >= 2 or count != 1"), "the round is at least 2 or the count is not 1"),
        (FormulaTest(formula="count = 1", words="it has one layer"), "it has one layer"),
        (SetPower(power="if(user.hp < 3, 80, 40)"), "the power is (80 if the user's HP is less than 3, or else 40)"),
        (SetHp(hp="max(1, it.max_hp / 4)"), "its HP becomes (the highest of 1 and its maximum HP ÷ 4)"),
        (Points(points="count"), "HP equal to the count"),
        (Points(points="2d6kh1+1"), "2d6kh1 + 1 HP"),
    ],
)
def test_a_formula_is_read_out(part, words):
    assert part.phrase() == words


def test_every_name_has_words():
    for name in NAMES:
        words = FormulaTest(formula=name).phrase()
        assert words.startswith(("the ", "its ")) and "_" not in words


def test_rules_that_differ_only_in_their_moment_share_a_sentence():
    rules = [Rule(when=when, then=[SetHp(hp="1")]) for when in ("starts its turn", "ends the round")]
    assert Ability(name="Frail", rules=rules).sentence() == (
        "When it starts its turn or when it ends the round: its HP becomes 1."
    )


@pytest.mark.parametrize(("when", "whose"), [("is hit", "the attacker's"), ("hits", "the user's")])
def test_whoever_hits_the_carrier_is_called_the_attacker(when, whose):
    assert Rule(when=when, then=[SetHp(who="user", hp="1")]).sentence().endswith(f": {whose} HP becomes 1.")
