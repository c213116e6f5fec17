"""The overlay's web server: read-only, on this computer alone, and behind a token."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from hmac import compare_digest

from aiohttp import web
from aiohttp.typedefs import Handler

from dicebeast_desktop.web.serving import (
    LOOPBACK,
    NOTHING_HERE,
    ClientFiles,
    File,
    ServerThread,
    disconnect,
    picture_response,
)
from dicebeast_desktop.web.sound_feed import SoundFeed

MOST_VIEWERS = 12
_HEARTBEAT = 5  # seconds
_PAGES = ("", "home", "away", "dice", "log")


class OverlayServer:
    """Only the newest frame is kept, so a slow viewer skips frames and nothing waits or piles up for it."""

    def __init__(self, port: int, token: str, sound_changed: Callable[[], object] = lambda: None) -> None:
        self._token = token
        self.sound = SoundFeed(sound_changed)
        self._files = ClientFiles()
        self._frame = "{}"
        self._pictures: Mapping[str, bytes] = {}
        self._viewers: dict[asyncio.Event, web.Request] = {}  # each is set when there is news for it
        app = web.Application(middlewares=[self._admit])
        app.router.add_get("/{token}", self._add_slash)
        app.router.add_get("/{token}/events", self._events)
        app.router.add_get("/{token}/pictures/{name}", self._picture)
        self.sound.add_routes(app)
        app.router.add_get("/{token}/{name:.*}", self._file)
        app.on_shutdown.append(self._end_streams)
        self._thread = ServerThread(app, [LOOPBACK], port)

    @property
    def viewers(self) -> int:
        return len(self._viewers)

    def publish(self, frame: str, pictures: Mapping[str, bytes]) -> None:
        """`frame` is one line of JSON. No pictures but its own can be fetched."""
        self._pictures, self._frame = pictures, frame
        self._thread.call(self._wake_viewers)

    def stop(self) -> None:
        """The port is free on return."""
        self._thread.stop()

    @web.middleware
    async def _admit(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Checking the Host keeps out a web page whose own name has been pointed at this computer."""
        port = request.get_extra_info("sockname", ("", 0))[1]
        if request.headers.get("Host", "").lower() not in (f"{LOOPBACK}:{port}", f"localhost:{port}"):
            raise web.HTTPForbidden(text=NOTHING_HERE)
        if not compare_digest(request.raw_path.split("/")[1].partition("?")[0].encode(), self._token.encode()):
            raise web.HTTPNotFound(text=NOTHING_HERE)
        return await handler(request)

    async def _add_slash(self, request: web.Request) -> web.Response:
        raise web.HTTPSeeOther(f"http://{request.host}/{self._token}/")

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        page = "index.html" if name in _PAGES else "sound.html" if name == "sound" else name
        return self._files.response(request, page)

    async def _picture(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        data = self._pictures.get(name)
        return picture_response(File(data, f"image/{name.rpartition('.')[2]}") if data else None)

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
