"""The GM's notes leave the campaign only when asked for, and what comes back without them leaves them alone."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication, QWidget

from dicebeast.between_battles.recap import MARKUPS, gm_recap, players_recap
from dicebeast.campaign.edits import Edit
from dicebeast.content.collection import Content
from dicebeast.content.fields import Named
from dicebeast.content.records import Creature, Trainer
from dicebeast.exchange.showdown import write_paste
from dicebeast.exchange.sources import read_source
from dicebeast.exchange.table_import import preview_table
from dicebeast.exchange.tables import export_table, table_models
from dicebeast.exchange.team_file import preview_team_file, read_team_file, write_team_file
from dicebeast.systems import SYSTEMS
from dicebeast_desktop.cli import main
from dicebeast_desktop.pages import exchange
from dicebeast_desktop.pages.editors.table import RecordTable
from dicebeast_desktop.pages.trainers.printed_sheet import WIDTH, PrintJob, sheets_of
from helpers.battles.finished import fought
from helpers.window.clicks import choose_path, click, top_dialog, trigger

SECRET = "Secretly the villain"


def noted(campaign):
    campaign.apply(Edit("Notes", [record.changed(notes=SECRET) for record in campaign if isinstance(record, Named)]))
    return campaign


@pytest.mark.parametrize("rules", SYSTEMS)
def test_no_export_has_them_unasked(make_campaign, rules):
    campaign = noted(make_campaign(rules))
    system, battle, trainers = campaign.system, fought(campaign, steps=20), campaign.all(Trainer)
    everyone = trainers[0].changed(party=(), box=[creature.id for creature in campaign.all(Creature)])
    texts = [write_paste(system, campaign, trainers)]
    texts += [write_team_file(system, campaign, everyone, campaign.picture).decode()]
    texts += [markup.write(retell(battle)) for markup in MARKUPS for retell in (players_recap, gm_recap)]
    assert [text for text in texts if SECRET in text] == []
    whole = read_team_file(system, write_team_file(system, campaign, everyone, campaign.picture, notes=True))
    assert {record.notes for record in whole.content if isinstance(record, Named)} == {SECRET}


@pytest.mark.parametrize("rules", SYSTEMS)
@pytest.mark.parametrize("clash", ["skip", "replace", "keep both"])
def test_a_team_that_comes_back_without_them_is_the_same_team(make_campaign, rules, clash):
    campaign = noted(make_campaign(rules))
    data = write_team_file(campaign.system, campaign, campaign.all(Trainer)[0], campaign.picture)
    preview = preview_team_file(campaign.system, campaign, read_team_file(campaign.system, data), clash, clash)
    assert {entry.status for entry in preview.entries} == {"same"}


def test_replacing_a_team_keeps_them(make_campaign):
    campaign = noted(make_campaign())
    system, trainer = campaign.system, campaign.all(Trainer)[0].changed(money=7)
    lead = campaign.get(Creature, trainer.party[0]).changed(level=9)
    team = read_team_file(system, write_team_file(system, Content([*campaign, lead]), trainer, campaign.picture))
    preview = preview_team_file(system, campaign, team, "replace", "replace")
    assert preview.ready[:2] == [trainer, lead]
    assert not any("notes" in warning for warning in preview.warnings)


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_table_that_comes_back_without_them_changes_nothing(make_campaign, rules):
    campaign = noted(make_campaign(rules))
    system = campaign.system
    for model in filter(campaign.all, table_models(system)):
        data = export_table(system, campaign, model.kind, notes=False)
        preview = preview_table(system, campaign, read_source(system, f"{model.kind}.csv", data)[0], "replace")
        assert (SECRET.encode() in data, {entry.status for entry in preview.entries}) == (False, {"same"})


@pytest.mark.parametrize("ticked", [False, True])
@pytest.mark.parametrize("file", ["out.csv", "out.dicebeast-team"])
def test_the_window_leaves_them_out_unless_ticked(qtbot, make_controller, tmp_path, file, ticked):
    controller = make_controller()
    trainer = noted(controller.campaign).all(Trainer)[0]
    qtbot.addWidget(parent := QWidget())
    parent.show()
    if file.endswith("csv"):
        exchange.export_table(controller, parent, "species")
    else:
        exchange.export_team_file(controller, parent, trainer.id)
    if ticked:
        click(top_dialog(parent), "Include the GM's notes")
    click(top_dialog(parent), "Save…")
    choose_path(parent, tmp_path / file)
    assert (SECRET in (tmp_path / file).read_text("utf-8")) == ticked


def test_copied_rows_have_them_only_by_their_own_command(qtbot, make_controller):
    controller = make_controller()
    noted(controller.campaign)
    qtbot.addWidget(table := RecordTable(controller, "species"))
    for command, included in (("Copy rows", False), ("Copy rows with the GM's notes", True)):
        trigger(table, command)
        text = QApplication.clipboard().text()
        assert (table.current.name in text, SECRET in text) == (True, included)


@pytest.mark.parametrize(
    ("what", "flags", "included"),
    [
        ("species", [], True),
        ("moves", ["--no-notes"], False),
        ("teams", [], False),
        ("team-file", ["--trainer", "ranger wren"], False),
        ("team-file", ["--trainer", "Ranger Wren", "--notes"], True),
    ],
)
def test_on_the_command_line(make_campaign, tmp_path, what, flags, included):
    campaign, out = noted(make_campaign()), tmp_path / "out"
    assert main(["export", str(campaign.path), what, str(out), *flags]) == 0
    assert (SECRET in out.read_text("utf-8")) == included


@pytest.mark.parametrize(("flags", "why"), [([], "needs --trainer"), (["--trainer", "Zed"], "no trainer called “Zed”")])
def test_a_team_file_needs_one_of_the_campaigns_trainers(make_campaign, tmp_path, capsys, flags, why):
    assert main(["export", str(make_campaign().path), "team-file", str(tmp_path / "out"), *flags]) == 1
    assert (why in capsys.readouterr().err, (tmp_path / "out").exists()) == (True, False)


@pytest.mark.parametrize("rules", SYSTEMS)
def test_they_change_nothing_on_a_printed_sheet(make_controller, rules):
    controller = make_controller(rules)

    def printed():
        paper = PrintJob("Team", controller.campaign.all(Trainer)[0], controller.campaign.all(Creature)[:2])
        images = []
        for strip in (strip for sheet in sheets_of(controller, paper) for strip in sheet):
            images.append(image := QImage(WIDTH, int(strip.height) + 1, QImage.Format.Format_RGB32))
            image.fill("white")
            with QPainter(image) as painter:
                strip.draw(painter, QRectF(image.rect()))
        return images

    before = printed()
    noted(controller.campaign)
    assert before and printed() == before
