"""Two promises of the protocol, in random play: no secret reaches the wrong seat, and no choice is lost or doubled."""

import json
import random
from dataclasses import replace
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicebeast import Battle, Campaign, Seat, load_system
from dicebeast.battle.secrecy import GUARDED, OPEN
from dicebeast.battle.state import AWAY, FLEE, HOME
from dicebeast.battle.step import opening_step
from dicebeast.systems import SYSTEMS
from dicebeast_desktop.web.trainers import seat_keys
from helpers.battles.live import live_battle
from helpers.battles.marked_secrets import any_secrets, forbidden, marked_battle, meddling_steps
from helpers.seats import Page, host_of, options_of, run_until_idle

SEED = "<seed>"


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    """It only keeps the links and the pictures; the battles are in memory."""
    with Campaign.create(tmp_path_factory.mktemp("seats") / "Seats.dicebeast", load_system("same")) as made:
        made.picture = lambda picture: picture.encode()
        yield made


def watched(campaign, battle):
    """The live battle, and the pages of the first team, a spectator and a stranger who has only the invitation."""
    host, seating = host_of(campaign, battle)
    seating.links.odds, links = True, seating.links
    tokens = seating.lobby.own_link(seat_keys(battle)[0]), links.watch, links.invitation
    return host.live, seating, [Page(seating, token, lambda: None) for token in tokens]


def bytes_sent(seating, page):
    """Its messages since the last call, with every drawing and picture that they let it fetch."""
    texts, page.texts = page.texts, []
    views = [view for view in map(json.loads, texts) if view["type"] == "view" and view["board"]]
    device = page.connection.device
    if artwork := seating.artwork_for(device.token if device else page.connection.link):
        digests = [digest for view in views for step in view["steps"] for digest in step["script"]["drawings"]]
        texts.append(artwork.drawings(digests).data.decode())
        names = {card["portrait"] for view in views for card in view["board"]["cards"]}
        texts += [artwork.picture(name).data.decode() for name in names]
    return "".join(texts)


@pytest.mark.parametrize("system", SYSTEMS)
@settings(max_examples=2)
@given(seed=st.integers(0, 999), secrets=st.one_of(st.just(GUARDED), any_secrets))
def test_no_planted_secret_is_in_any_byte_sent_to_the_wrong_seat(campaign, system, seed, secrets):
    battle = marked_battle(system, seed, (OPEN, secrets))
    battle.set_controls(seed=f"{SEED}{seed}", players=())
    live, seating, pages = watched(campaign, battle)
    sent = ""
    for number, _ in enumerate(meddling_steps(battle, seed, 10)):
        if number:
            live._moved(live.reveal.latest._replace(number=battle.cursor, step=battle.step, animated=True))
        seating.refresh()
        news = "".join(bytes_sent(seating, page) for page in pages)
        markers = [SEED, *forbidden(battle)]
        assert not [marker for marker in markers if marker in news]
        for page in pages:
            device = page.connection.device
            artwork = seating.artwork_for(device.token if device else page.connection.link)
            assert not (artwork and any(map(artwork.picture, markers)))
        sent += news
    assert battle.view.cards[0].name in sent and battle.view.cards[0].look.picture in sent
    seating.close()


def transcript(campaign, battle, play=lambda live: None):
    """What the first team's page and a spectator are sent, without the random ids of requests and devices."""
    live, seating, pages = watched(campaign, battle)
    while live.advance():
        pass
    play(live)
    seating.refresh()
    seating.close()
    views = [message for page in pages for message in page.messages if message["type"] == "view"]
    return [view | {"requests": [each | {"id": ""} for each in view["requests"]]} for view in views]


@pytest.mark.parametrize("system", ["same", "fakemon"])
def test_a_rivals_sealed_choice_and_the_dice_to_come_change_no_byte(campaign, system):
    def seal(option, live):
        [decision] = live.pending(Seat("player", 1))
        assert live.submit(Seat("player", 1), decision.choose(decision.options[option].action))

    def sent(option, seed):
        battle = live_battle(system, a_side=1).battle
        battle.set_controls(seed=seed)
        return transcript(campaign, battle, partial(seal, option))

    assert sent(0, "one") == sent(1, "another")


def test_the_size_of_a_hidden_bench_changes_no_byte(campaign):
    battle = marked_battle("same", 1, (OPEN, GUARDED))
    setup, sides = battle.setup, [fighter.side for fighter in battle.state.fighters]
    assert sides.count(AWAY) > 1 and sides[0] == HOME
    alone = replace(setup, entrants=setup.entrants[: sides.index(AWAY) + 1])
    assert len(opening_step(battle.system.rules(alone)).state.fighters) < len(sides)
    smaller = Battle(battle.system, alone, battle.controls)
    assert transcript(campaign, battle) == transcript(campaign, smaller)


class Phone:
    """Sends its answer again until it is acknowledged, as the page does, over a network that cannot be trusted."""

    def __init__(self, seating, host, team):
        self.team, self._join = team, partial(Page, seating, settle=partial(run_until_idle, host))
        self.page = self._join(seating.lobby.own_link(seat_keys(host.live.battle)[team]))
        self.unanswered = None

    def tap(self, rng):
        if not self.unanswered and (requests := self.page.view["requests"]):
            options = options_of(requests[0])
            self.unanswered = {"type": "choose", "request": requests[0]["id"], "option": rng.choice(options)["key"]}
        return self.unanswered

    def reconnect(self):
        self.page.drop()
        self.page = self._join(self.page.connection.link, device=self.page.last("welcome")["device"])


@pytest.mark.parametrize("system", ["same", "abs12"])
@settings(max_examples=2)
@given(seed=st.integers(0, 999))
def test_no_choice_is_lost_or_made_twice_when_messages_are_dropped_repeated_and_reordered(campaign, system, seed):
    rng, battle = random.Random(seed), live_battle(system, a_side=2 if system == "same" else 1).battle
    host, seating = host_of(campaign, battle)
    live, taken, take = host.live, [], battle.take
    phones, in_flight, made = [Phone(seating, host, seat.team) for seat in live.seats], [], set()

    def recorded(action, by_person=False, *more):
        taken.extend([action] * by_person)
        return take(action, by_person, *more)

    def arrive(phone, message):
        seat = Seat("player", phone.team)
        is_open = message["request"] in [each.id for each in (*live.pending(seat), *live.changeable(seat))]
        taken.clear()
        phone.page.send_text(json.dumps(message))
        assert phone.page.last("done")["request"] == message["request"]
        assert [seating.links.key(*action) for action in taken] == [message["option"]] * is_open
        assert not (is_open and message["request"] in made) and FLEE not in [action.verb for action in taken]
        made.add(message["request"])
        if message is phone.unanswered and rng.random() < 0.7:  # or else the acknowledgement is lost
            phone.unanswered = None

    battle.take = recorded
    for _ in range(40):
        phone, luck = rng.choice(phones), rng.random()
        if message := phone.tap(rng):
            in_flight += [(phone, message)] * rng.choice((0, 1, 1, 2))
        if luck < 0.08 and battle.cursor:
            open_before = {each["id"] for phone in phones for each in phone.page.view["requests"]}
            live.rewind.undo()
            run_until_idle(host)
            made |= open_before
        elif luck < 0.14:
            phone.reconnect()
        elif in_flight:
            arrive(*in_flight.pop(rng.randrange(len(in_flight))))
    for phone in phones:
        seat = Seat("player", phone.team)
        owed = [each.id for each in (*live.pending(seat), *live.changeable(seat))]
        assert [each["id"] for each in phone.page.view["requests"]] == owed
    assert any(step.by_person for step in battle.store.steps(0, battle.length))
    seating.close()
