"""With real dice, Undo goes back one typed roll at a time."""

import pytest

from dicebeast.battle.rulings import SetHp
from dicebeast.live.live_battle import LiveStatus
from helpers.window.battle_page import log_of, roll, side, table_of
from helpers.window.clicks import click, trigger, words_on

# The rolls of a round in which both hit. Charmander is the faster.
PROMPTS = [
    "Charmander: roll a d20 (accuracy)",
    "Bulbasaur: roll a d20 (soak)",
    "Bulbasaur: roll a d20 (accuracy)",
    "Charmander: roll a d20 (soak)",
]


def choose_moves(window):
    for move in ("Tackle", "Scratch"):
        click(window, move)
        table_of(window)


@pytest.fixture
def duel(fight, window):
    battle = fight(side("bulbasaur"), side("charmander"), library="gen4")
    trigger(window, "The table rolls everything")
    choose_moves(window)
    return battle


def undo(window):
    click(window, "Undo")
    table_of(window)
    return words_on(window)


def faces(battle):
    return [each.faces[0] for step in battle.store.steps(0, battle.cursor + 1) for each in step.rolls]


def test_after_a_finished_attack_it_asks_for_the_last_roll_and_keeps_the_others(window, duel):
    roll(window, 14, 6)
    assert PROMPTS[1] in undo(window) and "Bulbasaur loses" not in log_of(window)
    roll(window, 2)
    # Scratch is −4 + 10, Atk −3, bonus 3: 6 against 2 − 4.
    assert faces(duel) == [14, 2] and "Bulbasaur loses 4 HP (6 → 2)" in log_of(window)
    assert PROMPTS[2] in words_on(window)


def test_from_the_next_choice_it_walks_back_roll_by_roll_and_redo_returns(window, duel):
    roll(window, 14, 6, 12, 19)
    assert table_of(window).client.status is LiveStatus.CHOOSING
    for prompt in reversed(PROMPTS):
        assert prompt in undo(window)
    assert "What will Charmander do?" in undo(window)
    click(window, "Redo")
    assert faces(duel) == [14, 6, 12, 19]


def test_it_asks_again_after_the_campaign_is_reopened(window, duel):
    roll(window, 14, 6)
    path = window.workspace.controller.campaign.path
    window.close_campaign()
    window.open_campaign(path)
    assert PROMPTS[1] in undo(window)
    roll(window, 7)
    assert faces(table_of(window).battle) == [14, 7]


def test_it_takes_back_the_roll_that_ended_the_battle(window, duel):
    roll(window, 20, 1)
    assert table_of(window).client.status is LiveStatus.OVER
    assert PROMPTS[1] in undo(window)
    assert window.workspace.controller.campaign.battles.summaries()[0].winner is None
    roll(window, 20)
    assert (faces(duel), duel.state.outcome) == ([20, 20], None)


def test_a_pause_in_the_middle_of_an_attack_loses_no_roll(window, duel):
    roll(window, 14, 6, 12)
    click(window, "Adjust")
    assert PROMPTS[2] in undo(window)
    roll(window, 13)
    click(window, "Done")
    assert PROMPTS[2] in undo(window) and faces(duel) == [14, 6]


def test_a_ruling_made_since_goes_first(window, duel):
    roll(window, 14, 6, 3)
    table_of(window).client.rule(SetHp(0, hp=1))
    table_of(window)
    undo(window)
    assert (duel.state.fighters[0].hp, faces(duel)) == (4, [14, 6, 3])
    assert PROMPTS[2] in undo(window)


def test_it_passes_over_the_dice_that_dicebeast_rolled(window, fight):
    battle = fight(side("bulbasaur"), side("charmander"), library="gen4")
    trigger(window, "The table rolls for Charmander")
    choose_moves(window)
    roll(window, 9)
    assert len(faces(battle)) >= 2 and PROMPTS[0] in undo(window)
