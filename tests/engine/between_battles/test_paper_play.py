"""The numbers on printed sheets, against the rulebooks' examples, and what a paste's EVs and nature do."""

from functools import cache

import pytest

from dicebeast.content.collection import Content
from dicebeast.content.library import load_library
from dicebeast.content.records import Creature, Move, Species, Trainer
from dicebeast.dice.formula.filling import filled_in
from dicebeast.effects.terms import with_numbers_to_roll
from dicebeast.exchange.paste_import import preview_paste
from dicebeast.exchange.showdown import write_paste
from dicebeast.systems import load_system


@cache
def as_written(rules):
    system = load_system(rules)
    return system, Content([*load_library(system, "gen4"), system.options("as-written")])


def rolls(rules, species, move, **fields):
    system, content = as_written(rules)
    creature = system.make_creature(content, content.get(Species, species)).changed(**fields)
    return dict(system.builder.move_rolls(content, creature, content.named(Move, move)))


def test_a_chance_is_followed_by_its_roll():
    _, content = as_written("same")
    assert "10% of the time (d20, 2 or less)" in with_numbers_to_roll(content.named(Move, "Ember").brief(content))


@pytest.mark.parametrize(
    ("move", "numbers"), [("Hypnosis", "−2 to hit"), ("Fissure", "−5 to hit"), ("Dragon Rage", "")]
)
def test_same_shows_every_accuracy_penalty_and_no_damage_that_is_not_rolled(move, numbers):
    system, content = as_written("same")
    assert system.builder.move_view(content, content.all(Creature)[0], content.named(Move, move)).numbers == numbers


def test_same_gives_the_face_that_hits():
    """An accuracy die of 8 misses and 9 hits. Bulbasaur's Atk is −4, and Tackle's 35 is −5."""
    assert rolls("same", "bulbasaur", "Tackle") == {
        "To hit": "d20, 9 or more",
        "Total": "−9 damage, +1 for every 2 rolled over 8",
        "Soak": "d20 + their Def",
    }
    assert rolls("same", "bulbasaur", "Hypnosis", ability_bonus=1) == {"To hit": "d20, 10 or more"}
    assert rolls("same", "bulbasaur", "Swords Dance") == {}


def test_energy_gives_the_dice_of_the_rulebooks_tackle():
    found = rolls("energy", "bulbasaur", "Tackle", stats={"attack": 100, "accuracy": 17})
    assert found["To hit"].startswith("d20 + 3, over their guard")
    assert found["Damage"].startswith("35 + 3d3,")


def test_custom_rules_write_the_creatures_numbers_into_the_formulas():
    """The rulebook's level 1 Charmander has Sp. Atk 6, and Ember has power 40."""
    assert rolls("custom", "charmander", "Ember") == {
        "To hit": "d20 + 3, to reach 7 + target's speed ÷ 2",
        "Damage": "max(1, (2 + effectiveness + 2 × critical)d6 + 6 − defense)",
    }


@pytest.mark.parametrize(
    ("formula", "filled"), [("d6 - a", "d6 - (-3)"), ("x * a / 2", "x * (-3) / 2"), ("a - 1", "-4")]
)
def test_a_formula_keeps_its_meaning_when_filled_in(formula, filled):
    assert filled_in(formula, {"a": -3}) == filled


def pasted(lines, rules="same", **options):
    system, content = as_written(rules)
    preview = preview_paste(system, content, f"Pikachu\n{lines}\n- Tackle", "Ana", **options)
    return preview, next(entry.record for entry in preview.entries if entry.record.kind == "creature")


@pytest.mark.parametrize(
    ("lines", "points"),
    [
        ("Level: 5", {}),
        ("EVs: 252 SpA / 4 HP", {"sp_attack": 1}),
        ("Level: 25\nEVs: 252 Atk / 4 SpD / 252 Spe", {"attack": 2, "speed": 2}),  # level 5 has 4 points
        ("Level: 25\nEVs: 252+ Atk / - SpA / 252 Spd (Adamant)", {"attack": 2, "speed": 2}),
        ("Level: 100\nEVs: 252 Def / 4 HP / 252 SpD", {"defense": 6, "sp_defense": 6, "hp": 2}),  # 14, at most 6 in one
    ],
)
def test_evs_guide_the_floating_points(lines, points):
    preview, creature = pasted(lines)
    assert ({stat: n for stat, n in creature.points if n}, preview.ignored) == (points, [])


def test_evs_that_cannot_be_read_or_used_are_named():
    assert "252 Luck" in pasted("EVs: 252 Luck")[0].warnings[0]
    assert pasted("EVs: 252 Atk", "energy")[0].ignored == ["EVs (Pikachu)"]


@pytest.mark.parametrize("line", ["Jolly Nature", "Nature: Jolly", "Jolly nature (+Spe, -SpA)", "EVs: 4 HP (Jolly)"])
def test_a_nature_is_kept_and_pasted_back(line):
    system, content = as_written("same")
    preview, creature = pasted(line)
    records = [entry.record for entry in preview.entries]
    assert creature.nature == "Jolly"
    assert "\nJolly Nature\n" in write_paste(system, content.with_records(records), Content(records).all(Trainer))


def test_one_level_can_be_set_for_all():
    assert pasted("Level: 100", strength=3)[1].level == pasted("", strength=3)[1].level == 3
