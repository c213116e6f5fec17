"""Tables and pastes as other people and programs lay them out."""

import struct

import pytest

from dicebeast.campaign.pictures import picture_id
from dicebeast.content.library import load_library
from dicebeast.content.records import Move, Trainer
from dicebeast.errors import DicebeastError
from dicebeast.exchange.paste_import import preview_paste
from dicebeast.exchange.sources import read_source
from dicebeast.exchange.table_import import preview_table
from dicebeast.exchange.team_file import read_team_file, write_team_file
from dicebeast.systems import load_system
from dicebeast.videogame.sheets import STATS

SAME = load_system("same")
EMPTY, STARTER = load_library(SAME, "none"), load_library(SAME, "starter")


def look(text):
    return preview_table(SAME, EMPTY, read_source(SAME, "table.csv", text.encode())[0])


@pytest.mark.parametrize(
    "headings",
    [
        "Name,Type 1,Type 2,HP,Atk,Def,SpA,SpD,Spd",
        "Name,Type 1,Type 2,HP,ATK,DEF,SPA,SPD,SPD",
        "Name,Type 1,Type 2,HP,Atk,Def,SpA,SpD,Init",
        "Name,Type,,HP,Atk,Def,SpA,SpD,Spe",
        "Name,Type,,Base Stats,,,,,\n,,,HP,Att,Def,S.Att,S.Def,Spd",
        ",,,Base stats,,,Special,,\nName,Type,,HP,Atk,Def,Atk,Def,Spd",
        "name/english,type/0,type/1,base/HP,base/Attack,base/Defense,base/Sp. Attack,base/Sp. Defense,base/Speed",
        "name,types.0,types.1,baseStats.hp,baseStats.atk,baseStats.def,baseStats.spa,baseStats.spd,baseStats.spe",
        "Name,Typ 1,Typ 2,KP,Angriff,Verteidigung,Sp.-Ang.,Sp.-Vert.,Initiative",
        "Nom,Type 1,Type 2,PV,Attaque,Défense,Attaque Spé.,Défense Spé.,Vitesse",
    ],
)
def test_each_value_reaches_its_own_field(headings):
    preview = look(f"{headings}\nFern,Grass,Poison,11,22,33,44,55,66\n")
    (fern,) = preview.ready
    assert (fern.types, [getattr(fern, stat) for stat in STATS]) == (("Grass", "Poison"), [11, 22, 33, 44, 55, 66])
    assert preview.problems + preview.warnings + preview.ignored == []


def test_speed_may_come_before_the_special_stats():
    (fern,) = look("Name,HP,Atk,Def,Spd,SpA,SpD\nFern,1,2,3,4,5,6\n").ready
    assert (fern.speed, fern.sp_attack, fern.sp_defense) == (4, 5, 6)


def test_columns_that_only_share_our_headings_are_listed_as_ignored():
    preview = look("Name,HP,Moves,Body,\nFern,45,78,upright,shy\n")
    assert (preview.problems, preview.ignored) == ([], ["Columns “Moves”, “Body” and 5 (no heading)"])


def test_stages_may_count_from_one():
    assert [species.stage for species in look("Name,Stage\nA,1\nB,2\nC,3\n").ready] == [0, 1, 2]
    assert [species.stage for species in look("Name,Stage\nA,0\nB,1\nC,2\n").ready] == [0, 1, 2]


@pytest.mark.parametrize(
    "text, warning",
    [
        ("Move,Type,Power,Accuracy,PP\nSpark,Fire,40,100,25\n", "No column gives Category"),
        ("Move,Type,Category,Power,Accuracy,PP\nSpark,Fire,,40,100,25\n", "Category is empty for Spark"),
        ("Name,Kind of thing,HP\nFern,Grass,45\n", "No column gives Type 1"),
        ("Name,Stage\nA,1\nB,2\n", "Stage 1 is taken as evolved once"),
    ],
)
def test_a_guess_is_never_silent(text, warning):
    assert any(warning in said for said in look(text).warnings)


@pytest.mark.parametrize("name", ["#NAME?", "#NOM?", "Err:509"])
def test_a_name_that_a_spreadsheet_ran_as_a_formula_is_a_problem(name):
    (problem,) = look(f"Name,HP\n{name},45\n").problems
    assert problem.line == 2 and "formula" in problem.cause


@pytest.mark.parametrize(
    "text",
    [
        "Mosslet\n[Keen] @ Stick\n- Bump\n- Flurry\nLevel: 50",
        "Mosslet @ Stick\nAbility: Keen\nLv. 50\nMoves: Bump, Flurry",
        "Mosslet @ Stick\nLevel 50\nAbility: Keen\n- Bump\n- Flurry",
    ],
)
def test_other_ways_to_write_a_set(text):
    preview = preview_paste(SAME, STARTER, text, "Ada")
    _, mosslet = preview.ready
    assert (mosslet.level, mosslet.ability, mosslet.held_item, preview.problems) == (10, "Keen", "Stick", [])
    assert [STARTER.get(Move, move).name for move in mosslet.moves] == ["Bump", "Flurry"]


@pytest.mark.parametrize("start, trainer", [("", "Ada"), ("gen4ou]Rivals/Bo|", "Bo")])
def test_a_packed_team(start, trainer):
    text = (
        f"{start}Mon|mosslet|stick|H|bump,flurry|Jolly|,252,,,4,252|F|,0,,,,|S|50|,,,,,Fire]Fernback||||bump||||||25|"
    )
    preview = preview_paste(SAME, STARTER, read_source(SAME, "team.txt", text.encode()).text, "Ada")
    owner, first, second = preview.ready
    assert (owner.name, preview.problems) == (trainer, [])
    assert (first.name, first.gender, first.level, first.held_item) == ("Mon", "female", 10, "stick")
    assert [STARTER.get(Move, move).name for move in first.moves] == ["Bump", "Flurry"]
    assert (second.name, second.level) == ("Fernback", 5)


def test_a_packed_team_that_is_cut_short():
    (problem,) = preview_paste(SAME, STARTER, "Mosslet||||bump||||||5|]Fernback|||", "Ada").problems
    assert problem.cause == "Creature 2 of this packed team is cut short or muddled."


def test_a_team_files_picture_with_too_many_pixels_is_refused():
    huge = b"GIF89a" + struct.pack("<HH", 8_000, 5_001)
    trainer = STARTER.all(Trainer)[0].changed(picture=picture_id(huge))
    with pytest.raises(DicebeastError, match="40 megapixels"):
        read_team_file(SAME, write_team_file(SAME, STARTER, trainer, lambda _: huge))
