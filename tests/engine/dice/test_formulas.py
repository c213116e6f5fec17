"""The formula language, by the manual's tables and by examples worked by hand."""

import pickle
import re
import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dicebeast_resources
from dicebeast.battle.dice import ScriptedDice
from dicebeast.dice.formula import FormulaError, parse
from dicebeast.dice.formula.parser import parse_tree
from dicebeast.dice.sources import StreamDice

# Level 1 Charmander uses Ember on Bulbasaur.
EMBER = {
    "power": 40, "effectiveness": 1, "critical": False, "attack": 6, "defense": 6, "stages": -2,
    "target.speed": 4, "target.hp": 10, "target.max_hp": 21, "user.max_hp": 19, "ball": 5,
}  # fmt: skip
DAMAGE = "max(1, (power / 20 + effectiveness + 2 * critical)d6 + attack - defense)"
MANUAL = (dicebeast_resources.ROOT / "manual/formulas.md").read_text(encoding="utf-8")


def rolled(text, *faces, names=EMBER):
    """The value, after checking that it takes just these faces, with and without its working."""
    quick, slow = ScriptedDice(*faces), ScriptedDice(*faces)
    value = parse(text).value(names, quick)
    assert parse(text).work_out(names, slow).value == value and quick.events == slow.events
    quick.finish()
    return value


def test_the_manuals_examples():
    examples = re.findall(r"^\| `([^`]+)` \| (-?\d+) \|", MANUAL, re.MULTILINE)
    assert len(examples) == 16
    assert [(text, str(parse(text).constant)) for text, _ in examples] == examples


@pytest.mark.parametrize(
    ("text", "faces", "value"),
    [
        ("10 - 3 - 2", (), 5),
        ("100 / 7 / 2", (), 7),
        ("7 / -2", (), -4),
        ("1 or 0 and 0", (), 1),
        ("5 and 7", (), 1),
        ("not 0 = 5", (), 1),
        ("(1 == 1) + (1 != 2) + (1 != 3) + (2 <= 2) + (2 > = 3) + (2 < 2)", (), 4),
        ("12 ÷ 4 × 2 − 1 + (1 ≥ 1) + (1 ≤ 0) + (1 ≠ 0)", (), 7),
        ("MAX( 1 , User . Max_HP/8 )", (), 2),
        ("3d6+2", (1, 2, 3), 8),
        ("+D20", (9,), 9),
        ("2d8 - d4 − 1", (8, 7, 4), 10),
        ("d% + 999999999", (73,), 1_000_000_072),
        ("-d6 * 2", (4,), -8),
        ("(power / 20)d6", (2, 5), 7),
        ("effectiveness d ball + balld2", (5, 1, 1, 2, 2, 2), 13),
        ("(d4)d6", (2, 6, 5), 11),
        ("0d6 + (stages)d6 + d(stages) + 3d6kh0", (), 0),
        ("2d20kh1", (4, 17), 17),
        ("2 D 20 KL + 1", (4, 17), 5),
        ("4d6kh3", (3, 1, 6, 3), 12),
        ("4d6kl3", (3, 1, 6, 3), 7),
        ("2d6kh5", (3, 4), 7),
        ("6d6cs>=4", (1, 4, 6, 3, 4, 2), 3),
        ("3d6 cs ≥ ball >= 2", (5, 6, 4), 1),
        ("d6!", (5,), 5),
        ("d6!", (6, 2), 8),
        ("d6!", (6, 6, 6, 6), 24),
        ("3d6!", (6, 2, 6, 6, 1, 3), 24),
        ("d6!=6", (6,), 0),
        ("d6! = 7", (6, 1), 1),
        ("d6!==7", (6, 1), 1),
        ("if(d2 = 1, d6, 2d8)", (2, 7, 8), 15),
        ("0 and d6", (), 0),
        ("1ord6", (), 1),
        ("d20 + attack / 2", (6,), 9),
        ("7 + target.speed / 2", (), 9),
        (DAMAGE, (1, 2, 6), 9),
        ("d20 + ball > 15 + 20 * target.hp / target.max_hp", (20,), 1),
        ("d20 + ball > 15 + 20 * target.hp / target.max_hp", (19,), 0),
    ],
)
def test_values(text, faces, value):
    assert rolled(text, *faces) == value


def test_a_critical_ember_rolls_five_dice():
    assert rolled(DAMAGE, 1, 2, 3, 4, 5, names=EMBER | {"critical": True}) == 15


def test_names_can_come_from_a_function():
    assert parse("abc * user.hp").value(len) == 21


@pytest.mark.parametrize(
    ("text", "faces", "working"),
    [
        ("D20+attack/2", (6,), "d20 6 + 6 attack ÷ 2"),
        ("attack - 2*stages >= 3", (), "6 attack − 2 × (−2 stages) ≥ 3"),
        ("max(1, (power/20 + critical)d6)", (3, 4), "max(1, 7 on 2d6 (40 power ÷ 20 + 0 critical))"),
        ("if(not critical, 4d6kh3, d8)", (3, 1, 6, 3), "if(not 0 critical, 4d6kh3 12, …)"),
        ("ball d6 cs>=4", (1, 2, 3, 4, 5), "2 successes on 5d6 (5 ball) at 4+"),
    ],
)
def test_working(text, faces, working):
    assert parse(text).work_out(EMBER, ScriptedDice(*faces)).working == working


@pytest.mark.parametrize(
    ("text", "bounds"),
    [
        ("3d6 + 2", (5, 20)),
        ("2d8 - d4", (-2, 15)),
        ("4d6kh3", (3, 18)),
        ("6d6cs>=4", (0, 6)),
        ("2d6!", (2, 48)),
        ("(level / 2)d6 + bonus", (3, 303)),
        ("12 / (d5 - 3)", (-12, 12)),
        ("d6 > 6", (0, 0)),
        ("if(level > 0, d4, 100)", (1, 4)),
        ("min(9, abs(anything))", (0, 9)),
    ],
)
def test_bounds(text, bounds):
    assert parse(text).bounds({"level": (1, 100), "bonus": 3}) == bounds


def test_what_a_formula_needs():
    damage, share = parse(DAMAGE), parse("User.Max_HP / 8")
    assert (damage.names, damage.rolls_dice) == ({"power", "effectiveness", "critical", "attack", "defense"}, True)
    assert (share.names, share.rolls_dice, share.constant) == ({"user.max_hp"}, False, None)
    assert pickle.loads(pickle.dumps(damage)) is damage is parse(DAMAGE)


@pytest.mark.parametrize(
    ("marked", "says"),
    [
        ("[]", "Write a number"),
        ("d20 + [atack] / 2", "Did you mean “attack”?"),
        ("[max_hp] / 8", "Did you mean “target.max_hp” or “user.max_hp”?"),
        ("1 + [zzz]", "“zzz” is not a name"),
        ("[mx](1, 2)", "Did you mean “max”?"),
        ("[round](2)", "min, max, abs and if"),
        ("1 + [if(1, 2)]", "a test and two numbers"),
        ("[max] + 1", "needs brackets"),
        ("3d[]", "missing at the end"),
        ("1 + [*] 2", "missing before “*”"),
        ("3d6 [2]", "such as + or *"),
        ("2 * [(]1 + (2)", "never closed"),
        ("(1)[)]", "never opened"),
        ("attack * 1[.]5", "whole numbers"),
        ("50[%]", "percentage"),
        ("1 < ball [<] 3", "Join two tests"),
        ("4d6![kh]3", "only one of"),
        ("6d6[cs]>4", "6d6cs>=4"),
        ("1 [$] 2", "no meaning"),
        ("d[0]", "1 to 9,999 sides"),
        ("d[10000]", "1 to 9,999 sides"),
        ("5000d6 + [5001d6]", "10,000 dice"),
        ("[1000000000001]", "at most 1,000,000,000,000"),
        ("[1000000 * 1000001]", "multiplies to more"),
        ("1+" * 250 + "[1]", "500 characters"),
        ("(" * 20 + "[(1)]" + ")" * 20, "20 deep"),
        ("-" * 20 + "[" + "-" * 400 + "1]", "20 deep"),
    ],
    ids=lambda text: text[:24],
)
def test_a_mistake_has_its_place(marked, says):
    with pytest.raises(FormulaError, match=re.escape(says)) as caught:
        parse(marked.replace("[", "").replace("]", ""), EMBER)
    assert caught.value.place == (marked.index("["), marked.index("]") - 1)


def test_dice_can_be_forbidden():
    with pytest.raises(FormulaError, match="Dice cannot") as caught:
        parse("1 + 2d6", dice=False)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (str(copy), copy.place) == ("Dice cannot be rolled here.", (4, 7))


@pytest.mark.parametrize(
    ("text", "says"),
    [("(x)d6", "2,000,000 dice"), ("d(x)", "2,000,000 sides"), ("x * x", "multiplies"), ("x + y", "“y” has no value")],
)
def test_what_goes_wrong_only_in_play_is_refused_then(text, says):
    formula = parse(text)
    with pytest.raises(FormulaError, match=says):
        formula.value({"x": 2_000_000}, ScriptedDice())


def test_the_longest_and_deepest_formulas_work():
    assert rolled("+".join("x" * 250), names={"x": 1}) == 250
    assert rolled("0or 1and 0<1+1*(" * 20 + "d1" + ")d1" * 20, *[1] * 21) == 1


PIECES = [*"0123456789d+-*/()!=<>,.% x²İ", "kh", "cs>=", "if(", "max(", " and ", "not "]


@settings(max_examples=600, derandomize=True, deadline=None)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_rubbish_is_a_formula_or_a_mistake_within_the_text(text):
    try:
        formula = parse(text, ["x"])
    except FormulaError as error:
        assert 0 <= error.place.start <= error.place.end <= len(text)
    else:
        with suppress(FormulaError):
            assert formula.work_out({"x": 3}, StreamDice(lambda: 0.5)).working


def test_lark_is_loaded_only_to_parse():
    program = "import sys, dicebeast.dice.formula; sys.exit('lark' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


@pytest.mark.parametrize("text", ["d6", "2d3", "9d9"])
def test_a_small_handful_is_read_as_the_parser_would_read_it(text):
    assert repr(parse(text).tree) == repr(parse_tree(text))
