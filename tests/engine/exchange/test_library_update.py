"""Updating the library of campaigns that the first release saved."""

import shutil
from pathlib import Path

import pytest

from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.content.collection import Content
from dicebeast.content.library import load_library
from dicebeast.content.records import Creature, Item, Move, Options, Species, Trainer
from dicebeast.content.references import references, remapped, users
from dicebeast.effects.records import Ability
from dicebeast.exchange.library_update import Origin, origin_of, preview_update, should_offer_update
from dicebeast.exchange.merge import preview_library
from dicebeast.systems import load_system

FROZEN = Path(__file__).parents[2] / "frozen" / "format-1"
SAME = load_system("same")


def opened(name, folder):
    return Campaign.open(Path(shutil.copy(FROZEN / f"{name}.dicebeast", folder)))


@pytest.fixture(scope="module")
def gen4(tmp_path_factory):
    with opened("same-gen4", tmp_path_factory.mktemp("gen4")) as campaign:
        return Content(campaign)


def updated(content, origin=None, **choices):
    preview = preview_update(SAME, content, origin or Origin("gen4", {}), **choices)
    after = Content([*content, *preview.edit.put])
    assert [key for record in after for key in references(record) if key[1] not in after.of_kind(key[0])] == []
    return after


def without(content, record):
    """As deleting it in the window leaves things."""
    following = [remapped(user, {(record.kind, record.id): None}) for user in users(content, [record])]
    return Content([*(each for each in content if each is not record), *following])


@pytest.mark.parametrize("name", ["same", "energy", "fakemon", "abs12", "coin", "energy-modern"])
def test_an_update_is_one_edit_that_spares_battles_and_is_offered_once(name, tmp_path):
    with opened(name, tmp_path) as campaign:
        before, offered = list(campaign), should_offer_update(campaign)
        setups = [campaign.battles.open(each.id).setup.to_json() for each in campaign.battles.summaries()]
        assert offered or name in ("fakemon", "abs12", "coin")
        campaign.apply(preview_update(campaign.system, campaign, origin_of(campaign), turn_on=True).edit)
        assert not should_offer_update(campaign)
        assert not preview_update(campaign.system, campaign, origin_of(campaign)).ready
        assert setups == [campaign.battles.open(each.id).setup.to_json() for each in campaign.battles.summaries()]
        campaign.undo()
        assert (list(campaign), should_offer_update(campaign)) == (before, offered)


def test_an_untouched_campaign_ends_as_a_new_one_begins(gen4):
    after = updated(gen4)
    for record in load_library(SAME, "gen4"):
        if record.id != "pidgeotto":  # which the file's GM edited
            assert after.of_kind(record.kind)[record.id] == record
    assert after.one(Options) == gen4.one(Options)


def test_what_the_gm_edited_or_made_is_not_touched(gen4):
    onix = gen4.get(Species, "onix").changed(speed=71)
    drain = gen4.get(Move, "absorb").changed(effects=[{"effect": "heal", "share": "1/2"}])
    noted = gen4.get(Move, "reflect").changed(notes="Banned")
    sturdy = Ability(name="sturdy")
    after = updated(Content([*gen4, onix, drain, noted, sturdy]))
    assert all(after.of_kind(record.kind)[record.id] == record for record in (onix, drain, noted, sturdy))
    assert after.get(Species, "geodude").abilities == ("rockhead", sturdy.id)


def test_what_the_gm_deleted_stays_out_and_its_learners_are_still_updated(gen4):
    after = updated(without(without(gen4, gen4.get(Move, "surf")), gen4.get(Move, "icebeam")))
    assert not after.find(Move, "surf") and not after.find(Move, "icebeam")
    assert after.get(Species, "lapras").abilities == ("waterabsorb", "shellarmor")  # it learned Ice Beam by level


def test_what_is_deleted_after_an_update_stays_out_too(gen4):
    once = updated(gen4)
    assert not updated(without(once, once.get(Ability, "stench")), Origin("gen4", {"gen4": 2})).find(Ability, "stench")


def test_the_gm_may_ask_for_the_switches_and_for_blanks_to_be_filled(gen4):
    onix = gen4.get(Species, "onix").changed(speed=71, weight=5)
    own = SAME.make_creature(gen4, onix)
    snorlax = gen4.get(Species, "snorlax").changed(body="brute")
    after = updated(Content([*gen4, onix, snorlax, own]), turn_on=True, fill_in=True)
    assert after.one(Options) == gen4.one(Options).changed(abilities=True, held_items=True)
    filled = after.get(Species, "onix")
    assert (filled.speed, filled.weight, filled.abilities) == (71, 5, ("rockhead", "sturdy"))
    # The library's new body comes too, unless the GM chose one.
    assert (onix.body, filled.body, filled.colour) == ("golem", "serpent", "Grey")
    assert (after.get(Species, "snorlax").body, after.get(Species, "snorlax").colour) == ("brute", "Black")
    assert after.get(Creature, own.id) == own.changed(ability="Rock Head")


def test_a_library_that_was_added_is_updated_and_a_stray_species_brings_only_what_it_needs(gen4):
    assert updated(gen4, Origin("none", {})).find(Ability, "stench")
    ditto = Content([gen4.one(Options), gen4.get(Species, "ditto"), gen4.get(Move, "transform")])
    after = updated(ditto, Origin("none", {}))
    assert [ability.name for ability in after.all(Ability)] == ["Limber"]
    assert not after.all(Trainer) and not after.find(Item, "leftovers")


def test_a_new_campaign_is_offered_nothing(tmp_path):
    with Campaign.create(tmp_path / "new.dicebeast", SAME) as campaign:
        campaign.apply(Edit("Delete", delete=[campaign.get(Item, "thiefball")]))
        assert not should_offer_update(campaign)
        assert not preview_update(SAME, campaign, origin_of(campaign)).entries


def test_adding_a_library_brings_every_kind():
    library = load_library(SAME, "gen4")
    added = Content(preview_library(SAME, Content(), "gen4").ready)
    for kind in ("ability", "condition", "item"):
        assert added.of_kind(kind).keys() == library.of_kind(kind).keys()
