import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from dicebeast.battle.state import AWAY
from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import Encounter, Lineup, Team
from dicebeast.content.records import Creature, Move, Species, Trainer
from dicebeast.live.live_battle import LiveStatus
from dicebeast.systems import SYSTEMS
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
from helpers.window.clicks import click, control, find_button, top_dialog, trigger, type_into, words_on


@pytest.fixture
def duel(fight, window):
    """Bulbasaur (10 − 4 HP, Def −4) has been told to Tackle, and Charmander's Scratch waits for real dice."""
    battle = fight(side("bulbasaur"), side("charmander"), library="gen4")
    trigger(window, "The table rolls everything")
    click(window, "Tackle")
    table_of(window)
    click(window, "Scratch")
    table_of(window)
    return battle


def names_on_cards(window):
    return [card.label.name for card in cards_on(window)]


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_whole_battle_from_the_keyboard(window, fight, rules):
    fight(rules=rules)
    for _ in range(500):
        if table_of(window).client.status is LiveStatus.OVER:
            break
        press(window, "c" if table_of(window).client.status is LiveStatus.CHOOSING else " ")
    assert "Victory for" in log_of(window) or "draw" in log_of(window)


def test_an_attack_on_a_lone_foe_is_one_key(window, fight):
    battle = fight()
    first = cards_on(window)[0].label.name
    press(window, "1")
    assert (f"Mosslet uses {first}" in log_of(window), battle.state.round) == (True, 2)


def test_with_two_foes_the_target_is_clicked_on_the_board(window, fight):
    battle = fight(side("bulbasaur"), side("pidgey", "rattata", active=2), library="gen4")
    click(window, "Tackle")
    board = table_of(window).board
    QTest.mouseClick(board, Qt.MouseButton.LeftButton, pos=board.fighter_rect(2).center())
    assert battle.state.orders[0].target == 2


def test_real_dice_name_the_roll_and_refuse_an_impossible_face(window, duel):
    assert "Charmander: roll a d20 (accuracy)" in words_on(window)
    roll(window, 21)
    assert "never 21" in words_on(window)
    roll(window, 14)
    assert "Bulbasaur: roll a d20 (soak)" in words_on(window)
    click(window, "6")
    # Scratch is −4 + 10, Atk −3, bonus 3: 6 against 6 − 4.
    assert "Bulbasaur loses 2 HP (6 → 4)" in log_of(window)


def test_enter_on_the_last_real_roll_does_not_skip_its_animation(window, duel, stopped_clock):
    table = table_of(window)
    table.board.set_speed(1)
    type_into(window, "What the dice show", "14")
    type_into(window, "What the dice show", "6")
    assert table.board.busy


def test_a_corrected_die_is_worked_out_again_with_the_other_dice_kept(window, duel):
    roll(window, 14, 6, 3)
    click_log_line(window, "Bulbasaur loses")
    click_die(window, 1)
    click(window, "2")
    table_of(window)
    assert (duel.state.round, duel.state.fighters[0].hp) == (2, 2)
    assert "Soak d20 6" not in log_of(window)
    assert "Accuracy d20 3" in log_of(window)


def test_undo_takes_back_the_log_and_redo_returns_it(window, fight):
    battle = fight()
    opening, start = log_of(window), battle.state
    press(window, "1")
    played, end = log_of(window), battle.state
    click(window, "Undo")
    assert (log_of(window), battle.state) == (opening, start)
    click(window, "Redo")
    assert (log_of(window), battle.state) == (played, end)


def test_the_gm_sets_hp_conditions_buffs_and_tags(window, fight):
    battle = fight()
    click(window, "Adjust")
    type_into(window, "HP", "-3")
    table_of(window)
    for words in ("Burned", "Raise Def"):
        click(window, words)
        table_of(window)
    type_into(window, "New tag", "<b>Muddy")
    mosslet = table_of(window).battle.view.cards[0]
    assert (mosslet.max_hp - mosslet.hp, {c.label for c in mosslet.chips}) == (3, {"Burned", "Def +2", "<b>Muddy"})
    click(window, "Undo")
    assert battle.state.fighters[0].tags == ()


def test_a_late_arrival(window, fight):
    battle = fight()
    click(window, "Adjust")
    click(window, "Late arrival…")
    control(top_dialog(window), "Who arrives", QComboBox).setCurrentText("mosslet")
    click(top_dialog(window), "Join the battle")
    table_of(window)
    assert [battle.view.names[f.id] for f in battle.state.active(AWAY)] == ["Cinderkit", "Mosslet 2"]


def test_a_gm_decides_move_opens_the_panel_and_waits(window, make_campaign):
    campaign = make_campaign()
    odd = campaign.system.models["move"](name="Wish", category="status", aim="the user", priority=5)
    mosslet = campaign.named(Species, "Mosslet").changed(learnset=[{"move": odd.id}])
    campaign.apply(Edit("Add", [odd, mosslet]))
    assert campaign.get(Move, odd.id).gm_decides
    controller = window.show_campaign(campaign).controller
    controller.start_battle(Encounter(name="Odd", home=side(mosslet.id), away=side(mosslet.id, player="greedy")))
    table_of(window)
    click(window, "Wish")
    assert (table_of(window).client.status, "Wish. GM decides" in words_on(window)) == (LiveStatus.PAUSED, True)
    click(window, "Done")
    assert table_of(window).battle.state.round == 2


def test_secret_choices_are_covered_between_two_people(window, fight):
    battle = fight(rules="fakemon")
    table_of(window).client.set_controls(players=("person", "person"))
    assert not cards_on(window) and "The choices are secret" in words_on(window)
    click(window, "I'm ready to choose")
    click(window, "1")
    press(window, "1")
    assert (cards_on(window), battle.state.orders[0].amount) == ([], 1)
    assert "uses" not in log_of(window)
    play_one_click(window)
    press(window, "1")
    assert battle.state.round == 2


def test_a_stance_goes_with_the_move(window, fight):
    battle = fight(rules="energy")
    click(window, "All out")
    press(window, "1")
    assert battle.store.step(1).action.stance == "All out"


def test_a_long_move_list_can_be_searched(window, fight):
    fight(rules="energy")
    controller = window.workspace.controller
    learner = controller.campaign.all(Species)[0]
    learner = learner.changed(learnset=[{"move": move.id} for move in controller.campaign.all(Move)[:50]])
    controller.apply(Edit("Teach", [learner]))
    controller.start_battle(Encounter(name="Many", home=side(learner.id), away=side(learner.id)))
    assert len(cards_on(window)) == 50
    type_into(window, "Find a move", "vine l", enter=False)
    assert names_on_cards(window) == ["Vine Lash"]


def test_the_computer_can_take_over_mid_fight(window, fight):
    battle = fight(side("mosslet"), side("cinderkit", player="greedy"))
    trigger(window, "Computer, greedy")
    assert table_of(window).client.status is LiveStatus.OVER
    click(window, "Rematch")
    assert table_of(window).battle.id != battle.id


def test_the_dice_tray(window, fight):
    fight()
    trigger(window, "Dice Tray…")
    tray = top_dialog(window)
    click(tray, "Real dice")
    click(tray, "Roll")
    type_into(top_dialog(tray), "What the dice show", "11")
    assert "3d6+2 = 13" in words_on(tray)
    click(tray, "Roll")
    click(top_dialog(tray), "18")
    assert "3d6+2 = 20" in words_on(tray)
    click(tray, "Coin")
    click(top_dialog(tray), "Tails")
    assert "Tails" in words_on(tray)


def test_the_first_hint_speaks_of_no_cards_while_real_dice_are_rolled(window, duel):
    assert "Roll as asked" in words_on(window) and "Pick a card" not in words_on(window)


def test_pause_answers_before_the_step_is_over(window, fight, settings, stopped_clock):
    fight(rules="coin")
    table = table_of(window)
    settings.speed = 1.0
    click(window, "Let the computer choose")
    click(window, "Pause")
    assert table.client.status is LiveStatus.PLAYING and "Pausing…" in words_on(window)


def test_a_late_arrival_is_as_skilled_as_its_species(window, fight):
    battle = fight(rules="coin")
    master = max(window.workspace.controller.campaign.all(Species), key=lambda species: species.skill)
    click(window, "Adjust")
    click(window, "Late arrival…")
    control(top_dialog(window), "Who arrives", QComboBox).setCurrentText(master.name)
    click(top_dialog(window), "Join the battle")
    assert master.skill > 1 and battle.setup.creature(len(battle.setup.entrants) - 1).extra_skill == 0


def test_hints_go_when_the_battle_ends_and_return_for_the_next(window, fight):
    fight()
    click(window, "Adjust")
    trigger(window, "A draw")
    click(window, "Done")
    assert "Hint 1" not in words_on(table_of(window))
    click(window, "Rematch")
    assert "Hint 1" in words_on(table_of(window))


def test_escape_goes_back_one_question_at_a_time(window, make_campaign):
    controller = window.show_campaign(make_campaign("same", "gen4")).controller
    hazel = controller.campaign.get(Trainer, "hazel")
    home = Lineup(teams=(Team(trainer=hazel.id, creatures=hazel.party),))
    controller.start_battle(Encounter(name="Two", home=home, away=side("pidgey", "rattata", active=2)))
    moves = names_on_cards(window)
    click(window, "Throw a ball")
    balls = names_on_cards(window)
    press(window, "1")
    assert names_on_cards(window) == ["Pidgey", "Rattata"]
    for earlier in (balls, moves):
        press(window, Qt.Key.Key_Escape)
        assert names_on_cards(window) == earlier


def test_the_second_of_two_namesakes_can_arrive_late(window, fight):
    battle = fight()
    controller = window.workspace.controller
    twins = [controller.campaign.all(Creature)[0].changed(id=each, name="Patch") for each in ("first", "second")]
    controller.apply(Edit("Add", twins))
    click(window, "Adjust")
    click(window, "Late arrival…")
    who = control(top_dialog(window), "Who arrives", QComboBox)
    who.setCurrentIndex(who.findText("Patch (no trainer)") + 1)
    click(top_dialog(window), "Join the battle")
    assert battle.setup.entrants[-1].creature == "second"


def test_hints_can_be_dismissed_for_good(window, fight, settings):
    fight()
    click(window, "No more")
    assert (settings.show_hints, find_button(window, "No more")) == (False, None)
