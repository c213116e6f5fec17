"""Each bad situation gets its own message, and the file is left as it was."""

import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest

from dicebeast.battle.rulings import SetHp
from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.content.records import Species
from dicebeast.errors import CampaignError, DicebeastError
from dicebeast.systems import load_system
from helpers.files.campaign_files import run_sql


def foreign(path):
    path.unlink()
    run_sql(path, "CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_text("name,hp\n" * 99), "not a Dicebeast campaign"),
        (foreign, "another program's database"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "cut short; restore a backup"),
        (lambda path: path.write_bytes(b""), "cut short; restore a backup"),
        (lambda path: run_sql(path, "DROP TABLE about"), "damaged"),
        (lambda path: run_sql(path, "UPDATE records SET data = '{' WHERE kind = 'species'"), "damaged"),
        (lambda path: run_sql(path, "PRAGMA user_version = 999"), "newer Dicebeast; update"),
        (lambda path: path.chmod(0o444), "read-only.*copy"),
    ],
)
def test_a_file_that_cannot_be_opened(spoil, message, make_campaign):
    campaign = make_campaign()
    campaign.close()
    spoil(campaign.path)
    before = campaign.path.read_bytes()
    with pytest.raises(CampaignError, match=message), Campaign.open(campaign.path) as opened:
        opened.all(Species)
    assert (campaign.path.read_bytes(), list(campaign.path.parent.iterdir())) == (before, [campaign.path])


def test_a_scribble_over_any_page_is_noticed_on_opening(make_campaign):
    campaign = make_campaign("coin")
    campaign.close()
    data = campaign.path.read_bytes()
    for start in range(4096, len(data), 4096):
        campaign.path.write_bytes(data[:start] + b"\xff" * 4096 + data[start + 4096 :])
        with pytest.raises(CampaignError, match="damaged"):
            Campaign.open(campaign.path)


def test_a_second_writer_is_refused_until_the_first_closes_and_readers_never_are(make_campaign):
    campaign = make_campaign()
    opener = [
        sys.executable,
        "-c",
        "import sys, pathlib, dicebeast; dicebeast.Campaign.open(pathlib.Path(sys.argv[1]))",
    ]
    assert b"open in another window" in subprocess.run([*opener, campaign.path], capture_output=True).stderr
    with Campaign.open(campaign.path, read_only=True) as reader:
        assert reader.all(Species) == campaign.all(Species)
    campaign.close()
    assert subprocess.run([*opener, campaign.path]).returncode == 0


def test_another_thread_may_take_a_step(make_campaign):
    campaign = make_campaign()
    battle = campaign.battles.start(campaign.get(Encounter, FIRST_BATTLE))
    with ThreadPoolExecutor(1) as thread:
        thread.submit(battle.take, SetHp(0, hp=1)).result()
    assert campaign.battles.open(battle.id).state.fighters[0].hp == 1


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda campaign: campaign.close(), "has been closed"),
        (lambda c: c.battles.delete(1), "no longer in the campaign"),
    ],
)
def test_a_programs_mistake_is_not_called_damage(mistake, message, make_campaign):
    campaign = make_campaign()
    battle = campaign.battles.start(campaign.get(Encounter, FIRST_BATTLE))
    mistake(campaign)
    with pytest.raises(DicebeastError, match=message):
        battle.take(SetHp(0, hp=1))


def test_a_file_that_another_program_holds_is_said_to_be_busy(make_campaign, monkeypatch):
    campaign = make_campaign()
    with closing(sqlite3.connect(campaign.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, timeout=0))
        with pytest.raises(CampaignError, match="by another program; try again"):
            campaign.set_note("weather", "snow")
    campaign.set_note("weather", "rain")
    assert (campaign.note("weather"), campaign.database.behind) == ("rain", False)


def test_campaigns_are_told_apart_on_a_drive_that_numbers_every_file_0(make_campaign, monkeypatch, tmp_path):
    def stat(*args, real=os.stat, **kwargs):
        mode, _, *rest = real(*args, **kwargs)
        return os.stat_result((mode, 0, *rest))

    (tmp_path / "copy.dicebeast").touch()
    with monkeypatch.context() as webdav:
        webdav.setattr(os, "stat", stat)
        first, _ = make_campaign(), make_campaign("coin")
        first.save_copy(tmp_path / "copy.dicebeast")
        with pytest.raises(CampaignError, match="campaign itself"):
            first.save_copy(first.path)
        with pytest.raises(CampaignError, match="open in another window"):
            Campaign.open(first.path)
    with Campaign.open(tmp_path / "copy.dicebeast") as copy:
        assert copy.system.id == "same"


def test_a_full_disk_loses_only_the_change_that_did_not_fit(make_campaign):
    campaign = make_campaign()
    species = campaign.all(Species)
    edit = Edit("Write", [each.changed(notes="long " * 3000) for each in species])
    before = campaign.path.read_bytes()
    with campaign.database.transaction() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 1")
    with pytest.raises(CampaignError, match="disk is full"):
        campaign.apply(edit)
    assert (campaign.all(Species), campaign.undo_label, campaign.path.read_bytes()) == (species, None, before)
    with campaign.database.transaction() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 100000")
    assert campaign.database.behind
    campaign.apply(edit)
    assert not campaign.database.behind


def test_paths_with_spaces_accents_and_other_scripts(tmp_path):
    path = tmp_path / "Île d'été 100% #1" / "冒険 игра.dicebeast"
    path.parent.mkdir()
    Campaign.create(path, load_system("same")).close()
    with Campaign.open(path) as campaign:
        assert (campaign.name, list(path.parent.iterdir())) == ("冒険 игра", [path])


def test_a_copy_never_replaces_an_open_campaign(make_campaign):
    first, second = make_campaign(), make_campaign("coin")
    with pytest.raises(CampaignError, match="campaign itself"):
        first.save_copy(first.path)
    with pytest.raises(CampaignError, match="open in another window"):
        first.save_copy(second.path)
