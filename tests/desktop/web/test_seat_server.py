"""The seats' server over real sockets on loopback: its guards and limits, behind nginx, and as `dicebeast host`."""

import asyncio
import json
import shutil
import socket
import ssl
import subprocess
import sys
import time
from contextlib import closing, suppress

import aiohttp
import pytest

from dicebeast import Campaign
from dicebeast_desktop.cli import main
from dicebeast_desktop.web import seat_server
from dicebeast_desktop.web.connection import Delivery
from dicebeast_desktop.web.seat_server import BURST, LONGEST_MESSAGE, MOST_UNSENT, SeatServer
from helpers.seats import host_of, options_of, party_encounter, run_until_idle
from helpers.window.browser import free_port

PATIENCE = 30  # seconds


class Served:
    """A hosted battle. `run` plays a script of pages, and gives the campaign's thread its turns meanwhile."""

    def __init__(self, campaign):
        self.host, self.seating = host_of(campaign, campaign.battles.start(party_encounter(campaign, 1, foes="greedy")))
        self.server = SeatServer(self.seating, ["127.0.0.1"], 0)
        self.site = f"http://127.0.0.1:{self.server.port}"
        self.token = self.seating.lobby.own_link("ash")
        self.seat, self.watch = f"{self.site}/{self.token}/", f"{self.site}/{self.seating.links.watch}/"

    def run(self, script):
        async def both():
            async with aiohttp.ClientSession() as session:
                task = asyncio.ensure_future(asyncio.wait_for(script(session), PATIENCE))
                while not task.done():
                    run_until_idle(self.host)
                    await asyncio.sleep(0.002)
                task.result()

        asyncio.run(both())


@pytest.fixture
def served(make_campaign):
    made = Served(make_campaign())
    yield made
    made.server.stop()
    made.seating.close()


async def joined(session, link, **more):
    page = await session.ws_connect(link + "socket", **more)
    await page.send_json({"type": "hello", "device": ""})
    return page


async def next_message(page, kind, wanted=lambda message: True):
    while (message := await page.receive_json())["type"] != kind or not wanted(message):
        pass
    return message


async def play_a_round(page):
    [request] = (await next_message(page, "view", lambda view: view["requests"]))["requests"]
    await page.send_json({"type": "choose", "request": request["id"], "option": options_of(request)[0]["key"]})
    await next_message(page, "view", lambda view: any("uses" in str(step["log"]) for step in view["steps"]))


async def until_closed(page):
    with suppress(ConnectionError):
        async for _ in page:
            pass


def test_nothing_is_served_without_a_token_our_own_name_and_our_own_page(served):
    async def script(session):
        async def status(address, **headers):
            async with session.get(address, headers=headers) as response:
                return response.status

        assert await status(served.seat) == await status(served.seat.rstrip("/")) == 200
        for path in ("/", "/wrong/", "/wrong/socket", f"/{served.token}/%2e%2e/__init__.py", "/%ff/"):
            assert await status(served.site + path) == 404
        assert await status(served.seat, Host="elsewhere.invalid") == 403
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await joined(session, served.seat, origin="http://elsewhere.invalid")
        page = await joined(session, served.seat, origin=served.site)
        files = (await next_message(page, "welcome"))["files"]
        view = await next_message(page, "view")
        own = next(card for card in view["board"]["cards"] if card["id"] in view["own"])
        assert await status(f"{served.seat}{files}pictures/{own['portrait']}") == 200
        assert await status(f"{served.site}/{served.seating.links.invitation}/pictures/{own['portrait']}") == 404

    served.run(script)


def test_a_page_that_sends_too_much_is_closed_and_the_others_play_on(served):
    async def script(session):
        long, fast, player = [await joined(session, link) for link in (served.watch, served.watch, served.seat)]
        await long.send_str("x" * (LONGEST_MESSAGE + 1))
        with suppress(ConnectionError):
            for _ in range(10 * BURST):
                await fast.send_json({"type": "ping"})
        await until_closed(long)
        await until_closed(fast)
        await play_a_round(player)

    served.run(script)


def test_spectators_make_room_for_a_player_and_connections_have_a_limit(served, monkeypatch):
    monkeypatch.setattr(seat_server, "MOST_STRANGERS", 2)

    async def script(session):
        oldest, other, player = [await joined(session, link) for link in (served.watch, served.watch, served.seat)]
        await until_closed(oldest)
        await next_message(player, "view")
        await next_message(other, "view")
        monkeypatch.setattr(seat_server, "MOST_CONNECTIONS", 2)
        with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
            await joined(session, served.watch)

    served.run(script)


def test_a_stalled_page_is_dropped_and_holds_up_nobody(served):
    async def script(session):
        await next_message(stalled := await joined(session, served.watch), "view")
        [connection] = served.seating.connections
        served.seating.deliver([Delivery(connection, "x" * 200_000)] * (2 * MOST_UNSENT))
        await play_a_round(await joined(session, served.seat))
        assert connection not in served.seating.connections
        await until_closed(stalled)

    served.run(script)


NGINX = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log off;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
    server {{
        listen 127.0.0.1:{port} ssl; ssl_certificate site.pem; ssl_certificate_key site.key;
        location /game/ {{
            proxy_pass {site}/; proxy_http_version 1.1;
            proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection "upgrade";
        }}
    }}
}}
"""


def test_it_works_unchanged_behind_nginx_with_https_and_a_prefix(served, tmp_path):
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not (nginx and shutil.which("openssl")):
        pytest.skip("nginx and openssl are not both installed.")
    certify = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout site.key -out site.pem"
    named = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"]
    subprocess.run([*certify.split(), *named], cwd=tmp_path, check=True, capture_output=True)
    port, trust = free_port(), ssl.create_default_context(cafile=tmp_path / "site.pem")
    (tmp_path / "nginx.conf").write_text(NGINX.format(port=port, site=served.site))
    origin = f"https://localhost:{port}"
    link = f"{origin}/game/{served.token}/"

    async def script(session):
        async with session.get(link.rstrip("/"), ssl=trust) as response:
            assert str(response.url) == link and "<html" in await response.text()
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await joined(session, link, ssl=trust, origin=origin)
        served.seating.links.public = f"{origin}/game"
        page = await joined(session, link, ssl=trust, origin=origin)
        files = (await next_message(page, "welcome"))["files"]
        await play_a_round(page)
        async with session.get(f"{link}{files}drawings?none", ssl=trust) as response:
            assert await response.json() == {}

    with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "errors.log"]) as proxy:
        try:
            deadline = time.monotonic() + PATIENCE
            while not is_listening(port):
                assert proxy.poll() is None and time.monotonic() < deadline
                time.sleep(0.02)
            served.run(script)
        finally:
            proxy.terminate()


def is_listening(port):
    with closing(socket.socket()) as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


WITHOUT_QT = """import sys
sys.modules.update(dict.fromkeys(("PySide6", "shiboken6", "ssl")))  # the standalone app has no ssl either
from dicebeast_desktop.cli import main
sys.exit(main())"""


def test_host_plays_a_battle_with_no_qt_and_leaves_it_open_to_resume(make_campaign):
    with make_campaign() as campaign:
        party_encounter(campaign, 1, foes="greedy")

    async def script(links):
        async with aiohttp.ClientSession() as session:
            watcher = await joined(session, links["watch"])
            await play_a_round(await joined(session, links["seats"]["Ash"]))
            await next_message(watcher, "view", lambda view: any("uses" in str(step["log"]) for step in view["steps"]))

    command = [sys.executable, "-c", WITHOUT_QT, "host", campaign.path, "--encounter", "party", "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as host:
        try:
            links = json.loads(host.stdout.readline())
            assert list(links["seats"]) == ["Ash"] and links["watch"].startswith("http://127.0.0.1:")
            asyncio.run(asyncio.wait_for(script(links), PATIENCE))
        finally:
            host.terminate()
    assert host.returncode == 0 or sys.platform == "win32"
    with Campaign.open(campaign.path) as again:
        assert again.battles.open(int(again.note("open battle"))).cursor > 1


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ([], "No battle is open"),
        (["--encounter", "Picnic"], "no encounter called “Picnic”"),
        (["--encounter", "Party", "--address", "my laptop"], "not an IP address"),
        (["--encounter", "Party", "--port", "70000"], "0 to 65535"),
        (["--encounter", "Party", "--port", "TAKEN"], "is taken"),
    ],
)
def test_host_says_why_it_cannot_start_and_leaves_no_battle_behind(make_campaign, capsys, flags, said):
    with make_campaign() as campaign:
        party_encounter(campaign)
    with socket.create_server(("127.0.0.1", 0)) as other:
        flags = [flag.replace("TAKEN", str(other.getsockname()[1])) for flag in flags]
        assert main(["host", str(campaign.path), *flags]) == 1
    assert said in capsys.readouterr().err
    with Campaign.open(campaign.path) as again:
        assert not again.battles.summaries()
