"""Matching a zip of pictures, in the window and on the command line; and a table with no headings in both."""

import zipfile

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QComboBox, QListWidget, QWidget

from dicebeast.campaign.campaign import Campaign
from dicebeast.content.records import Move, Species
from dicebeast.errors import DicebeastError
from dicebeast_desktop.cli import exchange
from dicebeast_desktop.pages.exchange.imports import import_file
from dicebeast_desktop.pages.exchange.picture_dialog import match_pictures
from dicebeast_desktop.pages.exchange.picture_grid import PictureGrid
from dicebeast_desktop.pages.exchange.table_dialog import TableDialog
from helpers.window.clicks import choose_path, click, control, find_button, top_dialog, type_into, words_on

COLOURS = {"front/mosslet.png": "red", "back/mosslet.png": "blue", "back/fernback.png": "green", "holiday.png": "black"}
NO_HEADINGS = "Thorn Flick,grass,PHYSICAL,40\nMist Puff,water,SPECIAL,30\n"


@pytest.fixture
def art(tmp_path):
    with zipfile.ZipFile(tmp_path / "art.zip", "w") as archive:
        for name, colour in COLOURS.items():
            image = QImage(4, 4, QImage.Format.Format_RGB32)
            image.fill(colour)
            image.save(str(tmp_path / "one.png"))
            archive.write(tmp_path / "one.png", name)
    return tmp_path / "art.zip"


@pytest.fixture
def owner(qtbot):
    qtbot.addWidget(widget := QWidget())
    widget.show()
    return widget


def pictures(campaign, art):
    with zipfile.ZipFile(art) as archive:
        files = {archive.read(name): name for name in COLOURS}
    return {each.name: files[campaign.picture(each.picture)] for each in campaign.all(Species) if each.picture}


def test_matches_can_be_corrected_before_they_apply(make_controller, owner, art, qtbot):
    controller = make_controller("same")
    match_pictures(controller, owner)
    click(top_dialog(owner), "Choose a zip…")
    choose_path(owner, art)
    dialog = top_dialog(owner)
    qtbot.waitUntil(lambda: "Pictures for 2 species  ·  1 to check  ·  2 files not used" in words_on(dialog))
    assert dialog.findChild(PictureGrid).tiles[0] == ("back/fernback.png", "Fernback", "⚠ From behind")
    click(dialog, "Do not use it")
    type_into(dialog, "Search", "holiday")
    type_into(dialog, "Find a species", "grova", enter=False)
    species = control(dialog, "Give it to", QListWidget)
    qtbot.mouseClick(
        species.viewport(), Qt.MouseButton.LeftButton, pos=species.visualItemRect(species.item(0)).center()
    )
    assert pictures(controller.campaign, art) == {}
    click(dialog, "Use these pictures")
    assert pictures(controller.campaign, art) == {"Mosslet": "front/mosslet.png", "Grovalisk": "holiday.png"}


def test_a_table_with_no_headings_keeps_every_row(make_controller, owner, tmp_path, qtbot):
    controller = make_controller("same")
    (tmp_path / "a.csv").write_text(NO_HEADINGS)
    import_file(controller, owner, tmp_path / "a.csv")
    qtbot.waitUntil(lambda: owner.findChild(TableDialog) is not None)
    dialog = owner.findChild(TableDialog)
    qtbot.waitUntil(lambda: "Ready to import 2 moves" in words_on(dialog))
    power = control(dialog, "Column Column 4", QComboBox)
    power.setCurrentText("Power")
    power.activated.emit(power.currentIndex())
    qtbot.waitUntil(lambda: find_button(dialog, "Import") is not None)
    click(dialog, "Import")
    assert controller.campaign.named(Move, "Thorn Flick").power == 40


def test_the_command_line_takes_no_guess(make_campaign, art, tmp_path, capsys):
    campaign = make_campaign("same")
    path = campaign.path
    campaign.close()
    (tmp_path / "a.csv").write_text(NO_HEADINGS)
    (tmp_path / "b.csv").write_text("Name,Shelf\nLantern,Top\n")
    for name, option in (("a.csv", "--columns"), ("b.csv", "--as")):
        with pytest.raises(DicebeastError, match=option):
            exchange.import_file(path, tmp_path / name)
    exchange.import_file(path, tmp_path / "a.csv", headings="name,type,category,power")
    exchange.import_file(path, tmp_path / "b.csv", what="items")
    exchange.import_file(path, art)
    said = capsys.readouterr().out
    assert all(f"Imported {what}." in said for what in ("2 moves", "1 item", "pictures for 1 species"))
    with Campaign.open(path) as campaign:
        assert pictures(campaign, art) == {"Mosslet": "front/mosslet.png"}
