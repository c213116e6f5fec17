"""The libraries' held items. SAME's figures are from the conversion table: ×2 is +4, ×1.5 and ×1.3 are +2."""

from functools import cache

import pytest

from dicebeast.battle.state import Action
from dicebeast.content.collection import Content
from dicebeast.content.library import load_library
from dicebeast.content.records import Item, Trainer
from dicebeast.exchange.paste_import import preview_paste
from dicebeast.lab.chances import action_odds
from dicebeast.systems import load_system
from helpers.rules.effects import lost, use
from helpers.rules.energy import NO_REACTIONS
from helpers.rules.scripted import Scripted


@cache
def library(rules, name):
    system = load_system(rules)
    return Content([*load_library(system, name), system.options("adventure")])


@cache
def pasted(text, rules):
    """A paste with | between its lines. Nobody has an ability."""
    sets = (each.replace("|", "|Ability: none|", 1).replace("|", "\n") for each in text.split("||"))
    preview = preview_paste(load_system(rules), library(rules, "modern"), "\n\n".join(sets), "Ada")
    assert not preview.problems and not any("only a note" in each for each in preview.warnings)
    return preview.ready[1:]


def fight(home, away, rules="same", bag=None):
    system, content, sides = load_system(rules), library(rules, "modern"), (pasted(home, rules), pasted(away, rules))
    trainer = system.models[Trainer.kind](name="Ada", bag=bag) if bag else None
    switches = NO_REACTIONS if rules == "energy" else None
    return Scripted(system, content, *sides, trainers=(trainer, None), switches=switches)


def harden(actor):
    return use("harden", actor, actor)


def held(table, fighter):
    return table.rules.roster.item_of(table[fighter])


@pytest.mark.parametrize(("name", "least"), [("gen4", 80), ("modern", 120)])
def test_enough_items_act_in_full_besides_mega_stones(name, least):
    items = library("same", name).all(Item)
    assert sum(bool(item.rules) and not item.reminder and "mega stone" not in item.tags for item in items) >= least


# The rulebook's Ember on Bulbasaur, with an accuracy die of 12, totals 12. A soak die of 9 gives 7, and one of 10, 8.
@pytest.mark.parametrize(
    ("mine", "theirs", "total"),
    [
        ("Choice Band", "Bright Powder", 11),  # −1 to hit leaves a bonus of 3
        ("Charcoal", "Leftovers", 13),
        ("Mystic Water", "Chilan Berry", 12),
        ("Choice Specs", "Leftovers", 14),
        ("Life Orb", "Leftovers", 14),
        ("Expert Belt", "Leftovers", 13),
        ("Wise Glasses", "Occa Berry", 9),
        ("Leftovers", "Eviolite", 10),  # as if: the soak is 2 better
        ("Leftovers", "Assault Vest", 10),
    ],
)
def test_multipliers_are_converted_each_by_itself(mine, theirs, total):
    for soak in (9, 10):
        table = fight(f"Charmander @ {mine}|- Ember", f"Bulbasaur @ {theirs}|- Tackle")
        table.try_out(use("ember"), dice=(12, soak, 20))
        assert lost(table, 1) == (total - (soak - 2) + 1) // 2


def test_a_sitrus_berry_is_eaten_once_at_half_and_never_by_the_fallen():
    table = fight("Snorlax @ Sitrus Berry|- Tackle", "Caterpie|- Tackle")
    full = table[0].max_hp
    table[0].hp = full // 2 + 1
    table.try_out(use("tackle", 1, 0), dice=(10, 20))
    assert (table[0].hp, held(table, 0)) == (full // 2 + full // 4, "")
    table = fight("Caterpie @ Sitrus Berry|- Tackle", "Mewtwo|Level: 100|- Psychic")
    table.try_out(use("psychic", 1, 0), dice=(19, 1))
    assert not table[0].hp and not any("Sitrus" in line for line in table.log)


def test_a_focus_sash_is_spent_only_on_a_fatal_hit_at_full_hp():
    table = fight("Caterpie @ Focus Sash|- Tackle", "Mewtwo|Level: 100|- Swift")
    table.try_out(use("swift", 1, 0), dice=(19, 1))
    assert (table[0].hp, held(table, 0)) == (1, "")
    table = fight("Snorlax @ Focus Sash|- Tackle", "Caterpie|- Tackle")
    table.try_out(use("tackle", 1, 0), dice=(10, 20))
    assert (lost(table, 0), held(table, 0)) == (1, "focussash")


def test_a_choice_item_holds_its_holder_to_one_move_until_it_leaves():
    table = fight("Pidgey @ Choice Scarf|- Growl|- Leer||Rattata|- Tackle", "Slowpoke|- Harden")
    table.play(use("growl", 0, 2), harden(2), dice=(15,))
    assert [action.what for action in table.rules.legal(table.state, table.turn) if action.verb == "move"] == ["growl"]
    table.play(Action("switch", 0, target=1), harden(2))
    table.play(Action("switch", 1, target=0), harden(2))
    assert {action.what for action in table.rules.legal(table.state, table.turn)} >= {"growl", "leer"}


def test_a_lum_berry_cures_at_once_and_an_orb_burns_as_the_round_ends():
    table = fight("Machop @ Flame Orb|- Toxic", "Slowpoke @ Lum Berry|- Harden")
    table.play(use("toxic"), harden(1), dice=(20,))
    assert (list(table[0].conditions), table[1].conditions, held(table, 1)) == (["burn"], {}, "")


def test_a_white_herb_waits_for_the_whole_move():
    table = fight("Machop @ White Herb|- Close Combat", "Slowpoke|Level: 100|- Tackle")
    table.try_out(use("closecombat"), dice=(10, 20))
    assert (table[0].buffs, held(table, 0)) == ({}, "")


@pytest.mark.parametrize("rules", ["same", "energy"])
def test_only_the_first_of_a_team_mega_evolves_as_it_takes_an_order_to_move(rules):
    table = fight("Charizard @ Charizardite X|- Harden||Gengar @ Gengarite|- Harden", "Slowpoke|- Harden", rules)
    roster = table.rules.roster
    attack, hp = roster.stat(roster.effects.glance(table.state), table[0], "attack"), table[0].max_hp
    assert table.view.cards[0].types == ("Fire", "Flying")
    table.play(harden(0), harden(2))
    assert "Charizard becomes Charizard-Mega-X: Charizardite X" in table.log
    assert (table.view.cards[0].types, roster.ability_of(table[0])) == (("Fire", "Dragon"), "toughclaws")
    assert roster.stat(roster.effects.glance(table.state), table[0], "attack") > attack and table[0].max_hp == hp
    table.play(Action("switch", 0, target=1), harden(2))
    table.play(harden(1), harden(2))
    assert [roster.species_of(table[fighter]).id for fighter in (0, 1)] == ["charizardmegax", "gengar"]


@pytest.mark.parametrize("rules", ["same", "energy"])
def test_mega_evolution_can_be_put_off_and_is_no_choice_once_it_has_happened(rules):
    table = fight("Charizard @ Charizardite X|- Harden", "Slowpoke|- Harden", rules)
    later = harden(0)._replace(stance="No Mega Evolution")
    table.play(later, harden(1))
    assert table.view.cards[0].types == ("Fire", "Flying")
    table.play(harden(0), harden(1))
    assert table.view.cards[0].types == ("Fire", "Dragon")
    assert later not in table.rules.legal(table.state, table.turn)


@pytest.mark.parametrize("rules", ["same", "energy"])
def test_a_creature_whose_moves_are_all_barred_can_struggle(rules):
    table = fight("Machop @ Assault Vest|- Harden", "Slowpoke|- Harden", rules)
    (struggle,) = (a for a in table.rules.legal(table.state, table.turn) if a.verb == "move" and not a.stance)
    odds = action_odds(table.rules, table.state, struggle, 1)
    assert table.rules.presenter.label(table.state, struggle).name == "Struggle"
    assert max(odds.hp_lost) > 0


def test_an_orb_or_a_plate_changes_its_holder_as_it_enters():
    table = fight("Groudon @ Red Orb|- Tackle", "Arceus @ Spooky Plate|- Judgment")
    assert [card.types for card in table.view.cards] == [("Ground", "Fire"), ("Ghost",)]


def test_a_form_keeps_an_ability_that_it_can_have():
    table = fight("Dialga @ Adamant Crystal|Ability: Telepathy", "Giratina @ Griseous Core|Ability: Telepathy")
    assert [card.ability.label for card in table.view.cards] == ["Telepathy", "Levitate"]


def test_a_trainer_is_offered_only_the_items_that_can_be_used():
    table = fight("Pidgey|- Tackle", "Slowpoke|- Tackle", bag={"choiceband": 1, "potion": 1})
    table[0].hp -= 1
    assert {action.what for action in table.rules.legal(table.state, table.turn) if action.verb == "item"} == {"potion"}
