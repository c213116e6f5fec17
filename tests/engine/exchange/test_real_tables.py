"""Tables as people really keep them: in their language, their encoding and their own habits."""

import io
import zipfile

import openpyxl
import pytest

from dicebeast import limits
from dicebeast.content.collection import Content
from dicebeast.content.library import load_library
from dicebeast.content.records import Species
from dicebeast.errors import DicebeastError
from dicebeast.exchange.names import Names
from dicebeast.exchange.problem_groups import short_list
from dicebeast.exchange.sources import read_source
from dicebeast.exchange.table_guesses import best_guess, with_guessed_columns
from dicebeast.exchange.table_import import preview_table
from dicebeast.systems import load_system
from dicebeast.videogame.sheets import STATS

SAME = load_system("same")
EMPTY, STARTER = load_library(SAME, "none"), load_library(SAME, "starter")


def table(text, name="table.csv"):
    return read_source(SAME, name, text if isinstance(text, bytes) else text.encode())[0]


def look(text, content=EMPTY):
    return preview_table(SAME, content, table(text))


def ready(text):
    preview = look(text)
    assert preview.problems == []
    return preview.ready


@pytest.mark.parametrize(
    "headings, types, encoding",
    [
        ("N°;Nom;Type 1;Type 2;PV;Atq;Déf;Atq. Spé.;Déf. Spé.;VIT", "Ténèbres;Électrik", "cp1252"),
        ("Numéro;Nom;Types;PV;Attaque;Défense;Attaque Spéciale;Défense Spéciale;Vitesse", "Ténèbres Élec", "mac-roman"),
        ("Nr.;Name;Typ 1;Typ 2;KP;Ang;Vert;SpA;SpV;Init", "Unlicht;Elektro", "cp1252"),
        ("Núm.;Nombre;Tipos;PS;Ataque;Defensa;At. Esp.;Def. Esp.;Vel.", "Siniestro,Eléctrico", "cp1252"),
        ("Numero;Nome;Tipo 1;Tipo 2;PS;Att;Dif;Att. Sp.;Dif. Sp.;Velocità", "Buio;Elettro", "cp1252"),
        ("図鑑番号;名前;タイプ１;タイプ２;ＨＰ;こうげき;ぼうぎょ;とくこう;とくぼう;すばやさ", "あく;でんき", "cp932"),
        ("No.;ポケモン;タイプ;H;A;B;C;D;S", "悪・電気", "euc-jp"),
    ],
)
def test_species_in_five_languages(headings, types, encoding):
    (fern,) = ready(f"{headings}\r\n7;Fern;{types};11;22;33;44;55;66\r\n".encode(encoding))
    assert (fern.name, fern.number, fern.types) == ("Fern", 7, ("Dark", "Electric"))
    assert [getattr(fern, stat) for stat in STATS] == [11, 22, 33, 44, 55, 66]


@pytest.mark.parametrize(
    "text",
    [
        "Capacité;Type;Catégorie;Puissance;Précision;PP\nZap;Feu;Spéciale;60;95 %;15",
        "Attaque;Type;Cat.;Puiss.;Préc.;PP\nZap;Feu;Spé;60;95;15",
        "Attacke;Typ;Kategorie;Stärke;Gen.;AP\nZap;Feuer;Spezial;60;0,95;15",
        "nombre,tipo,categoria,poder,precisión,pp\nZap,Fuego,Especial,60,95,15",
        "Mossa;Tipo;Categoria;Potenza;Precisione;PP\nZap;Fuoco;Speciale;60;95;15 (max 24)",
        "わざ,タイプ,分類,威力,命中,PP\nZap,ほのお,特殊,60,95,15",
        "# Columns: Name,Type,Category,Power,Accuracy,PP\n# a note\nZap,Fire,Special,60,95,15\n#Old,Ice,Status,1",
        "// Name, Type, Category, Power, Accuracy, PP\nZap\tFire\tSpecial\t60\t95\t15",
    ],
)
def test_moves_under_other_headings(text):
    (zap,) = ready(text)
    assert (zap.name, zap.type, zap.category, zap.power, zap.accuracy, zap.pp) == ("Zap", "Fire", "special", 60, 95, 15)


@pytest.mark.parametrize(
    "names, encoding",
    [
        (["フシギダネ", "たいあたり", "火炎放射"], "cp932"),
        (["カラカラ", "ガラガラ"], "utf-8"),
        (["Бульбазавр", "Чармандер"], "cp1251"),
        (["Flabébé", "Farfetch’d"], "mac-roman"),
        (["Flabébé", "Farfetch’d"], "cp1252"),
        (["★Star★"], "utf-16"),
    ],
)
def test_names_come_in_ungarbled(names, encoding):
    end = "\r" if encoding == "mac-roman" else "\r\n"
    text = end.join(["Name,Type 1,HP,Attack", *(f"{name},Grass,44,38" for name in names)])
    assert [species.name for species in ready(text.encode(encoding))] == names


@pytest.mark.parametrize("name, saved, read", [("フシギダネ", "cp932", "mac-roman"), ("Flabébé", "utf-8", "cp1252")])
def test_garbled_names_are_pointed_out(name, saved, read):
    assert "garbled" in look(f"Name,HP\n{name.encode(saved).decode(read)},5").warnings[0]
    assert "garbled" not in look(f"Name,HP\n{name},5").warnings[0]


@pytest.mark.parametrize("name", ["moves.csv", "export.txt"])
def test_a_table_with_no_headings_keeps_its_first_row(name):
    found = table("Thorn Flick,grass,PHYSICAL,40\nMist Puff,water,SPECIAL,30\nMonster,dark,STATUS,0\n", name)
    found = with_guessed_columns(SAME, EMPTY, best_guess(SAME, EMPTY, found))
    assert found.mapping == ["name", "type", "category", None]
    moves = preview_table(SAME, EMPTY, found.with_column(3, "power")).ready
    assert [(move.name, move.power) for move in moves] == [("Thorn Flick", 40), ("Mist Puff", 30), ("Monster", 0)]


def test_unknown_words_over_numbers_are_headings():
    assert table("Имя,Сила\nИскра,40\n").start == 1


@pytest.mark.parametrize(
    "name, text, kind",
    [
        ("a.csv", "id,item,description\n1,Glow,Mends.", "item"),
        ("items.csv", "id,name,description\n1,Glow,Mends.", "item"),
        ("a.csv", "id,identifier,category_id,cost\n1,glow,3,200", "item"),
        ("a.csv", "Name,Category,Effect\nRope Ball,Balls,Catches.\nGlow Berry,Berries,Mends.", "item"),
        ("a.csv", "Objet;Prix\nLueur;20", "item"),
        ("a.csv", "Ability,Description\nKeen,Sees.", "ability"),
        ("Pokemon Abilities.csv", "Name,Pokémon,Description,Gen.\nKeen,4,Sees.,3", "ability"),
        ("items.csv", "Name,Type,HP,Item\nFern,Grass,40,Stick", "species"),
        ("a.csv", "Name,Type,Attack\nFern,Grass,40", "species"),
    ],
)
def test_what_the_rows_are(name, text, kind):
    found = table(text, name)
    assert (found.model.kind, found.kind_is_open) == (kind, False)


def test_bare_names_are_taken_for_what_the_campaign_calls_so():
    found = table("id,name\n1,Bump\n2,Flurry\n3,Novel")
    assert best_guess(SAME, STARTER, found).model.kind == "move"
    assert "does not say what its rows are" in preview_table(SAME, EMPTY, best_guess(SAME, EMPTY, found)).warnings[0]


@pytest.mark.parametrize(
    "written, known",
    [
        ("Giratina Altered", "Giratina"),
        ("Meowstic Male", "Meowstic"),
        ("Wormadam (Plant)", "Wormadam"),
        ("Urshifu Single Strike Style", "Urshifu"),
        ("Urshifu Rapid Strike Style", "Urshifu-Rapid-Strike"),
        ("darmanitan-galar-standard", "Darmanitan-Galar"),
        ("Zygarde 50% Forme", "Zygarde"),
        ("Tidecrest Normal", "Tidecrest"),
        ("Tidecrest Plant", None),
        ("Giratina Origin", None),
        ("Faint Attack", "Feint Attack"),
        ("HI JUMP KICK", "High Jump Kick"),
    ],
)
def test_other_names_for_the_same_thing(written, known):
    names = "Giratina,Meowstic,Meowstic-F,Wormadam,Urshifu-Rapid-Strike,Urshifu,Darmanitan-Galar,Zygarde,Tidecrest"
    records = [Species(name=name) for name in [*names.split(","), "Feint Attack", "High Jump Kick"]]
    assert getattr(Names(records, forms=True).find(written), "name", None) == known


def test_a_usual_form_is_no_second_species():
    first = ready("Name,Type 1,HP\nTidecrest,Water,60\nTidecrest (Normal Form),Water,60\n")
    assert [species.name for species in first] == ["Tidecrest"]
    assert look("id,identifier\n1,tidecrest-normal\n", Content([*EMPTY, *first])).ready == []


def test_numbers_with_a_forms_letter():
    species = ready("No.,Name,HP\n#019,Owl,3\n#019A,Owl,4\nNo. 19,B,3\n19.1,C,3\n019-M,D,3\n???,E,3")
    assert [(each.name, each.number) for each in species[:5]] == [(n, 19) for n in ("Owl", "Owl-Alola", "B", "C", "D")]


def test_words_under_power_go_to_the_notes_but_a_slip_is_a_problem():
    preview = look("Move,Power,Effect\nJab,Var Dmg,\nSnip,KO,Ends it.\nRoll,30–120,\nSlip,4O,")
    notes = ["Power: Var Dmg", "Ends it.\nPower: KO", "Power: 30–120"]
    assert [(move.power, move.notes) for move in preview.ready] == [(0, each) for each in notes]
    assert [problem.line for problem in preview.problems] == [5]


@pytest.mark.parametrize("power, accuracy", [("#DIV/0!", "90"), ("40", "about 80"), ("40", "#REF!")])
def test_a_broken_cell_is_not_taken_for_a_word(power, accuracy):
    assert [problem.line for problem in look(f"Move,Power,Accuracy\nJab,{power},{accuracy}").problems] == [2]


def test_numbers_as_each_country_writes_them():
    weights = ["1,200.5", "1.200,5", "1\u202f200,5", "1'200.5"]
    text = "Name;HP;Weight" + "".join(f"\nMon {n};5;{weight}" for n, weight in enumerate(weights))
    assert [species.weight for species in ready(text)] == [1200.5] * 4
    assert [item.price for item in ready("Item;Price\nA;₽200\nB;1 200 €\nC;$1,200")] == [200, 1200, 1200]


def test_a_status_move_is_said_to_have_no_effect_yet():
    preview = look("Move,Category,Power,Accuracy,Effect\nSquint,SUPPORT,-,VRAI,Lowers the Attack of the foe.")
    assert [(move.category, move.accuracy) for move in preview.ready] == [("status", None)]
    assert "Squint has no effect yet" in preview.warnings[-1]


@pytest.mark.parametrize(
    "heading, high, usual",
    [("crit", 1, 0), ("high_critical", "WAHR", "FALSCH"), ("High crit", "VRAI", "FAUX"), ("critRatio", 2, 1)],
)
def test_ways_to_say_high_critical(heading, high, usual):
    moves = ready(f"name;power;{heading}\nA;50;{high}\nB;50;{usual}")
    assert [move.high_critical for move in moves] == [True, False]


def test_names_come_from_the_column_that_is_full():
    assert [each.name for each in ready("Nom;Name;PV\nBraisou;Emberpup;40\nGoutelin;;44")] == ["Braisou", "Goutelin"]


def test_blank_rows_do_not_count_against_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "TABLE_ROWS", 5)
    preview = look("Name,HP\nA,5\n" + ", \n" * 20 + "B,6\n" + ",\n" * 20)
    assert [(entry.line, entry.record.name) for entry in preview.entries] == [(2, "A"), (23, "B")]


def test_a_stray_space_in_a_workbooks_last_cell_is_no_row():
    book = openpyxl.Workbook()
    book.active.append(["Name", "HP"])
    book.active.append(["Fern", 5])
    book.active["Z1048576"] = " "
    book.save(out := io.BytesIO())
    assert [(species.name, species.hp) for species in ready(out.getvalue())] == [("Fern", 5)]


def _document():
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        archive.writestr("word/document.xml", "<w/>")
    return out.getvalue()


@pytest.mark.parametrize(
    "name, data, cause",
    [
        ("a.csv", b"GIF89a\x10\x00\x10\x00", "is a picture"),
        ("a.pdf", b"%PDF-1.7\n", "is a document"),
        ("a.docx", _document(), "not a spreadsheet"),
        ("a.xls", b"<html><table><tr><td>Name</td></tr></table>", "web page"),
        ("a.json", b'[\n {"name": "Fern"}]', "program's data"),
        ("a.txt", b"The party set out at dawn and met nobody at all.\n" * 99, "not a table, a team"),
        ("a.md", b"# Isle\n\n" + b"A game that we have played for many years.\n" * 9 + b"## Species\n", "not a table"),
        ("a.py", b"import os\nx = 1\ny = {}\nz = x + 1\n", "not a table, a team"),
        ("a.exe", bytes(range(256)), "not a table, a team"),
    ],
)
def test_a_file_of_the_wrong_kind_gets_one_sentence(name, data, cause):
    with pytest.raises(DicebeastError, match=cause):
        read_source(SAME, name, data)


def test_many_problems_are_grouped_by_cause():
    rows = [f"Mon {n},Grass,lots" for n in range(300)] + ["Odd,Sound,5", "Odder,Cosmic,5"]
    assert [line.text for line in short_list(look("\n".join(["Name,Type,HP", *rows])))] == [
        "Row 2: Mon 0's HP is “lots”, which is not a number.",
        "… and 299 more like it, in rows 3, 4, 5, 6, 7, 8, 9, 10 and 291 others.",
        "Row 302: Odd's Type 1 is “Sound”, which is not on the type chart. Did you mean Ground?",
        "Row 303: Odder's Type 1 is “Cosmic”, which is not on the type chart.",
    ]
