"""The overlay's web server: read-only, on this computer alone, and behind a token."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress

from aiohttp import web

from dicebeast_desktop.show.drawing import Drawing
from dicebeast_desktop.web.artwork import drawings_file, picture_file
from dicebeast_desktop.web.serving import (
    LOOPBACK,
    ClientFiles,
    ServerThread,
    disconnect,
    file_response,
    loopback_guard,
)
from dicebeast_desktop.web.sound_feed import SoundFeed

MOST_VIEWERS = 12
_HEARTBEAT = 5  # seconds
_PAGES = ("", "home", "away", "dice", "log", "order", "choices", "board", "stage")


class OverlayServer:
    """Serves the overlay. Only the newest frame is kept, so a slow viewer skips frames and nothing piles up."""

    def __init__(self, port: int, token: str, sound_changed: Callable[[], object] = lambda: None) -> None:
        self._token = token
        self.sound = SoundFeed(sound_changed)
        self._files = ClientFiles()
        self._frame = "{}"
        self._pictures: Mapping[str, bytes] = {}
        self._drawings: Mapping[str, Drawing] = {}
        self._viewers: dict[asyncio.Event, web.Request] = {}  # each is set when there is news for it
        app = web.Application(middlewares=[loopback_guard(token)])
        app.router.add_get("/{token}", self._add_slash)
        app.router.add_get("/{token}/events", self._events)
        app.router.add_get("/{token}/drawings", self._drawings_asked)
        app.router.add_get("/{token}/pictures/{name}", self._picture)
        self.sound.add_routes(app)
        app.router.add_get("/{token}/{name:.*}", self._file)
        app.on_shutdown.append(self._end_streams)
        self._thread = ServerThread(app, [LOOPBACK], port)

    @property
    def viewers(self) -> int:
        return len(self._viewers)

    def publish(self, frame: str, pictures: Mapping[str, bytes], drawings: Mapping[str, Drawing]) -> None:
        """`frame` is one line of JSON. No pictures or drawings but those given with it can be fetched."""
        self._pictures, self._drawings, self._frame = pictures, drawings, frame
        self._thread.call(self._wake_viewers)

    def stop(self) -> None:
        """The port is free on return."""
        self._thread.stop()

    async def _add_slash(self, request: web.Request) -> web.Response:
        raise web.HTTPSeeOther(f"http://{request.host}/{self._token}/")

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        page = "index.html" if name in _PAGES else "sound.html" if name == "sound" else name
        return self._files.response(request, page)

    async def _picture(self, request: web.Request) -> web.Response:
        return file_response(picture_file(self._pictures.get(request.match_info["name"])))

    async def _drawings_asked(self, request: web.Request) -> web.Response:
        file = drawings_file(self._drawings, request.query_string.split(","))
        return web.Response(body=file.data, content_type=file.media_type)

    async def _events(self, request: web.Request) -> web.StreamResponse:
        stream, news, sent = web.StreamResponse(headers={"Content-Type": "text/event-stream"}), asyncio.Event(), ""
        if len(self._viewers) >= MOST_VIEWERS:
            # The oldest makes room. If it was still watching it comes back, so the stalled are the ones lost.
            disconnect(self._viewers.pop(next(iter(self._viewers))))
        self._viewers[news] = request
        try:
            await stream.prepare(request)
            while news in self._viewers:
                news.clear()
                fresh, sent = self._frame != sent, self._frame
                await stream.write(f"data: {sent}\n\n".encode() if fresh else b":\n\n")
                with suppress(TimeoutError):
                    await asyncio.wait_for(news.wait(), _HEARTBEAT)
        finally:
            self._viewers.pop(news, None)
        return stream

    def _wake_viewers(self) -> None:
        for news in self._viewers:
            news.set()

    async def _end_streams(self, app: web.Application) -> None:
        self._wake_viewers()
        self._viewers.clear()
