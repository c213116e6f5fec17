"""Items used outside battle."""

import pytest

from dicebeast.between_battles.item_use import use_item
from dicebeast.between_battles.team_changes import TeamChange, propose
from dicebeast.campaign.edits import Edit
from dicebeast.content.journal import Entry
from dicebeast.content.records import Creature, Item, Species, Trainer
from dicebeast.errors import IllegalAction


def use(campaign, item_name, species=None, **wounds):
    """Uses the only one of an item on the first trainer's lead, and gives the lead, the bag and what was said."""
    trainer, item = campaign.all(Trainer)[0], campaign.named(Item, item_name)
    lead = campaign.get(Creature, trainer.party[0]).changed(**wounds, **({"species": species} if species else {}))
    campaign.apply(Edit("Set up", [lead, trainer := trainer.changed(bag={item.id: 1})]))
    used = use_item(campaign.system, campaign, trainer, item, lead)
    campaign.apply(used.edit)
    return campaign.get(Creature, lead.id), campaign.get(Trainer, trainer.id).bag, used.outcome


@pytest.mark.parametrize(
    ("rules", "damage", "left"), [("same", 5, 1), ("custom", 5, 1), ("energy", 25, 5), ("fakemon", 5, 0)]
)
def test_a_potion_heals_as_in_battle_and_no_turn_passes(make_campaign, rules, damage, left):
    poison = {} if rules == "fakemon" else {"poison": 1}
    lead, bag, said = use(make_campaign(rules), "Potion", damage=damage, conditions=poison)
    assert (lead.damage, lead.conditions, bag) == (left, poison, {})
    assert f"{damage - left} HP" in said


def test_a_revive_brings_back_half_and_a_cure_ends_its_condition(make_campaign):
    assert use(make_campaign("fakemon"), "Revive", damage=14)[0].damage == 7  # Cobblet has 14 HP
    assert use(make_campaign(), "Burn Salve", conditions={"burn": 1})[0].conditions == {}


def test_fakemons_antidote_counts_its_day(make_campaign):
    lead, _, _ = use(make_campaign("fakemon"), "Antidote")
    assert (lead.antidote_days, lead.last_antidote_day, list(lead.conditions)) == (1, 1, ["antidote"])


@pytest.mark.parametrize(
    ("item", "damage", "why"), [("Potion", 0, "do nothing"), ("Potion", 99, "fainted"), ("Ball", 1, "in battle")]
)
def test_an_item_is_never_wasted(make_campaign, item, damage, why):
    with pytest.raises(IllegalAction, match=why):
        use(make_campaign(), item, damage=damage)


def test_a_held_item_is_swapped_with_the_one_held(make_campaign):
    campaign = make_campaign("same", "gen4")
    lead, bag, _ = use(campaign, "Leftovers", held_item="Oran Berry")
    assert (lead.held_item, bag) == ("Leftovers", {campaign.named(Item, "Oran Berry").id: 1})


def test_an_item_that_an_evolution_names_evolves_and_a_player_must_ask(make_campaign):
    campaign = make_campaign("same", "gen4")
    campaign.apply(Edit("Add", [stone := campaign.system.models["item"](name="water stone")]))
    lead, bag, _ = use(campaign, "water stone", "eevee")
    assert (campaign.get(Species, lead.species).name, bag) == ("Vaporeon", {})
    assert [entry.topic for entry in campaign.all(Entry)] == ["evolution"]
    campaign.undo()
    assert not campaign.all(Entry)
    assert propose(
        campaign.system, campaign, campaign.all(Trainer)[0].id, TeamChange("use", lead.id, stone.id)
    ).needs_gm
