"""Joining, choosing and the GM's controls, through the protocol and with no sockets."""

import json
import threading
from functools import partial
from types import SimpleNamespace

import pytest

from dicebeast import Campaign, Seat
from dicebeast.battle.rulings import SetHp
from dicebeast.battle.secrecy import GUARDED, OPEN, Secrets
from dicebeast.battle.state import Action
from dicebeast.systems import SYSTEMS
from dicebeast_desktop.web.lobby import MOST_WAITING
from helpers.seats import Page, host_of, options_of, party_encounter, run_until_idle


def table_of(campaign, battle):
    host, seating = host_of(campaign, battle)
    settle = partial(run_until_idle, host)
    settle()

    def page(link, **more):
        return Page(seating, link, settle, **more)

    def seat(trainer):
        return page(seating.lobby.own_link(trainer))

    parts = {"seating": seating, "lobby": seating.lobby, "links": seating.links, "live": host.live, "battle": battle}
    return SimpleNamespace(campaign=campaign, host=host, settle=settle, page=page, seat=seat, **parts)


@pytest.fixture
def make_table(make_campaign):
    def make(rules="same", **sides):
        campaign = make_campaign(rules)
        return table_of(campaign, campaign.battles.start(party_encounter(campaign, **sides), seed="seats"))

    return make


@pytest.fixture
def table(make_table):
    return make_table()


def types_of(page):
    return [message["type"] for message in page.messages]


def test_a_new_device_sees_nothing_of_the_battle_until_the_gm_lets_it_in(table):
    page = table.page(table.links.invitation)
    assert [each["name"] for each in page.last("lobby")["trainers"]] == ["Ash", "Bea"]
    page.claim("Bea")
    owed = table.live.pending(Seat("player", 1))[0]
    assert page.send("withdraw", request=owed.id)["type"] == "refused"
    assert table.seating.artwork_for(page.device) is None
    assert types_of(page) == ["lobby", "waiting", "refused"]
    table.lobby.admit(table.links.device(page.device))
    table.settle()
    assert page.last("welcome")["trainer"] == "Bea" and [each["id"] for each in page.view["requests"]] == [owed.id]
    assert page.view["awaited"] == ["Ash", "Bea"]


def test_a_device_that_is_turned_away_may_pick_again_and_asking_cannot_pile_up(table):
    pages = [table.page(table.links.invitation) for _ in range(MOST_WAITING + 1)]
    for page in pages:
        page.claim("Ash")
    table.lobby.remove(table.links.device(pages[1].device))
    table.settle()
    assert [types_of(page)[-1] for page in pages[:3]] == ["lobby", "lobby", "waiting"]
    assert len(table.links.devices) == MOST_WAITING - 1


def test_a_removed_device_is_shut_out_and_so_is_the_link_that_it_came_by(table):
    ash, bea = table.seat("ash"), table.seat("bea")
    device = ash.last("welcome")["device"]
    table.lobby.remove(table.links.device(device))
    table.settle()
    assert ash.closed and types_of(ash)[-1] == "goodbye" and not bea.closed
    assert table.seating.tokens.isdisjoint([device, ash.connection.link])
    assert types_of(table.page(table.links.invitation, device=device)) == ["lobby"]


def test_retiring_the_links_ends_every_connection_and_every_token(table):
    pages = [table.seat("ash"), table.page(table.links.watch), table.page(table.links.invitation)]
    old = table.seating.tokens
    table.lobby.retire_all()
    table.settle()
    assert all(page.closed for page in pages) and table.seating.tokens.isdisjoint(old)


def test_a_seat_outlasts_the_battle_a_restart_and_a_new_name_and_no_token_is_in_the_campaign(table):
    page = table.page(table.links.invitation)
    page.claim("Ash")
    table.lobby.admit(table.links.device(page.device))
    table.lobby.own_link("bea")
    table.campaign.close()
    moved = table.campaign.path.rename(table.campaign.path.with_name("Moved.dicebeast"))
    assert not [token for token in (*table.links.tokens, table.links.salt) if token.encode() in moved.read_bytes()]
    with Campaign.open(moved) as campaign:
        later = table_of(campaign, campaign.battles.rematch(campaign.battles.open(table.battle.id)))
        again = later.page(table.links.invitation, device=page.device)
        assert again.last("welcome")["trainer"] == "Ash" and again.view["requests"]


def test_nobody_answers_for_another_seat_and_no_answer_is_a_ruling(table):
    ash, bea, watcher = table.seat("ash"), table.seat("bea"), table.page(table.links.watch)
    [own], [other] = ash.view["requests"], bea.view["requests"]
    before = table.battle.cursor
    ash.send("choose", request=other["id"], option=options_of(other)[0]["key"])
    assert ash.send("choose", request=own["id"], option=options_of(other)[0]["key"])["type"] == "refused"
    assert ash.send("choose", request=own["id"], option=table.links.key(*Action("hp", 0)))["type"] == "refused"
    assert watcher.send("choose", request=own["id"], option=options_of(own)[0]["key"])["type"] == "refused"
    assert table.battle.cursor == before and not watcher.view["requests"]


def test_a_message_that_cannot_be_read_is_refused_in_a_sentence(table):
    ash = table.seat("ash")
    for text in ("", "[]", "{", "[" * 4000, '{"type": 3}', '{"type": "choose"}', '{"type": "roll", "request": []}'):
        ash.texts.clear()
        ash.send_text(text)
        assert ash.last("refused")["text"] == "Dicebeast could not read that message. Reload the page."


def test_an_order_can_be_changed_and_taken_back_until_the_round_starts(table):
    ash, bea = table.seat("ash"), table.seat("bea")
    ash.choose(0)
    ash.choose(1)
    [sealed] = ash.view["requests"]
    assert sealed["sealed"] and sealed["chosen"]["key"] == options_of(sealed)[1]["key"]
    assert bea.view["awaited"] == ["Bea"] and not bea.view["steps"]
    ash.send("withdraw", request=sealed["id"])
    assert bea.view["awaited"] == ["Ash", "Bea"]
    ash.choose(1)
    move = next(choice["name"] for choice in sealed["choices"] if options_of(sealed)[1] in choice["options"])
    bea.choose()
    steps = [step for message in ash.messages for step in message.get("steps", ())]
    assert any(f"uses {move}" in line["text"] for step in steps for line in step["log"])


def test_hold_cue_pause_and_undo_hold_on_the_phones(table):
    ash, live, reveal = table.seat("ash"), table.live, table.live.reveal
    hp = ash.view["board"]["cards"][0]["hp"]

    def after(change):
        change()
        table.seating.refresh()
        return ash.view

    assert after(live.pause)["paused"]
    request = ash.view["requests"][0]
    refusal = json.dumps({"type": "choose", "request": request["id"], "option": options_of(request)[0]["key"]})
    table.seating.received(ash.connection, refusal)
    table.seating.refresh()
    assert ash.last("refused")["text"] == "The GM has paused the battle."
    held = after(partial(reveal.hold, True))
    assert (held["screen"], held["board"], held["requests"]) == ("hold", None, [])
    after(partial(reveal.hold, False))
    reveal.wait_for_cue(True)
    kept_back = after(partial(live.submit, Seat.GM, SetHp(0, 1)))
    assert kept_back["board"]["cards"][0]["hp"] == hp and not kept_back["requests"]
    assert after(reveal.reveal)["board"]["cards"][0]["hp"] == 1
    reveal.wait_for_cue(False)
    undone = after(live.rewind.undo)
    assert undone["board"]["cards"][0]["hp"] == hp and undone["steps"][0]["jump"]


@pytest.mark.parametrize("rolling", ["tap", "type"])
def test_a_player_taps_or_types_their_own_dice_as_the_gm_sets_it(make_table, rolling):
    table = make_table(home=1)
    table.links.rolling = rolling
    ash = table.seat("ash")
    ash.choose()
    [roll] = ash.view["requests"]
    assert (roll["type"], roll["how"]) == ("roll", rolling)
    assert ash.send("roll", request=roll["id"], typed="999")["type"] == "refused"
    typed = ash.send("roll", request=roll["id"], typed=" ".join("1" * roll["dice"]))
    assert typed["type"] == ("done" if rolling == "type" else "refused")
    assert ash.send("roll", request=roll["id"])["type"] == "done"
    assert roll["id"] not in [each["id"] for each in ash.view["requests"]]
    assert table.battle.controls.real_dice == (False, False)


def odds_shown(table, secrets):
    table.live.set_controls(secrets=secrets)
    ash = table.seat("ash")
    table.seating._feeds._odds._worker.submit(threading.Event).result()  # after the odds, if any were asked for
    table.settle()
    return [line["text"] for option in options_of(ash.view["requests"][0]) for line in option["odds"]]


def test_odds_need_the_gms_leave_and_rest_on_nothing_hidden(table):
    assert not odds_shown(table, (OPEN, OPEN))
    table.links.odds = True
    assert any("% hit" in line for line in odds_shown(table, (OPEN, Secrets(hide_bench=True, hide_moves=True))))
    for hidden in (GUARDED, Secrets(hp="bar"), Secrets(private_rolls=True), Secrets(hide_rulings=True)):
        assert not odds_shown(table, (OPEN, hidden))
    assert not odds_shown(table, (Secrets(hide_rulings=True), OPEN))


@pytest.mark.parametrize("rules", SYSTEMS)
def test_the_seat_is_offered_every_legal_action_in_every_system(make_table, rules):
    table = make_table(rules, home=1, foes="greedy")
    ash = table.seat("ash")
    [request], [decision] = ash.view["requests"], table.live.pending(Seat("player", 0))
    keys = [option["key"] for choice in request["choices"] for option in choice["options"]]
    assert len(set(keys)) == len(table.battle.rules.legal(table.battle.state, decision.turn)) > 1


def test_the_last_card_says_defeat_to_the_losers_alone(make_table):
    table = make_table(home=1, foes="person", creatures=1)
    pages = {"ash": table.seat("ash"), "bea": table.seat("bea"), "": table.page(table.links.watch)}
    table.live.submit(Seat.GM, SetHp(0, 0))
    table.seating.refresh()
    table.settle()

    def says_defeat(trainer):
        card = pages[trainer].view["steps"][-1]["victory"]
        return b"DEFEAT" in table.seating.artwork_of(trainer).drawings(card["drawings"]).data

    assert [*map(says_defeat, pages)] == [True, False, False]
