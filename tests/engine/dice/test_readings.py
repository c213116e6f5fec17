"""Kept dice, successes and exploding dice, in each use of the dice."""

import pytest
from pydantic import TypeAdapter

from dicebeast.battle.dice import PlayDice, RollNeeded, ScriptedDice
from dicebeast.battle.events import Event
from dicebeast.battle.typed import name_dice, typed_faces
from dicebeast.dice.exact import TooManyWays, TypicalRolls, distribution
from dicebeast.dice.formula import parse
from dicebeast.dice.rolls import Roll
from dicebeast.errors import DicebeastError


@pytest.mark.parametrize(
    ("text", "faces", "dropped", "said"),
    [
        ("2d20kh1", (4, 17), {0}, "d20 17 (better of 4 and 17)"),
        ("4d6kh3", (3, 1, 6, 1), {3}, "4d6 10 (the highest 3 of 3, 1, 6 and 1)"),
        ("3d6kl1", (3, 2, 6), {0, 2}, "3d6 2 (the lowest of 3, 2 and 6)"),
        ("3d6cs>=4", (4, 3, 6), {1}, "3d6 2 (each 4 or more of 4, 3 and 6)"),
        ("2d6!", (4, 3), set(), "2d6 7"),
    ],
)
def test_a_roll_knows_which_dice_count_even_after_it_is_stored(text, faces, dropped, said):
    dice, stored = ScriptedDice(*faces), TypeAdapter(Event)
    value = parse(text).value({}, dice, 2, "Damage")
    roll = stored.validate_json(stored.dump_json(dice.events[0])).roll
    assert roll == dice.events[0].roll and roll.request[:2] == (2, "Damage") and len(roll.request) == 5
    assert (roll.dropped(), roll.said(), roll.result()) == (dropped, said, value)


def test_real_dice_are_asked_for_each_explosion_and_can_be_corrected():
    formula, given, asked = parse("2d6! + 4d6kh3"), [], []
    for typed in ("6 2", "6", "1", "1 2 3 4"):
        with pytest.raises(RollNeeded) as need:
            formula.value({}, PlayDice("seed", given, [0]), 0, "Damage")
        request = need.value.request
        asked.append(f"{name_dice(request)}: {request.purpose}")
        given.append(Roll(request, typed_faces(request, typed)))
    assert asked == ["2d6: Damage", *["a d6: Damage, again"] * 2, "4d6, counting the highest 3: Damage"]
    assert formula.value({}, PlayDice("seed", given, [0]), 0, "Damage") == 15 + 9
    given[0] = given[0]._replace(faces=(5, 2))
    assert formula.value({}, PlayDice("seed", given, [0]), 0, "Damage") == 7 + 9


@pytest.mark.parametrize("text", ["2d6!", "4d6kh3"])
def test_a_total_alone_cannot_answer_for_real_dice(text):
    with pytest.raises(RollNeeded) as need:
        parse(text).value({}, PlayDice("seed", real=[0]), 0, "Damage")
    with pytest.raises(DicebeastError, match="1 face"):
        typed_faces(need.value.request, "9")


def test_typical_rolls_are_low_middling_or_high():
    # Of 64 ways, 7 give under 2 successes, 22 under 3, 42 under 4 and 57 under 5.
    ways = TypicalRolls().every_way(lambda dice: parse("6d6cs>=4").value({}, dice))
    assert list(ways) == [(2, 1, 3), (3, 1, 3), (4, 1, 3)]


@pytest.mark.parametrize("text", ["100d9999", "500d100kh250", "50d1000!", "10000d6cs>=4"])
def test_odds_that_would_take_too_long_are_refused(text):
    with pytest.raises(TooManyWays):
        distribution(lambda dice: parse(text).value({}, dice))
