import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QWidget

from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.content.records import Calendar, Creature, Trainer
from dicebeast.systems import SYSTEMS
from dicebeast_desktop.pages.encounters import quick_battle
from dicebeast_desktop.pages.encounters.page import EncountersPage
from dicebeast_desktop.pages.encounters.side import SidePanel
from helpers.window.battle_page import side
from helpers.window.clicks import click, control, find_button, settle, top_dialog, trigger, type_into, words_on


def shown(qtbot, widget):
    qtbot.addWidget(widget)
    widget.resize(1085, 670)
    widget.show()
    return widget


def test_two_names_and_enter_start_a_fight(qtbot, make_controller):
    controller, parent = make_controller("same", "gen4"), shown(qtbot, QWidget())
    quick_battle(controller, parent)
    dialog = top_dialog(parent)
    assert not find_button(dialog, "Fight")
    for letters in ("bulb", "charman"):
        QTest.keyClicks(dialog.focusWidget(), letters)
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
    click(dialog, "Fight")
    assert controller.battle.setup.name == "Bulbasaur against Charmander"
    assert controller.battle.controls.players == ("person", "careful")


def test_part_of_a_wounded_party_is_rested_and_brought(qtbot, make_controller):
    controller, parent = make_controller(), shown(qtbot, QWidget())
    trainer = controller.campaign.all(Trainer)[0]
    lead, second, third = (controller.campaign.get(Creature, each) for each in trainer.party)
    controller.apply(Edit("Wound", [lead.changed(damage=1)]))
    quick_battle(controller, parent)
    dialog = top_dialog(parent)
    type_into(dialog, "Add to Home", trainer.name)
    type_into(dialog, "Add to Away", "nobody at all")
    assert "Nothing in this campaign has that name." in words_on(dialog)
    type_into(dialog, "Add to Away", "Cinderkit")
    control(dialog, "Level of Cinderkit").setValue(7)
    click(dialog, f"Bring {second.name}")
    assert f"{lead.name} will not start at full strength." in words_on(dialog)
    click(dialog, "Rest them")
    assert "full strength" not in words_on(dialog)
    click(dialog, "Fight")
    assert [controller.battle.setup.creature(n) for n in (0, 1)] == [lead, third]
    assert controller.battle.setup.creature(2).level == 7


def test_each_change_to_an_encounter_is_one_undo(qtbot, make_controller):
    controller = make_controller()
    page, before = shown(qtbot, EncountersPage(controller)), controller.campaign.all(Encounter)
    trigger(page, "Duplicate")
    type_into(page, "Encounter name", "<b>Ambush")
    click(page, "Cave backdrop")
    made = controller.campaign.all(Encounter)[-1]
    assert made == before[0].changed(id=made.id, name="<b>Ambush", backdrop="cave")
    with qtbot.waitSignal(controller.page_wanted) as wanted:
        click(page, "Test in the Lab")
    assert wanted.args == ["Lab", made]
    trigger(page, "Delete")
    assert controller.campaign.all(Encounter) == before
    controller.undo()
    assert page.editor.encounter() == made
    for _ in range(3):
        controller.undo()
    assert controller.campaign.all(Encounter) == before


@pytest.mark.parametrize("system", SYSTEMS)
def test_chance_meetings_are_ready_to_start_and_can_be_resumed(qtbot, make_controller, system):
    controller = make_controller(system)
    page = shown(qtbot, EncountersPage(controller))
    prepared = controller.campaign.all(Encounter)
    click(page, controller.say("Wild encounter"))
    click(top_dialog(page), "Fight")
    first = controller.battle
    assert first.setup.trainer(1) is None
    click(page, controller.say("Random trainer"))
    click(top_dialog(page), "Fight")
    assert controller.battle.setup.trainer(1) == controller.campaign.all(Trainer)[-1]
    assert controller.campaign.all(Encounter) == prepared
    assert control(page, "Paused battles").key() == str(controller.battle.id)
    control(page, "Paused battles").setCurrentRow(1)
    click(page, "Resume")
    assert controller.battle.id == first.id


def test_next_day_rests_everyone_and_a_paused_battle_can_be_deleted(qtbot, make_controller):
    controller = make_controller()
    page, creature = shown(qtbot, EncountersPage(controller)), controller.campaign.all(Creature)[0]
    controller.apply(Edit("Wound", [creature.changed(damage=3)]))
    click(page, "Next day")
    assert (controller.campaign.one(Calendar).day, controller.campaign.get(Creature, creature.id)) == (2, creature)
    assert "Day 2" in words_on(page)
    controller.start_battle(controller.campaign.get(Encounter, FIRST_BATTLE))
    click(page, "Delete paused battle")
    QTest.keyClick(top_dialog(page).focusWidget(), Qt.Key.Key_Return)
    assert controller.campaign.battles.summaries(), "Enter must not delete what cannot be brought back"
    click(page, "Delete paused battle")
    question = top_dialog(page)
    QTest.keyClick(question, Qt.Key.Key_Escape)
    assert not question.isVisible() and controller.campaign.battles.summaries()
    click(page, "Delete paused battle")
    click(top_dialog(page), "Delete battle")
    assert (controller.battle, controller.campaign.battles.summaries()) == (None, [])


def test_an_empty_campaign_says_what_to_do(qtbot, make_controller):
    controller = make_controller("same", "none")
    controller.apply(Edit("Clear", delete=controller.campaign.all(Encounter)))
    page = shown(qtbot, EncountersPage(controller))
    click(page, "Wild encounter")
    assert "no species to meet yet" in words_on(top_dialog(page))
    assert not find_button(top_dialog(page), "Fight")
    click(top_dialog(page), "Close")
    click(page, "New encounter")
    assert [each.name for each in controller.campaign.all(Encounter)] == ["New encounter"]
    assert not find_button(page, "Start battle")
    type_into(page, "Add to Home", "Mosslet")
    assert "no species yet" in words_on(page)


def test_a_long_name_is_shown_whole_and_widens_nothing(qtbot, make_controller):
    controller, name = make_controller(), "Sir Reginald Fortescue-Smythe the Third, Terror of the Northern Marshes"
    controller.apply(Edit("Rename", [controller.campaign.all(Trainer)[0].changed(name=name)]))
    page = shown(qtbot, EncountersPage(controller))
    settle()
    (heading,) = [each for each in page.findChildren(QLabel) if each.isVisible() and each.text() == name]
    assert heading.height() >= heading.heightForWidth(heading.width()) >= 2 * heading.fontMetrics().height()
    assert heading.width() < page.editor.home.width()


def test_a_half_typed_strength_never_reaches_the_next_creature(make_controller, qtbot):
    panel = SidePanel(make_controller("same", "gen4"), "Home", "person")
    qtbot.addWidget(panel)
    panel.show()
    panel.show_lineup(side("bulbasaur"))
    box = control(panel, "Level of Bulbasaur")
    box.selectAll()
    QTest.keyClicks(box, "9")
    panel.show_lineup(side("pidgey"))
    settle()
    assert panel.lineup == side("pidgey")
