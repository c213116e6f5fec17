from collections import Counter

import pytest
from pydantic import ValidationError

from dicebeast.content.collection import Content
from dicebeast.content.library import load_library
from dicebeast.content.records import Creature, Evolution, Item, Learned, Move, Species
from dicebeast.systems.fakemon.sheets import FakemonSpecies
from helpers.rules.fakemon import BASICS, FAKEMON, beast, fight

STARTER = load_library(FAKEMON, "starter")


@pytest.mark.parametrize(
    "wrong", [{"attack": 6}, {"speed": 0}, {"types": ()}, {"types": ("Rock", "Sky")}, {"types": ("normal",)}]
)
def test_stats_run_from_one_to_five_and_there_is_one_biome(wrong):
    with pytest.raises(ValidationError):
        FakemonSpecies(name="Odd", **wrong)


def test_a_species_takes_the_common_lessons_and_evolutions():
    species = FakemonSpecies(name="Pup", learnset=(Learned(move="m"),), evolutions=(Evolution(species="s"),))
    assert (species.learnset[0].move, species.evolutions[0].species) == ("m", "s")


@pytest.mark.parametrize("content", [BASICS, Content()])
def test_a_species_with_no_learnset_knows_the_standard_moves(content):
    _, records = beast("Wood")
    battle = fight((FAKEMON.make_creature(content, records[0]), records), beast())
    assert battle.view.cards[0].moves == ("Strike", "Biome Burst")


def test_the_starter_library_has_two_creatures_a_biome_and_the_five_items():
    assert list(Counter(species.types for species in STARTER.all(Species)).values()) == [2] * 8
    prices = {item.name: item.price for item in STARTER.all(Item)}
    assert prices == {"Antidote": 10, "Elixir": 120, "Fake Ball": 12, "Potion": 30, "Revive": 200}
    for species in STARTER.all(Species):
        normal, special = (STARTER.get(Move, lesson.move) for lesson in species.learnset)
        assert (normal.category, special.category, special.type) == ("normal", "special", species.types[0])


def test_strength_and_evolution_move_along_the_line():
    cobblet, cairnox = STARTER.named(Species, "Cobblet"), STARTER.named(Species, "Cairnox")
    evolved = FAKEMON.builder.evolve(STARTER, FAKEMON.make_creature(STARTER, cobblet), cairnox)
    assert (evolved.name, evolved.moves) == ("Cairnox", ("boulder-butt", "scree-slide"))
    assert FAKEMON.make_creature(STARTER, cobblet, 2).species == cairnox.id


def test_the_sheet_shows_dice_and_antidote_days():
    creature = STARTER.named(Creature, "Cobblet").changed(damage=4, spent={"normal": 1}, antidote_days=2)
    assert dict(FAKEMON.builder.creature_sheet(STARTER, creature, None).facts) == {
        "HP": "10 of 14",
        "Normal dice": "1 of 2",
        "Special dice": "2 of 2",
        "Antidote days": "2",
        "An antidote today": "Costs 2 maximum HP",
    }
