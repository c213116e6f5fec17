import shutil
import threading
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from dicebeast.campaign.backups import Backup, backups_of, folder_for, thinning
from dicebeast.campaign.backups.parts import Parts
from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.campaign.faults import Damaged
from dicebeast.campaign.salvage import newest_sound_backup
from dicebeast.content.journal import Entry
from dicebeast.content.records import Species
from dicebeast.errors import CampaignError
from helpers.battles.finished import fought
from helpers.files.campaign_files import everything, garble, released_campaign, run_sql

MB = 1_000_000


def restored(backup, folder):
    backup.restore(folder / "restored.dicebeast")
    with Campaign.open(folder / "restored.dicebeast") as campaign:
        return everything(campaign)


def write_and_back_up(campaign, note="Snow."):
    campaign.apply(Edit("Write", [Entry(note=note)]))
    campaign.database.back_up()
    return backups_of(campaign.path)[0]


def room_taken(campaign):
    return sum(path.stat().st_size for path in folder_for(campaign.path).rglob("*") if path.is_file())


def spoil(backup):
    """Garbles the part that lists its battles, which no other backup shares."""
    (backup.path.parent / "parts" / backup.manifest().rows[0]).write_bytes(b"garbled")


def test_a_backup_has_everything_and_an_unchanged_campaign_is_backed_up_once(make_campaign, give_picture, tmp_path):
    campaign = make_campaign()
    give_picture(campaign, "Mosslet")
    fought(campaign, steps=10)
    campaign.battles.delete(fought(campaign).id)
    campaign.database.back_up()
    campaign.close()
    with Campaign.open(campaign.path) as again:
        again.database.back_up()
        (backup,) = backups_of(campaign.path)
        assert (backup.campaign, backup.contents()["trainer"], backup.contents()["battle"]) == ("Campaign 1", 6, 1)
        assert restored(backup, tmp_path) == everything(again)
    with Campaign.open(tmp_path / "restored.dicebeast") as copy:
        assert fought(copy).id == 3


def test_the_backup_before_an_import_has_the_campaign_without_it(make_campaign, tmp_path):
    campaign = make_campaign()
    before = everything(campaign)
    campaign.apply(Edit("Import", [campaign.all(Species)[0].changed(id="new")], back_up_first=True))
    assert restored(backups_of(campaign.path)[0], tmp_path) == before


def test_backups_share_what_has_not_changed(make_campaign, give_picture):
    campaign = make_campaign()
    give_picture(campaign, "Mosslet", MB)
    for _ in range(5):
        write_and_back_up(campaign)
    assert (len(backups_of(campaign.path)), room_taken(campaign) // MB) == (5, 1)


def test_an_edit_goes_through_while_a_backup_is_under_way(make_campaign, monkeypatch, tmp_path):
    campaign = make_campaign()
    before, begun, edited, put = everything(campaign), threading.Event(), threading.Event(), Parts.put

    def slow_put(*args, **kwargs):
        begun.set()
        assert edited.wait(60)
        put(*args, **kwargs)

    monkeypatch.setattr(Parts, "put", slow_put)
    backing_up = threading.Thread(target=campaign.database.back_up)
    backing_up.start()
    assert begun.wait(60)
    campaign.apply(Edit("Blunder", delete=campaign.all(Species)))
    edited.set()
    backing_up.join()
    assert restored(backups_of(campaign.path)[0], tmp_path) == before


def test_a_file_emptied_while_open_is_not_what_gets_backed_up(make_campaign, tmp_path):
    campaign = make_campaign()
    campaign.path.write_bytes(b"")
    campaign.database.back_up()
    assert restored(backups_of(campaign.path)[0], tmp_path) == everything(campaign)


def test_a_garbled_step_never_gets_into_a_backup(make_campaign):
    campaign = make_campaign()
    fought(campaign, steps=5)
    campaign.database.back_up()
    campaign.close()
    before = backups_of(campaign.path)
    garble(campaign.path, run_sql(campaign.path, "SELECT data FROM steps WHERE number = 3")[0][0])
    with Campaign.open(campaign.path) as damaged, pytest.raises(Damaged):
        write_and_back_up(damaged)
    assert backups_of(campaign.path) == before


def test_a_garbled_picture_is_read_from_the_backups_or_else_reported(make_campaign, give_picture):
    campaign = make_campaign()
    data = give_picture(campaign, "Mosslet")
    campaign.database.back_up()
    campaign.close()
    garble(campaign.path, data[9000:9010])
    with Campaign.open(campaign.path) as damaged:
        assert damaged.picture(damaged.named(Species, "Mosslet").picture) == data
        shutil.rmtree(folder_for(campaign.path))
        with pytest.raises(Damaged):
            damaged.database.back_up()


def test_a_damaged_backup_is_not_offered_and_the_next_one_mends_a_shared_part(make_campaign, tmp_path):
    campaign = make_campaign()
    first, second = write_and_back_up(campaign), write_and_back_up(campaign)
    spoil(second)
    assert newest_sound_backup(campaign.path) == first
    with pytest.raises(CampaignError, match="backup is damaged; choose an earlier one"):
        second.restore(tmp_path / "restored.dicebeast")
    assert list(tmp_path.iterdir()) == [campaign.path]
    campaign.database.back_up()
    assert newest_sound_backup(campaign.path) == second


def test_damaged_backups_push_no_sound_one_out(make_campaign, monkeypatch):
    monkeypatch.setattr(thinning, "RECENT", 3)
    campaign = make_campaign()
    _, second = write_and_back_up(campaign), write_and_back_up(campaign)
    for _ in range(5):
        spoil(write_and_back_up(campaign))
    assert newest_sound_backup(campaign.path) == second


def test_the_released_kind_of_backup_is_offered_only_if_it_reads_whole(make_campaign, tmp_path):
    campaign = make_campaign()
    folder = folder_for(campaign.path)
    folder.mkdir()
    sound, garbled, empty = (folder / f"2026-01-0{day} 20.00.00.000000.dicebeast" for day in (1, 2, 3))
    released_campaign(sound)
    run_sql(released_campaign(garbled), "UPDATE records SET data = '{' WHERE kind = 'trainer'")
    empty.touch()
    offered = newest_sound_backup(campaign.path)
    with Campaign.open(sound, read_only=True) as expected:
        assert (offered.path, restored(offered, tmp_path)) == (sound, everything(expected))


@pytest.mark.parametrize(("most_room", "kept"), [(100 * MB, 2), (MB // 2, 1)])
def test_the_oldest_go_when_the_backups_outgrow_their_room(most_room, kept, make_campaign, give_picture, monkeypatch):
    """Each has its own picture of 1 MB, so three would be three times the campaign."""
    monkeypatch.setattr(thinning, "LEAST_ROOM", 0)
    monkeypatch.setattr(thinning, "MOST_ROOM", most_room)
    campaign, made = make_campaign(), []
    for seed in "abcde":
        give_picture(campaign, "Mosslet", MB, seed)
        made.insert(0, write_and_back_up(campaign))
    assert (backups_of(campaign.path), room_taken(campaign) // MB) == (made[:kept], kept)


def test_deleting_most_of_a_campaign_does_not_cost_the_backup_that_has_it(make_campaign, give_picture, monkeypatch):
    monkeypatch.setattr(thinning, "LEAST_ROOM", 0)
    campaign = make_campaign()
    give_picture(campaign, "Mosslet", MB)
    full = write_and_back_up(campaign)
    campaign.apply(Edit("Blunder", delete=campaign.all(Species)))
    write_and_back_up(campaign)
    assert full.has_every_part()


def test_thinning_keeps_recent_daily_and_weekly_ones():
    """A year of four backups a day, ending on Sunday 27 December."""
    last = datetime(2026, 12, 27, 21).astimezone()
    times = [last - timedelta(days=day, hours=hour) for day in range(365) for hour in range(4)]
    kept = {backup.made for backup in thinning.worth_keeping(Backup(time, Path(str(time))) for time in times)}
    first_of_day = times[3::4]
    assert kept == {*times[:10], *first_of_day[:14], *first_of_day[6::7][:26]}
