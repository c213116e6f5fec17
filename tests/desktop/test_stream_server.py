import json
import re
import socket
from contextlib import ExitStack, closing

import pytest

import dicebeast_resources
from dicebeast.errors import DicebeastError
from dicebeast_desktop.web.overlay_server import MOST_VIEWERS, OverlayServer
from helpers.window.browser import free_port
from helpers.window.stream import ask, next_frame, status_of


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def server(port):
    made = OverlayServer(port, "token")
    yield made
    made.stop()


@pytest.fixture
def site(server, port):
    return f"http://127.0.0.1:{port}"


@pytest.mark.parametrize("page", ["", "home", "away", "dice", "log", "board", "overlay.js", "palette.css"])
def test_each_page_is_served_under_a_strict_policy(site, page):
    with closing(ask(f"{site}/token/{page}")) as response:
        assert response.status == 200
        assert response.headers["Content-Security-Policy"].startswith("default-src 'none'")
        assert b"//" not in response.read().replace(b"// ", b"")  # no address of another site


@pytest.mark.parametrize("path", ["/", "/wrong/", "/wrong/events", "/toke/", "/%C3%A9/", "/token/../__init__.py"])
def test_nothing_is_served_without_the_token_or_outside_the_page(site, path):
    assert status_of(site + path) == 404


def test_an_address_pasted_without_its_last_slash_still_works(site):
    with closing(ask(f"{site}/token")) as response:
        assert response.headers["Location"] == f"{site}/token/"


def test_only_this_computers_own_names_are_answered(site, port):
    assert status_of(f"{site}/token/", headers={"Host": f"elsewhere.invalid:{port}"}) == 403
    assert status_of(f"{site}/token/", headers={"Host": f"localhost:{port}"}) == 200


@pytest.mark.parametrize("method", ["POST", "PUT", "DELETE"])
def test_it_is_read_only(site, method):
    assert status_of(f"{site}/token/events", method, {"Content-Length": "0"}) == 405


def test_only_the_pictures_of_the_present_frame_are_served(server, site):
    server.publish("{}", {"a.png": b"picture"}, {})
    assert status_of(f"{site}/token/pictures/a.png") == 200
    server.publish("{}", {}, {})
    assert status_of(f"{site}/token/pictures/a.png") == 404


def test_a_taken_port_is_said_plainly(server, port):
    with pytest.raises(DicebeastError, match=f"Port {port} is taken"):
        OverlayServer(port, "token")


def test_stalled_viewers_neither_block_publishing_nor_keep_a_new_viewer_out(server, site):
    with ExitStack() as stalled:
        for _ in range(3 * MOST_VIEWERS):
            stalled.enter_context(closing(ask(f"{site}/token/events")))
        for number in range(300):  # far more than the sockets can hold
            server.publish(json.dumps({"number": number, "filler": "x" * 200_000}), {}, {})
        assert server.viewers <= MOST_VIEWERS
        with closing(ask(f"{site}/token/events")) as events:
            assert next_frame(events)["number"] == 299


def test_stopping_ends_the_streams_and_frees_the_port(server, site, port):
    with closing(ask(f"{site}/token/events")) as events:
        next_frame(events)
        server.stop()
        assert not events.read().strip()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port)).close()
    OverlayServer(port, "token").stop()


def test_the_copy_that_waits_for_dicebeast_has_every_module_of_the_overlay():
    folder = (dicebeast_resources.ROOT / "web").resolve()
    modules = [folder / "overlay.js"]
    for module in modules:
        imported = re.findall(r'from "(.+?)"', module.read_text("utf-8"))
        modules += {(module.parent / name).resolve() for name in imported}.difference(modules)
    kept = (folder / "standby.js").read_text("utf-8")
    assert [module.name for module in modules if f'"{module.relative_to(folder).as_posix()}"' not in kept] == []
