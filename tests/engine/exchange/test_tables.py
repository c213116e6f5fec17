import io
import zipfile

import openpyxl
import pytest

from dicebeast.content.collection import Content
from dicebeast.content.library import load_library
from dicebeast.content.records import Evolution, Learned, Move, Species, TypeChart
from dicebeast.effects.outcomes.hp import Heal, LoseHp
from dicebeast.effects.outcomes.stages import StatStages
from dicebeast.effects.outcomes.turns import Say
from dicebeast.effects.roll_table import RollTable, Row
from dicebeast.effects.rule import Rule
from dicebeast.effects.tests.move import MoveCategory, MoveType
from dicebeast.exchange.sources import read_source
from dicebeast.exchange.table_import import paste_rows, preview_table
from dicebeast.exchange.tables import copy_rows, export_table, table_models
from dicebeast.systems import SYSTEMS, load_system
from dicebeast.systems.same.sheets import SameMove
from dicebeast.videogame.effects import GmDecides
from dicebeast.videogame.sheets import STATS, VideoSpecies

SAME, FAKEMON = load_system("same"), load_system("fakemon")
ISLAND = (
    "Our reef;;;;;\r\n;;;;;\r\nName;TYPE;Atk;Def;Speed;Special\r\n Cròb ;rock;3;4;1;2\r\n;;;;;\r\n=Rat;CITY;4;2;3;1\r\n"
)


def look(data, system=SAME, content=None, name="table.csv", **options):
    table = read_source(system, name, data.encode() if isinstance(data, str) else data)[0]
    return preview_table(system, content or load_library(system, "none"), table, **options)


def after(content, preview):
    return Content([*content, *preview.edit.put])


def workbook(rows):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Data")
    for row in rows:
        sheet.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


def open_document(rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows)
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<office:body><table:table table:name="A">{body}</table:table></office:body>')
    return out.getvalue()


HEADINGS = ["Name", "Biome", "Attack", "Defence", "Spd", "Special"]
SAVED = {
    **{encoding: ISLAND.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")},
    "tabs": ISLAND.replace(";", "\t"),
    "padded commas": ISLAND.replace(";", " , "),
    "old Mac lines": ISLAND.replace("\r\n", "\r"),
    "separator line": "sep=;\n" + ISLAND,
    "decimals": ISLAND.replace(";3;4", ";3,0;4.00"),
    "loose accent": ISLAND.replace("ò", "o\u0300"),
    "total": ISLAND + "Total;;7;6;4;3",
    "xlsx": workbook([HEADINGS, ["Cròb", "Rock", 3.0, 4, 1, 2], [], ["'=Rat", "City", 4, 2, 3, 1]]),
    "ods": open_document([HEADINGS, ["Cròb", "Rock", 3, 4, 1, 2], ["=Rat", "City", 4, 2, 3, 1]]),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["★Star★", "Nidoran♀", "龘靐"])
def test_symbols_in_a_name_are_kept(name, encoding):
    table = f"name,type,attack\n{name},Rock,3\n".encode(encoding)
    assert [species.name for species in look(table, FAKEMON).ready] == [name]


@pytest.mark.parametrize("way", SAVED)
def test_however_it_was_saved_the_result_is_the_same(way):
    preview = look(SAVED[way], FAKEMON)
    assert preview.problems == []
    assert [(s.name, s.types, s.attack, s.defense, s.speed, s.special) for s in preview.ready] == [
        ("Cròb", ("Rock",), 3, 4, 1, 2),
        ("=Rat", ("City",), 4, 2, 3, 1),
    ]


def test_each_problem_is_named_by_row_and_cause():
    rows = ["Burr;Wood;7;3;2;2", "Moss;Wod;1;1;1;1", ";Sky;1;1;1;1", "Gap;Sky;;1;1;1.5", "Cròb;Sky;1;1;1;1"]
    preview = look(ISLAND + "\n".join([*rows, "A;B;Sky;1;1;1;1"]), FAKEMON)
    assert len(preview.ready) == 2
    assert preview.problem_lines() == [
        "Row 7: Burr's Attack is 7, and stats go from 1 to 5.",
        "Row 8: Moss's Type is “Wod”, which is not on the type chart. Did you mean Wood?",
        "Row 9: The name is missing.",
        "Row 10: Gap's Attack is empty.",
        "Row 10: Gap's Special is 1.5, but it must be a whole number.",
        "Row 11: “Cròb” is in row 4 too, with other values.",
        "Row 12: “A” has more cells than there are headings. Is a separator astray?",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "#,Name,Type 1,Type 2,Total,HP,Attack,Defense,Sp. Atk,Sp. Def,Speed\n9,GloopWash Gloop,Fire,Ice,21,1,2,3,4,5,6",
        "ID,Name,Form,Type1,Type2,HP,Attack,Defense,Sp. Atk,Sp. Def,Speed\n9,Gloop,Wash Gloop,Fire,Ice,1,2,3,4,5,6",
        "No.,Pokémon,Forme,Types,HP,Atk,Def,SpA,SpD,Spe\n#009,Gloop,Wash Forme,Fire/Ice,1,2,3,4,5,6",
        ",pokedex_number,name,species,type_1,type_2,hp,attack,defense,sp_attack,sp_defense,speed\n"
        "0,9,Gloop-Wash,Goo Monster,fire,ice,1.0,2.0,3.0,4.0,5.0,6.0",
        "Dex,Species,Type,Type,Base HP,Base Attack,Base Defence,Special Attack,Special Defense,Base Speed\n"
        "9,Gloop-Wash,Fire,Ice,1,2,3,4,5,6",
        '#,Name,Type,HP,Atk,Def,SAt,SDf,Spd\n9,"Gloop\nWash Gloop","FIRE\nICE",1,2,3,4,5,6',
        "id,name,types,hp,attack,defense,special-attack,special-defense,speed\n"
        "9,Gloop-Wash,\"['fire', 'ice']\",1,2,3,4,5,6",
    ],
)
def test_usual_species_layouts_need_no_mapping(text):
    (species,) = look(text).ready
    assert (species.number, species.name, species.types) == (9, "Gloop-Wash", ("Fire", "Ice"))
    assert [getattr(species, stat) for stat in STATS] == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(
    "data",
    [
        "Name,Type,Cat.,Power,Acc.,PP,Effect\nHot Jab,Fire,Physical,40,95%,30,May burn.\nHum,Normal,Status,—,∞,10,",
        "identifier,type_id,power,pp,accuracy,damage_class_id\nhot-jab,10,40,30,95,2\nhum,1,,10,,1",
        "Move,Type,Class,BP,Accuracy,PP\nHot Jab,fire,Phys,40*,95,30\nHum,normal,Other,0,True,10",
        workbook(
            [
                ["Move", "Type", "Category", "Power", "Accuracy", "PP"],
                ["Hot Jab", "Fire", "Physical", 40, 0.95, 30],
                ["Hum", "Normal", "Status", None, "--", 10],
            ]
        ),
    ],
    ids=["web", "PokéAPI", "Showdown", "percent cells"],
)
def test_usual_move_layouts_need_no_mapping(data):
    assert [(m.name, m.type, m.category, m.power, m.accuracy, m.pp) for m in look(data).ready] == [
        ("Hot Jab", "Fire", "physical", 40, 95, 30),
        ("Hum", "Normal", "status", 0, None, 10),
    ]


@pytest.mark.parametrize(("rules", "library"), [*((rules, "starter") for rules in SYSTEMS), ("energy", "gen4")])
def test_a_library_comes_back_whole(rules, library):
    system = load_system(rules)
    original = Content([*system.built_in("condition"), *load_library(system, library)])
    kinds = [model.kind for model in reversed(table_models(system)) if original.of_kind(model.kind)]
    tables = {kind: export_table(system, original, kind) for kind in kinds}
    for data in tables.values():
        again = look(data, system, original, clash="replace")
        assert again.problems == []
        assert {entry.status for entry in again.entries} == {"same"}
    copy = Content([*system.built_in("condition"), *(record for record in original if record.kind not in kinds)])
    # Moves and conditions name each other, so the first tables are complete only the second time round.
    for kind in kinds + kinds[:-1]:
        copy = after(copy, look(tables[kind], system, copy, clash="replace"))
    assert {kind: export_table(system, copy, kind) for kind in kinds} == tables


def test_a_rule_is_read_as_the_manual_writes_it_and_awkward_words_come_back():
    cell = (
        "(When: is hit, If: (The move has a type (Types: Fire)), Then: (Lose HP; Change stats (Stats: speed, Who: it)))"
    )
    (ability,) = look(f'name,rules\nKindling,"{cell}"', name="abilities.csv").ready
    slowed = StatStages(stats=("speed",), who="it")
    assert ability.rules == (Rule(when="is hit", tests=(MoveType(types=("Fire",)),), then=(LoseHp(), slowed)),)

    rolled = RollTable(rows=(Row(faces=(1, 2), then=(Say(says='A "b"; (c, d: e/f'),)), Row(faces=(3,))))
    rule = Rule(when="hits", tests=(MoveCategory(negated=True),), then=(rolled,))
    odd = ability.changed(rules=(rule, Rule()))
    assert look(export_table(SAME, Content([odd]), "ability")).ready[0].rules == odd.rules


def test_export_columns_lead_with_the_promised_ones():
    def start(system):
        return export_table(system, Content(), "species").decode("utf-8-sig")

    assert start(SAME).startswith("name,type1,type2,hp,attack,defense,sp_attack,sp_defense,speed,")
    assert start(FAKEMON).startswith("name,type,attack,defense,speed,special,")


@pytest.mark.parametrize("name", ["=1+1", "+Up", "-Down", "@home", "'=quoted", 'A "b"; (c), d: e/f', "None", "McFly"])
def test_awkward_names_stay_text_and_come_back(name):
    move = SameMove(name=name, accuracy=1, priority=-1, notes=f"{name}\n ", effects=(GmDecides(what=name), Heal()))
    species = VideoSpecies(name=name, learnset=(Learned(move=move.id, level=3),))
    content = Content([move, species.changed(evolutions=(Evolution(species=species.id, how=name),))])
    for kind in ("move", "species"):
        data = export_table(SAME, content, kind)
        assert data.splitlines()[1].lstrip(b'"')[:1] not in b"=+-@"
        assert [entry.status for entry in look(data, content=content).entries] == ["same"]


def test_a_name_that_exists_is_skipped_replaced_or_kept_too():
    old = VideoSpecies(name="Flabébé", hp=44, speed=42, notes="Mine")
    content = Content([old])
    assert look("name,hp\nflabebe,99", content=content, clash="skip").ready == []
    assert look("name,hp\nflabebe,99", content=content, clash="replace").ready == [old.changed(hp=99)]
    (copy,) = look("name,hp\nFlabébé,99", content=content, clash="keep both").ready
    assert (copy.name, copy.hp, copy.id != old.id) == ("Flabébé (2)", 99, True)


def test_evolutions_find_later_rows_and_never_point_at_a_failed_one():
    preview = look("name,hp,evolutions,learnset\nCub,1,Bear (16); Dud,Nip (3)\nBear,2,,\nDud,999,,")
    cub, bear = preview.ready
    assert (cub.evolutions, cub.learnset) == ((Evolution(species=bear.id, level=16),), ())
    assert "“Nip”" in preview.warnings[-1]


def test_a_later_generations_type_joins_the_chart_and_a_new_one_only_if_asked():
    content = Content([TypeChart(types=("Dragon", "Steel"))])
    chart = after(content, look("name,type\nPix,fairy", content=content)).one(TypeChart)
    assert (chart.factor("Fairy", ("Dragon",)), chart.factor("Dragon", ("Fairy",))) == (2, 0)
    assert look("name,type\nHum,Sound", content=content).ready == []
    assert "Sound" in after(content, look("name,type\nHum,Sound", content=content, new_types=True)).one(TypeChart).types


def test_unknown_headings_can_be_mapped_by_hand():
    (table,) = read_source(SAME, "a.csv", b"Bestie;Wucht\nWolpertinger;77")
    assert preview_table(SAME, Content(), table).problem_lines() == ["No column is headed “Name”."]
    (species,) = preview_table(SAME, Content(), table.with_column(0, "name").with_column(1, "attack")).ready
    assert (species.name, species.attack) == ("Wolpertinger", 77)


@pytest.mark.parametrize("model", [Species, Move])
@pytest.mark.parametrize("first_line", [0, 1], ids=["with headings", "without"])
def test_copied_rows_paste_back_as_copies(model, first_line):
    content = load_library(SAME, "starter")
    record = content.all(model)[0]
    text = "\n".join(copy_rows(SAME, content, model.kind, [record]).splitlines()[first_line:])
    (copy,) = paste_rows(SAME, content, model.kind, text).ready
    assert copy == record.changed(id=copy.id, name=f"{record.name} (2)")


def test_facts_are_read_from_a_table_unless_it_words_them_in_its_own_way():
    heading = "Name,Type,Color,Height,Generation,Legendary\n"
    (plain,) = look(heading + "Rocky,Rock,Gray,8.8,1,TRUE").ready
    assert (plain.colour, plain.height, plain.generation, plain.legendary) == ("Gray", 8.8, 1, True)
    (foreign,) = look(heading + "Rocky,Rock,Mauve,28 ft,generation-i,Sub-Legendary").ready
    assert (foreign.name, foreign.height, foreign.generation, foreign.legendary) == ("Rocky", 0, None, False)
