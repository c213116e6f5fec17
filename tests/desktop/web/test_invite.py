"""The GM's side of the phones, in the real window."""

import socket

import pytest

from dicebeast import LiveStatus
from dicebeast.battle.secrecy import Secrets
from dicebeast_desktop.stage.controller import stream_of
from dicebeast_desktop.stage.invite.dialog import InviteDialog
from helpers.seats import Page, party_encounter
from helpers.window.battle_page import log_of, table_of
from helpers.window.clicks import click, control, find_button, settle, top_dialog, trigger, type_into, words_on
from helpers.window.stream import status_of


@pytest.fixture
def invite(window, make_campaign):
    def start(rules="same", **sides):
        controller = window.show_campaign(make_campaign(rules)).controller
        controller.start_battle(party_encounter(controller.campaign, **sides))
        table_of(window)
        click(window, "Invite players")
        return window.findChild(InviteDialog)

    return start


def settle_fully():
    for _ in range(3):  # an answer queues a refresh, and that the window's own
        settle()


def seated(dialog, trainer):
    return Page(dialog.invitation.seating, dialog.invitation.lobby.own_link(trainer), settle_fully)


def test_the_gm_invites_lets_in_and_stops_and_the_sidebar_always_says_how_it_stands(window, invite):
    dialog = invite()
    link, invitation = dialog.card.code.link, dialog.invitation
    assert link.startswith("http://127.0.0.1:") and status_of(link) == 200
    assert find_button(window, "● Phones on\nNobody yet")
    page = Page(invitation.seating, invitation.links.invitation, settle_fully)
    page.claim("Bea")
    assert find_button(window, "● Phones on\n1 to let in") and "iPhone asks to join" in words_on(dialog)
    click(dialog, "Let in Bea")
    page.choose()
    assert "✓ Has chosen" in words_on(dialog) and "Connected: iPhone" in words_on(dialog)
    click(dialog, "Show on the Stage")
    card = stream_of(invitation.controller).stage.invitation
    assert card.isVisible() and card.link == link
    trigger(control(dialog, "More for Bea"), "Remove iPhone")
    settle_fully()
    assert page.closed
    click(dialog, "Stop inviting")
    assert find_button(window, "Invite players") and not card.isVisible()
    with pytest.raises(ConnectionRefusedError):
        status_of(link)


def test_a_players_choice_leaves_the_gms_half_made_one_and_the_gm_can_choose_for_anyone(window, invite):
    dialog = invite(foes="person", creatures=3)
    ash, bea = seated(dialog, "ash"), seated(dialog, "bea")
    dialog.close()
    assert table_of(window).client.decision.turn.team == 2
    click(window, "Switch")
    ash.choose()
    click(window, "Back")
    click(window, "Let the computer choose")
    table_of(window)
    assert "Waiting for Bea" in words_on(window)
    click(window, "Choose for Bea")
    click(window, "Let the computer choose")
    table_of(window)
    settle_fully()
    assert "uses" in log_of(window) and any("uses" in text for text in bea.texts)


def test_the_gm_is_told_why_players_have_no_odds_and_mends_it_in_one_click(window, invite):
    dialog = invite()
    ash, battle = seated(dialog, "ash"), table_of(window).battle
    assert "not switched odds on" in ash.view["no_odds"]
    dialog.tabs.setCurrentIndex(1)
    click(dialog, "Show odds")
    settle_fully()
    assert "hides the foes' numbers" in ash.view["no_odds"]
    click(dialog, "Stop hiding them")
    settle_fully()
    assert not ash.view["no_odds"] and not find_button(dialog, "Stop hiding them")
    assert battle.controls.secrets[1] == Secrets(hide_bench=True, hide_moves=True)


def test_the_dialog_opens_on_whoever_waits_and_the_gm_sees_whose_roll_it_is(window, invite):
    dialog = invite(home=1)
    dialog.tabs.setCurrentIndex(1)
    click(dialog, "Each player taps to roll")
    dialog.close()
    ash = Page(dialog.invitation.seating, dialog.invitation.links.invitation, settle_fully)
    ash.claim("Ash")
    click(window, "● Phones on\n1 to let in")
    assert "nobody to play" not in words_on(dialog)
    click(dialog, "Let in Ash")
    settle_fully()
    ash.choose()
    table_of(window)
    assert "Waiting for Ash, unless you do it here" in words_on(window)


def test_a_secret_duel_against_a_phone_needs_no_passing_of_the_screen(window, invite):
    dialog = invite("fakemon", home=1, foes="person")
    ash = seated(dialog, "ash")
    dialog.close()
    click(window, "Let the computer choose")
    table_of(window)
    assert "Waiting for Ash" in words_on(window) and "Pass the screen" not in words_on(window)
    before = table_of(window).battle.cursor
    ash.choose()
    assert table_of(window).battle.cursor > before + 1


def test_a_seat_can_be_handed_to_the_computer(window, invite):
    dialog = invite(foes="random")
    ash, bea = seated(dialog, "ash"), seated(dialog, "bea")
    bea.choose()
    trigger(control(dialog, "More for Ash"), "Hand to the computer")
    assert table_of(window).client.status is not LiveStatus.PAUSED and "uses" in log_of(window)
    settle_fully()
    assert ash.view["computer"] and not ash.view["requests"] and "Computer plays" in words_on(dialog)


def test_a_public_address_a_taken_port_and_retiring_each_change_the_code(invite):
    dialog = invite()
    invitation, code = dialog.invitation, dialog.card.code
    dialog.tabs.setCurrentIndex(2)
    with socket.create_server(("127.0.0.1", 0)) as other:
        type_into(dialog, "Port", str(other.getsockname()[1]))
        assert f":{other.getsockname()[1]}/" not in code.link and status_of(code.link) == 200
    type_into(dialog, "Public address", "my tunnel")
    assert "not a web address" in words_on(dialog)
    type_into(dialog, "Public address", "table.example")
    settle_fully()
    assert (old := code.link) == f"https://table.example/{invitation.links.invitation}/"
    dialog.tabs.setCurrentIndex(1)
    click(dialog, "Retire all links…")
    click(top_dialog(dialog), "Retire")
    settle_fully()
    assert code.link != old
