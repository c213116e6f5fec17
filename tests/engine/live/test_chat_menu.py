import random

import pytest

from dicebeast import LiveBattle
from dicebeast.battle.secrecy import GUARDED, OPEN
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.errors import IllegalAction
from dicebeast.live.chat_menu import chat_menu
from dicebeast.systems import SYSTEMS
from helpers.battles.marked_secrets import forbidden, marked_battle, meddling_steps


def started(campaign, encounter):
    live = LiveBattle(campaign.battles.start(campaign.get(Encounter, encounter), seed="chat"), campaign)
    live.play_on()
    return live


@pytest.mark.parametrize("system", SYSTEMS)
def test_chat_can_play_by_numbers(make_campaign, system):
    live, rng, calls = started(make_campaign(system), FIRST_BATTLE), random.Random(1), 0
    live.set_controls(secrets=(OPEN, OPEN))
    while calls < 8 and not live.battle.state.outcome:
        menu = chat_menu(live)
        move = rng.choice([each for each in menu.moves if not each.refused])
        try:
            answer = menu.answer(move.key)
        except IllegalAction as refusal:  # which ends with a call that would do
            answer = menu.answer(str(refusal).split()[-1].rstrip("."))
        assert live.submit(menu.seat, answer)
        live.play_on()
        calls += 1
    assert calls


def test_a_move_with_several_targets_takes_a_letter(make_campaign):
    live = started(make_campaign("same"), "harbour-doubles")
    menu = chat_menu(live)
    assert [each.key for each in menu.targets][:2] == ["A", "B"]
    with pytest.raises(IllegalAction, match="letter: 1A, 1B"):
        menu.answer("1")
    assert live.battle.view.names[menu.answer("1b").action.target] == menu.targets[1].name


def test_hidden_moves_and_a_held_screen_offer_nothing(make_campaign):
    live = started(make_campaign("same"), FIRST_BATTLE)
    live.reveal.hold(True)
    assert chat_menu(live) is None
    live.reveal.hold(False)
    assert chat_menu(live)
    live.set_controls(secrets=(OPEN.changed(hide_moves=True), GUARDED))
    assert chat_menu(live) is None


@pytest.mark.parametrize("system", SYSTEMS)
def test_it_holds_no_planted_secret(system):
    shown = GUARDED.changed(hide_moves=False, disguise="Stranger")
    battle, offered = marked_battle(system, 3, (shown, shown)), 0
    battle.set_controls(players=["person"] * len(battle.setup.teams))
    for _ in meddling_steps(battle, 3, 15):
        if menu := chat_menu(LiveBattle(battle)):
            offered += 1
            assert not [marker for marker in forbidden(battle) if marker in repr(menu)]
            assert not any(each.refused for each in menu.moves)
    assert offered
