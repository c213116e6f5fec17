import pytest

from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.campaign.pictures import picture_id
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.content.records import Creature, Species
from dicebeast.errors import CampaignError
from dicebeast.folders import data_folder


def test_an_edit_is_in_the_file_at_once_and_the_file_is_alone(make_campaign, tmp_path):
    campaign = make_campaign()
    species = campaign.named(Species, "mosslet").changed(name="Möss'; --", picture=picture_id(b"art"))
    campaign.apply(Edit("Rename", [species], pictures={species.picture: b"art"}))
    campaign.close()
    assert list(tmp_path.iterdir()) == [campaign.path]
    with Campaign.open(campaign.path) as again:
        assert (again.get(Species, species.id), again.picture(species.picture)) == (species, b"art")


def test_undo_and_redo_of_additions_changes_and_deletions(make_campaign):
    campaign = make_campaign()
    first, second, *_ = before = campaign.all(Species)
    campaign.apply(Edit("Shuffle", [first.changed(name="A"), first.changed(id="new", name="B")], [second]))
    after = campaign.all(Species)
    campaign.undo()
    assert (set(campaign.all(Species)), campaign.undo_label, campaign.redo_label) == (set(before), None, "Shuffle")
    campaign.redo()
    campaign.close()
    with Campaign.open(campaign.path) as again:
        assert set(again.all(Species)) == set(after)


def test_a_later_edit_never_rewrites_a_battle(make_campaign):
    campaign = make_campaign()
    battle = campaign.battles.start(campaign.get(Encounter, FIRST_BATTLE))
    campaign.apply(Edit("Bulk up", [species.changed(hp=255) for species in campaign.all(Species)]))
    assert campaign.battles.open(battle.id).view == battle.view


def test_creating_never_overwrites(make_campaign):
    campaign = make_campaign()
    campaign.close()
    before = campaign.path.read_bytes()
    with pytest.raises(CampaignError, match="exists already"):
        Campaign.create(campaign.path, campaign.system)
    assert campaign.path.read_bytes() == before


def test_a_reader_keeps_the_campaign_as_it_was_when_it_opened(make_campaign):
    campaign = make_campaign()
    species = campaign.all(Species)
    with Campaign.open(campaign.path, read_only=True) as reader:
        campaign.apply(Edit("Blunder", delete=species))
        assert reader.all(Species) == species
        with pytest.raises(CampaignError, match="read-only"):
            reader.apply(Edit("Blunder", delete=species))


def test_closing_leaves_no_working_copy(make_campaign):
    make_campaign().close()
    assert list(data_folder("Open").iterdir()) == []


def test_creatures_with_no_nickname_follow_a_renamed_species(make_campaign):
    campaign = make_campaign()
    species = campaign.named(Species, "Mosslet").changed(id="homemade", name="Fernling")
    plain, pet = (campaign.system.make_creature(campaign, species).changed(name=name) for name in ("Fernling", "Bud"))
    campaign.apply(Edit("Make", [species, plain, pet]))
    campaign.apply(Edit("Rename", [species.changed(name="Frondling")]))
    assert [campaign.get(Creature, each.id).name for each in (plain, pet)] == ["Frondling", "Bud"]
