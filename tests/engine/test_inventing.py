import codecs
from itertools import pairwise
from random import Random
from typing import get_args

import pytest

from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.view_model import look_of
from dicebeast.content.encounter import Encounter, Lineup, Recruit, Team
from dicebeast.content.library import load_library
from dicebeast.content.records import Move, Species, TypeChart
from dicebeast.inventing import Part, Wish, invent
from dicebeast.inventing.names import Namer, is_rude
from dicebeast.inventing.vocabulary import ANIMALS
from dicebeast.lab.trial import Plan, Simulator, Trial
from dicebeast.systems import SYSTEMS
from dicebeast.videogame.sheets import STATS
from helpers.battles.starters import starter_content, system_of


def inventions(system, content, count):
    for seed in range(count):
        invention = invent(system, content, Wish("", 1 + seed % 3, seed % 4), Random(seed))
        yield invention.line(system, content), content.with_records(invention.records(system, content))


@pytest.mark.parametrize("library", ["starter", "none"])
@pytest.mark.parametrize("system_id", SYSTEMS)
def test_every_invention_is_legal_and_can_hurt_a_foe(system_id, library):
    system = system_of(system_id)
    content = load_library(system, library).with_records([system.options("table")])
    chart = content.one(TypeChart)
    for line, grown in inventions(system, content, 6):
        assert [each.evolutions[0].species for each in line[:-1]] == [each.id for each in line[1:]]
        assert len({each.name for each in line}) == len(line) and not line[-1].evolutions
        for species in line:
            assert not content.named(Species, species.name) and set(species.types) <= set(chart.types)
            assert bool(species.types) == system.has("types")
            for strength in (None, system.strength.low, system.strength.high):
                creature = system.make_creature(grown, species, strength)
                assert not system.builder.creature_sheet(grown, creature, None).warnings
                assert bool(creature.moves) == ("move" in system.models)
        # Against a weak one of its own line, under the rules alone.
        sides = [
            Lineup(teams=(Team(recruits=(Recruit(species=each.id, strength=strength),)),))
            for each, strength in ((line[-1], system.strength.high), (line[0], system.strength.low))
        ]
        encounter = Encounter(
            name="Trial", home=sides[0], away=sides[1], switches={s.key: True for s in system.switches}
        )
        simulator = Simulator(Trial(system.id, build_setup(system, grown, encounter), Plan()))
        assert any(fighter.hp < fighter.max_hp for n in range(3) for fighter in simulator.play(n).fighters)


def test_fakemon_keep_to_the_rulebook():
    system, content = system_of("fakemon"), starter_content("fakemon")
    content = content.with_records([content.one(TypeChart).changed(types=("Normal", "Rock", "Sky"))])
    for line, grown in inventions(system, content, 48):
        stats = [(each.attack, each.defense, each.speed, each.special) for each in line]
        assert all(1 <= stat <= 5 for each in stats for stat in each)
        for before, after in pairwise(stats):
            assert sum(after) > sum(before) and all(new >= old for old, new in zip(before, after, strict=True))
        for species in line:
            moves = [grown.get(Move, each.move) for each in species.learnset]
            assert species.types in (("Rock",), ("Sky",))
            assert [(move.category, move.type, move.bonus) for move in moves] == [("normal", "", 0), ("special", "", 0)]


def test_an_abs12_monster_can_be_made_at_every_power_level():
    system = system_of("abs12")
    for [monster], grown in inventions(system, starter_content("abs12"), 4):
        for pl in range(1, 13):
            sheet = system.builder.creature_sheet(grown, system.make_creature(grown, monster, pl), None)
            totals = {row.label: int(row.cells[-1]) for row in sheet.rows}
            assert (totals["Life"], totals["Defence"]) == (pl + 1 + monster.life_bonus, pl + 1 + monster.armour)


@pytest.mark.parametrize("type", ["Fire", "Lava", "音"])
def test_it_has_the_type_asked_for_and_an_attack_of_it_from_the_start(type):
    system, content = system_of("same"), starter_content("same")
    content = content.with_records([content.one(TypeChart).changed(types=("Normal", "Fire", "Lava", "音"))])
    for seed in range(5):
        invention = invent(system, content, Wish(type, 3), Random(seed))
        grown, line = content.with_records(invention.records(system, content)), invention.line(system, content)
        known = [grown.get(Move, move) for move in system.make_creature(grown, line[0]).moves]
        assert line[0].types[0] == type and any(move.type == type and move.damaging for move in known)
        totals = [sum(getattr(each, stat) for stat in STATS) for each in line]
        assert 280 < totals[0] < totals[1] < totals[2] < 560  # as in the games' lines of three


@pytest.mark.parametrize("system_id", ["same", "fakemon", "abs12"])
def test_a_locked_part_stays_while_the_rest_changes(system_id):
    system, content, rng = system_of(system_id), starter_content(system_id), Random(3)
    parts = {
        "name": lambda each: each.name,
        "types": lambda each: each.types,
        "stats": lambda each: tuple(getattr(each, stat) for stat in system.inventor.stats),
        "moves": lambda each: (each.learnset, getattr(each, "special_name", "")),
        "portrait": lambda each: look_of(each)._replace(types=(), physique=()),
    }
    first = invent(system, content, Wish("", 2), rng)
    for locked in get_args(Part):
        others = [invent(system, content, Wish("", 2), rng, first, [locked]) for _ in range(5)]
        for part, read in parts.items():
            seen = {read(each.line(system, content)[-1]) for each in (first, *others)}
            assert (len(seen) == 1) == (part == locked or (part == "types" and not system.has("types")))


def test_names_never_run_out_or_repeat_or_copy_a_known_species():
    namer = Namer(Random(1), ["Emberpup"])
    names = [name for _ in range(40) for name in namer.line(["ember"], ANIMALS["hound"], 3)]
    assert len(set(names)) == len(names) and "Emberpup" not in names
    # These would be the library's Cinderkit, and a letter short of Houndoom.
    assert namer.line(["cinder"], ANIMALS["cat"]._replace(young="kit", grown="kit"), 1) != ["Cinderkit"]
    assert namer.line(["hound"], ANIMALS["cat"]._replace(young="dom", grown="dom"), 1) != ["Houndom"]


def test_two_harmless_words_never_make_a_rude_one():
    assert is_rude(codecs.decode("Sebfg Shpx", "rot13")) and not is_rude("Frostfang")
    assert {Namer(Random(seed), []).two_words(["car", "oak"], ["seal"]) for seed in range(10)} == {"Oak Seal"}
