"""A picture is kept while a record or a battle shows it, and then its room is given back."""

import pytest

from dicebeast.campaign import database
from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.campaign.pictures import picture_id
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.content.records import Species, Trainer
from helpers.battles.finished import fought

MB = 1_000_000


def clear_picture(campaign):
    campaign.apply(Edit("Clear", [campaign.named(Species, "Mosslet").changed(picture="")]))


def megabytes(campaign):
    return campaign.path.stat().st_size // MB


@pytest.mark.parametrize("copied_whole", [0, 32 * MB])
def test_clearing_a_picture_shrinks_the_file_and_undo_brings_it_back(
    copied_whole, make_campaign, give_picture, monkeypatch
):
    first = make_campaign()
    data = give_picture(first, "Mosslet", MB)
    first.close()
    monkeypatch.setattr(database, "COPIED_WHOLE", copied_whole)
    with Campaign.open(first.path) as campaign:
        clear_picture(campaign)
        assert (megabytes(campaign), campaign.picture(picture_id(data))) == (0, None)
        campaign.undo()
    with Campaign.open(first.path) as campaign:
        assert campaign.picture(picture_id(data)) == data


def test_a_picture_that_another_record_shows_stays(make_campaign, give_picture):
    campaign = make_campaign()
    data = give_picture(campaign, "Mosslet")
    campaign.apply(Edit("Share", [campaign.all(Trainer)[0].changed(picture=picture_id(data))]))
    clear_picture(campaign)
    assert campaign.picture(picture_id(data)) == data


def test_a_picture_stays_for_a_replay_and_goes_with_the_last_battle_that_shows_it(make_campaign, give_picture):
    campaign = make_campaign()
    data = give_picture(campaign, "Mosslet", MB)
    first, second = (campaign.battles.start(campaign.get(Encounter, FIRST_BATTLE)) for _ in range(2))
    clear_picture(campaign)
    campaign.battles.delete(first.id)
    assert campaign.picture(picture_id(data)) == data
    campaign.battles.delete(second.id)
    assert megabytes(campaign) == 0
    campaign.undo()
    assert campaign.picture(picture_id(data)) == data


def test_deleting_battles_gives_their_room_back_and_keeps_the_records_pictures(make_campaign, give_picture):
    campaign = make_campaign()
    data = give_picture(campaign, "Mosslet")
    before = campaign.path.stat().st_size
    battles = [fought(campaign, steps=30) for _ in range(3)]
    assert campaign.path.stat().st_size > before
    for battle in battles:
        campaign.battles.delete(battle.id)
    assert (campaign.path.stat().st_size, campaign.picture(picture_id(data))) == (before, data)
