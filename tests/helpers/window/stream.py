"""Sets a controller's stream going, and watches its overlay as a browser would."""

import json
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

from PySide6.QtWidgets import QTabWidget, QWidget

from dicebeast.live.updates import Position
from dicebeast_desktop.stage import open_stream
from dicebeast_desktop.stage.controller import stream_of
from dicebeast_desktop.stage.panel import StreamPanel
from helpers.window.browser import free_port
from helpers.window.clicks import settle


def go_on_air(controller):
    controller.settings.overlay_port = free_port()
    stream = stream_of(controller)
    stream.overlay.start()
    return stream


def turn_to(panel, title):
    tabs = panel.findChild(QTabWidget)
    tabs.setCurrentIndex([tabs.tabText(index) for index in range(tabs.count())].index(title))


def open_panel(stream, qtbot, tab="Stage"):
    """The stream's controls, and the window that must be kept for as long as they are used."""
    window = QWidget()
    qtbot.addWidget(window)
    window.show()
    open_stream(stream.controller, window)
    panel = window.findChild(StreamPanel)
    turn_to(panel, tab)
    return window, panel


def show(controller, step, animated=True):
    controller.showing.emit(Position(controller.battle, controller.battle.cursor, step, animated))
    settle()


def ask(address, method="GET", headers=None):
    """The response, with its body still to be read."""
    parts = urlsplit(address)
    connection = HTTPConnection(parts.hostname, parts.port, timeout=5)
    connection.request(
        method, f"{parts.path}?{parts.query}".removesuffix("?"), headers={"Connection": "close", **(headers or {})}
    )
    return connection.getresponse()


def status_of(address, method="GET", headers=None):
    with closing(ask(address, method, headers)) as response:
        return response.status


def next_frame(events):
    while not (line := events.readline()).startswith(b"data: "):
        assert line, "The stream ended."
    return json.loads(line.removeprefix(b"data: "))


def frame_of(stream):
    settle()
    with closing(ask(stream.overlay.address("events"))) as events:
        return next_frame(events)


def texts_in(drawings):
    """The words in drawings as a browser is sent them."""

    def texts(shapes):
        for kind, first, *_ in shapes:
            yield from [first] if kind == "text" else texts(first) if kind == "group" else ()

    return {text for drawing in drawings for text in texts(drawing["shapes"])}


def drawings_of(stream, playing):
    """The drawings of a frame's `board` or `dice`."""
    digests = playing["script"]["drawings"]
    with closing(ask(stream.overlay.address(f"drawings?{','.join(digests)}"))) as response:
        drawings = json.load(response)
    assert list(drawings) == digests
    return list(drawings.values())


def words_in(stream, playing):
    return texts_in(drawings_of(stream, playing))
