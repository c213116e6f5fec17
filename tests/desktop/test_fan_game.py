from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QCheckBox

from dicebeast.campaign.campaign import Campaign
from dicebeast.content.records import Species
from dicebeast_desktop.cli import main
from dicebeast_desktop.shell.workspace import Workspace
from helpers.fan_game import CURRENT, write_game
from helpers.window.clicks import click, top_dialog, words_on


def drop(widget, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    rest = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(widget, QDragEnterEvent(QPoint(20, 20), *rest))
    QApplication.sendEvent(widget, QDropEvent(QPointF(20, 20), *rest))


def test_a_dropped_file_offers_its_whole_folder_as_one_undoable_step(qtbot, make_controller, themed_app, tmp_path):
    controller = make_controller("same", "none")
    qtbot.addWidget(workspace := Workspace(controller))
    workspace.show()
    drop(workspace, write_game(tmp_path, CURRENT) / "moves.txt")
    qtbot.waitUntil(lambda: "2 moves" in words_on(workspace), timeout=60_000)
    dialog = top_dialog(workspace)
    dialog.findChild(QCheckBox).click()
    qtbot.waitUntil(lambda: "4 species" in words_on(workspace), timeout=60_000)
    click(dialog, "Import")
    assert (workspace.title, len(controller.campaign.all(Species))) == ("Species", 4)
    controller.undo()
    assert controller.campaign.all(Species) == []
    workspace.shut_down()


def test_a_table_dropped_on_the_list_of_species_is_imported(qtbot, window, make_campaign, tmp_path):
    """The list takes pictures for its rows, and leaves other files to the window."""
    window.show_campaign(make_campaign()).show_page("Species")
    (table := tmp_path / "species.csv").write_text("Name,Type\nBoggle,Water\n", encoding="utf-8")
    drop(window.workspace.page.table.view.viewport(), table)
    qtbot.waitUntil(lambda: "Ready to import 1 species" in words_on(window), timeout=60_000)


def test_the_command_imports_a_folder(tmp_path, capsys):
    campaign = tmp_path / "a.dicebeast"
    assert main(["new", str(campaign), "--rules", "energy", "--library", "none"]) == 0
    assert main(["import", str(campaign), str(tmp_path)]) == 1
    assert "is not a Pokémon Essentials game" in capsys.readouterr().err
    assert main(["import", str(campaign), str(write_game(tmp_path, CURRENT | {"tm.txt": ""}))]) == 0
    with Campaign.open(campaign) as opened:
        assert len(opened.all(Species)) == 4
