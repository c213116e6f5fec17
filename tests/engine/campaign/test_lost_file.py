"""A sync tool, or the GM, may do anything to the file while the campaign is open."""

import shutil

import pytest

from dicebeast.battle.rulings import SetHp
from dicebeast.campaign import database
from dicebeast.campaign.backups import backups_of
from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.campaign.faults import FileLost
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.content.records import Species
from helpers.files.campaign_files import FORMAT_1, everything

LOSSES = {
    "overwritten in place": lambda path, older: shutil.copyfile(older, path),
    "overwritten by an older format": lambda path, older: shutil.copyfile(FORMAT_1 / "same.dicebeast", path),
    "replaced": lambda path, older: older.replace(path),
    "deleted": lambda path, older: path.unlink(),
    "moved": lambda path, older: path.rename(path.with_name("moved")),
    "emptied": lambda path, older: path.write_bytes(b""),
    "cut short": lambda path, older: path.write_bytes(path.read_bytes()[:9000]),
    "no database": lambda path, older: path.write_text("A sync conflict. " * 999),
}


def contents_of(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def older(tmp_path):
    return tmp_path / "older.dicebeast"


@pytest.fixture
def campaign(make_campaign, older, give_picture):
    """Work was done since `older` was copied, both before and after the campaign was last opened."""
    first = make_campaign()
    first.battles.start(first.get(Encounter, FIRST_BATTLE))
    shutil.copyfile(first.path, older)
    give_picture(first, "Mosslet")
    first.close()
    with Campaign.open(first.path) as campaign:
        campaign.apply(Edit("Rename", [campaign.all(Species)[1].changed(name="Ember Cub")]))
        battle = campaign.battles.open(1)
        for hp in (3, 2):
            battle.take(SetHp(0, hp=hp), by_person=True)
        yield campaign


@pytest.mark.parametrize("loss", LOSSES)
def test_the_next_change_is_refused_and_a_copy_has_all_the_work(loss, campaign, older, tmp_path):
    work, battle = everything(campaign), campaign.battles.open(1)
    LOSSES[loss](campaign.path, older)
    found = contents_of(tmp_path)
    for change in (lambda: battle.take(SetHp(0, hp=1)), battle.undo, campaign.undo):
        with pytest.raises(FileLost, match="while it was open; save a copy"):
            change()
    assert (campaign.database.behind, contents_of(tmp_path), everything(campaign)) == (True, found, work)
    campaign.save_copy(tmp_path / "rescued.dicebeast")
    with Campaign.open(tmp_path / "rescued.dicebeast") as rescued:
        assert everything(rescued) == work


@pytest.mark.parametrize("loss", LOSSES)
def test_closing_backs_up_the_work_that_the_file_has_lost(loss, campaign, older, tmp_path):
    work = everything(campaign)
    LOSSES[loss](campaign.path, older)
    campaign.close()
    backups_of(campaign.path)[0].restore(tmp_path / "restored.dicebeast")
    with Campaign.open(tmp_path / "restored.dicebeast") as restored:
        assert everything(restored) == work


def test_a_file_replaced_by_its_own_copy_is_no_loss(campaign, older):
    shutil.copyfile(campaign.path, older)
    older.replace(campaign.path)
    campaign.undo()
    with Campaign.open(campaign.path, read_only=True) as saved:
        assert everything(saved) == everything(campaign)


def test_a_large_campaigns_pictures_are_rescued_from_its_backups(campaign, older, tmp_path, monkeypatch):
    work = everything(campaign)
    campaign.close()
    monkeypatch.setattr(database, "COPIED_WHOLE", 0)
    with Campaign.open(campaign.path) as large:
        assert everything(large) == work
        large.database.back_up()
        shutil.copyfile(older, large.path)
        assert large.database.save_copy(tmp_path / "whole.dicebeast") == 0
        shutil.rmtree(backups_of(large.path)[0].path.parent)
        assert large.database.save_copy(tmp_path / "plain.dicebeast") == 1
    with Campaign.open(tmp_path / "whole.dicebeast") as whole, Campaign.open(tmp_path / "plain.dicebeast") as plain:
        assert (everything(whole), everything(plain)[:2]) == (work, work[:2])
