from collections import Counter
from random import Random

import pytest

from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.dice import PlayDice
from dicebeast.between_battles.exploring import die_for, recruit_from, roll_rows, trainer_fight, wild_fight
from dicebeast.between_battles.random_foes import FoeRequest, wild
from dicebeast.content.collection import Content
from dicebeast.content.library import load_library
from dicebeast.content.place import Place, WildRow, WildTable
from dicebeast.content.records import Species
from dicebeast.content.references import references
from dicebeast.errors import DicebeastError
from dicebeast.exchange.library_update import Origin, preview_update
from dicebeast.exchange.regions import REGIONS, add_region, regions_for
from dicebeast.systems import SYSTEMS, load_system
from helpers.battles.starters import starter_content

SAME = load_system("same")


@pytest.fixture(scope="module")
def gen4():
    return load_library(SAME, "gen4")


def table(*weights):
    return WildTable(rows=[WildRow(species=f"no-{n}", weight=weight) for n, weight in enumerate(weights)])


@pytest.mark.parametrize(
    ("weights", "sides", "faces"),
    [
        ((10, 10, 10), 6, [2, 2, 2]),
        ((60, 30, 10), 100, [60, 30, 10]),
        ((3, 2), 10, [6, 4]),
        ((7, 5, 4, 3, 1), 20, [7, 5, 4, 3, 1]),
        ((4, 2, 1), 100, [57, 29, 14]),  # sevenths: 57.1, 28.6 and 14.3
        ((10_000, 1, 1), 100, [98, 1, 1]),
        ((10_000, *[1] * 99), 100, [1] * 100),
    ],
)
def test_a_table_is_rolled_on_a_real_die_on_which_every_row_has_a_face(weights, sides, faces):
    die = die_for(table(*weights))
    assert die.sides == sides
    assert list(Counter(die.row_of(face) for face in range(1, sides + 1)).values()) == faces


def test_each_foe_has_a_roll_of_its_own_and_a_strength_in_its_range():
    dice = PlayDice("seed", [], [])
    rows = roll_rows(table(1, 5), 12, dice)
    assert rows == [0 if event.roll.faces == (1,) else 1 for event in dice.events]
    assert len(rows) == 12
    rng, row = Random(1), WildRow(species="a", lowest=2, highest=4)
    assert {recruit_from(row, rng).strength for _ in range(40)} == {2, 3, 4}
    assert recruit_from(WildRow(species="a"), rng).strength is None


@pytest.mark.parametrize("system_id", SYSTEMS)
def test_everyone_in_the_starters_places_can_be_fought(system_id):
    system, content = load_system(system_id), starter_content(system_id)
    assert len(content.all(Place)) >= 2
    assert regions_for(system, content) == []
    for place in content.all(Place):
        rows = [row for each in place.tables for row in each.rows]
        fights = [wild_fight(system, content, [recruit_from(row, Random(1)) for row in rows], place)]
        fights += [trainer_fight(content, "Foe", trainer, place) for trainer in place.trainers]
        for fight in fights:
            setup = build_setup(system, content, fight)
            assert (setup.backdrop, setup.field_effects) == (place.backdrop, place.field_effects)


def test_the_regions_are_offered_and_not_given(gen4):
    assert (gen4.all(Place), regions_for(SAME, gen4)) == ([], list(REGIONS))
    places = [place for region in REGIONS for place in add_region(SAME, gen4, region).put]
    assert len({place.name for place in places}) == len({place.id for place in places}) == 247
    assert all(sum(row.weight for row in each.rows) == 100 for place in places for each in place.tables)
    assert all(gen4.find(Species, key) for place in places for _, key in references(place))


# In FireRed, half of Route 1 is Pidgey, at levels 2 to 5; Cerulean Cave's first floor has Ditto at 52 to 61.
@pytest.mark.parametrize(
    ("system", "pidgey", "ditto"),
    [("same", (1, 1), (11, 13)), ("custom", (1, 1), (11, 13)), ("energy", (37, 40), (87, 96))],
)
def test_the_games_levels_become_the_systems(gen4, system, pidgey, ditto):
    species = Content(gen4.all(Species))
    kanto = Content(add_region(load_system(system), species, "Kanto").put)
    for place, name, expected in (("Route 1", "pidgey", pidgey), ("Cerulean Cave", "ditto", ditto)):
        [row] = [row for row in kanto.named(Place, place).tables[0].rows if row.species == name]
        assert (row.lowest, row.highest) == expected


def test_a_region_leaves_out_deleted_species_and_keeps_the_gms_places(gen4):
    own = Place(name="Route 2"), Place(id="kanto-route3", name="Renamed")
    content = Content([*(each for each in gen4.all(Species) if each.id != "rattata"), *own])
    kanto = Content(add_region(SAME, content, "Kanto").put)
    assert [row.species for row in kanto.named(Place, "Route 1").tables[0].rows] == ["pidgey"]
    assert (kanto.named(Place, "Route 2"), kanto.named(Place, "Route 3")) == (None, None)


def test_updating_an_older_starter_brings_its_places_without_what_was_deleted():
    older = Content(each for each in starter_content("same") if each.kind != Place.kind and each.id != "nibbug")
    after = older.with_records(preview_update(SAME, older, Origin("starter", {})).ready)
    lane = after.named(Place, "Clover Lane")
    assert [row.species for row in lane.tables[0].rows] == ["tufflehop", "zapwren", "scrapaw", "mosslet"]


def test_random_foes_go_by_habitat_and_generation_and_are_legendary_only_if_asked(gen4):
    def met(**filters):
        return {each.species for each in wild(SAME, gen4, FoeRequest(strength=20, number=12, **filters), Random(1))}

    caves = {"zubat", "golbat", "diglett", "dugtrio", "gastly", "haunter", "gengar", "onix"}
    assert met(habitat="Cave", generation=1) == caves
    assert met(habitat="Rare", generation=1, legendary=True) == {"articuno", "zapdos", "moltres", "mewtwo", "mew"}
    with pytest.raises(DicebeastError, match="no species of that kind"):
        met(habitat="Rare", generation=1)
