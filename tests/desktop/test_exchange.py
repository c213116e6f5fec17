import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QApplication, QComboBox, QPlainTextEdit, QTableView, QWidget

from dicebeast.campaign.campaign import Campaign
from dicebeast.content.records import Creature, Options, Species, Trainer
from dicebeast.exchange.pictures import pixels
from dicebeast_desktop.cli import main
from dicebeast_desktop.pages import exchange
from helpers.window.clicks import choose_path, click, control, find_button, top_dialog, trigger, type_into, words_on

TABLE = "Name;Type;Atk;Def;Speed;Special\n<b>Crab</b>;rock;3;4;1;2\nBurr;Wood;7;3;2;2\n"


@pytest.fixture
def parent(qtbot, themed_app):
    widget = QWidget()
    qtbot.addWidget(widget)
    widget.show()
    return widget


@pytest.fixture
def saying(qtbot, parent):
    """Waits for a dialog that says this."""

    def wait(text):
        qtbot.waitUntil(lambda: text in words_on(parent), timeout=20_000)
        return top_dialog(parent)

    return wait


def written(tmp_path, text, name="table.csv"):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path / name


def pick(dialog, name, text):
    choice = control(dialog, name, QComboBox)
    while choice.currentText() != text:
        QTest.keyClick(choice, Qt.Key.Key_Down if choice.findText(text) > choice.currentIndex() else Qt.Key.Key_Up)


def test_a_table_shows_its_problem_and_the_rest_is_one_undoable_step(make_controller, parent, saying, tmp_path):
    controller = make_controller("fakemon", "none")
    exchange.import_file(controller, parent)
    choose_path(parent, written(tmp_path, TABLE))
    dialog = saying("Row 3: Burr's Attack is 7, and stats go from 1 to 5.")
    QAbstractItemModelTester(control(dialog, "What is imported", QTableView).model())
    click(dialog, "Import the rest")
    assert [species.name for species in controller.campaign.all(Species)] == ["<b>Crab</b>"]
    controller.undo()
    assert controller.campaign.all(Species) == []


def test_a_column_is_remapped_and_a_clash_settled(make_controller, parent, saying, tmp_path):
    controller = make_controller()
    old = controller.campaign.all(Species)[0]
    exchange.import_file(controller, parent, written(tmp_path, f"Name,Oomph\n{old.name},222"))
    dialog = saying("Ignored: Column “Oomph”")
    pick(dialog, "Column Oomph", "Attack")
    saying("1 skipped")
    pick(dialog, "If the name exists:", "Replace it")
    click(saying("Ready to import 1 species"), "Import")
    assert controller.campaign.get(Species, old.id) == old.changed(attack=222)


def test_a_table_with_no_name_heading_asks_which_column_it_is(make_controller, parent, saying, tmp_path):
    exchange.import_file(make_controller(), parent, written(tmp_path, "Bestie;Wucht\nWolpertinger;77"))
    dialog = saying("Choose “Name” under the column")
    assert not find_button(dialog, "Import")
    pick(dialog, "Column Bestie", "Name")
    assert find_button(saying("Ready to import 1 species"), "Import")


def test_a_paste_with_a_header_does_not_ask_for_the_trainer(make_controller, parent, saying, tmp_path):
    exchange.import_file(make_controller(), parent, written(tmp_path, "=== Ada ===\nMosslet", "team.txt"))
    assert "Trainer" not in words_on(saying("Ready to import 1 trainer")).splitlines()


def test_cancel_in_a_long_table_imports_nothing(make_controller, parent, saying, tmp_path):
    controller = make_controller("same", "none")
    exchange.import_file(
        controller, parent, written(tmp_path, "name,hp\n" + "".join(f"N{n},5\n" for n in range(20_000)))
    )
    click(saying("Check what each column holds"), "Cancel")
    assert (words_on(parent), controller.campaign.undo_label) == ("", None)


def test_an_unreadable_file_gets_a_plain_message(make_controller, parent, saying, tmp_path):
    exchange.import_file(make_controller(), parent, written(tmp_path, ""))
    assert find_button(saying("“table.csv” is empty."), "Close")


def test_a_misspelled_name_is_mended_by_a_click(make_controller, parent, saying):
    controller = make_controller()
    exchange.paste_team(controller, parent)
    dialog = saying("Paste a team on the left")
    type_into(dialog, "Trainer", "Ada", enter=False)
    control(dialog, "Team", QPlainTextEdit).setPlainText("Moss (Moslet)\nLevel: 23")
    click(saying("no species called “Moslet”"), "Use Mosslet")
    click(saying("Ready to import 1 trainer and 1 creature"), "Import")
    creature = controller.campaign.get(Creature, controller.campaign.named(Trainer, "Ada").party[0])
    assert (creature.name, creature.level) == ("Moss", 5)


def test_a_team_file_crosses_to_another_campaign(make_controller, parent, saying, tmp_path):
    player, gm = make_controller(), make_controller("same", "none")
    trainer = player.campaign.all(Trainer)[0]
    exchange.export_team_file(player, parent, trainer.id)
    choose_path(parent, tmp_path / "mine.dicebeast-team")
    exchange.import_file(gm, parent, tmp_path / "mine.dicebeast-team")
    click(saying("Ready to import 1 trainer"), "Import")
    assert gm.campaign.all(Trainer) == [trainer.changed(role="player")]


def test_a_library_is_added_and_goes_out_as_a_table_and_a_paste(make_controller, parent, saying, tmp_path):
    controller = make_controller("same", "none")
    exchange.add_library(controller, parent)
    click(top_dialog(parent), "Starter")
    click(saying("Ready to import"), "Import")
    exchange.export_table(controller, parent, "species")
    choose_path(parent, tmp_path / "out.csv")
    assert "\nMosslet,Grass" in (tmp_path / "out.csv").read_text(encoding="utf-8")
    trainer = controller.campaign.all(Trainer)[0]
    exchange.export_paste(controller, parent, trainer.id)
    click(top_dialog(parent), "Copy")
    assert QApplication.clipboard().text().startswith(f"=== {trainer.name} ===")


def test_an_older_campaign_is_offered_an_update_until_it_is_taken_or_declined(window, qtbot, tmp_path):
    path = Path(shutil.copy(Path(__file__).parents[1] / "frozen/format-1/same.dicebeast", tmp_path))
    window.open_campaign(path)
    controller = window.workspace.controller
    click(window, "Update the library…")
    page = window.workspace.page
    click(top_dialog(window), "Fill in the blanks on my own creatures and edited species")
    qtbot.waitUntil(lambda: "not touched: 1 creature" in words_on(top_dialog(window)), timeout=20_000)
    click(top_dialog(window), "Update")
    assert controller.campaign.get(Species, "cinderkit").abilities == ("showoff",)
    assert controller.campaign.one(Options).held_items
    assert "newer library" not in words_on(window)
    assert window.workspace.page is page
    controller.undo()
    click(window, "No thanks")
    window.close_campaign()
    window.open_campaign(path)
    assert "newer library" not in words_on(window)
    trigger(window, "Update the Library…")
    qtbot.waitUntil(lambda: "Updated: " in words_on(top_dialog(window)), timeout=20_000)


def test_on_the_command_line_any_problem_imports_nothing(tmp_path, capsys):
    file, out = str(tmp_path / "a.dicebeast"), tmp_path / "out.csv"
    main(["new", file, "--rules", "fakemon", "--library", "none"])
    assert main(["import", file, str(written(tmp_path, TABLE))]) == 1
    assert "Row 3: Burr's Attack is 7" in capsys.readouterr().err
    with Campaign.open(tmp_path / "a.dicebeast") as campaign:
        assert campaign.all(Species) == []
    assert main(["import", file, str(written(tmp_path, TABLE.replace("7", "5")))]) == 0
    assert main(["export", file, "species", file]) == 1
    assert main(["export", file, "species", str(out)]) == 0
    assert out.read_text(encoding="utf-8").splitlines()[2].startswith("Burr,Wood,5,3,2,2,")


@pytest.mark.parametrize(
    "kind, quality, clear",
    [("png", -1, True), ("jpg", 80, False), ("webp", 80, False), ("webp", 100, False), ("webp", 80, True)],
)
def test_a_pictures_header_gives_the_size_that_qt_wrote(qapp, tmp_path, kind, quality, clear):
    image = QImage(301, 17, QImage.Format.Format_ARGB32 if clear else QImage.Format.Format_RGB32)
    image.fill(0x80336699)
    assert image.save(str(path := tmp_path / f"picture.{kind}"), quality=quality)
    assert pixels(path.read_bytes()) == 301 * 17
    assert pixels(path.read_bytes()[:9]) is None
