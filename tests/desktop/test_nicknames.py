"""A creature with no nickname follows its species' name, by whatever route that changes."""

import pytest

from dicebeast.campaign.edits import Edit
from dicebeast.content.collection import Content
from dicebeast.content.records import Creature, Species, Trainer
from dicebeast.exchange.table_import import paste_rows
from dicebeast.exchange.team_file import preview_team_file, read_team_file, write_team_file
from dicebeast.systems import SYSTEMS
from dicebeast_desktop.pages.editors.deleting import deletion
from dicebeast_desktop.pages.editors.detail import DetailPanel
from dicebeast_desktop.pages.editors.table_model import RecordModel
from dicebeast_desktop.pages.trainers.actions import save
from helpers.window.clicks import type_into


def stock(controller):
    """A homemade species, and a trainer with two of its creatures, of which the second has a nickname."""
    campaign = controller.campaign
    species = campaign.all(Species)[0].changed(id="homemade", name="Sprout", evolutions=())
    plain = controller.system.make_creature(campaign, species).changed(id="plain")
    trainer = campaign.all(Trainer)[0].changed(id="ada", name="Ada", party=("plain", "pet"), box=())
    controller.apply(Edit("Stock", [species, plain, plain.changed(id="pet", name="Pip"), trainer]))
    return species


def names(campaign, trainer="Ada"):
    return [campaign.get(Creature, each).name for each in campaign.named(Trainer, trainer).party]


def team_file(campaign, *changes):
    content = Content([*campaign, *changes])
    data = write_team_file(campaign.system, content, content.get(Trainer, "ada"), campaign.picture)
    return read_team_file(campaign.system, data)


def rename_in_the_table(controller, name):
    model = RecordModel(controller, "species", False, controller)
    assert model.setData(model.index(model.rows["homemade"], 0), name)


@pytest.mark.parametrize("system", SYSTEMS)
def test_renaming_a_species_and_then_evolving_leaves_no_old_name(make_controller, system):
    controller = make_controller(system)
    campaign, into = controller.campaign, controller.campaign.all(Species)[1]
    stock(controller)
    rename_in_the_table(controller, "Shoot")
    assert names(campaign) == ["Shoot", "Pip"]
    evolved = [
        controller.system.builder.evolve(campaign, campaign.get(Creature, each), into) for each in ("plain", "pet")
    ]
    assert [creature.name for creature in evolved] == [into.name, "Pip"]
    controller.undo()
    assert names(campaign) == ["Sprout", "Pip"]


def test_the_form_renames_them_too(qtbot, make_controller):
    controller = make_controller()
    species = stock(controller)
    qtbot.addWidget(detail := DetailPanel(controller, type(species)))
    detail.show_record(species)
    detail.show()
    type_into(detail, "Name", "Shoot")
    assert names(controller.campaign) == ["Shoot", "Pip"]


def test_a_library_species_that_an_older_version_renamed_leaves_no_old_name(make_campaign):
    campaign = make_campaign("same", "gen4")
    campaign.apply(Edit("Rename", [campaign.get(Species, "bulbasaur").changed(name="Seedling")]))
    creature, into = campaign.get(Creature, "hazel-bulbasaur"), campaign.get(Species, "ivysaur")
    assert campaign.system.builder.evolve(campaign, creature, into).name == "Ivysaur"


def test_a_creature_that_is_given_another_species_takes_its_name(make_controller):
    controller = make_controller()
    campaign, species, other = controller.campaign, stock(controller), controller.campaign.all(Species)[1]
    controller.apply(deletion(campaign, [species], other.id))
    assert names(campaign) == [other.name, "Pip"]
    controller.undo()
    save(controller, campaign.get(Creature, "plain").changed(species=other.id))
    assert names(campaign) == [other.name, "Pip"]


def test_a_table_that_spells_the_name_loosely_renames_nothing(make_controller):
    controller = make_controller()
    stock(controller)
    controller.apply(
        paste_rows(controller.system, controller.campaign, "species", "Name\tHP\nSPROUT\t99", "replace").edit
    )
    species = controller.campaign.get(Species, "homemade")
    assert (species.name, species.hp, names(controller.campaign)) == ("Sprout", 99, ["Sprout", "Pip"])


def test_a_team_file_that_renames_a_species_renames_the_campaigns_creatures(make_controller):
    controller = make_controller()
    campaign, species = controller.campaign, stock(controller)
    plain = campaign.get(Creature, "plain")
    team = team_file(campaign, species.changed(name="Shoot"), plain.changed(name="Shoot", level=2))
    controller.apply(Edit("Add", [plain.changed(id="stray")]))
    controller.apply(preview_team_file(controller.system, campaign, team, "replace", "replace").edit)
    assert (names(campaign), campaign.get(Creature, "stray").name) == (["Shoot", "Pip"], "Shoot")


def test_a_team_file_from_before_a_rename_is_no_conflict_and_brings_no_old_name(make_controller):
    controller = make_controller()
    campaign = controller.campaign
    stock(controller)
    same, richer = team_file(campaign), team_file(campaign, campaign.get(Trainer, "ada").changed(money=7))
    rename_in_the_table(controller, "Shoot")
    assert preview_team_file(controller.system, campaign, same).ready == []
    controller.apply(preview_team_file(controller.system, campaign, richer).edit)
    assert names(campaign, "Ada (2)") == ["Shoot", "Pip"]
