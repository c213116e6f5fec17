"""What a seat is sent of its team, and may ask for, over the protocol."""

from functools import partial

import pytest

from dicebeast import Encounter, Trainer
from dicebeast.battle.state import FLEE, Action
from dicebeast.content.encounter import FIRST_BATTLE
from dicebeast.live.seats import Seat
from dicebeast_desktop.web.teams import TeamPages
from helpers.seats import Page, host_of, run_until_idle

BUY = {"request": "a", "verb": "buy", "what": "ball"}


@pytest.fixture
def table(make_campaign):
    campaign = make_campaign()
    host, seating = host_of(campaign, campaign.battles.start(campaign.get(Encounter, FIRST_BATTLE), seed="teams"))
    seating.links.let_through = True
    TeamPages(seating, host, campaign.apply)
    yield host, lambda link: Page(seating, link, partial(run_until_idle, host)), seating
    seating.close()


def test_a_team_is_locked_until_the_end_of_its_battle_is_revealed(table):
    host, join, seating = table
    page = join(seating.lobby.own_link("wren"))
    assert "once the battle is over" in page.send("change", **BUY)["text"]
    host.reveal.on_cue = True
    host.live.submit(Seat.GM, host.live.pending(Seat.GM)[0].choose(Action(FLEE, 0)))
    run_until_idle(host)
    assert host.live.battle.state.outcome and page.send("change", **BUY)["type"] == "refused"
    host.reveal.catch_up()
    for _repeat in range(2):
        assert page.send("change", **BUY)["type"] == "done"
    assert host.campaign.get(Trainer, "wren").money == page.last("team")["team"]["money"] == 1500 - 200


def test_a_seat_gets_only_its_own_sheets_and_a_spectator_none(table):
    _, join, seating = table
    page, spectator = join(seating.lobby.own_link("wren")), join(seating.links.watch)
    page.send("sheet", creature="wren-zapwren")
    assert page.last("team")["team"]["sheet"]["creature"] == "wren-zapwren"
    page.send("sheet", creature="tamsin-cobblet")
    assert page.last("team")["team"]["sheet"] is None
    assert page.send("change", request="b", verb="level up")["type"] == "refused"
    assert spectator.send("change", **BUY)["type"] == "refused"
    assert "team" not in [message["type"] for message in spectator.messages]


def test_a_phone_is_sent_the_games_own_words_and_no_money_or_box(make_campaign):
    campaign = make_campaign("abs12")
    host, seating = host_of(campaign, campaign.battles.start(campaign.get(Encounter, FIRST_BATTLE), seed="words"))
    TeamPages(seating, host, campaign.apply)
    team = Page(seating, seating.lobby.own_link("lantern-company"), partial(run_until_idle, host)).last("team")["team"]
    seating.close()
    assert (team["words"]["Team"], team["money"], team["has_box"]) == ("Band", None, False)
    assert team["locked"] == "You can change your band once the battle is over."
