"""Importing a Pokémon Essentials game. Expected values are read off the files in helpers/fan_game.py."""

import io
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from dicebeast.campaign.campaign import Campaign
from dicebeast.content.library import load_library
from dicebeast.content.place import Place
from dicebeast.content.records import Creature, Item, Move, Species, Trainer, TypeChart
from dicebeast.content.references import references
from dicebeast.effects.records import Ability
from dicebeast.errors import DicebeastError
from dicebeast.exchange.essentials import reading
from dicebeast.exchange.essentials.folder import Game, GameFile, game_of_one_file, open_game
from dicebeast.exchange.essentials.game_import import preview_game
from dicebeast.exchange.sources import Paste, open_source, read_source
from dicebeast.systems import load_system
from helpers.fan_game import CURRENT, OLD, function_codes, write_game

SAME = load_system("same")
library = cache(load_library)


@pytest.fixture(autouse=True, scope="module")
def libraries_read_once():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(reading, "load_library", library)
        yield


def previewed(files, content=None, system=SAME, clash="skip"):
    kinds = {"pokemon": "species", "pokemon_forms": "forms"}
    game = Game("Test", tuple(GameFile(f"{name}.txt", kinds.get(name, name), text) for name, text in files.items()))
    return preview_game(system, content or library(system, "none"), game, clash)


def after(preview, system=SAME):
    return library(system, "none").with_records(preview.edit.put)


def imported(path, system=SAME):
    preview = preview_game(system, library(system, "none"), open_source(system, path))
    assert not preview.problems
    return after(preview, system)


def move_with(code, category="Physical", more=""):
    text = f"[NEW]\nName = New\nCategory = {category}\nPower = 60\nTarget = NearOther\nFunctionCode = {code}\n{more}"
    return after(previewed({"moves": text})).named(Move, "New")


def names(content, model, ids):
    return [content.get(model, each).name for each in ids]


@pytest.fixture(scope="module", params=[CURRENT, OLD], ids=["current", "old"])
def game(request, tmp_path_factory):
    return imported(write_game(tmp_path_factory.mktemp("game"), request.param))


def test_species_have_speed_fourth_and_every_evolution(game):
    first, second = game.named(Species, "Kettlé"), game.named(Species, "Boiler")
    assert (first.hp, first.attack, first.defense, first.speed, first.sp_attack, first.sp_defense) == (*range(41, 47),)
    assert (first.number, first.types, first.height, first.weight) == (1, ("Fire", "Steam"), 0.3, 2.5)
    assert (first.colour, first.body) == ("Grey", "floater")
    assert names(game, Ability, first.abilities) == ["Brasier", "Whistle"]
    assert [(game.get(Move, each.move).name, each.level) for each in first.learnset] == [("Ember", 1), ("Spout", 7)]
    assert (names(game, Move, first.machine_moves), first.tutor_moves) == (["Spout"], ("protect",))
    assert [(e.species, e.level, e.how) for e in first.evolutions] == [
        (second.id, 18, ""),
        (second.id, None, "Leftovers"),
    ]
    assert (second.number, second.stage, second.family) == (2, 1, "Kettlé")


def test_a_form_takes_what_it_does_not_say_from_its_species(game):
    copper, mega = game.named(Species, "Kettlé-Copper"), game.named(Species, "Boiler-Mega")
    assert (copper.types, copper.speed, copper.number) == (("Water",), 44, 1)
    assert (mega.types, mega.speed) == (("Steam",), 104)
    stone = game.named(Item, "Boilerite")
    assert [(form.species, form.item) for form in game.named(Species, "Boiler").forms] == [(mega.id, stone.id)]
    assert "mega stone" in stone.tags
    assert len(game.all(Species)) == 4


def test_moves_have_the_numbers_of_the_file(game):
    spout, ember = game.named(Move, "Spout"), game.named(Move, "Ember")
    assert (spout.type, spout.category, spout.power, spout.accuracy, spout.pp) == ("Steam", "special", 55, None, 15)
    assert (spout.aim, spout.priority, spout.high_critical, "sound" in spout.flags) == ("all foes", 1, True, True)
    assert [(each.condition, each.chance) for each in spout.effects] == [("burn", 20)]
    assert (ember.id, ember.power, ember.accuracy, ember.pp, ember.effects[0].chance) == ("ember", 45, 90, 30, 40)


def test_known_abilities_and_items_act_as_the_librarys(game):
    modern = library(SAME, "modern")
    assert game.named(Ability, "Brasier").rules == modern.get(Ability, "blaze").rules
    assert game.named(Ability, "Whistle").reminder == "Its #1 trick scares foes off."
    leftovers, potion = game.named(Item, "Leftovers"), game.named(Item, "Super Potion")
    assert (leftovers.price, leftovers.rules) == (77, modern.get(Item, "leftovers").rules)
    assert (potion.price, potion.heals, game.named(Item, "Potion").price) == (90, 10, 45)


def test_the_type_chart(game):
    chart = game.one(TypeChart)
    assert [chart.factor("Steam", (each,)) for each in ("Normal", "Fire", "Water")] == [0, 2, 1]
    assert (chart.factor("Water", ("Steam",)), chart.factor("Fire", ("Fire",))) == (0.5, 1)
    assert not {"???", "Feu"} & set(chart.types)


def test_trainers(game):
    (trainer,) = game.all(Trainer)
    pip, boiler = (game.get(Creature, each) for each in trainer.party)
    assert (trainer.name, trainer.group, trainer.role, trainer.level) == ("Oolong", "Tea Lady", "gm", 5)
    assert trainer.bag == {"potion": 2}
    assert (pip.name, pip.level, pip.gender, pip.ability, pip.held_item) == ("Pip", 3, "female", "Whistle", "Leftovers")
    assert (game.get(Species, pip.species).name, names(game, Move, pip.moves)) == ("Kettlé-Copper", ["Spout"])
    assert (boiler.name, boiler.level, names(game, Move, boiler.moves)) == ("Boiler", 5, ["Spout"])


def test_wild_tables(game):
    walking, fishing = game.named(Place, "Hot Spring").tables
    rows = [(game.get(Species, r.species).name, r.weight, r.lowest, r.highest) for r in walking.rows + fishing.rows]
    assert (walking.title, fishing.title) == ("Walking · Night", "Old Rod")
    assert rows == [("Kettlé", 80, 1, 2), ("Boiler", 20, 5, 5), ("Kettlé-Copper", 70, 3, 3), ("Boiler", 30, 3, 3)]


@pytest.mark.parametrize("rules", ["same", "custom"])
def test_one_undo_takes_it_back_and_a_second_import_adds_nothing(rules, tmp_path):
    system, source = load_system(rules), open_game(write_game(tmp_path, CURRENT).parent)
    with Campaign.create(tmp_path / "a.dicebeast", system, library="none") as campaign:
        before = list(campaign)
        campaign.apply(preview_game(system, campaign, source).edit)
        again = preview_game(system, campaign, source)
        assert len(campaign.all(Species)) == 4
        assert {entry.status for entry in again.entries} == {"same"} and not again.changes_anything
        campaign.undo()
        assert list(campaign) == before


def test_other_systems_get_one_sentence():
    with pytest.raises(DicebeastError, match="SAME, Energy or your own rules"):
        previewed({"moves": CURRENT["moves.txt"]}, system=load_system("abs12"))


def test_one_file_brings_only_what_it_needs_from_its_neighbours(tmp_path):
    content = imported(write_game(tmp_path, CURRENT | {"trainers.txt": "nonsense"}) / "pokemon_late.txt")
    assert content.named(Move, "Spout").power == 55
    assert not (content.named(Species, "Kettlé") or content.named(Move, "Ember") or content.all(Place))


def test_backup_folders_are_passed_over_unless_chosen(tmp_path):
    pbs = write_game(tmp_path, {"moves.txt": CURRENT["moves.txt"]})
    (pbs / "Gen 5").mkdir()
    (pbs / "Gen 5" / "moves.txt").write_text("[EMBER]\nName = Ember\nPower = 35\n")
    assert imported(pbs).named(Move, "Ember").power == 45
    assert imported(pbs / "Gen 5").named(Move, "Ember").power == 35


@pytest.mark.parametrize(("files", "front"), [(CURRENT, "Pokemon/Front/kettlet"), (OLD, "Battlers/001")])
def test_battlers(files, front, tmp_path):
    pictures = {}
    for suffix, colour in (("", "red"), ("_1", "blue"), ("b", "green")):
        Image.new("RGB", (4, 4), colour).save(data := io.BytesIO(), "PNG")
        path = tmp_path / "Graphics" / f"{front}{suffix}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pictures.setdefault(suffix, data.getvalue()))
    preview = preview_game(SAME, library(SAME, "none"), open_game(write_game(tmp_path, files)))
    shown = {each.name: preview.pictures.get(each.picture) for each in after(preview).all(Species)}
    assert shown == {"Kettlé": pictures[""], "Kettlé-Copper": pictures["_1"], "Boiler": None, "Boiler-Mega": None}


def test_a_strip_gives_its_first_frame_and_a_damaged_picture_a_warning(tmp_path):
    (front := tmp_path / "Graphics" / "Pokemon" / "Front").mkdir(parents=True)
    Image.new("RGB", (20, 4), "red").save(front / "BOILER.png")
    (front / "KETTLET.png").write_bytes(b"not a picture")
    preview = preview_game(SAME, library(SAME, "none"), open_game(write_game(tmp_path, CURRENT)))
    assert [Image.open(io.BytesIO(data)).size for data in preview.pictures.values()] == [(4, 4)]
    assert "These pictures are damaged or too big, and were left out: KETTLET.png." in preview.warnings


def test_progress_is_told_and_can_cancel(tmp_path):
    def cancel_halfway(done, total):
        if done > total / 2:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        preview_game(SAME, library(SAME, "none"), open_game(write_game(tmp_path, OLD)), progress=cancel_halfway)


@pytest.mark.parametrize(
    ("code", "category", "effects"),
    [
        ("RaiseUserAttack2", "Status", [(("attack",), 2, "user", 100)]),
        ("02E", "Status", [(("attack",), 2, "user", 100)]),
        ("LowerTargetSpAtkSpd3", "Special", [(("sp_attack", "speed"), -3, "target", 30)]),
        ("RaiseUserAtk1Spd2", "Status", [(("attack",), 1, "user", 100), (("speed",), 2, "user", 100)]),
        ("LowerUserSpDef1", "Physical", [(("sp_defense",), -1, "user", 100)]),
    ],
)
def test_a_regular_code_spells_out_its_stages(code, category, effects):
    move = move_with(code, category, "EffectChance = 30")
    assert [(each.stats, each.stages, each.who, each.chance) for each in move.effects] == effects


def test_an_invented_move_acts_as_a_known_one_with_its_code():
    modern = library(SAME, "modern")
    assert move_with("0EE").rules == modern.get(Move, "uturn").rules
    assert (
        move_with("SeaSalt", more="[SALTCURE]\nFunctionCode = SeaSalt").effects == modern.get(Move, "saltcure").effects
    )
    assert [each.chance for each in move_with("BurnFlinchTarget", more="EffectChance = 101").effects] == [10, 10]


def test_what_no_code_explains_is_left_to_the_gm_and_counted():
    preview = previewed({"moves": CURRENT["moves.txt"] + "[ODD]\nPower = 9\nFunctionCode = BurnTargetIfTuesday"})
    assert "“GM decides” in 1 of 3 moves: Odd." in preview.warnings


def test_every_listed_code_plays_without_the_gm():
    modern, text = library(SAME, "modern"), ""
    for row in function_codes():
        for model in [modern.get(Move, each) for each in row["moves"].split()] or [modern.get(Move, "pound")]:
            for code in (row["name"], *row["numbers"].split()):
                text += f"[X{len(text)}]\nName = Like {model.name}\nCategory = {model.category}\n"
                text += f"Power = {model.power or 1}\nFunctionCode = {code}\n"
    preview = previewed({"moves": text})
    left = {move.name.partition(" (")[0] for move in after(preview).all(Move) if move.gm_decides}
    assert left == {f"Like {move.name}" for move in modern.all(Move) if move.id in ("allyswitch", "courtchange")}
    assert not after(preview).all(Species)


def test_a_rule_about_one_species_does_not_bring_it():
    content = after(previewed({"items": "[LIGHTBALL]\nName = Light Ball"}))
    assert content.named(Item, "Light Ball") and not content.all(Species)
    assert "Attack" not in content.named(Item, "Light Ball").sentence(content)


def test_a_campaign_keeps_its_own_unless_told_to_replace():
    modern, files = library(SAME, "modern"), {"moves": CURRENT["moves.txt"], "types": CURRENT["types.txt"]}
    kept, replaced = (modern.with_records(previewed(files, modern, clash=c).edit.put) for c in ("skip", "replace"))
    assert (kept.get(Move, "ember").power, kept.one(TypeChart).factor("Fire", ("Fire", "Steam"))) == (40, 0.25)
    assert (replaced.get(Move, "ember").power, replaced.one(TypeChart).factor("Fire", ("Fire", "Steam"))) == (45, 0.5)


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("moves", "[A]\nPower = lots", "Line 2: In moves.txt, a move's power is “lots”, which is not a whole number."),
        ("moves", "[A]\n\nPower 40", "Line 3: In moves.txt, “Power 40” is not written as “Key = value”."),
        ("pokemon", "[A]\nBaseStats = 1,2", "Line 2: In pokemon.txt, BaseStats should be six numbers, and is “1,2”."),
        ("trainers", "[A,B]\nPokemon = MEW", "Line 2: In trainers.txt, “MEW” should be a species and a level."),
    ],
)
def test_a_bad_line_is_named(name, text, said):
    assert previewed({name: text}).problem_lines() == [said]


def test_a_file_is_known_by_its_text_and_a_paste_or_table_is_not_taken_for_one():
    kinds = {"pokemon.txt": "species", "moves.txt": "moves", "trainers.txt": "trainers", "encounters.txt": "encounters"}
    for name, kind in kinds.items():
        assert {game_of_one_file("copy.txt", files[name]).files[0].kind for files in (CURRENT, OLD)} == {kind}
    assert isinstance(read_source(SAME, "trainers.txt", b"Pikachu\nLevel: 5\n- Tackle"), Paste)
    assert isinstance(read_source(SAME, "moves.txt", b"Name,Power\nZap,40"), list)


SCRAPS = [*'\n\r,=[]#"_-0 ²\x00', "9" * 5000, "x" * 600, "KETTLET", "Pokemon = ", "[BOILER]", "-7", "None"]
TEXT = st.lists(st.sampled_from(SCRAPS) | st.text(max_size=4), max_size=4).map("".join)


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    return [open_game(write_game(tmp_path_factory.mktemp("game"), files)) for files in (CURRENT, OLD)]


@settings(max_examples=15)
@given(st.sampled_from(["same", "energy", "custom"]), st.sampled_from(["skip", "replace", "keep both"]), st.data())
def test_a_damaged_game_gives_whole_records_or_problems(games, rules, clash, data):
    system, files = load_system(rules), []
    for file in data.draw(st.sampled_from(games)).files:
        start = data.draw(st.integers(0, len(file.text)))
        text = file.text[:start] + data.draw(TEXT) + file.text[start + data.draw(st.integers(0, 8)) :]
        files.append(file._replace(text=text))
        with suppress(DicebeastError):
            game_of_one_file(file.name, text)
    preview = preview_game(system, library(system, "none"), Game("Test", tuple(files)), clash)
    content = after(preview, system)
    for record in preview.edit.put:
        assert system.models[record.kind].model_validate_json(record.model_dump_json()) == record
        assert all(key in content.of_kind(kind) for kind, key in references(record))
