import pytest
from PySide6.QtWidgets import QTabWidget

from dicebeast.campaign.edits import Edit
from dicebeast.content.records import Creature, Item, Move, Species, Trainer
from dicebeast.content.shapes import shapes
from dicebeast.effects.amounts import Points, ShareOf
from dicebeast.effects.outcomes.conditions import EndThis, Inflict
from dicebeast.effects.outcomes.hp import HoldOn, LoseHp
from dicebeast.effects.outcomes.modifiers import Multiply
from dicebeast.effects.records import Ability, Condition, HouseRule
from dicebeast.effects.rule import Rule
from dicebeast.effects.tests.creature import HasCondition
from dicebeast.effects.tests.move import MoveType, Natural
from dicebeast.effects.vocabulary import Vocabulary
from dicebeast.lab.try_out import try_out
from dicebeast.systems import SYSTEMS
from dicebeast_desktop.pages.editors.deleting import deletion
from dicebeast_desktop.pages.editors.rules.clause import Clause
from dicebeast_desktop.pages.editors.rules.examples import examples
from dicebeast_desktop.pages.editors.type_edits import rename_type
from helpers.window.clicks import click, control, top_dialog, trigger, type_into, words_on
from helpers.window.editing import open_tab, pick, rows_of
from helpers.window.homebrew import (
    add_named,
    from_menu,
    make_frostbite,
    make_frostbite_move,
    make_natural_20_rule,
    offered,
)


@pytest.fixture
def open_campaign(window, make_campaign):
    return lambda *args: window.show_campaign(make_campaign(*args)).controller.campaign


def test_frostbite_its_move_and_a_house_rule_are_made_by_clicks_and_tried(window, open_campaign):
    campaign = open_campaign()
    make_frostbite(window)
    frostbite = campaign.named(Condition, "Frostbite")
    assert frostbite.rules == (
        Rule(when="ends the round", then=(LoseHp(amount=ShareOf(share="1/8", of="its maximum HP")),)),
        Rule(when="always", then=(Multiply(what="sp_attack", by=0.5),)),
        Rule(when="is hit", tests=(MoveType(types=("Fire",)),), then=(EndThis(),)),
    )
    assert "After it is hit, if the move is Fire type: this ends." in words_on(window)

    shown = []
    window.workspace.controller.showing.connect(shown.append)
    click(window, "Try it")
    dialog = top_dialog(window)
    click(dialog, "Skip to the end")
    assert words_on(dialog).count("✓ Acted.") == 3 and "Frostbite wears off" in dialog.log.toPlainText()
    click(dialog, "Close")
    assert shown == [] and window.workspace.controller.battle is None

    make_frostbite_move(window)
    assert campaign.named(Move, "Frost Nip").effects == (Inflict(condition=frostbite.id),)
    make_natural_20_rule(window)
    doubled = Rule(when="strikes", tests=(Natural(least=20, most=20),), then=(Multiply(what="damage", by=2),))
    assert campaign.named(HouseRule, "Natural 20").rules == (doubled,)


def test_try_it_says_when_a_rule_never_acts(window, open_campaign):
    open_campaign()
    add_named(window, "Abilities", "Lucky")
    from_menu(window, "Add a rule", "More damage on a natural 20")
    type_into(window, "From", "21")
    click(window, "Try it")
    assert "✕ Did not act." in words_on(top_dialog(window))


def test_a_misfit_is_explained_kept_and_mended(window, open_campaign):
    campaign = open_campaign()
    add_named(window, "Abilities", "Grit")
    grit = campaign.named(Ability, "Grit")
    from_menu(window, "Add a rule", "A blank rule")
    from_menu(window, "+ Then", "Hold on with 1 HP")
    click(window, "More of Hold on with 1 HP")
    type_into(window, "The log says", "{it} grits its teeth")
    assert "Not saved yet. “It keeps at least 1 HP” cannot happen when it ends the round." in words_on(window)
    assert campaign.get(Ability, grit.id).rules[0].then == ()

    click(window, "Add")
    window.workspace.page.table.reveal(grit.id)
    assert offered(window, "Move it to") == ["When it would lose HP"]
    from_menu(window, "Move it to", "When it would lose HP")
    holds_on = Rule(when="would lose HP", then=(HoldOn(says="{it} grits its teeth"),))
    assert campaign.get(Ability, grit.id).rules == (holds_on,) and "Not saved" not in words_on(window)


def test_a_wrong_formula_stays_in_its_box_and_undo_redraws_the_rule(window, open_campaign):
    campaign = open_campaign()
    add_named(window, "Conditions", "Bleeding")
    from_menu(window, "Add a rule", "Lose HP each round")
    from_menu(window, "Share", "A number or formula instead")
    type_into(window, "How many", "d6 +")
    from_menu(window, "When", "When it starts its turn")
    assert control(window, "How many").text() == "d6 +" and "⚠" in words_on(window)
    type_into(window, "How many", "d6 + 1")
    bleeds = Rule(when="starts its turn", then=(LoseHp(amount=Points(points="d6 + 1")),))
    assert campaign.named(Condition, "Bleeding").rules == (bleeds,)
    window.workspace.controller.undo()
    assert control(window, "How many").text() == "1"


def test_every_test_and_outcome_has_a_clause_that_changes_nothing_by_being_shown(make_controller, qtbot):
    controller = make_controller()
    vocabulary = Vocabulary(controller.system, Condition)
    for model in (*shapes(Rule)["tests"].item.sheets, *shapes(Rule)["then"].item.sheets):
        clause, part = Clause(controller, model, vocabulary, lambda: "hits"), model()
        qtbot.addWidget(clause)
        clause.show_record(part)
        clause.commit()
        assert {name: field.control.value() for name, field in clause.fields.items()}.items() <= dict(part).items()
        assert set(model.model_fields) - set(clause.fields) <= {"test", "effect"} and clause.record == part


@pytest.mark.parametrize(
    ("rules", "has", "lacks"),
    [
        ("energy", "Lose PP or energy", "End or use up this"),
        ("same", "Change stats", "Lose PP or energy"),
        ("fakemon", "Multiply", "Change stats"),
        ("abs12", "Give a trait", "Switch out"),
        ("coin", "Lose the turn", "Multiply"),
    ],
)
def test_a_house_rule_is_offered_what_works_in_its_system(window, open_campaign, rules, has, lacks):
    open_campaign(rules)
    add_named(window, "House Rules", "Ours", tab="Extra rules" * (rules != "coin"))
    from_menu(window, "Add a rule", "A blank rule")
    assert has in offered(window, "+ Then") and lacks not in offered(window, "+ Then")
    assert ("More damage on a natural 12" in offered(window, "Add a rule")) == (rules == "abs12")


def test_weather_is_added_under_its_tab_and_anything_can_be_copied(window, open_campaign):
    campaign = open_campaign()
    click(window, "Conditions")
    open_tab(window, "Weather and field")
    click(window, "Add")
    assert campaign.named(Condition, "New condition").carrier == "the field"
    assert "New condition" in rows_of(window, "Conditions") and "Burn" not in rows_of(window, "Conditions")

    click(window, "Abilities")
    trigger(window.workspace.page, "Start from a copy…")
    dialog = top_dialog(window)
    open_tab(dialog, "Conditions")
    pick(control(dialog, "Copy of"), "Paralysis")
    click(dialog, "Make the copy")
    assert campaign.named(Ability, "Paralysis").rules == campaign.get(Condition, "paralysis").rules


def test_moves_are_filtered_by_how_automatic_they_are(window, open_campaign):
    campaign = open_campaign("same", "none")
    extra, ruled = ({"effect": "gm", "optional": optional} for optional in (True, False))
    model = campaign.system.models["move"]
    moves = [model(name=name, power=40, effects=e) for name, e in (("A", []), ("B", [extra]), ("C", [ruled]))]
    window.workspace.controller.apply(Edit("Add", moves))
    click(window, "Moves")
    trigger(window.workspace.page, "Filter by how automatic")
    for tab, name in (("Automatic", "A"), ("Partly automatic", "B"), ("GM decides", "C")):
        open_tab(window, tab)
        assert rows_of(window, "Moves") == [name]


def test_a_species_lists_and_a_moves_flags_are_edited(window, open_campaign):
    campaign = open_campaign()
    add_named(window, "Abilities", "Grit")
    add_named(window, "Moves", "Hum")
    type_into(window, "Flags", "sound, hum,")
    add_named(window, "Species", "Hummer")
    pick(control(window, "Add to Abilities"), "Grit")
    type_into(window, "Weight", "6.5")
    open_tab(window.workspace.page.findChild(QTabWidget), "Moves")
    pick(control(window, "Add to Egg moves"), "Hum")
    hummer, hum = campaign.named(Species, "Hummer"), campaign.named(Move, "Hum")
    assert (hummer.abilities, hummer.weight) == ((campaign.named(Ability, "Grit").id,), 6.5)
    assert (hummer.egg_moves, hum.flags) == ((hum.id,), ("sound", "hum"))
    click(window, "Remove Hum")
    assert campaign.named(Species, "Hummer").egg_moves == ()


def test_a_creatures_ability_is_picked_and_follows_its_record_and_a_note_is_kept(window, open_campaign):
    campaign = open_campaign()
    controller = window.workspace.controller
    first = campaign.get(Creature, campaign.all(Trainer)[0].party[0])
    grit, pluck = Ability(name="Grit"), Ability(name="Pluck")
    controller.apply(Edit("Add", [grit, pluck, first.changed(held_item="her lucky ribbon")]))

    def carried():
        creature = campaign.get(Creature, first.id)
        return creature.ability, creature.held_item

    click(window, "Trainers")
    assert control(window, "Held item").text() == "her lucky ribbon" and "Only a note" in words_on(window)
    pick(control(window, "Ability"), "Gri")
    assert carried() == ("Grit", "her lucky ribbon")
    pick(control(window, "Held item"), "a red scarf")
    controller.apply(Edit("Rename", [grit.changed(name="True Grit")]))
    assert carried() == ("True Grit", "a red scarf") and control(window, "Ability").text() == "True Grit"
    controller.apply(deletion(campaign, [grit], pluck.id))
    assert carried()[0] == "Pluck"
    controller.apply(deletion(campaign, [pluck]))
    assert carried() == ("", "a red scarf")


def test_rules_follow_a_deleted_condition_and_a_renamed_type(make_campaign):
    campaign = make_campaign()
    soaked = Condition(name="Soaked")
    gives, under = Inflict(condition=soaked.id), HasCondition(conditions=(soaked.id,))
    fiery = MoveType(types=("Fire",))
    rules = (
        Rule(when="hits", then=(gives,)),
        Rule(when="hits", tests=(under,), then=(LoseHp(),)),
        Rule(when="hits", tests=(fiery, under.changed(negated=True)), then=(gives, LoseHp())),
    )
    item, move = campaign.all(Item)[0].changed(rules=rules), campaign.all(Move)[0].changed(effects=(gives,))
    campaign.apply(Edit("Add", [soaked, item, move]))
    campaign.apply(deletion(campaign, [soaked]))
    campaign.apply(rename_type(campaign, "Fire", "Flame"))
    left = Rule(when="hits", tests=(MoveType(types=("Flame",)),), then=(LoseHp(),))
    assert (campaign.get(Item, item.id).rules, campaign.get(Move, move.id).effects) == ((left,), ())
    assert campaign.get(Condition, "burn").immune_types == ("Flame",)


@pytest.mark.parametrize("rules", SYSTEMS)
def test_every_common_rule_acts_when_it_is_tried(make_campaign, rules):
    campaign = make_campaign(rules)
    system = campaign.system
    model = system.models["condition"]
    campaign.apply(Edit("Add", [model(name="Marked")]))
    for name, rule in examples(Vocabulary(system, model), campaign):
        assert try_out(system, campaign, model(name=name, rules=(rule,))).rules == ((rule, "acted"),), name


def test_a_one_hit_knockout_can_be_tried(make_campaign):
    campaign = make_campaign()
    move = campaign.system.models["move"](name="Doom", power=40, effects=[{"effect": "one-hit knockout"}])
    campaign.apply(Edit("Add", [move]))
    battle = try_out(campaign.system, campaign, move).battle
    assert any(event.what == "Doom" for step in battle.store.steps(0, battle.length) for event in step.events)
