"""The libraries that ship with SAME, against facts of the video games and the promises of the manual."""

from functools import cache
from typing import get_args

import pytest

from dicebeast.battle.battle import Battle, Controls
from dicebeast.battle.build_setup import build_setup
from dicebeast.content.collection import Content
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.content.library import load_library
from dicebeast.content.records import Body, Creature, Item, Trainer, TypeChart
from dicebeast.content.references import references
from dicebeast.effects.records import Ability
from dicebeast.effects.terms import STANDARD_CONDITIONS
from dicebeast.systems import load_system
from dicebeast.videogame import effects as fx
from dicebeast.videogame.learning import starting_moves
from dicebeast.videogame.sheets import STATS, VideoMove, VideoSpecies

SAME = load_system("same")
each_library = pytest.mark.parametrize("name", ["starter", "gen4", "modern"])


@cache
def library(name):
    return load_library(SAME, name)


def species(name, species_id):
    return library(name).get(VideoSpecies, species_id)


def move(name, move_id):
    return library(name).get(VideoMove, move_id)


def levels(name, species_id):
    return {lesson.move: lesson.level for lesson in species(name, species_id).learnset}


@each_library
def test_every_reference_resolves(name):
    content = library(name)
    types, moves = set(content.one(TypeChart).types), content.of_kind("move").keys()
    for one in content.all(VideoSpecies):
        assert one.types and set(one.types) <= types
        assert one.learnset and {lesson.move for lesson in one.learnset} <= moves
        assert all(species(name, evolution.species).stage == one.stage + 1 for evolution in one.evolutions), one.name
        assert all(evolution.level or evolution.how for evolution in one.evolutions), one.name
    assert {one.type for one in content.all(VideoMove)} <= types
    for trainer in content.all(Trainer):
        assert all(content.find(Item, item) for item in trainer.bag)
    for encounter in content.all(Encounter):
        assert build_setup(SAME, content, encounter).entrants


@each_library
def test_sample_teams_are_legal_and_obedient(name):
    content = library(name)
    assert len(content.all(Trainer)) == (6 if name == "starter" else 2)
    for trainer in content.all(Trainer):
        assert not SAME.builder.trainer_sheet(content, trainer).warnings
        for creature in (content.get(Creature, member) for member in trainer.party):
            assert not SAME.builder.creature_sheet(content, creature, trainer).warnings
            learned = levels(name, creature.species) | dict.fromkeys(species(name, creature.species).machine_moves, 1)
            assert all(learned[known] <= 5 * creature.level for known in creature.moves)
            assert content.named(Ability, creature.ability).id in species(name, creature.species).abilities
            assert not creature.held_item or content.named(Item, creature.held_item).rules


@each_library
def test_the_first_battle_is_three_a_side_and_ends_without_the_gm(name):
    content = Content([*library(name), SAME.options("table")])
    setup = build_setup(SAME, content, content.get(Encounter, FIRST_BATTLE))
    assert [entrant.team for entrant in setup.entrants] == [0, 0, 0, 1, 1, 1]
    assert not any(known.gm_decides for known in setup.content.all(VideoMove))
    battle = Battle(SAME, setup, Controls(players=("random", "random"), seed="library"))
    while (action := battle.automatic_action()) and battle.state.round < 200:
        battle.take(action)
    assert battle.state.outcome


@pytest.mark.parametrize(("name", "count", "types"), [("gen4", 493, 17), ("modern", 1025, 18)])
def test_no_species_or_type_is_missing(name, count, types):
    assert {one.number for one in library(name).all(VideoSpecies)} == set(range(1, count + 1))
    assert len(library(name).one(TypeChart).types) == types


def test_species_have_the_numbers_of_their_edition():
    assert [getattr(species("gen4", "bulbasaur"), stat) for stat in STATS] == [45, 49, 49, 65, 65, 45]
    assert (species("gen4", "pikachu").defense, species("modern", "pikachu").defense) == (30, 40)
    assert (species("gen4", "clefairy").types, species("modern", "clefairy").types) == (("Normal",), ("Fairy",))
    assert species("gen4", "rotomwash").types == ("Electric", "Ghost")
    assert species("modern", "rotomwash").types == ("Electric", "Water")
    assert species("modern", "flabebe").name == "Flabébé"


def test_steel_resists_ghost_only_in_generation_4():
    old, new = (library(name).one(TypeChart) for name in ("gen4", "modern"))
    assert (old.factor("Ghost", ("Steel",)), new.factor("Ghost", ("Steel",))) == (0.5, 1)
    assert old.factor("Rock", ("Fire", "Flying")) == 4
    assert old.factor("Electric", ("Ground",)) == new.factor("Dragon", ("Fairy",)) == 0


def test_generation_4_has_nothing_later():
    later = {"charizardmegax", "raichualola", "arceusfairy", "dialgaorigin", "pikachustarter", "sylveon"}
    assert not later & library("gen4").of_kind("species").keys()
    assert later <= library("modern").of_kind("species").keys()
    assert [len(species(name, "eevee").evolutions) for name in ("gen4", "modern")] == [7, 8]


def test_lines_learnsets_and_forms():
    assert [(e.species, e.level) for e in species("gen4", "charmeleon").evolutions] == [("charizard", 36)]
    raichu = species("gen4", "raichu")
    assert (raichu.stage, raichu.family) == (2, "Pichu")
    assert (levels("gen4", "bulbasaur")["vinewhip"], levels("modern", "bulbasaur")["vinewhip"]) == (9, 3)
    assert levels("gen4", "rotomwash") == levels("gen4", "rotom") | {"hydropump": 1}
    assert species("modern", "charizardmegax").stage == 2


def test_moves_have_the_numbers_of_their_edition():
    assert len(library("gen4").all(VideoMove)) == 467
    assert [move(name, "tackle").power for name in ("gen4", "modern")] == [35, 40]
    assert [move(name, "hiddenpower").power for name in ("gen4", "modern")] == [70, 60]
    assert (move("gen4", "swift").accuracy, move("gen4", "quickattack").priority) == (None, 1)
    strikes = [move("gen4", one).strikes for one in ("doublekick", "triplekick", "furyattack")]
    assert strikes == ["double", "barrage", "barrage"]
    assert [move("gen4", one).aim for one in ("growl", "earthquake")] == ["all foes", "everyone else"]
    assert move("gen4", "slash").high_critical


@pytest.mark.parametrize(
    ("move_id", "effects"),
    [
        ("screech", [fx.StatStages(stats=("defense",), stages=-2)]),
        ("swordsdance", [fx.StatStages(stages=2, who="user")]),
        ("overheat", [fx.StatStages(stats=("sp_attack",), stages=-2, who="user")]),
        ("metalclaw", [fx.StatStages(stages=1, who="user", chance=10)]),
        ("toxic", [fx.Inflict(condition="bad poison")]),
        ("firefang", [fx.Inflict(condition="burn", chance=10), fx.Flinch(chance=10)]),
        ("recover", [fx.Heal(share="1/2")]),
        ("gigadrain", [fx.Drain(share="1/2")]),
        ("doubleedge", [fx.Recoil(share="1/3")]),
        ("fly", [fx.TwoTurn(out_of_reach=True)]),
        ("solarbeam", [fx.TwoTurn()]),
        ("hyperbeam", [fx.Recharge()]),
        ("explosion", [fx.SelfKnockout()]),
        ("fissure", [fx.OneHitKnockout(chance=30)]),
        ("detect", [fx.Protect()]),
    ],
)
@pytest.mark.parametrize("name", ["gen4", "modern"])
def test_well_known_moves_play_without_the_gm(name, move_id, effects):
    known = move(name, move_id)
    assert [effect for effect in known.effects if not isinstance(effect, fx.GmDecides)] == effects
    assert not known.gm_decides


@pytest.mark.parametrize("name", ["gen4", "modern"])
def test_what_the_effects_cannot_express_goes_to_the_gm_with_a_reminder(name):
    waiting = {one.id: one for one in library(name).all(VideoMove) if one.gm_decides}
    assert all("GM decides: " in one.sentence() for one in waiting.values())
    assert len(waiting) <= len(library(name).all(VideoMove)) / 4


def test_starter_shares_no_id_with_the_video_games():
    for kind in ("species", "move", "trainer", "creature", "ability", "condition"):
        assert not library("starter").of_kind(kind).keys() & library("modern").of_kind(kind).keys()


def test_starter_shows_off_every_effect_and_body():
    moves, everyone = library("starter").all(VideoMove), library("starter").all(VideoSpecies)
    assert len(moves) >= 60 and len(everyone) >= 24
    effects = [effect for one in moves for effect in one.effects]
    assert {type(effect) for effect in effects} == set(get_args(get_args(fx.Effect)[0])) - {fx.Pursues}
    assert {effect.condition for effect in effects if isinstance(effect, fx.Inflict)} >= set(STANDARD_CONDITIONS)
    for field in ("strikes", "category"):
        assert {getattr(one, field) for one in moves} == set(get_args(VideoMove.model_fields[field].annotation))
    assert {one.aim for one in moves} >= {"one foe", "all foes", "everyone else", "the user"}
    assert any(one.priority for one in moves) and any(one.high_critical for one in moves)
    bodies = get_args(Body)
    assert {one.body for one in everyone} >= set(bodies[bodies.index("quadruped") : bodies.index("shell") + 1])


def test_every_starter_species_has_an_attack_at_once_and_four_moves_by_level_15():
    for one in library("starter").all(VideoSpecies):
        assert any(move("starter", lesson.move).damaging for lesson in one.learnset if lesson.level == 1)
        known = starting_moves(library("starter"), one, 15)
        assert len(known) == 4 and not any(move("starter", each).gm_decides for each in known)


@pytest.mark.parametrize("name", ["gen4", "modern"])
def test_moves_have_the_flags_that_effects_look_for(name):
    assert set(move(name, "icepunch").flags) == {"contact", "punch", "side effect"}
    assert set(move(name, "doubleedge").flags) == {"contact", "reckless"}
    assert not move(name, "earthquake").flags
    assert "underground" in move(name, "dig").flags
    assert {"sound", "reflectable"} <= set(move(name, "growl").flags)
    assert "not for Metronome" in move(name, "protect").flags


def test_species_have_the_abilities_and_weight_of_their_edition():
    assert species("gen4", "gengar").abilities == ("levitate",)
    assert species("modern", "gengar").abilities == ("cursedbody",)
    assert species("modern", "onix").abilities == ("rockhead", "sturdy", "weakarmor")
    assert species("gen4", "snorlax").weight == 460
    assert SAME.make_creature(library("gen4"), species("gen4", "onix")).ability == "Rock Head"


@each_library
def test_whatever_a_record_mentions_is_in_the_library(name):
    content = library(name)
    assert [key for record in content for key in references(record) if key[1] not in content.of_kind(key[0])] == []


def test_machine_egg_and_tutor_moves_are_offered_at_any_level():
    content = library("gen4")
    blastoise = SAME.make_creature(content, species("gen4", "blastoise"))
    lessons = {each.move.id: (each.ready, each.when) for each in SAME.builder.all_lessons(content, blastoise)}
    assert lessons["surf"] == lessons["raindance"] == (True, "Machine move")  # it also learns Rain Dance, later
    assert lessons["mirrorcoat"] == (True, "Egg move")  # Squirtle's
    assert lessons["hydrocannon"] == (True, "Tutor move")
    assert lessons["hydropump"] == (False, "Level 11")  # 53 in Diamond and Pearl
    assert "flamethrower" not in lessons


@pytest.mark.parametrize("name", ["gen4", "modern"])
def test_species_have_the_shape_colour_and_origin_of_the_games(name):
    for species_id, *facts in (
        ("pikachu", "quadruped", "Yellow", 0.4, "Forest", 1, False, False),
        ("onix", "serpent", "Grey", 8.8, "Cave", 1, False, False),
        ("charizard", "dragon", "Red", 1.7, "Mountain", 1, False, False),
        ("zubat", "bat", "Purple", 0.8, "Cave", 1, False, False),
        ("mewtwo", "biped", "Purple", 2, "Rare", 1, True, False),
        ("shaymin", "quadruped", "Green", 0.2, "", 4, True, True),
    ):
        one = species(name, species_id)
        assert [one.body, one.colour, one.height, one.habitat, one.generation, one.legendary, one.mythical] == facts
