import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from PySide6.QtGui import QGuiApplication

from dicebeast.battle.rulings import SetHp
from dicebeast.live.seats import Seat
from helpers.window.browser import free_port
from helpers.window.clicks import click, control, settle
from helpers.window.stream import ask, frame_of, open_panel, words_in


@pytest.fixture
def controller(make_battle_controller):
    made = make_battle_controller("same")
    made.settings.remote_port = free_port()
    made.live.play_on()
    return made


@pytest.fixture
def panel(stream, qtbot):
    window, panel = open_panel(stream, qtbot, "Chat and bots")
    click(panel, "Start remote")
    yield panel
    del window


@pytest.fixture
def call(qtbot):
    """Asks from another thread, as the answer comes from this one. Gives the status and the text."""

    def fetch(*request):
        with closing(ask(*request)) as response:
            return response.status, response.read().decode()

    def wait_for(*request):
        with ThreadPoolExecutor(1) as pool:
            reply = pool.submit(fetch, *request)
            while not reply.done():
                settle()
                time.sleep(0.005)
            return reply.result()

    return wait_for


def test_a_stream_deck_holds_and_reveals(controller, stream, panel, call):
    click(panel, "Copy address")
    toggle = QGuiApplication.clipboard().text()
    assert json.loads(call(toggle)[1]) == {"holding": True, "waiting": 0, "offer": None}
    assert control(panel, "Hold screen").isChecked() and frame_of(stream)["scene"] == "hold"
    call(toggle, "POST")
    click(panel, "Reveal when I say")
    for hp in (5, 3):
        controller.live.submit(Seat.GM, SetHp(0, hp=hp))
    assert json.loads(call(stream.remote.address("reveal/next"))[1]) == {"holding": False, "waiting": 1, "offer": None}
    assert stream.audience.board.view.cards[0].hp == 5
    call(stream.remote.address("reveal/all"))
    assert stream.audience.board.view.cards[0].hp == 3


def test_chat_sees_numbered_moves_and_a_bot_chooses_one(controller, stream, panel, call):
    assert "choices" not in frame_of(stream)
    click(panel, "Show the moves on offer, numbered")
    frame = frame_of(stream)
    assert [(each["key"], each["name"]) for each in frame["choices"]["moves"]][:2] == [
        ("1", "Vine Lash"),
        ("2", "Harden Bark"),
    ]
    assert {"Mosslet's move?", "2", "Harden Bark"} <= words_in(stream, frame["board"])
    asked = json.loads(call(stream.remote.address("status"))[1])["offer"]["id"]
    assert call(stream.remote.address("choose/9")) == (409, '{"error": "Choose a number from 1 to 4."}')
    assert call(stream.remote.address(f"choose/2?id={asked}"))[0] == 200
    controller.live.play_on()
    assert "Mosslet uses Harden Bark" in [line.text for line in stream.audience.log]
    steps = controller.battle.cursor
    assert call(stream.remote.address(f"choose/2?id={asked}"))[0] == 409 and controller.battle.cursor == steps


def test_only_its_own_token_commands_and_it_is_not_in_the_campaign(controller, stream, panel, call):
    hold, settings = stream.remote.address("hold/on"), controller.settings
    assert call(hold.replace(settings.remote_token, settings.overlay_token))[0] == 404
    assert call(stream.overlay.address("hold/on"))[0] == 404
    assert call(hold, "GET", {"Host": f"elsewhere.invalid:{settings.remote_port}"})[0] == 403
    assert call(hold, "GET", {"Sec-Purpose": "prefetch"})[0] == 503
    assert call(stream.remote.address("rule/anything"))[0] == 409
    assert not stream.audience.queue.holding
    assert settings.remote_token.encode() not in controller.campaign.path.read_bytes()
    click(panel, "Stop remote")
    with pytest.raises(ConnectionRefusedError):
        call(hold)
