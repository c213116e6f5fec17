import random
from collections import Counter

import pytest

from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.campaign.faults import Damaged
from dicebeast.campaign.salvage import newest_sound_backup, salvage
from dicebeast.content.journal import Entry
from dicebeast.content.records import Creature, Species, Trainer
from dicebeast.errors import CampaignError
from helpers.battles.finished import fought
from helpers.files.campaign_files import everything, garble, released_campaign, run_sql


@pytest.fixture
def played(make_campaign, give_picture):
    """The path of a campaign, and all that it holds. Its second battle and its journal are newer than its backup."""
    campaign = make_campaign()
    give_picture(campaign, "Mosslet")
    campaign.apply(Edit("Write", [campaign.named(Species, "Mosslet").changed(notes="Afraid of goats")]))
    fought(campaign, steps=5)
    campaign.database.back_up()
    fought(campaign, steps=8)
    campaign.apply(Edit("Write", [Entry(note="It began to snow.")]))
    work = everything(campaign)
    campaign.close()
    run_sql(campaign.path, "VACUUM")  # leaves no stale copy of a row to be garbled in its place
    return campaign.path, work


def salvaged(path, with_backup=True):
    copy = path.with_name("salvaged.dicebeast")
    before = path.read_bytes()
    report = salvage(path, copy, newest_sound_backup(path) if with_backup else None)
    assert path.read_bytes() == before
    with Campaign.open(copy) as campaign:
        campaign.database.back_up()
        return report, everything(campaign)


@pytest.mark.parametrize(("text", "to"), [(b"of goats", None), (b"of goats", 0xFF), (b'"notes":"Afraid', 0)])
def test_a_garbled_record_comes_from_the_backup_and_the_latest_work_from_the_file(played, text, to):
    path, work = played
    garble(path, text, to)
    with pytest.raises(Damaged):
        Campaign.open(path)
    report, found = salvaged(path)
    assert (found, +report.restored, +report.lost) == (work, {"record": 1}, {})


def test_a_record_whose_id_is_garbled_is_found_in_the_backup_too(played):
    path, work = played
    run_sql(path, "UPDATE records SET id = 'mosslut' WHERE kind = 'species' AND id = 'mosslet'")
    assert salvaged(path)[1] == work


def test_with_no_backup_what_cannot_stand_without_the_lost_record_goes_too(played):
    path, (records, battles, _) = played
    garble(path, b"of goats")
    report, (found, found_battles, _) = salvaged(path, with_backup=False)
    mosslets = {key for key, each in records.items() if isinstance(each, Creature) and each.species == "mosslet"}
    assert (records.keys() - found.keys(), found_battles) == ({("species", "mosslet"), *mosslets}, battles)
    assert +report.lost == {"record": 1 + len(mosslets)}
    assert all(("creature", c) in found for each in found.values() if isinstance(each, Trainer) for c in each.party)


def test_a_garbled_battle_comes_from_the_backup_or_is_counted_as_lost(played):
    path, (records, battles, pictures) = played
    run_sql(path, "UPDATE steps SET data = x'0102' WHERE number = 2")
    report, found = salvaged(path)
    assert found == (records, {1: battles[1]}, pictures)
    assert (+report.restored, +report.lost) == ({"battle": 1}, {"battle": 1})


def test_a_file_cut_short_is_made_up_from_the_backup(played):
    path, (records, battles, pictures) = played
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    report, found = salvaged(path)
    assert report.torn
    assert {key for key in records.keys() - found[0].keys() if key[0] != Entry.kind} == set()
    assert (found[1][1], found[2]) == (battles[1], pictures)


def test_a_released_file_is_salvaged_too(tmp_path):
    path = released_campaign(tmp_path / "Old.dicebeast")
    with Campaign.open(path, read_only=True) as campaign:
        records, battles, pictures = everything(campaign)
    run_sql(path, "UPDATE steps SET state = '{' WHERE battle = 1 AND number = 1")
    report, found = salvaged(path)
    assert (found, +report.lost) == ((records, {2: battles[2]}, pictures), {"battle": 1})


def test_whichever_byte_is_garbled_no_record_step_or_picture_is_silently_changed(played):
    path, (records, battles, pictures) = played
    sound, chance, outcomes = path.read_bytes(), random.Random(1), Counter()
    for _ in range(25):
        data = bytearray(sound)
        data[chance.randrange(len(data))] ^= chance.randrange(1, 256)
        path.write_bytes(data)
        try:
            with Campaign.open(path, read_only=True) as campaign:
                outcome, found = "opened", everything(campaign)
        except CampaignError:
            outcome, found = "salvaged", salvaged(path)[1]
        assert found[0].items() <= records.items() and found[2] == pictures
        assert all(found[1][battle][3] == battles[battle][3] for battle in found[1])
        outcomes[outcome] += 1
    assert outcomes["salvaged"] > 5
