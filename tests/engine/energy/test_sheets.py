import pytest

from dicebeast.content.collection import Content
from dicebeast.systems.energy import stats
from dicebeast.systems.energy.sheets import EnergyCreature, EnergySpecies
from helpers.rules.energy import ENERGY, beast, energy, fight, move

SEEDLING = EnergySpecies(name="Seedling", hp=45, attack=49, defense=49, sp_attack=65, sp_defense=80, speed=1)
BLOOM = SEEDLING.changed(id="bloom", name="Bloom", hp=49, sp_defense=82)
CONTENT = Content([SEEDLING, BLOOM])


def sheet(creature):
    return ENERGY.builder.creature_sheet(CONTENT, creature, None)


def press(creature, row, label):
    upgrades = next(r for r in sheet(creature).rows if r.label == row).upgrades
    return next(upgrade.result for upgrade in upgrades if upgrade.label == label)


@pytest.mark.parametrize(("hp", "points"), [(10, 25), (11, 27), (12, 30)])
def test_hit_points(hp, points):
    assert fight(beast(hp=hp), beast())[0].max_hp == points


@pytest.mark.parametrize(("pp", "cost"), [(35, 1), (5, 10), (15, 3), (60, 1)])
def test_tackle_costs_1_and_fire_blast_10(pp, cost):
    assert stats.energy_cost(move(pp=pp)) == cost


@pytest.mark.parametrize(
    ("strength", "values"), [(None, [22, 24, 24, 32, 40, 1, 23]), (100, [45, 49, 49, 65, 80, 1, 48])]
)
def test_a_new_creature_has_a_percent_of_the_base_stats(strength, values):
    assert [value for _, value in ENERGY.make_creature(CONTENT, SEEDLING, strength).stats] == values


def test_discounts_follow_the_base_stats_until_edited():
    assert list(stats.discounts(SEEDLING).values()) == [0, 0, 0, 1, 3, 0, 0]
    edited = SEEDLING.changed(discounts={"sp_defense": 0, "accuracy": 4})
    assert list(stats.discounts(edited).values()) == [0, 0, 0, 1, 0, 0, 4]


@pytest.mark.parametrize(
    ("row", "stat", "value", "cost"),
    [("Attack", "attack", 40, 40), ("Sp. Defense", "sp_defense", 40, 37), ("Sp. Defense", "sp_defense", 2, 1)],
)
def test_a_point_costs_the_value_less_the_discount_and_is_refunded(row, stat, value, cost):
    creature = EnergyCreature(name="A", species=SEEDLING.id, stats={stat: value}, experience=100)
    raised = press(creature, row, "+")
    assert (getattr(raised.stats, stat), raised.experience) == (value + 1, 100 - cost)
    assert press(raised, row, "−") == creature


def test_overspending_warns_and_does_not_block():
    creature = press(ENERGY.make_creature(CONTENT, SEEDLING), "HP stat", "+")
    assert sheet(creature).warnings == ("It has spent 22 more experience than it has earned.",)


def test_a_pp_up_adds_5():
    assert sheet(ENERGY.make_creature(CONTENT, SEEDLING)).upgrades[0].result.pp_ups == 1
    assert energy(fight(beast(sheet={"pp_ups": 2}), beast())) == [110, 100]


@pytest.mark.parametrize(("own", "lump"), [(None, 22 + 23 + 37 + 23), (500, 500)])
def test_evolving_grants_a_lump_of_experience(own, lump):
    """HP goes from 22 to 24, Sp. Defense from 40 to 41 at a discount of 3, and Accuracy from 23 to 24."""
    creature = ENERGY.make_creature(CONTENT, SEEDLING)
    evolved = ENERGY.builder.evolve(CONTENT, creature, BLOOM.changed(evolution_experience=own))
    assert (evolved.name, evolved.experience, evolved.stats) == ("Bloom", lump, creature.stats)
