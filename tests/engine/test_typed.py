from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicebeast.battle.typed import typed_change, typed_faces
from dicebeast.dice.rolls import Read, Request, Roll, Successes
from dicebeast.errors import DicebeastError

D20, HANDFUL = Request(0, "Test", 20), Request(0, "Test", 3, 25)
BETTER, COINS = Request(0, "Test", 20, 2, Read.BEST), Request(0, "Test", 2, 2, Read.HEADS)


@pytest.mark.parametrize(
    ("roll", "text", "faces"),
    [(D20, " 17 ", (17,)), (BETTER, "3, 12", (3, 12)), (COINS, "HT", (1, 2)), (COINS, "tails heads", (2, 1))],
)
def test_faces(roll, text, faces):
    assert typed_faces(roll, text) == faces


@pytest.mark.parametrize("total", [25, 51, 75])
def test_a_handful_takes_a_total(total):
    faces = typed_faces(HANDFUL, str(total))
    assert (len(faces), sum(faces), set(faces) <= {1, 2, 3}) == (25, total, True)


@pytest.mark.parametrize(
    ("roll", "text", "why"),
    [
        (D20, "21", "never 21"),
        (D20, "x", "numbers"),
        (HANDFUL, "76", "25 to 75"),
        (BETTER, "15", "2 dice"),
        (COINS, "h", "2 coins"),
    ],
)
def test_impossible_faces_are_refused(roll, text, why):
    with pytest.raises(DicebeastError, match=why):
        typed_faces(roll, text)


@pytest.mark.parametrize(("text", "value"), [("7", 7), ("-3", 6), ("−3", 6), ("+ 5", 14), ("0", 0)])
def test_changes_to_nine(text, value):
    assert typed_change(text, 9) == value


@settings(max_examples=300)
@given(st.text() | st.text("0123456789d+-% ,ht²"))
def test_the_parsers_succeed_or_raise_our_error(text):
    with suppress(DicebeastError):
        assert 1 <= typed_faces(D20, text)[0] <= 20
    with suppress(DicebeastError):
        assert isinstance(typed_change(text, 0), int)


@pytest.mark.parametrize(
    ("sides", "dice", "text", "faces"),
    [(10, 1, "0", (10,)), (10, 3, "0 4 10", (10, 4, 10)), (100, 1, "00", (100,)), (100, 1, "40 7", (47,)),
     (100, 1, "00 3", (3,)), (100, 1, "00 0", (100,)), (100, 1, "90 0", (90,))],
)  # fmt: skip
def test_ten_sided_dice_are_typed_as_they_are_printed(sides, dice, text, faces):
    assert typed_faces(Request(0, "Damage", sides, dice), text) == faces


def test_a_pool_can_be_typed_as_its_number_of_successes():
    pool = Request(0, "Attack", 10, 12, Successes(7))
    assert [Roll(pool, typed_faces(pool, text)).result() for text in ("0", "5", "12")] == [0, 5, 12]
    with pytest.raises(DicebeastError, match="0 to 12 successes, never 13"):
        typed_faces(pool, "13")
