import pytest

from dicebeast.systems.same import stats
from dicebeast.systems.same.obedience import obedience
from dicebeast.systems.same.sheets import SameCreature, SameOptions, SameTrainer
from dicebeast.videogame.learning import level_from_video
from dicebeast.videogame.sheets import VideoSpecies
from helpers.rules.same import CHART, move

BULBASAUR = VideoSpecies(name="Bulbasaur", hp=45, attack=49, defense=49, sp_attack=65, sp_defense=65, speed=45)
EXAMPLE = SameCreature(name="B", species="b", level=3, points={"hp": 3, "attack": 3, "sp_attack": 3})


@pytest.mark.parametrize(("stat", "modifier"), [(80, 0), (89, 0), (9, -8), (250, 17), (255, 18), (35, -5), (120, 4)])
def test_conversion_chart(stat, modifier):
    assert stats.modifier(stat) == modifier


@pytest.mark.parametrize(("accuracy", "penalty"), [(30, 5), (75, 1), (80, 0), (100, 0), (None, 0)])
def test_accuracy_penalty(accuracy, penalty):
    assert stats.accuracy_penalty(move(accuracy=accuracy)) == penalty


def test_bulbasaurs_sheet():
    assert list(stats.species_modifiers(BULBASAUR).values()) == [-4, -4, -4, -4, -2, -2]
    assert list(stats.total_stats(EXAMPLE, BULBASAUR).values()) == [9, -1, -4, -4, 1, -2]


def test_that_sheet_is_legal_only_with_six_starting_points():
    assert stats.point_warnings(EXAMPLE, SameOptions(starting_points=6)) == []
    assert stats.point_warnings(EXAMPLE, SameOptions()) == ["It spends 6 points more than level 3 gives."]


def test_no_stat_takes_more_than_six_points():
    creature = SameCreature(name="B", species="b", level=20, points={"speed": 7})
    assert stats.point_warnings(creature, SameOptions()) == ["Spd has 7 floating points; the most is 6."]


@pytest.mark.parametrize(("level", "bonus", "points"), [(1, 0, 1), (3, 0, 3), (4, 1, 3), (11, 3, 8), (20, 6, 14)])
def test_levels(level, bonus, points):
    assert (stats.level_bonus(level), stats.floating_points(level, SameOptions())) == (bonus, points)


@pytest.mark.parametrize(("video", "level"), [(1, 1), (5, 1), (6, 2), (23, 5), (100, 20)])
def test_video_game_levels(video, level):
    assert level_from_video(video) == level


@pytest.mark.parametrize(("trainer_types", "obeys"), [((), False), (("Fire",), True), (("Fire", "Grass"), False)])
def test_obedience_example(trainer_types, obeys):
    creature = SameCreature(name="C", species="c", points={"attack": 6, "speed": 5})
    species = VideoSpecies(name="C", types=("Fire",), stage=2)
    trainer = SameTrainer(name="T", types=trainer_types, points={"attack": 2, "accuracy": 1, "evasion": 1})
    assert obedience(creature, species, trainer, CHART).obeys is obeys


def test_every_stat_tied_for_second_place_counts():
    creature = SameCreature(name="C", species="c", points={"attack": 6, "speed": 5, "defense": 5})
    trainer = SameTrainer(name="T", points={"defense": 1})
    assert obedience(creature, VideoSpecies(name="C"), trainer, CHART).obeys
