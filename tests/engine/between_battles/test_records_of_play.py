"""What an aftermath writes in the journal, and in the record of what the party has seen and caught."""

import pytest

from dicebeast.battle.rulings import GrantCapture
from dicebeast.battle.secrecy import OPEN, Secrets
from dicebeast.between_battles.aftermath import Aftermath, settlement_of
from dicebeast.between_battles.sightings import sightings
from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import Encounter, Lineup, Recruit, Team
from dicebeast.content.journal import Entry
from dicebeast.content.party import party_lineup
from dicebeast.content.records import Species
from dicebeast.solo.journal import as_markdown, entries
from dicebeast.systems import load_system
from helpers.battles.finished import fought

OWN = {"Bulbasaur": True, "Squirtle": True, "Pikachu": True}


@pytest.fixture(scope="module")
def kanto(tmp_path_factory):
    with Campaign.create(
        tmp_path_factory.mktemp("kanto") / "Kanto.dicebeast", load_system("same"), library="gen4"
    ) as made:
        yield made


@pytest.fixture
def campaign(kanto):
    """The library is slow to load, so each test's edits are undone instead."""
    yield kanto
    while kanto.undo_label:
        kanto.undo()


def wild_fight(campaign, *rulings):
    """Zubat takes the field, as fighter 3, and Mew never does."""
    away = Lineup(teams=(Team(recruits=(Recruit(species="zubat"), Recruit(species="mew"))),))
    return fought(campaign, *rulings, encounter=Encounter(name="Cave", home=party_lineup(campaign), away=away))


def record(campaign):
    return {each.name: each.caught for each in sightings(campaign)}


def test_a_battle_and_its_catch_are_recorded_and_undone_together(campaign):
    campaign.apply(Aftermath(campaign, wild_fight(campaign, GrantCapture(3, team=0))).edit())
    assert [(entry.number, entry.topic) for entry in entries(campaign)] == [(1, "battle"), (2, "catch")]
    journal = as_markdown("Kanto", entries(campaign))
    assert "Victory for Scout Hazel" in journal
    assert "Scout Hazel caught Zubat." in journal
    assert record(campaign)["Zubat"]
    campaign.undo()
    assert (campaign.all(Entry), record(campaign)) == ([], OWN)


def test_only_what_took_the_field_is_seen_and_no_note_goes_with_it(campaign):
    campaign.apply(Edit("Note", [campaign.get(Species, "zubat").changed(notes="A spy")]))
    campaign.apply(Aftermath(campaign, wild_fight(campaign)).edit())
    assert record(campaign) == OWN | {"Zubat": False}
    assert "spy" not in repr(sightings(campaign))


@pytest.mark.parametrize("secret", [{"disguises": {3: "Shadow"}}, {"secrets": (OPEN, Secrets(disguise="Shadow"))}])
def test_a_disguise_is_not_given_away(campaign, secret):
    battle = wild_fight(campaign)
    battle.set_controls(**secret)
    campaign.apply(Aftermath(campaign, battle).edit())
    assert record(campaign) == OWN
    journal = as_markdown("Kanto", entries(campaign))
    assert ("Shadow" in journal, "Zubat" in journal, "Mew" in journal, "Cave" in journal) == (True, False, False, False)


def test_a_fight_without_the_party_shows_it_nothing(campaign):
    sides = [Lineup(teams=(Team(recruits=(Recruit(species=each),)),)) for each in ("mew", "zubat")]
    battle = fought(campaign, encounter=Encounter(name="Test", home=sides[0], away=sides[1]))
    campaign.apply(Aftermath(campaign, battle).edit())
    assert record(campaign) == OWN


def test_reopening_a_friendly_match_takes_its_entry_back(campaign):
    aftermath = Aftermath(campaign, battle := wild_fight(campaign, GrantCapture(3, team=0)))
    campaign.apply(aftermath.friendly())
    assert ([entry.topic for entry in entries(campaign)], record(campaign)["Zubat"]) == (["battle"], False)
    campaign.apply(aftermath.reopening(settlement_of(campaign, battle.id)))
    assert (campaign.all(Entry), record(campaign)) == ([], OWN)
