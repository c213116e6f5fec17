from fractions import Fraction

import pytest

from dicebeast.battle.checks import Check
from dicebeast.content.references import references
from dicebeast.dice.exact import distribution
from dicebeast.systems.abs12.sheets import Description
from helpers.rules.abs12 import ABS12, STARTER, attack, character, fight


def totals(creature):
    return {row.label: row.cells[-1] for row in ABS12.builder.creature_sheet(STARTER, creature, None).rows}


@pytest.mark.parametrize(
    ("description", "pl", "expected"),
    [
        ("Fighter", 1, ("4", "6", "5")),
        ("Fighter", 0, ("½", "4", "1")),
        ("Thief", 1, ("3", "4", "6")),
        ("Healer", 1, ("3", "3", "3")),
        ("Magic User", 12, ("13", "13", "14")),
    ],
)
def test_life_defence_and_speed(description, pl, expected):
    sheet = totals(character(description, pl))
    assert (sheet["Life"], sheet["Defence"], sheet["Speed"]) == expected


def test_the_builder_raises_pl_and_dl():
    rows = ABS12.builder.creature_sheet(STARTER, character("Fighter"), None).rows
    assert [totals(row.upgrades[-1].result)["Life"] for row in rows[:2]] == ["5", "5"]


def test_a_rest_heals_wounds_but_not_death():
    battle = fight([character("Fighter", damage=1, conditions={"zombify": 1})], ["Magic User"])
    battle.play(attack(), dice=[12, 1, 11, 12, 1])
    victor, victim = (
        battle.rules.roster.characters[f.id].changed(**battle.rules.carried(f)) for f in battle.state.fighters
    )
    assert (victor.conditions, victor.damage) == ({"zombify": 1}, 1)
    victor, victim = ABS12.builder.rest(victor), ABS12.builder.rest(victim)
    assert [fighter.hp for fighter in fight([victor], [victim]).state.fighters] == [4, 0]
    raised = ABS12.builder.creature_sheet(STARTER, victim, None).upgrades[0].result
    assert fight([victor], [raised])[1].hp == 2


@pytest.mark.parametrize(
    ("kind", "difficulty", "edge", "chance"),
    [
        ("Skilled", 7, "Plain roll", Fraction(8, 12)),
        ("Unskilled", 7, "Plain roll", Fraction(7, 12)),
        ("Skilled", 3, "Plain roll", Fraction(11, 12)),
        ("Skilled", 17, "Plain roll", Fraction(1, 12)),
        ("Skilled", 7, "Advantage", 1 - Fraction(4, 12) ** 2),
        ("Skilled", 7, "Disadvantage", Fraction(8, 12) ** 2),
    ],
)
def test_the_chance_of_a_check(kind, difficulty, edge, chance):
    check = Check(character("Thief"), kind, difficulty, edge)
    assert distribution(lambda dice: ABS12.checks.roll(STARTER, check, dice).passed)[True] == chance


def test_the_starter_has_four_classes_and_twelve_monsters_and_no_loose_ends():
    descriptions = STARTER.all(Description)
    assert len(descriptions) == 16
    assert all(ABS12.builder.species_sheet(STARTER, description).rows for description in descriptions)
    assert all(key in STARTER.of_kind(kind) for record in STARTER for kind, key in references(record))
