import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dicebeast.battle.rulings import GrantCapture, SetCondition, SetHp
from dicebeast.between_battles.aftermath import Aftermath, settlement_of
from dicebeast.campaign.campaign import Campaign
from dicebeast.content.records import Creature, Trainer
from dicebeast.systems import SYSTEMS
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.history.page import HistoryPage
from helpers.battles.finished import fought
from helpers.window.clicks import choose_path, click, control, top_dialog, words_on


def history(qtbot, controller):
    page = HistoryPage(controller)
    qtbot.addWidget(page)
    page.show()
    return page


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_replay_shows_every_event_and_writes_nothing(qtbot, make_controller, system):
    controller, showings = make_controller(system), []
    battle = fought(controller.campaign, steps=10)
    before = controller.campaign.battles.summaries()
    controller.showing.connect(showings.append)
    page = history(qtbot, controller)
    assert not showings
    click(page, "Play")
    qtbot.waitUntil(lambda: not page.replay.playing)
    stored = battle.store.steps(1, battle.length)
    assert [each.step for each in showings if each.animated] == [step for step in stored if step.events]
    control(page, "Place in the battle").setValue(0)
    assert (showings[-1].number, page.replay.board.view.outcome) == (0, None)
    click(page, "Step")
    assert showings[-1].step == next(step for step in stored if step.events)
    assert controller.campaign.battles.summaries() == before
    assert controller.campaign.battles.open(battle.id).cursor == battle.cursor


def test_a_recap_is_copied_and_saved(qtbot, make_controller, tmp_path):
    controller = make_controller()
    fought(controller.campaign, steps=8)
    page = history(qtbot, controller)
    click(page, "Recap…")
    dialog = top_dialog(page)
    click(dialog, "Copy")
    assert QApplication.clipboard().text().startswith("# Ranger Wren against Rival Tamsin\n")
    control(dialog, "Who will read it").setCurrentText("For the GM")
    control(dialog, "Format").setCurrentText("BBCode")
    click(dialog, "Save…")
    choose_path(dialog, tmp_path / "recap.txt")
    assert (tmp_path / "recap.txt").read_text("utf-8").startswith("[b][u]First battle[/u][/b]")


def test_a_recap_tells_the_whole_battle_wherever_the_replay_stands(qtbot, make_controller):
    controller = make_controller()
    fought(controller.campaign, steps=8)
    page = history(qtbot, controller)
    control(page, "Place in the battle").setValue(1)
    click(page, "Recap…")
    assert "Victory for Ranger Wren" in control(top_dialog(page), "Recap text").toPlainText()


def test_a_row_names_the_winner(qtbot, make_controller):
    controller = make_controller()
    fought(controller.campaign)
    assert "Won by Ranger Wren" in control(history(qtbot, controller), "Finished battles").item(0).toolTip()


def test_a_row_that_is_scrolled_to_names_its_winner(qtbot, make_controller, monkeypatch):
    monkeypatch.setattr("dicebeast_desktop.pages.history.page._ROWS_IN_VIEW", 2)
    controller = make_controller()
    for _ in range(4):
        fought(controller.campaign)
    rows = control(history(qtbot, controller), "Finished battles")
    rows.setFixedHeight(2 * rows.sizeHintForRow(0))
    assert "Home won" in rows.item(3).toolTip()
    rows.scrollToBottom()
    assert "Won by Ranger Wren" in rows.item(3).toolTip()


def test_the_aftermath_warns_of_a_death_for_as_long_as_it_would_be_recorded(qtbot, make_controller):
    controller = make_controller("abs12")
    name = fought(controller.campaign, SetHp(0, hp=0)).setup.creature(0).name
    page = history(qtbot, controller)
    click(page, "Aftermath…")
    dialog = top_dialog(page)
    assert f"{name} is dead" in words_on(dialog)
    click(dialog, f"Carry over {name}")
    assert "is dead" not in words_on(dialog)
    click(dialog, f"Carry over {name}")
    assert "is dead" in words_on(dialog)
    control(dialog, f"Life of {name}").setValue(1)
    assert "is dead" not in words_on(dialog)


def test_enter_does_not_take_an_aftermath_back(qtbot, make_controller):
    controller = make_controller()
    battle = fought(controller.campaign)
    controller.apply(Aftermath(controller.campaign, battle).edit())
    page = history(qtbot, controller)
    click(page, "Aftermath…")
    QTest.keyClick(top_dialog(page).focusWidget(), Qt.Key.Key_Return)
    assert settlement_of(controller.campaign, battle.id)


def test_the_gm_changes_the_aftermath_applies_it_and_takes_it_back(qtbot, make_controller):
    controller = make_controller()
    campaign = controller.campaign
    battle = fought(campaign, SetHp(0, hp=1), SetCondition(0, "burn", turns=1))
    lead, trainer, page = battle.setup.creature(0), battle.setup.trainer(0), history(qtbot, controller)
    click(page, "Aftermath…")
    dialog = top_dialog(page)
    control(dialog, f"HP of {lead.name}").setValue(battle.rules.max_hp(0) - 2)
    click(dialog, f"{battle.rules.conditions['burn'].label} on {lead.name}")
    control(dialog, f"Levels for {lead.name}").setValue(10)
    assert "Lv 3 → Lv 13" in words_on(dialog)
    control(dialog, f"Money for {trainer.name}").setValue(50)
    click(dialog, "Apply")
    into = battle.setup.species(0).evolutions[0].species
    click(top_dialog(page), f"Evolve into {campaign.of_kind('species')[into].name}")
    top_dialog(page).accept()
    after = campaign.get(Creature, lead.id)
    assert (after.damage, after.conditions, after.level, after.species) == (2, {}, lead.level + 10, into)
    assert campaign.get(Trainer, trainer.id).money == trainer.money + 50
    assert "Aftermath applied." in words_on(page)

    click(page, "Aftermath…")
    click(top_dialog(page), "Take it back")
    click(top_dialog(page), "It was a friendly match")
    assert campaign.get(Creature, lead.id) == lead
    assert "A friendly match." in words_on(page)


@pytest.mark.parametrize("leave", ["Decide later", "Escape", "close", "crash"])
def test_what_was_typed_in_an_aftermath_is_there_after_a_restart(qtbot, make_controller, leave):
    controller = make_controller()
    burn = SetCondition(0, "burn", turns=1)
    battle = fought(controller.campaign, burn, GrantCapture(3, team=0))
    lead, second, catch = (battle.setup.entrants[n].name for n in (0, 1, 3))
    numbers = {f"HP of {lead}": 2, f"Levels for {lead}": 10, "Money for Ranger Wren": 250}
    ticks = f"{battle.rules.conditions['burn'].label} on {lead}", f"Carry over {second}"
    choices = (f"Where {catch} goes",)
    click(page := history(qtbot, controller), "Aftermath…")
    dialog = top_dialog(page)
    for name, number in numbers.items():
        control(dialog, name).setValue(number)
    for name in ticks:
        control(dialog, name).click()
    for name in choices:
        QTest.keyClick(control(dialog, name), Qt.Key.Key_Down)
    if leave == "Decide later":
        click(dialog, leave)
    elif leave == "Escape":
        QTest.keyClick(dialog, Qt.Key.Key_Escape)
    elif leave == "close":
        dialog.close()
    controller.campaign.close()

    with Campaign.open(controller.campaign.path) as campaign:
        click(page := history(qtbot, CampaignController(campaign, controller.settings)), "Aftermath…")
        dialog = top_dialog(page)
        assert {name: control(dialog, name).value() for name in numbers} == numbers
        assert [control(dialog, name).isChecked() for name in ticks] == [False, False]
        assert [control(dialog, name).currentIndex() for name in choices] == [1]
        click(dialog, "Start afresh")
        assert control(top_dialog(page), "Money for Ranger Wren").value() == 0
        assert control(top_dialog(page), ticks[0]).isChecked()
