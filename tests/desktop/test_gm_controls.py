"""The Battle page in a GM's hands: in a hurry, from the keyboard, and changing their mind."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QMenu, QScrollArea

from dicebeast.battle.rulings import EndFight, Remove, SetTag
from dicebeast.between_battles.aftermath import Aftermath, settlement_of
from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import Encounter
from dicebeast.content.records import Calendar, Creature, Move, Species, Trainer
from dicebeast.live.live_battle import LiveStatus
from helpers.window.battle_page import (
    cards_on,
    click_die,
    click_log_line,
    log_of,
    play_one_click,
    press,
    roll,
    side,
    table_of,
)
from helpers.window.clicks import click, control, find_button, settle, top_dialog, trigger, type_into, words_on


def undo_key(window):
    window.activateWindow()
    settle()
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    settle()


def test_restyling_the_log_gives_away_no_dice_and_repeats_no_line(window, settings, stopped_clock):
    settings.speed = 1.0
    window.try_battle("abs12")
    table = window.workspace.page.panel
    QApplication.sendEvent(table.log, QEvent(QEvent.Type.PaletteChange))
    assert "Brannoch (" not in table.log.toPlainText()
    table.board.skip()
    assert table.log.toPlainText().count("Brannoch (") == 1


def test_half_a_life_is_not_logged_as_one(window, fight):
    battle = fight(rules="abs12")
    weakling = next(card.id for card in battle.view.cards if card.hp_text == "½ / ½")
    click(window, "Adjust")
    control(window, window.workspace.controller.say("Creature to adjust")).activated.emit(weakling)
    assert control(window, "Life").placeholderText() == "½ / ½"
    click(window, "Lower Life")
    assert "(1 → 0)" not in log_of(window).rpartition("The GM changes")[2]


def test_quick_clicks_in_the_panel_all_count(window, fight, settings, stopped_clock):
    battle = fight()
    settings.speed = 1.0
    click(window, "Adjust")
    for _ in range(3):
        click(window, "Lower HP")
    assert battle.state.fighters[0].max_hp - battle.state.fighters[0].hp == 3


def test_the_panel_keeps_the_keyboard_and_its_place(window, fight):
    fight(rules="energy")
    click(window, "Adjust")
    last = control(window, "Raise Evasion")
    area = next(each for each in window.findChildren(QScrollArea) if each.isAncestorOf(last))
    area.ensureWidgetVisible(last)
    scrolled = area.verticalScrollBar().value()
    last.setFocus()
    press(window, " ")
    press(window, " ")
    assert table_of(window).battle.state.fighters[0].buffs == {"evasion": 2}
    assert area.verticalScrollBar().value() == scrolled > 0
    press(window, Qt.Key.Key_Escape)
    assert find_button(window, "Done") is None


def test_tab_goes_down_the_panel(window, fight):
    fight()
    press(window, "g")
    visited = []
    for _ in range(4):
        press(window, Qt.Key.Key_Tab)
        visited.append(window.focusWidget().accessibleName())
    assert visited == ["Creature to adjust", "Field", "Lower HP", "HP"]


def test_no_condition_is_cut_short(window, fight):
    fight(rules="abs12")
    click(window, "Adjust")
    settle()
    boxes = [box for box in window.findChildren(QCheckBox) if box.isVisible()]
    assert boxes
    assert [box.text() for box in boxes if box.width() < box.sizeHint().width()] == []


def test_undo_takes_back_a_mistyped_roll_and_no_more(window, fight):
    battle = fight(side("bulbasaur"), side("charmander"), library="gen4")
    trigger(window, "The table rolls everything")
    for move in ("Tackle", "Scratch"):
        click(window, move)
        table_of(window)
    cursor = battle.cursor
    type_into(window, "What the dice show", "14")
    assert "(soak)" in words_on(window)
    undo_key(window)
    assert ("Charmander: roll a d20 (accuracy)" in words_on(window), battle.cursor) == (True, cursor)


def test_undo_takes_back_a_choice_that_waits_for_its_dice(window, fight):
    battle = fight(side("fighter"), side("thief"), rules="abs12")
    trigger(window, "The table rolls everything")
    cursor = battle.cursor
    press(window, "1")
    assert table_of(window).client.status is LiveStatus.ROLLING
    click(window, "Undo")
    assert (table_of(window).client.status, battle.cursor) == (LiveStatus.CHOOSING, cursor)


def test_a_roll_can_be_typed_after_a_look_at_another_page(window, fight):
    fight(side("fighter"), side("thief"), rules="abs12")
    trigger(window, "The table rolls everything")
    press(window, "1")
    for page in ("History", "Battle"):
        click(window, page)
    press(window, "7")
    assert control(window, "What the dice show").text() == "7"


def test_the_keys_still_play_after_the_hints_are_dismissed(window, fight):
    battle = fight()
    click(window, "No more")
    press(window, "1")
    assert battle.state.round == 2


def test_undo_takes_back_the_aftermath_before_the_fight(window, fight):
    battle = fight()
    campaign = window.workspace.controller.campaign
    click(window, "Adjust")
    trigger(window, "A draw")
    table_of(window)
    click(window, "Aftermath…")
    click(top_dialog(window), "Apply")
    assert "Its aftermath is in the campaign." in words_on(window)
    trigger(window, "Undo Aftermath")
    assert (settlement_of(campaign, battle.id), bool(battle.state.outcome)) == (None, True)
    trigger(window, "Redo Aftermath")
    assert settlement_of(campaign, battle.id)


def test_a_deleted_stray_is_not_taken_for_a_wild_one(window, fight):
    fight()
    controller = window.workspace.controller
    stray = controller.campaign.all(Creature)[0].changed(id="stray", name="Patch")
    controller.apply(Edit("Add", [stray]))
    click(window, "Adjust")
    click(window, "Late arrival…")
    QTest.keyClicks(control(top_dialog(window), "Who arrives").lineEdit(), "Patch (no trainer)")
    click(top_dialog(window), "Join the battle")
    battle = table_of(window).battle
    assert battle.player(2) == battle.player(1) != "person"
    trigger(window, "A draw")
    controller.apply(Edit("Delete", delete=[stray]))
    assert (
        "Patch has been deleted since, so nothing carries over for it."
        in Aftermath(controller.campaign, battle).notices
    )


def test_a_species_can_borrow_a_trainer_and_throw_their_balls(window, make_campaign):
    campaign = window.show_campaign(make_campaign("same", "gen4")).controller.campaign
    click(window, "Set up a battle…")
    dialog = top_dialog(window)
    type_into(dialog, "Add to Home", "bulbasaur")
    control(dialog, "Trainer for those with none", QComboBox).activated.emit(1)
    type_into(dialog, "Add to Away", "pidgey")
    click(dialog, "Fight")
    battle = table_of(window).battle
    assert (battle.view.names, battle.setup.trainer(0)) == (["Bulbasaur", "Pidgey"], campaign.all(Trainer)[0])
    assert find_button(window, "Throw a ball")


def test_tab_reaches_the_cards_first(window, fight):
    fight()
    visited = []
    for _ in range(5):
        press(window, Qt.Key.Key_Tab)
        visited.append(window.focusWidget().text())
    assert visited == [*(card.label.name for card in cards_on(window)), "Switch"]


def test_each_player_lifts_the_cover_and_nothing_else_does(window, fight):
    battle = fight(rules="fakemon")
    client = table_of(window).client
    client.set_controls(players=("person", "person"))
    assert client.status is LiveStatus.HANDOVER and not client.decision
    click(window, "I'm ready to choose")
    press(window, "1")
    click(window, "Adjust")
    click(window, "Done")
    trigger(window, "Dicebeast rolls everything")
    assert client.status is LiveStatus.HANDOVER
    client.set_controls(players=("person", "greedy"))
    table_of(window)
    assert battle.state.round == 2


def test_a_condition_starts_at_its_own_duration(window, make_campaign):
    campaign = make_campaign("abs12")
    dazed = campaign.system.models["condition"](name="Dazed", duration=7)
    campaign.apply(Edit("Add", [dazed]))
    window.show_campaign(campaign)
    click(window, "Play the sample battle")
    battle = table_of(window).battle
    click(window, "Adjust")
    click(window, next(kind.label for kind in battle.rules.conditions.values() if "Dazed" in kind.label))
    assert [f.conditions[dazed.id] for f in battle.state.fighters if dazed.id in f.conditions] == [7]


def test_a_wound_is_found_under_its_part_of_the_body(window, fight):
    battle = fight(rules="coin")
    click(window, "Adjust")
    parts = find_button(window, "Another condition").menu()
    parts.aboutToShow.emit()
    [chest] = [menu for menu in parts.findChildren(QMenu) if menu.title() == "Chest"]
    next(entry for entry in chest.actions() if entry.text() == "Heavy wound").trigger()
    assert [battle.rules.conditions[key].label for key in battle.state.fighters[0].conditions] == ["Chest: heavy wound"]


def test_the_sixth_target_has_a_portrait_and_answers_to_its_number(window, fight):
    battle = fight(side("bulbasaur"), side(*["pidgey"] * 6, active=6), library="gen4")
    click(window, "Tackle")
    assert [bool(card.face) for card in cards_on(window)] == [True] * 6
    press(window, "6")
    assert battle.view.names[battle.state.orders[0].target] == "Pidgey 6"


def test_replacements_have_portraits(window, fight):
    fight()
    click(window, "Adjust")
    type_into(window, "HP", "0")
    assert [(card.label.name, bool(card.face)) for card in cards_on(window)] == [("Puddlefin", True), ("Zapwren", True)]


def test_of_two_equal_dice_the_one_clicked_is_corrected(window, make_campaign):
    campaign = make_campaign("same", "gen4")
    leafy = campaign.get(Species, "bulbasaur").changed(learnset=[{"move": campaign.named(Move, "Razor Leaf").id}])
    campaign.apply(Edit("Teach", [leafy]))
    slow = side("caterpie", "weedle", player="greedy", active=2)
    window.show_campaign(campaign).controller.start_battle(Encounter(name="Two", home=side(leafy.id), away=slow))
    trigger(window, "The table rolls for Bulbasaur")
    click(window, "Razor Leaf")
    while table_of(window).client.status is LiveStatus.ROLLING:
        roll(window, 2)
    click_log_line(window, "Bulbasaur uses")
    battle = table_of(window).battle
    number = battle.cursor
    click_die(window, 1)
    click(window, "1")
    assert [each.faces for each in battle.store.step(number).rolls] == [(2,), (1,)]


def test_a_settled_battle_keeps_its_ending(window, fight):
    battle, controller = fight(), window.workspace.controller
    table_of(window).client.rule(EndFight(winner=0))
    controller.apply(Aftermath(controller.campaign, battle).edit())
    controller.apply(Edit("Next day", [Calendar(day=2)]))
    table_of(window)
    click(window, "Undo")
    assert "stays as it ended" in words_on(top_dialog(window))
    assert [each.winner for each in controller.campaign.battles.summaries()] == [0]


def test_correcting_a_die_warns_of_the_rulings_that_it_takes_back(window, fight):
    fight()
    press(window, "1")
    click_die(window, 0)
    assert "takes back" not in words_on(window)
    table_of(window).client.rule(SetTag(0, "Muddy", on=True))
    click_die(window, 0)
    assert "takes back 1 later decision or ruling" in words_on(window)


def test_two_real_coins_are_one_click(window, fight):
    battle = fight(rules="coin")
    table_of(window).client.set_controls(real_dice=(True, True))
    for text in ("Exchange blows", "Heads", "Heads, tails"):
        click(window, text)
    while table_of(window).client.status is LiveStatus.ROLLING:
        click(window, "Heads")
    assert [each.faces for each in battle.store.step(1).rolls[:2]] == [(1,), (1, 2)]


def test_the_careful_computer_replaces_its_only_fighter_against_two_foes(window, fight):
    battle = fight(
        side("mosslet", "cobblet", active=2), side("cinderkit", "zapwren", "scrapaw", player="careful"), "energy"
    )
    table_of(window).client.rule(Remove(2))
    table_of(window).client.resume()
    while not battle.state.active(1):
        play_one_click(window)
    assert [fighter.id for fighter in battle.state.active(1)] in ([3], [4])
