import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QSlider

from dicebeast.battle.state import AWAY, CAUGHT
from dicebeast.content.records import Creature, Trainer
from dicebeast.live.live_battle import LiveStatus
from dicebeast.systems import SYSTEMS
from helpers.window.battle_page import click_die, click_log_line, log_of, play_one_click, roll, table_of
from helpers.window.clicks import click, control, settle, top_dialog, trigger, type_into, words_on


def overrule(window, fighter, hp):
    click(window, "Adjust")
    picker = control(window, window.workspace.controller.say("Creature to adjust"), QComboBox)
    picker.activated.emit(fighter)
    type_into(window, window.workspace.controller.system.rules.health, hp)
    table_of(window)
    click(window, "Done")


def prepare(window, home, away):
    click(window, "Encounters")
    click(window, "Add")
    type_into(window, "Encounter name", "Tonight")
    type_into(window, "Add to Home", home)
    type_into(window, "Add to Away", away)


def quit_and_resume(window, make_window):
    name, before = window.workspace.controller.campaign.name, table_of(window).battle.state
    window.close()
    window = make_window()
    click(window, name)
    assert table_of(window).battle.state == before
    return window


def replay(window):
    """The log of the latest battle, played to its end on the History page."""
    click(window, "History")
    theatre = window.workspace.page.replay
    slider = control(window, "Place in the battle", QSlider)
    QTest.keyClick(slider, Qt.Key.Key_Home)
    click(window, "Play")
    while theatre.playing:
        settle()
    assert slider.value() == slider.maximum()
    return control(theatre, "Battle log").toPlainText()


def test_a_whole_evening_in_same(make_window, make_campaign):
    window = make_window()
    window.show_campaign(make_campaign("same", "gen4"))
    hazel = window.workspace.controller.campaign.get(Trainer, "hazel")
    prepare(window, hazel.name, "Caterpie")
    click(window, "Start battle")
    battle = table_of(window).battle
    wild = battle.state.active(AWAY)[0].id
    trigger(window, "The table rolls everything")

    def caterpie():
        return table_of(window).battle.state.fighters[wild]

    # The lead is faster than Caterpie. A 21 is refused; then 20 is typed for a 2, and knocks it out.
    attack = next(
        a for a in battle.rules.legal(battle.state, battle.turn) if battle.rules.roster.moves[a.what].damaging
    )
    click(window, battle.rules.label(battle.state, attack).name)
    roll(window, 21)
    assert "never 21" in words_on(window)
    roll(window, 20, 1)
    while table_of(window).client.status is LiveStatus.ROLLING:
        roll(window, 20)
    assert (caterpie().hp, battle.state.outcome.how) == (0, "knockout")

    # Correcting the die turns the knockout into a miss.
    click_die(window, 0)
    type_into(window, "What the dice show", "2")
    roll(window, 1)
    assert (caterpie().hp, battle.state.round, "Accuracy d20 2," in log_of(window)) == (6, 2, True)

    # The GM knocks it out by a slip, undoes that, and leaves it 1 HP.
    overrule(window, wild, "-50")
    assert battle.state.outcome
    click(window, "Undo")
    overrule(window, wild, "-5")
    overrule(window, 0, "-2")
    assert caterpie().hp == 1

    window = quit_and_resume(window, make_window)
    click(window, "Throw a ball")
    click(window, f"Ball ×{hazel.bag['ball']}")
    roll(window, 20, 1, 1, 1)
    assert caterpie().place == CAUGHT

    click(window, "Aftermath…")
    click(top_dialog(window), "Apply")
    campaign = window.workspace.controller.campaign
    after = campaign.get(Trainer, "hazel")
    party = [campaign.get(Creature, each) for each in after.party]
    assert (party[0].damage, party[-1].name, party[-1].damage) == (2, "Caterpie", 5)
    assert after.bag["ball"] == hazel.bag["ball"] - 1

    assert "Caterpie is caught!" in replay(window)


@pytest.mark.parametrize("rules", [system for system in SYSTEMS if system != "same"])
def test_a_short_evening(rules, make_window, make_campaign):
    window = make_window()
    campaign = window.show_campaign(make_campaign(rules)).controller.campaign
    trainer = campaign.all(Trainer)[0]
    prepare(window, trainer.name, campaign.all(campaign.system.models["species"])[-1].name)
    click(window, "Start battle")
    battle = table_of(window).battle
    click_log_line(window, "Round 1")
    opening = table_of(window).battle.state
    trigger(window, "The table rolls everything")

    while table_of(window).client.status is not LiveStatus.ROLLING:
        play_one_click(window)
    cursor = battle.cursor
    roll(window, 999)
    assert (battle.cursor, table_of(window).client.status) == (cursor, LiveStatus.ROLLING)
    while battle.cursor == cursor:
        play_one_click(window)
    trigger(window, "Dicebeast rolls everything")

    # The first die of the first step that rolled is corrected.
    number, rolled = cursor + 1, battle.store.step(cursor + 1).rolls[0]
    table_of(window).client.go_to(number)
    face = 1 if rolled.faces[0] > 1 else 2
    click_die(window, 0)
    click(window, ("Heads", "Tails")[face - 1] if rolled.request.sides == 2 else str(face))
    table_of(window)
    assert battle.store.step(number).rolls[0].faces[0] == face

    click_log_line(window, "Round 1")
    assert table_of(window).battle.state == opening
    overrule(window, 0, "-1")
    window = quit_and_resume(window, make_window)
    click(window, "Adjust")
    trigger(window, f"Victory for {trainer.name}")
    table_of(window)
    click(window, "Done")
    lead = table_of(window).battle.state.fighters[0]
    click(window, "Aftermath…")
    click(top_dialog(window), "Apply")
    assert window.workspace.controller.campaign.get(Creature, trainer.party[0]).damage == lead.max_hp - lead.hp
    assert "The GM ends the fight" in replay(window)
