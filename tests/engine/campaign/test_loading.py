"""A large file is copied and checked in the background, and is no less safe for it."""

import shutil
import threading

import pytest

from dicebeast.campaign import database
from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.campaign.faults import CannotOpen, Damaged, FileLost
from dicebeast.campaign.file import CampaignFile
from dicebeast.content.records import Species
from helpers.files.campaign_files import everything, garble


@pytest.fixture
def path(make_campaign, monkeypatch):
    monkeypatch.setattr(database, "LOADED_AT_ONCE", 0)
    with make_campaign() as campaign:
        return campaign.path


@pytest.fixture
def go_on(monkeypatch):
    """Copying waits until this is set. Its `awaited` is set once it does, and so has the file closed."""
    allowed, copy_into = threading.Event(), CampaignFile.copy_into
    allowed.awaited = threading.Event()

    def held_back(*arguments):
        allowed.awaited.set()
        allowed.wait(30)
        copy_into(*arguments)

    monkeypatch.setattr(CampaignFile, "copy_into", held_back)
    return allowed


def test_it_opens_before_it_is_copied_and_no_change_is_made_until_all_of_it_is(path, go_on, tmp_path):
    with Campaign.open(path, in_background=True) as campaign:
        assert campaign.note("library") == "starter"
        go_on.set()
        campaign.set_note("last page", "Lab")
        work = everything(campaign)
        path.unlink()
        with pytest.raises(FileLost):
            campaign.apply(Edit("Rename", [campaign.all(Species)[0].changed(name="Lost")]))
        campaign.save_copy(tmp_path / "rescued.dicebeast")
    with Campaign.open(tmp_path / "rescued.dicebeast") as rescued:
        assert (everything(rescued), rescued.note("last page")) == (work, "Lab")


def test_nothing_is_read_from_a_damaged_one_or_written_to_it(path):
    garble(path, b'"name":"Mosslet"')
    damaged = path.read_bytes()
    with Campaign.open(path, in_background=True) as campaign:
        for use in (lambda: campaign.set_note("a", "b"), lambda: campaign.all(Species), campaign.database.back_up):
            with pytest.raises(Damaged):
                use()
        assert campaign.database.failed_to_load
    assert path.read_bytes() == damaged


def test_one_that_is_replaced_meanwhile_is_refused(path, tmp_path, request):
    shutil.copyfile(path, tmp_path / "older")
    with Campaign.open(path) as campaign:
        campaign.set_note("a", "b")
    go_on = request.getfixturevalue("go_on")
    with Campaign.open(path, in_background=True) as campaign:
        assert go_on.awaited.wait(30)  # Windows would refuse to replace an open file
        (tmp_path / "older").replace(path)
        go_on.set()
        with pytest.raises(CannotOpen, match="changed while it was being opened"):
            campaign.all(Species)
